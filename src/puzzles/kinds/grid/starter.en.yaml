title: Sliding tiles
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Five tiles
    text: |
      Slide the tiles **into order**.
    id: five-tiles  # this step's name in reports
    grid:
      # One row to a line. A dot is an empty cell, # is a wall, and ? in the goal is anything.
      start: |
        4 1 3
        . 2 5
      goal: |
        1 2 3
        4 5 .
      # Other steps: knight, slide, anywhere, swap, swap any, reverse, flip 3, flip cross.
      # Or draw your own in place of step, as in   moves: [o o . -> . . o]
      step: adjacent
    hints:  # given one at a time, when the student asks
      - Which tile stands in the way of the 1?
