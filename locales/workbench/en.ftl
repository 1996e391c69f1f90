### The workbench has no command line, so it has its own words for the messages that speak of one.
### An entry with only a remedy keeps its usual text.

## Writing

missing-file =
    .remedy = Check the name, or add the file under "Files and pictures".
empty-file =
    .remedy = Write a lesson in it, or begin from a starter in the Gallery.
not-a-lesson =
    .remedy = A lesson has `title:` and `steps:` at the left margin. The Gallery has lessons to begin from.
newer-format = This is format { $found }, and this workbench reads up to format { $known }.
    .remedy = Get a newer workbench.
change-or-expect = Change the puzzle. If that is the point, write `impossible` as "Your own answer", under "More settings".
uneven-variants =
    .remedy = Choose puzzles with the same optimum.
too-many-positions =
    .remedy = Make it smaller.
too-many-moves =
    .remedy = Make it smaller.
family-too-many-positions =
    .remedy = Narrow the range in `for`, or make the puzzle smaller.
family-too-many-moves =
    .remedy = Narrow the range in `for`, or make the puzzle smaller.
key-problems =
    .remedy = The problems in this lesson

## Handing out

worksheet-too-large = The sheets for { $students } students would make a page of over { $limit } MiB.
    .remedy = Print one lesson at a time, or split the class list.

## Marking

hand-in-newer = It comes from a newer page (format { $found }; this workbench reads up to { $known }). Get a newer workbench.
hand-in-other-course = It is for another lesson or course: { $lessons }. Open that one, and it will be marked there.
marked-newer = It was written by a newer workbench. Use that one.
class-choose-columns =
    .remedy = Tick those that have the names.
uncounted-changed =
    .remedy = If it is still the same task, say so under "To settle".
uncounted-lesson =
    .remedy = If it is the same lesson, say so under "To settle".
uncounted-files =
    .remedy = If it is this lesson under an earlier name, say so under "To settle".
uncounted-moved =
    .remedy = If it is still the same task, say so under "To settle".
uncounted-unpaired =
    .remedy = Say which step it has become under "To settle".
uncounted-replaced =
    .remedy = To give it no points, say so under "To settle".
same-no-step =
    .remedy = If that step has another name now, say so under "To settle".
step-is-hidden = The step { $step } is hidden from students.
