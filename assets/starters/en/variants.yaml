title: A puzzle for each student
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Your own jugs
    text: |
      Measure the amount shown in **as few pours** as you can.
    id: measure  # with the student's name, it decides who gets which puzzle
    variants:  # keep them equally hard
      - jugs: {capacities: [8, 5, 3], goal: 4}
      - jugs: {capacities: [9, 5, 4], goal: 2}
      - jugs: {capacities: [9, 7, 2], goal: 1}
    help: no  # the program gives no hints or solution of its own
