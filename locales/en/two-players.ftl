### A game against the computer, as the student meets it.

who-starts = Think first: who should start, you or the computer?
who-starts-typed = Who starts? Type first to start yourself, or second to let the computer.
choose-who-starts = First choose who starts.
start-is-chosen = The game has begun. Restart to choose again.
you-start = You start.
computer-starts = The computer starts.
computers-turn = It is the computer's turn.
one-move-a-turn = Type one move at a time: the computer moves next.
computer-moved = Move { $number }, the computer's: { $phrase }.
computers-last = The computer's move: { $phrase }.
you-win = You win!
you-lose = The computer wins this time.
no-star-undo = You took a move back. Win without that to earn the star.
choose-again = Back to the start. Choose who starts.

hint-can-win = You can still win.
hint-win-lost = The win was lost { $back } { $back ->
        [one] move
       *[other] moves
    } ago, at move { $number }.
hint-start-yourself = To win, start yourself.
hint-let-computer-start = To win, let the computer start.
warn-winner-hint = The next hint says who should start. That is help, so it costs the star.
warn-can-win-hint = The next hint says whether you can still win. It is free, unless it shows that you chose the wrong one to start.
terms-game = Win without taking a move back to earn the star.
terms-test-game = A win counts for less if you take a move back.
terms-game-help = You may type hint or solution. Help that shows a move, or who should start, costs the star.

review-kept-win = This move keeps it: { $phrase }.
wrong-side = No move could win: the game was lost when you chose who starts.
winning-game-title = A winning game
walk-you-win = you win
walk-you-lose = the computer wins
remark-computers = computer
screen-keeps-win = ✓ wins
screen-loses-win = × lost it

key-first = I start
    .remedy = In a game: start yourself
key-second = computer starts
    .remedy = In a game: let the computer start
report-losing-move = "{ $phrase }" at [{ $position }] (gives the win away)
key-together = two players
    .remedy = In a game: play against a friend at this device, for no points
together-typed = Type together to play against a friend.
together-begun = Two players, for no points.
together-turn = Player { $player } to move.
together-moved = Move { $number }, player { $player }: { $phrase }.
together-listed = Player { $player }: { $words }
together-won = Player { $player } wins!
together-kept = That keeps the win.
together-gave = That gives the win away.
together-no-win = No move could have forced a win here.
