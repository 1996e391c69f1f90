## Teachers' own rules. Labels can't be declined, so they stand as subjects, or after a colon or an arrow.

rules-carry = { $most ->
        [1] They go one at a time.
       *[other] Up to { $most } can go together.
    }
rules-carry-with = { $scene ->
        [bridge] { $most ->
            [1] They cross one at a time.
           *[other] Up to { $most } can cross together.
        } Nobody crosses without the { $vehicle }.
       *[other] The { $vehicle } has room for { $most }. It can't go empty.
    }
rules-top-only = Move one at a time, always from the top.
rules-vehicle = The { $vehicle } goes with every move.
rules-links = You can go only these ways: { $links }.
rules-numbers = The numbers are { $names }.
rules-cost-max = When they go together, only the biggest number counts.
rules-cost-min = When they go together, only the smallest number counts.
rules-cost-sum = When they go together, add up their numbers.
rules-cost = Each trip takes { $formula }.
rules-goal-all = get everyone { $way ->
        [across] across to
       *[to] to
    } { $place }
rules-goal-tower = move the whole tower to { $place }
rules-goal-empty = { $place }: empty
rules-goal-just = { $place }: just { $pieces }
rules-goal-stack = { $place }, from the bottom up: { $pieces }
rules-goal-vehicle = the { $vehicle } must end at { $place }
rules-goal-or = { $earlier }. Or else { $goal }
rules-move = { $pieces } from { $from } to { $to }
rules-nudge = Next to go: { $pieces }.
rules-same-place = They are there already. Choose another place.
rules-no-link = There is no way from { $from } to { $to }.
rules-vehicle-elsewhere = The { $vehicle } isn't there. It is at { $place }.
rules-place-empty = There is nothing at { $place }.
rules-not-there = Not at { $place }, or not that many: { $piece }.
rules-too-many-copies = Too many of { $piece }: the puzzle has { $count }.
rules-pieces-first = { $scene ->
        [river] First choose who gets in.
        [bridge] First choose who crosses.
       *[road] First choose who goes.
    }
rules-one-place = To go together, they must be in the same place.
no-such-piece = There is no "{ $name }" here. There are: { $known }.
type-stacks = Write a move as two pegs, from and to, such as { $example }. Their numbers will do too.
type-places = Write a move as from, to and what goes, such as { $example }. A place's number will do for its name: { $places }.
pick-stack = Take the top one from which peg?
pick-target-stack = Put it where?
pick-pieces = { $scene ->
        [river] Who gets in?
        [bridge] Who crosses the bridge?
       *[road] Who goes next?
    }
pick-more-or-place = Anyone else? Or choose where to go.
pick-place = Where do they go?
rules-words-lights = torch lamp lantern flashlight light candle
rules-words-wheels = car cart bus truck lorry van taxi bike train lift
rules-words-time = time minutes minute mins min seconds hours days
rules-too-many = Too many: only { $most } can go at a time.
rules-cost-slowest = Together, they go as slowly as the slowest one.
rules-cost-own = The number shows how much each one's trip takes.
rules-no-way-out = There is no way out of { $place }.
rules-not-on-top = The top of { $place } isn't { $piece }.
rules-say-where = Say where they go, too.
type-passengers = Write who goes, with + between them, such as { $example }.
pick-more-or-go = Anyone else? Or set off.
pick-go = Ready to set off?

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

bad-name = `{ $name }` can't be a name.
    .remedy = A name is one word of up to { $limit } characters that begins with a letter. Use `_` for a space, or `labels` for other wording.
reserved-name = `{ $name }` has a meaning of its own in rules, so it can't be a name.
    .remedy = Choose another, and show this word through `labels`.
duplicate-name = The name `{ $name }` is used twice.
    .remedy = Give each its own. For copies of a piece, write `{ $name }: {"{"}count: 2{"}"}`.
duplicate-label = The label `{ $label }` would stand for two things, so a student couldn't type it.
    .remedy = Choose another.
bad-unit = `unit` is one word, or its two or three forms.
    .remedy = Write `unit: minutes`, or `unit: [minute, minutes]`.
wrong-place-count = There are { $count } places here, and the limit is { $limit }.
    .remedy = Name from 2 to { $limit }.
wrong-piece-count = There are { $count } pieces here, and the limit is { $limit }.
    .remedy = Use from 1 to { $limit }, copies included.
piece-needs-numbers = A piece's numbers need names.
    .remedy = Write, for example, `{ $name }: {"{"}count: 3{"}"}` or `{ $name }: {"{"}minutes: 5{"}"}`.
too-many-numbers = This piece has more numbers than the limit of { $limit }.
    .remedy = Keep those that the rules use.
too-many-rules = Together, this file's `rules` puzzles pass the limit on the work of loading them.
    .remedy = Split it into several lessons, or use fewer pieces and shorter conditions.
piece-lacks-number = The piece `{ $name }` has no `{ $number }`.
    .remedy = Give every piece one, as in `{ $name }: {"{"}{ $number }: 1{"}"}`.
empty-place = `{ $place }` is left empty.
    .remedy = List its pieces, or write `{ $place }: []` for none.
piece-placed-twice = `{ $name }` is placed more often than the puzzle has it ({ $count }).
    .remedy = Remove one, or raise its `count`.
vehicle-placed-twice = This goal puts `{ $name }` in two places.
    .remedy = Remove one. If either will do, write two `goals`.
piece-not-placed = The start leaves out: { $names }.
    .remedy = Give every piece a place, once for each copy.
stacks-carry-one = From a stack only the top piece moves.
    .remedy = Remove `carry`, or use `places`.
bad-link = A link joins two different places.
    .remedy = Write, for example, `links: [left-island, island-right]`.
never-needs-condition = This entry has no condition.
    .remedy = Add `carrying`, `together` or `stacking`, lined up with `say`.
too-many-conditions = There are more `never` entries than the limit of { $limit }.
    .remedy = Join some with `or`.
stacking-needs-stacks = `stacking` is about stacks, and this puzzle has `places`.
    .remedy = Use `stacks`, or another kind of condition.
start-breaks-rule = At the start, `{ $place }` already breaks the rule "{ $say }"
    .remedy = Change the start, or the condition.
tower-upside-down = At the start, `{ $place }` already breaks the rule "{ $say }" The tower is likely upside down.
    .remedy = List its pieces from the bottom up.
too-many-moves-at-once = A position here has too many moves to try: the limit is { $limit }.
    .remedy = Lower `carry`, use fewer pieces, or make alike ones copies with `count`.
bad-cost = Some move would cost less than 1, or more than { $limit }.
    .remedy = Change `cost`, or the pieces' numbers.
bad-icon = An icon is one emoji or sign, or the name of one of our drawings.
    .remedy = Write, for example, `icons: {"{"}billy: goat{"}"}`. The drawings are: { $figures }. For words, use `labels`.
rules-words-sides = left right west east
