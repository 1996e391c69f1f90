title: The false coin
id: false-coin
for_teacher:
  idea: |
    Counting the outcomes. A weighing has three, so n weighings tell apart at most 3ⁿ cases.
    A good weighing shares the cases out evenly among the three.
  age: 12 and up
  time: 45 minutes, and more for twelve coins
  slip: |
    Halving the coins, and so wasting the outcome in which the pans are level.
  ask: |
    What do you learn about the coins that were never on the balance?
steps:
  - id: coin-three
    title: Three coins
    text: |
      One of these coins is false, and **lighter** than the rest. You have a balance with
      two pans, and no weights.

      Put coins on the pans, and weigh. When you are sure, name the false one. The balance
      never lies, but it is as unhelpful as it can be.
    secret: {coins: 3, fake: lighter}
    expect: 1
    feedback: live
    hints:
      - If two coins are level, what do you know of the third?

  - id: coin-worst-case
    title: Halves or thirds?
    text: |
      One of nine coins is lighter. Match each first weighing with how many coins could
      still be false after its **worst** outcome.
    question:
      match:
        1 against 1: 7
        2 against 2: 5
        3 against 3: 3
        4 against 4: 4
      explain: |
        A weighing makes **three** heaps: the left pan, the right pan and the table. You are
        left with the largest, so make them equal.
    hints:
      - The false coin is on the pan that rises, or on the table if neither does.

  - id: coin-nine
    title: Nine coins
    text: |
      One is lighter. You can use the pencil to mark the coins that you have ruled out.
    secret: {coins: 9, fake: lighter}
    expect: 2
    hints:
      - After the first weighing you want to have the puzzle of three coins.

  - id: coin-explore
    title: Any number of coins
    text: |
      One of **n** coins is heavier. Choose n and play. Your best results gather in a table,
      and nothing here is marked.
    for: {n: 2..30}
    secret: {coins: n, fake: heavier}
    hints:
      - Try 3 and 4, and then 9 and 10.

  - id: coin-most-in-three
    title: Three weighings
    text: |
      One coin is heavier than the rest. Among how many coins, at most, can **three**
      weighings always find it?
    question:
      about: coin-explore
      find: largest
      where: optimal = 3
      explain: |
        Each weighing has three outcomes, so one more weighing triples the reach: 3, 9, 27.
    hints:
      - The first weighing makes three heaps, and two weighings must be enough for each.

  - id: coin-why-not-two
    title: Why not two?
    text: |
      One of **ten** coins is lighter. Explain why no plan can be sure to find it in two
      weighings.
    question:
      open: yes
      explain: |
        Each weighing ends in one of three ways, so two end in one of 3 × 3 = 9. Any of ten
        coins could be the false one. So two of them give the same outcomes, and the plan
        can't tell which it is.
    hints:
      - Count the ways in which two weighings can turn out.

  - id: coin-either-three
    title: Lighter or heavier?
    text: |
      Now you don't know whether the false coin is lighter or heavier. Find it, and say
      which.
    secret: {coins: 3, fake: either}
    expect: 2
    hints:
      - Once you know that a coin is true, you can weigh another against it.

  - id: coin-count-cases
    title: Count the cases
    text: |
      One of **twelve** coins is false, and may be lighter or heavier. "Coin 5 is lighter"
      is one case, and "coin 5 is heavier" is another. Count before you weigh.
    question:
      parts:
        Cases in all: 24
        Outcomes of 2 weighings: 9
        Coins on each pan at first: 4
      explain: |
        The first weighing may leave no more cases than two more can tell apart. Four
        against four leaves eight, whatever happens. Three a side may leave twelve, and five
        a side ten.
    hints:
      - To finish in three, no outcome of the first weighing may leave more than nine cases. Each coin on the table is two.

  - id: coin-four
    title: Counting isn't everything
    text: |
      Four coins make eight cases, and two weighings have nine outcomes. So two **might** be
      enough. But can a first weighing share the cases out evenly?
    secret: {coins: 4, fake: either}
    expect: 3
    hints:
      - Either first weighing can leave four cases, and one more weighing tells apart only three.

  - id: coin-twelve
    title: Twelve coins
    text: |
      This is the famous one. Mark what each coin could still be: light, heavy or true.
      Before each weighing, count the cases that each outcome would leave.
    secret: {coins: 12, fake: either}
    expect: 3
    hints:
      - Begin with four against four. The second weighing must leave at most three cases.
      - If it tipped, put two that may be heavy and one that may be light on each pan.

  - id: coin-cards
    title: Weighing to sort
    text: |
      Four cards have different weights, and can lie in 24 orders. Here a weighing has only
      **two** outcomes, since none is level. How few could be enough? Find the order in just
      so many.
    secret: {cards: 4, find: order}
    expect: 5
    hints:
      - Weigh them in two pairs, and then the heavier of one pair against the heavier of the other.

  - id: coin-practice
    title: Practice
    text: |
      One of {{n}} coins is lighter. Make three heaps, as near equal as you can.
    deal: {n: 13..27}
    secret: {coins: n, fake: lighter}
    hints:
      - No heap may have more than nine.
