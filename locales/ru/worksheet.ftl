## worksheet

worksheet-written = Записан файл { $file }. Откройте его в браузере и распечатайте.
worksheet-name = Имя:
worksheet-variant = Вариант { $number }
worksheet-start = Начало
worksheet-goal = Цель
worksheet-answer = Ответ:
worksheet-total = Итого:
worksheet-impossible = Это невозможно
worksheet-key = Ответы: { $lesson }
worksheet-best-lines = { $count ->
        [1] Единственное лучшее решение:
       *[other] Одно из лучших решений (всего их { $count }):
    }
worksheet-no-way = Можно получить всего { $positions } { $positions ->
        [one] позицию
        [few] позиции
       *[many] позиций
    }, и цели среди них нет.
worksheet-open = Ответ своими словами.
worksheet-model = Ответ своими словами. Образец:
worksheet-tick-all = Отметь все верные варианты.
worksheet-or-equal = (или любая равная ей формула)
worksheet-any-order = (в любом порядке)
worksheet-waves = Это волна 0. Выпиши следующие волны, по одной в строке.
worksheet-points = Баллы:
worksheet-out-of = из { $points }
worksheet-example = Например, при { $value }:
worksheet-fill-in = Попробуй каждое значение { $name } и заполни таблицу.
worksheet-who-wins = Кто всегда может выиграть?
worksheet-player = { $side ->
       *[first] первый
        [second] второй
    } игрок
worksheet-strategy = Как для этого нужно играть?
worksheet-winner = Выигрывает { $side ->
       *[first] первый
        [second] второй
    } игрок.
worksheet-draw = Ни один игрок не может добиться победы.
worksheet-openings = { $count ->
        [1] Единственный выигрышный первый ход:
       *[other] Выигрышные первые ходы:
    } { $moves }.
worksheet-good-game = Партия, в которой оба играют правильно:
worksheet-too-large = Учеников { $students }, и страница с их листами заняла бы больше { $limit } МиБ. Печатайте по одному уроку (--step) или разделите список класса.
worksheet-over-class = В --out указан сам список класса. Дайте листу другое имя.

help-worksheet-student = Напечатать лист с этим именем и его вариантами; можно повторять
help-worksheet-class = Напечатать по листу каждому ученику из списка класса: по имени в строке, CSV или Excel
notes-idea = Идея
notes-age = Возраст
notes-time = Время
notes-slip = Частая ошибка
notes-ask = Вопрос классу
