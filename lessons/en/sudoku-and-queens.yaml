title: Sudoku and queens
id: sudoku-and-queens
for_teacher:
  idea: |
    Backtracking. Put in what is forced. When nothing is, make a choice, follow it, and at a
    dead end take back the last choice. Having tried every choice is a proof.
  age: 11 and up
  time: 45 minutes, and more for the large Sudoku
  slip: |
    Writing a number because it can go in a cell, when it isn't yet known that it must.
  ask: |
    How can you be sure that you have tried everything, and nothing twice?
steps:
  - id: sudoku-four
    title: A small Sudoku
    text: |
      Every row, every column and every box with a thick edge must have the numbers from 1
      to 4, each once.

      Look for a cell where only one number is left.
    fill:
      grid: . . 3 2 / . . . 4 / 1 . . . / 2 3 . .
      values: 1..4
      must:
        - rows, columns, boxes 2x2: different
    hints:
      - The box at the top right lacks just one number.

  - id: sudoku-six
    title: Pencil marks
    text: |
      There are two ways to be **sure** of a number:

      - a cell has only one number left;
      - a number has only one cell left in its row, column or box.

      Where you aren't sure, use the pencil to note what might go there.
    fill:
      grid: |
        2 . 4 . . 3
        . 5 1 . . 6
        6 4 . . . .
        . . . . 4 2
        4 . . 1 3 .
        1 . . 2 . 4
      values: 1..6
      must:
        - rows, columns, boxes 2x3: different
    hints:
      - Begin where most is given, as in the first column and the last.

  - id: sudoku-trap
    title: It looks harmless
    text: |
      Only three numbers are given, and none of them clashes with another. Finish it, or say
      that it can't be done.
    fill:
      grid: 1 . . . / . . . 2 / . . 1 . / . . . .
      values: 1..4
      must:
        - rows, columns, boxes 2x2: different
    expect: impossible
    hints:
      - The box at the top right needs a 1. Where can it go?

  - id: queens-four
    title: Four queens
    text: |
      A chess queen attacks along her row, her column and both diagonals. Place four so that
      none attacks another, and then say that you are done.

      Here nothing is forced at first. You have to try something.
    fill:
      grid: 4x4
      place: queen
      must:
        - rows, columns, slants: count <= 1
          say: No queen attacks another.
        - count = 4
    hints:
      - Each row needs one queen. If the corner leads nowhere, move the first queen one cell along.

  - id: backtracking
    title: Going back
    text: |
      Here is a way to try everything, and nothing twice:

      1. Put a queen in the first safe cell of the next row.
      2. If that row has no safe cell, **go back** to the row above, and move its queen on
         to her next safe cell.
      3. If she has none either, go back one more row.

      On this board the third row has no safe cell, so the second queen must move on.

      This is called **backtracking**. If even the first queen runs out of cells, you have
      proved that it can't be done.
    show: queens-four
    after: 1 7

  - id: queens-three
    title: Three queens
    text: |
      Place three queens on this smaller board, or say that it can't be done. Go through the
      cases in order, so that you are sure.
    fill:
      grid: 3x3
      place: queen
      must:
        - rows, columns, slants: count <= 1
          say: No queen attacks another.
        - count = 3
    expect: impossible
    hints:
      - The middle row needs a queen too. Try each of its three cells.

  - id: queens-why-not
    title: Explain the three
    text: |
      Explain why three queens can't share a board of 3 by 3. Make sure that your reasons
      cover every case.
    show: queens-three
    question:
      open: yes
      explain: |
        Each row needs a queen, so one is in the middle row. In the centre she attacks every
        cell. At a side she leaves just two, and both are in the far column, where two
        queens attack each other.
    hints:
      - The queen of the middle row is in the centre or at a side. Which cells are safe then?

  - id: queens-every-way
    title: Every way
    text: |
      Backtracking can also find **all** the answers: after each one, go on as if it were a
      dead end. Collect every way to place the four queens.
    fill:
      grid: 4x4
      place: queen
      must:
        - rows, columns, slants: count <= 1
          say: No queen attacks another.
        - count = 4
      find: all
    hints:
      - The first queen has four cells to try. A mirror saves you half the work.

  - id: queens-six
    title: Six queens
    text: |
      Of nearly two million ways to put six queens on this board, only {{ways}} work.
      Backtracking finds one far sooner than guessing.
    fill:
      grid: 6x6
      place: queen
      must:
        - rows, columns, slants: count <= 1
          say: No queen attacks another.
        - count = 6
    hints:
      - No answer has a queen in a corner. Begin next to one, and think of a knight's move.

  - id: kings-most
    title: As many kings as you can
    text: |
      A king attacks only the cells that touch his own, even at a corner. Place **as many as
      you can**. How would you know that no more fit?
    fill:
      grid: 4x6
      place: king
      must:
        - touching: count <= 1
          say: No king attacks another.
      most: count
    expect: 6
    hints:
      - Cut the board into squares of 2 by 2. How many kings can each hold?

  - id: sudoku-nine
    title: The real thing
    text: |
      A full Sudoku. Every number in this one can be found without a guess.
    fill:
      grid: |
        . 9 . 8 . 7 5 6 .
        . . 3 9 . 6 8 . .
        5 . . . . 4 . . .
        9 8 . . . . 2 . 1
        . 7 4 5 8 2 9 3 .
        3 . 2 . . . . 8 7
        . . . 2 . . . . 5
        . . 9 3 . 5 6 . .
        . 1 5 7 . 8 . 9 .
      values: 1..9
      must:
        - rows, columns, boxes 3x3: different
    hints:
      - The middle row lacks only two numbers.

  - id: sudoku-practice
    title: Practice
    text: |
      One more Sudoku, with numbers of your own.
    # The powers of 2 add up to 126 only if the six are all different.
    deal: {a: 1..6, b: 1..6, c: 1..6, d: 1..6, e: 1..6, f: 1..6, if: 2^a + 2^b + 2^c + 2^d + 2^e + 2^f = 126}
    fill:
      grid: |
        f . c a . b
        . b . . . .
        . e b . a d
        d f . c b .
        . . . . d .
        e . d b . f
      values: 1..6
      must:
        - rows, columns, boxes 2x3: different
    hints:
      - The top row lacks two numbers, and a column tells which is which.
