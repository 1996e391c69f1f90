title: The bridge at night
id: bridge
for_teacher:
  idea: |
    The greedy plan is not always the best. Two slow people lose less time together than
    apart, but whether that pays depends on the numbers.
  age: 12 and up
  time: 35 minutes
  slip: |
    Letting the fastest escort everyone, which takes 19 minutes and not 17. After that,
    sending the slow pair together even where it is worse.
  ask: |
    For which four times would the two plans be exactly as quick?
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
    show: three-travellers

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
      look: bridge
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
    show: four-travellers
    question:
      answer: 19
      if_wrong:
        17: Those are the trips over. The torch has to come back, too.
        18: Do not add up the people. Add up the trips, there and back.
        20: After the last trip over, nobody needs to go back.
      explain: |
        2 + 1 + 5 + 1 + 10 = 19. Each return trip is as quick as it could possibly be. But
        does that make the whole plan the quickest?
    hints:
      - There are three trips over and two trips back.

  - id: four-travellers
    title: Beat the obvious plan
    text: |
      The four need 1, 2, 5 and 10 minutes. They can beat the escort plan, and all be
      across in {{optimal}} minutes. There is no trick: nobody is carried, and nobody
      waits halfway.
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
      look: bridge
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 17
    hints:
      - Which crossings use up most of the time in the escort plan?
      - The slowest person takes 10 minutes whoever goes along. Whose time could be hidden inside those 10?
      - The torch can be brought back by someone who crossed earlier.

  - id: greed
    title: When greed fails
    text: |
      A **greedy** method grabs what looks best right now, without asking what it will
      cost later. The escort plan was greedy: it made every return trip as short as
      possible.

      Greed fails in other places too. Suppose that coins are worth 1, 3 and 4, and you
      must pay 6 with as few as you can.

      | plan | coins | how many |
      | --- | --- | --- |
      | always take the biggest that fits | 4 + 1 + 1 | 3 |
      | think ahead | 3 + 3 | 2 |

      A small loss now can buy a bigger gain later. If you have not beaten the escort plan
      yet, go back and look for such a bargain.

  - id: slower-elder
    title: An even slower traveller
    text: |
      The four who need 1, 2, 5 and 10 minutes got across in
      {{four-travellers.optimal}} minutes with the best plan. Now
      suppose that they need 1, 2, **20** and **25** minutes, and make the very same
      trips.

      How many minutes does that plan take now?
    question:
      answer: 32
      if_wrong:
        49: That is the escort plan. Use the plan that beat it.
        48: Do not add up the people. Add up the five trips.
        30: Is everybody across? There are five trips in all.
        31: Check the return trips. Can the same person make both?
      explain: |
        2 + 1 + 25 + 2 + 2 = 32. The two slowest cross together, so the 20 is not in the
        sum at all. Call this the **slow pair** plan. Escorting would take 49 minutes, so
        greed can lose by a lot.
    hints:
      - Write down the five trips of the best plan. Which of them changes?
      - In that plan the two slowest cross together, while a fast one waits on the far side.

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
      look: bridge
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 21
    hints:
      - When the two slowest cross together, how many times does the second fastest person cross?
      - A clever plan is not always the better one. Compare the totals.

  - id: why-plans-differ
    title: Which plan, and when?
    text: |
      You know two plans for four people, and you have tried both on two groups.

      What would you look at to choose a plan for four new people? Explain why.
    question:
      open: yes
      explain: |
        Call the times a, b, c and d, from the fastest to the slowest. Escorting takes
        b + a + c + a + d. Sending the slow pair together takes b + a + d + b + b. Cross
        out what they share, and a + c is left against b + b. So the slow pair wins when
        b + b is less than a + c. The slowest time does not matter at all.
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
      look: bridge
      cost: max(minutes)
      unit: [minute, minutes]
    expect: 29
    hints:
      - First decide how to get the two slowest across, with the torch back at the start.
      - After that, three people are left. You have solved a puzzle like that already.

  - id: bridge-practice
    title: Practice
    text: |
      Four travellers with new times. Which of the two plans is quicker for them?
    deal: {a: 1..3, b: 2..7, c: 5..10, d: 8..14, if: a < b and b < c and c < d and 2 * b != a + c}
    rules:
      places: [near, far]
      pieces:
        runner: {minutes: a}
        walker: {minutes: b}
        porter: {minutes: c}
        elder: {minutes: d}
      vehicle: torch
      carry: 2
      look: bridge
      cost: max(minutes)
      unit: [minute, minutes]
      labels: {near: near side, far: far side}
    hints:
      - "Add up both plans: the runner takes each across, or the two slowest go together."
