"""A roster file -> its people. Every row that is left out is reported."""

import re
from pathlib import Path

from sheetgen.errors import SheetError, quoted, warn
from sheetgen.roster.cells import Row, readings
from sheetgen.roster.columns import NameColumns, find_columns, has_name_heading
from sheetgen.text import describe_character, unprintable

_BULLET = re.compile(r"(?:[-*•–]|[0-9]+[.)]) +")
_TITLE = re.compile(r"(?i).*(:$|[0-9]{4}|\b(club|list|members|night|players|roster)\b)")
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|count)\b[ :0-9]*")
_PLACEHOLDER = re.compile(r"#[A-Z/0]+[!?]?|[-–—]+|\(.*\)|\[.*\]")  # #REF!, a dash, "(text)"


def read_names(path: Path, name_column: str | int | None) -> list[str]:
    found = readings(path)
    if not found:
        raise SheetError("the roster is empty", "put one name on each line", path)
    table = find_columns(found, name_column, path)
    for other in found:
        if other.sheet != table.reading.sheet and has_name_heading(other):
            message = (
                f"only the sheet {quoted(table.reading.sheet)} is read, not {quoted(other.sheet)}"
            )
            warn(message, "to use another sheet, save it as a file of its own", path)

    names = [name for row in _body(table, path) if (name := _name(row, table, path))]
    if not names:
        raise SheetError("the roster has no names", "put one name in each row", path)
    if all(map(_BULLET.match, names)):
        names = [_BULLET.sub("", name, count=1) for name in names]
    unlike = [name for name in names if "@" in name or not any(map(str.isalpha, name))]
    if name_column is None and 2 * len(unlike) > len(names):
        message = f"this does not look like a list of names: it has {quoted(unlike[0])}"
        raise SheetError(message, "if it is one, say which column with --name-column", path)
    return names


def _body(table: NameColumns, path: Path) -> list[Row]:
    """The rows under the heading or, where there is none, under a title."""
    rows, heading = table.reading.rows, table.heading
    if heading:
        for row in rows[: rows.index(heading)]:
            if row.filled >= heading.filled and (text := row.cell(table.columns[0])):
                warn(
                    f"{quoted(text)} is above the heading, and is left out",
                    where=f"{path}:{row.number}",
                )
        return [row for row in rows if row > heading and row.cells != heading.cells]
    first = " ".join(filter(None, rows[0].cells))
    if len(rows) > 1 and rows[0].filled == 1 and _TITLE.match(first):
        set_apart = rows[1].number > rows[0].number + 1 or first.endswith(":")
        if set_apart or not any(_TITLE.match(row.cell(table.columns[0])) for row in rows[1:]):
            hint = 'if it is a person, put a line "Name" above it'
            warn(f"{quoted(first)} is taken for a title", hint, f"{path}:{rows[0].number}")
            return rows[1:]
    return rows


def _name(row: Row, table: NameColumns, path: Path) -> str:
    name, where = " ".join(filter(None, map(row.cell, table.columns))), f"{path}:{row.number}"
    if char := unprintable(name):
        raise SheetError(f"{quoted(name)} holds {describe_character(char)}", "delete it", where)
    if not name or _PLACEHOLDER.fullmatch(name):
        rest = quoted(", ".join(filter(None, row.cells)))
        warn(f"this row has no name, and is left out: {rest}", where=where)
        return ""
    if row is table.reading.rows[-1] and _TOTAL.fullmatch(name):
        warn(f"{quoted(name)} is taken for a row of totals, and is left out", where=where)
        return ""
    if (
        table.heading
        and len(table.heading.cells) == 1
        and row.filled > 1
        and table.reading.separator
    ):
        # Under a lone heading, "Ruiz, Ana" without its quotes is still one name.
        return f"{table.reading.separator} ".join(filter(None, row.cells))
    return name
