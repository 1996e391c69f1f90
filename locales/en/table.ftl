### A family of puzzles, as the student explores it.

table-title = Your table
table-pick = Choose a value of { $name } to play.
table-told = { $value }: { $found }
table-noted = In your table: { $told }.
table-not-yet = not found yet
table-best = best
table-winner = winner
table-impossible = none
table-impossible-told = it can't be done
table-fewest = { $used }, and no solution is better
table-won = { $side ->
        [first] 1st
       *[second] 2nd
    }
table-won-told = you won, going { $side ->
        [first] first
       *[second] second
    }
no-such-value = { $name } runs from { $first } to { $last }.
no-values-here = This step has no values to choose from.
line-value = Now { $value }.
line-can-pick-value = Type value and a number from { $first } to { $last } to play that { $name }, or table for your results.
line-table-empty = Your table is empty so far.

key-smaller = value before
    .remedy = Where there is a table: play the value before this one
key-larger = next value
    .remedy = Where there is a table: play the next value
key-table = your table
    .remedy = Your whole table, to pick any value from
