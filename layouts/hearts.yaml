format: 1
title: Hearts
subtitle: Play until someone reaches {ends at}
symbols: [heart]
winner: lowest
columns: {min: 3, max: 6, default: 4}
ends_at: 100

cards:
  heart: {value: 1, count: 13}
  queen of spades: {value: 13, count: 1}

rows:
  - label: Hand {n}
    repeat: 20
    note: [Pass left, Pass right, Pass across, No pass]
    note_for: 4
    adds_up_to: all cards
    moon_shot: yes

notes:
  - A hand adds up to {deck value}.
  - Shoot the moon and you score 0, and everyone else {deck value}.

rules:
  Passing: >
    With four players, cards are passed to the left in the first hand, to the right in the
    second and across in the third. The fourth has no pass, and then the cycle starts again.
  Tricks: >
    Follow suit if you can. The highest card of the suit that was led takes the trick, and its
    winner leads next.
  Scoring: >
    Each heart that you take costs {heart value}, and the queen of spades
    {queen of spades value}. So the scores of a hand add up to {deck value}.
  Shooting the moon: >
    Take every heart and the queen of spades, and you score 0 while each other player scores
    {deck value}.
  The end: >
    The game ends after the hand in which someone reaches {ends at}. The lowest total wins.

words:
  round: Hand
  card_values: Cards taken
