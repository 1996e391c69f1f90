title: Across the river
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: The wolf, the goat and the cabbage
    text: |
      Take **everything** to the right bank.
    id: crossing  # this step's name in reports
    rules:
      places: [left, right]  # all start at the first, and must reach the last
      pieces: [farmer, wolf, goat, cabbage]  # one word each
      carry: 2  # the most pieces that one move may take
      never:  # what is forbidden, and what the student is told
        - carrying: not farmer  # about the pieces that move
          say: Only the farmer can row.
        - together: wolf and goat and not farmer  # about any one place, after the move
          say: The wolf would eat the goat.
        - together: goat and cabbage and not farmer
          say: The goat would eat the cabbage.
    hints:  # given one at a time, when the student asks
      - A passenger may be taken back.
