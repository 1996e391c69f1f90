## Results

grade = { $grade ->
        [optimal] лучшее решение
        [solved] решено
        [assisted] с подсказкой
        [submitted] сдано
       *[other] не решено
    }
grade-for-student = { $grade ->
        [optimal] звезда
        [solved] решено
        [assisted] решено с подсказкой
        [submitted] ждёт учителя
       *[other] ещё не сделано
    }
lesson-tally = сделано { $done } из { $tasks }, { $best } { $best ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    }
points-earned = баллы: { $points } из { $out_of }
points-total = Твои баллы: { $points } из { $out_of }.
points-waiting = Ответы своими словами учитель оценит позже.
points-mark = Пока твоя отметка — { $mark }
solved = Решено: { $used }!
solved-best = Лучше не бывает.
why-all-positions = Можно получить всего { $positions } { $positions ->
        [one] позицию
        [few] позиции
       *[many] позиций
    }, и цели среди них нет.
no-solution-to-show = Решения нет: это невозможно.

## How good a move was

verdict-best = лучший ход
verdict-detour = путь длиннее: +{ $lost }
verdict-dead-end = тупик
judged-best = Это лучший ход.
judged-detour = Так выходит дольше: +{ $lost }.
judged-dead-end = Это тупик.
judged-still-lost = До цели отсюда не добраться.
judged-move = { $number }. { $typed } ({ $phrase }). { $verdict }

## A sitting

rules-title = Правила
goal = Цель: { $goal }
no-puzzle-here = На этом шаге нет задачи.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
run-refused = Эти ходы не сделаны, потому что { $number }-й из них невозможен.
still-solving = Компьютер ещё решает эту задачу. Подожди немного.
cannot-judge = Компьютер не может проверить эту задачу. { $reason }
bad-student-name = В имени должно быть от 1 до { $limit } знаков.
rule-at-most = Самое большее — { $limit }.
no-such-step = Шага `{ $step }` нет. { $advice }
ambiguous-step = Шаг `{ $step }` есть в нескольких уроках. Укажите и урок: { $steps }.
count-hints = { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
count-solutions = { $count } { $count ->
        [one] просмотр
        [few] просмотра
       *[many] просмотров
    } решения
count-wrong-answers = { $count } { $count ->
        [one] неверный ответ
        [few] неверных ответа
       *[many] неверных ответов
    }
judge-best = Лучшее решение — { $optimal }.
judge-unfinished = Ещё не решено. Позади — { $used }, до цели — { $remaining }.
judge-dead-end = Тупик. Позади — { $used }.
report-mistaken-move = ход { $typed } в позиции [{ $position }] ({ $verdict })
