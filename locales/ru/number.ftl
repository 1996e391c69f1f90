## Number machines

number-goal = из { $start } получить { $goal }
number-rule-command = Команда { $number } — { $command }
number-rule-range = Числа — от { $least } до { $most }.
number-rule-exact = Делить можно только нацело.
number-move = { $command }, из { $from } в { $to }
number-nudge = Следующее число — { $to }.
number-leaves-range = Получилось бы { $result }, а машина знает только числа от { $least } до { $most }.
number-no-change = От этой команды число не изменится.
no-such-command = Такой команды нет. Нужен её номер, от 1 до { $commands }.
type-commands = Пиши номер команды или несколько подряд, например { $example }.
pick-command = Какая команда?
number-words = команда кнопка
number-default-range = Без `range` машина знает только числа от { $least } до { $most }, поэтому не может получить { $result }.
number-widen-range = Попробуйте расширить: `range: [{ $least }, { $most }]`.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-command-count = Команд здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit }.
command-needs-n = В команде `{ $command }` не сказано, к чему она применяется.
    .remedy = Напишите `n { $command }`: `n` — это число в машине.
bad-range = Диапазон — это два числа, сначала меньшее.
    .remedy = Например: `range: [0, 100]`.
outside-range = Число { $value } не входит в диапазон машины, от { $least } до { $most }.
    .remedy = Измените число или расширьте `range`.
