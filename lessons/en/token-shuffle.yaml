title: Token shuffle
id: token-shuffle
for_teacher:
  idea: |
    A dead end can be seen coming. Students find a rule of thumb on small rows, and
    trust it on a longer one.
  age: 11 and up
  time: 30 minutes
  slip: |
    Sliding a token up behind its own colour. The pair is a wall, though the game may
    get stuck only a few moves later.
  ask: |
    When was your game really lost, and how many moves later did you notice?
steps:
  - id: welcome
    title: Welcome
    text: |
      Every puzzle in this course asks two things. Can you do it? And can you do it in the
      **fewest** moves?

      Trying things out is how you find the way, so you may undo a move or start again as
      often as you like. If you get stuck, ask for a hint. When a puzzle is over, open the
      review to see how good each move was.

      There is no hurry. Thinking costs no moves.

  - id: how-tokens-move
    title: How tokens move
    text: |
      Red and blue tokens meet on a narrow path and must change sides. **Red moves only
      right, blue only left.** Nobody goes back.

      The cells are numbered from 1, left to right, and one of them is empty. There are
      two kinds of move:

      - a **slide** into the empty cell just ahead;
      - a **jump** over one token of the other colour into the empty cell beyond it.

      Here a red token has just slid into cell 3. Now the red in cell 1 could slide, or
      the blue in cell 4 could jump.

      When only one move is possible, it plays itself. It still counts.
    show: two-and-two
    after: 2-3

  - id: one-and-one
    title: One and one
    text: |
      Start with one token of each colour. Choose which goes first, then watch: which
      moves are slides, and which is a jump?
    tokens: {red: 1, blue: 1}
    expect: 3
    feedback: live
    hints:
      - The two sides are mirror images. Can it matter which one starts?

  - id: two-and-two
    title: Two and two
    text: |
      Now you can go wrong. A **dead end** is a position from which you can no longer win.
      If you reach one, look at how the tokens stand, then undo.
    tokens: {red: 2, blue: 2}
    expect: 8
    feedback: live
    hints:
      - Before each move, picture the row after it. Will the other colour still be able to get past?
      - A token can jump over one token, but never over two.

  - id: the-wall
    title: A wall
    text: |
      In this game one red token slid forward, and then the other did.

      How many moves are possible now?
    show: two-and-two
    after: 2-3 1-2
    question:
      answer: [0, none, zero, no moves, ноль, нет, нет ходов, ни одного, нисколько]
      if_wrong:
        1: Which token would land in the empty cell? A jump goes over just one token.
        2: Every move ends in the empty cell. Red cannot go back to it. Can blue reach it?
        4: There are four tokens, but a token can move only into the empty cell.
      explain: |
        None. The two reds make a wall that no blue can jump, and they cannot step back to
        open it.
    hints:
      - Take each token in turn. Where would it land?

  - id: rule-of-thumb
    title: A rule of thumb
    text: |
      Tokens pass each other easily when the colours take turns. Two of a kind side by
      side can get in the way. That suggests a rule:

      > Given a choice, never bring two tokens of one colour together among the other
        colour.

      So before you move a token, ask: will it land right behind its own colour, with the
      other colour still ahead? Once both have passed all the other colour, they may stand
      together.

      This is a **rule of thumb**: it helps, but it misses some losing moves. On this
      board, sliding the red token from cell 3 makes no pair. Yet it loses: either jump
      that follows builds a wall. Look a move further ahead, too.
    show: two-and-two
    after: 2-3 4-2

  - id: three-and-three
    title: Three and three
    text: |
      This is the classic puzzle. Your moves are judged only at the end. At each choice,
      try the rule of thumb: keep two of one colour apart while they are among the other
      colour.
    tokens: {red: 3, blue: 3}
    expect: 15
    hints:
      - Try to make the colours take turns along the row.
      - At each choice, look ahead. Which move would lead to a wall, now or a move later?
      - After a run of jumps, think hard about which colour should slide.

  - id: spot-the-loser
    title: Spot the losing move
    text: |
      On this board the red token in cell 4 can jump, or the blue token in cell 7 can
      slide.

      Which of these moves **loses**?
    show: three-and-three
    after: 3-4 5-3 6-5
    question:
      choices: [the red jump, the blue slide]
      answer: [the blue slide, шаг синей]
      if_wrong:
        the red jump: |
          The jump puts a red in cell 6, between two blues. That makes no new pair.
      explain: |
        After the slide, two blues stand together in cells 5 and 6, with reds still to
        pass. After the jump, the game can still be won.
    hints:
      - Picture the row after each move, and look for a new pair.

  - id: four-and-four
    title: Four and four
    text: |
      A good idea works on a bigger puzzle too. This one takes {{optimal}} moves. Can you
      get through without a dead end?
    tokens: {red: 4, blue: 4}
    expect: 24
    hints:
      - Begin as you did with three of each. The pattern just grows longer.
      - Count the moves that one colour makes in a row. The runs grow, and later shrink.

  - id: why-walls
    title: Explain the wall
    text: |
      Explain to someone who has never played: why is it dangerous to bring two tokens of
      one colour together in the middle of the game, but safe at the end?
    question:
      open: yes
      explain: |
        A token can jump over one token, but never over two. So a pair can block the other
        colour, and it cannot step back to let them through. At the end the other colour
        has already gone past, so there is nobody left to block.
    hints:
      - Think about how far a token can jump, and about who still has to get past.

  - id: tokens-practice
    title: Practice
    text: |
      Teams of your own. The same rule of thumb works when they aren't equal.
    deal: {r: 2..5, b: 2..5, if: r != b and r + b <= 7}
    tokens: {red: r, blue: b}
    hints:
      - Never let two of one colour meet before they have passed the others.
