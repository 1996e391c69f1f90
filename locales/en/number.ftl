## Number machines

number-goal = turn { $start } into { $goal }
number-rule-command = Command { $number } is { $command }
number-rule-range = Stay between { $least } and { $most }.
number-rule-exact = You can divide only when nothing is left over.
number-move = { $command }, from { $from } to { $to }
number-nudge = Make { $to } next.
number-leaves-range = That would make { $result }, and the machine stays between { $least } and { $most }.
number-no-change = That would change nothing.
no-such-command = That isn't a command. Give its number, from 1 to { $commands }.
type-commands = Write a command's number, or several in a row, such as { $example }.
pick-command = Which command?
number-words = command button
number-default-range = With no `range`, the machine stays between { $least } and { $most }, and that stops a command from making { $result }.
number-widen-range = Try a wider one: `range: [{ $least }, { $most }]`.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-command-count = There are { $count } commands here, and the limit is { $limit }.
    .remedy = Give from 1 to { $limit }.
command-needs-n = `{ $command }` doesn't say what it is done to.
    .remedy = Write `n { $command }`: `n` is the number in the machine.
bad-range = A range is two numbers, the smaller first.
    .remedy = Write, for example, `range: [0, 100]`.
outside-range = { $value } is outside the machine's range, { $least } to { $most }.
    .remedy = Change it, or widen `range`.
