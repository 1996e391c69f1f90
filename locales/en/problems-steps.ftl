### The key of a message with a remedy is its code in `check --json`: never rename one.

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

answer-fits-several = The answer `{ $answer }` fits more than one choice, so each counts as right: { $choices }.
    .remedy = Write it exactly as the right choice is written.
same-choice-twice = The choice `{ $choice }` is given twice.
    .remedy = Remove or change one of the two.
semicolon-in-choice = A choice that is ticked can't hold `;`, which parts the choices in a student's answer.
    .remedy = Use a comma or a dash in its place.
reply-not-a-choice = `if_wrong` replies to `{ $answer }`, which is not among the choices: { $choices }.
    .remedy = Write the choice itself, not its label.
reply-to-right-answer = `if_wrong` replies to `{ $answer }`, which is a right answer, so the reply is never shown.
    .remedy = Remove it, or move its words to `explain`.
same-reply-twice = `{ $answer }` is the same answer as `{ $earlier }`, so this reply is never shown.
    .remedy = Keep one of the two.
bad-formula = The formula `{ $formula }` can't be used: { $why }.
    .remedy = Write it as in `n(n + 1)/2` or `2^n - 1`, with one letter for each unknown. For words, use `answer`.
formula-unreadable = it may have only numbers, letters, brackets and + - * / ^ !, with a sign between numbers
formula-unpaired-bracket = a bracket has no partner
formula-needs-brackets = it can be read in two ways, and needs brackets
formula-too-large = it is too long, or its values are too large
formula-no-value = it divides by zero, or its values are not exact
formula-letter-case = This formula has both a small and a capital `{ $letter }`, and in answers they are one letter.
    .remedy = Use another letter for one of them.
if-wrong-needs-map = `if_wrong` pairs each wrong answer with the reply to it.
    .remedy = Put each on a line of its own under `if_wrong:`, as in `6: Count the last move too.`
too-many-replies = There are more replies under `if_wrong` than the limit of { $limit }.
    .remedy = Keep those for the likeliest wrong answers.
idle-tries = `tries` does nothing here: only a question with a right answer counts tries.
    .remedy = Remove it, or move it into such a question's step.

## Boards on pages and questions

link-without-puzzle = `{ $key }` names the step `{ $id }`, which has no puzzle.
    .remedy = Give the id of a step in this lesson that has one.
show-on-puzzle = `show` is for pages and questions: this step shows its own puzzle.
    .remedy = Remove it, or move it to a page before this step.
after-without-show = `after` gives moves, and there is no `show` to say in which puzzle.
    .remedy = Add the id of the puzzle's step, as in `show: eight-litres`.
after-too-long = `after` is longer than the limit of { $limit } characters.
    .remedy = Reach this position in fewer moves.
after-refused = Move { $number } of `after`, `{ $text }`, can't be made. { $why }
    .remedy = Write the moves as a student types them, from the puzzle's start.
after-refused-in-variant = Variant { $number }: { $refusal }
    .remedy = The moves must suit every variant. Or show a puzzle that has no variants.
waves-needs-page = `waves` is for a page, and this step has a puzzle or a question.
    .remedy = Move it to a step of its own, with only `text`.
waves-too-large = The puzzle `{ $id }` has { $positions } positions, and `waves` can draw at most { $limit }.
    .remedy = Name a smaller puzzle, or use `show` for its board alone.
at-most-too-low = Nobody can keep within `at_most`: the best solution takes { $best }.
    .remedy = Raise it to { $optimal } or more.
list-as-alternatives = Square brackets under `answer` list answers of which any one is right, so `{ $first }` alone would be right.
    .remedy = If the answer is the whole list, put it in quotes: `answer: "{ $list }"`. If not, remove the repeated number.
listed-choice = right choice: { $answer }
listed-any-of = any one of these is right: { $answer }
listed-all-of = all of these, in any order: { $answer }
listed-formula = answer: { $answer } (or any equal formula)
listed-for-first-variant = in variant 1, { $key }
key-read-as = { $key } ({ $how })
read-as-number = the number { $number }
read-as-quantity = the number { $number }, with or without "{ $unit }"
read-as-number-and-word = the number { $number }, which needs "{ $word }" after it
read-as-number-and-letters = a number, which needs its letters after it
read-as-digits = exactly these digits
read-as-list = { $count } numbers, in this order
read-as-expression = an expression, written in this form
read-as-words = words, in capitals or small letters
hidden-needs-puzzle = Only a step with a puzzle can be hidden, for other steps to quote its numbers.
    .remedy = Remove `hidden`. To keep a note from students, make it a comment with `#`.
all-hidden = Every step of this lesson is hidden, so students would see nothing.
    .remedy = Add a step for them, or remove `hidden`.
step-is-hidden = The step { $step } is hidden from students. `check` and `solve` show its numbers.
needs-pairs = `{ $key }` takes pairs, each with a colon.
    .remedy = Write one pair on each line, as in `jugs: water`.
wrong-part-count = `parts` takes from 1 to { $limit } fields.
    .remedy = Split the question in two.
wrong-item-count = There { $count ->
        [one] is 1 item
       *[other] are { $count } items
    } here, and there must be from 2 to { $limit }.
    .remedy = Write each on its own line.
semicolon-in-item = An item can't have `;` in it, since that stands between the items of an answer.
    .remedy = Use a comma.
idle-shuffle = `shuffle` does nothing here, since the question has no `choices`.
    .remedy = Remove it.
idle-partial = `partial` does nothing here: only `all_of` and `table` need it to earn a share of their points.
    .remedy = Remove it.
