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
worksheet-points = Points:
worksheet-out-of = out of { $points }
worksheet-example = For example, with { $value }:
worksheet-fill-in = Try each value of { $name }, and fill in the table.
worksheet-who-wins = Who can always win?
worksheet-player = the { $side ->
       *[first] first
        [second] second
    } player
worksheet-strategy = How must they play?
worksheet-winner = The { $side ->
       *[first] first
        [second] second
    } player wins.
worksheet-draw = Neither player can force a win.
worksheet-openings = { $count ->
        [1] The only first move that wins:
       *[other] The first moves that win:
    } { $moves }.
worksheet-good-game = One game, well played by both:
worksheet-too-large = The sheets for { $students } students would make a page of over { $limit } MiB. Print one lesson at a time with --step, or split the class list.
worksheet-over-class = --out is the class list itself. Give the worksheet another name.

help-worksheet-student = Print a sheet with this name and its variants; may be repeated
help-worksheet-class = Print a sheet for each student in a class list: a name on each line, or a CSV or Excel file
notes-idea = The idea
notes-age = Age
notes-time = Time
notes-slip = The usual slip
notes-ask = Ask the room
