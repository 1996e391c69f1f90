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
figures = минимум { $optimal }, лучших решений: { $lines }, позиций: { $positions }
figures-impossible = невозможно, позиций: { $positions }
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

## Questions

no-question-here = На этом шаге нет вопроса.
already-answered = На этот вопрос уже есть верный ответ.
bad-answer-length = Напиши ответ, не длиннее { $limit } знаков.
not-a-choice = Такого варианта нет. Напиши один из вариантов или его латинскую букву, от a до { $last }.
answer-right = Верно: { $answer }
just-the-number = Напиши только число.
answer-wrong = «{ $answer }» — неверно. Попробуй ещё раз.
answer-kept = Ответ сохранён для учителя.

## Names, progress and hand-ins

ask-name = Как тебя зовут?
ask-name-or-last = Как тебя зовут? Если { $name }, просто нажми Enter.
bad-student-name = В имени должно быть от 1 до { $limit } знаков.
progress-unusable = Прогресс негде хранить: { $reason }.
progress-in-folder = { $reason } ({ $folder })
progress-no-folder = нет домашней папки; задайте FEWEST_HOME
progress-not-a-folder = на месте папки лежит файл
progress-damaged = база данных повреждена
progress-disk-failing = диск заполнен или неисправен
progress-busy = база данных занята другой программой
progress-not-saved = Играть можно, но работа не сохраняется. Сдай её, прежде чем выйти.
progress-saved-again = Сохранение снова работает, ничего не пропало.
progress-set-aside = Файл с прогрессом повреждён, поэтому начат новый. Старый сохранён как { $file }.
progress-newer = Файл { $file } сохранён более новой версией fewest (формат { $found }, а эта читает до { $known }) и оставлен как есть. Обновите fewest или укажите в FEWEST_HOME другую папку.
handed-in = Работа записана в { $file }. Передай этот файл учителю.
hand-in-empty = Под именем «{ $name }» по этому курсу ещё ничего не сделано. Имя верное?
hand-in-of-another = В файле { $file } чужая работа ({ $student }), он оставлен как есть. Выберите другой файл.
hand-in-unreadable = Файл не читается: { $reason }.
hand-in-foreign = Это не работа из fewest.
hand-in-too-large = Файл слишком велик для работы: предел — { $limit } МиБ.
hand-in-cut-short = Файл оборван. Попросите сдать работу ещё раз.
hand-in-damaged = Файл повреждён в строке { $line }. Попросите сдать работу ещё раз.
hand-in-bad-id = Файл повреждён: «{ $id }» — не номер события. Попросите сдать работу ещё раз.
hand-in-newer = Файл записан более новой версией fewest (формат { $found }, а эта читает до { $known }). Обновите fewest.
hand-in-other-course = Это работа по другому курсу, с уроками { $lessons }. Укажите тот курс в команде.

## Preview

preview-reloaded = Урок обновлён.
preview-kept = В сохранённом уроке ошибки, поэтому показана прежняя версия.
preview-records-nothing = В предпросмотре ничего не записывается, сдавать нечего.
