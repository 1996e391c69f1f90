### The key of a message with a remedy is its code in `check --json`: never rename one.

## The solver's numbers in text

unclosed-placeholder = Эти `{"{{"}` не закрыты знаками `{"}}"}`.
    .remedy = Закройте их: `{"{{"}optimal{"}}"}`. Чтобы показать сами скобки, заключите их в обратные апострофы.
unknown-placeholder = `{ $name }` — не одно из чисел решателя.
    .remedy = { $advice }
unknown-step = В этом уроке нет шага с id `{ $id }`.
    .remedy = { $advice }
placeholder-without-puzzle = В шаге `{ $id }` нет задачи, поэтому нет и такого числа.
    .remedy = Укажите шаг с задачей: `{"{{"}eight-litres.optimal{"}}"}`.
placeholder-without-value = У этого числа нет значения: задача шага `{ $id }` не решается.
    .remedy = Уберите его или измените задачу.
placeholder-in-title = В заголовке `{"{{"}…{"}}"}` не подставляется.
    .remedy = Перенесите это в текст.

## What solving shows

no-solution = Решения не существует. { $why }
    .remedy = Измените задачу или, если так и задумано, напишите `expect: impossible`.
wrong-expect = { $which }Лучшее решение — { $best }, а не { $expected }: { $line }
    .remedy = Напишите `expect: { $optimal }` или измените задачу.
in-variant = Вариант { $number }:
cannot-be-done = невозможно
start-is-goal = Начальная позиция уже совпадает с целью, делать нечего.
    .remedy = Измените начало или цель.
live-gives-away = С `feedback: live` первый же ход окажется тупиком, и станет ясно, что решения нет.
    .remedy = Уберите `feedback: live` из этого шага.
uneven-variants = Варианты разной сложности: этот — { $this }, а вариант { $number } — { $other }.
    .remedy = Подберите задачи с одинаковым минимумом; их ищет `fewest find jugs`.
too-many-positions = В этой задаче больше позиций, чем допускает предел: { $limit }.
    .remedy = Уменьшите задачу или поднимите предел: `--max-positions`.
too-many-moves = При решении этой задачи превышен предел перебора ходов ({ $limit } простых).
    .remedy = Уменьшите задачу или поднимите предел: `--max-positions`.

## Tokens and grids

too-many-cells = Клеток здесь { $count }, а предел — { $limit }.
    .remedy = Уменьшите их число.
unknown-token = `{ $letter }` — не фишка.
    .remedy = Используйте латинские `R` для красной и `B` для синей, а `_` для пустой клетки.
row-cannot-move = В ряду нужны хотя бы одна фишка и одна пустая клетка.
    .remedy = Например: `start: RR_BB`.
row-goal-differs = В цели не те же клетки, что в начале.
    .remedy = Должно быть красных: { $red }, синих: { $blue }, пустых: { $gaps }.
grid-ragged = В этой строке клеток { $count }, а в первой — { $expected }.
    .remedy = Сделайте строки одной длины; клетки разделяются пробелами, стена — `#`.
grid-rows-joined = YAML склеивает эти строки в одну.
    .remedy = Поставьте после ключа `|`, а строки напишите ниже с отступом.
wall-read-as-comment = Этот знак `#` читается как комментарий, а не как стена.
    .remedy = Поставьте после ключа `|`, а ряды напишите ниже с отступом. Перед настоящим комментарием ставьте два пробела.
grid-goal-size = Цель не того же размера, что начальная позиция.
    .remedy = Должно быть строк: { $rows }, столбцов: { $columns }.
grid-any-in-start = `?` бывает только в цели.
    .remedy = Напишите фишку, `.` для пустой клетки или `#` для стены.
grid-cannot-move = На поле нужны хотя бы одна фишка и одна пустая клетка.
    .remedy = Пустая клетка обозначается `.`.
grid-walls-differ = Здесь стена есть только в одной из двух позиций.
    .remedy = Поставьте `#` в одних и тех же клетках начала и цели.
grid-goal-asks-more = В цели `{ $label }` встречается чаще, чем в начале.
    .remedy = Используйте те же фишки, в том же регистре, или `?` для «что угодно».

## Jugs and number machines

wrong-jug-count = Кувшинов здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit } вместимостей.
wrong-amount-count = Чисел здесь { $count }, а кувшинов — { $jugs }.
    .remedy = Укажите число для каждого кувшина. В цели можно писать `any` или одно число без скобок.
over-capacity = Кувшин { $jug } вмещает { $capacity } л, а { $key ->
        [goal] в цели нужно
       *[other] в начале в нём
    } { $amount } л.
    .remedy = Уменьшите объём или увеличьте вместимость.
wrong-command-count = Команд здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit }.
command-needs-n = В команде `{ $command }` не сказано, к чему она применяется.
    .remedy = Напишите `n { $command }`: `n` — это число в машине.
bad-range = Диапазон — это два числа, сначала меньшее.
    .remedy = Например: `range: [0, 100]`.
outside-range = Число { $value } не входит в диапазон машины, от { $least } до { $most }.
    .remedy = Измените число или расширьте `range`.

## Rules

bad-name = `{ $name }` не может быть именем.
    .remedy = Имя — одно слово до { $limit } знаков, которое начинается с буквы. Вместо пробела пишите `_`, а другое название задайте в `labels`.
reserved-name = У слова `{ $name }` в правилах особый смысл, оно не может быть именем.
    .remedy = Выберите другое, а это слово покажите через `labels`.
duplicate-name = Имя `{ $name }` использовано дважды.
    .remedy = Дайте каждому своё. Для одинаковых фигур пишите `{ $name }: {"{"}count: 2{"}"}`.
unknown-name = В этой задаче нет `{ $name }`.
    .remedy = { $advice }
bad-label = В подписи должно быть от 1 до { $limit } знаков.
    .remedy = Сократите или заполните её.
duplicate-label = Подпись `{ $label }` означала бы две разные вещи, и ученик не смог бы её набрать.
    .remedy = Выберите другую.
bad-unit = `unit` — это одно слово или две-три его формы.
    .remedy = Например: `unit: мин` или `unit: [минута, минуты, минут]`.
wrong-place-count = Мест здесь { $count }, а предел — { $limit }.
    .remedy = Назовите от 2 до { $limit }.
wrong-piece-count = Фигур здесь { $count }, а предел — { $limit }.
    .remedy = Их должно быть от 1 до { $limit }, считая одинаковые.
piece-needs-numbers = У чисел фигуры должны быть названия.
    .remedy = Например: `{ $name }: {"{"}count: 3{"}"}` или `{ $name }: {"{"}minutes: 5{"}"}`.
too-many-numbers = У этой фигуры чисел больше предела в { $limit }.
    .remedy = Оставьте те, что нужны в правилах.
too-many-rules = Задачи `rules` в этом файле вместе превышают предел работы при загрузке.
    .remedy = Разделите файл на несколько уроков или сократите число фигур и условия.
piece-lacks-number = У фигуры `{ $name }` нет числа `{ $number }`.
    .remedy = Задайте его каждой фигуре: `{ $name }: {"{"}{ $number }: 1{"}"}`.
empty-place = У `{ $place }` нет значения.
    .remedy = Перечислите фигуры или напишите `{ $place }: []`, если их там нет.
piece-placed-twice = `{ $name }` встречается чаще, чем есть в задаче ({ $count }).
    .remedy = Уберите лишнее или увеличьте `count`.
piece-not-placed = В начальной позиции не хватает: { $names }.
    .remedy = Поставьте каждую фигуру, по разу на экземпляр.
stacks-carry-one = Из стопки берут только верхнюю фигуру.
    .remedy = Уберите `carry` или используйте `places`.
bad-link = Путь соединяет два разных места.
    .remedy = Например: `links: [left-island, island-right]`.
never-needs-condition = В этом запрете нет условия.
    .remedy = Добавьте `carrying`, `together` или `stacking` на одном уровне с `say`.
too-many-conditions = Запретов в `never` больше предела: { $limit }.
    .remedy = Объедините часть из них через `or`.
stacking-needs-stacks = `stacking` относится к стопкам, а в этой задаче `places`.
    .remedy = Используйте `stacks` или другое условие.
start-breaks-rule = Уже в начале в `{ $place }` нарушено правило «{ $say }»
    .remedy = Измените начальную позицию или условие.
tower-upside-down = Уже в начале в `{ $place }` нарушено правило «{ $say }» Похоже, башня перевёрнута.
    .remedy = Перечисляйте фигуры снизу вверх.
too-many-moves-at-once = Из одной позиции здесь слишком много ходов: предел — { $limit }.
    .remedy = Уменьшите `carry` или число фигур либо объедините одинаковые через `count`.
bad-cost = Цена какого-то хода получается меньше 1 или больше { $limit }.
    .remedy = Измените `cost` или числа фигур.

## Expressions

overflow = В этом выражении переполнение: числа становятся длиннее 18 цифр.
    .remedy = Возьмите числа поменьше.
unexpected-in-expression = `{ $found }` здесь не к месту.
    .remedy = Выражение — это числа и имена, между которыми стоят `+ - * / %`, сравнения, `and`, `or` и `not`.
unfinished-expression = Выражение обрывается.
    .remedy = Закончите его числом или именем.
missing-in-expression = После этого не хватает `{ $sign }`.
    .remedy = Добавьте его, как в `max(minutes)` или `piece.size`.
chained-comparison = Сравнения нельзя записывать цепочкой.
    .remedy = Соедините их через `and`: `1 < n and n < 5`.
only-in-stacking = `piece` и `below` имеют смысл только в `stacking`.
    .remedy = Используйте имя фигуры, `pieces` или, например, `max(size)`.
expression-too-long = Выражение длиннее предела в { $limit } частей.
    .remedy = Сократите его.
