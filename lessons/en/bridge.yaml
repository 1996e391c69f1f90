title: The bridge at night
steps:
  - id: in-the-dark
    title: One torch
    text: |
      Some travellers reach an old bridge at night. It bears **two people at most**, and
      nobody may cross without the torch. They have only one, and it cannot be thrown, so
      somebody must carry it back.

      Each person needs a different time to cross. Two together go at the pace of the
      **slower** one: people who need 2 and 5 minutes take 5 minutes as a pair.

      Until now, every move has cost the same. Here a move costs its time, and the best
      solution is the one with the fewest **minutes**.

  - id: three-travellers
    title: Three travellers
    text: |
      The runner needs 1 minute, the walker 2 and the porter 5. Get all three across as
      quickly as you can.
    rules:
      places: [near, far]
      labels: {near: near side, far: far side}
      pieces:
        runner: {minutes: 1}
        walker: {minutes: 2}
        porter: {minutes: 5}
      vehicle: torch
      carry: 2
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 8
    feedback: live
    hints:
      - Somebody has to bring the torch back. Who would you like that to be?

  - id: escort-plan
    title: The obvious plan
    text: |
      Now there are four people, who need 1, 2, 5 and 10 minutes. Here is a plan: the
      fastest one escorts each of the others across in turn, and runs back alone for the
      next.

      How many minutes does this plan take?
    question:
      answer: 19
      explain: |
        2 + 1 + 5 + 1 + 10 = 19. Each return trip is as quick as it could possibly be. But
        does that make the whole plan the quickest?
    hints:
      - There are three trips over and two trips back.

  - id: four-travellers
    title: Beat the obvious plan
    text: |
      The four need 1, 2, 5 and 10 minutes. Escorting takes 19, but it can be done in {{optimal}}. There is no trick: nobody is carried, and nobody waits halfway.
    rules:
      places: [near, far]
      labels: {near: near side, far: far side}
      pieces:
        runner: {minutes: 1}
        walker: {minutes: 2}
        porter: {minutes: 5}
        elder: {minutes: 10}
      vehicle: torch
      carry: 2
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 17
    hints:
      - Which crossings use up most of the 19 minutes?
      - The slowest person takes 10 minutes whoever goes along. Whose time could be hidden inside those 10?
      - The torch can be brought back by someone who crossed earlier.

  - id: greed
    title: When greed fails
    text: |
      A **greedy** method grabs what looks best right now, without asking what it will
      cost later. Our first plan was greedy: it made every return trip as short as
      possible.

      | plan | trips, in minutes | total |
      | --- | --- | --- |
      | escort | 2 + 1 + 5 + 1 + 10 | 19 |
      | slow pair | 2 + 1 + 10 + 2 + 2 | {{four-travellers.optimal}} |

      In the **slow pair** plan, the two fastest cross first, and one brings the torch
      back. The two slowest cross **together**. Then the other fast one returns, and the
      fast two cross again.

      The fast people do more walking, but the 5 minutes vanish inside the 10. A small
      loss now buys a bigger gain later.

  - id: slower-elder
    title: An even slower traveller
    text: |
      Suppose the four people need 1, 2, **20** and **25** minutes.

      How many minutes does the slow pair plan take now?
    question:
      answer: 32
      explain: |
        2 + 1 + 25 + 2 + 2 = 32. The 20 is not in the sum at all. Escorting would take 49
        minutes, so greed can lose by a lot.
    hints:
      - Write down the same five trips. Which of them changes?

  - id: other-travellers
    title: Different travellers
    text: |
      These four need 1, 5, 6 and 8 minutes. You know two plans now. Work out both before
      anyone sets foot on the bridge.
    rules:
      places: [near, far]
      labels: {near: near side, far: far side}
      pieces:
        runner: {minutes: 1}
        walker: {minutes: 5}
        porter: {minutes: 6}
        elder: {minutes: 8}
      vehicle: torch
      carry: 2
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 21
    hints:
      - In the slow pair plan, how many times does the second fastest person cross?
      - A clever plan is not always the better one. Compare the totals.

  - id: why-plans-differ
    title: Which plan, and when?
    text: |
      With times of 1, 2, 5 and 10 minutes, the slow pair plan wins. With 1, 5, 6 and 8,
      escorting wins.

      Explain why. What would you look at to choose a plan for four new people?
    question: {open: yes}
    hints:
      - Write both sums one above the other, and cross out what they share.

  - id: five-travellers
    title: Five travellers
    text: |
      The last group need 1, 3, 6, 8 and 12 minutes. They can all be across in
      {{optimal}} minutes. One plan alone may not be enough.
    rules:
      places: [near, far]
      labels: {near: near side, far: far side}
      pieces:
        runner: {minutes: 1}
        walker: {minutes: 3}
        porter: {minutes: 6}
        baker: {minutes: 8}
        elder: {minutes: 12}
      vehicle: torch
      carry: 2
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 29
    hints:
      - First decide how to get the two slowest across, with the torch back at the start.
      - After that, three people are left. You have solved a puzzle like that already.
