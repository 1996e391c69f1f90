### The key of a message with a remedy is its code in `check --json`: never rename one.

## Games

needs-two-players = `{ $key }` is for a game, and this step has one player.
    .remedy = Add `players: 2`, or remove `{ $key }`.
expect-needs-game = `expect` names a winner, and this step has one player.
    .remedy = Add `players: 2`, or give the number of moves, as in `expect: 7`.
expect-in-game = In a game, `expect` says who wins.
    .remedy = Write `expect: first` or `expect: second`.
wrong-winner = { $which }With best play it is the { $side ->
       *[first] first
        [second] second
    } player who wins: { $line }
    .remedy = Write `expect: { $side }`, or change the game.
at-most-misplaced = `at_most` is a limit for one puzzle, and can't be set on a game, a family or a board to fill in.
    .remedy = Remove it.

## Families

bad-for = `for` takes one name, with its first value and then its last.
    .remedy = Write it as in `for: {"{"}n: [1, 6]{"}"}`.
bad-family-name = `{ $name }` can't be the name in `for`.
    .remedy = Use a letter, such as `n` or `S`.
too-many-values = This family has { $count } values, and the limit is { $limit }.
    .remedy = Narrow its range.
unused-family-name = The puzzle doesn't use `{ $name }`, so it is the same for every value.
    .remedy = Put `{ $name }` in place of one of its numbers. If its commands have their own `{ $name }`, use another letter in `for`.
family-with-variants = A step can't have both `for` and `variants`.
    .remedy = Give each family a step of its own. The questions about them can be `variants`.
broken-value = With { $name } = { $value }: { $why }
    .remedy = Change the range in `for`, or change the puzzle.
families-too-large = The families in this file are too many and too large to read.
    .remedy = Narrow their ranges, or move some to another lesson.
family-too-many-positions = This family has too many positions: the limit is { $limit } for one value, and { $total } for them all.
    .remedy = Narrow the range in `for`, make the puzzle smaller, or raise the limit with `--max-positions`.
family-too-many-moves = Solving this whole family passes the limit on moves tried ({ $limit } simple ones).
    .remedy = Narrow the range in `for`, make the puzzle smaller, or raise the limit with `--max-positions`.
family-has-many = `{ $id }` is a family, with a different puzzle for each value.
    .remedy = Name a step with one puzzle, or ask a question with `about: { $id }`.

## Questions about a family

about-needs-task = `about` names a family, and nothing says what to ask about it.
    .remedy = Add `table: optimal`, `formula: optimal`, or `find` with `where`.
about-needs-family = `about` names the step `{ $id }`, which is not a family.
    .remedy = Give the id of a step that has `for`.
about-needs-game = This asks who wins, and `{ $id }` is not a game.
    .remedy = Add `players: 2` to that step, or ask about `optimal`.
about-needs-puzzle = This can't be asked of a game, and `{ $id }` is one.
    .remedy = Ask about `winner` or `optimal`, or write `where: first wins`.
table-too-long = This table would have { $count } rows, and the limit is { $limit }.
    .remedy = Narrow the family's range, or ask with `find` or `formula`.
formula-needs-letter = A formula is written in one letter, and this family's name is `{ $name }`.
    .remedy = Use a letter in `for`, such as `n`.
bad-find = `find` can't be `{ $value }`.
    .remedy = Write `smallest`, `largest`, `all` or `count`, or up to { $limit } values as in `2 smallest`.
bad-where = `where` can't be `{ $value }`.
    .remedy = Write `possible`, `impossible`, `optimal = 5`, `first wins`, `second wins`, `first wins in 2`, `second wins in 2` or `second wins after a slip`.
no-figure = This question has no answer, since with { $value } { $why ->
       *[impossible] the puzzle can't be done
        [draw] neither player can force a win
        [endless] there is no end to the ways
        [countless] the ways are too many to count
        [secret] there is a secret, which has no ways
    }.
    .remedy = Change the family's range or its puzzle, or ask something else.
nothing-to-find = There is nothing to find: `{ $condition }` holds for no { $name }.
    .remedy = Change `where`, or widen the family's range.
too-few-to-find = `find` asks for { $wanted } values, and `{ $condition }` holds only for { $values }.
    .remedy = Ask for fewer, or widen the family's range.
too-many-to-find = The student would have to type { $count } values, and the limit is { $limit }.
    .remedy = Ask for their `count`, or for the `3 smallest`.

## What `check` lists

listed-family = { $name } from { $first } to { $last }: { $figures }; { $positions } { $positions ->
        [one] position
       *[other] positions
    } in all
listed-optima = best { $figures }
listed-second-wins = the second player wins at { $values }
listed-first-always-wins = the first player always wins
listed-answer = answer: { $answer }

## --value

value-out-of-range = There is no value { $value }: in { $step }, { $name } runs from { $first } to { $last }.
value-without-family = `--value` is for a family, and no step here has `for`.
