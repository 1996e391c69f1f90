## Results

grade = { $grade ->
        [optimal] optimal
        [solved] solved
        [assisted] assisted
        [submitted] submitted
       *[other] unsolved
    }
grade-for-student = { $grade ->
        [optimal] a star
        [solved] solved
        [assisted] solved with help
        [submitted] waiting for your teacher
       *[other] not done yet
    }
lesson-tally = { $done } of { $tasks } done, { $best } { $best ->
        [one] star
       *[other] stars
    }
points-earned = points: { $points } of { $out_of }
points-total = Your points: { $points } of { $out_of }.
points-waiting = Your teacher has yet to mark the answers in your own words.
points-mark = Your mark so far: { $mark }
solved = Solved in { $used }!
solved-best = No solution is better.
why-all-positions = { $positions ->
        [1] The start is the only position there is, and it is not the goal.
       *[other] Just { $positions } positions can be reached, and none is the goal.
    }
no-solution-to-show = There is no solution: it can't be done.

## How good a move was

verdict-best = best
verdict-detour = adds { $lost }
verdict-dead-end = dead end
judged-best = A best move.
judged-detour = That adds { $lost }.
judged-dead-end = That is a dead end.
judged-still-lost = The goal is out of reach.
judged-move = { $number }. { $typed } ({ $phrase }). { $verdict }

## A sitting

rules-title = Rules
goal = Goal: { $goal }
no-puzzle-here = This step has no puzzle.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
run-refused = None of those moves was made, because move { $number } of them isn't allowed.
still-solving = The computer is still working this puzzle out. Wait a moment.
cannot-judge = The computer can't check this puzzle. { $reason }
bad-student-name = A name needs from 1 to { $limit } characters.
rule-at-most = Do it in { $limit } at most.
no-such-step = There is no step `{ $step }`. { $advice }
ambiguous-step = Several lessons have a step `{ $step }`. Name the lesson too: { $steps }.
count-hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
count-solutions = { $count } { $count ->
        [one] solution
       *[other] solutions
    } watched
count-wrong-answers = { $count } wrong { $count ->
        [one] answer
       *[other] answers
    }
judge-best = The best solution takes { $optimal }.
judge-unfinished = Not solved yet: { $used } used, { $remaining } to go.
judge-dead-end = A dead end after { $used }.
report-mistaken-move = { $typed } at [{ $position }] ({ $verdict })
