## Shared by the kinds. A key with `words` in it lists, with spaces between, words that a student may type.

and = { $first } и { $last }
or = { $first } или { $last }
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
no-such-cell = Клетки { $cell } нет: их номера от 1 до { $cells }.
cell-empty = Клетка { $cell } пуста: двигать нечего.
cell-taken = Клетка { $cell } занята.
cell-is-wall = Клетка { $cell } — это стена.
nothing-can-move-here = Отсюда сейчас хода нет.
pick-target-cell = Куда её ставим?
type-cells = Ход записывается двумя номерами клеток, откуда и куда, например { $example }.
inexact-division = Нацело не делится.
figures = минимум { $optimal }, лучших решений: { $lines }, позиций: { $positions }
figures-impossible = невозможно, позиций: { $positions }
figures-ways = всего способов: { $ways }
figures-ways-endless = способов бесконечно много
figures-ways-too-many = способов больше, чем { $limit }
unit-points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
unit-length = { $count } { $count ->
        [one] единица
        [few] единицы
       *[many] единиц
    }
at-least = не меньше { $count }
words-from = из с со от
words-to = в во на к
words-and = и
say-which-way = Отсюда есть несколько ходов. Напиши, какой из них: { $moves }.
new-kinds = { $usual } (по умолчанию), { $others }
help-solve-ways = Посчитать и все способы дойти до цели, любой длины
