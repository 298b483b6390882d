"""The insides of ReportLab's fonts that sheetgen relies on."""

import re
from io import BytesIO

import pytest
from reportlab.pdfbase.pdfdoc import PDFDocument
from reportlab.pdfbase.ttfonts import TTFont

from sheetgen.document.fonts.face import built_in
from tests.support.pages import ROOT

INSIDES = {
    "face": ("charToGlyph", "charWidths", "glyphToChar", "hmetrics", "subfontNameX", "makeSubset"),
    "font": ("splitString", "getSubsetInternalName"),
    "document": ("delayedFonts", "numberToId", "idToObject"),
}
each_inside = pytest.mark.parametrize(
    ("owner", "name"), [(owner, name) for owner, names in INSIDES.items() for name in names]
)


@each_inside
def test_reportlab_still_has_it(owner, name):
    font = TTFont("any", BytesIO(built_in(bold=False).data))
    assert hasattr({"face": font.face, "font": font, "document": PDFDocument()}[owner], name)


@each_inside
def test_only_one_module_uses_it(owner, name):
    modules = (ROOT / "sheetgen").rglob("*.py")
    users = [path.name for path in modules if re.search(rf"\.{name}\b", path.read_text("utf-8"))]
    assert users == ["face.py"]
