### The key of a message with a remedy is its code in `check --json`: never rename one.

## The solver's numbers in text

unclosed-placeholder = This `{"{{"}` is not closed by `{"}}"}`.
    .remedy = Close it, as in `{"{{"}optimal{"}}"}`. To show the braces themselves, put them between backticks.
unknown-placeholder = `{ $name }` is not one of the solver's numbers.
    .remedy = { $advice }
unknown-step = This lesson has no step with the id `{ $id }`.
    .remedy = { $advice }
placeholder-without-puzzle = Step `{ $id }` has no puzzle, so it has no such number.
    .remedy = Name the puzzle's step, as in `{"{{"}eight-litres.optimal{"}}"}`.
placeholder-without-value = This has no value: the puzzle of step `{ $id }` can't be done.
    .remedy = Remove it, or change the puzzle.
placeholder-in-title = `{"{{"}…{"}}"}` is not filled in in a title.
    .remedy = Move it into the text.

## What solving shows

no-solution = No solution exists. { $why }
    .remedy = Change the puzzle, or write `expect: impossible` if that is the point.
wrong-expect = { $which }The best solution takes { $best }, not { $expected }: { $line }
    .remedy = Write `expect: { $optimal }`, or change the puzzle.
in-variant = Variant { $number }:
cannot-be-done = impossible
start-is-goal = The start is already the goal, so there is nothing to do.
    .remedy = Change the start or the goal.
live-gives-away = `feedback: live` calls the very first move a dead end, which gives away that the puzzle is impossible.
    .remedy = Remove `feedback: live` from this step.
uneven-variants = The variants are not equally hard: this one is { $this }, and variant { $number } is { $other }.
    .remedy = Choose puzzles with the same optimum; `fewest find jugs` lists some.
too-many-positions = This puzzle has more positions than the limit of { $limit }.
    .remedy = Make it smaller, or raise the limit with `--max-positions`.
too-many-moves = Solving this puzzle passes the limit on moves tried ({ $limit } simple ones).
    .remedy = Make it smaller, or raise the limit with `--max-positions`.

## Tokens and grids

too-many-cells = There are { $count } cells here, and the limit is { $limit }.
    .remedy = Use fewer.
unknown-token = `{ $letter }` is not a token.
    .remedy = Use the Latin letters `R` for red and `B` for blue, and `_` for an empty cell.
row-cannot-move = A row needs a token and an empty cell.
    .remedy = Write, for example, `start: RR_BB`.
row-goal-differs = The goal doesn't have the same cells as the start.
    .remedy = Give it { $red } red, { $blue } blue and { $gaps } empty.
grid-ragged = This row has { $count } { $count ->
        [one] cell
       *[other] cells
    }, and the first has { $expected }.
    .remedy = Make the rows equally long, with spaces between cells and `#` for a wall.
grid-rows-joined = YAML joins these rows into one line.
    .remedy = Write `|` after the key, and the rows on indented lines below.
wall-read-as-comment = This `#` is read as a comment, not as a wall.
    .remedy = Write `|` after the key, and the rows on indented lines below. For a real comment, put two spaces before the `#`.
grid-goal-size = The goal is not the same size as the start.
    .remedy = Give it { $rows } { $rows ->
            [one] row
           *[other] rows
        } of { $columns }.
grid-any-in-start = `?` can stand only in the goal.
    .remedy = Write a piece, `.` for an empty cell or `#` for a wall.
grid-cannot-move = A grid needs a piece and an empty cell.
    .remedy = Mark an empty cell with `.`.
grid-walls-differ = The start and the goal disagree about a wall here.
    .remedy = Put `#` in the same cells of both.
grid-goal-asks-more = The goal has more of `{ $label }` than the start.
    .remedy = Use the start's pieces, in the same letter case, or `?` for anything.

## Jugs and number machines

wrong-jug-count = There are { $count } jugs here, and the limit is { $limit }.
    .remedy = Give from 1 to { $limit } capacities.
wrong-amount-count = There { $count ->
        [one] is { $count } amount
       *[other] are { $count } amounts
    } here, for { $jugs } { $jugs ->
        [one] jug
       *[other] jugs
    }.
    .remedy = Give one for each jug. A goal may say `any` for a jug, or be one number with no brackets.
over-capacity = Jug { $jug } holds { $capacity } { $capacity ->
        [one] litre
       *[other] litres
    }, and the { $key ->
        [goal] goal asks for
       *[other] start gives it
    } { $amount }.
    .remedy = Lower the amount, or raise the capacity.
wrong-command-count = There are { $count } commands here, and the limit is { $limit }.
    .remedy = Give from 1 to { $limit }.
command-needs-n = `{ $command }` doesn't say what it is done to.
    .remedy = Write `n { $command }`: `n` is the number in the machine.
bad-range = A range is two numbers, the smaller first.
    .remedy = Write, for example, `range: [0, 100]`.
outside-range = { $value } is outside the machine's range, { $least } to { $most }.
    .remedy = Change it, or widen `range`.

## Rules

bad-name = `{ $name }` can't be a name.
    .remedy = A name is one word of up to { $limit } characters that begins with a letter. Use `_` for a space, or `labels` for other wording.
reserved-name = `{ $name }` has a meaning of its own in rules, so it can't be a name.
    .remedy = Choose another, and show this word through `labels`.
duplicate-name = The name `{ $name }` is used twice.
    .remedy = Give each its own. For copies of a piece, write `{ $name }: {"{"}count: 2{"}"}`.
unknown-name = There is no `{ $name }` in this puzzle.
    .remedy = { $advice }
bad-label = A label needs from 1 to { $limit } characters.
    .remedy = Shorten it, or fill it in.
duplicate-label = The label `{ $label }` would stand for two things, so a student couldn't type it.
    .remedy = Choose another.
bad-unit = `unit` is one word, or its two or three forms.
    .remedy = Write `unit: minutes`, or `unit: [minute, minutes]`.
wrong-place-count = There are { $count } places here, and the limit is { $limit }.
    .remedy = Name from 2 to { $limit }.
wrong-piece-count = There are { $count } pieces here, and the limit is { $limit }.
    .remedy = Use from 1 to { $limit }, copies included.
piece-needs-numbers = A piece's numbers need names.
    .remedy = Write, for example, `{ $name }: {"{"}count: 3{"}"}` or `{ $name }: {"{"}minutes: 5{"}"}`.
too-many-numbers = This piece has more numbers than the limit of { $limit }.
    .remedy = Keep those that the rules use.
too-many-rules = Together, this file's `rules` puzzles pass the limit on the work of loading them.
    .remedy = Split it into several lessons, or use fewer pieces and shorter conditions.
piece-lacks-number = The piece `{ $name }` has no `{ $number }`.
    .remedy = Give every piece one, as in `{ $name }: {"{"}{ $number }: 1{"}"}`.
empty-place = `{ $place }` is left empty.
    .remedy = List its pieces, or write `{ $place }: []` for none.
piece-placed-twice = `{ $name }` is placed more often than the puzzle has it ({ $count }).
    .remedy = Remove one, or raise its `count`.
piece-not-placed = The start leaves out: { $names }.
    .remedy = Give every piece a place, once for each copy.
stacks-carry-one = From a stack only the top piece moves.
    .remedy = Remove `carry`, or use `places`.
bad-link = A link joins two different places.
    .remedy = Write, for example, `links: [left-island, island-right]`.
never-needs-condition = This entry has no condition.
    .remedy = Add `carrying`, `together` or `stacking`, lined up with `say`.
too-many-conditions = There are more `never` entries than the limit of { $limit }.
    .remedy = Join some with `or`.
stacking-needs-stacks = `stacking` is about stacks, and this puzzle has `places`.
    .remedy = Use `stacks`, or another kind of condition.
start-breaks-rule = At the start, `{ $place }` already breaks the rule "{ $say }"
    .remedy = Change the start, or the condition.
tower-upside-down = At the start, `{ $place }` already breaks the rule "{ $say }" The tower is likely upside down.
    .remedy = List its pieces from the bottom up.
too-many-moves-at-once = A position here has too many moves to try: the limit is { $limit }.
    .remedy = Lower `carry`, use fewer pieces, or make alike ones copies with `count`.
bad-cost = Some move would cost less than 1, or more than { $limit }.
    .remedy = Change `cost`, or the pieces' numbers.

## Expressions

overflow = The numbers in this expression overflow: they grow past 18 digits.
    .remedy = Use smaller numbers.
unexpected-in-expression = `{ $found }` doesn't fit here.
    .remedy = An expression is numbers and names with `+ - * / %`, comparisons, `and`, `or` and `not` between them.
unfinished-expression = This expression stops too soon.
    .remedy = Finish it with a number or a name.
missing-in-expression = `{ $sign }` is missing after this.
    .remedy = Add it, as in `max(minutes)` or `piece.size`.
chained-comparison = Comparisons can't be chained.
    .remedy = Join two with `and`: `1 < n and n < 5`.
only-in-stacking = `piece` and `below` mean something only under `stacking`.
    .remedy = Use a piece's name, `pieces`, or a total such as `max(size)`.
expression-too-long = This expression is longer than the limit of { $limit } parts.
    .remedy = Shorten it.
