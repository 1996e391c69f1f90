## Grids

grid-rule-adjacent = Slide up, down, left or right into a gap.
grid-rule-knight = A piece jumps like a chess knight, into an empty cell.
grid-rule-walls = Nothing can stand on a wall (#).
grid-rule-any = Where the goal shows ?, anything will do.
grid-nudge = Move piece { $piece }, in cell { $from }.
type-grid = Cells are numbered row by row.
pick-piece = Which one moves?
grid-words = tile piece cell slide slides jump jumps move goes block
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

## Sliding, and blocks

grid-rule-neighbour = Move a piece into an empty cell next to it.
grid-rule-anywhere = Move a piece to any empty cell.
grid-rule-slide = Slide a piece in a straight line through empty cells, as far as you like. That is one move.
grid-rule-blocks = A block moves as one piece.
grid-rule-lengthwise = A long block moves only along its length.
grid-rule-walls-stay = Walls (#) stay as they are, and nothing goes through them.
grid-go = { $piece } goes from cell { $from } to { $to }
grid-slide-block = slide { $piece } { $way }
grid-slide-block-by = slide { $piece } { $way } by { $cells }
grid-words-by = by
grid-nudge-block = Slide { $piece }.
type-blocks = Write what slides and which way, such as { $example }.
type-slide = Write what slides, which way and how far, such as { $example }.

## Swapping

grid-rule-swap = Swap two pieces that are next to each other.
grid-rule-swap-any = Swap any two pieces.
grid-swap = swap { $one } and { $other }
grid-swap-cells = swap cells { $one } and { $other }
grid-nudge-swap = Swap { $piece } with another piece.
grid-words-swap = swap exchange switch
grid-words-cells = cell cells
grid-no-change = That would change nothing.
pick-partner = Swap it with which one?
type-swap = Write the two that change places, such as { $example }.
type-swap-cells = Write the numbers of the two cells, such as { $example }.

## Turning round

grid-rule-reverse = { $look ->
        [pancakes] Slip the spatula under a pancake. It turns over together with all those above it.
       *[other] Take the first few pieces, as many as you like, and reverse their order.
    }
grid-reverse = { $look ->
        [pancakes] turn over the top { $count }
       *[other] reverse the first { $count }
    }
grid-typed-reverse = { $look ->
        [pancakes] top { $count }
       *[other] first { $count }
    }
grid-words-reverse = turn over flip reverse the top first
grid-nudge-many = Take more than { $count } of them.
grid-nudge-few = Take no more than { $count } of them.
pick-last-turned = { $look ->
        [pancakes] Under which pancake does the spatula go?
       *[other] Reverse them up to which one?
    }
type-reverse = { $look ->
        [pancakes] Write how many pancakes turn over, such as { $example }.
       *[other] Write how many to reverse, such as { $example }.
    }

## Flipping

grid-rule-flip = { $look ->
        [lights] Each move switches exactly { $count } of the lights. Choose any.
       *[other] Each move turns over exactly { $count } of them. Choose any.
    }
grid-rule-flip-cross = { $look ->
        [lights] Press a light. It switches, and so do those next to it: above, below, left and right.
       *[other] Press a cell. It turns over, and so do those next to it: above, below, left and right.
    }
grid-rule-flip-neighbours = { $look ->
        [lights] Press a light. It switches, and so do those next to it.
       *[other] Press a cell. It turns over, and so do those next to it.
    }
grid-press = press cell { $cell }
grid-flip = { $look ->
        [lights] switch
       *[other] turn over
    } { $count ->
        [1] cell
       *[other] cells
    } { $cells }
grid-words-flip = press switch turn over flip light lights coin coins
grid-nudge-cell = Begin with cell { $cell }.
grid-nudge-row = Look at row { $row }, counting from the top.
grid-nudge-left = Look at the left half.
grid-nudge-right = Look at the right half.
grid-cell-twice = Cell { $cell } is there twice. Choose different cells.
pick-cell = Which one?
pick-cells = Choose { $count } of them.
pick-more-cells = Choose { $count } more.
type-cell = Write a cell's number, such as { $example }.
type-flips = Write the cells' numbers with + between them, such as { $example }.

## The author's own moves

grid-rule-put = You may put { $piece } in an empty cell.
grid-rule-take = You may take one { $piece } off the board.
grid-rule-step = { $piece } steps into an empty cell next to it.
grid-rule-capture = { $piece } jumps over a neighbouring { $other } into an empty cell. The one jumped over is taken off.
grid-rule-leap = { $piece } jumps over a neighbouring { $other } into an empty cell.
grid-rule-push = { $piece } pushes a neighbouring { $other } one cell on, if that cell is empty.
grid-rule-change = Where a line has { $before }, you may change that to { $after }.
grid-rule-four-ways = Moves go up, down, left or right.
grid-rule-six-ways = Moves go along any side of the triangle, either way.
grid-change = change cells from { $from } to { $to }
grid-change-cell = change cell { $cell }
grid-words-change = change cells lay a domino and
grid-no-such-move = That move doesn't fit.
pick-first-cell = Where does the move begin?
pick-last-cell = Where does it end?
type-line = Write the first cell of the move and the last, such as { $example }.

## Goals, and why they can't be reached

grid-goal-count = exactly { $count } { $count ->
        [one] piece
       *[other] pieces
    } marked { $piece }
grid-goal-count-empty = exactly { $count } empty { $count ->
        [one] cell
       *[other] cells
    }
grid-goal-count-on = exactly { $count } of the lights on
grid-goal-count-off = exactly { $count } of the lights off
grid-goal-all-off = all the lights off
grid-goal-all-on = all the lights on
grid-goal-all = all showing { $piece }
grid-goal-clear = an empty board
grid-goal-pancakes = { $sizes }, from the top down
grid-goal-place = { $piece } in { $count ->
        [1] cell
       *[other] cells
    } { $cells }
grid-goal-in-row = { $piece } in row { $row }, { $count ->
        [1] place
       *[other] places
    } { $cells }
grid-why-even-moves = Every move changes an even number of cells.
grid-why-even-among = Count only cells { $cells }, and forget the rest. Every move changes an even number of them.
grid-why-parity = So the number { $look ->
        [lights] of lights on
       *[other] showing { $side }
    } is always { $parity ->
        [even] even
       *[odd] odd
    }. It starts at { $had }, and the goal needs { $wanted }.
grid-why-never-more = No move adds a "{ $sign }". The start has { $had }, and the goal needs { $wanted }.
grid-why-never-fewer = No move takes a "{ $sign }" away. The start has { $had }, and the goal needs { $wanted }.
grid-why-steps = The number of "{ $sign }" changes only in steps of { $step }. The start has { $had }, and the goal needs { $wanted }.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

grid-ragged = This row has { $count } { $count ->
        [one] cell
       *[other] cells
    }, and the first has { $expected }.
    .remedy = { $shape ->
            [triangle] For a triangle, add `shape: triangle`.
           *[other] Make the rows equally long, with spaces between cells and `#` for a wall.
        }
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
grid-not-a-triangle = Row { $row } of a triangle has that many cells, and this one has { $count }.
    .remedy = Write rows of 1, 2, 3… cells, with `#` for a cell that is left out.
grid-goal-rows = The goal is not the same size as the start.
    .remedy = Give the triangle as many rows as the start has: { $rows }.
grid-knight-triangle = A knight has no move on a triangle.
    .remedy = Choose another `step`, or draw your own under `moves`.
grid-blocks-step = Blocks can only step or slide.
    .remedy = Use `step: adjacent` or `step: slide`, or remove `blocks`.
grid-reverse-rows = `reverse` needs a single row or a single column.
    .remedy = Write the pieces in one line, as in `start: 3 1 4 2`.
grid-all-alike = No move would change anything: there are no two different pieces.
    .remedy = Use at least two labels, with spaces between the cells.
grid-two-sides = A cell that flips has two sides, and the signs here are: { $signs }
    .remedy = Use just two signs in the start and the goal, such as `H` and `T` for coins, or `X` and `.` for lights.
grid-flip-count = That many cells can't be flipped at once.
    .remedy = Write a number from 1 to { $cells } after `flip`.
grid-too-many-flips = The ways to choose { $count } of { $cells } cells pass the limit of { $limit } moves from one position.
    .remedy = Use a smaller board, or flip fewer cells.
grid-no-counts = This goal counts nothing.
    .remedy = Give a label and how many cells must show it, as in `goal: {"{"}o: 1{"}"}`.
grid-count-too-large = That is more than the board can hold.
    .remedy = Write a number from 0 to { $cells }.
grid-unknown-sign = Neither the start nor any move has `{ $sign }`.
    .remedy = Use one of these, in the same letter case: { $known }
grid-too-many-labels = There are more labels than the limit of { $limit }.
    .remedy = Use fewer.
grid-picture-count = There are { $count } moves here, and the limit is { $limit }.
    .remedy = List from 1 to { $limit }. Each one already works in every direction.
grid-not-a-picture = A move is a line of cells before and after, with one arrow between.
    .remedy = Write it as `o o . -> . . o`, with spaces and no commas between the cells.
grid-picture-lengths = The cells before the arrow number { $before }, and those after it { $after }.
    .remedy = Show the same cells on both sides, with `.` for an empty one, as in `o o . -> . . o`.
grid-picture-unchanged = This move changes nothing.
    .remedy = After the arrow, show the cells as the move leaves them.
grid-picture-too-long = This move is longer than any line of the board.
    .remedy = Shorten it: the longest line has { $cells }.
grid-sign-in-picture = `{ $sign }` can't stand in a move.
    .remedy = A move is one straight line of labels and `.`. Write a move for each label that may stand there.
grid-same-before = An earlier move starts from the same cells, so the two couldn't be told apart.
    .remedy = Remove one of them, or add a cell that makes them differ.
grid-rule-fill-line = Put { $piece } in { $count } empty cells in a line.
grid-rule-clear-line = Take off { $count } { $piece } that stand in a line.
grid-rule-domino = Lay a domino on two empty cells side by side.
grid-lay = lay a domino on cells { $from } and { $to }
grid-nudge-domino = Cover cell { $cell }.
grid-no-room = There is no room for a domino there.
grid-goal-covered = cover every cell
pick-domino = Where does the domino go?
pick-other-half = And its other half?
look-grid-needs = { $look ->
        [lights] Lights need a `flip` step, and `.` for a light that is off.
        [coins] Coins need a `flip` step, and a letter for each side.
        [pancakes] Pancakes need `step: reverse`, and a number in every cell.
        [dominoes] Dominoes need a rectangle, and `. . -> x x` as the only move.
        [pegs] Pegs don't turn over, and each covers one cell.
       *[tiles] Tiles don't turn over, and need a rectangle.
    }
