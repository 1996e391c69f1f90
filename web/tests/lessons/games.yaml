id: games
title: Games
steps:
  - id: stones
    text: Take one stone or two. Whoever takes the last one wins.
    number: { start: 4, commands: [n - 1, n - 2] }
    players: 2
    points: 2
  - id: towers
    for: { n: [1, 12] }
    tower: { discs: n }
  - id: rule
    question: { about: towers, formula: optimal }
  - id: small
    for: { n: [1, 3] }
    tower: { discs: n }
  - id: fill
    question: { about: small, table: optimal }
