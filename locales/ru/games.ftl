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
grid-finish = добиться вот чего: { $goal }
game-rule-turns = Ты и компьютер ходите по очереди, и ходы у вас одни и те же.
game-rule-end = Игра кончается, когда ходов больше нет.
game-rule-end-at-goal = Игра кончается, когда ходов больше нет или кому-то довелось { $finish }.
game-rule-winner = Кто ходит последним, тот { $last ->
       *[wins] выигрывает
        [loses] проигрывает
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
game-hits-default-range = Без `range` числа остаются в пределах от 0 до 1000. Здесь это запрещает некоторые ходы, и победитель может оказаться другим.
    .remedy = Укажите нужные границы. `range: [0, 23]` останавливает счёт на 23, а `range: [0, 10000]` оставляет место для удвоения.
