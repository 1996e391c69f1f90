title: Find the rule
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Towers of any height
    text: |
      Choose the number of discs, and move the tower in **as few moves** as you can.
    id: towers  # the questions below name it
    for: {n: [1, 6]}  # a family: one puzzle for each n; this step is not marked
    tower: {discs: n}  # the name may stand wherever a puzzle takes a number
  - title: Your table
    text: |
      How many moves does each tower need?
    id: table  # this step's name in reports
    question:
      about: towers  # the solver supplies the answers
      table: optimal  # or ways; for a game, winner
  - title: The rule
    text: |
      Write a formula for the fewest moves with n discs.
    id: rule
    question:
      about: towers
      formula: optimal  # any formula that fits every value is right
