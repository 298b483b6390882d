kind: language
format: 1
language: lb
name: Lëtzebuergesch
capital_nouns: yes
words:
  round: {one: Ronn, other: Ronnen}
  player: Spiller
  total: ""
games:
  five-suit-rummy:
    words: {card_values: Kaarten}
    texts: {king: Kinnek}
