title: River crossings
id: river-crossings
for_teacher:
  idea: |
    Strict rules leave few moves to try, and a step back can be the only way on. A block
    of moves that works once can be used again.
  age: 11 and up
  time: 35 minutes
  slip: |
    Refusing to take a passenger back, because it looks like undoing good work.
  ask: |
    Which crossing looked like a mistake, and what did it make possible?
steps:
  - id: at-the-river
    title: At the river
    text: |
      A river, a small boat, and too many passengers: people have been setting each other
      puzzles like these for over a thousand years.

      Everyone starts on the left bank and must reach the right bank. Each crossing is one
      move, whichever way it goes. The boat never crosses empty, so somebody has to bring
      it back.

      That makes these puzzles feel odd. To get nearer the goal, you must sometimes take a
      passenger **away** from it. In this lesson, watch the return trips: they are where
      the thinking happens.
    show: one-adult

  - id: one-adult
    title: A very small boat
    text: |
      An adult and two children find a boat. All three can row, but the boat is so small
      that an adult fills it.
    rules:
      places: [left, right]
      labels: {left: left bank, right: right bank}
      pieces:
        adult: {count: 1}
        child: {count: 2}
      vehicle: boat
      carry: 2
      never:
        - carrying: adult > 0 and pieces > 1
          say: An adult must cross alone.
    expect: 5
    feedback: live
    hints:
      - Before each crossing, ask who will bring the boat back.
      - It helps to have a rower waiting on the other bank.

  - id: two-adults
    title: One more adult
    text: |
      A second adult arrives. Do not start from nothing: look for a part of your last
      solution that you can use twice.
    rules:
      places: [left, right]
      labels: {left: left bank, right: right bank}
      pieces:
        adult: {count: 2}
        child: {count: 2}
      vehicle: boat
      carry: 2
      never:
        - carrying: adult > 0 and pieces > 1
          say: An adult must cross alone.
    expect: 9
    hints:
      - Get one adult across, with both children and the boat back at the start. What puzzle is left?

  - id: ten-adults
    title: Ten adults
    text: |
      With the same boat and two children, one adult needed {{one-adult.optimal}}
      crossings and two adults needed {{two-adults.optimal}}.

      How many crossings will take **ten** adults and the two children over?
    question:
      answer: 41
      if_wrong:
        50: The first adult took 5 crossings, but did the second add 5 more?
        45: Try your rule on two adults. Does it give 9?
        40: All the adults are over. Where are the children?
      explain: |
        Four crossings move one adult over and bring the children and the boat back. Do that
        ten times, then the children cross: 10 × 4 + 1 = 41. Programmers call a repeated
        part a **loop**.
    hints:
      - How many crossings does each extra adult add?

  - id: first-passenger
    title: Who goes first?
    text: |
      A farmer must take a wolf, a goat and a cabbage across, one at a time. Whenever the
      farmer is away, the wolf would eat the goat, and the goat would eat the cabbage.

      Which must the farmer take first?
    show: wolf-goat-cabbage
    question:
      choices: [wolf, goat, cabbage]
      answer: [goat, козу]
      if_wrong:
        wolf: Then the goat is left alone with the cabbage.
        cabbage: Then the wolf is left alone with the goat.
      explain: |
        Only the wolf and the cabbage are safe together. Ruling out the forbidden moves
        often leaves very little to choose from.
    hints:
      - Think about the two that stay behind.

  - id: wolf-goat-cabbage
    title: Wolf, goat and cabbage
    text: |
      Now finish the job. The boat holds the farmer and one passenger. Before each
      crossing, check the bank that the farmer is leaving.
    rules:
      places: [left, right]
      labels: {left: left bank, right: right bank}
      pieces: [farmer, wolf, goat, cabbage]
      vehicle: boat
      carry: 2
      never:
        - carrying: not farmer
          say: Only the farmer can row.
        - together: wolf and goat and not farmer
          say: Unwatched, the wolf eats the goat.
        - together: goat and cabbage and not farmer
          say: Unwatched, the goat eats the cabbage.
    expect: 7
    hints:
      - Which passenger is part of both dangers?
      - Nothing says that the farmer must come back alone.

  - id: why-go-back
    title: Why go back?
    text: |
      A friend says: "Taking a passenger back must be a waste of time. The farmer should
      always return alone."

      Explain where that plan gets stuck.
    show: wolf-goat-cabbage
    question:
      open: yes
      explain: |
        The goat must cross first. Then the farmer brings the wolf or the cabbage. If the
        farmer now goes back alone, the wolf eats the goat, or the goat eats the cabbage.
        So somebody must ride back, and taking the goat is the way forward.
    hints:
      - Follow the plan until two passengers are across. What happens when the farmer leaves them?

  - id: few-choices
    title: Fewer choices than you think
    text: |
      The farmer, wolf, goat and cabbage can be shared between two banks in
      2 × 2 × 2 × 2 = 16 ways, but only {{wolf-goat-cabbage.positions}} of them are safe.
      Strict rules make a puzzle feel hard, yet they leave less to search.

      So when you are stuck:

      1. List every crossing that the boat could make.
      2. Cross out those that break a rule.
      3. Cross out those that lead to a position you have seen.
      4. Try what is left, **even if it looks like going backwards**.

      Progress means fewer moves still to make. It does not always mean more passengers on
      the far bank.
    show: wolf-goat-cabbage

  - id: sheep-and-wolves
    title: Sheep and wolves
    text: |
      In this story any animal can row, and everyone in the boat gets out at each bank. It
      takes {{optimal}} crossings, and one of them looks quite wrong.
    rules:
      places: [left, right]
      labels: {left: left bank, right: right bank}
      pieces:
        sheep: {count: 3}
        wolf: {count: 3}
      vehicle: boat
      carry: 2
      never:
        - together: sheep > 0 and wolf > sheep
          say: Wolves must not outnumber sheep on a bank.
    expect: 11
    hints:
      - Wolves on a bank with no sheep can do no harm.
      - Whenever there are sheep on both banks, each bank needs as many sheep as wolves.
      - A return trip may carry two.

  - id: river-practice
    title: Practice
    text: |
      Another party has come to the river. Get everybody across.
    deal: {a: 1..3, c: 2..5, if: optimal >= 9 and optimal <= 15}
    rules:
      places: [left, right]
      pieces:
        adult: {count: a}
        child: {count: c}
      vehicle: boat
      carry: 2
      labels: {left: left bank, right: right bank}
      never:
        - carrying: adult > 0 and pieces > 1
          say: An adult must cross alone.
    hints:
      - Before an adult crosses, a child must be waiting to bring the boat back.
