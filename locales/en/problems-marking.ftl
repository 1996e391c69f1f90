## Points and marks

decimal = { $whole }.{ $fraction }
points-whole = { $count } { $count ->
        [one] point
       *[other] points
    }
points-fraction = { $number } points

bad-points = `points` takes a number from 0 to { $limit }, with at most { $places } decimal places, not `{ $value }`.
    .remedy = Write, for example, `points: 2` or `points: 0.5`.
idle-points = `points` does nothing here: only a puzzle or a question is marked, and a family is not.
    .remedy = Remove it, or move it into a step that is marked.
bad-percentage = `{ $value }` is not a percentage from 0% to 100%, with at most two decimal places.
    .remedy = Write it with its sign, as in `50%` or `62.5%`.
credit-needs-map = `credit` gives the share of the points that each result earns.
    .remedy = Write it as in `credit: {"{"}optimal: 100%, solved: 50%, assisted: 25%{"}"}`.
marks-need-map = `marks` gives each mark, and the least percentage for it.
    .remedy = Write it as in `marks: {"{"}A: 85%, B: 65%, C: 45%, D: 0%{"}"}`.
too-many-marks = There are more marks than the limit of { $limit }.
    .remedy = Remove some.
bad-mark = A mark is one line of 1 to { $limit } characters.
    .remedy = Use a short name, such as `A` or `pass`.
marks-share-threshold = The marks `{ $first }` and `{ $second }` begin at the same percentage.
    .remedy = Give each mark a percentage of its own.
foreign-key = `{ $key }` is taken for another program's key, and passed over. { $why }
    .remedy = If it is meant for this lesson, write it as in `{ $example }`.
unread-lesson-key = `{ $line }` looks like a setting of this lesson, but can't be read as one.
    .remedy = Write it as `{ $example }`, at the start of a line between the two `---` at the top of the file. If it is for another program, remove it.
lesson-key-in-text = `{ $line }` stands in a step's text, so students would see it and it would do nothing.
    .remedy = Move it to the very top of the file, with no indent. In Markdown it goes between two lines of `---`, above the heading. To show it as text, put it between backticks.
step-key-in-front-matter = `{ $key }` is a key of one step, and does nothing for a whole lesson.
    .remedy = Put `{ $key }` in each step's block. To withhold all help, write `test: yes` here.
points-go-in-steps = A lesson is worth the sum of its steps. Remove this line, and give each puzzle or question its own points, as in `points: 2`. One that has none is worth 1.
points-in-front-matter = `points` does nothing for a whole lesson.
    .remedy = { $advice }
goes-in-steps = It belongs to a step. Move `{ $key }` into each step that needs it. To withhold all help from a whole lesson, write `test: yes` here.
goes-at-the-top = It belongs to the whole lesson. Move it to the top of the file, with no indent.
marks-are-points = Write what a step is worth as `points: 2`.
