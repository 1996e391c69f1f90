## Jugs

jugs-typed-fill = fill-{ $jug }
jugs-typed-empty = empty-{ $jug }
jugs-rule-pour = Pour until one jug is empty or the other is full.
jugs-rule-tap = You can fill a jug at the tap, or empty it there.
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
jugs-common-divisor = Each jug's size divides by { $divisor }, and so does the water that it starts with. Pouring never changes that, and { $litres } doesn't divide by { $divisor }.
jugs-none-so-large = No jug can hold { $litres } { $litres ->
        [one] litre
       *[other] litres
    }.
jugs-wrong-total = The water comes to { $water } { $water ->
        [one] litre
       *[other] litres
    } in all, and the goal asks for { $asked }.
type-jugs = Write a pour as two jug numbers, from and to, such as { $example }.
type-jugs-tap = Write two jug numbers to pour, as in 1-2, or fill 1, or empty 1. A move looks like this: { $example }.
pick-jug = Pour from which jug?
pick-jug-or-tap = Pour from which jug, or from the tap?
pick-target-jug = Pour from jug { $jug } into which?
pick-jug-to-fill = Fill which jug?
jugs-words = jug pour
jugs-words-fill = fill
jugs-words-empty = empty
jugs-no-room = There is no room for more water in any jug.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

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
