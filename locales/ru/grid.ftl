## Grids

grid-rule-adjacent = Двигать можно в соседнюю пустую клетку, но не наискосок.
grid-rule-knight = Фишка ходит шахматным конём на пустую клетку.
grid-rule-walls = На стену (#) вставать нельзя.
grid-rule-any = Там, где в цели стоит ?, может быть что угодно.
grid-nudge = Ходи фишкой { $piece } из клетки { $from }.
type-grid = Клетки нумеруются по строкам.
pick-piece = Что двигаем?
grid-words = плитка плитку фишка фишку клетка клетки клетку сдвинуть сдвинь шагает прыгает идёт блок
grid-way = { $way ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }
grid-slide = фишка { $piece } шагает с клетки { $from } на { $to }
grid-jump = фишка { $piece } прыгает с клетки { $from } на { $to }
grid-typed-tile = плитка { $piece }
grid-slide-tile = сдвинуть плитку { $piece } { $way }
grid-nudge-tile = Сдвинь плитку { $piece }.
grid-gap = пусто
grid-anything = что угодно
grid-goal = { $count ->
        [1] расставить по порядку
       *[other] по рядам сверху вниз
    }: { $rows }
grid-edge = Там край доски.
grid-which-piece = Фишек { $piece } несколько. Напиши два номера клеток: откуда и куда.
no-such-tile = Плитки { $piece } здесь нет.
type-tiles = Напиши, какую плитку сдвинуть, например: { $example }.

## Sliding, and blocks

grid-rule-neighbour = Фишка ходит на соседнюю пустую клетку.
grid-rule-anywhere = Фишку можно переставить на любую пустую клетку.
grid-rule-slide = Фишка едет по прямой через пустые клетки на любое расстояние. Это один ход.
grid-rule-blocks = Блок двигается целиком.
grid-rule-lengthwise = Длинный блок двигается только вдоль себя.
grid-rule-walls-stay = Стены (#) не меняются, и сквозь них не пройти.
grid-go = фишка { $piece } идёт с клетки { $from } на { $to }
grid-slide-block = сдвинуть { $piece } { $way }
grid-slide-block-by = сдвинуть { $piece } { $way } на { $cells }
grid-words-by = на
grid-nudge-block = Сдвинь { $piece }.
type-blocks = Напиши, что и куда сдвинуть, например: { $example }.
type-slide = Напиши, что сдвинуть, куда и на сколько клеток, например: { $example }.

## Swapping

grid-rule-swap = За ход можно поменять местами две соседние фишки.
grid-rule-swap-any = За ход можно поменять местами любые две фишки.
grid-swap = поменять { $one } и { $other }
grid-swap-cells = поменять клетки { $one } и { $other }
grid-nudge-swap = Поменяй { $piece } местами с другой фишкой.
grid-words-swap = поменять поменяй обменять местами
grid-words-cells = клетка клетки клетку
grid-no-change = От такого хода ничего не изменится.
pick-partner = С какой меняем?
type-swap = Напиши, что с чем поменять, например: { $example }.
type-swap-cells = Напиши номера двух клеток, например { $example }.

## Turning round

grid-rule-reverse = { $look ->
        [pancakes] Подсунь лопатку под любой блин. Он перевернётся вместе со всеми, что лежат выше.
       *[other] Возьми несколько первых фишек и поставь их в обратном порядке.
    }
grid-reverse = { $look ->
        [pancakes] перевернуть верхние { $count }
       *[other] развернуть первые { $count }
    }
grid-typed-reverse = { $look ->
        [pancakes] верхние { $count }
       *[other] первые { $count }
    }
grid-words-reverse = перевернуть переверни развернуть разверни верхние первые
grid-nudge-many = Возьми больше, чем { $count }.
grid-nudge-few = Возьми не больше, чем { $count }.
pick-last-turned = { $look ->
        [pancakes] Под какой блин подсунуть лопатку?
       *[other] До какой фишки разворачиваем?
    }
type-reverse = { $look ->
        [pancakes] Напиши, сколько блинов перевернуть, например: { $example }.
       *[other] Напиши, сколько фишек развернуть, например: { $example }.
    }

## Flipping

grid-rule-flip = { $look ->
        [lights] Выбирай любые лампочки, но за ход переключай ровно { $count }.
       *[other] За ход переворачивай ровно { $count }, любые на выбор.
    }
grid-rule-flip-cross = { $look ->
        [lights] Нажми на лампочку. Переключится и она, и соседние: сверху, снизу, слева и справа.
       *[other] Нажми на клетку. Перевернётся и она, и соседние: сверху, снизу, слева и справа.
    }
grid-rule-flip-neighbours = { $look ->
        [lights] Нажми на лампочку. Переключится и она, и соседние.
       *[other] Нажми на клетку. Перевернётся и она, и соседние.
    }
grid-press = нажать клетку { $cell }
grid-flip = { $look ->
        [lights] переключить
       *[other] перевернуть
    } { $count ->
        [1] клетку
       *[other] клетки
    } { $cells }
grid-words-flip = нажать нажми переключить переключи перевернуть переверни лампочку лампочки монету монеты
grid-nudge-cell = Начни с клетки { $cell }.
grid-nudge-row = Присмотрись к ряду { $row }, считая сверху.
grid-nudge-left = Присмотрись к левой половине.
grid-nudge-right = Присмотрись к правой половине.
grid-cell-twice = Клетка { $cell } названа дважды. Выбери разные клетки.
pick-cell = Какую выбираешь?
pick-cells = Выбери { $count }.
pick-more-cells = Выбери ещё { $count }.
type-cell = Напиши номер клетки, например { $example }.
type-flips = Напиши номера клеток через плюс, например { $example }.

## The author's own moves

grid-rule-put = Можно поставить { $piece } на пустую клетку.
grid-rule-take = Можно снять с поля одну фишку { $piece }.
grid-rule-step = Фишка { $piece } шагает на соседнюю пустую клетку.
grid-rule-capture = Фишка { $piece } прыгает через соседнюю { $other } на пустую клетку. Ту, через которую прыгнули, снимают.
grid-rule-leap = Фишка { $piece } прыгает через соседнюю { $other } на пустую клетку.
grid-rule-push = Фишка { $piece } толкает соседнюю { $other } на одну клетку, если там пусто.
grid-rule-change = Если подряд идут { $before }, их можно заменить на { $after }.
grid-rule-four-ways = Ходить можно вверх, вниз, влево и вправо.
grid-rule-six-ways = Ходить можно вдоль любой стороны треугольника, туда и обратно.
grid-change = изменить клетки с { $from } по { $to }
grid-change-cell = изменить клетку { $cell }
grid-words-change = изменить измени по положить положи костяшку и
grid-no-such-move = Так пойти нельзя.
pick-first-cell = Где начинается ход?
pick-last-cell = Где он кончается?
type-line = Напиши первую и последнюю клетки хода, например { $example }.

## Goals, and why they can't be reached

grid-goal-count = ровно { $count } { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    } { $piece }
grid-goal-count-empty = ровно { $count } { $count ->
        [one] пустая клетка
        [few] пустые клетки
       *[many] пустых клеток
    }
grid-goal-count-on = горящих лампочек ровно { $count }
grid-goal-count-off = погасших лампочек ровно { $count }
grid-goal-all-off = погасить все лампочки
grid-goal-all-on = зажечь все лампочки
grid-goal-all = везде { $piece }
grid-goal-clear = пустое поле
grid-goal-pancakes = сверху вниз { $sizes }
grid-goal-place = { $piece } в { $count ->
        [1] клетке
       *[other] клетках
    } { $cells }
grid-goal-in-row = { $piece } в ряду { $row }, на { $count ->
        [1] месте
       *[other] местах
    } { $cells }
grid-why-even-moves = Каждый ход меняет чётное число клеток.
grid-why-even-among = Считай только клетки { $cells }, а про остальные забудь. Каждый ход меняет чётное число из них.
grid-why-parity = Поэтому число { $look ->
        [lights] горящих лампочек
       *[other] клеток с { $side }
    } всегда { $parity ->
        [even] чётное
       *[odd] нечётное
    }. В начале их { $had }, а нужно { $wanted }.
grid-why-never-more = Ни один ход не добавляет «{ $sign }». В начале их { $had }, а нужно { $wanted }.
grid-why-never-fewer = Ни один ход не убирает «{ $sign }». В начале их { $had }, а нужно { $wanted }.
grid-why-steps = Число «{ $sign }» меняется только шагами по { $step }. В начале их { $had }, а нужно { $wanted }.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

grid-ragged = В этой строке клеток { $count }, а в первой — { $expected }.
    .remedy = { $shape ->
            [triangle] Для треугольника добавьте `shape: triangle`.
           *[other] Сделайте строки одной длины; клетки разделяются пробелами, стена — `#`.
        }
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
grid-not-a-triangle = В строке { $row } треугольника клеток должно быть столько же, а здесь их { $count }.
    .remedy = Напишите строки из 1, 2, 3… клеток; лишнюю клетку закройте стеной `#`.
grid-goal-rows = Цель не того же размера, что начальная позиция.
    .remedy = В треугольнике должно быть столько же строк: { $rows }.
grid-knight-triangle = На треугольнике хода конём нет.
    .remedy = Выберите другой `step` или нарисуйте свои ходы в `moves`.
grid-blocks-step = Блоки умеют только шагать и скользить.
    .remedy = Напишите `step: adjacent` или `step: slide` либо уберите `blocks`.
grid-reverse-rows = Для `reverse` нужна одна строка или один столбец.
    .remedy = Напишите фишки в одну линию, например `start: 3 1 4 2`.
grid-all-alike = Ни один ход ничего не изменит: двух разных фишек здесь нет.
    .remedy = Используйте хотя бы два обозначения и разделяйте клетки пробелами.
grid-two-sides = У клетки, которую переворачивают, две стороны, а знаки здесь такие: { $signs }
    .remedy = В начале и в цели должно быть всего два знака: например, `О` и `Р` для монет или `X` и `.` для лампочек.
grid-flip-count = Столько клеток за ход не перевернуть.
    .remedy = Напишите после `flip` число от 1 до { $cells }.
grid-too-many-flips = Способов выбрать клетки ({ $count } из { $cells }) больше, чем предел ходов из одной позиции: { $limit }.
    .remedy = Уменьшите поле или переворачивайте меньше клеток.
grid-no-counts = В этой цели ничего не подсчитывается.
    .remedy = Укажите фишку и число клеток с ней, например `goal: {"{"}o: 1{"}"}`.
grid-count-too-large = Столько на поле не поместится.
    .remedy = Напишите число от 0 до { $cells }.
grid-unknown-sign = Знака `{ $sign }` нет ни в начальной позиции, ни в ходах.
    .remedy = Используйте один из этих, в том же регистре: { $known }
grid-too-many-labels = Разных фишек больше предела: { $limit }.
    .remedy = Уменьшите их число.
grid-picture-count = Ходов здесь { $count }, а предел — { $limit }.
    .remedy = Перечислите от 1 до { $limit }. Каждый ход и так действует во все стороны.
grid-not-a-picture = Ход — это линия клеток до и после, с одной стрелкой между ними.
    .remedy = Напишите так: `o o . -> . . o`. Клетки разделяются пробелами, без запятых.
grid-picture-lengths = Перед стрелкой клеток { $before }, а после неё — { $after }.
    .remedy = Покажите с обеих сторон одни и те же клетки, пустые — точкой: `o o . -> . . o`.
grid-picture-unchanged = Этот ход ничего не меняет.
    .remedy = После стрелки покажите, какими клетки станут после хода.
grid-picture-too-long = Этот ход длиннее любой линии на поле.
    .remedy = Укоротите его: в самой длинной линии клеток { $cells }.
grid-sign-in-picture = Знака `{ $sign }` в ходе быть не может.
    .remedy = Ход — это одна прямая линия из фишек и точек. Напишите по ходу для каждой фишки, которая может там стоять.
grid-same-before = Один из ходов выше начинается с тех же клеток, и различить их нельзя.
    .remedy = Уберите один из них или добавьте клетку, которой они отличаются.
grid-rule-fill-line = Можно поставить { $piece } на пустые клетки, идущие подряд: сразу на { $count }.
grid-rule-clear-line = Можно снять фишки { $piece }, стоящие подряд: сразу { $count }.
grid-rule-domino = Положи костяшку домино на две соседние пустые клетки.
grid-lay = положить костяшку на клетки { $from } и { $to }
grid-nudge-domino = Закрой клетку { $cell }.
grid-no-room = Здесь костяшка не поместится.
grid-goal-covered = закрыть все клетки
pick-domino = Куда положим костяшку?
pick-other-half = А вторую её половину?
look-grid-needs = { $look ->
        [lights] Лампочкам нужен ход `flip` и знак `.` для погасшей.
        [coins] Монетам нужен ход `flip` и своя буква для каждой стороны.
        [pancakes] Блинам нужен `step: reverse` и число в каждой клетке.
        [dominoes] Для домино нужен прямоугольник и единственный ход `. . -> x x`.
        [pegs] Колышки не переворачиваются и занимают по одной клетке.
       *[tiles] Плитки не переворачиваются, и им нужен прямоугольник.
    }
