"""One score sheet: sharing out its page, or its pages, between heading, table and foot."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from sheetgen.base.errors import NoRoomError
from sheetgen.base.text import counted
from sheetgen.club.tables import Table
from sheetgen.compose.arrangement import Arrangement
from sheetgen.compose.boxes import Boxes, Running, running_places
from sheetgen.compose.flow import Part, in_pages
from sheetgen.compose.foot import draw_result, notes_on_marks, result_height, small_print
from sheetgen.compose.grid import Grid
from sheetgen.compose.heading import MANY_PAGES, Heading, draw_heading, joined, page_number
from sheetgen.compose.labels import Labels
from sheetgen.compose.legend import Legend
from sheetgen.compose.names import Names, fit_names, header_height
from sheetgen.compose.paging import Need, Paging, paged
from sheetgen.compose.style import LOWEST_ROW, MANY_ROWS, Style
from sheetgen.compose.typeset import Block, Typesetter, bold, prose, regular, too_long
from sheetgen.document.page import Box, Layer
from sheetgen.document.semantics import Cells, table_cells
from sheetgen.job.checked import Job
from sheetgen.job.paper import MM
from sheetgen.sheet.carry import carry_bands
from sheetgen.sheet.structure import Band, Sheet, Side

_TALLEST_ROW = 2.2  # times the style's least
_TALLEST_LINE = 1.2  # the same, for a line of a box with several


class Drawing(NamedTuple):
    pages: tuple[tuple[Layer, ...], ...]
    running_totals: bool
    carried: tuple[int, ...]  # the rows after which the table runs on


class _Plan(NamedTuple):
    header: float  # the height of the names
    paging: Paging
    running: Running
    foot: Part | None  # under the table
    foot_pages: list[Part]  # or else on pages of its own


class _Leaf(NamedTuple):
    """One page, without its names."""

    layer: Layer
    grid: Grid | None = None
    sides: Sequence[Side] = ()
    heads: Cells = ()


class Blank:
    """A sheet in one style, for one number of players. Tables of that size share its drawing."""

    def __init__(
        self,
        job: Job,
        sheet: Sheet,
        paper: Box,
        arrangement: Arrangement,
        style: Style,
        setter: Typesetter,
    ) -> None:
        self._job, self._sheet, self._style, self._setter = job, sheet, style, setter
        self._area, self._arrangement = style.area(paper), arrangement
        self._legend = Legend(sheet, arrangement, style, setter)
        self._labels = Labels(sheet, self._legend, style, setter)
        sides = range(len(sheet.sides))
        self._across = math.ceil(len(sides) / style.spread)
        self._spread = [sides[start : start + self._across] for start in sides[:: self._across]]
        self._label_width = self._share_width()
        self._column = (self._area.width - self._label_width) / self._across
        self._legend_height = self._legend.height(self._column)
        most = MANY_PAGES if style.runs_on else 1
        self._top = self._heading(most, most).bottom + style.gap
        self._needs = list(map(self._need, sheet.bands))
        self._plans: dict[float, _Plan] = {}  # by the height of the names
        self._leaves: dict[float, list[_Leaf]] = {}

    def pages_for(self, table: Table) -> tuple[int, int]:
        """How many the whole sheet would take, and how many its table."""
        plan = self._fit(table)[1]
        return self._pages(plan), len(plan.paging.pages)

    def for_table(self, table: Table) -> Drawing:
        names, plan = self._fit(table)
        if plan.header not in self._leaves:
            self._leaves[plan.header] = self._drawn(plan)
        own = Names(self._job, self._sheet, self._arrangement, self._style, self._setter)
        pages = tuple(
            (layer, own.draw(table, names, grid, sides, heads)) if grid else (layer,)
            for layer, grid, sides, heads in self._leaves[plan.header]
        )
        running = plan.running != "none" if self._sheet.plain else self._job.layout.running_totals
        return Drawing(pages, running, self._carried(plan))

    def _share_width(self) -> float:
        """The labels' width. They get what they need, short of squeezing the columns."""
        width, style, sheet = self._area.width, self._style, self._sheet
        column, natural = self._arrangement.width, self._labels.natural_width()
        left_over = width - self._across * column
        if left_over < (5 * style.floor if sheet.plain else min(natural, width / 5)):
            message = f"{counted(self._across, 'column')} of {column / MM:.0f} mm do not fit"
            raise NoRoomError(message, self._fewer_players)
        natural = max(natural, (6 if sheet.plain else 4) * style.label)
        return min(natural, left_over, width * style.label_share)

    @property
    def _fewer_players(self) -> str:
        return "use fewer players" if self._sheet.players > self._job.layout.fewest else ""

    def _need(self, band: Band) -> Need:
        """Large type cannot shrink to fit its row, so the row grows to fit it."""
        is_total, style = band.kind == "total", self._style
        label = self._labels.height(band, self._label_width) if style.is_large else 0
        lines = 0 if is_total else self._arrangement.count(band)
        return Need(lines, max(label, style.total * is_total), bool(band.row))

    def _fit(self, table: Table) -> tuple[list[Block], _Plan]:
        seat = self._arrangement.seats(Box(0, 0, self._column, 0))[0].width
        names = fit_names(table.names, seat, self._style, self._setter)
        header = header_height(names, self._style)
        if header not in self._plans:
            try:
                self._plans[header] = self._plan(header)
            except NoRoomError:
                if header == self._style.header:
                    raise
                self._plan(self._style.header)  # if this fails too, the names are not at fault
                longest = max(zip(names, table.names, strict=True), key=lambda e: e[0].height)[1]
                raise too_long(bold(longest), self._style.floor) from None
        return names, self._plans[header]

    def _plan(self, header: float) -> _Plan:
        """The notes say where running totals go, which depends on the rows that they leave."""
        job, style, sheet = self._job, self._style, self._sheet
        refusal = NoRoomError("the running totals do not fit", self._fewer_players)
        lowest, tallest = self._line_heights()
        places = running_places(sheet, self._column, style)
        for (running, least), marks in product(places, notes_on_marks(job, sheet, style)):
            try:
                foot = small_print(job, running, marks, self._area, style, self._setter)
                if least <= tallest:
                    paging, own_pages = self._paged(header, (max(lowest, least), tallest), foot)
                    for band, need in zip(sheet.bands, self._needs, strict=True):
                        self._labels.height(band, self._label_width, need.height(paging.line))
                    return _Plan(header, paging, running, None if own_pages else foot, own_pages)
            except NoRoomError as error:
                refusal = error
        raise refusal

    def _line_heights(self) -> tuple[float, float]:
        style, lines = self._style, [need.lines for need in self._needs]
        lowest = style.short_row if sum(lines) >= MANY_ROWS or not self._sheet.plain else style.row
        usual = max(style.row, LOWEST_ROW)
        return lowest, (_TALLEST_ROW if max(lines) == 1 else _TALLEST_LINE) * usual

    def _paged(
        self, header: float, lines: tuple[float, float], foot: Part
    ) -> tuple[Paging, list[Part]]:
        """And the foot's own pages, if those keep the table on one, or if it needs them."""
        style, page = self._style, self._area.bottom - self._top
        room = page - header - self._legend_height - result_height(self._job, style)
        carry = self._carry_height() if style.runs_on else page
        whole = paged(self._needs, lines, room, carry, style.gap + foot.height)
        bare = paged(self._needs, lines, room, carry, 0) if style.runs_on else None
        is_apart = bare and (not whole or len(whole.pages) > len(bare.pages) == 1)
        if bare and is_apart and (own_pages := in_pages(foot, page)):
            return bare, own_pages
        if whole:
            return whole, []
        counts = [need.lines for need in self._needs]
        noun = "row" if max(counts) == 1 else "line"
        message = f"{counted(sum(counts), noun)} of {lines[0] / MM:.0f} mm do not fit"
        if foot.height > self._area.height / 4:
            raise NoRoomError(f"{message} above the footer and notes", for_author="shorten those")
        raise NoRoomError(message, for_author="use fewer rows")

    def _carry_height(self) -> float:
        heights = (self._labels.height(b, self._label_width) for b in carry_bands(self._sheet, 0))
        return max(self._style.total, *heights)

    def _pages(self, plan: _Plan) -> int:
        return len(plan.paging.pages) * len(self._spread) + len(plan.foot_pages)

    def _carried(self, plan: _Plan) -> tuple[int, ...]:
        firsts = (self._sheet.bands[page[0]].row for page in plan.paging.pages[1:])
        return tuple(row.number - 1 for row in firsts if row)

    def _drawn(self, plan: _Plan) -> list[_Leaf]:
        carries = [carry_bands(self._sheet, row) for row in self._carried(plan)]
        carry = self._carry_height() if carries else 0
        leaves: list[_Leaf] = []
        count = self._pages(plan)
        for index, page in enumerate(plan.paging.pages):
            bands = [(self._sheet.bands[i], self._needs[i].height(plan.paging.line)) for i in page]
            if index:
                bands.insert(0, (carries[index - 1][1], carry))
            if index < len(carries):
                bands.append((carries[index][0], carry))
            foot = plan.foot if index == len(carries) else None
            for sides in self._spread:
                heading = self._heading(len(leaves) + 1, count)
                leaves.append(self._leaf(heading, plan, bands, sides, foot))
        for part in plan.foot_pages:
            heading = self._heading(len(leaves) + 1, count, dated=False)
            leaves.append(_Leaf((*heading.items, *part.draw(self._top))))
        return leaves

    def _leaf(
        self,
        heading: Heading,
        plan: _Plan,
        sized: Sequence[tuple[Band, float]],
        sides: range,
        foot: Part | None,
    ) -> _Leaf:
        job, style, area, legend = self._job, self._style, self._area, self._legend_height
        bands, heights = [band for band, _ in sized], [height for _, height in sized]
        top, head_rows = self._top, 1 + bool(legend)
        table = Box(area.left, top, area.width, plan.header + legend + sum(heights))
        grid = Grid(table, self._label_width, len(sides), plan.header, legend, heights)
        cells = table_cells(head_rows + len(bands), 1 + len(sides), head_rows=head_rows)
        rows = list(zip(bands, grid.label_boxes(), cells[head_rows:], strict=True))

        items = [*heading.items]
        items += self._legend.under_names(grid.boxes(top + plan.header, legend), cells[1][1:])
        items += self._labels.draw([(band, box, tags[0]) for band, box, tags in rows])
        boxes = Boxes(job, self._sheet, self._arrangement, plan.running, style, self._setter)
        for band, box, tags in rows:
            items += boxes.draw(band, sides, grid.boxes(box.top, box.height), tags[1:])
        under = Box(area.left, table.bottom, area.width, result_height(job, style))
        items += grid.lines(bands) + draw_result(job, under, self._label_width, style, self._setter)
        items += foot.draw(under.bottom + style.gap) if foot else []
        return _Leaf(tuple(items), grid, self._sheet.sides[sides.start : sides.stop], cells[0])

    def _heading(self, page: int, count: int, dated: bool = True) -> Heading:
        job, extra = self._job, self._job.layout.extra_sets_at(self._sheet.players)
        subtitle = joined(
            regular(job.displaced_title),
            bold(extra.note if extra else ""),
            prose(self._sheet.subtitle),
            regular("" if job.large_print else job.layout.aim),
            page_number(job, page, count),
        )
        return draw_heading(job, subtitle, self._area, self._style, self._setter, dated=dated)
