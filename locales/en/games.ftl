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
game-rule = Whoever can't move { $last ->
       *[wins] loses
        [loses] wins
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
which-value = { $step } has a puzzle for each { $name } from { $first } to { $last }. Say which, as in `--value { $first }`.
solve-winning-moves = first moves that win: { $moves }
judge-turn = { $side ->
       *[first] First
        [second] Second
    } player: { $verdict }
judge-game-won = The { $side ->
       *[first] first
        [second] second
    } player has won.
judge-game-unfinished = Not over yet. From here the { $side ->
       *[first] first
        [second] second
    } player wins in { $moves }.
judge-game-drawn = Not over yet. From here neither player can force a win.

## The map

game-map-caption = Leave the other player a losing position every time, and you win.
game-map-key-losing = losing
game-map-key-winning = winning
game-map-key-drawn = nobody wins
game-map-winning = A winning position: whoever moves from here can win in { $moves }.
game-map-losing = A losing position: whoever moves from here loses.
game-map-drawn = Nobody wins from here, if both take care.
game-map-over-lost = The game is over. Whoever would move next has lost.
game-map-over-won = The game is over. Whoever would move next has won.
game-map-unknown = Not worked out yet.
game-map-visited = Your game went through here.
game-map-move-to = To win: { $moves }.
game-map-no-way-out = Every move leaves a winning position.
game-map-no-such-position = That position is not on the map.
game-map-names = Each position is written as { $names }.
game-map-list = { $kind ->
       *[losing] Losing positions
        [drawn] Positions where nobody wins
    }: { $positions }.
game-map-list-rest = All the others are winning.
game-map-list-path = Your game: { $positions }.
game-map-list-new = New: { $positions }.
game-wave-end = Work backwards. Wave 0 is where the game is over.
game-wave-winning = Wave { $wave } is winning: from each new position, some move leads to a losing one.
game-wave-losing = Wave { $wave } is losing: from each new position, every move leads to a winning one.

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
game-rule-turns = Take turns.
game-rule-finish = The one to { $finish } { $last ->
       *[wins] wins
        [loses] loses
    }.
game-rule-stuck = A player who has no move before that { $last ->
       *[wins] loses
        [loses] wins
    }.
