### Line mode.

line-welcome = Hello, { $name }. Type help to list the commands.
line-preview = Preview: it reloads on every save, and records nothing. Type help to list the commands.
line-step = { $lesson }, step { $number } of { $count }
line-points = ({ $points })
line-slip = That isn't a command. Did you mean { $command }?
line-your-answer = Your answer: { $answer }
line-result = Your result here: { $grade }.
line-can-review = Type review to go over your moves.
line-can-better = Type better to follow a better way.
line-can-retry = Type retry to play on from just before your first slip.
line-can-map = Type map for all the positions.
line-can-wave = Type wave to grow the search by one wave.
line-can-unfold = Type dead-ends to show or fold the dead ends.
line-can-undo = Type undo to take your last move back.
line-can-restart = Type restart to try again from the start.
line-can-answer = Type your answer.
line-can-choose = Type your answer, or the letter or number before it.
line-can-tick = Type all the right ones, with commas between.
line-can-answer-again = Type another answer to replace it.
line-can-go-on = Type next to go on.
line-no-such-move = The moves run from 1 to { $moves }.
line-distances = Distance to the goal along your line: { $distances }.
line-best-distances = Along a best line: { $distances }.
line-review-board = Type review and a move's number for the board after it.
line-move-written = { $told } Typed: { $typed }
line-wave = Wave { $wave }:
line-map-from = Reached from { $numbers }.
line-map-board = Type map and a position's number for its board.
line-entry = { $number }. { $title }: { $summary }
line-menu-help = Type go and a number to open that lesson, hand-in to hand in your work, or quit.
line-help =
    undo, redo, restart: take a move back, make it again, or start again
    hint: a little help, and more each time
    impossible: say that it can't be done
    solution: a best solution, move by move
    review, review 3, better, retry: go over your moves, once a puzzle is over
    map, map 3, wave, dead-ends: all the positions of a small puzzle, once it is over
    first, second: in a game, start yourself, or let the computer
    together: in a game, play against a friend, for no points
    value 3, table: where there is a table, play that value, or hear your results
    done: on a board to fill in, say that it is ready
    another: in a practice step, get new numbers
    rules, show: the rules, or the whole step, again
    next, back: the next step, or the one before
    menu, go 2: list the lessons, or open one
    finish: in a test, say that you are done; after it nothing can be changed
    hand-in: write your work to a file for your teacher
    quit: stop; your work is saved
line-help-question = Any other line is taken for your answer.
