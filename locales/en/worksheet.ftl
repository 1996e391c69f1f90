## worksheet

worksheet-written = Wrote { $file }. Open it in a browser and print it.
worksheet-name = Name:
worksheet-variant = Variant { $number }
worksheet-start = Start
worksheet-goal = Goal
worksheet-answer = Answer:
worksheet-total = In all:
worksheet-impossible = It can't be done
worksheet-key = Answers: { $lesson }
worksheet-best-lines = { $count ->
        [1] The only best solution:
       *[other] One of { $count } best solutions:
    }
worksheet-no-way = { $positions ->
        [1] There is no position but the start.
       *[other] None of the { $positions } positions that can be reached is the goal.
    }
worksheet-open = In the student's own words.
worksheet-model = In the student's own words. A model answer:
worksheet-tick-all = Tick all that are right.
worksheet-or-equal = (or any formula equal to it)
worksheet-any-order = (in any order)
worksheet-waves = This is wave 0. Write out the next waves, one to a line.
