## On and around a board

board-none = none
board-row = Row: { $row }.
board-jug = Jug { $jug }: { $amount } of { $capacity }.
board-grid-row = Cells { $first } to { $last }: { $row }
board-number = The number is { $value }.
board-place = { $place }: { $pieces }
board-place-empty = { $place }: empty
board-stack = { $place }, from the bottom up: { $pieces }
board-vehicle = The { $vehicle } is at { $place }.
key-move = move
key-pick = pick
key-go-there = go
key-jug = jug
key-stack = stack
key-command = command
worksheet-colours = Red tokens are the light ones (→), and blue the dark ones (←).
key-point = choose
board-holds = { $amount } of { $capacity }
board-tap = tap
board-or = or
board-go = Go!
board-goal = goal { $goal }
board-empty = empty
board-wall = wall
board-token = { $colour ->
        [red] red token
       *[other] blue token
    }
board-cell = Cell { $cell }: { $holds }
board-any-amount = any amount
board-one-of = Any one of these will do.
board-place-open = { $place }: anything
board-set-off = Set off: { $vehicle }
board-tokens = Red: { $red }. Empty: { $empty }. Blue: { $blue }.
board-the-place = the { $place }
look-misfit = This look can't show this puzzle. { $why }
    .remedy = Use { $looks }, or remove `look`.
