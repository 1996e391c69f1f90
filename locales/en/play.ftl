### What the middle layer says, on every face.

## The name

ask-name = What is your full name?
name-advice = Use the same name each time, and your work will be here.
name-last = If you are { $name }, just press Enter.
name-is-new = Nobody called { $name } has worked here yet.
name-is-new-but-like = Nobody called { $name } has worked here, but { $alike } has.
name-confirm = If you are new, press Enter. If not, type your name as you did before.

## Moves

move-made = Move { $number }: { $phrase }.
move-forced = Move { $number } plays itself: { $typed } ({ $phrase }).
forced = Only one move: it plays itself.
so-far = So far: { $used }.
undone = Undone.
restarted = Back to the start.
restart-undo = Undo brings your moves back.
brought-back = Your moves are back.
retried = Back to just before your first slip. Try another move.
already-at-start = You are at the start already.
already-solved = You have just done it!
no-such-number = Nothing here has the number { $number }.
only-a-page = This step is only to read. Type next to go on, or help.
not-here = That doesn't work here.
live-verdict = Move { $number }. { $verdict }

## The end of a puzzle

over-limit = You got there, but it took { $used }. The most allowed is { $limit }. Try again!
solved-not-best = But there is a better solution.
solved-longer = It can be done in { $optimal }. Look again at move { $number }: { $phrase }.
lost = No move is left.
lost-by = It went wrong at move { $number }: { $phrase }.
claim-right = Right: it can't be done!
claim-wrong = No: from the start it can be done. If you are stuck, undo or restart.
star-earned = You earned a star!
star-kept = You keep your star.
no-star-help = You had help, so there is no star.
no-star-claim = You said that it can't be done, so there is no star.
test-claimed = You say that it can't be done.
test-won = It is saved for your teacher.
figures-answers = Accepted answers: { $answers }

## Help, and what it costs

hint-label = Hint:
hint-number = Hint { $number }
hint-distance = From here the goal is { $remaining } away.
hint-dead-end = This is a dead end. It began { $back } { $back ->
        [one] move
       *[other] moves
    } back.
hint-go-back = Go back to just before move { $number }.
hint-move = Play { $typed } ({ $phrase }).
hint-move-pointed = The best move: { $phrase }.
hint-impossible = No moves lead to this goal. Say that it can't be done.
no-hint-needed = This one is done: no hint is needed.
no-more-hints = There are no more hints here.
help-withheld = This one is for you to do on your own. There is no more help.
warn-distance-hint = The next hint says how far the goal is. It is free, unless it shows that the puzzle can't be done.
warn-piece-hint = The next hint helps with your next move. That costs the star.
warn-solution = Watching the solution costs the star. Then you start again.
warn-better = This shows the whole way to the goal. After that you can't earn the star here.
warn-map = The map shows the best way. After that you can't earn the star here.
warn-claim = Are you sure that it can't be done, even from the start? If it can, you lose the star.
warn-test-claim = Are you sure that it can't be done, even from the start? If it can, this task will count for less.
terms-test = If it can't be done, type impossible. If you are wrong, this task will count for less.
terms-claim = If it can't be done, type impossible. If you are wrong, you lose the star.
terms-help = You may type hint or solution. Help that shows a move, or that it can't be done, costs the star.
claim-by-word = Type impossible to complete this step.
claim-by-key = Now say that it can't be done.

## The review, a better line and the solution

not-over-yet = That opens once the puzzle is over.
nothing-to-review = There are no moves to review.
no-mistake = There is no mistake to go back to.
review-title = Your moves
review-better = Better: { $phrase }.
better-title = A better way: { $used }
solution-title = A best solution: { $used }
start-afresh = Now it is your turn, from the start.
walk-goal = the goal
walk-end = the end
walk-solved = The goal, in { $used }.
walk-stopped = This is where you stopped.

## The map

map-too-large = This puzzle is too large for a map: it has more than { $limit } positions.
map-all = The puzzle has { $positions } { $positions ->
        [one] position
       *[other] positions
    }.
map-folded = { $count } { $count ->
        [one] dead end is
       *[other] dead ends are
    } folded away.
map-no-goal = None is the goal.
map-no-dead-ends = This map has no dead ends to fold away.
map-no-such-position = The positions run from 1 to { $count }.
map-position = { $position }.
map-in-wave = { $wave ->
        [0] The start.
       *[other] Wave { $wave }.
    }
map-goal = This is the goal.
map-dead-end = A dead end.
map-remaining = The goal is { $remaining } away.
map-visited = { $moves ->
        [0] You began here.
       *[other] You came here with move { $moves }.
    }
map-leads-to = From here: { $moves }.
wave-first = Wave 0 is the start. Where can one move take you?
wave-new = Wave { $wave } has { $count } new { $count ->
        [one] position
       *[other] positions
    }.
wave-goal = The goal is in it!
wave-empty = Wave { $wave } is empty, so the search is over. Positions found: { $positions }.

## Questions

answer-right = Right: { $answer }
answer-wrong = "{ $answer }" isn't it.
answer-again = Try again.
answer-tries-left = You have { $tries } more { $tries ->
        [one] try
       *[other] tries
    }.
answer-closed = That was your last try. The answer is: { $right }
answer-kept = Your answer is saved for your teacher.
answer-model = Here is one good answer. Compare it with yours.
answer-cut = That is too long. Only the first { $limit } characters are kept.
tick-some = First tick the right ones.
nothing-to-answer = There is nothing to answer now.

## Cards

card-lesson = End of the lesson: { $title }
card-course = End of the course: { $title }
card-step = Step { $number }
card-closed = no tries left
card-all = All done. Well played!
card-some = You have done { $done } of { $tasks }.
card-stars = { $stars } { $stars ->
        [one] star
       *[other] stars
    }
card-open = Still to do: { $titles }
card-more = and { $count } more
end-of-course = That was the last step.
start-of-course = This is the first step.

## Preview

preview-reloaded = Reloaded.
preview-kept = The saved lesson has errors, so the version before stays on show.
preview-records-nothing = A preview records nothing, so there is nothing to hand in.

## Commands. The `.remedy` is a command's line in the list of all keys.

key-go = go
    .remedy = Go: make the move with what you have chosen
key-answer = answer
key-edit = write
    .remedy = Write your answer, or change it
key-undo = undo
    .remedy = Undo your last move, or a restart
key-redo = redo
    .remedy = Redo the move that you undid
key-restart = restart
    .remedy = Restart the puzzle
key-hint = hint
    .remedy = A hint, and more each time (F2 while typing)
key-impossible = can't be done
    .remedy = Say that it can't be done
key-solution = solution
    .remedy = Watch a best solution
key-review = review
    .remedy = Review your moves, once the puzzle is over
key-better = better way
    .remedy = In the review: step through a better way
key-retry = fix
    .remedy = Fix it: play on from just before your first slip
key-map = map
    .remedy = The map of all positions, once a small puzzle is over
key-wave = next wave
    .remedy = On the map: grow the search, a wave at a time
key-dead-ends = dead ends
    .remedy = On the map: show the dead ends, or fold them away
key-read = text
    .remedy = All of this step's text on one page
key-next = next
    .remedy = The next step (Tab too)
key-back = previous
    .remedy = The previous step (Shift-Tab too)
key-menu = menu
    .remedy = The menu of lessons, with your results
key-close = close
key-hand-in = hand in
    .remedy = Hand in: write your work to a file for your teacher
key-sound = sound
    .remedy = Sound off or on
key-problems = problems
    .remedy = The problems that `check` finds in this lesson
key-keys = more keys
key-quit = quit
    .remedy = Quit (Ctrl-C too)
key-yes = yes
key-no = no
sound-on = Sound is on.
sound-off = Sound is off.
ask-name-if-unlisted = Not on the list? Type your full name.
name-are-you = Are you { $name }?
test-reached = You reached the goal in { $used }.
test-best-try = Your best try is saved for your teacher.
warn-test-undo = If you take a move back, a win in this game counts for less. Starting the game again costs nothing.
answer-stands = Saved. You can change it until you finish.
answer-unreadable = This answer can't be read.
answer-first-is-marked = Your teacher sees both answers, and marks the one from before the example.
draft-unfinished = Unfinished: you haven't given this answer yet.
draft-shown = Unfinished, and not given yet: { $draft }
drag-only-top = Only the top one can be moved.
drag-not-in-one-move = It can't get there in one move.
card-unfinished = unfinished
card-unanswered = not answered
key-finish = finish
    .remedy = Finish: say that you are done. A test can't be changed after it
warn-finish-test = Finish the test? After that you can't change any answer.
warn-finish-course = Finish now? After that, your school's site may not let you earn more stars.
finish-unanswered = Not answered: { $steps }.
finish-left = Not done: { $steps }.
finish-unreadable = Can't be read: { $steps }.
finish-test-advice = Check your answers, and then choose Finish.
finish-by-word = Check your answers, and then type finish. After that you can't change them.
finish-on-platform = This test gets its score only when you choose Finish. If you leave before that, come back and finish it.
finish-course-advice = You can go back for more stars. When you are done, choose Finish.
test-is-finished = You have finished this test, so it can't be changed.
course-is-finished = You have finished.
practice-only = This is only practice: nothing counts now.
finish-then-hand-in = Your teacher gets it when you hand it in.
screen-keys-submit = Give a written answer, or the ticks in a list
review-label-yours = your move
review-label-better = better
map-key-path = your path
map-key-goal = goal
map-key-dead-end = dead end
map-key-folded = hidden dead ends
