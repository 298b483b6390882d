"""One font file, and text set in it.

Every use of the insides of ReportLab's fonts is here, since a minor release may change them.
"""

import struct
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont, TTFontMaker, TTFontParser

# Glyphs that only shaping reaches are given code points in a private plane.
_PRIVATE_PLANE = 0xF0000
_SUBSETTING = Lock()  # faces are shared, and ReportLab cuts a subset by seeking through one


class Face:
    """A TrueType font, or the first of a collection."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        # With asciiReadable, a PDF would embed all of ASCII whether it is used or not.
        self._font: Any = TTFont(f"face{id(self)}", BytesIO(data), asciiReadable=False)
        self._tables: Any = self._font.face
        self._glyphs: dict[int, int] = self._tables.charToGlyph
        self._widths: dict[int, float] = self._tables.charWidths

    @property
    def weight(self) -> int:
        return int.from_bytes(self._tables.get_table("OS/2")[4:6])

    def covers(self, text: str) -> bool:
        return all(map(self._glyphs.get, map(ord, text)))

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self._widths.__getitem__, map(ord, text))) / 1000

    def character_for(self, glyph: int) -> str:
        """A character that draws this glyph, since ReportLab addresses glyphs by character."""
        if codes := self._tables.glyphToChar.get(glyph):
            return chr(codes[0])
        code = _PRIVATE_PLANE + glyph
        self._glyphs[code] = glyph
        self._widths[code] = self._tables.hmetrics[glyph][0] * 1000 / self._tables.unitsPerEm
        return chr(code)

    def subset(self, text: str, cmap: Callable[[Iterable[tuple[int, int]]], bytes]) -> bytes:
        """A font of those characters. ReportLab's own map of them only serves a PDF."""
        codes = sorted(set(map(ord, text)))
        with _SUBSETTING:
            cut: Any = TTFontParser(BytesIO(self._tables.makeSubset(codes)))
        tables = {tag: cut.get_table(tag) for tag in cut.table}
        # That map ends in a glyph for each code.
        glyphs = struct.unpack(f">{len(codes)}H", tables["cmap"][-2 * len(codes) :])
        maker: Any = TTFontMaker()
        for tag, table in (tables | {"cmap": cmap(zip(codes, glyphs, strict=True))}).items():
            maker.add(tag, table)
        return bytes(maker.makeStream())

    def encode(self, text: str, pdf: Any) -> Iterator[tuple[str, bytes]]:
        """Embed the text's glyphs in a ReportLab document. Gives (font name, codes) pairs."""
        for subset, codes in self._font.splitString(text, pdf):
            yield self._font.getSubsetInternalName(subset, pdf), codes


def embed_fonts(pdf: Any) -> Iterator[tuple[int, bytes]]:
    """The objects of the fonts that a ReportLab document has used, each with its number."""
    names: list[bytes] = []
    for font in pdf.delayedFonts:
        # ReportLab tells fonts apart by name, which two font files may share.
        font.face.subfontNameX = b"-%d" % len(names) if font.face.name in names else b""
        names.append(font.face.name)
        with _SUBSETTING:
            font.addObjects(pdf)
    for number, name in list(pdf.numberToId.items()):
        yield number, pdf.idToObject[name].format(pdf)


class Glyph(NamedTuple):
    """A shaped glyph, with its offset in ems from the start of its run."""

    character: str
    x: float
    y: float


class Run(NamedTuple):
    """Text in one face and one direction."""

    face: Face
    text: str
    width: float  # in ems
    right_to_left: bool = False
    glyphs: tuple[Glyph, ...] = ()  # only where the script needs shaping


@cache
def built_in(bold: bool) -> Face:
    from font_source_sans_pro import font_directory

    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return Face(Path(font_directory, name).read_bytes())
