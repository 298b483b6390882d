"""A progress bar that appears only once work has run for a second."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")

_PATIENCE = 1.0  # seconds
_show_from: ContextVar[float] = ContextVar("show_from", default=float("inf"))


@contextmanager
def shown_on_terminal() -> Iterator[None]:
    """Allow bars within this block. Programs that use the API never get one."""
    token = _show_from.set(time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf"))
    try:
        yield
    finally:
        _show_from.reset(token)


def track(items: Sequence[Item], label: str) -> Iterator[Item]:
    show_from = _show_from.get()
    for done, item in enumerate(items):
        if time.monotonic() > show_from:
            yield from _with_bar(items, done, label)
            return
        yield item


def _with_bar(items: Sequence[Item], done: int, label: str) -> Iterator[Item]:
    import click

    with click.progressbar(length=len(items), label=label, file=sys.stderr) as bar:
        bar.update(done)
        for item in items[done:]:
            yield item
            bar.update(1)
