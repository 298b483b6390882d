"""The table's bands, from under the names to the total, and the labels at their left."""

from typing import Literal, NamedTuple

from sheetgen.compose.shapes import rounded, symbol
from sheetgen.compose.style import THIN, Style
from sheetgen.compose.typeset import RIGHT, Block, Spans, Typesetter, bold, regular, too_long
from sheetgen.page import Box, Item
from sheetgen.spec.model import Layout, Row
from sheetgen.text import spans


class Band(NamedTuple):
    kind: Literal["score", "subtotal", "bonus", "phase", "total"]
    key: str  # the start of its fields' names
    name: str  # as it is spoken
    label: Spans
    note: Spans = ()
    row: Row | None = None


def bands_of(layout: Layout, players: int, row_notes: bool) -> list[Band]:
    def computed(kind: Literal["subtotal", "bonus", "phase", "total"], key: str, *text: str) -> Band:
        return Band(kind, key, text[0], bold(text[0]), regular("".join(text[1:])))

    bands = []
    ends = {section.last: section for section in layout.sections}
    for row in layout.rows:
        note = spans(row.note_at(players)) if row_notes else ()
        name = layout.row_name(row)
        bands.append(Band("score", f"r{row.number}", name, spans(row.label), note, row))
        if section := ends.get(row.number):
            bands.append(computed("subtotal", f"subtotal_s{section.number}", section.label))
            if bonus := section.bonus:
                bands.append(computed("bonus", f"bonus_s{section.number}", bonus.label, bonus.note))
    if layout.phases:
        bands.append(computed("phase", "phase", layout.words["phase"]))
    return [*bands, computed("total", "total", layout.words["total"], layout.who_wins)]


class Labels:
    """The first column: each band's number, label, note and picture."""

    def __init__(self, layout: Layout, bands: list[Band], style: Style, setter: Typesetter) -> None:
        self._bands, self._style, self._setter = bands, style, setter
        self._number_size = max(style.floor, style.label * (1.35 if style.gap > 5 else 1.1))
        widest = setter.line(bold(str(len(layout.rows))), self._number_size).width
        self._number_width = widest if layout.numbered else 0
        self._indent = self._number_width + style.gap if layout.numbered else 0
        pictures = any(row.symbol or (row.wild and style.spacious) for row in layout.rows)
        self._picture = 1.45 * style.label if pictures else 0
        self._after = self._picture + style.gap * (1.6 if pictures else 0.8)

    def natural_width(self) -> float:
        """The width at which no label wraps."""
        return self._after + max(
            self._indent_of(band) + self._setter.line(text, size).width
            for band in self._bands
            for text, size in ((band.label, self._size_of(band)), (band.note, self._style.note))
        )

    def draw(self, boxes: list[Box]) -> list[Item]:
        rows = [(band, box) for band, box in zip(self._bands, boxes, strict=True) if band.row]
        # Rows share one size, so that a long label does not make its row look less important.
        shared = self._style.label
        for band, box in rows:
            shared = self._fit(band, box, shared)[0].size

        items: list[Item] = []
        for band, box in zip(self._bands, boxes, strict=True):
            label, note = self._fit(band, box, shared if band.row else self._size_of(band))
            left = box.left + self._indent_of(band)
            top = box.top + (box.height - label.height - note.height) / 2
            if band.row and self._number_width:
                number = self._setter.line(bold(str(band.row.number)), self._number_size)
                items += number.within(box._replace(width=self._number_width), "heading", RIGHT)
            items += label.at(left, top, "heading") + note.at(left, top + label.height, "note")
        for band, box in rows if self._picture else []:
            items += self._draw_picture(band.row, box) if band.row else []
        return items

    def _indent_of(self, band: Band) -> float:
        return self._indent if band.row else 0

    def _size_of(self, band: Band) -> float:
        return self._number_size if band.kind == "total" else self._style.label

    def _fit(self, band: Band, box: Box, largest: float) -> tuple[Block, Block]:
        width = box.width - self._indent_of(band) - self._after
        for size in self._setter.sizes(largest):
            label = self._setter.wrap(band.label, size, width)
            note = self._setter.wrap(band.note, min(size, self._style.note), width)
            if label and note and label.height + note.height <= box.height - 1:
                return label, note
        note_is_at_fault = label and (not note or note.height > label.height)
        raise too_long(band.note if note_is_at_fault else band.label, self._style.floor)

    def _draw_picture(self, row: Row, box: Box) -> list[Item]:
        width = min(self._picture, box.height - 5)
        left, middle = box.right - self._style.gap * 0.8 - width, box.top + box.height / 2
        if row.symbol:
            return symbol(row.symbol, left, middle - width / 2, width)
        if not (row.wild and self._style.spacious) or box.height < 1.4 * width + 6:
            return []
        card = Box(left, middle - 0.7 * width, width, 1.4 * width)
        name = row.wild.name
        rank = name if name.isdigit() else name[0].upper()
        index = self._setter.line(bold(rank), self._style.label)
        fits = index.width < width - 2
        return [rounded(card, width / 7, THIN), *index.within(card, "decoration")] if fits else []
