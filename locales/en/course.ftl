## Results

grade = { $grade ->
        [optimal] optimal
        [solved] solved
        [assisted] assisted
        [submitted] submitted
       *[other] unsolved
    }
lesson-tally = { $done } of { $tasks } done, { $best } optimal
result-so-far = Your result here: { $grade }.
counts-as = This step counts as "{ $grade }".
solved = Solved in { $used }!
solved-best = No solution is better.
solved-not-best = But there is a better solution.
solved-longer = It can be done in { $optimal }. Move { $number } ({ $phrase }) first lost ground.
lost = No move is left.
lost-by = Move { $number } ({ $phrase }) lost the game.
claim-right = Right: it can't be done!
claim-wrong = No: from the start it can be done. If you are stuck, undo or restart.
why-all-positions = { $positions ->
        [1] The start is the only position there is, and it is not the goal.
       *[other] Just { $positions } positions can be reached, and none is the goal.
    }
figures-answers = Accepted answers: { $answers }

## Verdicts and review

verdict-best = best
verdict-detour = detour, loses { $lost }
verdict-dead-end = dead end
live-verdict = Move { $number }: { $verdict }.
review-move = { $number }. { $typed } ({ $phrase }): { $verdict }.
not-over-yet = That opens once the puzzle is over.
nothing-to-review = There are no moves to review.
no-mistake = There is no mistake to go back to.
retried = Back to just before the first mistake.
map-to-goal = All { $positions } { $positions ->
        [one] position
       *[other] positions
    }, by distance to the goal.
map-from-start = All { $positions } { $positions ->
        [one] position
       *[other] positions
    }, by moves from the start. None is the goal.
map-too-large = This puzzle is too large for a map: it has more than { $limit } positions.

## Hints and the solution

hint-label = Hint:
hint-number = Hint { $number } of { $count }
hint-distance = From here the goal is { $remaining } away.
hint-dead-end = This is a dead end. It began { $back } { $back ->
        [one] move
       *[other] moves
    } back.
hint-go-back = Undo to just before move { $number }.
hint-move = Play { $typed } ({ $phrase }).
hint-move-pointed = The best move: { $phrase }.
hint-impossible = No moves lead to this goal. Say that it can't be done.
no-hint-needed = This one is done: no hint is needed.
no-more-hints = There are no more hints here.
help-withheld = This step is for you to do on your own: it has no more help.
warn-distance-hint = The next hint says how far the goal is. That is free, but if it shows that the puzzle can't be done, this step will count as "assisted".
warn-piece-hint = The next hint says what to move. After it, this step will count as "assisted".
warn-solution = Watching the solution ends this attempt, and a later finish will count as "assisted".
warn-map = After the map, a new finish will count as "assisted". A result already earned stays.
warn-claim = You are about to say that this puzzle can't be done even from the start. (If you are just stuck, undo instead.) If it can, this step will count as "solved" at best, not "optimal".
solution-title = A best solution: { $used }
solution-move = { $number }. { $typed } ({ $phrase })
no-solution-to-show = There is no solution: it can't be done.
start-afresh = Now it is your turn, from the start.

## Playing

rules-title = Rules
goal = Goal: { $goal }
no-puzzle-here = This step has no puzzle.
nothing-to-undo = There is nothing to undo.
run-refused = None of those moves was made, because move { $number } of them isn't allowed.
nothing-to-redo = There is nothing to redo.
still-solving = The solver is still working on this puzzle.
cannot-judge = This puzzle can't be judged. { $reason }
end-of-course = That was the last step.
start-of-course = This is the first step.

## Preview

preview-reloaded = Reloaded.
preview-kept = The saved lesson has errors, so the version before stays on show.
preview-records-nothing = A preview records nothing, so there is nothing to hand in.
ask-name = What is your name?
ask-name-or-last = What is your name? Just Enter for { $name }.
bad-student-name = A name needs from 1 to { $limit } characters.
answer-right = Right: { $answer }
answer-wrong = "{ $answer }" isn't it. Try again.
answer-kept = Your answer is saved for your teacher.
