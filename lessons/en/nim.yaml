title: Nim
id: nim
for_teacher:
  idea: |
    Winning by symmetry. Keep two heaps equal; with more heaps, split each into bundles
    of 8, 4, 2 and 1, and leave every bundle a partner.
  age: 12 and up
  time: 45 minutes
  slip: |
    Taking a whole heap when two are left. Or going on copying the other player once a
    move may take from both heaps.
  ask: |
    If you can always copy the other player's move, why can't you lose?
steps:
  - id: nim-rules
    title: More than one heap
    text: |
      **Nim** is played with heaps of stones. On your turn, choose **one** heap and take
      **as many stones as you like** from it: one, a few, or all of them.

      Whoever takes the very last stone wins.

      Here the heaps are called A and B. To move, pick the stones that you want, and then
      choose **Take**.
    show: nim-two-heaps

  - id: nim-two-heaps
    title: Two heaps
    text: |
      The heaps have 3 and 5 stones. Take the last stone to win.
    number: {start: {a: 3, b: 5}, commands: {take: n - k}, k: [1, 5]}
    players: 2
    expect: first
    hints:
      - What happens if you take a whole heap?
      - Lose once on purpose. What do the heaps look like after each of the computer's moves?

  - id: nim-answer-back
    title: Answer back
    text: |
      Both heaps had 6 stones. The computer has just taken 4 from heap A.

      How many stones should you **take** from heap B?
    show: nim-equal-heaps
    after: "1:a:4"
    question:
      answer: 4
      if_wrong:
        6: Then the computer takes the rest of heap A, and wins.
        2: That leaves 2 and 4, and the computer makes them equal. Do that yourself!
        5: That leaves 2 and 1. The computer takes one from A, and you are in trouble.
      explain: |
        Take 4, and the heaps are equal again. Whatever the computer does to one heap, you can
        do to the other. So as long as it has a move, you have one too.
    hints:
      - Would you like to move when the heaps are 1 and 1? Or 2 and 2?

  - id: nim-mirror
    title: The mirror
    text: |
      With two heaps, the positions make a grid. A move goes up, or to the left.

      ```
           B  0  1  2  3  4
      A  0    ■  ○  ○  ○  ○
         1    ○  ■  ○  ○  ○
         2    ○  ○  ■  ○  ○
         3    ○  ○  ○  ■  ○
         4    ○  ○  ○  ○  ■
      ```

      The losing positions ■ are those with **equal heaps**. Every move from one spoils it,
      and the next move can mend it.

      Copying your opponent like this is called a **mirror strategy**.

  - id: nim-equal-heaps
    title: Six and six
    text: |
      Both heaps have 6 stones. Who should start?
    number: {start: {a: 6, b: 6}, commands: {take: n - k}, k: [1, 6]}
    players: 2
    expect: second
    hints:
      - A mirror never moves first.

  - id: nim-dominoes
    title: A hidden mirror
    text: |
      Take turns to cover **two empty cells side by side**, as with a domino. Whoever can't
      move loses.

      There are no heaps here. Or can you make some?
    grid: {start: . . . . . . . ., moves: [. . -> x x]}
    players: 2
    expect: first
    hints:
      - One domino cuts the strip into two parts. Which parts would you like to leave?

  - id: nim-one-two-three
    title: Three heaps
    text: |
      Back to stones, now in three heaps: 1, 2 and 3. You already know what to do once only
      two heaps are left.
    number: {start: {a: 1, b: 2, c: 3}, commands: {take: n - k}, k: [1, 3]}
    players: 2
    expect: second
    hints:
      - There are six first moves. After each, can the other player leave just two equal heaps?

  - id: nim-bundles
    title: Bundles
    text: |
      There is a mirror for any number of heaps. Tie each heap into bundles of 8, 4, 2 and
      1, the biggest that fits first.

      ```
      heap   bundles
        1          1
        2       2
        3       2  1
      ```

      Here every bundle has a **partner** of its own size. Such a position is losing. A
      move changes only one heap, so it always leaves some bundle alone. And then the
      other player can always pair them all up again.

  - id: nim-third-heap
    title: The third heap
    text: |
      Two heaps have **5** and **6** stones. How many must a third heap have, so that every
      bundle has a partner?
    question:
      answer: 3
      if_wrong:
        11: The two bundles of 4 are partners already. Which bundles are alone?
        1: That pairs the 1 in the heap of 5. Is any bundle still alone?
        2: That pairs the 2 in the heap of 6. Is any bundle still alone?
        7: That would add a third bundle of 4, with no partner.
      explain: |
        5 is 4 + 1, and 6 is 4 + 2. The fours are partners, and the 2 and the 1 are alone. So
        the third heap needs 2 + 1 = 3 stones.
    hints:
      - Write 5 and 6 as bundles of 4, 2 and 1.

  - id: nim-three-four-five
    title: Three, four, five
    text: |
      This is the classic game. Tie the heaps into bundles before every move.
    number: {start: {a: 3, b: 4, c: 5}, commands: {take: n - k}, k: [1, 5]}
    players: 2
    expect: first
    hints:
      - Which bundle has no partner?

  - id: nim-from-both
    title: A broken mirror
    text: |
      One new move: you may also take **the same number from both heaps**. Now equal heaps
      are the worst thing to leave!

      Draw the grid, and mark it from the corner where both heaps are empty. When you have
      won, compare it with the map.
    number:
      start: {a: 5, b: 7}
      commands: {from one: n - k, from both: {a: a - k, b: b - k}}
      k: [1, 7]
    players: 2
    expect: first
    hints:
      - A move now goes up, left, or diagonally up and left. Put ○ wherever a move reaches a ■.
      - Try heaps of 1 and 2. Can whoever moves from there win?

  - id: nim-round-table
    title: Coins on a table
    text: |
      Two players take turns to lay equal coins on a **round table**. Coins may not overlap
      or be moved. Whoever finds no room loses.

      Who wins, and how?
    question:
      open: yes
      explain: |
        The first player lays a coin exactly in the middle. After that they answer each coin
        with one straight across the middle from it. The table looks the same from both sides
        after each answer, so if there was room for the coin, there is room for the answer.
    hints:
      - Every place on the table has a twin on the other side. Every place but one.

  - id: nim-practice
    title: Practice
    text: |
      Three heaps of your own. Work out who should start, and win.
    deal: {x: 1..5, y: 2..6, z: 3..7, if: x < y and y < z and (first wins or second wins)}
    number: {start: {a: x, b: y, c: z}, commands: {take: n - k}, k: 1..7}
    players: 2
    hints:
      - Split each heap into bundles of 4, 2 and 1. Has every bundle a partner?
