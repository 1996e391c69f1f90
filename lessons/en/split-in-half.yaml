title: Split it in half
id: split-in-half
for_teacher:
  idea: |
    A model keeps only what matters. Three jugs become two lists of numbers, and a pour
    moves the smaller of two amounts.
  age: 11 and up
  time: 35 minutes
  slip: |
    Forgetting what the second jug holds already, and so pouring more than it has room
    for.
  ask: |
    What stays the same after every pour, and how can it catch a slip in your sums?
steps:
  - id: no-marks
    title: Jugs without marks
    text: |
      Two friends want to share a jug of water equally. They have two smaller jugs to help
      them, but no jug has any marks on its side. All they know is how much each one holds
      when it is full.

      Guessing by eye is not allowed, so a **pour** goes on until one of two things
      happens:

      - the jug you are pouring from is empty, or
      - the jug you are pouring into is full.

      No water is spilt and none is added. Each pour is one move, however much water it
      carries. The jugs are numbered from 1.
    show: four-litres

  - id: four-litres
    title: Four litres
    text: |
      Warm up by sharing 4 litres. For each pour, choose the jug to pour from, then the
      jug to pour into.
    jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}
    expect: 3
    feedback: live
    hints:
      - You can make 2 by adding, 1 + 1, or by taking away, 3 − 1. Which is quicker?

  - id: left-behind
    title: What is left behind?
    text: |
      Jug 2 is full, with 5 litres. It is poured into jug 3, which has room for 3 litres
      in all and **already holds 1 litre**.

      How many litres are left in jug 2?
    show: eight-litres
    after: 1-3 3-2 1-3 3-2
    question:
      answer: 3
      if_wrong:
        2: Jug 3 is not empty, so less than 3 litres will go in. How much stays behind?
        4: The 1 litre is what jug 3 has already. How much more will fit?
        0: A pour stops as soon as jug 3 is full. Nothing is spilt.
      explain: |
        There is room for only 3 − 1 = 2 litres, so 5 − 2 = 3 stay behind. A partly filled
        jug lets you measure out a new amount.
    hints:
      - How much room is there in the small jug?

  - id: eight-litres
    title: Eight litres
    text: |
      This puzzle is hundreds of years old. Share the 8 litres equally, in as few pours as
      you can. Find any way first, then see whether there is a shorter one.
    jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}
    expect: 7
    hints:
      - Which amounts can you measure with two pours?
      - If all three jugs are just as they were earlier, you have gone round in a circle. Look for something new.
      - 4 is 5 − 1. How could you get a jug with room for exactly 1 litre more?

  - id: two-arrays
    title: Inside the computer
    text: |
      There is no water in the computer. It keeps a **model**: only the facts that matter.
      Here they fit in two **arrays**, which are numbered lists. Both hold whole numbers,
      one for each jug.

      ```
      capacities = [8, 5, 3]
      volumes    = [8, 0, 0]
      ```

      The **capacities** say how much each jug can hold. They never change.

      The **volumes** say how much is in each jug now. Every pour changes two of them:
      pour jug 1 into jug 2 and they become `[3, 5, 0]`.

      The puzzle is solved when the volumes are `[4, 4, 0]`.
    show: eight-litres

  - id: be-the-computer
    title: Be the computer
    text: |
      The capacities are `[8, 5, 3]` and the volumes are `[2, 3, 3]`. Jug 3 is poured into
      jug 2.

      What are the volumes of jugs 1, 2 and 3 now?
    show: eight-litres
    after: 1-3 3-2 1-3
    question:
      choices: [2 / 6 / 0, 2 / 5 / 0, 2 / 5 / 1, 5 / 3 / 0]
      answer: 2 / 5 / 1
      if_wrong:
        2 / 6 / 0: Jug 2 holds only 5 litres, so 6 would overflow.
        2 / 5 / 0: |
          Add them up. There were 8 litres: where has one gone?
        5 / 3 / 0: That is jug 3 poured into jug 1. Pour it into jug 2.
      explain: |
        Jug 3 has 3 litres, but jug 2 has room for only 2. The smaller number wins, so 2
        litres move. The total is still 8.
    hints:
      - No jug may overflow, and no water may vanish.

  - id: why-whole
    title: Half a litre?
    text: |
      However long you pour with the jugs of 8, 5 and 3 litres, you will never get two and
      a half litres in a jug, or any other fraction. Explain why.
    show: eight-litres
    question:
      open: yes
      explain: |
        The volumes are whole numbers at the start. A pour moves either all that is in one
        jug or the room that is left in the other, and both are whole numbers. Adding and
        taking away whole numbers gives whole numbers. So the volumes are whole after the
        first pour, and so after the second, and so on for ever.
    hints:
      - Which sums do you do to work out a pour? Could they turn whole numbers into a fraction?

  - id: always-whole
    title: How the computer pours
    text: |
      Here is all that the computer does to pour jug `a` into jug `b`. `min` means the
      smaller of two numbers.

      ```
      room   = capacities[b] - volumes[b]
      amount = min(volumes[a], room)
      volumes[a] = volumes[a] - amount
      volumes[b] = volumes[b] + amount
      ```

      Try it on this board, with `a` = 2 and `b` = 3. What is the room? What is the
      amount?

      The same four lines work for any jugs. For a new puzzle, only the two arrays change.
    show: eight-litres
    after: 1-2

  - id: ten-litres
    title: Ten litres
    text: |
      New numbers, same model. This one can be done in {{optimal}} pours. Write down the
      volumes after each pour, so that you notice if you go round in a circle.
    jugs: {capacities: [10, 7, 3], goal: [5, 5, 0]}
    expect: 9
    hints:
      - Look back at your best way with 8 litres. In which direction did the water keep going round?
      - 5 is 7 − 2. How could you get a jug with room for exactly 2 litres more?

  - id: split-practice
    title: Practice
    text: |
      Jugs of your own. Get exactly {{t}} litres into any one of them.
    deal: {a: 4..9, b: 2..7, t: 1..9, if: b < a and optimal = 6}
    jugs: {capacities: [a + b, a, b], goal: t}
    hints:
      - Keep pouring round in one direction. If that takes long, try the other.
