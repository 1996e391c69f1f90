title: Guess my number
id: guess-my-number
for_teacher:
  idea: |
    Halving. A question with two replies can at best halve what is left, so n questions tell
    apart at most 2ⁿ numbers, and halving reaches that.
  age: 11 and up
  time: 40 minutes
  slip: |
    Counting on a lucky reply. Or showing only that halving takes seven, and not that no
    other plan takes six.
  ask: |
    How many different lists of replies can six questions get?
steps:
  - id: guess-no-luck
    title: No luck allowed
    text: |
      The computer has a number, and you ask, "Is it greater than …?"

      There is a catch. It hasn't really chosen one! It never lies, but it always gives the
      reply that helps you **least**. So luck can't win. You need a plan that works whatever
      it says.
    show: guess-four

  - id: guess-four
    title: One to four
    text: |
      Choose a number to ask whether the secret is greater than it. Once only one number is
      left, name it. Naming is free.
    secret: {number: 1..4, ask: greater}
    expect: 2
    feedback: live
    hints:
      - If you ask about 1, the reply will be yes. How many numbers are left then?

  - id: guess-best-question
    title: The best question
    text: |
      The number is from 1 to 16, and you will get the worse reply. Match each question with
      how many numbers are left after it.
    question:
      match:
        Greater than 1?: 15
        Greater than 4?: 12
        Greater than 8?: 8
        Greater than 10?: 10
      explain: |
        A question cuts the numbers in two, and you are left with the larger part. That is
        smallest when the parts are equal, so **cut in half**.
    hints:
      - For each question, count the numbers that give yes, and those that give no.

  - id: guess-sixteen
    title: One to sixteen
    text: |
      Halve what is left, every time.
    secret: {number: 1..16, ask: greater}
    expect: 4
    hints:
      - After the first reply eight numbers are left. Where is the middle of those?

  - id: guess-explore
    title: How far do they reach?
    text: |
      The number is from 1 to **n**. Choose n and play. Your best results gather in a table,
      and nothing here is marked.

      At which n does it take one more question than before?
    for: {n: 2..20}
    secret: {number: 1..n, ask: greater}
    hints:
      - Try 2, 3, 4, 5, 8 and 9.

  - id: guess-doubling
    title: One more question
    text: |
      One question tells 2 numbers apart. What is the most that more questions can tell
      apart?
    question:
      parts:
        3 questions: 8
        6 questions: 64
        7 questions: 128
      explain: |
        One more question picks one of two halves, so it doubles the reach. With n questions
        that is 2ⁿ.
    hints:
      - Two questions were enough for four numbers, and four for sixteen.

  - id: guess-hundred
    title: One to a hundred
    text: |
      When what is left is odd, the halves can't be equal. Make them as near as you can.
    secret: {number: 1..100, ask: greater}
    expect: 7
    hints:
      - Add the least and the greatest that are left, and halve the sum.

  - id: guess-why-not-six
    title: Why not six?
    text: |
      Halving shows that {{guess-hundred.optimal}} questions are enough for a hundred
      numbers. Explain why **no** plan can be sure with six, however clever its yes-or-no
      questions are.
    question:
      open: yes
      explain: |
        Six replies, each yes or no, make only 2 × 2 × 2 × 2 × 2 × 2 = 64 different lists.
        There are a hundred numbers, so two of them give the same list, and the plan can't
        tell those two apart.
    hints:
      - Write the six replies as a list, such as yes, no, no, yes, yes, no. How many such lists are there?

  - id: guess-higher-lower
    title: Higher or lower
    text: |
      In the usual game you guess, and hear higher, lower or right. It ends only with the
      right guess, and that one counts too.
    secret: {number: 1..15}
    expect: 4
    hints:
      - A wrong guess rules itself out too. Which guess leaves seven on each side?

  - id: guess-pegs
    title: A code of pegs
    text: |
      The same idea breaks codes: ask so that even the worst reply leaves little. This code
      has two pegs in three colours, so there are nine codes.
    secret: {code: 2, colours: 3}
    expect: 3
    hints:
      - List the nine codes, and cross out those that don't fit each reply.

  - id: guess-million
    title: A million
    text: |
      Ten questions reach a little over a thousand numbers. How many are needed for a
      **million**?
    question:
      answer: 20
      if_wrong:
        10000: Each question doubles the reach, so ten more multiply it by over a thousand.
        19: Nineteen reach only a little over half a million.
      explain: |
        A million is a thousand thousands: ten questions find which thousand, and ten more
        the number in it. Computers look things up in this way. It is called **binary
        search**.
    hints:
      - A million is a thousand thousands.

  - id: guess-practice
    title: Practice
    text: |
      The number is from {{a}} to {{a + n}}.
    deal: {a: 10..300, n: 54..63}
    secret: {number: a..a + n, ask: greater}
    hints:
      - The middle is halfway between the two ends.
