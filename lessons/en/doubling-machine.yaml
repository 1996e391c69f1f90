title: The doubling machine
id: doubling-machine
for_teacher:
  idea: |
    Working backwards turns guessing into a rule. Halve an even number, and take one
    from an odd one.
  age: 11 and up
  time: 30 minutes
  slip: |
    Doubling for as long as possible and then adding ones. That makes 100 in 42
    commands, where 8 will do.
  ask: |
    Why is there a choice at every move forwards, and hardly any backwards?
steps:
  - id: the-machine
    title: Two commands
    text: |
      This machine holds one number and knows two commands:

      1. **Add 1** to the number.
      2. **Double** it.

      A list of commands is a **program**. Starting from 1, the program "double, add one,
      double" gives 2, then 3, then 6.

      You can reach any bigger number just by adding one again and again, but that is
      slow. Your job is to find the **shortest** program. Each command is one move, and
      the machine cannot go above 100.
    show: make-ten

  - id: make-ten
    title: Make 10
    text: |
      Try the machine out. Take care: neither command makes the number smaller, so going
      past the goal is a dead end.
    number: {start: 1, goal: 10, commands: [n + 1, n * 2], range: [1, 100]}
    expect: 4
    feedback: live
    hints:
      - From which numbers could you reach 10 with a single command?

  - id: make-23
    title: Make 23
    text: |
      Doubling is fast, so it is tempting to double for as long as you can. Is that really
      the shortest program?
    number: {start: 1, goal: 23, commands: [n + 1, n * 2], range: [1, 100]}
    expect: 7
    hints:
      - "Adding one early is worth more than adding it late: each later doubling doubles it too."
      - What must the last command be? And which number comes just before the goal?

  - id: last-command
    title: The last command
    text: |
      The machine has just made **37**, by adding one or by doubling. You did not see the
      program.

      Which number did it hold just before?
    question:
      answer: 36
      if_wrong:
        38: That would come next. Which number came before?
        18.5: |
          The machine holds only whole numbers. Which other command could it have used?
        18: Doubling 18 does not give 37, and you may use only one command.
        19: Doubling 19 gives 38, and the machine cannot take away.
      explain: |
        Doubling always gives an even number, and 37 is odd. So the last command added one.
        Looking backwards, there was no choice at all!
    hints:
      - Can doubling a whole number give 37?

  - id: backwards
    title: Work backwards
    text: |
      Going forwards, you must guess at every move. So try going **backwards from the
      goal** to 1. At each number, ask which command could have made it. If both could,
      take the one that gets you back further.

      For 18, that gives:

      ```
      18, 9, 8, 4, 2, 1
      ```

      Now read the list from the other end, and you have the program: double, double,
      double, add one, double.

  - id: make-hundred
    title: Make 100
    text: |
      Doubling up to 64 and then adding ones would take 42 commands. It can be done in
      {{optimal}}. Work backwards on paper first, then run your program.
    number: {start: 1, goal: 100, commands: [n + 1, n * 2], range: [1, 100]}
    expect: 8
    hints:
      - Halve when you can. Take away one only when you must.
      - Your list runs from the goal to the start. Play it from the other end.

  - id: make-thousand
    title: A bigger machine
    text: |
      A bigger machine has the same two commands and no upper limit.

      How many commands are there in the shortest program that turns 1 into **1000**?
    question:
      answer: 14
      if_wrong:
        15: Did you count the numbers in your list? Count the steps between them.
        497: That is doubling to 512 and then adding ones. Work backwards from 1000.
        999: That is only adding ones. Doubling is much quicker.
        10: Ten doublings give 1024, which is too far.
        13: Does your list go all the way down to 1?
      explain: |
        Backwards: 1000, 500, 250, 125, 124, 62, 31, 30, 15, 14, 7, 6, 3, 2, 1. That is 15
        numbers, with 14 commands between them.
    hints:
      - Count the steps between the numbers, not the numbers themselves.

  - id: why-halve
    title: Why halve?
    text: |
      A program holds these three commands in a row: **double, add one, add one**.

      Explain why it cannot be a shortest program. What does that tell you about the best
      way to reach an even number?
    question:
      open: yes
      explain: |
        "Add one, double" does the same job in two commands: both turn n into 2 × n + 2.
        So a shortest program never adds one twice after a doubling. An even number could
        be reached by adding only in that way, or by nothing but adding. So it is best to
        make it by doubling, and going backwards we halve it.
    hints:
      - Try the three commands on 5, then on 8. Can two commands do the same job?

  - id: tripler
    title: The tripling machine
    text: |
      This machine multiplies by **three**. The old rule about odd and even no longer
      fits, but working backwards does. Make a new rule.
    number: {start: 1, goal: 65, commands: [n + 1, n * 3], range: [1, 100]}
    expect: 7
    hints:
      - Which numbers can be the result of tripling?
      - Going backwards, take away ones until you can divide.

  - id: overshoot
    title: Doubling and taking away
    text: |
      The last machine **takes away** one instead of adding it, and starts from 2. Now
      going past the goal may be just what you need.
    number: {start: 2, goal: 11, commands: [n - 1, n * 2], range: [0, 100]}
    expect: 5
    hints:
      - The goal is odd. Which number must come just before it?
      - Going backwards, the opposite of taking away one is adding one.

  - id: doubling-practice
    title: Practice
    text: |
      Make {{t}} in the fewest commands.
    deal: {t: 30..200, if: optimal = 9}
    number: {start: 1, goal: t, commands: [n + 1, n * 2], range: [1, 200]}
    hints:
      - Work backwards from the goal, and halve whenever you can.
