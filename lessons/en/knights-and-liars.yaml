title: Knights, liars and logic tables
id: knights-and-liars
for_teacher:
  idea: |
    Reasoning by cases and by contradiction. Suppose something, follow it, and if it
    contradicts itself then the opposite is true.
  age: 11 and up
  time: 40 minutes
  slip: |
    Taking the opposite of "we are both liars" to be "we are both knights". Or stopping at
    the first case that works.
  ask: |
    Which sentences can nobody on the island say, and which can everybody say?
steps:
  - id: island-rules
    title: The island
    text: |
      Two sorts of people live on an island. **Knights** always tell the truth, and
      **liars** always lie. They look just alike.

      You hear what they say, and work out who is which. An answer fits if every knight's
      words are true, and every liar's words are false.
    show: island-two

  - id: island-two
    title: Two islanders
    text: |
      You meet A and B. **Suppose** that A is a knight, and see what follows.
    fill:
      slots: [A, B]
      values: [knight, liar]
      must:
        - all: (A = knight) = (count(liar) = 2)
          say: A says, "We are both liars."
      say: {goal: find who is which}
    hints:
      - A knight can't call himself a liar. So A's words are false. What does that leave for B?

  - id: island-opposite
    title: What a lie means
    text: |
      A liar says, "All three of my friends are knights." What do you know for sure about
      his friends?
    question:
      choices: [all three are liars, at least one is a liar, just one is a liar]
      answer: [at least one is a liar, хотя бы один лжец]
      shuffle: yes
      if_wrong:
        all three are liars: They might be. But would his words be true if just one were a liar?
        just one is a liar: That might be so. But his words are false with two liars as well.
      explain: |
        One exception is enough to make "all" false. A lie tells you only that the sentence
        is not true, and no more.
    hints:
      - What is the least that must be wrong for his words to be false?

  - id: island-three
    title: Three islanders
    text: |
      Begin with the one whose words give most away.
    fill:
      slots: [A, B, C]
      values: [knight, liar]
      must:
        - all: (A = knight) = (B = liar)
          say: A says, "B is a liar."
        - all: (B = knight) = (A = C)
          say: B says, "A and C are of the same sort."
        - all: (C = knight) = (count(knight) >= 1 and A = liar)
          say: C says, "A is a liar, but we aren't all liars."
      say: {goal: find who is which}
    hints:
      - Suppose that A is a liar. Then B is a knight, so what is C? Now test the words of C.

  - id: island-circle
    title: A circle of accusers
    text: |
      A traveller tells you that she met three islanders, and that each called the next a
      liar. Find who was which, or say that it can't be so.
    fill:
      slots: [A, B, C]
      values: [knight, liar]
      must:
        - all: (A = knight) = (B = liar)
          say: A says, "B is a liar."
        - all: (B = knight) = (C = liar)
          say: B says, "C is a liar."
        - all: (C = knight) = (A = liar)
          say: C says, "A is a liar."
      say: {goal: find who is which}
    expect: impossible
    hints:
      - Whoever calls another a liar is of the other sort. Follow that round the circle.

  - id: island-why-not
    title: Explain the circle
    text: |
      When a guess leads to something that can't be, that is a **contradiction**, and the
      guess was wrong.

      Explain why the traveller's story can't be true. There are two cases.
    show: island-circle
    question:
      open: yes
      explain: |
        If A is a knight, B is a liar, so C is a knight, so A is a liar. If A is a liar, B
        is a knight, so C is a liar, so A is a knight. Both cases contradict themselves, and
        there is no third.
    hints:
      - A is a knight or a liar. Follow each case all the way round.

  - id: island-every-way
    title: More than one answer
    text: |
      A case that works doesn't show that the others fail. Collect **every** answer that
      fits.
    fill:
      slots: [A, B, C]
      values: [knight, liar]
      must:
        - all: (A = knight) = (B = knight)
          say: A says, "B is a knight."
        - all: (C = knight) = (count(liar) >= 2)
          say: C says, "At least two of us are liars."
      find: all
    hints:
      - A and B are of the same sort. That makes two cases, and in each you can work out C.

  - id: logic-pets
    title: A logic table
    text: |
      Now everybody tells the truth. Four houses each have a different pet.

      Use the pencil as a table: note what each house might have, and rub out what the clues
      forbid.
    fill:
      slots: [north, east, south, west]
      values: [cat, dog, fish, parrot]
      must:
        - all: different
          say: Each house has a different pet.
        - all: north != cat and north != dog
          say: The north pet has no fur.
        - all: west = fish or west = cat
          say: The west pet neither barks nor flies.
        - all: east != dog and east != cat
          say: The east pet has no fur either.
        - all: north != fish
          say: The north pet is noisy.
      say: {goal: find each house's pet}
    hints:
      - Two clues are about the north house. Together they leave it one pet.

  - id: logic-race
    title: Half true
    text: |
      Four animals ran a race, with no ties. Three fans each made two guesses, and each was
      right **just once**. Give every runner its place.
    fill:
      slots: [fox, hare, wolf, deer]
      values: 1..4
      must:
        - all: different
          say: No two share a place.
        - all: (fox = 1) + (hare = 2) = 1
          say: "Just one is true: fox 1st, hare 2nd."
        - all: (fox = 2) + (wolf = 3) = 1
          say: "Just one is true: fox 2nd, wolf 3rd."
        - all: (deer = 2) + (wolf = 4) = 1
          say: "Just one is true: deer 2nd, wolf 4th."
      say: {goal: give each runner its place}
    hints:
      - Suppose that the hare was second. What do the other two fans then say of the wolf?

  - id: island-practice
    title: Practice
    text: |
      Four islanders each say how many of the four are knights. Try each number in turn: how
      many of them would then be telling the truth?
    deal: {p: 0..4, q: 0..4, r: 0..4, s: 0..4, if: ways = 1}
    fill:
      slots: [A, B, C, D]
      values: [knight, liar]
      must:
        - all: (A = knight) = (count(knight) = p)
          say: A says, "The number of knights is {{p}}."
        - all: (B = knight) = (count(knight) = q)
          say: B says, "It is {{q}}."
        - all: (C = knight) = (count(knight) = r)
          say: C says, "It is {{r}}."
        - all: (D = knight) = (count(knight) = s)
          say: D says, "It is {{s}}."
      say: {goal: find who is which}
    hints:
      - If there are two knights, just two of them must have said 2.
