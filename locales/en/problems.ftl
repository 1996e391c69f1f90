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
put-in-a-step = It belongs to a step. Write the line `steps:` above it, begin its own line with `- { $key }:`, and indent the rest of the step by two more spaces.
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
not-utf8 = This file is not text saved as UTF-8, so its letters can't be read for certain.
    .remedy = Open it in a text editor and save it as UTF-8. In Notepad, that is File, Save As, and then Encoding.
check-clean = { $lessons } { $lessons ->
        [one] lesson
       *[other] lessons
    } checked: no problems.
check-total = { $errors } { $errors ->
        [one] error
       *[other] errors
    }, { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }.
no-such-lesson = There is no lesson `{ $lesson }`. { $advice }
step-is-no-lesson = `{ $step }` is one step, and only a whole lesson can be exported or graded.
    .remedy = Name its lesson, `{ $lesson }`.
