"""One font file, and text set in it.

Every use of the insides of ReportLab's fonts is here, since a minor release may change them.
"""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

# Glyphs that only shaping reaches are given code points in a private plane.
_PRIVATE_PLANE = 0xF0000


class Face:
    """A TrueType font, or the first of a collection."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        # With asciiReadable, a PDF would embed all of ASCII whether it is used or not.
        self._font: Any = TTFont(f"face{id(self)}", BytesIO(data), asciiReadable=False)
        self._tables: Any = self._font.face
        self._glyphs: dict[int, int] = self._tables.charToGlyph
        self._widths: dict[int, float] = self._tables.charWidths

    def covers(self, text: str) -> bool:
        return all(self._glyphs.get(ord(char)) for char in text)

    def width(self, text: str) -> float:
        """In ems."""
        return sum(self._widths[ord(char)] for char in text) / 1000

    def character_for(self, glyph: int) -> str:
        """A character that draws this glyph, since ReportLab addresses glyphs by character."""
        if codes := self._tables.glyphToChar.get(glyph):
            return chr(codes[0])
        code = _PRIVATE_PLANE + glyph
        self._glyphs[code] = glyph
        self._widths[code] = self._tables.hmetrics[glyph][0] * 1000 / self._tables.unitsPerEm
        return chr(code)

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
