steps:
  - title: Guess the number
    text: |
      Guess the number in **as few guesses** as you can.
    id: guess  # this step's name in reports
    secret:
      number: 1..20
  - title: Put the cards in order
    text: |
      Order the cards by weight in **as few weighings** as you can.
    id: cards  # this step's name in reports
    secret:
      cards: 4
      find: order  # or lightest, heaviest or both
  - title: Break the code
    text: |
      Find the code in **as few guesses** as you can.
    id: code  # this step's name in reports
    secret:
      code: 3
      colours: 3
