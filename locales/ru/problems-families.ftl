### The key of a message with a remedy is its code in `check --json`: never rename one.

## Games

needs-two-players = `{ $key }` нужен в игре, а в этом шаге игрок один.
    .remedy = Добавьте `players: 2` или уберите `{ $key }`.
expect-needs-game = В `expect` назван победитель, а в этом шаге игрок один.
    .remedy = Добавьте `players: 2` или укажите число ходов, например `expect: 7`.
expect-in-game = В игре `expect` называет победителя.
    .remedy = Напишите `expect: first` или `expect: second`.
wrong-winner = { $which }При правильной игре выигрывает { $side ->
       *[first] первый
        [second] второй
    } игрок: { $line }
    .remedy = Напишите `expect: { $side }` или измените игру.
at-most-misplaced = `at_most` задаёт предел для одной задачи. Для игры, семейства и поля для заполнения его задать нельзя.
    .remedy = Уберите его.

## Families

bad-for = В `for` пишется одно имя, а за ним первое и последнее значения.
    .remedy = Например: `for: {"{"}n: [1, 6]{"}"}`.
bad-family-name = `{ $name }` не может быть именем в `for`.
    .remedy = Возьмите букву, например `n` или `S`.
too-many-values = Значений в этом семействе — { $count }, а предел — { $limit }.
    .remedy = Сузьте диапазон.
unused-family-name = В задаче нет `{ $name }`, поэтому она одна и та же при всех значениях.
    .remedy = Поставьте `{ $name }` на место одного из её чисел. Если в её командах есть своё `{ $name }`, возьмите в `for` другую букву.
family-with-variants = В одном шаге не может быть и `for`, и `variants`.
    .remedy = Дайте каждому семейству свой шаг. Вопросы о них можно сделать вариантами.
broken-value = При { $name } = { $value }: { $why }
    .remedy = Измените диапазон в `for` или саму задачу.
families-too-large = Семейств в этом файле слишком много, и они слишком велики.
    .remedy = Сузьте их диапазоны или перенесите часть в другой урок.
family-too-many-positions = В этом семействе слишком много позиций: предел — { $limit } для одного значения и { $total } для всех вместе.
    .remedy = Сузьте диапазон в `for`, уменьшите задачу или поднимите предел: `--max-positions`.
family-too-many-moves = При решении всего семейства превышен предел перебора ходов ({ $limit } простых).
    .remedy = Сузьте диапазон в `for`, уменьшите задачу или поднимите предел: `--max-positions`.
family-has-many = `{ $id }` — семейство: при каждом значении задача своя.
    .remedy = Укажите шаг с одной задачей или задайте вопрос с `about: { $id }`.

## Questions about a family

about-needs-task = В `about` указано семейство, но не сказано, что о нём спросить.
    .remedy = Добавьте `table: optimal`, `formula: optimal` или `find` вместе с `where`.
about-needs-family = В `about` указан шаг `{ $id }`, а это не семейство.
    .remedy = Укажите id шага, в котором есть `for`.
about-needs-game = Здесь спрашивается, кто выигрывает, а `{ $id }` — не игра.
    .remedy = Добавьте в тот шаг `players: 2` или спросите про `optimal`.
about-needs-puzzle = Об игре этого спросить нельзя, а `{ $id }` — игра.
    .remedy = Спросите про `winner` или `optimal` либо напишите `where: first wins`.
table-too-long = Строк в этой таблице было бы { $count }, а предел — { $limit }.
    .remedy = Сузьте диапазон семейства или спросите через `find` или `formula`.
formula-needs-letter = В формуле переменная — одна буква, а имя в этом семействе — `{ $name }`.
    .remedy = Возьмите в `for` букву, например `n`.
bad-find = В `find` не может стоять `{ $value }`.
    .remedy = Напишите `smallest`, `largest`, `all`, `count` или, например, `2 smallest` (не больше { $limit }).
bad-where = В `where` не может стоять `{ $value }`.
    .remedy = Напишите `possible`, `impossible`, `optimal = 5`, `first wins`, `second wins`, `first wins in 2`, `second wins in 2` или `second wins after a slip`.
no-figure = У вопроса нет ответа: при { $value } { $why ->
       *[impossible] задача не решается
        [draw] никто не может выиграть наверняка
        [endless] способов бесконечно много
        [countless] способов слишком много, чтобы их сосчитать
        [secret] ищется секрет, а у него нет способов
    }.
    .remedy = Измените диапазон или задачу либо спросите о другом.
nothing-to-find = Искать нечего: условие `{ $condition }` не выполняется ни при каком { $name }.
    .remedy = Измените `where` или расширьте диапазон семейства.
too-few-to-find = Значений в `find` запрошено { $wanted }, а условие `{ $condition }` выполняется только при { $values }.
    .remedy = Спросите меньше или расширьте диапазон семейства.
too-many-to-find = Значений ученику пришлось бы ввести { $count }, а предел — { $limit }.
    .remedy = Спросите, сколько их (`count`), или несколько наименьших (`3 smallest`).

## What `check` lists

listed-family = { $name } от { $first } до { $last }: { $figures }; всего { $positions } { $positions ->
        [one] позиция
        [few] позиции
       *[other] позиций
    }
listed-optima = минимум { $figures }
listed-second-wins = второй игрок выигрывает при { $values }
listed-first-always-wins = всегда выигрывает первый игрок
listed-answer = ответ: { $answer }

## --value

value-out-of-range = Значения { $value } нет: в шаге { $step } { $name } меняется от { $first } до { $last }.
value-without-family = `--value` нужен для семейства, а здесь ни в одном шаге нет `for`.
