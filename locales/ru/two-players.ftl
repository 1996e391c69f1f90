### A game against the computer, as the student meets it.

who-starts = Сначала подумай: кому лучше начать — тебе или компьютеру?
who-starts-typed = Кто начинает? Напиши «первый», чтобы начать игру, или «второй», чтобы начал компьютер.
choose-who-starts = Сначала выбери, кто начинает.
start-is-chosen = Игра уже идёт. Чтобы выбрать снова, начни заново.
you-start = Начинаешь ты.
computer-starts = Начинает компьютер.
computers-turn = Сейчас ходит компьютер.
one-move-a-turn = Пиши по одному ходу: следом ходит компьютер.
computer-moved = Ход { $number }, компьютер — { $phrase }.
computers-last = Ход компьютера — { $phrase }.
you-win = Победа!
you-lose = На этот раз выиграл компьютер.
no-star-undo = Был отменён ход. Выиграй без отмен — и получишь звезду.
choose-again = Начинаем сначала. Выбери, кто ходит первым.

hint-can-win = Ты ещё можешь выиграть.
hint-win-lost = Победа упущена { $back } { $back ->
        [one] ход
        [few] хода
       *[many] ходов
    } назад, на ходу { $number }.
hint-start-yourself = Чтобы выиграть, начинай игру ты.
hint-let-computer-start = Чтобы выиграть, уступи первый ход компьютеру.
warn-winner-hint = Подсказка скажет, кому лучше начать. Это помощь, и звезды уже не будет.
warn-can-win-hint = Подсказка скажет, можешь ли ты ещё выиграть. Звезду она отнимет, только если начинать нужно было другому.
terms-game = Выиграй, не отменяя ходов, — и получишь звезду.
terms-test-game = Если отменишь ход, за победу дадут меньше.
terms-game-help = Есть команды «подсказка» и «решение». Если узнаешь из них ход или кому начинать, звезды не будет.

review-kept-win = Победу сохранял такой ход: { $phrase }.
wrong-side = Никакой ход не помог бы: начинать нужно было другому.
winning-game-title = Как выиграть
walk-you-win = твоя победа
walk-you-lose = выиграл компьютер
remark-computers = компьютер
screen-keeps-win = ✓ верно
screen-loses-win = × промах

key-first = начинаю я
    .remedy = В игре: начать самому
key-second = начинает компьютер
    .remedy = В игре: уступить первый ход компьютеру
report-losing-move = ход «{ $phrase }» в позиции [{ $position }] (упускает победу)
key-together = вдвоём
    .remedy = В игре: сыграть с другом на этом устройстве, без оценки
together-typed = Напиши «вдвоём», чтобы сыграть с другом.
together-begun = Игра вдвоём, без оценки.
together-turn = Ходит игрок { $player }.
together-moved = Ход { $number }, игрок { $player }: { $phrase }.
together-listed = Игрок { $player }: { $words }
together-won = Игрок { $player } побеждает!
together-kept = Победа остаётся в руках.
together-gave = Этот ход упускает победу.
together-no-win = Здесь ни один ход не давал верной победы.
