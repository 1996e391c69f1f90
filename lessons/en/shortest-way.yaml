title: Finding the shortest way
id: shortest-way
for_teacher:
  idea: |
    Breadth-first search, by hand. Positions are found in waves, so the first wave that
    has the goal gives the fewest moves.
  age: 12 and up
  time: 45 minutes
  slip: |
    Counting a position again when it was in an earlier wave, or when two pours lead to
    it.
  ask: |
    Why can't a very clever person beat the wave in which the goal first appears?
steps:
  - id: how-it-knows
    title: How does it know?
    text: |
      The computer always knows whether you used the fewest moves. Nobody told it the
      answers, and it has no clever ideas. It has a method.

      A **position** is all you need to know to carry on with a puzzle. For jugs, it is
      the amount in each. We write the position on this board as `3/5/0`.

      Think of positions as towns, and of moves as one-way roads between them. Such a map
      is called a **graph**. To solve a puzzle is to find the shortest route.

      Once a small puzzle is over, you can open **the map** of all its positions, with
      your path marked. You keep any result you have earned, but later tries at that
      puzzle count as helped.
    show: eight-again
    after: 1-2

  - id: tiny-jugs
    title: A tiny world
    text: |
      These jugs have only {{positions}} positions. Put a litre in each jug, then open the
      map. It sorts the positions by how many moves they are from the start, and shows the
      moves between them.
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

      Try it on the tiny jugs. Guess what the next wave will hold, then grow it and see.
    waves: tiny-jugs

  - id: second-wave
    title: The next wave
    text: |
      These jugs hold 8, 5 and 3 litres. Wave 0 is `8/0/0`, and wave 1 is `3/5/0` and
      `5/0/3`. On paper, try every pour from both positions of wave 1.

      How many **different new** positions are there in wave 2?
    show: eight-again
    question:
      answer: 3
      if_wrong:
        6: |
          That is every pour. Some lead back to an old position, and two lead to the same
          one.
        4: Look through your list again. Is a position in it twice? Is `8/0/0` in it?
        5: Cross out every position from waves 0 and 1, and count a repeat only once.
        2: You have missed one. Did you pour from jug 1 as well?
      explain: |
        They are `0/5/3`, `3/2/3` and `5/3/0`. Two pours lead back to `8/0/0`, which is old.
        Two lead to `0/5/3`, which counts once.
    hints:
      - There are three pours from each position. Cross out old positions and repeats.

  - id: all-waves
    title: Every position
    text: |
      Here is a new puzzle, with jugs of 6, 5 and 3 litres. The goal is `2/4/0`. Grow the
      waves one at a time, and try to guess each before you see it.

      Which wave is the goal in? To find the way there, walk **back** from it. In each
      earlier wave, pick a position that leads to the one you are on.

      Write your route down. You will play it on the next page.
    waves: follow-the-waves

  - id: follow-the-waves
    title: Follow your route
    text: |
      Play the route that you found. Each pour should take you into the next wave, on the
      way to the goal.
    jugs: {capacities: [6, 5, 3], goal: [2, 4, 0]}
    expect: 6
    hints:
      - Go back a page and grow the waves. Which position leads to the goal? Which leads to that one?

  - id: eight-again
    title: Ride the waves
    text: |
      You began the waves for this old puzzle on paper. Carry them on until you meet
      `4/4/0`, walk back, and play your route. Then open the map, and compare its waves
      with yours.
    jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}
    expect: 7
    hints:
      - Which position is one pour from the goal? Which in the wave before leads to that one?
      - There are two long branches. Both reach the goal, but one needs an extra pour.

  - id: judge-a-move
    title: How a move is judged
    text: |
      To judge your moves, the computer also sends waves **backwards from the goal**. Then
      it knows how far every position is from the goal.

      You are 4 moves from the goal. After your next move you are 6 moves from it. How
      many moves longer than necessary will your route now be, at best?
    question:
      answer: 3
      if_wrong:
        2: You are 2 moves further away, and you also spent a move getting there.
        7: That is the whole route. How much longer is it than the best one?
        6: That many are still to make. Compare the whole route with the best one.
      explain: |
        You could have finished in 4. Now it takes the move you made and 6 more: 7 in all,
        so 3 are lost. A best move always brings you exactly one move nearer. This is how the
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
      if_wrong:
        the solution takes 9 moves: Then the goal would be in wave 9. But wave 9 is empty.
        we must search for longer: |
          A new wave comes from the one before it. What can come from an empty one?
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
    show: eight-again
    question:
      open: yes
      explain: |
        Wave 1 holds all that one pour can reach, wave 2 all that is new after two pours,
        and so on. The search tries every pour, so it misses nothing. If there were a
        shorter way, the goal would be in an earlier wave. It is not, so there is none.
    hints:
      - Suppose there were a way with 5 pours. Where would the goal be among the waves?

  - id: shortest-practice
    title: Practice
    text: |
      These tiles are {{optimal}} moves from the goal. Look ahead before you move.
    deal: {if: optimal = 8}
    grid: {start: shuffled, goal: 1 2 3 / 4 5 6 / 7 8 .}
    hints:
      - A good move most often takes a tile nearer to its own place.
