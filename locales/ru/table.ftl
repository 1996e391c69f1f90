### A family of puzzles, as the student explores it.

table-title = Твоя таблица
table-pick = Выбери, с каким { $name } играть.
table-told = { $value }: { $found }
table-noted = В твоей таблице: { $told }.
table-not-yet = пока не найдено
table-best = итог
table-winner = победа
table-impossible = нет
table-impossible-told = это невозможно
table-fewest = { $used }, лучше не бывает
table-won = { $side ->
        [first] 1-й
       *[second] 2-й
    }
table-won-told = твоя победа за { $side ->
        [first] первого
       *[second] второго
    } игрока
no-such-value = { $name } бывает от { $first } до { $last }.
no-values-here = На этом шаге нет значений на выбор.
line-value = Теперь { $value }.
line-can-pick-value = Напиши «значение» и число от { $first } до { $last }, чтобы выбрать { $name }, или «таблица», чтобы увидеть свои результаты.
line-table-empty = Твоя таблица пока пуста.

key-smaller = меньшее значение
    .remedy = Там, где есть таблица: предыдущее значение
key-larger = следующее значение
    .remedy = Там, где есть таблица: следующее значение
key-table = таблица
    .remedy = Вся твоя таблица: в ней можно выбрать любое значение
