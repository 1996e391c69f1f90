title: Changing sides
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Two and two
    text: |
      Make the red and blue tokens **change sides**.
    id: two-and-two  # this step's name in reports
    tokens:
      start: RR_BB  # R is red, B is blue, _ is an empty cell
      goal: BB_RR
      backwards: no  # with yes, tokens may move either way
    hints:  # given one at a time, when the student asks
      - What happens when two tokens of one colour end up side by side?
