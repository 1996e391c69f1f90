title: Coins and lights
id: coins-and-lights
for_teacher:
  idea: |
    Parity as an invariant. Turning two coins never makes an odd number of heads even,
    and with lights the order of presses makes no difference.
  age: 12 and up
  time: 45 minutes
  slip: |
    Using "odd stays odd" when a move turns three coins. There the parity changes at
    every move.
  ask: |
    What can you count before you touch a coin, and what does one move do to that count?
steps:
  - id: coins-on-the-table
    title: Heads and tails
    text: |
      Some coins lie on the table. Each shows heads (H) or tails (T). You want them **all
      tails**.

      That would be easy, one coin at a time. But here a move turns over **several coins
      at once**, and you may not turn fewer.

      Some puzzles in this lesson cannot be solved. If you are sure of that, say that it
      can't be done. But find a reason first!
    show: six-coins

  - id: six-coins
    title: Two at a time
    text: |
      Each move turns over exactly two coins. They need not be neighbours. Make them all
      tails in the fewest moves, or say that it can't be done.
    grid:
      start: H T H H T H
      goal: T T T T T T
      step: flip 2
    expect: 2
    hints:
      - Which two coins would get you closest to the goal?

  - id: five-coins
    title: Five heads
    text: |
      Now there are five coins, and you still turn two at a time. Make them all tails, or
      say that it can't be done.
    grid:
      start: H H H H H
      goal: T T T T T
      step: flip 2
    expect: impossible
    hints:
      - After each move, write down how many coins show heads.
      - Which numbers do you get? Which do you never get?

  - id: heads-after-a-move
    title: One move later
    text: |
      There are twelve coins, and seven of them show heads. You turn over two coins.

      How many heads could there be now? Choose **all** the numbers that are possible.
    tries: 3
    question:
      choices: [5, 6, 7, 8, 9]
      all_of: [5, 7, 9]
      if_wrong:
        6: One head turned over leaves 6. But what does the second coin do?
        8: One tail turned over makes 8. But you must turn a second coin too.
      explain: |
        Turn two heads, and there are 2 fewer. Turn two tails, and there are 2 more. Turn
        one of each, and the number stays the same. There is no other move.
    hints:
      - The two coins may be both heads, both tails, or one of each. Try all three.

  - id: odd-stays-odd
    title: Odd stays odd
    text: |
      Whether a number is odd or even is called its **parity**.

      The number of heads goes up and down as you play. But if it only ever changes by an
      even number, its parity stays the same. The parity is an **invariant**: no move can
      change it.

      All tails means no heads, and zero is even. So count the heads before you touch a
      coin. It may save you a long search.

  - id: hundred-coins
    title: A hundred coins
    text: |
      A hundred coins lie on the table. Each move turns over exactly **four**.

      From just one of these numbers of heads can you reach all tails. Which?
    question:
      choices: [1, 25, 30, 99]
      answer: 30
      if_wrong:
        1: So close! But turn that head and three tails. How many heads are there then?
        25: 25 divides 100, but that is not the test. By how much can one move change it?
        99: |
          Take away four heads again and again. What is left? Could any other move help?
      explain: |
        A move changes the number of heads by 4, by 2 or not at all, so an odd number
        stays odd. From 30, turn three heads and a tail to get 28. Then turn four heads at
        a time.
    hints:
      - A move may turn four heads, or three heads and a tail, and so on. What does each do to the count?

  - id: four-coins
    title: Three at a time
    text: |
      Here are four coins, and each move turns over exactly **three**. Is the parity still
      an invariant? Make them all tails in the fewest moves, or say that it can't be done.
    grid:
      start: H H H H
      goal: T T T T
      step: flip 3
    expect: 4
    hints:
      - Think about the one coin that you leave alone.
      - Leaving the same coin alone twice only undoes your work.

  - id: never-in-nine
    title: Exactly nine moves
    text: |
      A friend starts with four heads, and turns three coins at a time. They say that they
      had all tails after exactly nine moves.

      Explain why they must have miscounted.
    show: four-coins
    question:
      open: yes
      explain: |
        Each move changes the number of heads by 1 or by 3, so its parity **changes every
        time**. It starts even. After one move it is odd, after two it is even, and after
        nine it is odd. But all tails means zero heads, which is even.
    hints:
      - Is the number of heads odd or even after one move? After two?

  - id: six-lights
    title: A row of lights
    text: |
      These lights are badly wired. When you press one, it switches, and **so do its
      neighbours**.

      Turn them all off in the fewest moves, or say that it can't be done.
    grid:
      start: X . X . X .
      goal: . . . . . .
      step: flip cross
    expect: 3
    hints:
      - Work from left to right. To put out a light without touching those before it, press the one after it.
      - If a light is left at the end, start again, and press the first light before anything else.

  - id: needless-presses
    title: Wasted presses
    text: |
      On a square of nine lights, someone presses these cells, in this order:

      **1, 5, 1, 9, 5, 1, 5, 5**

      What is the fewest presses that would have the same effect?
    question:
      answer: 2
      if_wrong:
        0: Some lights do change. Which presses don't cancel?
        3: Three different cells were pressed. But count how often each one was.
        6: The last two presses cancel. Do two presses have to come together to cancel?
        1: Cell 9 was pressed once. What do three presses of cell 1 come to?
      explain: |
        A light only cares how many times it is switched, so the **order makes no
        difference**. Two presses of one cell cancel. That leaves cells 1 and 9. A best
        solution never presses a cell twice.
    hints:
      - What happens if you press one cell twice? Does it matter what you press in between?

  - id: nine-lights
    title: Nine lights
    text: |
      In a square, a light has neighbours above and below it too. Turn all nine off in the
      fewest moves, or say that it can't be done.
    grid:
      start: X X X / X X X / X X X
      goal: . . . / . . . / . . .
      step: flip cross
    expect: 5
    hints:
      - The square looks the same from all four sides. Try pressing cells in a pattern that does too.
      - There are corners, edges and a middle. What happens if you press all the cells of one sort?

  - id: last-light
    title: The last light
    text: |
      Just one light is on, in a row of five. Turn it off, with all the others off too, or
      say that it can't be done.
    grid:
      start: X . . . .
      goal: . . . . .
      step: flip cross
    expect: impossible
    hints:
      - "You either press the first light or you don't. After that, work from left to right: each press is forced."
      - Cover the middle light with a finger, and count the others that are on after each move.

  - id: hidden-parity
    title: A hidden invariant
    text: |
      In a row of five, a press switches two lights or three. So the number that are on
      can change its parity.

      Find a **group** of these lights in which it never does. How many of them does each
      of the five presses switch? Why can this row never go dark?
    show: last-light
    question:
      open: yes
      explain: |
        Take lights 1, 2, 4 and 5. Each of the five presses switches **exactly two** of
        them, so the number that are on among these four keeps its parity. Here it is one,
        which is odd, and it can never become zero.
    hints:
      - Leave one light out of your count. Then test each of the five presses.

  - id: parity-at-work
    title: Parity at work
    text: |
      When a puzzle won't come out, ask three questions:

      - What can I **count**?
      - How does **one move** change that count?
      - Could such changes ever lead from the start to the goal?

      Computers use parity too. They add one extra bit to a message, to make its number of
      ones even. If a single bit flips on the way, the number turns odd, and the mistake
      is caught.

  - id: lights-practice
    title: Practice
    text: |
      Make the pattern that is shown. It takes {{optimal}} presses.
    deal: {if: optimal = 3}
    grid:
      start: shuffled
      goal: X . X / . X . / X . X
      step: flip cross
    hints:
      - Find the lights that differ from the goal. No light needs pressing twice.
