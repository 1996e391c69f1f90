line-welcome = Hello, { $name }. Type help to list the commands.
line-preview = Preview: it reloads on every save, and records nothing. Type help to list the commands.
line-step = { $lesson }, step { $number } of { $count }
line-offer = If it can't be done, type impossible; a wrong claim makes the result "solved" at best. The solution, or a hint that names a piece or a move or shows that it can't be done, makes it "assisted".
line-offer-no-help = If it can't be done, type impossible; a wrong claim makes the result "solved" at best.
line-move = Move { $number }: { $typed } ({ $phrase }). So far: { $used }.
line-forced-move = Move { $number } plays itself: { $typed } ({ $phrase }).
line-undone = Undone.
line-restarted = Back to the start.
line-only-a-page = This step is only to read. Type next to go on, or help.
line-can-review = Type review to go over your moves.
line-can-retry = Type retry to play on from just before the first mistake.
line-can-map = Type map for all the positions.
line-can-undo = Type undo or restart to try again.
line-can-answer = Type your answer.
line-can-go-on = Type next to go on.
line-no-such-move = The moves run from 1 to { $moves }.
line-distances = Distance to the goal along your line: { $distances }.
line-best-distances = Along a best line: { $distances }.
line-review-board = Type review and a move's number for the board after it.
line-map-visited = { $position } (you, after move { $moves })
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
    In a question only hint, next, back, help and quit are commands.
