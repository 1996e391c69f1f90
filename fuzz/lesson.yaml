# One step of each sort, for the targets that need a lesson to mark against.
id: fuzz
title: Every sort
steps:
  - id: page
    text: Read.
  - id: jugs
    text: Pour.
    jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}
  - id: stones
    text: Take the last stone.
    number: {start: 4, commands: [n - 1, n - 2]}
    players: 2
  - id: towers
    text: Move the tower.
    for: {n: [1, 3]}
    tower: {discs: n}
  - id: seven
    text: How many?
    question: {answer: 7}
  - id: why
    text: Why?
    question: {open: yes, explain: Because.}
  - id: square
    text: Fill it in.
    fill: {grid: 2x2, values: 1..2, must: ['rows, columns: different']}
  - id: coins
    text: Find it.
    secret: {coins: 4, fake: either}
  - id: pairs
    text: Match them.
    question: {match: {a: x, b: y}}
  - id: times
    text: "{{a}} times 3?"
    deal: {a: 2..9}
    question: {answer: "{{a * 3}}"}
