title: Each student's own numbers
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Your own jugs
    text: |
      Measure {{t}} litres in **as few pours** as you can.
    id: measure  # with the student's name, it decides who gets which numbers
    deal:
      a: 3..9  # a range, or a list such as [2, 5, 10]
      b: 3..9
      t: 2..8
      if: a < b and optimal = 6  # so that all are equally hard
    jugs: {capacities: [a, b], tap: true, goal: t}
