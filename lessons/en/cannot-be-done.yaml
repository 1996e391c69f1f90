title: When it can't be done
id: cannot-be-done
for_teacher:
  idea: |
    An invariant proves that something is impossible. For jugs it is a common divisor,
    and for three tiles their order round the box.
  age: 12 and up
  time: 45 minutes
  slip: |
    Taking "I tried and failed" for a proof, or testing whether the amount divides one
    jug and not whether it is a multiple of their common divisor.
  ask: |
    How can you be sure about all the ways that you haven't tried?
steps:
  - id: no-is-an-answer
    title: No is an answer too
    text: |
      Some puzzles in this lesson can be solved. Others **cannot**, by anyone, however
      long they try. You will not be told which are which.

      If you are sure that there is no way from the start to the goal, say that it can't
      be done. When you are right, that counts as much as a best solution. A wrong claim
      lowers your result, so do not guess.

      "I tried and failed" is not a proof. There are two good ways to be sure:

      - list **every** position that can be reached, and see that the goal is not among
        them;
      - find something that **no move can change**, and that is different in the goal.

  - id: jugs-four-six
    title: Jugs of 4 and 6
    text: |
      Can these jugs measure 3 litres? Do it in the fewest moves, or say that it can't be
      done. Note the amounts you get along the way.
    jugs: {capacities: [4, 6], tap: true, goal: 3}
    expect: impossible
    hints:
      - Write down every amount that appears in a jug. Do the numbers have anything in common?
      - Follow the recipe from the last lesson. You will either reach the goal or come back to a position you have seen.

  - id: jugs-six-nine
    title: Jugs of 6 and 9
    text: |
      This time you need 4 litres. Make a prediction first. Then measure them, or say that
      it can't be done.
    jugs: {capacities: [6, 9], tap: true, goal: 4}
    expect: impossible
    hints:
      - Write down every amount that appears in a jug. Do the numbers have anything in common?
      - Follow the recipe from the last lesson. You will either reach the goal or come back to a position you have seen.

  - id: jugs-six-ten
    title: Jugs of 6 and 10
    text: |
      What about 8 litres with these two? Find the shortest way, or say that it can't be
      done.
    jugs: {capacities: [6, 10], tap: true, goal: 8}
    expect: 6
    hints:
      - Write down every amount that appears in a jug. Do the numbers have anything in common?
      - Follow the recipe from the last lesson. You will either reach the goal or come back to a position you have seen.

  - id: common-divisor
    title: What never changes
    text: |
      Take jugs of 10 and 15 litres. Both numbers divide by 5: it is a **common divisor**.
      Imagine that the water comes in sealed 5-litre bags. One jug holds two bags and the
      other holds three.

      Filling, emptying and pouring all move whole bags. So each jug always holds a
      multiple of 5, and you will never measure 7 litres or 12.

      A fact that stays true after every move is called an **invariant**. One invariant
      rules out endless attempts at a stroke.

      With two jugs and a tap, you can measure an amount exactly when it fits in the
      bigger jug and is a multiple of the **greatest common divisor** of the two
      capacities.

  - id: without-pouring
    title: Without spilling a drop
    text: |
      You have jugs of 12 and 20 litres, and a tap. Just one of these numbers of litres
      can be measured in a jug. Which?
    question:
      choices: [6, 10, 16, 24]
      answer: 16
      if_wrong:
        6: |
          6 divides 12, but that is not the test. What is the greatest common divisor of
          12 and 20?
        10: 10 is half of 20, but you cannot pour by eye. Is 10 a whole number of bags?
        24: 24 is a whole number of bags. But which jug would hold it?
      explain: |
        The greatest common divisor of 12 and 20 is 4. Neither 6 nor 10 divides by 4. 24
        does, but it fits in neither jug.
    hints:
      - What is the biggest bag that fills both jugs exactly?

  - id: which-amounts
    title: Find them all
    text: |
      Now the jugs hold 9 and 15 litres, and there is a tap.

      Which of these numbers of litres can be measured in a jug? Choose **all** that can.
    tries: 3
    question:
      choices: [3, 5, 6, 10, 12, 18]
      all_of: [3, 6, 12]
      if_wrong:
        5: 5 divides 15, but would bags of 5 litres fill the other jug exactly?
        10: Is 10 a multiple of the greatest common divisor of 9 and 15?
        18: Which jug would hold 18 litres?
      explain: |
        The greatest common divisor of 9 and 15 is 3. So you can measure every multiple of
        3 up to 15, and nothing else.
    hints:
      - Test each number twice. Is it a whole number of bags? Does it fit in a jug?

  - id: tiles-first
    title: Three tiles
    text: |
      A new puzzle: tiles that slide into the gap in a small box. Put them in order in the
      fewest moves, or say that it can't be done.
    grid:
      start: |
        3 1
        2 .
      goal: |
        1 2
        3 .
    expect: 4
    hints:
      - Read the tiles clockwise, starting from 1 and skipping the gap. Make a move and read them again.
      - Read the goal in the same way, and compare.

  - id: tiles-second
    title: Three tiles again
    text: |
      The same box, with a different start. Put the tiles in order in the fewest moves, or
      say that it can't be done.
    grid:
      start: |
        2 1
        3 .
      goal: |
        1 2
        3 .
    expect: impossible
    hints:
      - Read the tiles clockwise, starting from 1 and skipping the gap. Make a move and read them again.
      - Read the goal in the same way, and compare.

  - id: why-tiles
    title: Find the invariant
    text: |
      Three tiles and a gap can be laid in the small box in 24 ways. Yet from any start,
      sliding reaches only {{tiles-first.positions}} of them.

      Explain why. How could you tell, without moving a tile, whether a start can be
      solved?
    show: tiles-first
    question:
      open: yes
      explain: |
        The four cells form a ring. A tile can step along it into the gap, but it can
        never overtake another tile. So the **clockwise order** of the tiles is an
        invariant. It is either 1, 2, 3 or 1, 3, 2, and each order belongs to half of the
        24 ways. A start can be solved just when its order is the same as the goal's.
    hints:
      - Think of the four cells as a ring. Can one tile ever overtake another?

  - id: tiles-third
    title: Five tiles
    text: |
      A wider box gives the tiles more ways to go round. Does your invariant still hold
      here? Solve the puzzle, or say that it can't be done.
    grid:
      start: |
        4 1 3
        2 5 .
      goal: |
        1 2 3
        4 5 .
    expect: 6
    hints:
      - Read the tiles clockwise round the box. Which kind of move changes their order?
      - The box holds two overlapping squares of four cells. In each, three tiles can go round as they did before.

  - id: ring-order
    title: Half of them, always
    text: |
      The wider box has an invariant too, though it is harder to spot. Of the 720 ways to
      lay out five tiles, only {{tiles-third.positions}} can be reached from any one
      start.

      The same holds for the famous puzzle with 15 tiles: half of its starts can never be
      solved. There are trillions of them, far too many to try by hand. One invariant
      settles them all.

      To show that something can be done, one example is enough. To show that it cannot,
      you need a reason that covers **every** attempt.
    show: tiles-third

  - id: cannot-practice
    title: Practice
    text: |
      Measure exactly {{t}} litres, or say that it can't be done. Some of these can, and
      some can't.
    deal: {a: 4..10, b: 6..15, t: 1..9, if: a < b and t < b and b % a > 0 and (impossible or optimal = 4 or optimal = 6)}
    jugs: {capacities: [a, b], tap: true, goal: t}
    hints:
      - Does some number divide both jugs, and not the goal?
