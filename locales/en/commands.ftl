## Files

about-file = { $file }: { $message }
cannot-write = { $file } can't be written: { $reason }. Choose another place.
would-replace-lesson = { $file } looks like a lesson, and has been left as it is. Choose another name.
would-replace-hand-in = { $file } looks like a student's hand-in, and has been left as it is. Choose another name.
would-replace-database = { $file } is a database, such as the one that holds students' progress, and has been left as it is. Choose another name.
would-replace-unreadable = { $file } already exists and can't be read, so it has been left as it is. Choose another name.
written-as-html = { $file } is an HTML page, whatever its name says. End the name with `.html` and open it in a browser, which can print it or save it as a PDF.
written-as-csv = { $file } is a CSV table, whatever its name says. End the name with `.csv`, and a spreadsheet program will open it.
written-as-yaml = { $file } is a lesson in YAML, whatever its name says. End the name with `.yaml`.
cannot-print = The output can't be written: { $reason }.

## Usage

command-comes-first = The command goes before the path and `--step`, as in `fewest solve lesson.yaml --step 2`.
usage-missing = This is missing, or has no value: { $argument }.
usage-bad-value = `{ $value }` won't do for { $argument }.
usage-unexpected = This doesn't belong here: { $argument }.
usage-see-help = See `fewest --help`.
no-such-variant = There is no variant { $number }: { $step } has { $count }.
which-puzzle = There are { $count } puzzles here. Choose one, as in `--step { $example }`.
no-puzzles = There is no puzzle here.

## solve, judge and check

step-variant = { $step }, variant { $number }
illegal-move = Move { $number } ({ $text }) is not allowed. { $reason }
check-lesson = { $title } ({ $file }, { $steps } { $steps ->
        [one] step
       *[other] steps
    })

## progress and import

progress-title = { $name }: { $course }
progress-lesson = { $title }: { $tally }
progress-set-aside-work = Work on { $count } { $count ->
        [one] step
       *[other] steps
    } is set aside, since the lesson has changed.
reset-question = Forget all the work of { $name } on "{ $course }"? (yes/no)
reset-declined = Nothing was forgotten.
reset-done = The work of { $name } on this course is forgotten.
imported = Imported for { $name }: { $added } new { $added ->
        [one] event
       *[other] events
    }.

## new and find

new-bad-extension = { $file } doesn't end in `.yaml`, `.yml` or `.md`. Add one of them.
new-exists = { $file } already exists, and has been left as it is. Choose another name.
new-written = Wrote { $file }. Open it in an editor, and try it with `fewest preview { $file }`.
find-title = Measuring water
find-text = Reach the goal in as few moves as you can.
find-fewer = Found only { $found } of the { $asked } asked for.
find-widen = Jugs of up to { $largest } litres give no more: raise `--max-capacity`, or try `--jugs` or `--tap`.
find-stopped = The search reached its limit at jugs of { $largest } litres: `--max-positions` raises it.
export-notes-stay = The notes for the teacher can't be taken out of { $file }, so nothing was written.
    .remedy = Write `for_teacher` on a line of its own at the top of the lesson, with its notes indented under it.
