title: The shortest way
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: From A to E
    text: |
      Find the **shortest** way from A to E.
    id: a-to-e  # this step's name in reports
    roads:
      map: [A-B 2, A-C 6, B-C 3, B-D 7, C-D 1, C-E 5, D->E 2]  # two places, then the length; -> goes one way
      start: A
      goal: E  # or, in place of start and goal, "visit: roads" or "join: yes"
      unit: km
      picture: |  # where the places are drawn
        . B D .
        A . . E
        . C . .
    hints:  # given one at a time, when the student asks
      - What is the shortest way to C?
