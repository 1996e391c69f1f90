### `fewest workbench`, and the page that it writes.

workbench-written = Wrote { $file }. Open it in a browser, copy it, or put it on a site: it needs no other file.
workbench-not-html = The workbench is a web page, and { $file } is not named as one.
    .remedy = End the name in .html.
workbench-title = Teacher's workbench
workbench-no-script = This page can't run here.
    .remedy = Open it in an up-to-date Chrome, Edge, Firefox or Safari, with JavaScript on. On an iPad, open it from a site: a saved file won't run.
workbench-no-wasm = This browser has WebAssembly turned off, and the workbench needs it.
    .remedy = Try another browser. In Safari, turn off Lockdown Mode for this site.
workbench-failed = The workbench could not start.
    .remedy = Reload the page. If that doesn't help, the file is damaged: get a new copy.

## Everywhere

workbench-gallery = Gallery
workbench-write = Write
workbench-hand-out = Hand out
workbench-mark = Mark
workbench-cancel = Cancel
workbench-close = Close
workbench-done = Done
workbench-stop = Stop
workbench-sure = Are you sure?
workbench-go-on = Yes, go on
workbench-working = Working…
workbench-working-about = A large puzzle or a large class can take a while.
workbench-trouble = That didn't work
workbench-notices = Please note
workbench-downloaded = { $file } is in your downloads.
workbench-no-memory = The browser could not finish this. It may have run out of memory.
    .remedy = Make the largest puzzle smaller, or close other tabs, and try again.
workbench-has-errors = There is an error in { $file }, on line { $line }. { $problem }
    .remedy = Mend it under Write, and try again.

## The gallery

workbench-starters = Begin from a starter
workbench-syntax = Written in
workbench-built-in = Or take a built-in lesson
workbench-whole-course = Open them all as a course
workbench-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
workbench-drafts = Your lessons in this browser

## Writing

workbench-editor = The lesson's text
workbench-editor-keys = Ctrl+Space lists the keys. Esc, then Tab, leaves the text.
workbench-file = File
workbench-files = Files and pictures
workbench-problems = Problems
workbench-line = line { $line }
workbench-checking = Solving the puzzles… You can go on typing.
workbench-variant-figures = variant { $number }: { $figures }
workbench-play = Play
workbench-preview = The student's page
workbench-play-as = Play as
workbench-some-student = Student
workbench-afresh = Start afresh
workbench-stale = The lesson has an error, so this is its last version that worked.
workbench-unplayable = The student's page will be here once the errors are mended.
workbench-completions = Keys
workbench-find = Find
workbench-find-next = next
workbench-find-previous = previous
workbench-find-all = all
workbench-find-case = match case
workbench-find-pattern = pattern
workbench-find-words = whole words
workbench-replace-with = Replace with
workbench-replace = replace
workbench-replace-all = replace all

## Keeping

workbench-open = Open
workbench-open-about = Choose a lesson with its pictures, a zip, or a course's folder. You can also drop them on this page.
workbench-choose-files = Choose files
workbench-choose-folder = Choose a folder
workbench-no-lesson = There is no lesson in { $folder }.
    .remedy = A lesson's name ends in .yaml or .md.
workbench-not-a-lesson = { $file } is not plain text, so it can't be a lesson.
    .remedy = Choose a .yaml or .md file, or a zip of them.
workbench-bad-zip = { $file } is damaged, has a password, or is packed in an unusual way.
    .remedy = Unpack it, and open the folder.
workbench-too-much = That is too much to open: the limit is { $files } files and { $size } MiB.
    .remedy = Choose a folder that holds only what is needed.
workbench-too-many = That folder has more than { $files } files.
    .remedy = Choose a folder that holds only what is needed.
workbench-added = Added { $files }.
workbench-left-out = These are not lessons or pictures, and were left out: { $files }.
workbench-cannot-use = The browser could not read or write the file: { $reason }
workbench-save = Save
workbench-save-about = Keep all the files together in a zip, or write them into a folder of your choice.
workbench-save-zip = Download a zip
workbench-save-folder = Save in a folder
workbench-saved-in-folder = Saved in the folder { $folder }.
workbench-unsaved = not saved to a file
workbench-not-kept = not saved, and this browser keeps no drafts
workbench-unsaved-title = Save your changes first?
workbench-unsaved-about = What you have open has changes that are in no file yet.
workbench-discard = Throw them away
workbench-course-name = The course's folder
workbench-file-name = The file's name
workbench-bad-name = A file can't be named { $file }.
    .remedy = Keep its ending, and use letters, digits and dashes.
workbench-name-taken = There is already a file named { $file }.
    .remedy = Choose another name.
workbench-add-lesson = Add a new lesson
workbench-add-files = Add pictures or lessons
workbench-remove = Remove
workbench-remove-doubt = { $file } will be removed from what you have open.
workbench-replace-doubt = These files are there already, and will be replaced: { $files }.

## Handing out

workbench-language = Language
workbench-language-any = Automatic
workbench-page = The student's page
workbench-page-about = One file that works offline. Send it to your students, or put it on a site. They hand in a small file, which you drop under Mark.
workbench-get-page = Download the page
workbench-package = For a learning platform
workbench-package-about = The same page as a SCORM 1.2 package. Upload it without unpacking it. The platform gives the student's name, and gets their score.
workbench-get-package = Download the package
workbench-sheet = On paper
workbench-sheet-about = A worksheet with pictures of the boards. Open it, and print.
workbench-all-lessons = All the lessons
workbench-sheet-student = Only the variants of this student
workbench-sheet-answers = With the answer key
workbench-get-sheet = Download the worksheet

## Marking

workbench-hand-ins = Hand-ins
workbench-drop-hand-ins = Drop the students' files here, or the platform's zip.
workbench-hand-in-count = Files chosen: { $count }
workbench-optional = If you have them
workbench-class-list = Class list
workbench-due = Due by
workbench-marked = Marked workbook
workbench-private = Students' work never leaves this computer.
workbench-no-results = Hand-ins are marked against the lesson or course that you have open. The report will be here.
workbench-report = Report
workbench-points-not-kept = This browser won't keep your points, comments or due date.
    .remedy = Download the workbook before you close the page.
workbench-not-graded = Nothing has been graded yet.
    .remedy = Choose the hand-ins again.
workbench-open-answers =
    { $waiting ->
        [0] Open answers
       *[other] Open answers: { $waiting } to mark
    }
workbench-no-open-answers = There are no open answers in these hand-ins.
workbench-question-number = Question { $number } of { $count }
workbench-question = { $name } ({ $marked } of { $count } marked)
workbench-points-for = Points for { $student }
workbench-out-of = out of { $most }
workbench-next-question = Next question
workbench-to-report = See the report
workbench-get-workbook = Workbook
workbench-column = with the points in the column
workbench-get-gradebook = Filled gradebook
workbench-get-returns = Pages for students
workbench-due-day = The day that the work is due
workbench-due-time = The time that the work is due
workbench-due-about = With no time, it is the end of that day.
workbench-no-due = No due date
workbench-due-incomplete = "Due by" is incomplete, so nothing is marked.
    .remedy = Give a whole date, with a whole time or with none. Or press "No due date".
workbench-stopped = You have stopped the marking.
workbench-try-again = Try again
workbench-comment = A comment for the student
workbench-comment-for = Comment for { $student }
workbench-draft = a draft, not submitted
workbench-later-answer = Changed after seeing the model answer. The answer to mark is the one above.
workbench-other-answer = In another file with this name
workbench-still-waiting = Until then, this answer is waiting to be marked.
workbench-class-list-about = With a class list, students pick their name in the page, neighbours get different variants, and there is a worksheet for each. The page holds only as much of a name as tells them apart, such as "Oliver S."
workbench-students = Students: { $count } ({ $names })
workbench-wrong-names = Wrong names?
workbench-names-unclear = It is not clear where { $file } has the students' names.
workbench-which-columns = Which columns hold the names?
workbench-which-columns-about = Tick each column that has a part of a student's name.

## What is left to settle
workbench-doubts = { $count ->
        [0] To settle
       *[other] To settle: { $count }
    }
workbench-see-doubts = See why
workbench-no-doubts = There is nothing to settle.
workbench-some-uncounted = Some work is not counted.
workbench-some-rejected = { $count ->
        [one] { $count } file is not graded.
       *[other] { $count } files are not graded.
    }
workbench-some-owners = { $count ->
        [one] { $count } name needs checking.
       *[other] { $count } names need checking.
    }
workbench-some-unused = Some of the workbook is not used.
workbench-same = It is still the same: count this work
workbench-counted-as-same = What you have said of the changes
workbench-undo = Undo
workbench-whose = Whose work is it?
workbench-choose-student = Choose a student…
workbench-rest-of-class = The rest of the class
workbench-nobody = Nobody in this list
workbench-someone-else = Another student
workbench-disputes = The workbook and this browser disagree { $count ->
        [one] once
       *[other] { $count } times
    }, and neither counts until you choose.
workbench-disputed = The workbook has "{ $written }", and this browser has "{ $typed }". Neither counts until you choose.
workbench-overruled = The workbook has "{ $written }". What you typed here counts.
workbench-take-written = Take the workbook's
workbench-keep-typed = Keep this browser's
workbench-take-all-written = Take the workbook's for all
workbench-keep-all-typed = Keep this browser's for all

## Files that can't be taken
workbench-file-refused = { $file } can't be used. { $problem }
workbench-not-utf8 = { $file } is not saved as UTF-8, so its letters can't be read safely.
    .remedy = In your editor, choose "Save as" and the encoding UTF-8.
workbench-is-page = { $file } is a finished page, and the workbench can't open those.
    .remedy = Open the lesson that it was made from. If a student sent it, ask for the file that "Hand in" saves.
workbench-is-package = { $file } is a package for a learning platform.
    .remedy = Upload it there. To change it, open the lesson that it was made from.
workbench-not-a-hand-in = { $file } is not a student's hand-in.
    .remedy = Ask for the file that "Hand in" saves.
workbench-unknown-file = { $file } is not a lesson, a picture, a hand-in, a class list or a marked workbook.
    .remedy = A lesson's name ends in .yaml or .md, and a class list's in .csv, .xlsx or .txt.
workbench-useless-zip = { $file } has no lesson and no hand-in in it.
    .remedy = Unpack it, and drop the files that you need.
workbench-several-lists = Each of these could be the class list, so none is taken: { $files }.
    .remedy = Drop only one of them.
workbench-several-workbooks = These are all marked workbooks, so none is taken: { $files }.
    .remedy = Drop one at a time.
workbench-lesson-among-hand-ins = There is a lesson among the hand-ins: { $files }. It will be opened, and they will be marked by it. Go on only if it is your own copy, and not a student's.
workbench-blocked = An older workbench is open in another tab. Close that tab, and this one will start, with all your drafts and points.
workbench-earlier-answer = Before seeing the model answer
workbench-later-draft = A later draft, not submitted
workbench-model-answer = Your model answer
workbench-expected = This answer could not be read, so it is yours to mark. The key is:
workbench-asked-now = Now it is: "{ $wording }"
workbench-choose-step = Choose a step…
workbench-no-step = None of these: that task is gone
workbench-is-gone = { $old } is gone, and the work on it earns nothing.
workbench-is-now = { $old } is now { $new }.

## The forms, and the lessons to choose from

workbench-lesson = Lesson
workbench-course = Course
workbench-step-number = Step { $number }
workbench-more = More settings
workbench-add = Add
workbench-move-up = Earlier
workbench-move-down = Later
workbench-copy = Copy
workbench-step-removed = The step is removed. Undo brings it back.
workbench-form-unreadable = The form can't read the text just now. Mend the line that is underlined there, or press Undo.
workbench-form-no-steps = This file holds the course's settings. Choose a lesson above the text, and add the step there.
workbench-form-stray = “{ $key }” means nothing here.
workbench-form-unset = As usual
workbench-form-yes = Yes
workbench-form-no = No
workbench-form-name = Name
workbench-form-value = Value
workbench-form-as-names = Give by name instead
workbench-form-as-plain = Give without names instead
workbench-form-is-right = Choice { $number } is right
workbench-form-step-points = Points for each task
workbench-grid-draw = Draw it
workbench-grid-exchange = Swap two cells
workbench-grid-new-piece = New piece
workbench-grid-cell = Row { $row }, column { $column }: { $sign }
workbench-grid-rows = Rows
workbench-grid-columns = Columns
workbench-grid-one-more = { $what }: one more
workbench-grid-one-fewer = { $what }: one fewer
workbench-map-free-spot = Free spot in row { $row }, column { $column }
workbench-map-hint = Click a dot for a new place, and two places for a road. Click a road's number to change it.
workbench-map-from = Click another place or a dot, for a road from { $place }.
workbench-map-moving = Click the dot where { $place } is to stand.
workbench-map-loose = A place is in the lesson once it has a road.
workbench-map-move = Move
workbench-map-bad-name = A name is one word or number that no other place has.
workbench-map-road = Road { $road }
workbench-map-length = Length
workbench-map-both-ways = Both ways
workbench-map-way = Direction
workbench-some-lessons = As handed out: { $lessons }
workbench-is-open = open now
workbench-copy-title = { $title } (copy)
workbench-forget-doubt = “{ $title }” will be removed from this browser. A file that you have saved stays where it is.
workbench-forget-unsaved = “{ $title }” has changes that are in no file. If you remove it, they are gone for good.
workbench-text-language = In
workbench-add-step = Add a step
workbench-steps-of-lesson = The lesson's settings and steps
workbench-new-questions = Pages and questions
workbench-new-puzzles = Puzzles and games
workbench-about-game = The student takes turns with a computer that makes no mistakes.
workbench-about-family = Three steps: a puzzle of any size to explore, a table and a formula.
workbench-about-variants = Each student gets one of several puzzles.
workbench-is-test = A test
workbench-is-practice = Not a test
workbench-has-tests = Tests among its lessons: { $count }
workbench-total = { $tasks ->
        [one] { $tasks } task
       *[other] { $tasks } tasks
    }, { $points } in all
workbench-untranslated = You have changed this built-in lesson, so its text stays as you have it, and only the buttons and headings are in the language that you chose.
    .remedy = For its text in that language, choose the language in the Gallery, open the lesson there, and make your changes to it.
workbench-steps-caption = Steps:
workbench-grid-hint = Choose one of these, and then click the cells.
workbench-form-too-long = This file is too long for the forms. Change it in the text, or split it into shorter lessons.
workbench-form-more-rows = More in the text: { $count }
workbench-about-deal = Each student gets their own numbers, and all are equally hard.
workbench-about-secret = Another sort of secret, to find in the fewest questions.
