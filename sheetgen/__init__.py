"""One-page score sheets for table games.

    import sheetgen
    sheetgen.write("night.pdf", sheetgen.Options(players=5))

The names in `__all__` are the whole public API. Every submodule is internal.
"""

from sheetgen.api import render, tally_files, write
from sheetgen.errors import SheetError, SheetWarning
from sheetgen.options import Options
from sheetgen.version import __version__

__all__ = ["Options", "SheetError", "SheetWarning", "__version__", "render", "tally_files", "write"]
