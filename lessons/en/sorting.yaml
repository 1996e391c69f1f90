title: Swaps and pancakes
id: sorting
for_teacher:
  idea: |
    A count can prove that a way is the shortest. Each swap of neighbours removes one
    inversion at most. For pancakes nobody knows such a count.
  age: 13 and up
  time: 45 minutes
  slip: |
    Counting only the neighbours that are out of order, and missing the pairs that stand
    far apart.
  ask: |
    Which row of ten cards is the hardest to sort by swapping neighbours, and how do you
    know?
steps:
  - id: into-order
    title: Putting things in order
    text: |
      Computers spend much of their day **sorting**: names, prices, scores. How much work
      does that take?

      It depends on what one move may do. In this lesson you will sort in three ways: by
      swapping neighbours, by swapping any two cards, and with a spatula.
    show: four-cards

  - id: four-cards
    title: Neighbours only
    text: |
      A move swaps two cards that are **next to each other**. Put the cards in order in
      the fewest moves.
    grid:
      start: 3 1 4 2
      goal: 1 2 3 4
      step: swap
    expect: 3
    hints:
      - Look for a larger number just before a smaller one.

  - id: wrong-way-round
    title: Pairs the wrong way round
    text: |
      Take any two cards, neighbours or not. If the larger stands somewhere to the left of
      the smaller, that pair is an **inversion**.

      The row **2 4 1 3** has three: 2 and 1, 4 and 1, 4 and 3. A sorted row has none.

      To count them without missing any, take each card in turn, and count the smaller
      cards to its right.

  - id: count-inversions
    title: Count them
    text: |
      How many inversions does this row have?
    show: five-cards
    question:
      answer: 6
      if_wrong:
        2: Those are the neighbours. Cards that stand far apart count too.
        4: |
          Count the pairs where the larger card comes first, not the cards or the other
          pairs.
        10: That is all the pairs. Which of them are the wrong way round?
      explain: |
        The 3 stands before two smaller cards, the 5 before three, and the 4 before one.
        That makes 2 + 3 + 1.
    hints:
      - Start with the first card. How many smaller ones are to its right? Go on to the next.

  - id: five-cards
    title: No wasted swaps
    text: |
      Now sort that row by swapping neighbours. Watch what each swap does to the number of
      inversions.
    grid:
      start: 3 5 1 4 2
      goal: 1 2 3 4 5
      step: swap
    expect: 6
    hints:
      - Never swap two cards that are already the right way round.

  - id: one-inversion-a-swap
    title: Why no fewer?
    text: |
      A shuffled row has 40 inversions. You may swap only neighbours.

      How many swaps does it take to sort it, at best? Explain why that many are enough,
      and why fewer are not.
    question:
      open: yes
      explain: |
        It takes 40. A swap of neighbours turns **just one pair** round, so it removes one
        inversion at most, and fewer swaps cannot do. And until the row is sorted, some
        two neighbours are the wrong way round. Swap them, and one inversion goes every
        time.
    hints:
      - When two neighbours swap, does either of them pass any other card?
      - Can a row be out of order if every two neighbours are in order?

  - id: backwards-row
    title: The worst row
    text: |
      A row of n cards is exactly backwards, from the largest down to the smallest.

      How many swaps of neighbours does it need? Write a formula in n.
    question:
      formula: n(n - 1)/2
      if_wrong:
        n(n - 1): You have counted each pair twice, once for each of its cards.
        n(n + 1)/2: Test it on two cards. A card makes no pair with itself.
        n - 1: That takes the largest card to the end. The others are still backwards.
        n/2: That would need swaps of cards that are far apart. Count the inversions.
      explain: |
        Every pair is an inversion. Each of the n cards pairs with n − 1 others, and that
        counts every pair twice. So a hundred cards need 4,950 swaps!
    hints:
      - Count the inversions for 2, 3 and 4 cards.
      - How many pairs can be made from n cards?

  - id: any-two-cards
    title: Any two
    text: |
      Now a move swaps **any** two cards, however far apart. Sort the row in the fewest
      moves.
    grid:
      start: 4 6 5 3 1 2
      goal: 1 2 3 4 5 6
      step: swap any
    expect: 4
    hints:
      - Make every swap put at least one card in its own place.

  - id: three-pancakes
    title: Pancakes
    text: |
      A cook wants a tidy stack, with the smallest pancake on top. The only tool is a
      spatula. It slips under a pancake, and turns over **that one and all above it**.

      Tidy the stack in the fewest moves.
    grid:
      start: 2 3 1
      goal: 1 2 3
      step: reverse
    expect: 2
    hints:
      - The largest pancake must get to the bottom. Where must it be just before that?

  - id: largest-to-the-top
    title: Where does the spatula go?
    text: |
      You want the largest pancake at the bottom after just two moves.

      How many pancakes must the **first** move turn over?
    show: five-pancakes
    question:
      choices: [2, 3, 4, 5]
      answer: 4
      if_wrong:
        2: |
          The largest would stay where it is. Could one more move take it to the bottom?
        3: The largest would be just under the spatula, so it would not move.
        5: |
          The largest would be second from the top. Which pancake lands at the bottom
          next?
      explain: |
        Only the top pancake can get to the bottom in one move. So slip the spatula under
        the largest, to bring it to the top. Then turn the whole stack over.
    hints:
      - Think backwards. When the whole stack turns over, which pancake ends at the bottom?

  - id: pancake-recipe
    title: A recipe for any stack
    text: |
      Explain how to tidy **any** stack of ten pancakes in no more than twenty moves.
    question:
      open: yes
      explain: |
        Bring the largest to the top, and turn the whole stack over. It is now at the
        bottom, and the spatula never goes under it again. Do the same with the largest of
        those that are left, and so on. Each pancake takes **two moves at most**.
    hints:
      - Once the largest is at the bottom, do you ever need to move it again?

  - id: five-pancakes
    title: Beat the recipe
    text: |
      A recipe that always works need not be the quickest. Tidy this stack in the fewest
      moves.
    grid:
      start: 4 3 1 5 2
      goal: 1 2 3 4 5
      step: reverse
    expect: 4
    hints:
      - Pancakes whose sizes differ by 1 must end up touching. Don't part those that already do.
      - A move lays the top pancake on the one under the spatula. Make those two differ by 1.

  - id: nobody-knows
    title: Nobody knows
    text: |
      For swaps of neighbours, one count tells you the fewest moves for any row at all.

      For pancakes, nobody has found such a count. Five pancakes can be stacked in
      {{five-pancakes.positions}} ways, and a computer tries them all in a blink. Thirty
      can be stacked in more ways than any computer could try.

      How many moves does the worst stack of thirty need? That is still an open question.
      Perhaps you will answer it.

  - id: match-inversions
    title: Swaps at a glance
    text: |
      Only neighbours may be swapped. Match each row with the fewest swaps that sort it.
    question:
      match:
        1 3 2 4: 1
        2 1 4 3: 2
        4 1 2 3: 3
        3 4 1 2: 4
      explain: |
        Each swap of neighbours mends one pair that is the wrong way round, so count those
        pairs.
    hints:
      - For each card, count the smaller cards to its right.

  - id: pancakes-practice
    title: Practice
    text: |
      A stack of your own. It can be sorted in {{optimal}} flips.
    deal: {if: optimal = 4}
    grid: {start: shuffled, goal: 1 2 3 4 5, step: reverse}
    hints:
      - Look for a flip that brings together two pancakes that belong together.
