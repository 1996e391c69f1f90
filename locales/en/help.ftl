### `--help`, completions and the man page. `cli/help.rs` finds most of these by command and argument.

help-usage = Usage
help-arguments = Arguments
help-options = Options
help-commands = Commands
help-examples = Examples
help-fewest = Lessons beside playable puzzles, checked against the true optimum
help-fewest-examples =
    fewest                      take the built-in course
    fewest homework             take the course in that folder
    fewest --plain --lang ru    in plain lines, in Russian
    fewest new lesson.yaml      start a lesson of your own
    Progress is kept in FEWEST_HOME, or else in your data folder.
help-arg-path = A lesson file or a course folder; without it, the built-in course
help-arg-step = STEP, LESSON/STEP or LESSON, by id or else by position
help-arg-student = Whose progress and whose variant
help-arg-variant = That variant, whoever the student is
help-arg-lang = The language of the interface and of the built-in course
help-arg-plain = Line mode, for screen readers and the simplest terminals
help-arg-quiet = No bell
help-arg-max-positions = The most positions in one puzzle (default: 5000000)
help-arg-json = Print JSON, for scripts
help-arg-help = Print help
help-arg-version = Print the version
help-solve = Show the best solution of each puzzle
help-solve-examples =
    fewest solve --step eight-litres
    fewest solve homework --student "First Last"
help-judge = Judge a line of moves
help-judge-moves = The moves, with spaces between them
help-judge-examples = fewest judge --step eight-litres --moves "1-3 3-2"
help-progress = Show a student's results
help-progress-reset = Forget their work on this course, after asking
help-progress-yes = Don't ask
help-progress-examples =
    fewest progress
    fewest progress homework --student "First Last" --json
help-check = Find every problem in a lesson or course
help-check-path = A lesson file or a course folder
help-check-examples = fewest check lesson.yaml
help-new = Write a starter lesson
help-new-file = The new file: .yaml, .yml or .md
help-new-examples =
    fewest new lesson.yaml
    fewest new river.md --kind rules
help-preview = Play a lesson, reloading on every save and recording nothing
help-preview-path = A lesson file or a course folder
help-preview-examples = fewest preview lesson.yaml --step eight-litres
help-schema = Print the JSON Schema of a YAML lesson, for editors
help-schema-examples = fewest schema > lesson.schema.json
help-find = Print a lesson of different puzzles that are equally hard
help-find-kind = The kind of puzzle
help-find-optimal = How many moves each must take
help-find-count = How many to find
help-find-jugs = How many jugs (default: 3, or 2 with a tap)
help-find-max-capacity = The largest capacity (default: 50)
help-find-tap = Jugs may be filled and emptied
help-find-out = The lesson file to write; without it, the lesson is printed
help-find-examples = fewest find jugs --optimal 7 --count 30 --out variants.yaml
help-hand-in = Write a student's work to one file
help-hand-in-out = The file, or a folder for a file named after the student
help-hand-in-examples = fewest hand-in homework --out work.json
help-import = Merge a hand-in into this machine's progress
help-import-file = The hand-in
help-import-examples = fewest import work.json homework
help-worksheet = Write the lessons as a page to print
help-worksheet-out = The HTML file to write
help-worksheet-answers = Add the answer key, on pages of its own
help-worksheet-examples =
    fewest worksheet --step split-in-half --out sheet.html
    fewest worksheet homework --student "First Last" --answers --out sheet.html
help-export = Write the course as one web page, or as a SCORM package
help-export-out = The file to write: NAME.html for a page, or NAME.zip for a learning platform
help-export-examples =
    fewest export homework --out homework.html
    fewest export homework --out homework.zip
    fewest export --step nim --out nim.html
help-workbench = Write the teacher's page, in which to write, hand out and mark with no install
help-workbench-out = The file to write, whose name ends in .html
help-workbench-examples = fewest workbench --out workbench.html
help-completions = Print shell completions
help-completions-shell = bash, zsh, fish, powershell or elvish
help-completions-examples = fewest completions bash > fewest.bash
help-man = Print the man page
help-man-examples = fewest man > fewest.1
help-export-class = A class list. Students pick their names, and the variants go round the list
help-export-names = The columns of the class list that hold the names
help-export-step = Only this lesson of the course, by its id or else its position
help-grade-step = Only this lesson of the course, by its id or else its position
help-serve = Run a live class: students join by a code, and you see their work as they do it
help-serve-step = Only this lesson of the course, by its id or else its position
help-serve-class = A class list. Students pick their names, and the variants go round the list
help-serve-names = The columns of the class list that hold the names
help-serve-data = The folder for the class's work; by default one under fewest's own
help-serve-listen = Where to listen; by default every interface, on the port that the class had last
help-serve-remote-teacher = Let the teacher's page be opened from another device
help-serve-public-url = The address to show and accept, behind a school's proxy
help-serve-json = No screen: print the two addresses as one line of JSON, and serve
help-serve-examples =
    fewest serve
    fewest serve homework --class 7b.csv
    fewest serve --step nim
help-join = Join a live class
help-join-address = The address on the board, with the class's code
help-join-examples =
    fewest join 192.168.1.7:8000 1234 5678
