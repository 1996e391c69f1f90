## The help of `grade`

help-grade = Grade hand-ins by replaying every move, and give points and marks
help-grade-from = The folder of hand-ins, or a platform's zip; subfolders and zips inside are searched too
help-grade-class = The class list: a name on each line, or a CSV or Excel file
help-grade-due = Count only work up to this day or time: 2026-03-01, or "2026-03-01 18:00"
help-grade-marked = Read the points for open answers from a workbook that --xlsx wrote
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
would-replace-points = { $file } has points typed into it, and has been left as it is. Choose another name, or give it to both `--marked` and `--xlsx` to keep them.
would-replace-hand-ins = { $file } has students' hand-ins in it, and has been left as it is. Choose another name.
would-lose-points = { $file } has points that the new workbook would lose, and has been left as it is. Give `--xlsx` another name.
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
       *[other] similar name
    }

## Points for open answers

points-for-no-answer = That answer is no longer among the work.
points-out-of-range = "{ $typed }" is not a number of points from 0 to { $most }. Correct it.
marked-no-answers = It has no sheet of open answers with the columns that fewest wrote. Give the workbook that `--xlsx` wrote, with its titles as they were.
marked-place = Sheet "{ $sheet }", cell { $cell }:
marked-answer-gone = these points are not used, since that answer of { $student } has changed or is no longer among the work.
marked-twice = the same answer of { $student } has other points further up. Keep one of the rows.

## Filling a gradebook

fill-needs-csv = Only a class list in CSV can be filled in. Save it as CSV, or take the points from the workbook.
fill-needs-header = The class list has no header, so its columns have no names. Put "Name" above the names.
fill-no-column = The column for the points needs a name.
fill-column-has-names = The column "{ $column }" says who each student is. Choose another for the points.
fill-several-columns = More than one column is called "{ $column }": { $titles }. Give the whole title, or rename one.
fill-cannot-encode = The class list's encoding lacks some letters of "{ $column }". Choose another name, or save the list as UTF-8.
fill-column-added = The class list had no column "{ $column }", so it has been added.
fill-waiting = The points in it leave out { $count } open { $count ->
        [one] answer that is
       *[other] answers that are
    } still to be marked.
fill-unlisted = It has no points for { $count } { $count ->
        [one] student who was
       *[other] students who were
    } not found in the class list.
