## Grids

grid-rule-adjacent = Slide up, down, left or right into a gap.
grid-rule-knight = A piece jumps like a chess knight, into an empty cell.
grid-rule-walls = Nothing can stand on a wall (#).
grid-rule-any = Where the goal shows ?, anything will do.
grid-nudge = Move piece { $piece }, in cell { $from }.
type-grid = Cells are numbered row by row.
pick-piece = Which one moves?
grid-words = tile piece cell slide slides jump jumps move
grid-way = { $way ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
grid-slide = { $piece } slides from cell { $from } to { $to }
grid-jump = { $piece } jumps from cell { $from } to { $to }
grid-typed-tile = tile { $piece }
grid-slide-tile = slide tile { $piece } { $way }
grid-nudge-tile = Slide tile { $piece }.
grid-gap = gap
grid-anything = anything
grid-goal = { $count ->
        [1] put them in this order
       *[other] row by row from the top
    }: { $rows }
grid-edge = That would go off the board.
grid-which-piece = There is more than one { $piece }. Give two cell numbers, from and to.
no-such-tile = There is no tile { $piece }.
type-tiles = Write the tile that slides, such as { $example }.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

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
