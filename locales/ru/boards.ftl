## On and around a board

board-none = нет
board-row = Ряд: { $row }.
board-jug = Кувшин { $jug }: { $amount } из { $capacity }.
board-grid-row = Клетки с { $first } по { $last }: { $row }
board-number = Сейчас число { $value }.
board-place = { $place }: { $pieces }
board-place-empty = { $place }: пусто
board-stack = { $place }, снизу вверх: { $pieces }
board-vehicle = Где { $vehicle }: { $place }
key-move = ход
key-pick = выбрать
key-go-there = куда
key-jug = кувшин
key-stack = стопка
key-command = команда
worksheet-colours = Красные фишки светлые (→), синие — тёмные (←).
key-point = выбор
board-holds = { $amount } из { $capacity }
board-tap = кран
board-or = или
board-go = Вперёд!
board-goal = цель { $goal }
board-empty = пусто
board-wall = стена
board-token = { $colour ->
        [red] красная фишка
       *[other] синяя фишка
    }
board-cell = Клетка { $cell }: { $holds }
board-any-amount = сколько угодно
board-one-of = Подойдёт любой из вариантов.
board-place-open = { $place }: что угодно
board-set-off = В путь: { $vehicle }
board-tokens = Красные: { $red }. Пусто: { $empty }. Синие: { $blue }.
board-the-place = { $place }
look-misfit = Так эту задачу не нарисовать. { $why }
    .remedy = Выберите { $looks } или уберите `look`.
