"""Importing ReportLab without two libraries that it loads and that an ordinary run never uses.

Only the command does this. A program that uses the API keeps ReportLab as it comes.
"""

import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec


def import_reportlab_lean() -> None:
    if "PIL.Image" in sys.modules or "uharfbuzz" in sys.modules:
        return
    _load_on_first_use("PIL", "Image")
    # ReportLab treats the shaper as optional, and fonts/shaping.py imports it for itself.
    sys.modules["uharfbuzz"] = None  # type: ignore[assignment]
    try:
        import_module("reportlab.pdfbase.ttfonts")
    finally:
        del sys.modules["uharfbuzz"]


def _load_on_first_use(package: str, name: str) -> None:
    spec = find_spec(f"{package}.{name}")
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(sys.modules[package], name, module)
