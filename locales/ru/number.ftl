## Number machines

number-goal = из { $start } получить { $goal }
number-rule-range = Числа — от { $least } до { $most }.
number-rule-exact = Делить можно только нацело.
number-move = { $command }, из { $from } в { $to }
number-nudge = Следующее число — { $to }.
number-leaves-range = Получилось бы { $result }, а машина знает только числа от { $least } до { $most }.
number-no-change = От этого ничего не изменится.
no-such-command = Такой команды нет. Нужен её номер, от 1 до { $commands }.
type-commands = Пиши номер команды, например { $example }.
pick-command = Какая команда?
number-words = команда кнопка
number-default-range = Без `range` машина знает только числа от { $least } до { $most }, поэтому не может получить { $result }.
number-widen-range = Попробуйте расширить: `range: [{ $least }, { $most }]`.
number-goal-condition = добиться, чтобы { $condition }
number-goal-through = { $goal }, пройдя через { $numbers }
number-rule-labelled = Команда { $number }, { $label }: { $changes }.
number-rule-changes = Команда { $number }: { $changes }.
number-becomes = вместо { $name } будет { $value }
number-rule-if = Только если { $condition }.
number-rule-cost = Её цена — { $cost }.
number-rule-other-costs = Цена любой другой команды — 1.
number-rule-n = Какое из чисел будет n, выбираешь ты: { $names }.
number-rule-k = Число k выбираешь ты: от { $least } до { $most }.
number-rule-through = По пути нужно получить { $numbers }.
number-rule-avoid = Нельзя получать { $numbers }.
number-rule-range-each = Каждое число — от { $least } до { $most }.
number-rule-div = «div» — это деление, при котором остаток отбрасывают.
number-change = { $name } с { $from } на { $to }
number-nudge-command = Следующая команда — { $command }.
number-nudge-counters = Теперь измени { $names }.
counter-leaves-range = Вышло бы { $name } = { $result }, а каждое число должно быть от { $least } до { $most }.
number-avoided = Получилось бы { $number }, а это число запрещено.
number-unmet = Эта команда работает, только если { $condition }.
number-set-twice = Эта команда и так меняет { $name }. Выбери другое число.
no-such-counter = Здесь нет «{ $name }». Есть: { $names }.
number-say-k = Напиши команду, а за ней k, вот так: { $example }.
number-say-counter = Напиши команду, а за ней имя числа, вот так: { $example }.
number-say-both = Напиши команду, имя числа и k, вот так: { $example }.
type-command-and-k = Пиши номер команды, а за ним k, если оно нужно, например { $example }.
type-command-and-counter = Пиши номер команды, а за ним имя, выбранное для n, например { $example }.
type-command-counter-and-k = Пиши номер команды, а за ним, если нужно, свой выбор для n и k, например { $example }.
pick-counter = Выбери { $names }.
pick-k = Выбери k: от { $least } до { $most }.
pick-k-more = Пока { $typed }. Выбери «Готово» или ещё одну цифру.
number-command-first = Сначала выбери команду.
number-counter-first = Сначала выбери { $names }.
number-let-go-first = Выбор уже сделан. Чтобы отменить его, выбери то же самое ещё раз.
panel-counter = { $name }: { $value }.
panel-to-pass = Надо пройти: { $numbers }.
panel-passed = Пройдено: { $numbers }.
panel-barred = Нельзя: { $numbers }.
panel-enter = Готово

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-command-count = Команд здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit }.
command-needs-n = В команде `{ $command }` не сказано, к чему она применяется.
    .remedy = Напишите `n { $command }`: `n` — это число в машине.
bad-range = Диапазон — это два числа, сначала меньшее.
    .remedy = Например: `range: [0, 100]`.
outside-range = Число { $value } не входит в диапазон машины, от { $least } до { $most }.
    .remedy = Измените число или расширьте `range`.
bad-k = `k` — это два числа, сначала меньшее.
    .remedy = Например: `k: [1, 3]`.
unused-k = Ни в одной команде нет `k`.
    .remedy = Используйте его, например `n - k`, или уберите этот ключ.
too-many-choices = С таким `k` число ходов из одной позиции превышает предел: { $limit } простых.
    .remedy = Сузьте его, например `k: [1, 100]`, или сократите команды.
wrong-counter-count = Счётчиков здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit }.
bad-counter-name = `{ $name }` не годится как имя счётчика.
    .remedy = Нужно одно слово не длиннее { $limit } знаков, с буквы, например `левая_куча`.
counter-name-taken = `{ $name }` в командах значит другое, поэтому так нельзя назвать счётчик.
    .remedy = Выберите другое имя.
goal-needs-counters = В этой цели не сказано, что должно быть в счётчиках.
    .remedy = Задайте числа, `{"{"}{ $name }: 0{"}"}`, или условие, `{ $name } = 0`.
needs-one-counter = `{ $key }` работает только с одним счётчиком.
    .remedy = Уберите этот ключ. Если счётчиков несколько, добавьте командам `if`.
too-many-listed = Чисел здесь { $count }, а предел — { $limit }.
    .remedy = Сократите список.
number-needed-and-avoided = Число { $number } запрещено, но оно же стоит в начале, в цели или в `through`.
    .remedy = Уберите его из одного из этих мест.
setting-as-label = Ключ `{ $key }` относится к команде, а здесь он стоит среди названий команд.
    .remedy = Запишите его под названием, вместе с самой командой: `удвоить: {"{"}n: n * 2, { $key }: …{"}"}`.
command-changes-nothing = Эта команда не меняет ни одного счётчика.
    .remedy = Задайте новое значение, например `{ $name }: { $name } + 1`.
command-needs-counter = В команде `{ $command }` не сказано, какой счётчик она меняет.
    .remedy = Напишите `{"{"}{ $name }: { $command }{"}"}` или используйте `n` — счётчик, который выбирает игрок.
change-needs-counter = В `{ $command }` не сказано, к чему это применяется.
    .remedy = Напишите `{ $name } { $command }`. Если это отрицательное число, возьмите его в скобки.
bad-command-cost = Эта цена равна { $cost }, а цена — целое число от 1 до { $limit }.
    .remedy = Измените её так, чтобы она не бывала меньше 1 или слишком большой.
number-rule-overshoot = Выйти за эти пределы может только ход, который приводит к цели.
default-decides-answer = Ответ зависит от { $keys }, а в задаче это не задано. По умолчанию, при { $default }, { $answer }. При { $wider } { $other }.
    .remedy = Задайте { $keys } под ключом `number`. Если ученики уже прошли этот шаг, запишите значение по умолчанию: тогда их результаты сохранятся.
answer-is-best = минимум — { $best }
answer-is-impossible = решения нет
answer-is-win = выигрывает { $side ->
       *[first] первый
        [second] второй
    } игрок ({ $moves })
answer-is-draw = ни у кого нет выигрышной стратегии
answer-is-slip = после неудачного первого хода второй игрок выигрывает сразу
answer-is-no-slip = ни после какого первого хода второй игрок не выигрывает сразу
answer-is-counts = лучших решений { $best } ({ $ways })
