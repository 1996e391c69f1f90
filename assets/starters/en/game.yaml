title: A game against the computer
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: The race to 23
    text: |
      Take turns to add 1, 2, 3 or 4. Whoever makes 23 wins.
      Will you go **first** or **second**?
    id: race  # this step's name in reports
    number:  # a grid or roads can be a game too
      start: 0
      goal: 23  # without a goal, it ends when no move is left
      commands:
        add: n + k
      k: [1, 4]  # the player chooses k
      range: [0, 23]  # the number may never leave these bounds
    players: 2  # the student against a computer that makes no mistakes
    last_move: wins  # or loses
    hints:  # given one at a time, when the student asks
      - Which number must you make just before 23?
