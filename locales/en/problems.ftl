### Problems in lesson files. The key of a message with a remedy is its code in `check --json`: never rename one.

severity-error = error
severity-warning = warning
severity-help = help
did-you-mean = Did you mean `{ $word }`?
known-names = Use one of these: { $names }.
known-keys = The keys here are: { $keys }. Check its spelling, and how far it is indented.
no-known-names = Check its spelling, and that the lesson defines it.
too-many-problems = This file has more than { $limit } problems.
    .remedy = Mend these, then check again.

## Files and folders

missing-file = There is no such file or folder.
    .remedy = Check the name. `fewest --help` lists the commands.
unreadable = This can't be read: { $reason }.
    .remedy = Check that you may open it.
file-too-large = This file is larger than the limit of 1 MiB.
    .remedy = Split it into several lessons.
not-text = This is not a plain text file.
    .remedy = Write the lesson in a text editor such as Notepad, and save it as UTF-8.
empty-file = This file is empty.
    .remedy = Write a lesson in it, or start one with `fewest new`.
damaged-text = Some bytes here are not text.
    .remedy = Retype the damaged characters, and save the file as UTF-8.
guessed-encoding = This file is not UTF-8, and was read as { $encoding }.
    .remedy = If any letters look wrong, save it again as UTF-8.
control-character = There is an invisible control character here, which will be shown as �.
    .remedy = Delete it, or retype this text.
txt-extension = This file ends in `.txt`, so it is not part of the course.
    .remedy = If it is a lesson, take `.txt` off its name.
second-manifest = The course is described by `{ $used }`, so this file is not read.
    .remedy = Keep only one of them.
unlisted-lesson = `course.yaml` doesn't list this file, so it is not part of the course.
    .remedy = Add it under `lessons`, or move it to another folder.
new-is-manifest = { $file } is the name of the file that describes a course. Choose another for a lesson.
no-lessons = This folder has no lessons.
    .remedy = Lessons are `.yaml`, `.yml` or `.md` files in the folder itself, not in its subfolders.
missing-lesson = There is no file `{ $file }` in the course's folder.
    .remedy = { $advice }
outside-folder = `{ $file }` is outside the course's folder.
    .remedy = Copy the lesson into the folder, and give just its name.
lesson-listed-twice = `{ $file }` is listed twice.
    .remedy = Remove one.
duplicate-lesson-id = The lesson id `{ $id }` is also that of `{ $other }`.
    .remedy = Remove the spare copy, or give one of them its own `id`.
newer-format = This is format { $found }, and this fewest reads up to format { $known }.
    .remedy = Update fewest.

## YAML

too-deep = This is nested deeper than the limit of { $limit } levels.
    .remedy = Use fewer brackets or levels.
aliases-too-large = The aliases (`*name`) expand to more than the limit of 1 MiB.
    .remedy = Use fewer, or split the lesson.
tab-indent = This line is indented with tabs.
    .remedy = Use spaces.
unquoted-colon = A value with `: ` in it needs quotes.
    .remedy = Put the whole value in quotes, as in `title: "Lesson 2: jugs"`. If this is a new key, line it up with the keys beside it.
unquoted-placeholder = A value that begins with `{"{{"}` needs quotes.
    .remedy = Put the whole value in quotes, as in `answer: "{"{{"}first.optimal{"}}"}"`.
needs-quotes = This value begins with `{ $sign }`, which has a meaning of its own in YAML.
    .remedy = Put the whole value in quotes, or write `|` after the key and the text on indented lines below.
unclosed-bracket = This bracket is never closed.
    .remedy = Close it, or put the value in quotes if it is text.
unclosed-quote = This quotation mark is not closed where it should be.
    .remedy = Close it at the end of the value.
several-documents = A `---` here starts a second document.
    .remedy = Remove it, or put what follows into a file of its own.
space-after-colon = There is no space after `{ $key }:`.
    .remedy = Put one after the colon.
stray-line = This line is neither `key: value` nor part of the value above.
    .remedy = Add the missing colon, or indent it further if it goes on from the line before.
odd-dash = This looks like an item of a list, but doesn't begin with `- `.
    .remedy = Begin it with a plain hyphen and a space. If it is just text, put it in quotes.
comma-in-braces = `{ $word }` has no value of its own, and between braces a comma ends the value before it.
    .remedy = Put a list in square brackets, and text with commas in quotes. If this is a key, give it a value.
bad-brackets = This doesn't fit inside the brackets.
    .remedy = Put one comma between items, close each bracket with its own kind, and put text with signs in quotes.
heading-read-as-comment = This line is read as a comment, and left out of the text.
    .remedy = Write `text: |`, and all the text below it, indented alike. For a real comment, indent it no further than `text`.
bad-indent = This line doesn't line up with those before it.
    .remedy = Keys of one thing start in the same column, and what belongs to a key is indented further.
bad-escape = Inside double quotes, a backslash changes the character after it.
    .remedy = Use single quotes, or double the backslash.
backslash-escape = Inside double quotes, `{ $escape }` is read as one invisible character.
    .remedy = Use single quotes, or double the backslash.
bad-yaml = This can't be read as YAML ({ $detail }).
    .remedy = Check the brackets, quotes and indentation here and just above.
unused-anchor = `{ $word }` is read as a YAML anchor, and left out of the value.
    .remedy = If it is part of the text, put the whole value in quotes.
cut-by-comment = `{ $comment }` is read as a comment, and left out.
    .remedy = Put the whole value in quotes. For a real comment, put two spaces before the `#` and one after.
bad-merge = `<<` takes a map, or a list of maps.
    .remedy = Give it an alias of one, as in `<<: *common`.
bad-key = A key must be a word.
    .remedy = Write `key: value`, and put text with brackets or colons in quotes.

## Keys and values

unknown-key = `{ $key }` is not a key here.
    .remedy = { $advice }
outdented-key = `{ $key }` stands beside `{ $owner }`, not inside it.
    .remedy = Indent the keys that belong to `{ $owner }` further than it.
duplicate-key = `{ $key }` is given twice: it is on line { $line } too.
    .remedy = Remove one. If this begins a new step, put `- ` before it.
missing-key = `{ $key }` is missing here.
    .remedy = Add it, as in `{ $example }`.
conflicting-keys = `{ $first }` and `{ $second }` can't be used together.
    .remedy = Keep one. If this begins a new step, put `- ` before it.
empty-value = `{ $key }` is left empty.
    .remedy = Give it a value, or remove it. Lines that belong to it are indented further, and a value that begins with `#` needs quotes.
empty-item = There is an empty value here.
    .remedy = Fill it in, or remove it. A value that begins with `#` needs quotes.
expected-map = Keys with values are needed here.
    .remedy = Write them as `key: value`, one to a line and indented alike.
expected-text = A single value is needed here, not a list or keys.
    .remedy = If this is text, put it in quotes.
expected-number = One whole number is needed here.
    .remedy = Write it in digits, with no brackets.
not-a-number = `{ $value }` is not a whole number.
    .remedy = Write only digits, with no unit, separator or fraction.
out-of-range = { $value } is past the limit here.
    .remedy = Use a number from { $least } to { $most }.
unknown-word = `{ $word }` means nothing here.
    .remedy = Write one of these: { $known }.
mixed-separators = This list mixes its separators, so it could be read in two ways.
    .remedy = Use only commas between the items, as in `8, 5, 3`.

## Lessons and steps

not-a-lesson = This doesn't look like a lesson.
    .remedy = A lesson has `title:` and `steps:` at the left margin. `fewest new` writes one to start from.
wrong-extension = This lesson is written in { $syntax }, and the file's name says otherwise.
    .remedy = Rename the file to end in `{ $extension }`.
puzzle-in-text = `{ $key }` is read as part of the text, so this step is only a page.
    .remedy = Line `{ $key }` up with `text`. If it is an example, put it between lines of ```.
no-steps = This lesson has no steps.
    .remedy = Add at least one.
bad-id = An id can't be empty, or hold `/` or a line break.
    .remedy = Use a short name, such as `eight-litres`.
duplicate-id = Steps { $first } and { $second } both have the id `{ $id }`.
    .remedy = Give each its own. A step with no `id` takes its position for one.
missing-id = A step with { $key ->
        [variants] `variants`
       *[other] an open question
    } needs an `id`.
    .remedy = Add one to the step, as in `id: share`.
twins-without-ids = Steps { $first } and { $second } have the same puzzle or answer, so only their ids tell their results apart.
    .remedy = Give each an `id`.
bad-expect = `expect` takes a whole number, or `impossible`.
    .remedy = Write, for example, `expect: 7`.
live-without-help = `feedback: live` gives verdicts, and `help: no` withholds them.
    .remedy = Remove one of the two.
idle-key = `{ $key }` does nothing in a step with no puzzle.
    .remedy = Remove it, or move it into the puzzle's step.
variant-needs-puzzle = This variant has no puzzle.
    .remedy = Add one, as in `- jugs: {"{"}capacities: [8, 5, 3], goal: 4{"}"}`.
question-needs-answer = `question` holds the answer, and the step's `text` asks it.
    .remedy = Move these words to `text`, and write `question: {"{"}answer: 7{"}"}` or `question: {"{"}open: yes{"}"}`.
wrong-choice-count = A question has from 2 to { $limit } choices, not { $count }.
    .remedy = Write them as a list: `choices: [6, 7, 8]`.
decimal-commas = Some commas here may part the choices, and some may be decimal points.
    .remedy = Put each choice in quotes, as in `["1,5", "2,5"]`, or a space after every comma.
too-many-answers = There are more accepted answers than the limit of { $limit }.
    .remedy = Remove some: letter case, spaces and the spelling of numbers make no difference.
answer-not-a-choice = The answer `{ $answer }` is not among the choices: { $choices }.
    .remedy = Write the answer itself, not its letter, or add it to `choices`.

## Markdown

unclosed-front-matter = This front matter is never closed.
    .remedy = Put a line of `---` after its last key.
unclosed-fence = This block is never closed.
    .remedy = Put a line of ``` after its last line.
nested-step-block = This `step` block is inside a list or a quote.
    .remedy = Move it to the left margin.
unmarked-step-block = `{ $key }` is not in a `step` block, so it is shown as text and this step is only a page.
    .remedy = Put a blank line and a line of ```step before it, and a line of ``` after. Begin a mere example with ```text.
second-step-block = This step already has a `step` block.
    .remedy = Begin a new step with a `##` heading, or join the two blocks.
given-twice-in-markdown = This step has a `{ $key }` both in its `step` block and around it.
    .remedy = Remove `{ $key }` from the block.

## The solver's numbers in text

unclosed-placeholder = This `{"{{"}` is not closed by `{"}}"}`.
    .remedy = Close it, as in `{"{{"}optimal{"}}"}`. To show the braces themselves, put them between backticks.
unknown-placeholder = `{ $name }` is not one of the solver's numbers.
    .remedy = { $advice }
unknown-step = This lesson has no step with the id `{ $id }`.
    .remedy = { $advice }
placeholder-without-puzzle = Step `{ $id }` has no puzzle, so it has no such number.
    .remedy = Name the puzzle's step, as in `{"{{"}eight-litres.optimal{"}}"}`.
placeholder-without-value = This has no value: the puzzle of step `{ $id }` can't be done.
    .remedy = Remove it, or change the puzzle.
placeholder-in-title = `{"{{"}…{"}}"}` is not filled in in a title.
    .remedy = Move it into the text.

## What solving shows

no-solution = No solution exists. { $why }
    .remedy = Change the puzzle, or write `expect: impossible` if that is the point.
wrong-expect = { $which }The best solution takes { $best }, not { $expected }: { $line }
    .remedy = Write `expect: { $optimal }`, or change the puzzle.
in-variant = Variant { $number }:
cannot-be-done = impossible
start-is-goal = The start is already the goal, so there is nothing to do.
    .remedy = Change the start or the goal.
live-gives-away = `feedback: live` calls the very first move a dead end, which gives away that the puzzle is impossible.
    .remedy = Remove `feedback: live` from this step.
uneven-variants = The variants are not equally hard: this one is { $this }, and variant { $number } is { $other }.
    .remedy = Choose puzzles with the same optimum; `fewest find jugs` lists some.
too-many-positions = This puzzle has more positions than the limit of { $limit }.
    .remedy = Make it smaller, or raise the limit with `--max-positions`.
too-many-moves = Solving this puzzle passes the limit on moves tried ({ $limit } simple ones).
    .remedy = Make it smaller, or raise the limit with `--max-positions`.

## Tokens and grids

too-many-cells = There are { $count } cells here, and the limit is { $limit }.
    .remedy = Use fewer.
unknown-token = `{ $letter }` is not a token.
    .remedy = Use the Latin letters `R` for red and `B` for blue, and `_` for an empty cell.
row-cannot-move = A row needs a token and an empty cell.
    .remedy = Write, for example, `start: RR_BB`.
row-goal-differs = The goal doesn't have the same cells as the start.
    .remedy = Give it { $red } red, { $blue } blue and { $gaps } empty.
grid-ragged = This row has { $count } { $count ->
        [one] cell
       *[other] cells
    }, and the first has { $expected }.
    .remedy = Make the rows equally long, with spaces between cells and `#` for a wall.
grid-rows-joined = YAML joins these rows into one line.
    .remedy = Write `|` after the key, and the rows on indented lines below.
wall-read-as-comment = This `#` is read as a comment, not as a wall.
    .remedy = Write `|` after the key, and the rows on indented lines below. For a real comment, put two spaces before the `#`.
grid-goal-size = The goal is not the same size as the start.
    .remedy = Give it { $rows } { $rows ->
            [one] row
           *[other] rows
        } of { $columns }.
grid-any-in-start = `?` can stand only in the goal.
    .remedy = Write a piece, `.` for an empty cell or `#` for a wall.
grid-cannot-move = A grid needs a piece and an empty cell.
    .remedy = Mark an empty cell with `.`.
grid-walls-differ = The start and the goal disagree about a wall here.
    .remedy = Put `#` in the same cells of both.
grid-goal-asks-more = The goal has more of `{ $label }` than the start.
    .remedy = Use the start's pieces, in the same letter case, or `?` for anything.

## Jugs and number machines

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
wrong-command-count = There are { $count } commands here, and the limit is { $limit }.
    .remedy = Give from 1 to { $limit }.
command-needs-n = `{ $command }` doesn't say what it is done to.
    .remedy = Write `n { $command }`: `n` is the number in the machine.
bad-range = A range is two numbers, the smaller first.
    .remedy = Write, for example, `range: [0, 100]`.
outside-range = { $value } is outside the machine's range, { $least } to { $most }.
    .remedy = Change it, or widen `range`.

## Rules

bad-name = `{ $name }` can't be a name.
    .remedy = A name is one word of up to { $limit } characters that begins with a letter. Use `_` for a space, or `labels` for other wording.
reserved-name = `{ $name }` has a meaning of its own in rules, so it can't be a name.
    .remedy = Choose another, and show this word through `labels`.
duplicate-name = The name `{ $name }` is used twice.
    .remedy = Give each its own. For copies of a piece, write `{ $name }: {"{"}count: 2{"}"}`.
unknown-name = There is no `{ $name }` in this puzzle.
    .remedy = { $advice }
bad-label = A label needs from 1 to { $limit } characters.
    .remedy = Shorten it, or fill it in.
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

## Expressions

overflow = The numbers in this expression overflow: they grow past 18 digits.
    .remedy = Use smaller numbers.
unexpected-in-expression = `{ $found }` doesn't fit here.
    .remedy = An expression is numbers and names with `+ - * / %`, comparisons, `and`, `or` and `not` between them.
unfinished-expression = This expression stops too soon.
    .remedy = Finish it with a number or a name.
missing-in-expression = `{ $sign }` is missing after this.
    .remedy = Add it, as in `max(minutes)` or `piece.size`.
chained-comparison = Comparisons can't be chained.
    .remedy = Join two with `and`: `1 < n and n < 5`.
only-in-stacking = `piece` and `below` mean something only under `stacking`.
    .remedy = Use a piece's name, `pieces`, or a total such as `max(size)`.
expression-too-long = This expression is longer than the limit of { $limit } parts.
    .remedy = Shorten it.
