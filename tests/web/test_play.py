"""Keeping score in the browser sheet."""

import pytest

from tests.support.games import WORKED, play


@pytest.mark.parametrize("game", WORKED, ids=lambda game: game.layout)
def test_a_whole_game_survives_a_reload(open_sheet, game):
    sheet = open_sheet(layout=game.layout, names=game.names)
    play(sheet, game.steps())
    for _ in range(2):
        assert {field: sheet[field] for field in game.expected()} == game.expected()
        sheet.tab.reload()


def test_a_flag_says_why_and_the_eighth_player_lifts_the_limit(open_sheet):
    sheet = open_sheet(players=7)
    sheet.type("score_r5_p1", 321)
    assert sheet["running_r5_p1"] == "321 !"
    assert sheet.tab.get_by_text("Above the limit of 320").is_visible()
    assert not sheet.tab.get_by_text("Two sets of cards needed").is_visible()
    sheet.tap("Add player")
    assert (sheet["running_r5_p1"], sheet.focused) == ("321", "name_p8")
    assert sheet.tab.get_by_text("Two sets of cards needed").is_visible()


def test_players_stay_within_the_games_range(open_sheet):
    sheet = open_sheet(layout="hearts", players=3)
    assert sheet.tab.get_by_role("button", name="Remove Player 1").is_disabled()
    for _ in range(3):
        sheet.tap("Add player")
    assert len(sheet.names) == 6
    assert sheet.tab.get_by_role("button", name="Add player").is_disabled()


def test_removing_a_player_and_a_new_game_can_be_undone(open_sheet):
    sheet = open_sheet(names=["Ana", "Ben", "Cy"])
    play(sheet, {"score_r1_p1": 1, "score_r1_p2": 2, "score_r1_p3": 3}.items())
    sheet.tap("Remove Ben")
    assert (sheet.names, sheet["total_p2"]) == (["Ana", "Cy"], "3")
    sheet.type("score_r2_p2", 10)
    sheet.tap("New game")
    sheet.tap("New game")
    assert (sheet.names, sheet["total_p2"], sheet["result"]) == (["Ana", "Cy"], "", "")
    sheet.tab.reload()
    sheet.tap("Undo")
    sheet.tap("Undo")
    assert sheet.names == ["Ana", "Ben", "Cy"]
    assert [sheet[f"total_p{player}"] for player in (1, 2, 3)] == ["1", "2", "13"]


def test_enter_moves_on_and_passes_over_unused_columns(open_sheet):
    sheet = open_sheet(players=3)
    sheet.press("name_p1")
    sheet.tab.keyboard.type("Ana\nBen\n\n5\n6\n\n7\n8\n")
    assert (sheet["result"], sheet.focused) == ("Leading after round 2: Ana (12)", "score_r3_p1")
    sheet.tap("Next")
    assert sheet.focused == "score_r3_p2"


def test_the_round_and_its_dealer_stand_out(open_sheet):
    sheet = open_sheet(names=["Ana", "Ben"], players=3, dealer="Ben")

    def dealing():
        return sheet.tab.locator("[aria-current=step] .dealer input").get_attribute("name")

    assert dealing() == "score_r1_p2"
    play(sheet, {"score_r1_p1": 1, "score_r1_p2": 2}.items())
    assert dealing() == "score_r2_p1"
    sheet.tab.get_by_label("First dealer").select_option(label="Ana")
    assert dealing() == "score_r2_p2"


def test_a_minus_can_be_entered_where_the_game_allows_one(open_sheet):
    assert not open_sheet().tab.get_by_role("button", name="Change sign").is_visible()
    sheet = open_sheet(layout="shanghai-rummy")
    sheet.press("score_r1_p2")
    sheet.tap("Change sign")
    sheet.tab.keyboard.type("25")
    assert sheet["total_p2"] == "-25"
    assert sheet.field("score_r1_p2").get_attribute("inputmode") == "numeric"


@pytest.mark.parametrize(("joker", "row", "total"), [(50, 1, "83"), (50, 2, "66"), (25, 11, "48")])
def test_the_counter_knows_the_cards_and_the_wild_rank(open_sheet, layout, joker, row, total):
    sheet = open_sheet(
        (390, 844), layout=layout(f"extends: five-suit-rummy\ncards: {{joker: {joker}}}")
    )
    sheet.press(f"score_r{row}_p2")
    sheet.tap("Count cards")
    for card in ("3", "king", "joker", "queen"):
        sheet.tab.locator(f'[data-card="{card}"]').tap()
    sheet.tap("Take back")
    sheet.tap(f"Enter {total}")
    assert sheet[f"score_r{row}_p2"] == sheet["total_p2"] == total


def test_users_text_stays_text(open_sheet, layout):
    odd = '<b>"&</script><!--{title}'
    name = layout(
        f"title: '{odd}.'\nrows: ['{odd}.']\nwords: {{new_game: '{odd}.'}}".replace("{title}", "")
    )
    sheet = open_sheet(layout=name, names=[odd, "x"], date=odd)
    play(sheet, {"name_p2": f"<i>{odd}", "score_r1_p1": 1, "score_r1_p2": 1}.items())
    sheet.tab.reload()
    assert (sheet["result"], sheet["date"]) == (f"Tie: {odd}, <i>{odd} (1)", odd)
    assert sheet.tab.title() == sheet.tab.locator("h1").inner_text() == '<b>"&</script><!--.'
    assert sheet.tab.locator("i, h1 b, #new-game b").count() == 0
