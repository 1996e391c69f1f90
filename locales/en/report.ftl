## grade

grade-no-folder = { $folder } can't be opened: { $reason }.
grade-nothing = There is no hand-in for this course in { $folder }.
grade-unjudged = Some work could not be judged; all the rest is graded. Grade again with a higher `--max-positions`.
grade-meter = Grading
hand-in-archive = It is a zip archive. Unpack it, and name the file that is inside.
hand-in-linked-folder = It is a link to a folder, and those are not followed. Copy the folder here instead.
not-counted-illegal = An illegal move ({ $text }): that attempt earns nothing.
not-counted-variant = This work is on a variant other than the one that is marked.
not-counted-changed = The step has changed since this work was done, so it is kept but not counted.
not-counted-unfit = The puzzle has changed, and these moves don't fit its new rules.
not-counted-unclear = Steps without ids have moved, and nothing shows which of them this work was done on.
not-counted-unjudged = The puzzle is too large to solve, so this work has not been judged, and its result may be too low.
not-counted-cut = An answer was longer than { $limit } characters, and has been cut there. The whole of it is in the file.

## The class's table and page

report-written = Wrote { $file }.
report-title = Results: { $course }
report-students = { $count } { $count ->
        [one] student
       *[other] students
    }
report-student = Student
report-done = Done
report-optimal = Best
report-out-of = (out of)
report-key-lessons = Steps done in each lesson: { $sign } all at their best
report-key-flag = some work not counted
report-key-untried = not tried
report-key-hints = hints
report-key-wrong = wrong answers
report-teach-again = To teach again
report-not-counted = Not counted
report-not-counted-line = { $name }, { $step }: { $reason }
report-rejected = Files not graded
report-grid = The class
report-mistakes = Common first mistakes
report-mistakes-key = Each student counts once in a step, with their first mistake, even if they took it back.
report-each-student = Each student
report-lines-key = The moves are those of the student's best solution, or else of their last attempt. A move with no remark is a best move, and one in brackets is the computer's.
report-struggled = { $struggled } of { $tried } had trouble.
report-assisted = { $count } finished with a hint.
report-gave-up = { $count } made a wrong claim.
report-commonest = { $count } first went wrong with { $mistake }.
report-mistaken-answer = the answer "{ $answer }"
report-better = Better: { $typed } ({ $phrase }).
report-first-words = Before seeing the model answer: "{ $answer }"
report-first-mistake = First mistake: { $mistake }
report-used-and-best = { $used } (best: { $best })
report-called-impossible = Rightly called it impossible.
report-files = From: { $files }
report-caveat = Every move was replayed against the rules. Hints and wrong answers are as the students' own files report them, and nothing shows who found the moves.
report-wrongly-first = choosing to go first
report-wrongly-second = choosing to go second

## Points, marks and the class

report-handed-in = { $count } of { $class } handed in
report-marks = Marks
report-points = Points
report-points-of = Points/{ $most }
report-percent = Percent
report-mark = Mark
report-waiting = To mark
report-notes = Notes
report-first-work = First work
report-last-work = Last work
report-note-missing = nothing handed in
report-note-empty = no work in the file
report-note-late = late
report-note-unlisted = not in the list
report-note-waiting = { $count } to mark
report-answers-waiting = { $count } open { $count ->
        [one] answer is
       *[other] answers are
    } waiting for your points, and the totals leave { $count ->
        [one] it
       *[other] them
    } out until then.
report-missing = Nothing handed in
report-unlisted = Not found in the class list
report-late = Worked after { $due }
report-late-line = { $name }: until { $last }. Only the work before the deadline counts.
report-warnings = Warnings
report-print-each = When printing, give each student a page
report-scored = { $points } of { $most } points
report-marked = mark { $mark }
report-worked = Worked from { $first } to { $last }.
report-late-not-counted = Work after the deadline is not counted.
report-typed-as = Name typed: { $names }.
report-untried = Not tried ({ $count }): { $steps }
report-other-answer = In another file with this name: "{ $answer }"

## The workbook

workbook-open-answers = Open answers
workbook-steps = Steps
workbook-when = When
workbook-question = Question
workbook-answer = Answer
workbook-out-of = Out of
# Saved workbooks are read by this title, and by report-points.
workbook-key = Key for fewest
workbook-sittings = Sittings
workbook-typed-name = Name typed
workbook-files = Files
workbook-about = About
workbook-to-mark = to mark
workbook-marks-key = { $sign } not tried; 0 tried and failed; "{ $waiting }": type the points on the sheet "{ $sheet }".
workbook-bad-points = Type a number from 0 up to what the question is out of.
workbook-too-large = The workbook would be too large to read your points back from. Grade fewer students or lessons at a time.
workbook-failed = The workbook can't be made ({ $reason }). Grade fewer students or lessons at a time.
not-counted-removed = The lesson no longer has this step.
not-counted-lesson = This work was done on "{ $title }", which is taken to be another lesson.
not-counted-asked = The question was: "{ $wording }"
not-counted-answered = The answer: "{ $answer }"
report-later-words = After seeing the model answer: "{ $answer }"
report-is-draft = A draft: it was never given as the answer.
report-draft = A later draft, never given: "{ $answer }"
report-unreadable = It could not be marked by the key, which is: { $key }
report-not-finished = They didn't press Finish, and the work counts all the same.
report-as-in = shown for { $variant }
report-same-move = the same move, such as { $example }
report-note-partial = check the name
report-note-held = work not counted
report-apart = One name, kept apart
report-other-account = The platform and the name disagree
report-partial = Matched by part of a name, or by the platform alone
report-typed-over = Typed over by you
report-typed-over-line = { $name }, { $what }: { $given } in place of { $earned }.
returns-written = Wrote { $count } { $count ->
        [one] page
       *[other] pages
    } in { $folder }, one for each student.
return-held = Some of your work is not counted yet, so your points may change.
workbook-comment = Comment
report-reworded = Counted, though the step has changed
reworded-marked-as = It is marked as { $step }.
reworded-typo = { $step } was "{ $then }" and is now "{ $now }". That is taken for a mended typo, so these answers count: { $students }. If the meaning has changed, type over their points in the workbook.
report-note-typed = no file; your own points
