"""How the browser sheet looks, reads and prints."""

import pymupdf
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.games import WORKED, play
from tests.support.pages import GAMES, render, text_of

SCREENS = [(390, 844), (844, 390), (820, 1180), (1180, 820)]
SMALL_TARGETS = """all => all.filter(each => {
    const box = each.getBoundingClientRect();
    return box.width && Math.min(box.width, box.height) < 43.5;
}).map(each => each.outerHTML)"""
IS_UNCOVERED = """element => {
    const box = element.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(top);
}"""


@pytest.mark.parametrize("game", GAMES)
def test_it_is_small(game):
    assert len(render("html", layout=game, players=GAMES[game][-1])) < 150_000


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", ["five-suit-rummy", "ten-phase-rummy", "five-dice"])
def test_axe_finds_no_violation(open_sheet, game, scheme):
    sheet = open_sheet(layout=game, players=2, rules=True, device={"color_scheme": scheme})
    play(sheet, {"score_r1_p1": 999, "score_r1_p2": "x"}.items())
    sheet.tap("Add player")
    assert Axe().run(sheet.tab).generate_snapshot() == ""
    if game != "five-dice":
        sheet.tap("Count cards")
        assert Axe().run(sheet.tab).generate_snapshot() == ""


@pytest.mark.parametrize("size", SCREENS)
def test_fourteen_players_on_a_touch_screen(open_sheet, size):
    sheet = open_sheet(size, players=14)
    targets = sheet.tab.locator("button, input, select, summary")
    assert targets.evaluate_all(SMALL_TARGETS) == []
    assert sheet.tab.evaluate("document.documentElement.scrollWidth") == size[0]
    sheet.press("score_r11_p14")
    label = sheet.tab.locator('[data-row="11"] th')
    for element in (sheet.field("score_r11_p14"), sheet.field("name_p14"), label):
        assert element.evaluate(IS_UNCOVERED)


def test_without_scripts_it_shows_the_sheet_and_says_why(open_sheet):
    tab = open_sheet(names=["Ana", "Ben"], device={"java_script_enabled": False}).tab
    text = " ".join(tab.locator("body").inner_text().split())
    assert all(each in text for each in ("nothing totals", "9 cards, 9s wild", "Joker 50"))
    assert tab.get_by_label("Round 11, Player 2", exact=True).is_visible()
    assert tab.get_by_role("button").count() == 0


def printed(sheet, paper):
    return list(pymupdf.open(stream=sheet.tab.pdf(format=paper, prefer_css_page_size=True)))


@pytest.mark.parametrize("game", GAMES)
def test_the_widest_blank_sheet_prints_on_one_page(open_sheet, game):
    sheet = open_sheet(
        (390, 844), layout=game, players=GAMES[game][-1] - 1, script="print = () => {}"
    )
    sheet.tap("Add player")
    play(sheet, {f"name_p{GAMES[game][-1]}": "Zed", "score_r1_p1": 777}.items())
    for paper in ("Letter", "A4"):
        sheet.tap("Print blank sheet")
        (page,) = printed(sheet, paper)
        assert "Zed" in text_of(page)
        assert "777" not in text_of(page)
        assert ("Cards" in text_of(page)) == (game != "five-dice")
    sheet.press("score_r2_p1")
    assert sheet["score_r1_p1"] == "777"


@pytest.mark.parametrize("game", WORKED, ids=lambda game: game.layout)
def test_a_finished_game_prints_on_one_page(open_sheet, game):
    sheet = open_sheet(layout=game.layout, names=game.names, paper="a4", rules=True)
    play(sheet, game.steps())
    (page,) = printed(sheet, "Letter")
    assert round(page.rect.width) == 595
    assert game.result in text_of(page)
