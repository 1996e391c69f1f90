title: Growing heaps
id: growing-heaps
for_teacher:
  idea: |
    Positions sorted into layers by how soon they win or lose. These are tasks 19 to 21
    of the Russian school-leaving exam in computing.
  age: 14 and up
  time: 45 minutes
  slip: |
    Mixing up "some move" and "every move". One good move makes a position winning, but
    it is losing only if all its moves are bad.
  ask: |
    To show that a heap is losing, how many moves must you check? And to show that it is
    winning?
steps:
  - id: stones-rules
    title: A game from an exam
    text: |
      In this game the heap **grows**. On your turn, either **add one stone** or **double
      the heap**. Whoever brings it to **21 or more** wins.

      Russian school-leavers meet games like this in their computing exam, as tasks 19, 20
      and 21. Every one of them can be solved by working backwards. First, play a little.
    show: stones-nine

  - id: stones-nine
    title: Nine stones
    text: |
      The heap has 9 stones. Add one or double. Whoever makes 21 or more wins.
    number: {start: 9, goal: n >= 21, commands: {add one: n + 1, double: n * 2}}
    players: 2
    expect: first
    hints:
      - From which heaps can the computer win at once? Don't leave it one of those.

  - id: stones-other-way-in
    title: Another way in
    text: |
      A heap of **10** is a losing position: both moves from it let the other player win at
      once. You got there from 9.

      From which **other** heap can you make 10 in one move?
    show: stones-nine
    after: 1
    question:
      answer: 5
      if_wrong:
        9: That is the one you know. Which other move is there?
        11: The heap never gets smaller.
        20: The heap never gets smaller. Which heap doubles to 10?
        8: That needs two moves.
      explain: |
        Doubling 5 gives 10. So 5 and 9 are both winning positions: leave 10, and you win with
        your second move.
    hints:
      - Undo each of the two moves.

  - id: stones-eight
    title: Eight stones
    text: |
      The same game, from 8 stones. See where each first move leads before you choose who
      starts.
    number: {start: 8, goal: n >= 21, commands: {add one: n + 1, double: n * 2}}
    players: 2
    expect: second
    hints:
      - The first player must leave 9 or 16. Who wins from each?

  - id: stones-layers
    title: Four layers
    text: |
      You have found four layers of positions, each from the ones before.

      ```
      heap    5   8   9   10  11 … 20
              ○   ■   ○   ■   ○  … ○
      layer   3   4   3   2   1  … 1
      ```

      1. **Wins in one move.** Some move ends the game.
      2. **Loses in one.** Every move leads into layer 1.
      3. **Wins in two.** Some move leads into layer 2.
      4. **Loses in two.** Every move leads into layer 1 or 3, and not all into layer 1.

      The exam's three tasks ask for layers 2, 3 and 4.

  - id: stones-one-heap
    title: The exam's game
    text: |
      The moves are the same, but the game now ends at **41 or more**. The heap starts with
      S stones, from 1 to 40.

      Three questions about it come next. Come back here to try any S against the computer.
    for: {S: [1, 40]}
    number: {start: S, goal: n >= 41, commands: {add one: n + 1, double: n * 2}}
    players: 2

  - id: stones-task-19
    title: Task 19
    text: |
      Add one or double, up to 41 or more.

      Find the S for which the first player can't win in one move, but whatever they do, the
      **second player wins with their first move**.
    question:
      about: stones-one-heap
      find: smallest
      where: second wins in 1
      if_wrong:
        21: From 21 the first player doubles, and wins at once.
        40: From 40 the first player wins at once.
        11: Only if the first player doubles. What if they add one?
        19: The first player can add one. Can the second win at once from there?
      explain: |
        Doubling wins at once from 21 or more. From 20 the moves give 21 and 40, and both are
        in that layer.
    hints:
      - Find the smallest heap that wins at once. Then look just below it.

  - id: stones-task-20
    title: Task 20
    text: |
      Add one or double, up to 41 or more.

      Find **two** values of S for which the first player can't win in one move, but can
      always **win with their second move**.
    question:
      about: stones-one-heap
      find: 2 smallest
      where: first wins in 2
      if_wrong:
        18, 19: From 18, neither move makes the losing heap of task 19.
        19, 21: From 21 the first player wins in one move, which is too soon.
        9, 10: From 9, neither move makes the losing heap of task 19.
      explain: |
        The first player must leave 20. They can add one to 19, or double 10.
    hints:
      - The first player wants to leave the heap that you found in task 19. Where can it come from?

  - id: stones-task-21
    title: Task 21
    text: |
      Add one or double, up to 41 or more.

      Find the smallest S for which the **second player** can always win with their first or
      **second** move, but can't be sure of winning with their first.
    question:
      about: stones-one-heap
      find: smallest
      where: second wins in 2
      if_wrong:
        9: Adding one does lose. But try doubling. Who wins from there, and how soon?
        20: There the second player is sure to win with their first move.
        5: Doubling does lose. But try adding one.
        17: The first player can add one. Is that heap among your answers to task 20?
      explain: |
        From 18, adding one gives 19, which wins in two. Doubling gives 36, which wins at once.
        So both moves hand over the win. From 9 the first player would double, and leave 18.
    hints:
      - Look at the heaps one move before your answers to task 20. Check *both* moves from each.

  - id: stones-two-heaps
    title: Two heaps
    text: |
      The exam often has two heaps. Choose **either** heap, and add one stone to it or double
      it. The game ends when they have **33 or more together**.

      Heap A starts with 5 stones, and heap B with S. Try a few values. After a game,
      look at the map.
    for: {S: [1, 27]}
    number:
      start: {a: 5, b: S}
      goal: a + b >= 33
      commands: {add one: n + 1, double: n * 2}
    players: 2

  - id: stones-slip
    title: A bad first move
    text: |
      The heaps have 5 and S stones, and the game ends at 33 or more together.

      The first player made a **bad move**, and the second player won at once. What is the
      smallest S for which that can happen?
    question:
      about: stones-two-heaps
      find: smallest
      where: second wins after a slip
      if_wrong:
        6: Two doublings make 24. With the other heap, is that enough?
        9: Remember that the other heap counts too.
        13: The first player need not play well. Which move helps the second player most?
        14: From there the first player could win. Look for two moves that both grow the heaps fast.
      explain: |
        Here the two players work together, so both double the bigger heap. That makes
        5 + 4 × S, which reaches 33 when S is 7.
    hints:
      - Which two moves in a row make the total grow fastest?

  - id: stones-two-heaps-in-two
    title: Two heaps, two moves
    text: |
      The heaps have 5 and S stones, and the game ends at 33 or more together.

      Find the **largest** S for which the first player can't win in one move, but can always
      win with their second.
    question:
      about: stones-two-heaps
      find: largest
      where: first wins in 2
      if_wrong:
        14: From there, doubling the bigger heap wins at once.
        27: From there the first player wins at once.
        11: That one does win in two. There is a larger one.
      explain: |
        With 5 and 13, add one to the small heap. From 6 and 13 the best move makes only 32,
        but after any move at all, doubling the bigger heap ends the game.
    hints:
      - Look for losing positions where doubling the bigger heap makes exactly 32 in all.

  - id: stones-the-end
    title: Things to try in a game
    text: |
      When you next meet a game, you have things to try:

      - Play it with very small numbers.
      - Mark the positions from the end: ○ if some move leads to ■, and ■ if none does.
      - Look for a pattern in the ■, and then for its reason.
      - Look for a mirror.
    show: stones-eight

  - id: stones-practice
    title: Practice
    text: |
      The heap has {{s}} stones, and whoever makes it {{t}} or more wins. Choose who starts.
    deal: {s: 4..20, t: 21..45, if: optimal = 3 and (first wins or second wins)}
    number: {start: s, goal: n >= t, commands: {add one: n + 1, double: n * 2}}
    players: 2
    hints:
      - Which is the largest heap that can't be doubled to the goal? Work back from it.
