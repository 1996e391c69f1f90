# A note for the teacher alone: platypus.
id: homework
title: Homework
steps:
  - id: start
    title: Before you begin
    text: Pour **carefully**. There are $2^3$ litres.
  - id: eight
    title: Eight litres
    text: Split the water in half.
    hints: [Begin with the big jug.]
    jugs: { capacities: [8, 5, 3], goal: [4, 4, 0] }
  - id: own
    title: Your own jugs
    text: Each of you has different jugs.
    variants:
      - jugs: { capacities: [10, 7, 3], goal: [5, 5, 0] }
      - jugs: { capacities: [12, 7, 5], goal: [6, 6, 0] }
      - jugs: { capacities: [6, 5, 1], goal: [3, 3, 0] }
      - jugs: { capacities: [14, 9, 5], goal: [7, 7, 0] }
  - id: animal
    title: A word
    text: Which animal digs for ants?
    question: { answer: aardvark }
  - id: even
    title: A choice
    text: Which jug is even?
    question: { choices: [The five, The eight, The three], answer: The eight }
  - id: odd
    title: Several choices
    text: Which jugs are odd?
    question: { choices: [The five, The eight, The three], all_of: [The five, The three] }
  - id: why
    title: Your own words
    text: How did you find it?
    question: { open: yes }
