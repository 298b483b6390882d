"""Telling whether the files that something was made from have changed since."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

Stamps = dict[Path, tuple[int, ...] | None]

_stamps: ContextVar[Stamps] = ContextVar("stamps")


@contextmanager
def stamping_reads() -> Iterator[Stamps]:
    """Gathers each file's stamp from just before it is read, so that no later save is missed."""
    token = _stamps.set({})
    try:
        yield _stamps.get()
    finally:
        _stamps.reset(token)


def about_to_read(path: Path) -> None:
    if (stamps := _stamps.get(None)) is not None:
        stamps.setdefault(path, _stamp(path))


def restamped(stamps: Stamps) -> Stamps:
    return {path: _stamp(path) for path in stamps}


def _stamp(path: Path) -> tuple[int, ...] | None:
    """By name, and not by an open file: many editors save by renaming another over it."""
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
