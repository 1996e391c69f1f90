title: Colouring maps and packing a bag
id: maps-and-bags
for_teacher:
  idea: |
    To know that an answer is the best takes two things: an example that reaches it, and a
    reason why nothing does better. Taking the best-looking thing first gives only the
    example.
  age: 11 and up
  time: 40 minutes
  slip: |
    Taking a good answer for the best one because nothing more can be added to it.
  ask: |
    You have coloured it with four. How would you convince somebody that three are too few?
steps:
  - id: colour-six
    title: Round the lake
    text: |
      Six countries lie round a lake. A line joins two that share a border, and those two
      must have different colours. You have just two colours.
    fill:
      map: [A-B, B-C, C-D, D-E, E-F, F-A]
      picture: A B C / F E D
      values: [red, blue]
      must:
        - neighbours: different
    hints:
      - Once A has a colour, is there any choice left for B?

  - id: colour-five
    title: One country fewer
    text: |
      Now there are five. Colour them with the same two colours, or say that it can't be
      done.
    fill:
      map: [A-B, B-C, C-D, D-E, E-A]
      picture: . A . / E . B / D . C
      values: [red, blue]
      must:
        - neighbours: different
    expect: impossible
    hints:
      - Go round the ring. The colours must take turns, so which does E get?

  - id: colour-rings
    title: Which rings?
    text: |
      Some countries lie in a ring. For which of these numbers of countries are two colours
      enough?
    partial: yes
    question:
      choices: [3, 4, 7, 10, 99, 100]
      all_of: [4, 10, 100]
      shuffle: yes
      if_wrong:
        3: With three, each country is next to both the others.
        7: Colour them in turn. The seventh is like the first, and they are neighbours.
        99: The odd-numbered countries all get one colour, and 99 is next to 1.
      explain: |
        The colours take turns round the ring, so they come out right just when the number
        is even. A ring with an odd number needs a third colour.
    hints:
      - Six worked, and five did not.

  - id: colour-wheel
    title: As few as you can
    text: |
      The lake has dried up, and is now a country that borders all five. Colour the map with
      **as few colours as you can**, and then say that you are done.
    fill:
      map: [A-B, B-C, C-D, D-E, E-A, H-A, H-B, H-C, H-D, H-E]
      picture: . A . / E H B / D . C
      values: [red, blue, green, yellow, purple]
      must:
        - neighbours: different
      least: kinds
    expect: 4
    hints:
      - Colour the ring first. Can H share a colour with any of it?

  - id: colour-why-four
    title: Why not three?
    text: |
      Your colouring shows that {{colour-wheel.optimal}} colours are **enough**. That is
      half of the answer. Explain why fewer are **not** enough.
    show: colour-wheel
    question:
      open: yes
      explain: |
        The ring has five countries, an odd number, so it needs three colours. H is next to
        all of them, so it needs a fourth.

        No flat map ever needs a fifth. That took over a hundred years to prove, and a
        computer.
    hints:
      - How many colours does the ring need by itself?

  - id: bag-first
    title: Packing a bag
    text: |
      You can carry 10 kg. Each thing has its weight and its worth. Pack the bag so that it
      is worth **as much as it can be**.
    fill:
      items:
        tent: {kg: 8, worth: 48}
        stove: {kg: 5, worth: 35}
        radio: {kg: 4, worth: 32}
        rope: {kg: 2, worth: 8}
      must:
        - sum(kg) <= 10
      most: sum(worth)
    expect: 67
    hints:
      - The tent is worth the most. But what must stay behind if you take it?

  - id: bag-by-the-kilo
    title: Worth by the kilo
    text: |
      The most precious thing was the wrong one to take. A better guide is what **one kilo**
      of each is worth: its worth divided by its weight.

      Put these in order, from the most for a kilo to the least.
    question:
      order: [32 ÷ 4, 35 ÷ 5, 48 ÷ 8, 8 ÷ 2]
      explain: |
        They are 8, 7, 6 and 4 for a kilo. Taking things in that order gives the radio and
        the stove, which was the best bag. Is it always?
    hints:
      - Work out each of the four.

  - id: bag-trap
    title: A trap for the greedy
    text: |
      Always to take what looks best now is called being **greedy**. It is quick, and often
      good. Find the best bag, and see whether it is the greedy one.
    fill:
      items:
        radio: {kg: 6, worth: 54}
        stove: {kg: 5, worth: 40}
        tent: {kg: 5, worth: 35}
        rope: {kg: 3, worth: 15}
      must:
        - sum(kg) <= 10
      most: sum(worth)
    expect: 75
    hints:
      - The radio is the best by the kilo, but it leaves room that you can't use well.

  - id: bag-exact
    title: To the kilo
    text: |
      Now only the weight matters. Pack exactly 19 kg, or say that it can't be done.
    fill:
      items: {tent: {kg: 12}, stove: {kg: 9}, radio: {kg: 6}, pot: {kg: 3}, boat: {kg: 15}}
      must:
        - sum(kg) = 19
    expect: impossible
    hints:
      - What do all five weights have in common?

  - id: bag-how-many
    title: Trying every bag
    text: |
      One way is sure to find the best bag: try them all. Each thing is either taken or
      left, so one thing makes 2 bags, counting the empty one. How many do more things make?
    question:
      parts:
        2 things: 4
        4 things: 16
        10 things: 1024
      explain: |
        Each thing doubles the count. With sixty things, a computer that tried a billion
        bags a second would need over thirty years. That is why a reason is worth more than
        a search.
    hints:
      - Every bag so far can go with the new thing, or without it.

  - id: bag-practice
    title: Practice
    text: |
      A bag of your own. It holds {{c}} kg.
    deal: {p: 6..8, q: 4..6, r: 3..5, w: 40..60, x: 28..40, y: 20..34, c: 11..14}
    fill:
      items:
        tent: {kg: p, worth: w}
        stove: {kg: q, worth: x}
        radio: {kg: r, worth: y}
        pot: {kg: 3, worth: 17}
        rope: {kg: 2, worth: 9}
      must:
        - sum(kg) <= c
      most: sum(worth)
    hints:
      - Find the best bag with the tent, and the best without it.
