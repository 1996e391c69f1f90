title: Homework
steps:
  - text: A page to read.
  - id: four
    title: Four litres
    jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}
    hints: [Start with the middle jug.]
  - id: eight
    title: Eight litres
    jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}
  - id: odd
    title: An odd amount
    jugs: {capacities: [4, 6], tap: yes, goal: 3}
  - id: own
    variants:
      - number: {start: 1, goal: 4, commands: [n + 1, n * 2], range: [0, 20]}
      - number: {start: 2, goal: 8, commands: [n + 1, n * 2], range: [0, 20]}
  - id: how-many
    question: {answer: "{{eight.optimal}}", explain: No way is shorter.}
  - id: why
    question: {open: yes}
