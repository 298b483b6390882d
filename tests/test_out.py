import pymupdf
import pytest

from out.remake import OUT, READY
from tests.support.pages import pages, picture


@pytest.mark.parametrize("name", READY)
def test_the_ready_sheets_are_current(name):
    """If this fails, run: python -m out.remake"""
    kept = [picture(page).tobytes() for page in pymupdf.open(OUT / name)]
    is_current = kept == [picture(page).tobytes() for page in pages(**READY[name])]
    assert is_current
