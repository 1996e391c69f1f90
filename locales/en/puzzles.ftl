## Shared by the kinds

and = { $first } and { $last }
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
jugs-typed-fill = fill-{ $jug }
jugs-typed-empty = empty-{ $jug }
no-such-cell = There is no cell { $cell }: they run from 1 to { $cells }.
cell-empty = Cell { $cell } is empty: there is nothing to move.
cell-taken = Cell { $cell } is taken.
cell-is-wall = Cell { $cell } is a wall.
nothing-can-move-here = That one can't move now.
pick-target-cell = To which cell?
type-cells = Write a move as two cell numbers, from and to, such as { $example }.
inexact-division = That would not divide exactly.

## Boards in words

board-none = none
board-row = Row: { $row }. Red: { $red }. Empty: { $empty }. Blue: { $blue }.
board-jug = Jug { $jug }: { $amount } of { $capacity }.
board-grid-row = Cells { $first } to { $last }: { $row }
board-number = The number is { $value }.
board-place = { $place }: { $pieces }
board-place-empty = { $place }: empty
board-stack = { $place }, from the bottom up: { $pieces }
board-vehicle = The { $vehicle } is at: { $place }

## Tokens

tokens-rule-one-way = Red goes only right, blue only left.
tokens-rule-either-way = Tokens may go either way.
tokens-rule-jump-other = Slide into a gap, or jump one token of the other colour.
tokens-rule-jump-any = Slide into a gap, or jump one token of either colour.
tokens-move = { $colour ->
        [red] red
       *[other] blue
    } from { $from } to { $to }
tokens-nudge = Move the { $colour ->
        [red] red
       *[other] blue
    } token in cell { $from }.
tokens-wrong-way = { $colour ->
        [red] Red tokens move only to the right.
       *[other] Blue tokens move only to the left.
    }
tokens-too-far = Too far: a token slides one cell, or jumps one token.
tokens-nothing-to-jump = There is no token to jump over.
tokens-own-colour = A token can't jump over its own colour.
tokens-rule-of-thumb = It put two { $colour ->
        [red] red tokens together in blue's way.
       *[other] blue tokens together in red's way.
    }
pick-token = Which token moves?

## Jugs

jugs-rule-pour = A pour stops when one jug is empty or the other is full.
jugs-rule-tap = At the tap, a jug can be filled or emptied.
jugs-goal-any = { $litres } { $litres ->
        [one] litre
       *[other] litres
    } in any jug
jugs-goal-all = { $amounts } litres
jugs-goal-one = { $litres } { $litres ->
        [one] litre
       *[other] litres
    } in jug { $jug }
jugs-pour = jug { $from } into jug { $to }
jugs-fill = fill jug { $jug }
jugs-empty = empty jug { $jug }
jugs-nudge-pour = Pour from jug { $jug }.
jugs-nudge-tap = Jug { $jug } needs water.
no-such-jug = There is no jug { $jug }: they run from 1 to { $jugs }.
jug-is-empty = Jug { $jug } is empty.
jug-is-full = Jug { $jug } is already full.
jugs-same = A jug can't be poured into itself.
jugs-no-tap = There is no tap here: water only goes from jug to jug.
jugs-common-divisor = Every capacity and starting amount is a multiple of { $divisor }, so every amount always is, and { $litres } is not.
jugs-none-so-large = No jug can hold { $litres } { $litres ->
        [one] litre
       *[other] litres
    }.
jugs-wrong-total = The water comes to { $water } { $water ->
        [one] litre
       *[other] litres
    } in all, and the goal asks for { $asked }.
type-jugs = Write a pour as two jug numbers, from and to, such as { $example }.
type-jugs-tap = Write a move as two jug numbers, such as { $example }, or as fill-1 or empty-1.
pick-jug = Pour from which jug?
pick-jug-or-tap = Pour from which jug, or from the tap?
pick-target-jug = Pour from jug { $jug } into which?
pick-jug-to-fill = Fill which jug?

## Number machines

number-goal = turn { $start } into { $goal }
number-rule-command = Command { $number } is { $command }
number-rule-range = Stay between { $least } and { $most }.
number-rule-exact = Division must be exact.
number-move = { $command }, from { $from } to { $to }
number-nudge = Make { $to } next.
number-leaves-range = That would make { $result }, and the machine stays between { $least } and { $most }.
number-no-change = That would change nothing.
no-such-command = That isn't a command. Give its number, from 1 to { $commands }.
type-commands = Write a command's number, or several in a row, such as { $example }.
pick-command = Which command?

## Grids

grid-rule-adjacent = A piece steps up, down, left or right into an empty cell.
grid-rule-knight = A piece leaps like a chess knight into an empty cell.
grid-rule-walls = Nothing can stand on a wall (#).
grid-rule-any = In the goal, ? is anything.
grid-move = piece { $piece } from cell { $from } to { $to }
grid-nudge = Move piece { $piece }, in cell { $from }.
type-grid = Cells are numbered row by row.
pick-piece = Which piece moves?

## Teachers' own rules. Labels can't be declined, so they stand after a colon or an arrow.

rules-carry = { $most ->
        [1] One goes at a time.
       *[other] Up to { $most } may go at a time.
    }
rules-carry-with = { $most ->
        [1] One goes at a time
       *[other] Up to { $most } may go at a time
    }, always with the { $vehicle }.
rules-top-only = Only a top piece can move.
rules-vehicle = The { $vehicle } goes with every move.
rules-links = The only ways: { $links }.
rules-numbers = The numbers are { $names }.
rules-cost-max = A move costs the largest number among those who go.
rules-cost-min = A move costs the smallest number among those who go.
rules-cost-sum = A move costs the sum of the numbers of those who go.
rules-cost = A move costs { $formula }.
rules-goal-all = bring all to "{ $place }"
rules-goal-tower = the whole tower to { $place }
rules-goal-empty = { $place }: empty
rules-goal-just = { $place }: just { $pieces }
rules-goal-stack = { $place }, from the bottom up: { $pieces }
rules-move = { $pieces } from { $from } to { $to }
rules-nudge = Next to go: { $pieces }.
rules-same-place = A move must go to another place.
rules-no-link = There is no way between { $from } and { $to }.
rules-vehicle-elsewhere = A move leaves from where the { $vehicle } is: { $place }.
rules-place-empty = There is nothing at { $place }.
rules-not-there = Not at { $place }, or not that many: { $piece }.
rules-too-many-copies = Too many of { $piece }: the puzzle has { $count }.
rules-pieces-first = First choose what goes, then where.
rules-one-place = All that go must leave from one place.
no-such-piece = There is no "{ $name }" here. There are: { $known }.
type-stacks = Write a move as two stacks, from and to, such as { $example } or 2-1.
type-places = Write a move as from, to and what goes, such as { $example }. A place's number will do for its name: { $places }.
pick-stack = Take from which stack?
pick-target-stack = Put it where?
pick-pieces = Choose what goes.
pick-more-or-place = Choose another, or where to go.
pick-place = Choose where to go.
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
at-least = at least { $count }
