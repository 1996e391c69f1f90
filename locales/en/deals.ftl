expected-range = A range is wanted here.
    .remedy = Write its first and last number with two dots between, as in `1..100`.
range-backwards = This range runs backwards, from { $first } down to { $last }.
    .remedy = Write `{ $last }..{ $first }`.
list-like-range = This is a list of just two numbers, { $first } and { $last }.
    .remedy = For all those between too, write `{ $first }..{ $last }`. To keep just the two, write them as `[{ $last }, { $first }]`.
deal-misplaced = `deal` goes with one puzzle or one question, and not with a page, `for`, `variants` or `about`.
    .remedy = Remove one of them.
deal-needs-names = `deal` gives each name a range or a list.
    .remedy = Write it as in `deal: {"{"}a: 3..9, b: [2, 5, 10]{"}"}`.
deal-needs-options = `{ $name }` needs a range or a list.
    .remedy = Write it as in `{ $name }: 3..9` or `{ $name }: [2, 5, 10]`.
bad-deal-name = `{ $name }` can't be a name in `deal`.
    .remedy = Use a letter or one short word that means nothing else here, such as `a`. A condition goes after `if:`.
deal-too-many = This `deal` has too many values to count, or more than { $limit } names.
    .remedy = Narrow the ranges, or use fewer names.
deal-list-length = A list in `deal` has from 1 to { $limit } values.
    .remedy = For more, use a range such as `1..5000`.
deal-word-in-sum = `{ $name }` may be a word, so nothing can be worked out from it.
    .remedy = Use it by itself, as in `{"{"}{"{"}{ $name }{"}"}{"}"}`.
deal-figure-needs-puzzle = Only a puzzle has `{ $figure }`, and this step is a question.
    .remedy = Use just the names of `deal` in `if`.
deal-figure-needs-game = Only a game has a winner.
    .remedy = Add `players: 2`, or use `possible` or `impossible`.
deal-figure-not-for-game = A game has no `{ $figure }`.
    .remedy = Use `first wins`, `second wins` or `optimal`.
deal-figure-in-sum = `{ $figure }` can't be part of an expression in a text.
    .remedy = Use the names of `deal`, and in a puzzle `optimal`.
deal-never-met = No values meet the condition, so there is nothing to deal.
    .remedy = Change `if`, or widen the ranges. A puzzle is dealt only if it can be done, unless `if` says `impossible`.
deal-not-found = None of the { $tried } sets of values that were tried meets the condition.
    .remedy = Change `if`, or narrow the ranges to where it holds more often.
broken-deal = With { $values }: { $why }
    .remedy = Leave such values out with `if`, or change the ranges in `deal`.
deal-no-value = `{ $expression }` has no whole value: it divides by 0, leaves a remainder, or is too large.
deal-unknown-values = These are not values for this step's names.
deal-too-large = The puzzle is too large to deal: the limit is { $limit } positions, since a student waits while it is solved.
deal-over-limit = The best solution takes { $optimal }, which is over the `at_most` of { $limit }.
shuffled-needs-deal = `start: shuffled` needs `deal` in its step.
    .remedy = Add `deal: {"{"}if: optimal = 8{"}"}`, with the number of moves that you want.
shuffled-needs-goal = `start: shuffled` mixes the pieces of the goal, so it needs one `goal` that is a whole picture.
    .remedy = Draw the goal, with no `?` in it.
listed-all-deals = { $count } { $count ->
        [one] deal
       *[other] deals
    }, all tried
listed-some-deals = a sample of { $count } { $count ->
        [one] deal
       *[other] deals
    }, from { $tried } tried
listed-equally-hard = each { $best }
listed-unequally-hard = from { $least } to { $most }
listed-such-as = such as { $deals }
listed-values = { $name } from { $first } to { $last }: { $figures }
key-another = another
    .remedy = Another one like this, with new numbers
line-can-another = Type another for one like this, with new numbers.
warn-another = You haven't finished this one. Leave it for another?
dealt-afresh = Here is another.
nothing-dealt = No task could be made for this step. Tell your teacher, and go on.
deals-solved = You have solved { $count } of these.
count-deals = { $count } solved
not-counted-deal = The step never deals these values, so the file has been changed: { $values }.
listed-scores = best scores from { $least } to { $most }
misspelt-range = A range is written with two dots.
    .remedy = Write `{ $range }`.
deal-key-without-braces = This key would want the very letters `{ $key }` of every student.
    .remedy = To have it worked out, write `"{"{"}{"{"}{ $key }{"}"}{"}"}"`. If you mean the letters, give `deal` other names.
if-goes-in-deal = Indent it further, so that it stands under `deal`.
deal-single-braces = Students will see `{"{"}{ $name }{"}"}` just as it is written.
    .remedy = For the value that they are dealt, write `{"{{"}{ $name }{"}}"}`.
deal-not-shown = Students see the same question for { $one } as for { $other }, but the answers differ.
    .remedy = Show each value that the answer needs in the text, as its name in double braces.
