## Results

grade = { $grade ->
        [optimal] отлично
        [solved] решено
        [assisted] с помощью
        [submitted] сдано
       *[other] не решено
    }
lesson-tally = сделано { $done } из { $tasks }, на отлично — { $best }
result-so-far = Твой результат здесь: { $grade }.
counts-as = Шаг засчитан как «{ $grade }».
solved = Решено: { $used }!
solved-best = Лучше не бывает.
solved-not-best = Но есть решение получше.
solved-longer = Лучшее решение — { $optimal }. Первая неточность — ход { $number } ({ $phrase }).
lost = Ходов больше нет.
lost-by = К проигрышу привёл ход { $number } ({ $phrase }).
claim-right = Верно: это невозможно!
claim-wrong = Нет: из начальной позиции решение есть. Если это тупик, отмени ходы или начни заново.
why-all-positions = Можно получить всего { $positions } { $positions ->
        [one] позицию
        [few] позиции
       *[many] позиций
    }, и цели среди них нет.
figures-answers = Верные ответы: { $answers }

## Verdicts and review

verdict-best = лучший ход
verdict-detour = крюк, потеря — { $lost }
verdict-dead-end = тупик
live-verdict = Ход { $number }: { $verdict }.
review-move = { $number }. { $typed } ({ $phrase }): { $verdict }.
not-over-yet = Это откроется, когда игра закончится.
nothing-to-review = Разбирать нечего: ходов не было.
no-mistake = Ошибок не было, возвращаться некуда.
retried = Вернулись к позиции перед первой ошибкой.
map-to-goal = Все позиции ({ $positions }) по расстоянию до цели.
map-from-start = Все позиции ({ $positions }) по числу ходов от начала. Цели среди них нет.
map-too-large = Задача слишком велика для карты: позиций больше { $limit }.

## Hints and the solution

hint-label = Подсказка:
hint-number = Подсказка { $number } из { $count }
hint-distance = Отсюда до цели — { $remaining }.
hint-dead-end = Это тупик. Он начался { $back } { $back ->
        [one] ход
        [few] хода
       *[many] ходов
    } назад.
hint-go-back = Вернись к позиции перед ходом { $number }.
hint-move = Сделай ход { $typed } ({ $phrase }).
hint-move-pointed = Лучший ход: { $phrase }.
hint-impossible = До этой цели не добраться. Ответь, что это невозможно.
no-hint-needed = Здесь всё готово, подсказка не нужна.
no-more-hints = Подсказок здесь больше нет.
help-withheld = Этот шаг нужно пройти самостоятельно: другой помощи здесь нет.
warn-distance-hint = Следующая подсказка скажет, далеко ли до цели. На результат она повлияет, только если окажется, что решения нет: тогда шаг будет засчитан как «с помощью».
warn-piece-hint = Следующая подсказка скажет, чем ходить. После неё шаг будет засчитан как «с помощью».
warn-solution = Просмотр решения закончит эту попытку, а следующие будут засчитаны как «с помощью».
warn-map = После карты новые попытки будут засчитаны как «с помощью». Уже полученный результат останется.
warn-claim = Ты собираешься ответить, что задача не решается даже с самого начала. (Если это просто тупик, лучше отмени ход.) Если решение есть, за шаг можно будет получить «решено», но не «отлично».
solution-title = Лучшее решение: { $used }
solution-move = { $number }. { $typed } ({ $phrase })
no-solution-to-show = Решения нет: это невозможно.
start-afresh = Теперь твоя очередь, с самого начала.

## Playing

rules-title = Правила
goal = Цель: { $goal }
no-puzzle-here = На этом шаге нет задачи.
nothing-to-undo = Отменять нечего.
run-refused = Эти ходы не сделаны, потому что { $number }-й из них невозможен.
nothing-to-redo = Возвращать нечего.
still-solving = Компьютер ещё решает эту задачу.
cannot-judge = Эту задачу не получается проверить. { $reason }
end-of-course = Это был последний шаг.
start-of-course = Это первый шаг.

## Preview

preview-reloaded = Урок обновлён.
preview-kept = В сохранённом уроке ошибки, поэтому показана прежняя версия.
preview-records-nothing = В предпросмотре ничего не записывается, сдавать нечего.
ask-name = Как тебя зовут?
ask-name-or-last = Как тебя зовут? Если { $name }, просто нажми Enter.
bad-student-name = В имени должно быть от 1 до { $limit } знаков.
answer-right = Верно: { $answer }
answer-wrong = «{ $answer }» — неверно. Попробуй ещё раз.
answer-kept = Ответ сохранён для учителя.
