### `fewest export`, and the page that it writes.

export-page-written = Wrote { $file }. Send it to your students, or put it on a site: it needs no other file.
export-package-written = Wrote { $file }. Add it to your learning platform as a SCORM package, without unpacking it.
export-which-format = The name { $file } doesn't say what to write.
    .remedy = End it in .html for a page, or in .zip for a SCORM package.
export-comments-kept = The comments could not be taken out of this course, so a determined student could dig them out of the page.
    .remedy = Delete any that are private, and export again.
export-no-engine = This fewest was built without the page's engine.
    .remedy = In its source folder, run `web/run build`, and then build fewest again.

## Before the engine has started

page-loading = Getting ready…
page-no-script = This page can't run here.
    .remedy = Open it in an up-to-date Chrome, Edge, Firefox or Safari, with JavaScript on. On an iPhone or iPad, a saved file won't run: ask your teacher for a link.
page-no-wasm = This browser has WebAssembly turned off, and the puzzles need it.
    .remedy = Try another browser. In Safari, turn off Lockdown Mode for this site. On a school computer, ask your teacher.
page-old-browser = This browser is too old for the puzzles.
    .remedy = Update it, or use Chrome or Edge 111, Firefox 113, Safari 16.4 or later.
page-failed = The page has stopped.
    .remedy = Reload it. If it stops again, ask your teacher for a new copy.

## The screens

page-start = Start
page-known = Who has worked here
page-language = English
page-more = more
page-actions = What you can do
page-change-student = change student
page-step = Step { $number } of { $count }
page-puzzle = The puzzle
page-board = The board. Point with the arrow keys, and choose with Enter.
page-goal = Goal: { $goal }
page-rules = Rules
page-hint = Hint { $number }
page-solving = Looking for the best way. Positions so far: { $found }
page-your-answer = Your answer
page-tick-all = Tick every right one
page-right = right
page-sure = Are you sure?
page-yes = Yes
page-no = No
page-earlier = back
page-later = forward
page-chart = Left to go:
page-chart-own = you
page-chart-best = best
page-chart-moves = move { $count }
page-chart-told = A chart of how far the goal was after each move. Your moves: { $own }. In a best solution: { $best }.
page-keys = Keys
page-keys-arrows = Point at something
page-keys-enter = Choose it, or go on
page-keys-escape = Let go, close, or stop typing
page-keys-digits = Choose by number
page-keys-tab = Go from button to button
page-keys-space = Space

## Keeping work

page-not-handed-in = You have work that you haven't handed in yet.
page-handed-in = Your work is in the file { $file }, in your downloads. Give it to your teacher.
page-no-file = No file? Copy it as text
page-maybe-no-download = Files may not download from here.
page-copy-title = Your work as text
page-copy-advice = Copy all of this and send it to your teacher. Your teacher saves it as { $file }.
page-copy = Copy
page-copied = Copied.
page-not-copied = The text is selected. Copy it with Ctrl+C, or press on it and choose Copy.
page-import = open my file
page-imported = The work from your file is here now.
page-nothing-new = All the work in that file is here already.
page-not-imported = That file can't be opened. { $reason }
page-import-of-another = That file has the work of { $owner }, and you are here as { $student }.
    .remedy = Choose your own file, or start again with that name.
page-no-storage = This browser isn't saving your work.
    .remedy = Hand in before you leave. Next time, choose "open my file".
page-unreadable-work = Some of your saved work can't be read here. It has been left as it is.
    .remedy = Open the newest copy of this page, or open your hand-in file.
page-no-memory = This device hasn't the memory to find the best way here.
    .remedy = Your moves still count when you hand in.
page-platform-fails = Your school's site isn't saving your work. It is saved on this device.
    .remedy = Open the course again here later, or hand in.
page-platform-full = Your school's site has no room for all your work.
    .remedy = Hand in, and give the file to your teacher.
page-platform-unreadable = The work that your school's site has kept can't be read here.
    .remedy = Tell your teacher, and hand in before you leave.
page-pick-name = Choose your name
page-remove-name = Remove the name { $name }
page-which-attempt = This device has work of yours that your school's site doesn't have. Is it from this attempt?
page-same-attempt = Go on with my work
page-new-attempt = Start a new attempt
page-practice = You are only looking back at this. Nothing counts now.
page-platform-unplaced = Some of your earlier work doesn't fit the course as it is now. Your school's site keeps it, and your score stays.
    .remedy = Tell your teacher.
page-blocked-script = This site doesn't let the page run.
    .remedy = Ask your teacher for the file, or for another link. For the teacher: the site's Content Security Policy forbids inline scripts or styles.
page-blocked-worker = This site doesn't let the page run.
    .remedy = Ask your teacher for the file, or for another link. For the teacher: the site's Content Security Policy forbids workers from blob: addresses.
page-blocked-wasm = This site doesn't let the page run.
    .remedy = Ask your teacher for the file, or for another link. For the teacher: the site's Content Security Policy forbids WebAssembly.
export-keys-stay = The keys and explanations can't be taken out of the test in { $file }, so nothing was written.
    .remedy = Write each question's key and explanation in its own step, with no footnote that only they use, and export again.
page-name-confirm = If you are new, choose Start once more. If not, write your name as you did before.
page-zoom = zoom
export-package-crowded = This course has { $count } tasks, and a learning platform has room for the work on only about { $limit }. Make a package for each lesson instead, or work may not follow a student to another computer.
