title: Questions
id: LESSON_ID  # this lesson's name in reports
steps:
  - title: Choose an answer
    text: |
      You fill a 3-litre jug from a full 5-litre one. How many litres are **left**?
    id: left-over  # this step's name in reports
    question:
      choices: [1, 2, 3]  # without this line, the student types the answer
      answer: 2  # the answer itself, not its letter
      explain: Three of the five litres fit into the smaller jug.
  - title: Explain why
    text: |
      Why can't jugs of 2 and 6 litres measure 5?
    id: why-not-five
    question:
      open: yes  # the student's own words, which come to you unmarked
