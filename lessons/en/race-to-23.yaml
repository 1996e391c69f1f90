title: The race to 23
id: race-to-23
for_teacher:
  idea: |
    Winning and losing positions, marked from the end. The winner answers each move so
    that the two always add up to the same number.
  age: 11 and up
  time: 35 minutes
  slip: |
    Always choosing to go first. In the race to 12 the first player loses, however well
    they play.
  ask: |
    Which numbers must you make on the way to 23, and why are they 5 apart?
steps:
  - id: race-rules
    title: Now you have an opponent
    text: |
      This is a game for two. The count starts at 0. You and the computer take turns to
      add **1 or 2**. Whoever makes **7** wins.

      The computer never makes a mistake. But you have one advantage: **you choose who
      starts**. Choose well, play well, and it cannot stop you.

      Losing costs nothing. Watch what the computer does, and try again.
    show: race-seven

  - id: race-seven
    title: The race to 7
    text: |
      Take turns to add 1 or 2. Whoever makes 7 wins. Will you go first or second?
    number: {start: 0, goal: 7, commands: {add 1: n + 1, add 2: n + 2}, range: [0, 7]}
    players: 2
    expect: first
    hints:
      - When the computer wins, which number does it make just before 7?

  - id: race-safe-number
    title: A safe number
    text: |
      The count is at 3, and it is your turn. You may add 1 or 2.

      Which number should you make, to be **sure** of making 7 on your next turn?
    show: race-seven
    after: 1 2
    question:
      choices: [4, 5, 6]
      answer: 4
      if_wrong:
        5: Then the computer adds 2, and it makes 7.
        6: You can't get there in one move. And from 6 the computer would win at once.
      explain: |
        From 4 the computer can't reach 7. If it adds 1, you add 2. If it adds 2, you add 1.
        So making 4 is as good as making 7.
    hints:
      - For each number, try both of the computer's moves.

  - id: race-backwards
    title: Work backwards
    text: |
      Whoever makes 4 will make 7. So the race to 7 is really a race to 4. And whoever
      makes 1 will make 4!

      ```
      0   1   2   3   4   5   6   7
      ○───■───○───○───■───○───○───■
      ```

      A square ■ is a **losing position**: whoever must move from it loses. A circle ○ is
      a **winning position**. Mark them from the end:

      - If **some** move leads to a ■, put ○.
      - If **every** move leads to a ○, put ■.

      Then always move to a ■. Once you have won, look for this picture on the **map**.

  - id: race-twelve
    title: The race to 12
    text: |
      The moves are the same, but now whoever makes **12** wins. Mark the numbers
      backwards on paper before you choose who starts.
    number: {start: 0, goal: 12, commands: {add 1: n + 1, add 2: n + 2}, range: [0, 12]}
    players: 2
    expect: second
    hints:
      - Which number is as good as 12? And which is as good as that one?
      - Go all the way back. Is 0 a winning position or a losing one?

  - id: race-bigger-steps
    title: Bigger steps
    text: |
      In the real race you may add **1, 2, 3 or 4**, and whoever makes **23** wins.

      Which number should you make, to be sure of making 23 on your next turn?
    show: race-twenty-three
    question:
      answer: 18
      if_wrong:
        19: From 19 the computer adds 4 and wins.
        20: That worked with steps of 1 and 2. Now the computer can add 3.
        17: If the computer adds 1, can you reach 23?
        22: From 22 the computer adds 1 and wins.
      explain: |
        From 18 the computer can make 19, 20, 21 or 22, and you reach 23 from any of them.
        Whatever it adds, you can bring the two moves up to 5.
    hints:
      - From which numbers can 23 be made in one move? Leave the computer just short of them.

  - id: race-twenty-three
    title: The race to 23
    text: |
      Add 1, 2, 3 or 4. Whoever makes 23 wins. One wrong move, and the computer will never
      let you back in.
    number: {start: 0, goal: 23, commands: {add: n + k}, k: [1, 4], range: [0, 23]}
    players: 2
    expect: first
    hints:
      - Go back from 23, from each losing position to the one before it.
      - How far apart are the losing positions? Which is the smallest?

  - id: race-matches
    title: A heap of matches
    text: |
      A new game: take **1, 2 or 3** matches from a heap. Whoever takes the last one wins.

      Choose the size of the heap, N, and play. Start with small heaps. For which of them
      do you want to go first?
    for: {N: [1, 12]}
    number: {start: N, commands: {take 1: n - 1, take 2: n - 2, take 3: n - 3}, look: matches}
    players: 2

  - id: race-matches-second
    title: After you
    text: |
      Take 1, 2 or 3 matches, and the last match wins. The heap has from 1 to 12 matches.

      For which heaps should you let the computer **go first**? Give all of them.
    question:
      about: race-matches
      find: all
      where: second wins
      if_wrong:
        4: That is one of them. Which heaps can the second player always bring down to it?
        3, 6, 9, 12: With 3 matches, the first player takes them all.
        5, 10: From 5 the first player can take one. Who wins from what is left?
      explain: |
        They are 4, 8 and 12. Whatever the computer takes, you bring the two moves up to 4.
        So the losing positions are the multiples of 4.
    hints:
      - What is the smallest heap that the first player can't take all at once?

  - id: race-last-match
    title: The last match loses
    text: |
      There are 21 matches, and you take 1, 2 or 3. But this time whoever takes the last
      match **loses**.
    number: {start: 21, commands: {take 1: n - 1, take 2: n - 2, take 3: n - 3}, look: matches}
    players: 2
    last_move: loses
    expect: second
    hints:
      - How many matches do you want to leave the computer at the very end?
      - Work backwards from there. The gaps between losing positions are as before.

  - id: race-hundred
    title: The race to 100
    text: |
      A friend offers you a race from 0 to **100**. Each move adds any number from **1 to
      10**.

      Will you go first or second? Explain how you will play, and why you can't lose.
    question:
      open: yes
      explain: |
        Go first and make 1. Then, whatever your friend adds, bring the two moves up to 11.
        You make 12, 23, 34 and so on, up to 89 and then 100. Your friend can never land on
        one of your numbers, because they are 11 apart.
    hints:
      - What total can you always make from your friend's move and your own?

  - id: race-practice
    title: Practice
    text: |
      There are {{m}} matches, and whoever takes the last one wins. Choose who starts.
    deal: {m: 12..24, if: first wins or second wins}
    number: {start: m, commands: {take 1: n - 1, take 2: n - 2, take 3: n - 3}, look: matches}
    players: 2
    hints:
      - Which numbers of matches do you want to leave for the computer?
