"""Worked games. Their totals were added up by hand, from the rules and not from the code."""

from typing import NamedTuple


class Game(NamedTuple):
    layout: str
    scores: dict  # by name
    totals: list
    result: str
    winners: list
    made: tuple = ()  # for each player, the hands in which they made their phase
    also: tuple = ()  # (field, text) pairs that must show at the end

    @property
    def names(self):
        return list(self.scores)

    def steps(self):
        """(field, score) in the order of play; a check box has None."""
        for row in range(1, max(map(len, self.scores.values())) + 1):
            for player, scores in enumerate(self.scores.values(), 1):
                if row <= len(scores):
                    yield f"score_r{row}_p{player}", scores[row - 1]
                if self.made and row in self.made[player - 1]:
                    yield f"made_r{row}_p{player}", None

    def expected(self):
        totals = {f"total_p{player}": str(total) for player, total in enumerate(self.totals, 1)}
        return {**totals, "result": self.result, **dict(self.also)}


def play(viewer, steps):
    for field, score in steps:
        if score is None:
            viewer.press(field)
        else:
            viewer.type(field, score)


FIVE_SUIT = Game(
    "five-suit-rummy",
    {
        "Ana": [0, 12, 25, 0, 8, 0, 31, 0, 16, 20, 0],
        "Ben": [83, 0, 0, 14, 0, 22, 0, 50, 0, 7, 13],
        "Cy": [21, 9, 11, 40, 6, 3, 5, 18, 27, 0, 64],
    },
    [112, 189, 204],
    "Winner: Ana (112)",
    ["Ana"],
    also=(("running_r4_p1", "37"), ("running_r8_p2", "169")),
)
WORKED = [
    FIVE_SUIT,
    Game(
        "three-thirteen",
        {"Ana": [31, 0, 4, 0, 10, 0, 0, 9, 0, 1, 5], "Ben": [0, 20, 0, 7, 0, 13, 2, 0, 18, 0, 0]},
        [60, 60],
        "Tie: Ana, Ben (60)",
        ["Ana", "Ben"],
        also=(("running_r1_p1", "31 !"),),  # three court cards make 30
    ),
    Game(
        "shanghai-rummy",
        {
            "Ana": [-25, 40, 0, 15, 60, 0, 35, 80, 0, 10],
            "Ben": [55, 0, 30, -50, 0, 25, 0, 45, 70, 0],
            "Cy": [20, 65, 10, 90, 5, 300, 15, 0, 25, 40],
        },
        [215, 175, 570],
        "Winner: Ben (175)",
        ["Ben"],
        also=(("running_r1_p1", "-25"), ("running_r6_p3", "490")),
    ),
    Game(
        "ten-phase-rummy",
        {
            "Ana": [0, 50, 20, 0, 85, 10, 0, 30, 45, 0, 25],
            "Ben": [5, 0, 0, 15, 0, 0, 10, 0, 0, 5, 0],
        },
        [265, 35],
        "Winner: Ana (265)",
        ["Ana"],
        made=({1, 2, 3, 4, 6, 7, 8, 9, 10, 11}, {2, 3, 5, 6, 8, 9, 11}),
        also=(("phase_p1", "Done"), ("phase_p2", "8")),
    ),
    Game(
        "five-dice",
        {
            "Ana": [3, 6, 9, 12, 15, 18, 22, 0, 25, 30, 0, 0, 19],  # 63 + 35 + 96
            "Ben": [2, 6, 9, 12, 15, 18, 17, 24, 20, 30, 40, 50, 21, 100],  # 62 + 302
        },
        [194, 364],
        "Winner: Ben (364)",
        ["Ben"],
        also=(
            *(("subtotal_s1_p1", "63"), ("bonus_s1_p1", "35"), ("subtotal_s2_p1", "96")),
            *(("subtotal_s1_p2", "62"), ("bonus_s1_p2", "0")),
            *(("running_r9_p1", ""), ("running_r9_p2", "!")),  # a full house is 25 or 0
        ),
    ),
    Game(
        "hearts",
        {
            "Ana": [13, 26, 20, 17, 24],
            "Ben": [5, 0, 3, 4, 1],
            "Cy": [8, 26, 2, 0, 1],
            "Di": [0, 26, 0, 5, 0],
        },
        [100, 13, 37, 31],
        "Winner: Ben (13)",
        ["Ben"],
        also=(("running_r2_p1", "39"), ("running_r3_p1", "59 !")),  # a moon shot, then only 25
    ),
]
