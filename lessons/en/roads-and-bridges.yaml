title: Roads and bridges
id: roads-and-bridges
for_teacher:
  idea: |
    Two questions about a graph. Dijkstra's method settles the nearest place first, and
    Euler's counts the places with an odd number of roads.
  age: 12 and up
  time: 45 minutes
  slip: |
    Taking the shortest road at every turn. On the envelope, starting at a place with an
    even number of roads.
  ask: |
    Which one bridge would you build or close in Königsberg, and where would the walk
    then start?
steps:
  - id: dots-and-lines
    title: Dots and lines
    text: |
      To plan a trip you don't need every tree and bend. You need only the places, which
      roads join them, and how long those roads are.

      A drawing of dots joined by lines is called a **graph**. It doesn't matter where the
      dots stand or how long the lines look. Trust the numbers, and not your eyes.

      This lesson asks a graph two questions. Which way is the shortest? And can one walk
      take in every road?
    show: first-route

  - id: first-route
    title: Three ways to go
    text: |
      Get from A to D in as few kilometres as you can. Add up each way before you set off.
    roads:
      map: [A-B 2, A-C 4, A-D 9, B-D 6, C-D 3]
      start: A
      goal: D
      unit: km
      picture: |
        . B .
        A . D
        . C .
    expect: 7
    feedback: live
    hints:
      - There are three ways. Is the one with the fewest roads the shortest?

  - id: tempting-road
    title: A tempting road
    text: |
      Find the shortest way to F. It is tempting to take the shortest road at every turn.
      Does that work here?
    roads:
      map: [A-B 2, A-C 4, B-C 3, B-D 7, C-D 3, C-E 6, D-E 1, D-F 6, E-F 3]
      start: A
      goal: F
      unit: km
      picture: |
        . B D .
        A . . F
        . C E .
    expect: 11
    hints:
      - Start with a smaller question. What is the shortest way to C?
      - Now find the shortest way to D, then to E. Write each number down.

  - id: nearest-first
    title: Nearest first
    text: |
      A big map has too many ways to try them all. Here is a recipe that doesn't need to.

      1. Write 0 at the start, and circle it.
      2. Look along each road from the place you have just circled. Add the road's length
         to that place's number, and write the sum at the far end. If there is a number there
         already, keep the **smaller** one.
      3. Circle the **smallest** number that has no circle yet. Repeat 2 and 3 until
         every place has a circle.

      A circled number is the true distance to its place. Any other way there goes through
      a number that is at least as big already.

      This is **Dijkstra's algorithm**. Route finders in cars and phones are built on it.

  - id: how-far
    title: How far is it?
    text: |
      Copy this map and follow the recipe, starting from A. Mind the arrow: that road goes
      only one way.

      How many kilometres is the shortest way from A to **D**?
    show: one-way-town
    question:
      answer: 10
      if_wrong:
        11: Is the direct road really the shortest way to C?
        12: That way has few roads. Look for one with more roads but fewer kilometres.
        7: That is the distance to another place. Go one step further.
        2: Add up the numbers on the roads, instead of counting the roads.
        3: Add up the numbers on all the roads along the way, from A.
      explain: |
        B gets 3. Then C gets 3 + 4 = 7, which beats 8. Then D gets 7 + 3 = 10, which beats
        3 + 9 = 12.
    hints:
      - Circle B first. Does it give C a smaller number than C has now?

  - id: one-way-town
    title: All the way across
    text: |
      Finish the recipe on your copy. Then walk the shortest way to F.
    roads:
      map: [A-B 3, A-C 8, B-C 4, B-D 9, C-D 3, E->C 1, D-E 2, D-F 7, E-F 3]
      start: A
      goal: F
      unit: km
      picture: |
        . B D .
        A . . F
        . C E .
    expect: 15
    hints:
      - To find the way, go backwards from F. Which neighbour gave each place its number?

  - id: one-stroke
    title: The open envelope
    text: |
      Now for the second question. Lengths no longer matter. You must go along **every road
      exactly once**, as if you drew the map without lifting your pencil.

      You choose where to start. If you get stuck, try starting somewhere else.
    roads:
      map: [A-B, A-C, A-D, B-C, B-D, C-D, C-E, D-E]
      visit: roads
      picture: |
        A C .
        . . E
        B D .
    expect: 8
    hints:
      - When you get stuck, notice where you are. Is it often the same place?
      - Count the roads at each place. Which places are not like the others?

  - id: where-to-start
    title: Where can it start?
    text: |
      Some starts on the envelope work, and others never do. Go back and try, if you like.

      Choose **all** the places where a walk along every road can start.
    show: one-stroke
    question:
      choices: [A, B, C, D, E]
      all_of: [A, B]
      if_wrong:
        A: That one works. But what if you walk the same way backwards?
        B: That one works. But what if you walk the same way backwards?
        C: Try starting at C. Which roads are left over when you get stuck?
        D: Try starting at D. Which roads are left over when you get stuck?
        E: Try starting at E. Which roads are left over when you get stuck?
      explain: |
        A and B have three roads each, while the others have two or four. Every walk that
        works starts at one of these two, and finishes at the other.
    hints:
      - Where did your own walk start, and where did it finish?

  - id: in-and-out
    title: In and out
    text: |
      The old city of Königsberg stood on two river banks and two islands, with seven
      bridges between them. Could anyone take a walk that crossed each bridge exactly once?

      In 1736 Leonhard Euler settled it without taking a step. Each piece of land was just a
      dot to him, and each bridge a line.

      His idea was this. Whenever you pass through a place, you use **two** of its roads:
      one in and one out. So it matters whether a place has an **odd** or an **even** number
      of roads.
    show: seven-bridges

  - id: seven-bridges
    title: The seven bridges
    text: |
      Cross every bridge exactly once, or say that it can't be done. Where two bridges join
      the same places, they are marked #1 and #2.
    roads:
      map: [north-island, north-island, south-island, south-island, island-east, north-east, south-east]
      visit: roads
      look: bridges
      picture: |
        north   .
        island  east
        south   .
    expect: impossible
    hints:
      - Count the bridges at each place. Which of the numbers are odd?
      - Can a place with three bridges be only in the middle of your walk?

  - id: eight-bridges
    title: One more bridge
    text: |
      Later the city built an eighth bridge, from bank to bank. Count first, and then cross
      every bridge exactly once, or say that it can't be done.
    roads:
      map: [north-island, north-island, south-island, south-island, island-east, north-east, south-east, north-south]
      visit: roads
      look: bridges
      picture: |
        north .      . .
        .     island . east
        south .      . .
    expect: 8
    hints:
      - The new bridge changes the count at two places. Which places are odd now?
      - Think of the envelope. At what sort of place did the walk start?

  - id: why-odd-places
    title: Explain it like Euler
    text: |
      A walk goes along every road of a map exactly once. One place has five roads.

      Explain why the walk must start or finish at that place. How many places with an odd
      number of roads can such a map have at most?
    question:
      open: yes
      explain: |
        Each time the walk passes through the place, it uses two roads. Two passes use four,
        and one road is left with no partner. It can only be the first road of the walk or
        the last. The same goes for any odd number. A walk has just two ends, so there can
        be at most two such places.
    hints:
      - Put the five roads in pairs, one in and one out. What is left?

  - id: graphs-everywhere
    title: Graphs everywhere
    text: |
      You have answered two hard questions without trying every way. For the shortest way,
      settle the nearest place first. For a walk along every road, count the roads at each
      place.

      Snowploughs and post vans plan their rounds with Euler's idea. And the dots need not
      be places at all. They can be friends, web pages, or the positions of a puzzle, with
      a line for each move. Every puzzle in this course is a graph!

  - id: roads-practice
    title: Practice
    text: |
      A map with roads of your own. Find the shortest way from A to F.
    deal: {p: 2..5, q: 5..9, r: 1..3, s: 4..9, t: 2..7, u: 1..3, v: 4..9, w: 2..7}
    roads:
      map: [A-B p, A-C q, B-C r, B-D s, C-E t, D-E u, D-F w, E-F v]
      start: A
      goal: F
      unit: km
      picture: . B D . / A . . F / . C E .
    hints:
      - Work out how far each town is from A, the nearest first.
