title: Jugs and a tap
id: jugs-and-tap
for_teacher:
  idea: |
    An algorithm is a recipe that needs no cleverness. Fill, pour and empty always gets
    there, but not always in the fewest moves.
  age: 11 and up
  time: 35 minutes
  slip: |
    Always filling the big jug. To get 3 litres from jugs of 5 and 7, that takes 16
    moves, and filling the small one takes 4.
  ask: |
    How does 5 + 5 − 7 = 3 tell you what to fill and what to empty?
steps:
  - id: the-tap
    title: A tap and a sink
    text: |
      This time there are only two jugs, and both start empty. But you have a tap and a
      sink, so there are three kinds of move:

      - **fill** a jug to the brim from the tap;
      - **empty** a jug into the sink;
      - **pour** one jug into the other, until the first is empty or the second is full.

      Each counts as one move. You win as soon as either jug holds the amount asked for.

      You could find the way by luck. By the end of this lesson you will have something
      better: a recipe that needs no luck at all.
    show: measure-two

  - id: measure-two
    title: Two litres
    text: |
      Neither jug holds 2 litres when it is full. But the amount you want can be what is
      left behind after a pour.
    jugs: {capacities: [3, 5], tap: true, goal: 2}
    expect: 2
    feedback: live
    hints:
      - How can you make 2 from the numbers 5 and 3?

  - id: measure-one
    title: One litre
    text: |
      The same jugs, and a smaller amount. You may fill a jug more than once.
    jugs: {capacities: [3, 5], tap: true, goal: 1}
    expect: 4
    feedback: live
    hints:
      - Try making 1 by adding and taking away threes and fives. Use as few as you can.

  - id: measure-four
    title: Exactly four
    text: |
      Now on your own. Do not be afraid to empty a jug: throwing water away can bring you
      closer.
    jugs: {capacities: [3, 5], tap: true, goal: 4}
    expect: 6
    hints:
      - You already know how to measure 2 litres and 1 litre. Either could lead on to 4.
      - What is left in the big jug if you pour exactly 1 litre out of it? How could you do that?

  - id: water-account
    title: Keep count of the water
    text: |
      A gardener has empty jugs of 4 and 7 litres. In between some pours, she fills the
      empty big jug from the tap **twice**, and empties the full small jug into the sink
      **three times**.

      How many litres are now in the two jugs together?
    question:
      answer: 2
      if_wrong:
        14: That much came from the tap. But some went down the sink.
        12: That much went down the sink. How much is still in the jugs?
        26: Water that goes down the sink must be taken away, not added.
        3: That would be one fill and one emptying. Count how many there were of each.
      explain: |
        2 × 7 − 3 × 4 = 2. Pouring only moves water between the jugs. The total depends on
        what came from the tap and what went down the sink.
    hints:
      - How much came in? How much went out?

  - id: the-recipe
    title: A recipe
    text: |
      Call one jug the **giver** and the other the **taker**, and keep the water flowing
      one way: tap, giver, taker, sink. For each move, use the first line that fits:

      1. If a jug holds the amount you want, stop.
      2. If the giver is empty, fill it.
      3. If the taker is full, empty it.
      4. Otherwise, pour the giver into the taker.

      A recipe so exact that a machine could follow it is called an **algorithm**. If the
      amount can be measured at all, this one finds it.

      It leaves you just one decision: which jug is the giver?
    show: measure-six

  - id: measure-six
    title: Follow the recipe
    text: |
      Choose a giver and stick to it: fill it when it is empty, empty the taker when it is
      full, and otherwise pour. If it takes more than {{optimal}} moves, swap the roles.
    jugs: {capacities: [4, 9], tap: true, goal: 6}
    expect: 8
    hints:
      - "Never pour back from the taker to the giver: that undoes your work."
      - Try both givers on paper, writing two numbers for each move.

  - id: which-giver
    title: Is bigger always better?
    text: |
      Follow the recipe on paper to measure **3 litres** with jugs of 5 and 7 litres. Try
      each jug as the giver.

      Which giver gets there in fewer moves?
    question:
      choices: [the big jug, the small jug, it makes no difference]
      answer: [the small jug, с маленьким]
      if_wrong:
        the big jug: |
          Write out four moves with the big jug as the giver. Is there a 3 yet? Then try
          the other way.
        it makes no difference: |
          Both ways get there in the end. But count the moves of each.
      explain: |
        The small giver takes 4 moves, because 5 + 5 − 7 = 3. The big one takes 16. Both
        work, so to find the shorter way you must compare them.
    hints:
      - Take one move of each way in turn, and stop as soon as you see a 3.

  - id: measure-seven
    title: Plan, then pour
    text: |
      Before you touch the tap, try to make 7 from fives and eights. What you add comes
      from the tap, and what you take away goes into the other jug.
    jugs: {capacities: [5, 8], tap: true, goal: 7}
    expect: 8
    hints:
      - List the multiples of 5 and the multiples of 8. Look for two that differ by 7.
      - Smaller multiples mean less filling and emptying.

  - id: why-any-amount
    title: From one litre to any
    text: |
      You have jugs of 3 and 5 litres, a tap, and a large empty barrel to tip water into.

      Explain why you can put **any** whole number of litres in the barrel. Would your way
      be the quickest for 100 litres?
    show: measure-one
    question:
      open: yes
      explain: |
        We can measure 1 litre, because 3 + 3 − 5 = 1. Tip it into the barrel, empty the
        jugs, and do it again as often as you need. That gives any whole number, but
        slowly. For 100 litres it is far quicker to tip in the full 5-litre jug 20 times.
    hints:
      - What is the smallest amount you have measured with these jugs? Can you do it again?

  - id: tap-practice
    title: Practice
    text: |
      Jugs of your own. Measure exactly {{t}} litres, and plan before you pour.
    deal: {a: 3..11, b: 4..13, t: 1..12, if: a < b and t < b and optimal = 6}
    jugs: {capacities: [a, b], tap: true, goal: t}
    hints:
      - Which jug should be the giver? Work out both ways.
