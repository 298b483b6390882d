"""The row of names, which is all that one table's sheet has of its own."""

from sheetgen.compose.cells import Contents
from sheetgen.compose.grid import Grid
from sheetgen.compose.style import Style
from sheetgen.compose.typeset import LEFT, Block, Typesetter, bold, regular
from sheetgen.errors import NoRoomError
from sheetgen.job import Job, Table
from sheetgen.page import Box, Field, Item

_PAD = 2.5
_MOST_LINES = 6


def fit_names(table: Table, column: float, style: Style, setter: Typesetter) -> list[Block]:
    """Each as large as the usual box allows. One that is too long for it makes the box taller."""
    width, tallest = column - 2 * _PAD, _MOST_LINES * (style.floor + style.line_gap)
    blocks = []
    for name in table.names:
        try:
            blocks.append(setter.fit(bold(name), style.name, width, style.header - _PAD))
        except NoRoomError:
            blocks.append(setter.fit(bold(name), style.floor, width, tallest))
    return blocks


def header_height(names: list[Block], style: Style) -> float:
    return max(style.header, *(block.height + _PAD for block in names))


def draw_names(
    job: Job, table: Table, names: list[Block], grid: Grid, style: Style, setter: Typesetter
) -> Contents:
    layout, boxes = job.layout, grid.boxes(grid.area.top, grid.header)
    corner = Box(grid.area.left, grid.area.top, grid.label_width - _PAD, grid.header - _PAD)
    contents = Contents(_corner(job, table, corner, style, setter), [])
    longest = setter.line(regular(layout.player_name(len(boxes))), style.floor)
    spelled_out = longest.width <= boxes[0].width - 4 * _PAD
    for column, (name, block, box) in enumerate(zip(table.names, names, boxes, strict=True), 1):
        face = block.within(box, "heading")
        if not name:
            text = layout.player_name(column) if spelled_out else str(column)
            caption = setter.line(regular(text), style.floor)
            contents.items.extend(caption.at(box.left + _PAD + 1, box.top + 1.5, "heading", LEFT))
            box = box.inset(top=caption.height)
        if job.fillable:
            label = f"{layout.words['name']}, {layout.player_name(column)}"
            inner = box.inset(1, 1, 1, 1)
            field = Field(f"name_p{column}", label, "name", inner, 0, name, tuple(face))
            contents.fields.append(field)
        else:
            contents.items.extend(face)
    return contents


def _corner(job: Job, table: Table, box: Box, style: Style, setter: Typesetter) -> list[Item]:
    words = job.layout.words
    if table.number is not None:
        text, size = bold(f"{words['table']} {table.number}"), style.name + 3
    else:
        text, size = regular(words["round"] if job.layout.numbered else ""), style.note
    block = setter.fit(text, size, box.width, box.height)
    return block.at(box.left, box.bottom - block.height, "heading")
