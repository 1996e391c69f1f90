title: A number machine
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: From 2 to 11
    text: |
      Turn 2 into 11 with **as few commands** as you can.
    id: two-to-eleven  # this step's name in reports
    number:
      start: 2
      goal: 11
      commands:  # a label, then what it does to the number n
        take one: n - 1
        double: n * 2
      range: [0, 100]  # the number may never leave these bounds
      # through: [6]  # numbers to pass on the way; "avoid" lists those that are barred
      # For several counters, write start: {left: 4, right: 8} and goal: left + right = 0.
      # In a command such as n - k, the player then chooses the counter n and the number k.
    hints:  # given one at a time, when the student asks
      - Which number must come just before 11?
