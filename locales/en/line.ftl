line-welcome = Hello, { $name }. Type help to list the commands.
line-preview = Preview: it reloads on every save, and records nothing. Type help to list the commands.
line-step = { $lesson }, step { $number } of { $count }
line-offer = If it can't be done, type impossible; a wrong claim rules out "optimal". You may type hint or solution, but seeing the solution, what to move, or that it can't be done makes the result "assisted".
line-offer-no-help = If it can't be done, type impossible; a wrong claim rules out "optimal".
line-move = Move { $number }: { $phrase }.
line-forced-move = Move { $number } plays itself: { $typed } ({ $phrase }).
line-so-far = So far: { $used }.
line-undone = Undone.
line-restarted = Back to the start.
line-only-a-page = This step is only to read. Type next to go on, or help.
line-slip = That isn't a command. Did you mean { $command }?
line-your-answer = Your answer: { $answer }
line-can-review = Type review to go over your moves.
line-can-retry = Type retry to play on from just before the first mistake.
line-can-map = Type map for all the positions.
line-can-undo = Type undo or restart to try again.
line-can-restart = Type restart to look for a better solution.
line-can-claim = Type impossible to complete this step.
line-can-answer = Type your answer.
line-can-choose = Type your answer, or its letter.
line-can-answer-again = Type another answer to replace it.
line-can-go-on = Type next to go on.
line-no-such-move = The moves run from 1 to { $moves }.
line-distances = Distance to the goal along your line: { $distances }.
line-best-distances = Along a best line: { $distances }.
line-review-board = Type review and a move's number for the board after it.
line-map-visited = { $position } (you, { $moves })
line-map-when = { $moves ->
        [0] at the start
       *[other] after move { $moves }
    }
line-menu-entry = { $number }. { $title }: { $tally }
line-menu-help = Type go and a number to open that lesson, hand-in to hand in your work, or quit.
line-help =
    undo, redo, restart: take a move back, make it again, or start again
    hint: a little help, and more each time
    impossible: say that it can't be done
    solution: a best solution, move by move
    review, review 3, retry, map: once a puzzle is over
    rules, show: the rules, or the whole step, again
    next, back: the next step, or the one before
    menu, go 2: list the lessons, or open one
    hand-in: write your work to a file for your teacher
    quit: stop; your work is saved
line-help-question = Type your answer on one line. In a question only hint, next, back, help and quit are commands: anything else is taken for an answer.
