fill-needs-board = `fill` needs a board: `grid`, `slots`, `map`, `items` or `sum`.
    .remedy = Add one, as in `grid: 3x3`.
fill-bad-size = A grid's size has its rows and its columns.
    .remedy = Write it as in `grid: 3x3`, or draw the grid with a dot for each empty cell.
fill-nothing-to-fill = This board has no cell to fill.
    .remedy = Leave at least one cell empty: in a grid, write a dot for it.
fill-cell-twice = Two cells are called `{ $name }`.
    .remedy = Give each its own name. If `{ $name }` is a given value, add it to `values`.
fill-name-clash = `{ $name }` has two meanings here, so a condition could mean either.
    .remedy = Give the cells, the values and the items' numbers different names.
fill-item-needs-numbers = The item `{ $item }` has no numbers with names.
    .remedy = Write it as in `{ $item }: {"{"}kg: 7, worth: 42{"}"}`.
fill-item-other-numbers = The item `{ $item }` has other numbers than the first one has.
    .remedy = Give every item just these: { $numbers }.
fill-bad-sum = This can't be read as a sum in letters.
    .remedy = Write words with +, - or × between them, and one =, as in `SEND + MORE = MONEY`.
fill-sum-too-long = A sum can have at most { $words } words, of { $letters } letters each.
    .remedy = Make it shorter.
fill-too-many-values = There are too many values: the limit is { $limit }.
    .remedy = Use fewer.
fill-value-twice = `{ $value }` is among the values twice.
    .remedy = Write it once. A value may be used in many cells, unless `different` forbids that.
fill-unknown-group = There is no group `{ $group }`.
    .remedy = { $advice }
fill-boxes-need-size = `boxes` needs their size, in rows and columns.
    .remedy = Write it as in `boxes 2x3`.
fill-boxes-do-not-fit = Boxes of { $size } don't fit a grid of { $grid }.
    .remedy = Give the rows first and then the columns, so that both divide the grid's.
fill-diagonals-need-square = Only a square grid has two long diagonals.
    .remedy = Make the grid square, or use `slants` for every diagonal line.
fill-group-needs-grid = This board has no `{ $group }`.
    .remedy = Use a `grid`, or name the cells in the condition.
fill-group-alone = `{ $group }` has no condition after it.
    .remedy = Write it as in `{ $group }: different`.
fill-say-alone = This `say` has no condition beside it.
    .remedy = Take away its dash, so that it belongs to the condition above, which must then begin with `all:` or another group.
fill-not-a-condition = `{ $expression }` is an amount, and says nothing that could be true or false.
    .remedy = Compare it with something, as in `sum = 15`.
fill-needs-say = Students will see this condition just as it is written.
    .remedy = Put it into words: write it after `all:` or another group, with `say:` on the next line.
fill-numbers-too-large = The numbers in this can grow too large to work with.
    .remedy = Use smaller values, or fewer cells in a product.
fill-conditions-too-long = The conditions are too long, once each is written out for all its groups.
    .remedy = Use fewer or shorter ones.
fill-field-alone = `{ $field }` is a number that every item has.
    .remedy = Write `sum({ $field })` for its total over the items that are taken.
fill-bad-call = `{ $function }` can't be used so here.
    .remedy = The forms are `sum`, `product`, `different`, `kinds`, `count`, `count(VALUE)`, `sum(NUMBER)`, `different(a, b)`, `abs(x)` and `max(a, b)`.
fill-count-what = `count` alone counts pieces or items, and this board has values.
    .remedy = Say which value to count, as in `count(5)`.
fill-word-as-number = A word is used here as if it were a number.
    .remedy = Compare words only with `=` and `!=`, or count them, as in `count(red)`.
fill-score-may-fail = Some fillings would have no score, since it can divide by 0 or leave a remainder.
    .remedy = Use `div`, or write the score without a division.
fill-too-many-to-find = This has more than { $limit } fillings, which is too many for a student to collect.
    .remedy = Add a condition, or hide the step and ask how many ways it has.
too-many-fillings = This board is too large to solve: the search passed its limit of { $limit } steps.
    .remedy = Use fewer cells or values, or give some of them.
can-be-filled = { $which }This board can be filled: { $line }
    .remedy = Remove `expect`, or change the puzzle.
expect-needs-score = This board has no score for `expect` to be held against.
    .remedy = Add `most` or `least`, or remove `expect`.
about-needs-score = The boards of `{ $id }` have no score, and so no `optimal`.
    .remedy = Ask about `ways`, `possible` or `impossible`, or add `most` or `least`.
placeholder-without-score = The board of `{ $id }` has no score, and so no `optimal`.
    .remedy = Quote its `ways`, or add `most` or `least`.
placeholder-without-positions = `{ $id }` is not solved position by position, so it has no `{ $figure }`.
    .remedy = Quote its `optimal`, or a board's `ways`.
waves-needs-moves = `{ $id }` has no positions to search in waves.
    .remedy = Name a puzzle that is played by moves.
why-all-fillings = Every way to fill it in breaks a rule.
figures-best-score = best score { $score }
figures-to-find = { $count } to find
figures-ambiguous = can be filled, in more than one way: the given values don't decide it
figures-can-be-filled = can be filled
column-can-be-done = can be done
unit-score = score { $count }
fill-group = { $group ->
        [rows] row
        [columns] column
        [boxes] box
        [diagonals] long diagonal
        [slants] diagonal line
        [neighbours] pair of neighbours
        [touching] pair of cells that touch, even at a corner
        [knights] pair of cells a knight's move apart
        [around] place together with its neighbours
       *[all] whole board
    }
fill-in-groups = In each { $groups }
fill-in-bag = In the bag
fill-in-all = In all
fill-rule = { $groups }: { $what }.
fill-rule-as-written = This must hold: { $condition }.
fill-rule-no-repeats = No { $noun ->
        [number] number
        [colour] colour
       *[word] word
    } is used twice.
fill-rule-neighbours-differ = Neighbours have different { $noun ->
        [number] numbers
        [colour] colours
       *[word] words
    }.
fill-all-different = no { $noun ->
        [number] number
        [colour] colour
       *[word] word
    } comes twice
fill-amount = { $bound ->
        [most] at most { $count }
        [least] at least { $count }
        [not] anything but { $count }
       *[exactly] { $count }
    }
fill-sum-is = the numbers add up to { $amount }
fill-product-is = the numbers multiply to { $amount }
fill-kinds-are = { $amount } different { $noun ->
        [number] numbers
        [colour] colours
       *[word] words
    }
fill-count-is = the number of times that { $value } comes is { $amount }
fill-total-is = the total { $field } is { $amount }
fill-pieces-are = { $bound ->
        [most] at most
        [least] at least
        [not] anything but
       *[exactly] exactly
    } { $count } { $piece ->
        [king] king
        [queen] queen
        [rook] rook
        [bishop] bishop
        [knight] knight
        [pawn] pawn
        [item] thing
       *[piece] piece
    }{ $count ->
        [one] {""}
       *[other] s
    }
fill-rule-letters = Each letter is a digit, and different letters are different digits.
fill-rule-no-zero = No number begins with 0.
fill-rule-sum = The sum comes out right.
fill-columns-wrong = { $count ->
        [1] The last column doesn't
       *[other] The last { $count } columns don't
    } come out right.
fill-sum-wrong = The sum doesn't come out right.
fill-goal = fill in the { $noun ->
        [number] numbers
        [colour] colours
       *[word] words
    }
fill-goal-letters = find each letter's digit
fill-goal-place = { $piece ->
        [king] place the kings
        [queen] place the queens
        [rook] place the rooks
        [bishop] place the bishops
        [knight] place the knights
        [pawn] place the pawns
        [item] choose the things
       *[piece] place the pieces
    }, and keep all the rules
fill-goal-all = find every way to do it, and then say that you are done
fill-goal-pieces = as { $way ->
        [most] many
       *[least] few
    } { $piece ->
        [king] kings
        [queen] queens
        [rook] rooks
        [bishop] bishops
        [knight] knights
        [pawn] pawns
        [item] things
       *[piece] pieces
    } as you can
fill-goal-kinds = use as { $way ->
        [most] many
       *[least] few
    } different { $noun ->
        [number] numbers
        [colour] colours
       *[word] words
    } as you can
fill-goal-count = use { $value } as { $way ->
        [most] often
       *[least] seldom
    } as you can
fill-goal-total = the { $way ->
        [most] largest
       *[least] smallest
    } total { $field }
fill-goal-sum = the { $way ->
        [most] largest
       *[least] smallest
    } sum
fill-goal-product = the { $way ->
        [most] largest
       *[least] smallest
    } product
fill-goal-score = make { $score } as { $way ->
        [most] large
       *[least] small
    } as you can
fill-row-and-column = row { $row }, column { $column }
fill-line = { $group ->
        [rows] row { $number }
        [columns] column { $number }
        [boxes] box { $number }
       *[other] that diagonal
    }
fill-pair = { $one } and { $other }
fill-around = { $cell } and its neighbours
fill-whole-board = the whole board
fill-look-at = Look at { $place }.
fill-repeated = { $value } comes twice.
fill-rule-broken = That breaks a rule. { $rule }
fill-from-to = { $first } to { $last }
fill-values-are = The values: { $values }.
fill-type = Type { $enter } to fill a cell, { $clear } to clear it, or { $note } for a pencil mark. A cell is its name or its number.
fill-type-piece = Type a name or a number, such as { $enter }, to put it in. Type it again to take it away.
fill-type-done = When it is ready, type done.
fill-done-typed = done
fill-said-done = say that it is done
fill-say-done = The board is ready: say that you are done.
fill-took = take { $item }
fill-put-back = put back { $item }
fill-wrote = put { $value } in { $cell }
fill-noted = pencil { $value } in { $cell }
fill-cleared = clear { $cell }
fill-is-given = That one is given, and can't be changed.
fill-no-such-name = There is no { $name } here. There are: { $names }.
fill-no-such-value = { $value } can't go there. Choose from: { $values }.
fill-cell-first = Choose a cell first.
fill-note-on-value = Clear the cell before you pencil in it.
fill-not-full = Fill every cell first.
fill-done-again = Change something first.
fill-find-one-first = Find at least one first.
fill-no-done-in-test = In a test there is no need to say that. The board as it stands is your answer.
fill-prompt-cell = Choose a cell.
fill-prompt-value = What goes in { $cell }?
fill-prompt-pencil = Pencil: choose a cell, and what might go in it.
fill-prompt-piece = Choose a place to put a piece, or to take it away.
fill-prompt-item = Choose a thing to take it, or to put it back.
fill-tally = { $filled } of { $cells } filled
fill-tally-pieces = { $count } chosen
fill-tally-found = { $count } found
fill-new-one = That is a new one! Change it to find another.
fill-old-one = You have that one already.
fill-stands = The board as it stands is your answer. It is saved.
fill-not-yet = It isn't right yet.
fill-right = It all fits!
fill-found-all = You have found them all!
fill-scored = It all fits, with a score of { $score }.
fill-best-score = It all fits, with a score of { $score }. None is better!
fill-best-is = The best score is { $best }.
fill-can-be-bettered = A better score can be had: change the board, or go on.
fill-hint-can-finish = What you have so far can still be finished{ $score ->
        [yes] , with the best score
       *[no] {""}
    }.
fill-hint-cannot-finish = What you have so far can't { $score ->
        [yes] lead to the best score
       *[no] be finished
    }. Something must go.
fill-hint-unknown = It would take too long to tell from here. Fill in or clear some more, and ask again.
fill-hint-all-found = You have found every one. Say that you are done.
fill-hint-more-to-find = There are more to find.
fill-hint-take-back = { $aim ->
        [all] Nothing new is left to find with
       *[one] The trouble begins with
    } { $cell } as it is. Take that back.
fill-hint-one-rule = Think about { $cell }. One rule leaves it just one choice: { $rule }
fill-hint-others-break = Think about { $cell }. Try each value there: all but one break a rule.
fill-hint-only-place = Look at { $place }. One of the values that it lacks can go nowhere but in { $cell }.
fill-hint-look-ahead = Think about { $cell }. So far it could be { $values }. Follow each a few steps: only one leads { $score ->
        [yes] to the best score
       *[no] to the end
    }.
fill-hint-try = Nothing is forced yet, so try something where there is least choice: { $cell } could be { $values }.
fill-hint-more-pieces = There { $count ->
        [one] is 1
       *[other] are { $count }
    } more to put in.
fill-hint-free-in-row = One goes in row { $row }, where the rules still allow column { $columns }.
fill-hint-free = The rules still allow { $cells }.
fill-verdict = { $effect ->
        [refuted] not done yet
        [spoils] spoils the board
        [worsens] loses the best score
        [mends] mends it
        [fits] fits
       *[none] no help
    }
fill-judged = { $effect ->
        [refuted] It wasn't right yet.
        [spoils] After this the board can't be finished.
        [worsens] After this the best score is out of reach.
        [mends] That mends it.
        [fits] That fits.
       *[none] It still can't be done from here.
    }
fill-solution-title = One way to do it
walk-filled = filled in
table-filled = yes
table-result = result
key-done = done
    .remedy = Say that the board is ready
key-put-or-take = put or take
key-write = write
pad-pencil = pencil
pad-eraser = rub out
warn-outlook-hint = The next hint says whether the board can still be finished. It is free, unless it shows that the puzzle can't be done.
warn-done = Is it ready? If it breaks a rule, you lose the star.
warn-done-all = Are you sure that there are no more? If there are, you lose the star.
terms-fill = Trying things costs nothing. If it can't be done, type impossible. If you wrongly type that, or done, you lose the star.
terms-fill-help = You may type hint or solution. Only the first hint is free: the others cost the star.
terms-test-fill = The board as it stands is your answer. If it can't be done, type impossible. If you are wrong, this task will count for less.
bag-total = { $label } { $amount }
bag-total-of = { $label } { $amount } of { $limit }
blanks-cell = { $cell }: { $holds }.
blanks-found = Found: { $count }.
blanks-item = { $taken ->
        [yes] taken
       *[no] left
    }
blanks-given = { $value }, given
blanks-noted = empty, with { $notes } in pencil
blanks-broken = { $value }, breaks a rule
prospect-not-best = can't reach the best score
prospect-filled = filled in rightly
prospect-can-be-filled = can be finished
report-done-too-soon = saying "done" too soon
report-spoiling-entry = "{ $phrase }"
worksheet-score = Score:
worksheet-best-score = The best score is { $score }.
worksheet-any-filling = Any other filling that keeps the rules is right too.
worksheet-any-as-good = Any other filling that keeps the rules, and has as good a score, is right too.
