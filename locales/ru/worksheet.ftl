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
