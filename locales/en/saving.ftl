## Progress and hand-ins

progress-unusable = Progress can't be kept: { $reason }.
progress-in-folder = { $reason } ({ $folder })
progress-no-folder = there is no home folder; set FEWEST_HOME
progress-not-a-folder = a file stands where its folder should be
progress-damaged = the database is damaged
progress-disk-failing = the disk is full or failing
progress-busy = another program is holding the database
progress-not-saved = You can still play, but your work is not being saved. Hand it in before you quit.
progress-saved-again = Saving works again, and nothing from this sitting was lost.
progress-set-aside = The saved progress was damaged, so a new file has been started. The old one is kept as { $file }.
progress-rescued = All the work that could still be read is in the new file.
progress-opening = Your saved work is still being opened. You can play now, and it will appear soon.
progress-rows-lost = { $count } saved { $count ->
        [one] move or answer is
       *[other] moves or answers are
    } damaged and can't be read. The rest of your work is safe.
progress-newer = { $file } was saved by a newer fewest (format { $found }; this one reads up to { $known }) and has been left untouched. Update fewest, or set FEWEST_HOME to another folder.
handed-in = The work is in { $file }. Give that file to your teacher.
hand-in-empty = There is no work by { $name } on this course yet. Is the name right?
hand-in-of-another = { $file } holds the work of { $student } and has been left as it is. Choose another file.
hand-in-without-saved = Your saved work can't be opened just now, so some of it may be missing. Hand in again later.
hand-in-shortened = There was too much for one file, so it has your best tries, with the same results.
hand-in-cannot-fit = There is too much work here for one file, so it has not been handed in. Hand in one lesson at a time, or tell your teacher.
hand-in-name-lost = The student's name has lost its letters ({ $name }): the file was saved again in an editor. Ask for it to be handed in again.
hand-in-unreadable = It can't be read: { $reason }.
hand-in-foreign = It is not a fewest hand-in.
hand-in-too-large = It is too large for a hand-in: the limit is { $limit } MiB.
hand-in-cut-short = It is cut short. Ask for it to be handed in again.
hand-in-damaged = It is damaged at line { $line }. Ask for it to be handed in again.
hand-in-bad-id = It is damaged: "{ $id }" is not an event's id. Ask for it to be handed in again.
hand-in-newer = It comes from a newer fewest (format { $found }; this one reads up to { $known }). Update fewest.
hand-in-other-course = It is for another course, with the lessons { $lessons }.
    .remedy = Name that course on the command line.
twins-without-ids = Steps { $first } and { $second } have the same text, and the same puzzle or answer, so only their ids tell their results apart.
    .remedy = Give each an `id`.
suggest-id = Tip: add the line `id: { $id }` at the top, so that students' work finds this lesson whatever its file is called.
suggest-id-in-markdown = Tip: add `id: { $id }` at the top, between two lines of `---`, so that students' work finds this lesson whatever its file is called.
hand-in-not-utf8 = It was saved again in an encoding that can't be read safely. Save it as UTF-8, or ask for it to be handed in again.
hand-in-for-copy = This is work on "{ $title }", from the file { $file }. That lesson has the same id as this one, but another title and file name.
    .remedy = Use it with that lesson.
progress-other-unreadable = The work that was saved at another computer can't be read just now. If some of yours is missing, open fewest at that computer.
io-not-found = there is no such file or folder
io-denied = access is denied, or it is read-only
io-full = the disk is full
io-folder = it is a folder
hand-in-too-much-work = It is too large: the limit for one student is { $limit } moves and other events.
