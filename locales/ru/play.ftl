### What the middle layer says, on every face.

## The name

ask-name = Как тебя зовут? Напиши имя и фамилию.
name-advice = Пиши их каждый раз одинаково, и твоя работа будет на месте.
name-last = Если ты { $name }, просто нажми Enter.
name-is-new = Под именем «{ $name }» здесь ещё не работали.
name-is-new-but-like = Под именем «{ $name }» здесь не работали, но есть «{ $alike }».
name-confirm = Если ты здесь впервые, нажми Enter. Если нет, напиши имя как в прошлый раз.

## Moves

move-made = Ход { $number } — { $phrase }.
move-forced = Ход { $number } делается сам: { $typed } ({ $phrase }).
forced = Ход только один, он делается сам.
so-far = Позади — { $used }.
undone = Ход отменён.
restarted = Начинаем сначала.
restart-undo = Отмена вернёт твои ходы.
brought-back = Твои ходы снова на месте.
retried = Вернулись к первой ошибке. Попробуй другой ход.
already-at-start = Ты и так в самом начале.
already-solved = Но ведь у тебя получилось!
no-such-number = Здесь нет ничего с номером { $number }.
only-a-page = Здесь нужно только прочитать текст. Напиши «дальше» или «помощь».
not-here = Здесь это не работает.
live-verdict = Ход { $number }. { $verdict }

## The end of a puzzle

over-limit = Цель достигнута, но вышло { $used }, а самое большее — { $limit }. Попробуй ещё раз!
solved-not-best = Но есть решение получше.
solved-longer = А лучшее решение — { $optimal }. Посмотри ещё раз на ход { $number } ({ $phrase }).
lost = Ходов больше нет.
lost-by = В тупик завёл ход { $number } ({ $phrase }).
claim-right = Верно: это невозможно!
claim-wrong = Нет: если идти с начала, решение есть. Из тупика выведет отмена.
star-earned = Ты получаешь звезду!
star-kept = Звезда остаётся у тебя.
no-star-help = Была подсказка, поэтому без звезды.
no-star-claim = Был ответ «невозможно», поэтому без звезды.
test-claimed = Твой ответ: это невозможно.
test-won = Это сохранено для учителя.
figures-answers = Верные ответы: { $answers }

## Help, and what it costs

hint-label = Подсказка:
hint-number = Подсказка { $number }
hint-distance = Отсюда до цели — { $remaining }.
hint-dead-end = Это тупик. Он начался { $back } { $back ->
        [one] ход
        [few] хода
       *[many] ходов
    } назад.
hint-go-back = Вернись к ходу { $number } и сделай другой.
hint-move = Сделай ход { $typed } ({ $phrase }).
hint-move-pointed = Лучший ход: { $phrase }.
hint-impossible = До этой цели не добраться. Ответь, что это невозможно.
no-hint-needed = Здесь всё готово, подсказка не нужна.
no-more-hints = Подсказок здесь больше нет.
help-withheld = Этот шаг нужно пройти самостоятельно. Другой помощи здесь нет.
warn-distance-hint = Подсказка скажет, далеко ли до цели. Звезду она отнимет, только если решения нет.
warn-piece-hint = Подсказка поможет со следующим ходом. Это помощь, и звезды уже не будет.
warn-solution = Если посмотришь решение, звезды не будет. Потом начнёшь сначала.
warn-better = Ты увидишь весь путь до цели. После этого звезду здесь уже не получить.
warn-map = На карте виден лучший путь. После неё звезду здесь уже не получить.
warn-claim = Точно невозможно, даже с самого начала? Если решение есть, звезды не будет.
warn-test-claim = Точно невозможно, даже с самого начала? Если решение есть, за задачу дадут меньше.
terms-test = Если решения нет, напиши «невозможно». Ошибёшься — за задачу дадут меньше.
terms-claim = Если решения нет, напиши «невозможно». Ошибёшься — звезды не будет.
terms-help = Есть команды «подсказка» и «решение». Если узнаешь из них ход или что решения нет, звезды тоже не будет.
claim-by-word = Напиши «невозможно», чтобы завершить этот шаг.
claim-by-key = Теперь ответь, что это невозможно.

## The review, a better line and the solution

not-over-yet = Это откроется, когда игра закончится.
nothing-to-review = Разбирать нечего: ходов не было.
no-mistake = Ошибок не было, возвращаться некуда.
review-title = Твои ходы
review-better = Лучше так: { $phrase }.
better-title = Путь получше: { $used }
solution-title = Лучшее решение: { $used }
start-afresh = Теперь твоя очередь, с самого начала.
walk-goal = цель
walk-end = конец
walk-solved = Цель достигнута: { $used }.
walk-stopped = Здесь твоя игра закончилась.

## The map

map-too-large = Задача слишком велика для карты: позиций больше { $limit }.
map-all = В задаче { $positions } { $positions ->
        [one] позиция
        [few] позиции
       *[many] позиций
    }.
map-folded = Скрыто тупиков: { $count }.
map-no-goal = Цели среди них нет.
map-no-dead-ends = На этой карте нет тупиков, которые можно скрыть.
map-no-such-position = Номера позиций — от 1 до { $count }.
map-position = { $position }.
map-in-wave = { $wave ->
        [0] Начало.
       *[other] Волна { $wave }.
    }
map-goal = Это цель.
map-dead-end = Тупик.
map-remaining = До цели — { $remaining }.
map-visited = { $moves ->
        [0] Отсюда начался твой путь.
       *[other] Сюда привёл твой ход { $moves }.
    }
map-leads-to = Ходы отсюда: { $moves }.
wave-first = Волна 0 — это начало. Куда можно попасть за один ход?
wave-new = В волне { $wave } — { $count } { $count ->
        [one] новая позиция
        [few] новые позиции
       *[many] новых позиций
    }.
wave-goal = В ней есть цель!
wave-empty = Волна { $wave } пуста, поиск окончен. Найдено позиций: { $positions }.

## Questions

answer-right = Верно: { $answer }
answer-wrong = «{ $answer }» — неверно.
answer-again = Попробуй ещё раз.
answer-tries-left = Осталось попыток: { $tries }.
answer-closed = Попытки закончились. Верный ответ: { $right }
answer-kept = Ответ сохранён для учителя.
answer-model = Вот один из хороших ответов. Сравни его со своим.
answer-cut = Слишком длинно. Остались только первые { $limit } знаков.
tick-some = Сначала отметь верные варианты.
nothing-to-answer = Сейчас отвечать не на что.

## Cards

card-lesson = Конец урока: { $title }
card-course = Конец курса: { $title }
card-step = Шаг { $number }
card-closed = попытки закончились
card-all = Всё сделано. Молодец!
card-some = Сделано { $done } из { $tasks }.
card-stars = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
card-open = Осталось: { $titles }
card-more = и ещё { $count }
end-of-course = Это был последний шаг.
start-of-course = Это первый шаг.

## Preview

preview-reloaded = Урок обновлён.
preview-kept = В сохранённом уроке ошибки, поэтому показана прежняя версия.
preview-records-nothing = В предпросмотре ничего не записывается, сдавать нечего.

## Commands. The `.remedy` is a command's line in the list of all keys.

key-go = вперёд
    .remedy = Вперёд: сделать ход с тем, что выбрано
key-answer = ответить
key-edit = писать
    .remedy = Написать или изменить ответ
key-undo = отмена
    .remedy = Отменить последний ход или «заново»
key-redo = вернуть
    .remedy = Вернуть отменённый ход
key-restart = заново
    .remedy = Начать задачу заново
key-hint = подсказка
    .remedy = Подсказка, с каждым разом подробнее (при вводе — F2)
key-impossible = невозможно
    .remedy = Сказать, что решения нет
key-solution = решение
    .remedy = Посмотреть лучшее решение
key-review = разбор
    .remedy = Разбор ходов, когда игра закончена
key-better = как лучше
    .remedy = В разборе: пройти по пути получше
key-retry = исправить
    .remedy = Исправить: играть с позиции перед первой ошибкой
key-map = карта
    .remedy = Карта всех позиций, когда небольшая задача закончена
key-wave = ещё волна
    .remedy = На карте: растить поиск волна за волной
key-dead-ends = тупики
    .remedy = На карте: показать или скрыть тупики
key-read = текст
    .remedy = Весь текст шага на одной странице
key-next = дальше
    .remedy = Следующий шаг (или Tab)
key-back = назад
    .remedy = Предыдущий шаг (или Shift-Tab)
key-menu = меню
    .remedy = Меню уроков и результаты
key-close = закрыть
key-hand-in = сдать
    .remedy = Сдать: записать работу в файл для учителя
key-sound = звук
    .remedy = Выключить или включить звук
key-problems = замечания
    .remedy = Замечания к уроку, которые находит `check`
key-keys = все клавиши
key-quit = выход
    .remedy = Выход (или Ctrl-C)
key-yes = да
key-no = нет
sound-on = Звук включён.
sound-off = Звук выключен.
ask-name-if-unlisted = Тебя нет в списке? Напиши фамилию и имя.
name-are-you = Ты { $name }?
test-reached = Цель достигнута: { $used }.
test-best-try = Лучшая попытка сохранена для учителя.
warn-test-undo = Если отменить ход, победа в этой партии принесёт меньше баллов. Начать партию заново можно без потерь.
answer-stands = Сохранено. Ответ можно менять, пока работа не завершена.
answer-unreadable = Этот ответ не удаётся прочитать.
answer-first-is-marked = Учитель увидит оба ответа, а оценит тот, что был до примера.
draft-unfinished = Не закончено: этот ответ ещё не отправлен.
draft-shown = Не закончено и ещё не отправлено: { $draft }
drag-only-top = Брать можно только сверху.
drag-not-in-one-move = За один ход туда не попасть.
card-unfinished = не закончено
card-unanswered = нет ответа
key-finish = завершить
    .remedy = Завершить работу. После этого ответы в контрольной изменить нельзя
warn-finish-test = Завершить работу? После этого изменить ответы будет нельзя.
warn-finish-course = Завершить сейчас? После этого школьный сайт может не засчитать новые звёзды.
finish-unanswered = Нет ответа: { $steps }.
finish-left = Не сделано: { $steps }.
finish-unreadable = Не удаётся прочитать: { $steps }.
finish-test-advice = Проверь ответы, а потом выбери «Завершить».
finish-by-word = Проверь ответы, а потом напиши «завершить». После этого изменить их будет нельзя.
finish-on-platform = Оценка появится, только когда ты выберешь «Завершить». Если уйдёшь раньше, вернись и заверши работу.
finish-course-advice = Можно вернуться за звёздами. Когда закончишь, выбери «Завершить».
test-is-finished = Работа завершена, изменить её уже нельзя.
course-is-finished = Работа завершена.
practice-only = Это только тренировка: сейчас ничего не засчитывается.
finish-then-hand-in = Учитель получит её, когда ты её сдашь.
screen-keys-submit = Отправить развёрнутый ответ или отмеченные варианты
review-label-yours = твой ход
review-label-better = лучше
map-key-path = твой путь
map-key-goal = цель
map-key-dead-end = тупик
map-key-folded = скрытые тупики
