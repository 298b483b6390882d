"""Compile sheet.typ. Usage: with_typst.py OUTPUT PAGES [NAMES_FILE]"""

import os
import sys

import typst
from font_source_sans_pro import font_directory


def main(output, pages, roster=None):
    names = ""
    if roster:
        with open(roster, encoding="utf-8") as file:
            names = file.read()
    typst.compile(
        os.path.join(os.path.dirname(__file__), "sheet.typ"),
        output=output,
        font_paths=[font_directory],
        ignore_system_fonts=True,
        sys_inputs={"pages": pages, "names": names},
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
