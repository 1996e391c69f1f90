title: The Tower of Hanoi
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Three discs
    text: |
      Move the tower in **as few moves** as you can.
    id: three-discs  # this step's name in reports
    tower:
      discs: 3
      pegs: 3  # they are called A, B, C and so on
      goal: C  # or several, as in "goals: [B, C]"
    hints:  # given one at a time, when the student asks
      - Where must the two small discs be when the largest one moves?
