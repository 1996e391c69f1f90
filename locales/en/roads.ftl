## Roads. Labels can't be declined, so in Russian they follow a noun, a colon or an arrow.

roads-rule-start = Start at { $place }, and { $way ->
        [bridge] cross the bridges
       *[road] go along the roads
    }.
roads-rule-any-start = Start anywhere, and { $way ->
        [bridge] cross the bridges
       *[road] go along the roads
    }.
roads-rule-pave = Pave one road at a time, between places that aren't connected yet.
roads-rule-lengths = The numbers on the roads add up.
roads-rule-arrows = A road with an arrow goes only that way.
roads-rule-no-place-twice = Never come to a place twice.
roads-rule-only-home-twice = Come back only to the start, and only at the very end.
roads-rule-no-road-twice = Never { $way ->
        [bridge] cross a bridge
       *[road] use a road
    } twice.
roads-rule-avoid = You may not go to { $places }.
roads-goal-reach = get to { $goal }
roads-goal-through = get to { $goal } by way of { $places }{ $count ->
        [1] {""}
       *[other] , in any order
    }
roads-goal-places = visit every { $closed ->
        [yes] open place
       *[no] place
    }
roads-goal-roads = { $way ->
        [bridge] cross
       *[road] go along
    } every { $closed ->
        [yes] open { $way }
       *[no] { $way }
    }
roads-goal-return = { $task }, and come back to { $goal }
roads-goal-end = { $task }, and finish at { $goal }
roads-goal-join = connect all the places
roads-move = from { $from } to { $to }
roads-paving = pave { $from }-{ $to }
roads-words-verbs = go walk pave
roads-nudge = Go to { $places } next.
roads-nudge-start = Start at { $place }.
roads-nudge-pave = Pave one of the roads at { $place }.
roads-pick-start = Where will you start?
roads-pick-next = Where to from { $place }?
roads-pick-road = By which { $way }?
roads-pick-paving = Which road will you pave?
roads-pick-other-end = Pave from { $place } to where?
roads-stuck = There is no way on from { $place }.
roads-start-first = First choose the place where you start.
roads-none-from = There is no { $way } to take from { $place }.
roads-not-from-here = That { $way } doesn't begin at { $place }.
roads-elsewhere = You are at { $at }, not at { $from }.
roads-one-way = That road goes only from { $from } to { $to }.
roads-closed = { $place } is closed.
roads-been-there = You have been to { $place } already.
roads-home-too-soon = Visit all the other places before you go back to { $place }.
roads-walked = You have { $way ->
        [bridge] crossed that bridge
       *[road] used that road
    } already.
roads-several = The { $way }s between these places are { $moves }.
roads-connected = { $from } and { $to } are connected already.
roads-same-place = You can't go from { $place } to itself. Choose another place.
roads-no-road = There is no { $way } between { $from } and { $to }.
roads-no-such-place = There is no "{ $name }" on the map.
roads-no-such-number = Between { $from } and { $to } there { $count ->
        [one] is only one road
       *[other] are only { $count } roads, numbered from 1
    }.
roads-name-both = Name both ends of the road.
roads-say-which = More than one road goes there. Say which: { $moves }.
type-roads = Write a move as two places, from and to, such as { $example }. For a whole route, add more places.
type-paving = Write a road as its two ends, such as { $example }.
type-road-number = For the second road between two places, add :2.

## Why it can't be done

why-roads-no-way = No { $closed ->
        [yes] open roads
       *[no] roads
    } lead from { $from } to { $to }.
why-roads-in-pairs = Each time you pass through a place, you use two of its roads: one in and one out.
why-roads-odd = So only the start and the finish can have an odd number of roads. But { $count } places do: { $places }.
why-roads-odd-round = So on a round trip every place needs an even number of roads. But { $places } have an odd number.
why-roads-odd-ends = { $places } have an odd number of roads, so the walk must start at one of them and finish at the other.
why-roads-all-even = Here every place has an even number of roads, so the walk must finish where it started.
why-roads-lopsided = At { $place } the arrows don't pair up: too many of them lead in, or too many lead out.
why-roads-blind-stop = The only neighbour of { $place } is { $neighbour }, so you would have to be there twice.
why-roads-blind-alleys = { $places } have only one neighbour each. A walk can only start or finish at such a place, and it has just two ends.
why-roads-bottleneck = Without { $place } the map falls into { $count } parts, so you would have to be there more than once.
why-roads-two-colours = Colour { $places } black, and the rest white. Every road joins black to white, so the colours take turns. But that can't work here with { $fewer } black and { $more } white.

## The board

network-from = Roads from { $place }: { $ways }.
network-here = You are at { $place }. Roads from here: { $ways }.
network-not-begun = You haven't chosen where to start.
network-walk = Your walk so far: { $places }.
network-roads-walked = Roads used: { $count }.
network-paved = Paved: { $roads }.
network-group = Connected: { $places }.
network-unpaved = You can pave: { $roads }.
network-road = { $way ->
        [bridge] Bridge
       *[road] Road
    } { $road }
network-detailed = { $name } ({ $details })
network-number = road { $number }
network-length = length { $length }
network-one-way = one way
network-closed = closed
network-walked = used
network-visited = visited

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-road-count = There are { $count } roads here, and the limit is { $limit }.
    .remedy = List from 1 to { $limit }.
bad-road = `{ $road }` isn't a road.
    .remedy = Write two different places and then the length, as in `A-B 3`, or `A->B 3` for one way. Put commas between roads, and `_` for a space or a hyphen in a name.
bad-road-length = In `{ $road }`, the length must be a whole number from 1 to { $limit }.
    .remedy = For halves or tenths, choose a smaller unit. For a space in a name, write `_`.
bad-place-name = `{ $name }` can't be the name of a place.
    .remedy = A name is one word or number of up to { $limit } characters. Use `_` for a space, or `labels` for other wording.
places-typed-alike = `{ $name }` differs from another place only in its `_`, so a student couldn't tell them apart.
    .remedy = Spell them the same, or rename one.
places-look-alike = `{ $name }` and `{ $other }` look alike, but are two places: their letters come from different alphabets.
    .remedy = If they are one place, type both on the same keyboard layout.
key-of-no-use = `{ $key }` can't go with `{ $beside }`.
    .remedy = Remove one of them.
return-needs-visit = `return` goes only with `visit`.
    .remedy = Add `visit: places` or `visit: roads`. For a trip there and back, make the start the `goal`, and list the far place under `through`.
one-way-in-join = With `join`, no road can be one-way: nobody walks.
    .remedy = Write `-` in place of each arrow.
avoided-place-needed = The walk needs `{ $name }`, but it is listed under `avoid`.
    .remedy = Take it out of `avoid`, or name another place.
every-road-avoided = `avoid` closes every road, so there is nothing to visit.
    .remedy = Avoid fewer places.
road-picture-too-large = This picture has more rows or columns than the limit of { $limit }.
    .remedy = Remove some dots.
place-drawn-twice = `{ $name }` stands twice in the picture.
    .remedy = Put `.` in place of one.
place-not-drawn = The picture leaves out: { $names }.
    .remedy = Give every place a spot, or remove `picture` to have the map laid out for you.
bad-map-look = `{ $word }` is not a look for a map.
    .remedy = Write `roads`, `bridges`, or the name of a picture's file, such as `town.png`.
look-needs-picture = Nothing says where the places lie on this picture.
    .remedy = Add `picture`: rows of the places' names, with `.` for a gap. Its rows and columns are stretched over the whole picture.
