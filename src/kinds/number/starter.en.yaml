title: A number machine
id: LESSON_ID  # this lesson's name in reports
steps:
  - title: From 2 to 11
    text: |
      Turn 2 into 11 with **as few commands** as you can.
      {{optimal}} are enough.
    id: two-to-eleven  # this step's name in reports
    number:
      start: 2
      goal: 11
      commands:  # a label, then what it does to the number n
        take one: n - 1
        double: n * 2
      range: [0, 100]  # the number may never leave these bounds
    expect: 5  # your own count, or impossible; "fewest check" tests it
    hints:  # given one at a time, when the student asks
      - Which number must come just before 11?
  - title: Two jars
    text: Empty both jars of sweets.
    id: two-jars
    number:
      start: {left: 4, right: 8}  # several counters, each with a name
      commands:
        from one jar: n - k  # the player chooses the counter n and the number k
        from both: {left: left - k, right: right - k}  # may also have "if" and "cost"
      k: [1, 5]
      goal: left + right = 0  # a condition, or {left: 0, right: 0}
    expect: 2
