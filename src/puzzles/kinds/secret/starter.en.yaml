title: A secret to find
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: The false coin
    text: |
      Find the false coin in **as few weighings** as you can.
    id: nine-coins  # this step's name in reports
    secret:  # or "number: 1..100", or "cards: 5" with "find: order"
      coins: 9
      fake: lighter  # or heavier, or either
    hints:  # given one at a time, when the student asks
      - What do you learn about the coins that stay on the table?
