title: Towers
id: towers
for_teacher:
  idea: |
    Recursion. To move a tower, move a smaller tower twice. So each disc doubles the
    count and adds one, which gives 2ⁿ − 1.
  age: 12 and up
  time: 45 minutes
  slip: |
    Starting four discs on the same peg as three. Or writing 2n + 1, which is the step
    from one count to the next, as the formula.
  ask: |
    Where must all the other discs be at the moment when the largest one moves?
steps:
  - id: three-pegs
    title: Three pegs
    text: |
      The Tower of Hanoi has three pegs, called A, B and C. On peg A stands a tower of
      discs, with the largest at the bottom. The whole tower must move to peg C.

      - Move one disc at a time, from the top of one peg to another peg.
      - Never put a disc on a smaller one.

      A tall tower looks hopeless. But you will see that a big puzzle can be made of
      smaller copies of **itself**, so we begin with a very small one.
    show: three-discs

  - id: two-discs
    title: Two discs
    text: |
      Start with the smallest tower worth the name. Notice what the spare peg is for.
    rules:
      stacks: [A, B, C]
      pieces:
        large: {size: 2}
        small: {size: 1}
      never:
        - stacking: piece.size > below.size
          say: No disc may lie on a smaller one.
    expect: 3
    feedback: live
    hints:
      - The large disc needs an empty peg. Where can the small one wait without being in the way?

  - id: clear-the-way
    title: Clear the way
    text: |
      Now there are three discs, but do only part of the job. Leave the large disc where
      it is, and move the other two to peg **B**. Does this feel familiar?
    rules:
      stacks: [A, B, C]
      pieces:
        large: {size: 3}
        medium: {size: 2}
        small: {size: 1}
      goal: {A: [large], B: [medium, small]}
      never:
        - stacking: piece.size > below.size
          say: No disc may lie on a smaller one.
    expect: 3
    feedback: live
    hints:
      - Treat the large disc as part of the floor. Which peg is the spare one now?

  - id: three-discs
    title: Three discs
    text: |
      This time move the whole tower. Think about the large disc: where must the other two
      be at the moment when it moves?
    rules:
      stacks: [A, B, C]
      pieces:
        large: {size: 3}
        medium: {size: 2}
        small: {size: 1}
      never:
        - stacking: piece.size > below.size
          say: No disc may lie on a smaller one.
    expect: 7
    hints:
      - The last puzzle was the first part of this one.
      - Once the large disc is in place, what is left is a puzzle with two discs.

  - id: recursion
    title: A puzzle inside a puzzle
    text: |
      To move a tower of any height:

      1. Move the **smaller tower**, all but the bottom disc, to the spare peg.
      2. Move the bottom disc to the goal peg.
      3. Move the **smaller tower** on top of it.

      On this board, the first of these is done.

      How do you move the smaller tower? With the very same recipe! Only the goal peg and
      the spare peg change. The towers get smaller each time, until just one disc is left,
      and that takes one move.

      Solving a problem by solving smaller copies of it is called **recursion**. It always
      needs a smallest case where it can stop.
    show: three-discs
    after: A-C A-B C-B

  - id: first-disc
    title: Plan the first move
    text: |
      Four discs must go from A to C. So the top three must first go to B. Carry on
      reasoning like that.

      In the shortest solution, where does the smallest disc go on the very first move?
    show: four-discs
    question:
      choices: [it makes no difference, to peg B, to peg C]
      answer: [to peg B, на стержень B]
      if_wrong:
        it makes no difference: |
          Either way you can finish, but only one way is the shortest. Where must the top
          two discs go?
        to peg C: |
          That is how three discs begin on their way to C. But here the top three must go
          to B.
      explain: |
        Four discs go to C, so three go to B, so two go to C, so one goes to B. The peg
        changes with each smaller tower.
    hints:
      - If three discs are going to B, where must the top two wait?

  - id: four-discs
    title: Four discs
    text: |
      Think in towers instead of single moves: a tower of three, the bottom disc, a tower
      of three. That makes {{three-discs.optimal}} + 1 + {{three-discs.optimal}} moves.
    rules:
      stacks: [A, B, C]
      pieces:
        huge: {size: 4}
        large: {size: 3}
        medium: {size: 2}
        small: {size: 1}
      never:
        - stacking: piece.size > below.size
          say: No disc may lie on a smaller one.
    expect: 15
    hints:
      - "Keep asking: which tower am I moving now, and where to?"
      - Watch the smallest disc. It moves on every other turn, always going round the pegs the same way.

  - id: six-discs
    title: Six discs
    text: |
      Two discs take {{two-discs.optimal}} moves, three take {{three-discs.optimal}} and
      four take {{four-discs.optimal}}.

      How many moves does a tower of **six** discs take?
    question:
      answer: 63
      if_wrong:
        31: That is for five discs. Go one step further.
        62: The smaller tower moves twice. Did you count the bottom disc?
        64: |
          Very close. Work it out by the recipe: a tower, one disc, a tower.
        60: Each extra disc does a little more than double the count.
      explain: |
        Each extra disc doubles the count and adds one. Five discs take 15 + 1 + 15 = 31
        moves, and six take 31 + 1 + 31 = 63.
    hints:
      - Use the recipe to work out five discs first.

  - id: tower-formula
    title: A formula for any tower
    text: |
      | discs | 1 | 2 | 3 | 4 |
      | --- | --- | --- | --- | --- |
      | moves | 1 | {{two-discs.optimal}} | {{three-discs.optimal}} | {{four-discs.optimal}} |

      Write a formula for the number of moves with **n** discs.

      You may need a **power**. Type `5^3` for 5 × 5 × 5, and `5^n` for n fives multiplied
      together.
    question:
      formula: 2^n - 1
      if_wrong:
        2n - 1: It fits one disc and two. Now try three.
        2n + 1: |
          That turns one count of moves into the next. But here n is the number of discs.
        2^n: Very close. Work it out for each n in the table, and compare.
        2^(n - 1): Try it with two discs. What exactly should the 1 be taken from?
        n^2 - 1: It fits two discs and four. Now try three.
      explain: |
        Add one to each count and you get 2, 4, 8, 16: it doubles every time. So multiply
        n twos together and take away one. Ten discs take 1023 moves.
    hints:
      - Add one to each number of moves. What do you notice?

  - id: why-no-shortcut
    title: Is there a short cut?
    text: |
      Suppose you know for certain that three discs cannot be moved in fewer than
      {{three-discs.optimal}} moves.

      Explain why four discs cannot be moved in fewer than {{four-discs.optimal}}.
    show: four-discs
    question:
      open: yes
      explain: |
        Before the bottom disc can first move, the other three must all be on one other
        peg. That takes at least {{three-discs.optimal}} moves. After its last move, all
        three must come from one peg to lie on top of it: at least {{three-discs.optimal}}
        more. With its own move, that makes {{four-discs.optimal}}.
    hints:
      - The bottom disc must move at least once. What must happen before its first move, and after its last?

  - id: sixty-four
    title: Sixty-four discs
    text: |
      Towers grow slowly, but their moves grow fast. Twenty discs take over a million.

      A story tells of monks who are moving a tower of 64 discs. At one move a second,
      they need about **585 billion years**. Yet the recipe for all that work is three
      lines long.

  - id: twin-discs
    title: A tower of twins
    text: |
      Here is a new tower to investigate. It has just three sizes of disc, but **n** discs
      of each size. A disc may lie on another of its own size.

      Choose n and play. Your best results gather in a table. Nothing here is marked.
    for: {n: [1, 4]}
    rules:
      stacks: [A, B, C]
      pieces:
        large: {size: 3, count: n}
        medium: {size: 2, count: n}
        small: {size: 1, count: n}
      never:
        - stacking: piece.size > below.size
          say: No disc may lie on a smaller one.
    hints:
      - Try keeping the discs of one size together, as if they were one thick disc.

  - id: twin-discs-formula
    title: A formula for the twins
    text: |
      A tower has three sizes of disc, and **n** discs of each size.

      Write a formula for the fewest moves that take it to peg C.
    question:
      about: twin-discs
      formula: optimal
      if_wrong:
        2^(3n) - 1: |
          That is for discs that are all different. Twins may lie on each other, which
          saves many moves.
      explain: |
        The discs of one size travel together, like one thick disc. Three thick discs take
        {{three-discs.optimal}} moves, and moving a thick disc takes n real moves. That makes 7n.
    hints:
      - Go back and play with n = 1 and n = 2. How often does each size move?

  - id: tower-plan
    title: The plan in order
    text: |
      Five discs go from A to C. Here "4: A → B" means moving a whole tower of four from A
      to B. Put the three jobs in order.
    question:
      order: ["4: A → B", "1: A → C", "4: B → C"]
      explain: |
        The smaller tower gets out of the way, the bottom disc moves, and the smaller tower
        follows it.
    hints:
      - The bottom disc can move only once nothing is on it.

  - id: towers-practice
    title: Practice
    text: |
      A tower has {{s}} sizes of disc, and {{n}} discs of each size. What is the fewest
      moves that take it to peg C?
    deal: {s: 4..7, n: 2..6}
    question:
      answer: "{{(2^s - 1) * n}}"
      if_wrong:
        "{{2^s - 1}}": That is for one disc of each size. How many moves does a thick disc take?
      explain: |
        It is a tower of {{s}} thick discs, which takes {{2^s - 1}} moves, and each of those
        is {{n}} real ones.
    hints:
      - Treat the discs of one size as one thick disc.
