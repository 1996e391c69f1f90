title: How many ways?
id: counting-ways
for_teacher:
  idea: |
    Counting without a list. The ways to a place are the sum of the ways to those just
    before it, and the two halves of a journey multiply.
  age: 13 and up
  time: 45 minutes
  slip: |
    Adding the two halves of a journey where they should be multiplied, or counting only
    the shortest ways.
  ask: |
    When do we add numbers of ways, and when do we multiply them?
steps:
  - id: frog-hops
    title: A new question
    text: |
      A frog sits on stone 0, in a row of numbered stones. It knows two commands:

      1. **step** to the next stone;
      2. **jump** over one stone.

      It never goes back. So far you have looked for the *shortest* program. In this
      lesson you will count **all** the programs, short and long, without writing them out.
    show: frog-nine

  - id: frog-nine
    title: Across the pond
    text: |
      First get to know the frog. Take it to stone 9 with as few commands as you can.
    number: {start: 0, goal: 9, commands: {step: n + 1, jump: n + 2}, range: [0, 9], look: pond}
    expect: 5
    feedback: live
    hints:
      - Can jumps alone bring the frog to an odd stone?

  - id: frog-list
    title: Write them all out
    text: |
      Three programs take the frog from 0 to stone 3:

      - step, step, step;
      - step, jump;
      - jump, step.

      The order matters. How many programs take it from 0 to **stone 4**?
    question:
      answer: 5
      if_wrong:
        1: That counts only the shortest. Long programs count too.
        3: The order matters. "Step, step, jump" is not the same as "jump, step, step".
        4: One is missing. Have you tried no jumps, one jump and two jumps?
        6: Check that each of your programs ends on stone 4, and that no two are the same.
      explain: |
        One program has only steps. Three have one jump: first, in the middle or last. One
        has two jumps. For a far stone, such a list would be very long. We need a better way.
    hints:
      - Sort the programs by how many jumps they have.

  - id: frog-last-hop
    title: The last command
    text: |
      The frog has just landed on **stone 9**. You did not see its program.

      On which stones could it have been just before? Choose all of them.
    question:
      choices: [6, 7, 8, 10]
      all_of: [7, 8]
      if_wrong:
        6: From there the frog needs at least two commands.
        10: The frog never goes back.
      explain: |
        It stepped from 8, or it jumped from 7. So every program for 9 is a program for 8
        with a step added, or a program for 7 with a jump added.
    hints:
      - The last command was a step or a jump. Undo each of them.

  - id: add-the-ways
    title: Add up the ways in
    text: |
      Here is the trick, for a grasshopper that hops **1 or 3** stones. Under each stone,
      write how many programs end there. The start gets 1: do nothing.

      ```
      stone     0  1  2  3  4  5  6
      programs  1  1  1  2  3  4  6
      ```

      The grasshopper reaches stone 6 from stone 5 or from stone 3. Four programs end on
      5, and two end on 3. So 4 + 2 = 6 programs end on stone 6.

      Go from left to right. For each stone, **add up the numbers of the stones that lead
      to it**.

  - id: frog-count
    title: Count without a list
    text: |
      Back to the frog, which hops 1 or 2 stones. Make a table on paper.

      How many programs take it from 0 to **stone 9**?
    show: frog-nine
    question:
      answer: 55
      if_wrong:
        5: That is how many are shortest. Count the longer ones too.
        34: That is the number for stone 8. Did your table begin at stone 0?
        89: That is one stone too far. Only one program ends on stone 1.
        19: That is the grasshopper's number. The frog hops 1 or 2.
      explain: |
        The table goes 1, 1, 2, 3, 5, 8, 13, 21, 34, {{frog-nine.ways}}. Each number is the
        sum of the two before it. These are the famous **Fibonacci numbers**.
    hints:
      - Write 1 under stone 0 and 1 under stone 1. Which stones lead to stone 2?

  - id: doubler-count
    title: The doubling machine again
    text: |
      The same trick works for the machine that can **add 1** and **double**.

      How many programs turn 1 into **10**? Take care: *both* commands turn 1 into 2, and
      those are two different programs.
    question:
      answer: 14
      if_wrong:
        4: That is the length of the shortest program. How many programs are there?
        7: Two programs make 2, since both commands turn 1 into 2.
        10: That many end by adding one. How many end by doubling?
      explain: |
        For the numbers from 1 to 10, the table goes 1, 2, 2, 4, 4, 6, 6, 10, 10, 14. An odd
        number has one way in. An even number has two: from the number before, and from
        its half.
    hints:
      - Which numbers lead to 6? Which lead to 7?

  - id: by-way-of-six
    title: A stop on the way
    text: |
      Now the program **must** make 6 on its way, and it must **never** make 13. Find the
      shortest one.
    number: {start: 1, goal: 16, commands: [n + 1, n * 2], range: [1, 16], through: [6], avoid: [13]}
    expect: 6
    hints:
      - This is two puzzles in one. First get to 6, and then go on from there.

  - id: two-halves
    title: Two halves
    text: |
      Another machine has **7** programs from its start to a stop. It has **3** programs
      from that stop to its goal.

      How many programs go from the start to the goal, by way of the stop?
    question:
      answer: 21
      if_wrong:
        10: We add when there is one way *or* another. Here you need a first half *and* a second.
        7: Each first half can be finished in more than one way.
        3: That is for just one of the first halves.
      explain: |
        Each of the 7 first halves goes with each of the 3 second halves: 7 × 3 = 21. For
        "this **or** that", add. For "this **and then** that", multiply.
    hints:
      - Choose one first half. In how many ways can you finish it?

  - id: by-way-of-six-count
    title: Count with a stop
    text: |
      The commands are **add 1** and **double** again.

      How many programs turn 1 into **16**, make **6** on the way, and never make **13**?
    show: by-way-of-six
    question:
      answer: 12
      if_wrong:
        8: You have both halves right. But should they be added?
        24: Some of those make 13. Write 0 under it.
        2: That is only the second half.
        6: That is only the first half.
      explain: |
        Six programs turn 1 into 6. Start a new table there, with 0 under 13. Two programs
        get to 16: one doubles 7, and one doubles 8. So there are 6 × 2 =
        {{by-way-of-six.ways}}.
    hints:
      - Make two tables, one up to the stop and one from it.
      - No program may end on a forbidden number, so write 0 under it.

  - id: one-way-streets
    title: One-way streets
    text: |
      In this town every street goes only one way. Find the shortest route from A to G.
    roads:
      map: [A->B 2, A->C 6, A->D 3, B->C 3, D->C 1, B->E 6, C->E 3, C->F 2, D->F 5, C->G 6, E->G 3, F->G 2]
      start: A
      goal: G
      unit: km
      picture: |
        B . E
        A C G
        D . F
    expect: 8
    hints:
      - The route with the fewest streets need not be the shortest.

  - id: one-way-count
    title: Count the routes
    text: |
      A route is like a program, and a place is like a stone. Forget the lengths.

      How many different routes lead from **A to G**?
    show: one-way-streets
    question:
      answer: 11
      if_wrong:
        3: That many streets come into G. But several routes lead to each of them.
        8: Did you count the street that goes straight from C to G?
        12: That is the number of streets. Count whole routes.
      explain: |
        A gets 1, and so do B and D. C gets 1 + 1 + 1 = 3. E and F each get 1 + 3 = 4. G gets
        4 + 3 + 4 = {{one-way-streets.ways}}.
    hints:
      - Write 1 beside A. For each other place, add up the numbers at the other ends of the arrows that come in.
      - Do a place only when all the places that lead to it are done.

  - id: one-way-through
    title: By way of the market
    text: |
      There is a market at C. How many of the routes from A to G **pass through C**?
    show: one-way-streets
    question:
      answer: 9
      if_wrong:
        6: A route needs a first half *and* a second. Should they be added?
        3: That is only one half of the journey.
        2: That many miss the market. How many pass it?
      explain: |
        Three routes lead from A to C, and three from C to G: 3 × 3 = 9. To check, count
        those that miss the market. There are just two, A-B-E-G and A-D-F-G.
    hints:
      - Count the routes from A to C. Then start again, from C.

  - id: one-way-circle
    title: A new street
    text: |
      The town builds one more one-way street, **from E to A**. A route may pass a place
      more than once.

      How many routes lead from A to G now? Explain what goes wrong when you try to add up
      the ways in.
    show: one-way-streets
    question:
      open: yes
      explain: |
        There is no end to them. A route can go round the circle A-B-E-A once, twice or any
        number of times, and then go on to G. The adding never gets started: A needs the
        number of E, and E needs the number of A. The trick works only where you can never
        come back.
    hints:
      - Start at A and try to come back to A. Can you do it again?

  - id: things-to-try
    title: Things to try
    text: |
      Games come next. Before them, here are things to try on any hard problem:

      - Start small.
      - Look for what never changes.
      - Search in waves, or work backwards.
      - Distrust the greedy choice.
      - Look for a smaller copy of the problem inside it.
      - Draw it as a map, and add up the ways in.

  - id: ways-practice
    title: Practice
    text: |
      A frog hops forward by 1 or by 2. Further back the stones are oddly placed, so that it
      has {{a}} ways to reach one stone, and {{b}} ways to reach the next.

      How many ways has it to each of the three stones after those?
    deal: {a: 3..12, b: 4..24, if: a < b and b <= 2 * a}
    question:
      parts:
        The first: "{{a + b}}"
        The second: "{{a + 2 * b}}"
        The third: "{{2 * a + 3 * b}}"
      explain: |
        The last hop comes from one of the two stones before, so each count is the sum of
        the two before it.
    hints:
      - Where can the last hop come from?
