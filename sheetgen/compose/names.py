"""The row of names, which is all that one table's sheet has of its own."""

from collections.abc import Iterator, Sequence

from sheetgen.club.tables import Table
from sheetgen.compose.arrangement import Arrangement
from sheetgen.compose.grid import Grid
from sheetgen.compose.style import DOTS, THIN, TYPED_LINE, Style
from sheetgen.compose.typeset import LEFT, Block, Split, Typesetter, bold, regular, too_long
from sheetgen.document.page import Box, Field, Item, Layer, Line
from sheetgen.document.semantics import Cells, Tag
from sheetgen.job.checked import Job
from sheetgen.sheet.structure import Sheet, Side

_PAD = 2.5
_MOST_LINES = 6
_LETTERS_TO_A_BREAK = 8  # with more breaks, wider columns are worth a further page
_EASY_TO_READ = 9  # points; rather than set all names smaller, a long one is hyphenated
_USUAL_NAME = 4.9  # ems, in a viewer's bold type
_WIDER_TYPED = 1.15  # that type, against ours


def fit_names(names: Sequence[str], column: float, style: Style, setter: Typesetter) -> list[Block]:
    """In one size and weight, as large as the usual box allows. A very long one makes it taller."""

    narrow = column - _PAD - style.gap / 2

    def in_bold(name: str, size: float, split: Split = "never") -> Block | None:
        block = setter.wrap(bold(name), size, narrow, split)
        return block if block and block.height <= style.header - _PAD else None

    # Names that can stay whole in type that is easy to read do, which sets a limit for the others.
    whole = (narrow / setter.widest_word(bold(name)) for name in names if name)
    least = max(style.floor, _EASY_TO_READ)
    limit = min((size for size in whole if size >= least), default=style.name)
    split: Split = "never" if style.split == "never" else "at syllables"
    for size in (each for each in setter.sizes(style.name) if each <= limit):
        way: Split = split if size >= _EASY_TO_READ else "never"
        if blocks := _each(in_bold(name, size, way) for name in names):
            return blocks

    # Regular type is narrower than bold, and often saves a name from being split.
    light = [_at_the_floor(name, column, style, setter) for name in names]
    for size in setter.sizes(least):
        heavy = _each(setter.wrap(bold(name), size, column - 2 * _PAD, split) for name in names)
        # Bold may cost a line, but only for a name that has several anyway.
        pairs = ((len(a.lines), len(b.lines)) for a, b in zip(heavy or (), light, strict=False))
        if heavy and all(a <= b + (b > 1) for a, b in pairs):
            return heavy
    return light


def _each(blocks: Iterator[Block | None]) -> list[Block] | None:
    """None at the first that does not fit."""
    found = []
    for block in blocks:
        if not block:
            return None
        found.append(block)
    return found


def _at_the_floor(name: str, column: float, style: Style, setter: Typesetter) -> Block:
    block = setter.wrap(regular(name), style.floor, column - _PAD, style.split)
    breaks = max(1, len(name) // _LETTERS_TO_A_BREAK)
    most = len(name.split()) + breaks if style.split == "at syllables" else _MOST_LINES
    if not block or len(block.lines) > min(most, _MOST_LINES):
        raise too_long(regular(name), style.floor)
    return block


def header_height(names: list[Block], style: Style) -> float:
    return max(style.header, *(block.height + _PAD for block in names))


class Names:
    def __init__(
        self, job: Job, sheet: Sheet, arrangement: Arrangement, style: Style, setter: Typesetter
    ) -> None:
        self._job, self._sheet, self._arrangement = job, sheet, arrangement
        self._style, self._setter = style, setter

    def draw(
        self, table: Table, blocks: list[Block], grid: Grid, sides: Sequence[Side], tags: Cells
    ) -> Layer:
        corner = Box(grid.area.left, grid.area.top, grid.label_width, grid.header + grid.legend)
        items = self._corner(table, corner.inset(right=_PAD, bottom=_PAD), tags[0])
        columns = grid.boxes(corner.top, grid.header)
        for side, column, tag in zip(sides, columns, tags[1:], strict=True):
            boxes = self._arrangement.seats(column)
            rest = column.inset(left=boxes[-1].right - column.left)
            shared = [rest] if rest.width > 1 else []  # over the slots that a team shares
            dash = () if shared else DOTS
            items += [Line(b.left, b.top, b.left, b.bottom, THIN, dash) for b in boxes[1:] + shared]
            if shared:
                caption = self._setter.fit(bold(side.caption), self._style.label, rest.width - _PAD)
                items += caption.within(rest, Tag("P", tag))
            team = side.caption if len(boxes) > 1 and not shared else ""
            for seat, slot, box in zip(side.seats, side.names, boxes, strict=True):
                name, block = table.names[seat - 1], blocks[seat - 1]
                face = block.within(box, Tag("P", tag, name if len(block.lines) > 1 else ""))
                if not name:
                    caption = self._caption(seat, team, box.width)
                    spoken = Tag("P", tag, f"{team} {slot.whose}".strip())
                    items += caption.at(box.left + _PAD + 1, box.top + 1.5, spoken, LEFT)
                    box = box.inset(top=caption.height)
                if self._job.fillable:
                    size = self._typed_size(blocks, box.width, grid.header - 2)
                    inner = box.inset(1, 1, 1, 1)
                    field = Field(slot.field, slot.described, "name", inner, tag, size, name)
                    wraps = _WIDER_TYPED * self._setter.line(bold(name), size).width > inner.width
                    face = [field._replace(face=tuple(face), wraps=wraps, seat=seat)]
                items += face
        return tuple(items)

    def _typed_size(self, blocks: list[Block], width: float, header: float) -> float:
        """Left to itself, a viewer would give each name a size of its own, and Firefox 9 pt."""
        style, room = self._style, width - 2 * _PAD
        given = [room / (_WIDER_TYPED * each.width / each.size) for each in blocks if each.lines]
        usual = max(room / _USUAL_NAME, _EASY_TO_READ + 1)
        blank = [usual] if len(given) < len(blocks) else []
        tall = header / (TYPED_LINE * max(1, *(len(each.lines) for each in blocks)))
        return max(style.floor, int(2 * min(blocks[0].size, tall, *given, *blank)) / 2)

    def _caption(self, seat: int, team: str, width: float) -> Block:
        """As much as fits in every column."""

        def texts(number: int) -> list[str]:
            player = self._job.layout.player_name(number)
            return [f"{team} · {player}" if team else player, player, str(number)]

        def line(text: str) -> Block:
            return self._setter.line(regular(text), self._style.floor)

        pairs = zip(texts(seat), texts(self._sheet.players), strict=True)
        fitting = (own for own, longest in pairs if line(longest).width <= width - 4 * _PAD)
        return line(next(fitting, str(seat)))

    def _corner(self, table: Table, box: Box, tag: Tag) -> list[Item]:
        words = self._job.layout.words
        if table.number is not None:
            text, size = bold(f"{words['table']} {table.number}"), self._style.name + 3
        else:
            text, size = regular(words["round"] if self._sheet.numbered else ""), self._style.note
        items: list[Item] = []
        if table.session is not None:
            small = max(self._style.floor, self._style.label - 1)
            session = regular(f"{words['session']} {table.session}")
            above = self._setter.fit(session, small, box.width, max(small + 3, box.height / 3))
            items, box = above.at(box.left, box.top, tag), box.inset(top=above.height)
            box = box.inset(top=max(0, box.height - size - 3))  # on one line
        block = self._setter.fit(text, size, box.width, box.height)
        return items + block.at(box.left, box.bottom - block.height, tag)
