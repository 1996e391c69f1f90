## Games for two. `$last` is what the last move does: `wins` or `loses`.

game-goal = { $last ->
       *[wins] сделать последний ход
        [loses] оставить последний ход компьютеру
    }
game-goal-finish = { $last ->
       *[wins] своим ходом { $finish }
        [loses] вынудить компьютер { $finish }
    }
number-finish = получить { $goal }
grid-finish = получить такую позицию: { $goal }
game-rule = Кому некуда ходить, тот { $last ->
       *[wins] проиграл
        [loses] выиграл
    }.
move-after-game = Игра уже окончена.
move-out-of-turn = Сейчас ход компьютера.
reply-out-of-turn = Сейчас не ход компьютера.
game-verdict = { $turn ->
        [reply] ход компьютера
        [won] победа
        [kept] ведёт к победе
        [given] упускает победу
       *[none] победы здесь нет
    }
game-judged = { $turn ->
        [reply] Это ход компьютера.
        [won] Этот ход выигрывает.
        [kept] Этот ход ведёт к победе.
        [given] Этот ход упускает победу.
       *[none] Отсюда не выигрывал ни один ход.
    }
figures-game = { $side ->
       *[first] первый
        [second] второй
    } игрок выигрывает за { $moves }, позиций: { $positions }
figures-draw = никто не может выиграть наверняка, позиций: { $positions }
help-arg-value = В семействе головоломок — та, где параметр равен N
which-value = В шаге { $step } своя головоломка для каждого { $name } от { $first } до { $last }. Укажите нужную, например `--value { $first }`.
solve-winning-moves = выигрышные первые ходы: { $moves }
judge-turn = { $side ->
       *[first] Первый
        [second] Второй
    } игрок. { $verdict }
judge-game-won = Выиграл { $side ->
       *[first] первый
        [second] второй
    } игрок.
judge-game-unfinished = Игра не окончена. Отсюда { $side ->
       *[first] первый
        [second] второй
    } игрок выигрывает за { $moves }.
judge-game-drawn = Игра не окончена. Отсюда никто не может выиграть наверняка.

## The map

game-map-caption = Каждый раз оставляй сопернику проигрышную позицию — и выиграешь.
game-map-key-losing = проигрышная
game-map-key-winning = выигрышная
game-map-key-drawn = ничья
game-map-winning = Выигрышная позиция: кто из неё ходит, может выиграть за { $moves }.
game-map-losing = Проигрышная позиция: кто из неё ходит, тот проигрывает.
game-map-drawn = Если оба не ошибутся, отсюда никто не выиграет.
game-map-over-lost = Игра окончена. Чья теперь очередь, тот проиграл.
game-map-over-won = Игра окончена. Чья теперь очередь, тот выиграл.
game-map-unknown = Пока неизвестно.
game-map-visited = Эта позиция была в твоей игре.
game-map-move-to = Выигрывает ход: { $moves }.
game-map-no-way-out = Любой ход оставляет сопернику выигрышную позицию.
game-map-no-such-position = Такой позиции на карте нет.
game-map-names = Числа в позиции идут по порядку: { $names }.
game-map-list = { $kind ->
       *[losing] Проигрышные позиции
        [drawn] Ничейные позиции
    }: { $positions }.
game-map-list-rest = Все остальные — выигрышные.
game-map-list-path = Твоя игра: { $positions }.
game-map-list-new = Новые: { $positions }.
game-wave-end = Идём с конца. Волна 0 — это позиции, где игра окончена.
game-wave-winning = Волна { $wave } выигрышная: из каждой новой позиции есть ход в проигрышную.
game-wave-losing = Волна { $wave } проигрышная: из каждой новой позиции все ходы ведут в выигрышные.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

kind-not-for-two = Из `{ $kind }` нельзя сделать игру для двоих.
    .remedy = Уберите `players` или возьмите { $kinds }.
cost-in-game = В игре для двоих у хода нет цены: важно только, кто ходит последним.
    .remedy = Уберите `cost`.
lengths-in-game = В игре для двоих у дорог нет длины: важно только, кто ходит последним.
    .remedy = Уберите длины, например `map: [A-B, B-C]`.
through-needs-goal = `through` перечисляет, что нужно пройти по пути к цели, а цели здесь нет.
    .remedy = Добавьте `goal` или уберите `through`.
drawn-game = Из этой позиции никто не может выиграть наверняка, и игра может идти без конца.
    .remedy = Измените начало или такие ходы, из-за которых позиция повторяется.
game-over-at-start = Эта игра кончается, не начавшись: цель уже достигнута или нет ни одного хода.
    .remedy = Измените начало, цель или ходы.
game-rule-turns = Ходят по очереди.
game-rule-finish = { $last ->
       *[wins] Выигрывает тот, кто сумеет
        [loses] Проигрывает тот, кому придётся
    } { $finish }.
game-rule-stuck = Если ходы кончатся раньше, тот, чья очередь, { $last ->
       *[wins] проиграл
        [loses] выиграл
    }.
