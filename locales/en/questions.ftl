## Questions

no-question-here = This step has no question.
already-answered = You have already answered this one.
no-tries-left = You have no tries left for this question.
answer-saved = Your answer is saved: { $answer }. You may still change it.
test-tally = { $done } of { $tasks } answered

## Answers that are asked for again, and not counted

answer-missing = Type your answer first.
answer-too-long = This answer has { $length } characters, and the most is { $limit }. Make it shorter.
answer-repeated = You have tried that answer already. Try another one.
not-a-choice = That isn't one of the choices. Give one of them, or its label, from { $first } to { $last }.
not-choices = Give the label of each right choice, from { $first } to { $last }, with spaces between.
answer-tick-some = Tick at least one choice first.
answer-several-choices = That fits more than one choice. Give its label.
answer-label-in-doubt = The Latin letter { $typed } looks like the label of another choice. Type the Russian letter, or the choice itself.
answer-needs-number = The answer is a number. Type it in digits.
just-the-number = Type just the number.
answer-one-number = Type just one number.
answer-work-it-out = Work it out, and type the number that you get.
answer-other-unit = Give the answer in this unit: { $unit }.
answer-needs-unit = Type the whole answer: the number, and what goes after it.
answer-leading-zero = Your answer has an extra 0 at the front. Type it again.
answer-comma-in-doubt = That comma can be read in two ways. Use a point for decimals, and nothing between thousands.
answer-yes-or-no = Type just yes or no.
answer-needs-list = The answer is a list. Put a comma and a space between its parts.
answer-needs-words = Type the answer in words.
answer-needs-latin = Type the answer in Latin letters. Is your keyboard set to English?
answer-needs-cyrillic = Type the answer in Russian letters. Is your keyboard set to Russian?
answer-other-form = That has the right value. Now write it in the form that the question asks for.
answer-needs-formula = That can't be read as a formula. Use numbers, letters, brackets and + - * /, and ^ for a power.
answer-no-letters = Use only numbers here, with no letters.
answer-other-letters = { $count ->
        [1] The only letter in this formula is { $letters }.
       *[other] The only letters in this formula are { $letters }.
    }
answer-unpaired-bracket = A bracket has no partner. Check each ( and ).
answer-needs-brackets = That can be read in two ways. Add brackets to show which you mean.
answer-too-large = That is too big to work out. Try a simpler formula.
answer-no-value = That can't be worked out exactly. Does it divide by zero?
answer-row-count = The table has { $count } { $count ->
        [one] row
       *[other] rows
    }. Give one answer for each, in order.
answer-row-needs-number = For { $row }, type a number in digits.
answer-row-needs-winner = For { $row }, type who wins: first or second.

## Tables and formulas

cell-first = first
cell-second = second
rows-wrong = { $count ->
        [1] One row is wrong:
       *[other] These rows are wrong:
    } { $name } = { $values }.
formula-fails = For { $value } your formula gives { $gives }, and that isn't right.
formula-fails-at = Your formula doesn't work for { $value }.
any-formula-for = any formula that gives { $figures }
row-is-empty = Fill in every row. { $row } is still empty.
row-is-wrong = wrong
column-fewest-moves = Fewest moves
column-best = Best result
column-winners-moves = Moves that the winner needs
column-ways = Number of ways
column-winner = Who wins
how-to-write-formula = Write a formula with the letter { $name }. Use ^ for a power, as in 5{ $name } + { $name }^3.
how-to-list-values = Type the numbers in any order, with spaces between.
how-to-type-table = Type one answer for each { $name } from { $first } to { $last }, in order, on one line.
how-to-name-winner = Write first or second, or just 1 or 2.
how-to-say-impossible = If one can't be done, write a dash: -

## A question about a family that has no text

ask-range = Here { $name } runs from { $first } to { $last }.
ask-table = Fill in the table for each { $name }.
ask-formula = { $figure }: what is the formula?
ask-find = { $which ->
        [all] Find every { $name }
        [count] Count the values of { $name }
       *[other] Find the { $count ->
            [1] { $which } { $name }
           *[other] { $count } { $which } values of { $name }
        }
    } for which { $condition }.
where-possible = the puzzle can be done
where-impossible = the puzzle can't be done
where-optimal = the best solution takes { $best }
where-winner-needs = the winner needs exactly { $moves }
where-wins = the { $side } player can always win
where-wins-in = the { $side } player can always win, and needs exactly { $moves }
where-slip = a bad first move lets the second player win at once
drafts-left = { $count ->
        [1] One answer is unfinished:
       *[other] These answers are unfinished:
    } { $steps }. An answer counts only once you give it.
answer-just-numbers = Type only numbers. If there are several, put a comma and a space between them.
answer-item-count = Give all { $count } items, each once, with ; between them.
answer-part-count = Give { $count } { $count ->
        [one] answer
       *[other] answers
    } in turn, with ; between them.
answer-in-part = { $label }: { $why }
answer-not-yet = Not yet.
answer-all-right = All right!
pairs-right = { $right } of { $count } pairs { $right ->
        [one] is
       *[other] are
    } right.
parts-wrong = { $count ->
        [one] This one is
       *[other] These are
    } not right yet: { $labels }.
parts-heading = Your answers
how-to-type-parts = Type the answers in turn, with ; between them.
listed-part = { $label } — { $key }
listed-in-turn = in turn: { $answer }
item-lifted = Lifted.
item-moved = Moved.
item-at = { $item } is at: { $place }.
arrange-order = Put them in order
arrange-pairs = Match the pairs
key-lift-or-drop = lift or drop
page-arrange-order = Drag them into order, or tap one and then its place.
page-arrange-pairs = Drag each to its pair, or tap two to swap them.
page-arrange-drop = Now choose its place.
line-can-order = Type them all in order, or their letters, with ; between.
line-can-match = For each numbered item in turn, type its pair or that one's letter, with ; between.
worksheet-order = Number them in order.
worksheet-match = Write the letter of its pair before each.
