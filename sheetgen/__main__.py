"""The process's entry, for both `sheetgen` and `python -m sheetgen`."""

import gc
import sys

from sheetgen.cli.main import main


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # a name must not crash an older terminal
    # A short run is mostly imports, which leave the collector nothing to find.
    gc.set_threshold(200_000)
    try:
        main(prog_name="sheetgen")
    finally:
        gc.freeze()  # spares a last collection on the way out


if __name__ == "__main__":
    run()
