format: 1
title: Stored Rummy
subtitle: To {ends at}
language: en-GB
symbols: [star]
winner: lowest
columns: {min: 2, max: 6, default: 3}
negative_scores: yes
running_totals: yes
any_order: no
ends_at: 500
phases: [A set, A run]
cards:
  2 to 9: {value: face, count: 4}
  ace: {value: 15, count: 4, name: one, plural: ones}
  wild rank: 20
extra_sets: {from: 5, sets: 2, note: Two packs}
each_row: {label: "{deal} cards, **{wild} wild**", note: "Wild {wild} cost {wild value}"}
rows:
  - {deal: 5, wild: 2, tip: Start low, symbol: die-1}
  - {deal: 6, wild: ace}
  - subtotal: First half
    bonus: {at: 40, points: -10, label: Mercy}
  - {label: "Hand {n}", repeat: 2, note: [Left, Right], note_for: 3, adds_up_to: 26, moon_shot: yes}
  - {label: Last, note: "", fixed: 25, optional: yes}
change_rows: {4: {limit: 30, multiple_of: 2}}
footer: [{label: Going out, value: 0}]
notes: ["Ones cost {ace value}."]
rules: {Deal: Pass to the left., End: {heading: The end, text: Play to 500.}}
words: {total: Sum}
