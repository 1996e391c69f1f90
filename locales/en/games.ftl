## Games for two. `$last` is what the last move does: `wins` or `loses`.

game-goal = { $last ->
       *[wins] make the last move
        [loses] leave the last move to the computer
    }
game-goal-finish = { $last ->
       *[wins] be the one to { $finish }
        [loses] force the computer to { $finish }
    }
number-finish = make { $goal }
grid-finish = make this: { $goal }
game-rule-turns = You and the computer take turns, and have the same moves.
game-rule-end = The game ends when no move is left.
game-rule-end-at-goal = The game ends when no move is left, or one of you gets to { $finish }.
game-rule-winner = Whoever moves last { $last ->
       *[wins] wins
        [loses] loses
    }.
move-after-game = The game is over.
move-out-of-turn = It is the computer's turn.
reply-out-of-turn = It was not the computer's turn.
game-verdict = { $turn ->
        [reply] the computer
        [won] wins
        [kept] keeps the win
        [given] gives the win away
       *[none] no win from here
    }
game-judged = { $turn ->
        [reply] That was the computer's move.
        [won] That wins the game.
        [kept] That keeps the win.
        [given] That gives the win away.
       *[none] No move could win from there.
    }
figures-game = the { $side ->
       *[first] first
        [second] second
    } player wins in { $moves }, { $positions } { $positions ->
        [one] position
       *[other] positions
    }
figures-draw = neither player can force a win, { $positions } { $positions ->
        [one] position
       *[other] positions
    }
help-arg-value = In a family of puzzles, the one with this value

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

kind-not-for-two = `{ $kind }` can't be a game for two.
    .remedy = Remove `players`, or use { $kinds }.
cost-in-game = A move in a game for two has no cost: all that counts is who moves last.
    .remedy = Remove `cost`.
lengths-in-game = A road in a game for two has no length: all that counts is who moves last.
    .remedy = Remove the lengths, as in `map: [A-B, B-C]`.
through-needs-goal = `through` says what must be passed on the way to the goal, and there is no goal.
    .remedy = Add `goal`, or remove `through`.
drawn-game = Neither player can force a win from this start, so the game could go on for ever.
    .remedy = Change the start, or change the moves so that a position can't come round again.
game-over-at-start = This game is over before it begins: the start is a goal, or has no move.
    .remedy = Change the start, the goal or the moves.
game-hits-default-range = With no `range`, the numbers stay between 0 and 1000. That forbids some moves here, which may change the winner.
    .remedy = Give the range that you mean. `range: [0, 23]` stops a count at 23, and `range: [0, 10000]` leaves room to double.
