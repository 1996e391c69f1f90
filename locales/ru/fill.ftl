fill-needs-board = В `fill` нужно поле: `grid`, `slots`, `map`, `items` или `sum`.
    .remedy = Добавьте одно из них, например `grid: 3x3`.
fill-bad-size = В размере сетки нужны и строки, и столбцы.
    .remedy = Напишите, например, `grid: 3x3` или нарисуйте сетку с точкой в каждой пустой клетке.
fill-nothing-to-fill = На этом поле нечего заполнять.
    .remedy = Оставьте хотя бы одну пустую клетку: в сетке поставьте на её месте точку.
fill-cell-twice = Две клетки называются `{ $name }`.
    .remedy = Дайте каждой своё имя. Если `{ $name }` — заданное значение, добавьте его в `values`.
fill-name-clash = У имени `{ $name }` здесь два смысла, и условие можно понять двояко.
    .remedy = Назовите клетки, значения и числа предметов по-разному.
fill-item-needs-numbers = У предмета `{ $item }` нет чисел с названиями.
    .remedy = Напишите, например, `{ $item }: {"{"}кг: 7, цена: 42{"}"}`.
fill-item-other-numbers = У предмета `{ $item }` не те же числа, что у первого.
    .remedy = У каждого предмета должны быть ровно эти: { $numbers }.
fill-bad-sum = Это не похоже на числовой ребус.
    .remedy = Напишите слова со знаками +, - или × и одним знаком =, например `УДАР + УДАР = ДРАКА`.
fill-sum-too-long = В ребусе может быть не больше { $words } слов, и в каждом не больше { $letters } букв.
    .remedy = Сократите его.
fill-too-many-values = Слишком много значений: предел — { $limit }.
    .remedy = Оставьте поменьше.
fill-value-twice = Значение `{ $value }` указано дважды.
    .remedy = Оставьте одно. Значение можно ставить в разные клетки, если это не запрещено условием `different`.
fill-unknown-group = Группы `{ $group }` нет.
    .remedy = { $advice }
fill-boxes-need-size = У `boxes` нужен размер: строки и столбцы.
    .remedy = Напишите, например, `boxes 2x3`.
fill-boxes-do-not-fit = Блоки { $size } не укладываются в сетку { $grid }.
    .remedy = Укажите сначала строки, потом столбцы: размеры сетки должны на них делиться.
fill-diagonals-need-square = Две большие диагонали есть только у квадратной сетки.
    .remedy = Сделайте сетку квадратной или напишите `slants`: это все диагонали.
fill-group-needs-grid = У этого поля нет группы `{ $group }`.
    .remedy = Возьмите поле `grid` или назовите клетки в самом условии.
fill-group-alone = После `{ $group }` нет условия.
    .remedy = Напишите, например, `{ $group }: different`.
fill-say-alone = У этого `say` нет условия.
    .remedy = Уберите тире перед ним: тогда оно будет относиться к условию выше, а то должно начинаться с `all:` или другой группы.
fill-not-a-condition = `{ $expression }` — это величина, а не утверждение.
    .remedy = Сравните её с чем-нибудь, например `sum = 15`.
fill-needs-say = Ученики увидят это условие так, как оно записано.
    .remedy = Скажите его словами: запишите после `all:` или другой группы, а строкой ниже добавьте `say:`.
fill-numbers-too-large = Числа здесь могут стать слишком большими.
    .remedy = Возьмите значения поменьше или меньше клеток в произведении.
fill-conditions-too-long = Если выписать условия для всех групп, они получаются слишком длинными.
    .remedy = Сократите их.
fill-field-alone = `{ $field }` — число, которое есть у каждого предмета.
    .remedy = Сумма по взятым предметам пишется так: `sum({ $field })`.
fill-bad-call = Так `{ $function }` здесь использовать нельзя.
    .remedy = Можно писать `sum`, `product`, `different`, `kinds`, `count`, `count(ЗНАЧЕНИЕ)`, `sum(ЧИСЛО)`, `different(a, b)`, `abs(x)` и `max(a, b)`.
fill-count-what = Просто `count` считает фигуры или предметы, а на этом поле значения.
    .remedy = Укажите, что считать, например `count(5)`.
fill-word-as-number = Слово здесь используется как число.
    .remedy = Слова можно сравнивать только через `=` и `!=` или считать, например `count(красный)`.
fill-score-may-fail = У некоторых заполнений не будет счёта: возможно деление на 0 или с остатком.
    .remedy = Используйте `div` или обойдитесь без деления.
fill-too-many-to-find = Здесь больше { $limit } заполнений: столько ученику не собрать.
    .remedy = Добавьте условие или скройте шаг и спросите, сколько у него способов.
too-many-fillings = Это поле слишком велико: перебор превысил предел в { $limit } шагов.
    .remedy = Уменьшите число клеток или значений либо задайте часть из них.
can-be-filled = { $which }Это поле можно заполнить: { $line }
    .remedy = Уберите `expect` или измените задачу.
expect-needs-score = У этого поля нет счёта, с которым можно сверить `expect`.
    .remedy = Добавьте `most` или `least` либо уберите `expect`.
about-needs-score = У полей шага `{ $id }` нет счёта, а значит, и `optimal`.
    .remedy = Спросите про `ways`, `possible` или `impossible` либо добавьте `most` или `least`.
placeholder-without-score = У поля шага `{ $id }` нет счёта, а значит, и `optimal`.
    .remedy = Возьмите `ways` или добавьте `most` или `least`.
placeholder-without-positions = Шаг `{ $id }` решается не перебором позиций, поэтому `{ $figure }` у него нет.
    .remedy = Возьмите `optimal`, а для поля — `ways`.
waves-needs-moves = У шага `{ $id }` нет позиций для поиска волнами.
    .remedy = Укажите задачу с ходами.
why-all-fillings = Как ни заполняй, какое-нибудь правило нарушится.
figures-best-score = лучший счёт { $score }
figures-to-find = нужно найти: { $count }
figures-ambiguous = можно заполнить, причём по-разному: заданных значений не хватает
figures-can-be-filled = можно заполнить
column-can-be-done = можно ли
unit-score = счёт { $count }
fill-group = { $group ->
        [rows] в каждой строке
        [columns] в каждом столбце
        [boxes] в каждом блоке
        [diagonals] на каждой большой диагонали
        [slants] на каждой диагонали
        [neighbours] в каждой паре соседей
        [touching] в любых двух клетках, которые касаются хотя бы углом
        [knights] в любых двух клетках на расстоянии хода коня
        [around] в каждом месте вместе с его соседями
       *[all] на всём поле
    }
fill-in-groups = Правило { $groups }
fill-in-bag = В сумке
fill-in-all = Всего
fill-rule = { $groups }: { $what }.
fill-rule-as-written = Должно выполняться: { $condition }.
fill-rule-no-repeats = { $noun ->
        [number] Числа
        [colour] Цвета
       *[word] Слова
    } не повторяются.
fill-rule-neighbours-differ = У соседей разные { $noun ->
        [number] числа
        [colour] цвета
       *[word] слова
    }.
fill-all-different = { $noun ->
        [number] числа
        [colour] цвета
       *[word] слова
    } не повторяются
fill-amount = { $bound ->
        [most] не больше { $count }
        [least] не меньше { $count }
        [not] не { $count }
       *[exactly] { $count }
    }
fill-sum-is = сумма чисел — { $amount }
fill-product-is = произведение чисел — { $amount }
fill-kinds-are = разных { $noun ->
        [number] чисел
        [colour] цветов
       *[word] слов
    } — { $amount }
fill-count-is = сколько раз встречается { $value } — { $amount }
fill-total-is = { $field } — { $amount }
fill-pieces-are = { $piece ->
        [king] королей
        [queen] ферзей
        [rook] ладей
        [bishop] слонов
        [knight] коней
        [pawn] пешек
        [item] предметов
       *[piece] фишек
    } — { $bound ->
        [most] не больше
        [least] не меньше
        [not] не
       *[exactly] ровно
    } { $count }
fill-rule-letters = Каждая буква — цифра. Разные буквы — разные цифры.
fill-rule-no-zero = Число не может начинаться с 0.
fill-rule-sum = Равенство должно быть верным.
fill-columns-wrong = { $count ->
        [1] Последний столбец не сходится
       *[other] Последние столбцы ({ $count }) не сходятся
    }.
fill-sum-wrong = Равенство не сходится.
fill-goal = { $noun ->
        [number] расставить числа
        [colour] раскрасить всё
       *[word] заполнить всё
    } по правилам
fill-goal-letters = найти цифру для каждой буквы
fill-goal-place = { $piece ->
        [king] расставить королей
        [queen] расставить ферзей
        [rook] расставить ладьи
        [bishop] расставить слонов
        [knight] расставить коней
        [pawn] расставить пешки
        [item] выбрать предметы
       *[piece] расставить фишки
    } по правилам
fill-goal-all = найти все способы и сказать, что больше их нет
fill-goal-pieces = как можно { $way ->
        [most] больше
       *[least] меньше
    } { $piece ->
        [king] королей
        [queen] ферзей
        [rook] ладей
        [bishop] слонов
        [knight] коней
        [pawn] пешек
        [item] предметов
       *[piece] фишек
    }
fill-goal-kinds = как можно { $way ->
        [most] больше
       *[least] меньше
    } разных { $noun ->
        [number] чисел
        [colour] цветов
       *[word] слов
    }
fill-goal-count = использовать { $value } как можно { $way ->
        [most] чаще
       *[least] реже
    }
fill-goal-total = { $field } в сумме — как можно { $way ->
        [most] больше
       *[least] меньше
    }
fill-goal-sum = как можно { $way ->
        [most] большая
       *[least] меньшая
    } сумма
fill-goal-product = как можно { $way ->
        [most] большее
       *[least] меньшее
    } произведение
fill-goal-score = сделать { $score } как можно { $way ->
        [most] больше
       *[least] меньше
    }
fill-row-and-column = строка { $row }, столбец { $column }
fill-line = { $group ->
        [rows] строка { $number }
        [columns] столбец { $number }
        [boxes] блок { $number }
       *[other] эта диагональ
    }
fill-pair = { $one } и { $other }
fill-around = { $cell } и соседи
fill-whole-board = всё поле
fill-look-at = Где: { $place }.
fill-repeated = { $value } повторяется.
fill-rule-broken = Так нельзя. { $rule }
fill-from-to = от { $first } до { $last }
fill-values-are = Значения: { $values }.
fill-type = Напиши { $enter }, чтобы заполнить клетку, { $clear } — чтобы стереть, { $note } — чтобы сделать пометку. Клетку называй по имени или номеру.
fill-type-piece = Напиши имя или номер, например { $enter }, чтобы поставить или взять. Напиши ещё раз, чтобы убрать.
fill-type-done = Когда закончишь, напиши «готово».
fill-done-typed = готово
fill-said-done = сказать «готово»
fill-say-done = Всё на месте: скажи «готово».
fill-took = взять: { $item }
fill-put-back = вернуть: { $item }
fill-wrote = { $value } → { $cell }
fill-noted = пометка { $value } → { $cell }
fill-cleared = стереть: { $cell }
fill-is-given = Это дано в условии, его менять нельзя.
fill-no-such-name = Здесь нет «{ $name }». Есть: { $names }.
fill-no-such-value = { $value } сюда не подходит. Выбирай: { $values }.
fill-cell-first = Сначала выбери клетку.
fill-note-on-value = Сначала сотри то, что стоит в клетке.
fill-not-full = Сначала заполни все клетки.
fill-done-again = Сначала что-нибудь измени.
fill-find-one-first = Сначала найди хотя бы один способ.
fill-no-done-in-test = В контрольной это говорить не нужно. Ответ — то, что стоит на поле.
fill-prompt-cell = Выбери клетку.
fill-prompt-value = Что сюда ставим ({ $cell })?
fill-prompt-pencil = Карандаш: выбери клетку и то, что в ней может быть.
fill-prompt-piece = Выбери место, чтобы поставить или убрать фигуру.
fill-prompt-item = Выбери предмет, чтобы взять его или вернуть.
fill-tally = заполнено { $filled } из { $cells }
fill-tally-pieces = выбрано: { $count }
fill-tally-found = найдено: { $count }
fill-new-one = Это новый способ! Измени его, чтобы найти ещё.
fill-old-one = Этот способ уже есть.
fill-stands = Твой ответ — то, что стоит на поле. Он сохранён.
fill-not-yet = Пока неверно.
fill-right = Всё сходится!
fill-found-all = Найдены все способы!
fill-scored = Всё сходится, счёт — { $score }.
fill-best-score = Всё сходится, счёт — { $score }. Лучше не бывает!
fill-best-is = Лучший счёт — { $best }.
fill-can-be-bettered = Бывает и лучше: измени расстановку или иди дальше.
fill-hint-can-finish = То, что уже стоит, ещё можно довести до конца{ $score ->
        [yes] , причём с лучшим счётом
       *[no] {""}
    }.
fill-hint-cannot-finish = С тем, что уже стоит, { $score ->
        [yes] лучшего счёта не получить
       *[no] до конца не дойти
    }. Что-то придётся убрать.
fill-hint-unknown = Отсюда проверять слишком долго. Добавь или сотри что-нибудь и спроси снова.
fill-hint-all-found = Найдены все способы. Скажи «готово».
fill-hint-more-to-find = Есть ещё способы.
fill-hint-take-back = { $aim ->
        [all] Ничего нового не найти, пока здесь стоит то же самое
       *[one] Ошибка начинается здесь
    }: { $cell }. Убери это.
fill-hint-one-rule = Подумай про это место: { $cell }. Одно правило оставляет здесь один выбор: { $rule }
fill-hint-others-break = Подумай про это место: { $cell }. Проверь все значения: все, кроме одного, нарушают правила.
fill-hint-only-place = Где смотреть: { $place }. Одному из недостающих значений подходит только это место: { $cell }.
fill-hint-look-ahead = Подумай про это место: { $cell }. Пока подходят { $values }. Проверь каждое на несколько шагов вперёд: только одно ведёт { $score ->
        [yes] к лучшему счёту
       *[no] к решению
    }.
fill-hint-try = Пока ничего не вынуждено. Пробуй там, где выбор меньше всего: { $cell } — { $values }.
fill-hint-more-pieces = Осталось добавить: { $count }.
fill-hint-free-in-row = Одна фигура стоит в строке { $row }. Правила пока разрешают столбец { $columns }.
fill-hint-free = Правила пока разрешают: { $cells }.
fill-verdict = { $effect ->
        [refuted] ещё не готово
        [spoils] ведёт в тупик
        [worsens] теряет лучший счёт
        [mends] исправление
        [fits] подходит
       *[none] не помогает
    }
fill-judged = { $effect ->
        [refuted] Это было ещё неверно.
        [spoils] После этого поле уже не заполнить.
        [worsens] После этого лучшего счёта уже не получить.
        [mends] Теперь всё снова в порядке.
        [fits] Подходит.
       *[none] Отсюда по-прежнему не получится.
    }
fill-solution-title = Одно из решений
walk-filled = заполнено
table-filled = да
table-result = результат
key-done = готово
    .remedy = Сказать, что всё готово
key-put-or-take = поставить или убрать
key-write = вписать
pad-pencil = пометка
pad-eraser = стереть
warn-outlook-hint = Подсказка скажет, можно ли ещё довести дело до конца. Звезду она отнимет, только если решения нет.
warn-done = Точно готово? Если правило нарушено, звезды не будет.
warn-done-all = Точно больше нет? Если есть ещё, звезды не будет.
terms-fill = Пробовать можно сколько угодно. Если решения нет, напиши «невозможно». Скажешь это или «готово» зря — звезды не будет.
terms-fill-help = Есть команды «подсказка» и «решение». Звезду не отнимает только первая подсказка.
terms-test-fill = Ответ — то, что стоит на поле. Если решения нет, напиши «невозможно». Ошибёшься — за задачу дадут меньше.
bag-total = { $label }: { $amount }
bag-total-of = { $label }: { $amount } из { $limit }
blanks-cell = { $cell }: { $holds }.
blanks-found = Найдено: { $count }.
blanks-item = { $taken ->
        [yes] берём
       *[no] не берём
    }
blanks-given = { $value }, дано
blanks-noted = пусто, пометки: { $notes }
blanks-broken = { $value }, нарушает правило
prospect-not-best = лучший счёт упущен
prospect-filled = заполнено верно
prospect-can-be-filled = можно закончить
report-done-too-soon = поспешное «готово»
report-spoiling-entry = «{ $phrase }»
worksheet-score = Счёт:
worksheet-best-score = Лучший счёт — { $score }.
worksheet-any-filling = Верно и любое другое заполнение по правилам.
worksheet-any-as-good = Верно и любое другое заполнение по правилам с таким же счётом.
