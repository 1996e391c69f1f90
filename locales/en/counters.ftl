### Counters in a child's words. A move is put together from a verb, an amount and an object, in that order.

## The machine

number-verb = { $verb ->
       *[add] add
        [take] take away
        [double] double
        [multiply] multiply
        [halve] halve
        [divide] divide
    }
number-by = by { $by }
number-named = { $case ->
        [to] to { $name }
        [from] from { $name }
       *[it] { $name }
    }
number-any = { $case ->
        [to] to one of the numbers
        [from] from one of the numbers
       *[it] one of the numbers
    }
number-each = { $case ->
        [to] to each number
        [from] from each number
       *[it] each number
    }
number-between = any amount from { $least } to { $most }
number-or-more = { $amount } or more
number-or-less = { $amount } or less
number-goal-total = make the numbers add up to { $amount }
number-rule-may = You may { $deed }.
number-rule-or = Or you may { $deed }.
number-not-now = You can't do that now.
number-words-nouns = stone stones match matches coin coins heap the
counter-too-small = There isn't that much: { $name } is only { $value }.
pick-amount = Choose a number from { $least } to { $most }.
panel-how-much = How much?
type-deed = Write a move in words, as in "{ $words }", or in short, as in { $example }.

## Heaps. `$thing` is `stones`, `matches` or `coins`. `$number` may be a list that ends in `$count`.

things = { $number } { $count ->
        [one] { $thing ->
           *[stones] stone
            [matches] match
            [coins] coin
        }
       *[other] { $thing }
    }
things-handled = { things }
things-any = as many { $thing } as you like
things-same = the same number of { $thing }
things-between = from { $least } to { $count } { $thing }
heaps-thing = { $thing ->
       *[stones] Stone
        [matches] Match
        [coins] Coin
    } { $number }
heaps-verb = { $verb ->
       *[add] add
        [take] take
        [double] double
        [multiply] multiply
        [halve] halve
        [divide] divide
    }
heaps-the-heap = the heap
heaps-named = { $case ->
        [to] to heap { $name }
        [from] from heap { $name }
       *[it] heap { $name }
    }
heaps-any = { $case ->
        [to] to one heap
        [from] from one heap
       *[it] one heap
    }
heaps-each = { $case ->
        [to] to each heap
        [from] from each heap
       *[it] each heap
    }
heaps-only = The heap has { $things }.
heaps-one-of = Heap { $name } has { $things }.
heaps-take = Take
heaps-goal = { $count ->
        [1] bring the heap to { $amount }
       *[other] bring the heaps to { $amount } in all
    }
heaps-goal-last = take the last { $thing ->
       *[stones] stone
        [matches] match
        [coins] coin
    }
heaps-goal-all = take all the { $thing }
heaps-goal-part = { $amount } in heap { $name }
heaps-goal-parts = have { $parts }
heaps-pick = Pick the { $thing } to take.
heaps-pick-move = What will you do?
heaps-pick-first = First pick the { $thing } to take.
heaps-pick-more = Pick some more.
heaps-pick-more-or-take = Pick more, or take these.
heaps-now-take = Take these, or put one back.
heaps-one-heap-only = Take from one heap only. To change heaps, put these { $thing } back first.
heaps-same-from-each = Take from one heap, or the same number from each.
heaps-cannot-take = You can't take { $things }.
heaps-only-left = The heap has only { $things }.
heaps-has-only = Heap { $name } has only { $things }.
heaps-is-empty = Heap { $name } is empty.
heaps-limits = A heap must have { $between }.
heaps-nudge = Look at { $count ->
        [1] heap
       *[other] heaps
    } { $names }.
heaps-nudge-leave = Leave { $things }.

## A number line, and a pond

line-pick = Hop to which number?
line-out-of-reach = You can't get from { $from } to { $to } in one move.
line-past-end = That would go past { $end }.
line-rule-end = You can't go past { $end }.
pond-hop = hop { $amount } { $way }
pond-here = The frog is on stone { $value }.
pond-pick = Which stone does the frog hop to?
pond-nudge = Hop to stone { $to } next.
pond-goal = get the frog to stone { $amount }

## Why a look doesn't fit

look-below-zero = `range` lets a number go below 0, and a heap can't.
look-has-stops = Heaps can't show `through` or `avoid`.
look-takes-too-many = A move may take more than the { $limit } things that a heap can show.
look-too-many-buttons = Each move that does more than take things needs a button, and there would be more than { $limit }.
look-needs-one-counter = A line shows one counter, and there are several.
look-line-too-long = A line needs a `range` of at most { $numbers } numbers, or commands that only add or take away at most { $hop }.
