title: Magic squares and sums in letters
id: magic-squares
for_teacher:
  idea: |
    Don't guess: find what is forced. Adding up all the rows at once gives the magic total
    and the centre, and one column of a sum often gives a letter.
  age: 11 and up
  time: 45 minutes
  slip: |
    Trying numbers at random, or calling a board impossible because a few tries failed.
  ask: |
    Which cell is on the most lines, and what does that tell you about its number?
steps:
  - id: magic-cross
    title: A cross of five
    text: |
      Here nothing moves. You **fill in** a board so that every rule holds, and any filling
      that works is right.

      Put in the numbers from 1 to 5, so that the row and the column have the same total.
      Choose a cell, and then a number. Trying things costs nothing.
    fill:
      grid: |
        # a #
        b c d
        # e #
      values: 1..5
      must:
        - different
        - all: a + c + e = b + c + d
          say: The row and the column have the same total.
    hints:
      - The middle number is in both totals. So what must be true of the two pairs round it?

  - id: magic-cross-middle
    title: The middle of the cross
    text: |
      The numbers from 1 to 5 add up to 15. Which of them can stand in the middle of such a
      cross?
    show: magic-cross
    partial: yes
    question:
      choices: [1, 2, 3, 4, 5]
      all_of: [1, 3, 5]
      if_wrong:
        2: Without the 2, the rest add up to 13. Can two equal pairs make 13?
        4: Without the 4, the rest add up to 11. Can two equal pairs make 11?
      explain: |
        The other four numbers make two equal pairs, so their total is even. That leaves an
        odd number for the middle. You found that without trying a single filling.
    hints:
      - Take the middle number away from 15. What is left must split into two equal halves.

  - id: magic-total
    title: The magic total
    text: |
      In a **magic square**, every row, every column and both long diagonals have the same
      total.

      Ours has three rows, and the numbers from 1 to 9, each once. You can find its total
      before you place any of them.
    question:
      parts:
        All nine add up to: 45
        So each row adds up to: 15
      explain: |
        The three rows together hold every number once, and they share the whole sum
        equally.
    hints:
      - Pair them up, 1 with 9, 2 with 8, and so on. Then share the sum among the three rows.

  - id: magic-begun
    title: A square that is begun
    text: |
      Three numbers are given. Look for a line that lacks just one: its last number is
      **forced**. Each number that you put in forces another.
    fill:
      grid: 2 7 . / . . 1 / . . .
      values: 1..9
      must:
        - different
        - rows, columns, diagonals: sum = 15
    hints:
      - Begin with the top row, and then go down the right side.

  - id: magic-lines
    title: Which cell is busiest?
    text: |
      There are just eight ways to make 15 from three different numbers:

      1 + 5 + 9, 1 + 6 + 8, 2 + 4 + 9, 2 + 5 + 8, 2 + 6 + 7, 3 + 4 + 8, 3 + 5 + 7, 4 + 5 +
      6.

      The square has eight lines, so it needs them all. The centre is on four lines. Which
      number must stand there?
    question:
      answer: 5
      if_wrong:
        9: Count the sums that have a 9 in them. Are there four?
      explain: |
        Only 5 is in four of the sums. A corner is on three lines, and 2, 4, 6 and 8 are
        each in three sums. So the even numbers take the corners.
    hints:
      - Count how many of the eight sums each number is in.

  - id: magic-empty
    title: From nothing
    text: |
      Now make one from an empty board. You know the centre and the corners.
    fill:
      grid: 3x3
      values: 1..9
      must:
        - different
        - rows, columns, diagonals: sum = 15
    hints:
      - Opposite corners must add up to 10.

  - id: magic-nine-in-corner
    title: Nine in the corner
    text: |
      Somebody has begun this one with 9 in a corner. Finish it, or say that it can't be
      done.
    fill:
      grid: 9 . . / . . . / . . .
      values: 1..9
      must:
        - different
        - rows, columns, diagonals: sum = 15
    expect: impossible
    hints:
      - Three lines go through that corner. Which pairs could go with the 9?

  - id: magic-why-not
    title: Explain the corner
    text: |
      Explain why no magic square of the numbers from 1 to 9 has its 9 in a corner. "I tried
      and it didn't work" is no reason!
    show: magic-nine-in-corner
    question:
      open: yes
      explain: |
        A corner is on three lines, and each needs two more numbers that add up to 6. There
        are only two such pairs: 1 and 5, and 2 and 4. The third line can't be filled.
    hints:
      - How many pairs of different numbers add up to 6?

  - id: letters-first
    title: A sum in letters
    text: |
      In this sum each letter stands for a digit. The same letter is always the same digit,
      and different letters are different digits.

      Here too, something is forced. A number of two digits and a number of one make a
      number of three. How large can it be?
    fill: {sum: AA + B = BCC}
    hints:
      - The most that it could be is 99 + 9. So what is its first digit?

  - id: letters-carry
    title: What is carried
    text: |
      When you add two numbers, a column can carry 1, and never more. Begin on the left.
    fill: {sum: TO + GO = OUT}
    hints:
      - The O on the left of the answer is nothing but a carry. Then look at the last column.

  - id: letters-mirror
    title: There and back
    text: |
      A number is added to itself written backwards. Find the digits, or say that it can't
      be done.
    fill: {sum: AB + BA = CD}
    expect: impossible
    hints:
      - Both columns add the same two digits, and nothing may be carried. What does that say of C and D?

  - id: letters-money
    title: The famous one
    text: |
      This one is a hundred years old, and has just one answer. There are nearly two million
      ways to give its letters digits, so guessing is hopeless. Find one forced letter after
      another.
    fill: {sum: SEND + MORE = MONEY}
    hints:
      - M is a carry. Then S + M must reach 10, which leaves little choice for S and O.
      - In the hundreds, E + 0 gives N. So there is a carry, and N is E + 1.

  - id: magic-practice
    title: Practice
    text: |
      Make a magic square of the numbers from {{s}} to {{s + 8}}. What goes in the centre
      now?
    deal: {s: 2..40}
    fill:
      grid: 3x3
      values: s..s + 8
      must:
        - different
        - rows, columns, diagonals: sum = 3 * s + 12
    hints:
      - Take a square of the numbers from 1 to 9, and add {{s - 1}} to each.
