title: A board to fill in
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: A magic square
    text: |
      Put in the numbers from 1 to 9, so that **every rule** holds.
    id: magic-square  # this step's name in reports
    fill:
      grid: 2 7 . / . . . / . . .  # a dot is a cell to fill; an empty board is 3x3
      values: 1..9
      must:  # any filling that meets these is right
        - different
        - rows, columns, diagonals: sum = 15
    hints:  # given one at a time, when the student asks
      - Which line lacks just one number?
