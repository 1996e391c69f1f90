title: Questions
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: Choose an answer
    text: |
      You fill a 3-litre jug from a full 5-litre one. How many litres are **left**?
    id: left-over  # this step's name in reports
    question:
      choices: [1, 2, 3]  # without this line, the student types the answer
      answer: 2  # the answer itself, not its letter
      if_wrong:  # a reply to each likely wrong answer
        3: That much is poured out. How much stays behind?
      explain: Three of the five litres fit into the smaller jug.
  - title: Type an answer
    text: |
      How many litres do a full 3-litre jug and a full 5-litre jug hold together?
    id: together
    question:
      answer: 8  # or a list of answers, of which any will do
  - title: Tick all that are right
    text: |
      Which of these numbers of litres fit into a 5-litre jug?
    id: fits
    question:
      choices: [2, 4, 6, 8]
      all_of: [2, 4]
  - title: Find a formula
    text: |
      You fill the 3-litre jug n times, and the 5-litre jug once. How many litres is that?
    id: total
    tries: 3  # then the answer is shown; without this line there is no limit
    question:
      formula: 3n + 5  # 5 + n*3 is right too
  - title: Explain why
    text: |
      Why can't jugs of 2 and 6 litres measure 5?
    id: why-not-five
    question:
      open: yes  # the student's own words, which come to you unmarked
      explain: Both jugs hold even amounts, and pouring never makes an odd one.  # the model answer
  - title: Put in order
    text: |
      Put these in order, from the smallest.
    id: sizes
    question:
      order: [a spoon, a cup, a jug, a bath]  # in the right order; students get them shuffled
  - title: Match the pairs
    text: |
      Match each pair of jugs with what they hold together.
    id: pairs
    question:
      match:  # each right pair earns its share of the points
        3 and 5: 8
        2 and 7: 9
        4 and 6: 10
  - title: Fill in several answers
    text: |
      You pour a full 5-litre jug into an empty 3-litre one.
    id: both-jugs
    question:
      parts:  # each right one earns its share of the points
        Litres in the large jug: 2
        Litres in the small jug: 3
