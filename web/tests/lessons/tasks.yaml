id: tasks
title: Tasks
steps:
  - id: sudoku
    fill:
      grid: ..3456789/4.6789123/789123456/234567891/567891234/891234567/345678912/678912345/91234567.
      values: 1..9
      must:
        - rows, columns, boxes 3x3: different
  - id: bag
    fill:
      items: { tent: { kg: 7, worth: 42 }, radio: { kg: 4, worth: 40 }, stove: { kg: 5, worth: 25 } }
      must: [sum(kg) <= 10]
      most: sum(worth)
  - { id: coins, secret: { coins: 3, fake: lighter } }
  - { id: order, text: From the smallest., question: { order: [ant, cat, horse, whale] } }
  - { id: pairs, text: Match them., question: { match: { jugs: water, towers: discs, Nim: stones } } }
  - { id: parts, text: Count the moves., question: { parts: { Four discs: 15, Five discs: 31 } } }
  - { id: times, deal: { a: 3..12, b: 3..12 }, text: "What is {{a}} × {{b}}?", question: { answer: "{{a * b}}" } }
