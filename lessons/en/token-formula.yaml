title: A formula for the tokens
id: token-formula
for_teacher:
  idea: |
    From experiments to a formula, and then to its proof. Swapping m reds with n blues
    takes m × n jumps and m + n slides.
  age: 12 and up
  time: 45 minutes
  slip: |
    Trusting a formula that fits the first row or two of the table, or counting the
    jumps and forgetting the slides.
  ask: |
    The formula has fitted every game so far. Why isn't that a proof?
steps:
  - id: experiment
    title: Do an experiment
    text: |
      How many moves would it take to swap 100 red tokens with 100 blue ones? Nobody wants
      to play that game. Let us work as scientists do:

      1. Try small cases and write down the results.
      2. Look for a pattern.
      3. Use it to predict a new case, and test the prediction.
      4. Find the reason why it always works.

      Take a sheet of paper and make five columns: **red**, **blue**, **jumps**,
      **slides** and **moves**. Your first row comes from the last lesson: one red and one
      blue need 1 jump and 2 slides, so 3 moves. The board shows the next case to try.
    show: one-and-two

  - id: one-and-two
    title: One and two
    text: |
      Add one more blue token. Count the jumps and the slides, including moves that play
      themselves, and fill in a row of your table.
    tokens: {red: 1, blue: 2}
    expect: 5
    feedback: live
    hints:
      - Keep the two blues from making a wall in front of the red.

  - id: one-and-three
    title: One and three
    text: |
      A fair experiment changes one thing at a time, so we add only another blue. If you
      lose count, open the review afterwards.
    tokens: {red: 1, blue: 3}
    expect: 7
    hints:
      - The red token has to pass the blues one at a time.

  - id: one-and-ten
    title: Make a prediction
    text: |
      One red token needs 3 moves with one blue, {{one-and-two.optimal}} with two and
      {{one-and-three.optimal}} with three.

      How many moves will it need with **ten** blues?
    question:
      answer: 21
      if_wrong:
        30: |
          Twice as many blues did not take twice as many moves. Look at how much the count
          grows each time.
        23: The first 3 moves already deal with one blue. How many more blues are there?
        20: Try your rule on one blue. Does it give 3?
        12: Does one more blue add just one move? Compare the numbers above.
      explain: |
        Each extra blue adds one jump and one slide. Nine extra blues add 18 moves, and
        3 + 18 = 21.
    hints:
      - How many moves does each extra blue add?

  - id: two-and-three
    title: Two and three
    text: |
      Now add a second red. Will that add just two moves, as an extra blue did? Guess
      first, then play. Count the jumps and slides separately.
    tokens: {red: 2, blue: 3}
    expect: 11
    hints:
      - "The rule of thumb still helps: keep the colours taking turns."

  - id: count-jumps
    title: Count the jumps
    text: |
      Look at the jumps in your table. How do they depend on the numbers of red and blue
      tokens?

      How many **jumps** are there in a winning game with 4 reds and 5 blues?
    question:
      answer: 20
      if_wrong:
        9: You added the reds and the blues. Does that give the jumps in your table?
        29: That counts the slides too. Count only the jumps.
        40: When a red and a blue pass each other, only one of them jumps.
      explain: |
        Every red must pass every blue, and each passing is exactly one jump. There are
        4 × 5 = 20 pairs, so 20 jumps.
    hints:
      - How many blues does one red have to pass? And how many reds are there?

  - id: pick-formula
    title: Choose the formula
    text: |
      Write m for the number of reds and n for the number of blues. Which formula fits
      **every** row?

      | m | n | moves |
      | --- | --- | --- |
      | 1 | 2 | {{one-and-two.optimal}} |
      | 1 | 3 | {{one-and-three.optimal}} |
      | 2 | 3 | {{two-and-three.optimal}} |
    question:
      choices: [m × n + 3, m × n + m + n, 2 × (m + n) − 1]
      answer: m × n + m + n
      if_wrong:
        m × n + 3: It fits the first row. Now try the second, with m = 1 and n = 3.
        2 × (m + n) − 1: |
          It fits the first two rows. Now try the last, with m = 2 and n = 3.
      explain: |
        There are m × n jumps and m + n slides. The other formulas fit the first row, but
        one wrong row is enough to rule a formula out.
    hints:
      - Put the numbers from each row into each formula.

  - id: three-and-four
    title: Test the formula
    text: |
      A formula must also work on a case that it has never met. Work out what it predicts
      for 3 reds and 4 blues, write that down, and then play.
    tokens: {red: 3, blue: 4}
    expect: 19
    hints:
      - Start as you would with three of each, and watch out for walls.

  - id: why-same-length
    title: Could it be shorter?
    text: |
      **Every** winning game with these 3 reds and 4 blues takes the same number of moves,
      however you play. Explain why.
    show: three-and-four
    question:
      open: yes
      explain: |
        1. Tokens of one colour never overtake each other. So each red travels 5 cells and
           each blue travels 4. That is 3 × 5 + 4 × 4 = 31 cells in all.
        2. Each red passes each blue once, which makes 3 × 4 = 12 jumps. A jump is two
           cells long, so the jumps cover 24 cells.
        3. That leaves 7 cells, and each takes one slide.

        So there are always 12 + 7 = {{three-and-four.optimal}} moves. With m reds and n
        blues, the same count gives m × n jumps and m + n slides.
    hints:
      - How far must each token travel? How much of that distance is covered by jumps?

  - id: formula-proof
    title: Why it always works
    text: |
      Experiments suggest a pattern, but they cannot promise that it will last.

      The numbers 31, 331, 3331 and 33,331 are all prime: each divides only by 1 and by
      itself. So are the next three. But 333,333,331 divides by 17. Seven experiments
      agreed, and the pattern was still false!

      A **proof** gives a reason that holds in every case, even one too big to try. If
      your reason on the last page works for any number of tokens, it is a proof. Then you
      can trust your formula without playing.

  - id: hundred-each
    title: A hundred of each
    text: |
      Now answer the question that this lesson began with.

      How many moves does it take to swap **100** red tokens with **100** blue ones?
    tries: 3
    question:
      answer: [10200, "10,200"]  # so that work in either language gets the same mark in the other
      if_wrong:
        10000: Those are the jumps. Add the slides.
        10100: |
          Check the slides: count them for both colours.
        200: Those are the slides. Add the jumps.
      explain: |
        There are 100 × 100 = 10,000 jumps and 100 + 100 = 200 slides. That is 10,200
        moves, and you did not have to make a single one.
    hints:
      - Put 100 in place of each letter in the formula that you chose.

  - id: equal-teams
    title: Your own experiment
    text: |
      Now run an experiment of your own. Both colours have the same number of tokens, and
      we call that number **n**.

      Choose n and play. Each game that you finish adds a result to your table. Nothing
      here is marked, so try as many as you like.
    for: {n: [1, 5]}
    tokens: {red: n, blue: n}

  - id: equal-teams-table
    title: Write up your results
    text: |
      How many moves does it take to swap **n** red tokens with **n** blue ones?

      Fill in the whole table. You may work out the rows that you did not play.
    question:
      about: equal-teams
      table: optimal
      explain: Look at how the numbers grow. The steps between them are 5, 7, 9 and 11.
    hints:
      - Count the jumps and the slides separately, and then add them.

  - id: equal-teams-formula
    title: Your own formula
    text: |
      Write a formula for the number of moves with **n** tokens of each colour.
    question:
      about: equal-teams
      formula: optimal
      if_wrong:
        n^2: Those are the jumps. Add the slides.
        n^2 + n: Count the slides for both colours.
      explain: |
        There are n × n jumps and n + n slides. You can write that as n² + 2n, or as
        n(n + 2), or even as (n + 1)² − 1. Add 1 to each number in your table, and see!
    hints:
      - Start from m × n + m + n. What changes when m and n are equal?

  - id: token-formula-practice
    title: Practice
    text: |
      There are {{r}} red tokens and {{b}} blue ones. How many moves does it take for them
      to change places?
    deal: {r: 5..12, b: 5..12, if: r != b}
    question:
      answer: "{{r * b + r + b}}"
      if_wrong:
        "{{r * b}}": Those are the jumps. Add the slides.
      explain: |
        There are {{r}} × {{b}} jumps, and {{r}} + {{b}} slides.
    hints:
      - Each red token passes each blue one just once.
