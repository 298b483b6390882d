format: 3
title: Stored Tongues
cards: {1 to 3: face, ace: 15}
entries: {tricks: Tricks}
score: 10 * tricks
checks:
  - {must: tricks < 2, otherwise: "{tricks} {trick|tricks} too many"}
rows:
  - {label: "{deal} {card|cards}, {wild} wild", deal: 1 to 5, wild: ace}
words:
  round: {one: Match, other: Matches}
translations:
  de:
    texts: {Stored Tongues: Gespeicherte Zungen, ace: Ass, aces: Asse, Tricks: ""}
  pl:
    capital_nouns: no
    words:
      round: {one: Runda, few: Rundy, many: Rund, other: Rundy}
    texts:
      aces: asy
      ? "{deal} {card|cards},
        {wild} wild"
      : "{deal} {karta|karty|kart}, dzikie {wild}"
