## Shared by the kinds

and = { $first } и { $last }
unit-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
unit-pours = { $count } { $count ->
        [one] переливание
        [few] переливания
       *[many] переливаний
    }
unit-own = { $count } { $count ->
        [one] { $one }
        [few] { $few }
       *[many] { $many }
    }
move-after-goal = Цель уже достигнута.
not-a-move = Это не похоже на ход.
type-no-move = Здесь нет ни одного хода.
jugs-typed-fill = наполнить { $jug }
jugs-typed-empty = вылить { $jug }
no-such-cell = Клетки { $cell } нет: их номера от 1 до { $cells }.
cell-empty = Клетка { $cell } пуста: двигать нечего.
cell-taken = Клетка { $cell } занята.
cell-is-wall = Клетка { $cell } — это стена.
nothing-can-move-here = Отсюда сейчас хода нет.
pick-target-cell = На какую клетку?
type-cells = Ход записывается двумя номерами клеток, откуда и куда, например { $example }.
inexact-division = Нацело не делится.

## Boards in words

board-none = нет
board-row = Ряд: { $row }. Красные: { $red }. Пусто: { $empty }. Синие: { $blue }.
board-jug = Кувшин { $jug }: { $amount } из { $capacity }.
board-grid-row = Клетки с { $first } по { $last }: { $row }
board-number = Сейчас число { $value }.
board-place = { $place }: { $pieces }
board-place-empty = { $place }: пусто
board-stack = { $place }, снизу вверх: { $pieces }
board-vehicle = Где { $vehicle }: { $place }

## Tokens

tokens-rule-one-way = Красные идут только вправо, синие — только влево.
tokens-rule-either-way = Фишки ходят в обе стороны.
tokens-rule-jump-other = Шаг в пустую клетку или прыжок через одну фишку другого цвета.
tokens-rule-jump-any = Шаг в пустую клетку или прыжок через одну любую фишку.
tokens-move = { $colour ->
        [red] красная
       *[other] синяя
    } с { $from } на { $to }
tokens-nudge = Ходи { $colour ->
        [red] красной
       *[other] синей
    } фишкой из клетки { $from }.
tokens-wrong-way = { $colour ->
        [red] Красные фишки ходят только вправо.
       *[other] Синие фишки ходят только влево.
    }
tokens-too-far = Слишком далеко: фишка делает один шаг или прыгает через одну фишку.
tokens-nothing-to-jump = Здесь не через кого прыгать.
tokens-own-colour = Через фишку своего цвета прыгать нельзя.
tokens-rule-of-thumb = Две { $colour ->
        [red] красные фишки встали рядом на пути у синих.
       *[other] синие фишки встали рядом на пути у красных.
    }
pick-token = Какой фишкой ходим?

## Jugs

jugs-rule-pour = Льём, пока один кувшин не опустеет или другой не наполнится.
jugs-rule-tap = У крана кувшин можно наполнить или вылить.
jugs-goal-any = { $litres } л в любом кувшине
jugs-goal-all = { $amounts } л
jugs-goal-one = { $litres } л в кувшине { $jug }
jugs-pour = из кувшина { $from } в кувшин { $to }
jugs-fill = наполнить кувшин { $jug }
jugs-empty = вылить кувшин { $jug }
jugs-nudge-pour = Лей из кувшина { $jug }.
jugs-nudge-tap = Кувшину { $jug } нужна вода.
no-such-jug = Кувшина { $jug } нет: их номера от 1 до { $jugs }.
jug-is-empty = Кувшин { $jug } пуст.
jug-is-full = Кувшин { $jug } уже полон.
jugs-same = Нельзя перелить кувшин сам в себя.
jugs-no-tap = Крана здесь нет: воду можно только переливать.
jugs-common-divisor = Все вместимости и начальные объёмы делятся на { $divisor }, поэтому делится и всё, что можно отмерить, а { $litres } не делится.
jugs-none-so-large = Ни один кувшин не вмещает { $litres } л.
jugs-wrong-total = Всего воды { $water } л, а для цели нужно { $asked } л.
type-jugs = Переливание записывается двумя номерами кувшинов, откуда и куда, например { $example }.
type-jugs-tap = Ход записывается двумя номерами кувшинов, например { $example }, или так: наполнить 1 (fill-1), вылить 1 (empty-1).
pick-jug = Из какого кувшина льём?
pick-jug-or-tap = Льём из кувшина или из крана?
pick-target-jug = Куда льём из кувшина { $jug }?
pick-jug-to-fill = Какой кувшин наполняем?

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

## Grids

grid-rule-adjacent = Фишка сдвигается в соседнюю пустую клетку, но не наискосок.
grid-rule-knight = Фишка ходит шахматным конём на пустую клетку.
grid-rule-walls = На стену (#) вставать нельзя.
grid-rule-any = В цели ? — это что угодно.
grid-move = фишка { $piece } из клетки { $from } в { $to }
grid-nudge = Ходи фишкой { $piece } из клетки { $from }.
type-grid = Клетки нумеруются по строкам.
pick-piece = Какой фишкой ходим?

## Teachers' own rules. Labels can't be declined, so they stand after a colon or an arrow.

rules-carry = { $most ->
        [1] Перемещаться можно по одному.
        [2] Перемещаться можно по одному или по двое.
       *[other] За ход перемещаются не больше { $most }.
    }
rules-carry-with = { $most ->
        [1] Перемещаться можно по одному
        [2] Перемещаться можно по одному или по двое
       *[other] За ход перемещаются не больше { $most }
    }; с собой всегда { $vehicle }.
rules-top-only = Брать можно только сверху.
rules-vehicle = В каждом ходе участвует { $vehicle }.
rules-links = Пути только такие: { $links }.
rules-numbers = Числа означают: { $names }.
rules-cost-max = Ход стоит столько, сколько самое большое число у тех, кто идёт.
rules-cost-min = Ход стоит столько, сколько самое маленькое число у тех, кто идёт.
rules-cost-sum = Ход стоит столько, сколько в сумме числа тех, кто идёт.
rules-cost = Цена хода: { $formula }.
rules-goal-all = всех — на «{ $place }»
rules-goal-tower = вся башня → { $place }
rules-goal-empty = { $place }: пусто
rules-goal-just = { $place }: только { $pieces }
rules-goal-stack = { $place }, снизу вверх: { $pieces }
rules-move = { $pieces }: { $from } → { $to }
rules-nudge = Следующий ход: { $pieces }.
rules-same-place = Ход должен вести в другое место.
rules-no-link = Такого пути нет: { $from } → { $to }.
rules-vehicle-elsewhere = Ход начинается там, где { $vehicle }: { $place }.
rules-place-empty = Здесь пусто: { $place }.
rules-not-there = Здесь ({ $place }) нет или не хватает: { $piece }.
rules-too-many-copies = Слишком много: { $piece }. В задаче всего { $count }.
rules-pieces-first = Сначала выбери, кто отправится, потом — куда.
rules-one-place = Все участники хода отправляются из одного места.
no-such-piece = Здесь нет «{ $name }». Есть: { $known }.
type-stacks = Ход записывается так: откуда и куда, например { $example } или 2-1.
type-places = Ход записывается так: откуда, куда и кто, например { $example }. Вместо названия места можно писать номер: { $places }.
pick-stack = Откуда берём?
pick-target-stack = Куда кладём?
pick-pieces = Выбери, кто отправится.
pick-more-or-place = Выбери ещё кого-то или место, куда идти.
pick-place = Выбери, куда идти.
figures = минимум { $optimal }, лучших решений: { $lines }, позиций: { $positions }
figures-impossible = невозможно, позиций: { $positions }
at-least = не меньше { $count }
