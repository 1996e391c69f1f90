## Shared by the kinds. A key with `words` in it lists, with spaces between, words that a student may type.

and = { $first } and { $last }
or = { $first } or { $last }
unit-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
unit-pours = { $count } { $count ->
        [one] pour
       *[other] pours
    }
unit-own = { $count } { $count ->
        [one] { $one }
       *[other] { $many }
    }
move-after-goal = The goal has already been reached.
not-a-move = That isn't a move.
type-no-move = Nothing can move here.
no-such-cell = There is no cell { $cell }: they run from 1 to { $cells }.
cell-empty = Cell { $cell } is empty: there is nothing to move.
cell-taken = Cell { $cell } is taken.
cell-is-wall = Cell { $cell } is a wall.
nothing-can-move-here = That one can't move now.
pick-target-cell = Where should it go?
type-cells = Write a move as two cell numbers, from and to, such as { $example }.
inexact-division = That would not divide exactly.
figures = { $optimal } at best, { $lines } best { $lines ->
        [one] line
       *[other] lines
    }, { $positions } { $positions ->
        [one] position
       *[other] positions
    }
figures-impossible = impossible, { $positions } { $positions ->
        [one] position
       *[other] positions
    }
figures-ways = { $ways } { $ways ->
        [one] way
       *[other] ways
    } in all
figures-ways-endless = no end of ways
figures-ways-too-many = more than { $limit } ways
unit-points = { $count } { $count ->
        [one] point
       *[other] points
    }
unit-length = { $count } { $count ->
        [one] unit
       *[other] units
    }
at-least = at least { $count }
words-from = from
words-to = to into in on onto
words-and = and with
say-which-way = That one can go more than one way. Say which: { $moves }.
new-kinds = { $usual } (the default), { $others }
help-solve-ways = Also count the ways to the goal, of any length
