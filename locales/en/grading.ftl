## The help of `grade`

help-grade = Grade hand-ins by replaying every move, and give points and marks
help-grade-from = The folder of hand-ins, or a platform's zip; subfolders and zips inside are searched too
help-grade-class = The class list: a name on each line, or a CSV or Excel file
help-grade-due = Count only work up to this day or time: 2026-03-01, or "2026-03-01 18:00"
help-grade-marked = Read your points and comments from a workbook that --xlsx wrote
help-grade-csv = Also write a spreadsheet of results
help-grade-html = Also write a page with the marks, each student's moves and the common mistakes
help-grade-xlsx = Also write an Excel workbook, with a column for the points of open answers
help-grade-fill = Also write a copy of the --class CSV with the points in it, for a platform to import
help-grade-column = The column that --fill puts the points in; it is added if need be
help-grade-examples =
    fewest grade homework --from handed-in --html report.html
    fewest grade homework --from all.zip --class 7b.csv --xlsx marks.xlsx
    fewest grade homework --from all.zip --class 7b.csv --marked marks.xlsx
    fewest grade homework --from all.zip --class 7b.csv --fill 2.csv --column HW

## Its flags and files

grade-same-file = `{ $first }` and `{ $second }` name the same file. Give each its own.
due-unclear = "{ $text }" is not a date that can be read in just one way. Write it as 2026-03-01 or 01.03.2026, or with a time as "2026-03-01 18:00".
written-as-workbook = { $file } is an Excel workbook, whatever its name says. End the name with `.xlsx`.
would-replace-points = { $file } has points typed into it, or comments, and has been left as it is.
    .remedy = Choose another name, or give it to both `--marked` and `--xlsx` to keep them.
would-replace-hand-ins = { $file } has students' hand-ins in it, and has been left as it is. Choose another name.
would-lose-points = { $file } has points or comments that the new workbook would lose, and has been left as it is.
    .remedy = Give `--xlsx` another name.
hand-in-too-many-names = This student's files have more than { $limit } different names in them.

## Zips

zip-damaged = The zip is damaged or cut short. Download it again.
zip-unsupported = The zip has a password, or is packed in a way that fewest can't read. Unpack it into a folder.
zip-too-deep = It is a zip inside { $limit } others. Unpack it into a folder.
zip-too-many = The zip has more than { $limit } files in it. Unpack what you need into a folder.
zip-too-much = The zip would unpack to more than { $limit } GiB. Unpack what you need into a folder.
zip-inner-too-large = A zip inside another may have at most { $limit } MiB. Unpack the outer one into a folder.

## Class lists

sheet-too-large = It is too large: the limits are { $size } MiB and { $rows } rows.
sheet-not-workbook = It is not an Excel workbook that can be read. Open it, and save it as .xlsx with no password.
sheet-not-text = It is neither plain text nor an Excel workbook. Save it as CSV or .xlsx.
sheet-open-quote = A quotation mark on line { $line } is never closed. Close it or take it out.
class-empty = It has no names in it. Put one name on each line, or head the column of names "Name".
class-no-name-column = Nothing shows which column has the names. Head it "Name", or head two columns "Surname" and "First name".
unlisted-nobody = { $student }: nobody in the list has this name.
unlisted-several = { $student } could be any of these, and so is matched with none: { $names }.
unlisted-contested = { $student } could be { $name }, but so could another who handed in.

## Warnings

warning-copied = The files of { $students } have the very same moves or answers, made at the same moments: one is a copy of another. The marks stand, and you decide.
warning-same-name = { $student }: these files were made apart, and are counted as one student's: { $files }. Check that they are not from two students with one name.
warning-similar-names = { $students } may be one student who typed their name in different ways. A class list that has the name makes them one.
warning-note = { $code ->
        [copied] copied
        [same-name] same name
        [namesakes] kept apart
        [other-account] other account
        [other-variant] other variant
        [wrong-clock] wrong clock
        [unread-file] unread file
       *[other] similar name
    }

## Points for open answers

points-for-no-answer = That answer is no longer among the work.
points-out-of-range = "{ $typed }" is not a number of points from 0 to { $most }. Correct it.
marked-no-answers = It has no sheet of open answers with the columns that fewest wrote. Give the workbook that fewest made, with its titles as they were.
marked-place = Sheet "{ $sheet }", cell { $cell }:
marked-answer-gone = these points are not used, since that answer of { $student } has changed or is no longer among the work.
marked-twice = the same answer of { $student } has other points further up. Keep one of the rows.

## Filling a gradebook

fill-needs-csv = Only a class list in CSV can be filled in. Save it as CSV, or take the points from the workbook.
fill-needs-header = The class list has no header, so its columns have no names. Put "Name" above the names.
fill-no-column = The column for the points needs a name.
fill-column-has-names = The column "{ $column }" says who each student is. Choose another for the points.
fill-several-columns = More than one column is called "{ $column }": { $titles }. Give the whole title, or rename one.
fill-column-added = The class list had no column "{ $column }", so it has been added.
fill-waiting = These have open answers that are still to be marked, so their cells are as they were: { $students }.
fill-unlisted = It has no points for { $count } { $count ->
        [one] student who was
       *[other] students who were
    } not found in the class list.
help-grade-names = The class list's column of names, or those of a name's parts: titles, or numbers from 1
help-worksheet-names = The class list's column of names, or those of a name's parts: titles, or numbers from 1
help-grade-matches = Say whose some work is, by its typed name or its file: "Olly=Oliver Smith". It may be repeated
help-grade-same = Count the work on a step or lesson that you have changed since. Write OLD=NEW for a step that has moved or has a new id. It may be repeated
help-grade-returns = Also write a page for each student, with their points, your comments and their first mistakes
zone-unknown = TZ names the time zone "{ $name }", which is not known, so the deadline can't be placed. Correct it, as in Europe/London.
would-lose-change = { $file } has been left as it is, since a new file would lose { $change }. Choose another name.
would-replace-workbook = { $file } is a workbook that this fewest didn't write, and has been left as it is. Choose another name.
change-sheet = your sheet "{ $sheet }"
change-column = your column "{ $column }" on the sheet "{ $sheet }"
change-cells = what you have changed on the sheet "{ $sheet }"
change-cell = what may have been typed over on the sheet "{ $sheet }"
change-attachment = your pictures, charts or notes on cells
sheet-not-utf8 = It is neither an Excel workbook nor text in UTF-8, so its names can't be read safely. Give the .xlsx itself, or save it as UTF-8 ("CSV UTF-8" in Excel).
class-is-marks = It is a workbook of marks that fewest wrote, and not a class list.
class-names-unclear = It is not clear which columns have the students' names.
class-no-such-column = It has no column "{ $column }".
class-several-names = It is not clear how many students "{ $text }" is. Put one name on each line.
class-column = { $name } ({ $cells })
class-choose-columns = { $problem } These columns have words: { $columns }.
    .remedy = Say which have the names with `--names`, as in `--names "{ $example }"`; put a comma between several.
unlisted-perhaps = Perhaps it is: { $names }.
unlisted-by-teacher = { $student }: you have said that this is nobody in the list.
doubt-partial = "{ $typed }" is counted as { $student }.
doubt-apart = { $student }: other work has this name too, and nothing shows that it is one student's. This stays a paper of its own until you say whose it is: { $files }.
doubt-other-account = { $file }: the platform points to { $student }, but the name in it is { $typed }. It is not counted for { $student }.
doubt-remedy = To say whose it is, add { $flags }
doubt-remedy-suggested = If it is by { $student }, add { $flags }
match-unclear = "{ $text }" doesn't say whose the work is. Write the typed name or the file, then =, then the student: "Olly=Oliver Smith".
match-no-row = No one row of the class list is "{ $student }".
match-suggested = Did you mean { $names }?
match-no-work = No hand-in has the name or the file "{ $work }", so that match changes nothing.
quoted-name = "{ $name }"
warning-other-variant = { $student } did another student's variant of { $steps }. It is marked as the variant that was done, and the marks stand.
warning-wrong-clock = { $student }: the clock of their device was wrong, so nothing shows whether the work was on time. It is counted.
uncounted-changed = { $step } has changed since it was done, so this work on it is not counted: { $students }.
    .remedy = If it is still the same task, add --same { $same }
uncounted-lesson = Work on "{ $title }" is not counted as work on { $lesson }: { $students }.
    .remedy = If it is the same lesson, add --same { $same }
uncounted-files = { $count } { $count ->
        [one] file is
       *[other] files are
    } work on "{ $title }", which is taken to be another lesson.
    .remedy = If it is this lesson under an earlier name, add --same { $same }
uncounted-unjudged = { $step } is too large to solve, so this work on it has not been judged: { $students }. Type its points in the workbook.
uncounted-unplaced = Work on { $step } fits no step as it is now, and is not counted: { $students }. Mark it with the copy of the lesson that you gave out, or type its points in the workbook.
points-two-readings = "{ $typed }" could be { $whole } or { $fraction } here. Type the one that you mean.
points-became-date = "{ $typed }" is a date, which a spreadsheet may make of 1/2 or 1.5. Type the points again, in a cell formatted as a number.
marked-no-marks = The workbook's sheet of marks can't be found, so no points that were typed over there are read. Give it back its titles.
marked-newer = It was written by a newer fewest. Update yours.
marked-record-damaged = Its hidden sheet "fewest" has been changed. Delete that sheet, and the points beside the open answers will be read.
marked-comment-gone = this comment is not used, since that answer of { $student } has changed or is no longer among the work.
marked-work-gone = this is not used, since that work of { $student } has changed or is not among the hand-ins.
marked-row-gone = Sheet "{ $sheet }" no longer has a row "{ $student }", so no points that were typed over for them are read.
marked-column-gone = Sheet "{ $sheet }" no longer has the title that { $step } had, so no points that were typed over there are read.
marked-old-typed-over = if you typed over this, it is not used, since the workbook is from an earlier fewest. Type it again in a new workbook.
fill-moodles-column = Moodle reads grades only from the column "{ $column }". Choose that one.
fill-blocks = The list has students side by side, so each block of names needs its own column "{ $column }". Add them, or put the names in one column.
fill-scaled = The lesson is out of { $out_of } and the column out of { $most }, so the points have been scaled to { $most }.
fill-replaced = { $student }: the earlier grade { $old } is replaced by { $new }.
fill-excused = These are excused, and their cells are as they were: { $students }.
fill-held = These have work that is not counted, so their cells are as they were: { $students }.
fill-needs-marks = The column takes one of the marks { $scale }, but { $student } has no mark. Give the lesson `marks` with those names, the lowest from 0%.
fill-not-in-scale = The column takes one of the marks { $scale }, but { $student } has "{ $mark }". Give the lesson's `marks` those names.
fill-maximum-unclear = The column's maximum is "{ $maximum }", which is not a number that can be read in just one way. Correct it, or choose another column.
fill-no-points = The column is out of { $most }, but the lesson has no points. Give its steps some.
class-several-sheets = Its sheets "{ $first }" and "{ $other }" list different students. Save this class's sheet as a file of its own.
warning-unread-file = { $student } may have done more than is marked, since this could not be read: { $files }. Ask for it again.
same-no-step = { $problem }
    .remedy = If that step has another name now, write --same "{ $name }=NEW".
same-unclear = "{ $text }" doesn't pair two steps of one lesson. Write the step's old name, then =, then its name today: "2=3".
same-no-task = { $step } is not a puzzle or a question, so no work can be marked as it.
same-no-variant = { $step } has no such variant. Give a number from 1 to { $count }.
same-idle = Calling "{ $name }" the same changes nothing, since none of the work that is not counted can be shown to fit it.
step-and-wording = { $step } ("{ $wording }")
uncounted-moved = { $step } seems to have become { $now }, and this work on it is not counted yet: { $students }.
    .remedy = { $was } If it is still the same task, add --same { $same } (and if that task is gone, --same { $gone })
uncounted-unpaired = Nothing shows what has become of { $step }, so this work on it is not counted: { $students }.
    .remedy = { $was } Today's steps that it could be: { $steps }. If one is the same task, put its name in --same { $pair } (and if none is, add --same { $gone })
uncounted-replaced = { $step } is now another sort of task, so this work on it is not counted: { $students }. Type its points in the workbook.
    .remedy = To give it no points, add --same { $gone }
fill-column-misspelt = The class list has no column "{ $column }". Did you mean "{ $title }"? If you do want a new column, add its title to the class list first.
marked-percent = a percentage that is typed over can't be used. Empty the cell, and type the student's total under Points.
class-first-row-unclear = It is not clear whether "{ $row }" is a header or a student. A header such as "Name" or "Surname,First name" settles it. So does choosing the columns: by title if it is a header, and by number if it is a student.
class-short-names = Anybody who opens the page can read these names ({ $names }). If a surname shows, write that student in the list with a comma, as in "Smith, Oliver".
grade-one-lesson = These students were set only the lesson `{ $lesson }`, but their points are out of the whole course.
    .remedy = To mark just that lesson, add --step { $lesson }.
