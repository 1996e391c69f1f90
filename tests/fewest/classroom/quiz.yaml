id: quiz
title: Jugs test
test: yes
marks: {5: 85%, 4: 65%, 3: 45%, 2: 0%}
steps:
  - id: four
    title: Four litres
    points: 2
    jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}
  - id: half
    title: 1/2
    text: What is half of 8?
    question: {answer: 4}
  - id: why
    title: Why
    text: Why can't it be done in fewer?
    points: 3
    question: {open: yes}
