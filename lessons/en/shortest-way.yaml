title: Finding the shortest way
steps:
  - id: how-it-knows
    title: How does it know?
    text: |
      The computer always knows whether you used the fewest moves. Nobody told it the
      answers, and it has no clever ideas. It has a method.

      A **position** is all you need to know to carry on with a puzzle. For jugs, it is
      the amount in each: `3/5/0` means 3 litres in the first jug, 5 in the second and
      none in the third.

      Think of positions as towns, and of moves as one-way roads between them. To solve a
      puzzle is to find the shortest route.

      Once a small puzzle is over, you can open **the map** of all its positions, with
      your path marked. You keep any result you have earned, but later tries at that
      puzzle count as helped.

  - id: tiny-jugs
    title: A tiny world
    text: |
      These jugs have only {{positions}} positions. Put a litre in each jug, then open the
      map. Its rows sort the positions by how many moves they are from the goal.
    jugs: {capacities: [3, 2, 1], goal: [1, 1, 1]}
    expect: 2
    feedback: live
    hints:
      - There are only two first moves. Picture where each of them leads.

  - id: waves
    title: Searching in waves
    text: |
      Drop a stone in a pond and the ripples reach near places before far ones.
      **Breadth-first search** explores positions in the same way:

      1. Wave 0 is the start.
      2. Try every move from every position in the latest wave.
      3. Cross out positions you have seen. The rest are the next wave.
      4. Repeat until you meet the goal, or a wave is empty.

      For jugs of 8, 5 and 3 litres it begins like this:

      ```
      wave 0:  8/0/0
      wave 1:  3/5/0  5/0/3
      ```

  - id: second-wave
    title: The next wave
    text: |
      The jugs hold 8, 5 and 3 litres. Wave 0 is `8/0/0`, and wave 1 is `3/5/0` and
      `5/0/3`. On paper, try every pour from both positions of wave 1.

      How many **different new** positions are there in wave 2?
    question:
      answer: 3
      explain: |
        They are `0/5/3`, `3/2/3` and `5/3/0`. Two pours lead back to `8/0/0`, which is old.
        Two lead to `0/5/3`, which counts once.
    hints:
      - There are three pours from each position. Cross out old positions and repeats.

  - id: all-waves
    title: Every position
    text: |
      Carry on, and the whole puzzle fits on one page:

      ```
      wave 0:  8/0/0
      wave 1:  3/5/0  5/0/3
      wave 2:  3/2/3  5/3/0  0/5/3
      wave 3:  6/2/0  2/3/3
      wave 4:  6/0/2  2/5/1
      wave 5:  1/5/2  7/0/1
      wave 6:  1/4/3  7/1/0
      wave 7:  4/4/0  4/1/3
      ```

      The next wave is empty, so these {{eight-again.positions}} positions are all there
      are. The goal, `4/4/0`, is in wave {{eight-again.optimal}}. To find the way there,
      walk back from it: in each earlier wave, pick a position that leads to the one you
      are on.

  - id: eight-again
    title: Ride the waves
    text: |
      Play the old puzzle so that each pour takes you into the next wave, on the way to
      the goal. Then open the map. It counts from the goal, so its rows differ from our
      waves.
    jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}
    expect: 7
    hints:
      - Which position in wave 6 is one pour from the goal? Which in wave 5 leads to that one?
      - There are two long branches. Both reach the goal, but one needs an extra pour.

  - id: judge-a-move
    title: How a move is judged
    text: |
      To make the map, the computer sends waves **backwards from the goal**. Then it knows
      how far every position is from the goal.

      You are 4 moves from the goal. After your next move you are 6 moves from it. How
      many moves longer than necessary will your route now be, at best?
    question:
      answer: 3
      explain: |
        You could have finished in 4. Now it takes the move you made and 6 more: 7 in all,
        so 3 are lost. A best move always brings you exactly one row nearer. This is how the
        review judges your moves.
    hints:
      - Remember to count the move that you have just made.

  - id: own-search
    title: Your own search
    text: |
      Be the computer. On paper, start from `7/0/0` and write out waves until some jug
      holds 2 litres. Only then pour, and get it right first time.
    jugs: {capacities: [7, 4, 3], goal: 2}
    expect: 4
    hints:
      - Finish a whole wave before you begin the next.
      - Beside each new position, note which one it came from. Then you can trace the way back.

  - id: empty-wave
    title: An empty wave
    text: |
      In another puzzle, the search finds no new positions in wave 9, and it has not met
      the goal. What do we know?
    question:
      choices: [the solution takes 9 moves, we must search for longer, there is no solution]
      answer: [there is no solution, решения нет]
      explain: |
        An empty wave leads nowhere, so all later waves are empty too. The search has seen
        every position that can be reached, and the goal is not one of them.
    hints:
      - Where could the positions of wave 10 come from?

  - id: why-shortest
    title: Why is it the shortest?
    text: |
      For the 8-litre puzzle, the goal first appears in wave {{eight-again.optimal}}. A
      friend says: "A really clever person might still do it in fewer pours."

      Explain why nobody can.
    question: {open: yes}
    hints:
      - Suppose there were a way with 5 pours. Where would the goal be among the waves?
