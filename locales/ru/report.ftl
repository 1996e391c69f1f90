## grade

grade-no-folder = Не удаётся открыть { $folder }: { $reason }.
grade-nothing = В { $folder } нет работ по этому курсу.
grade-same-report = В `--csv` и `--html` указан один и тот же файл. Нужны разные.
grade-unjudged = Часть работы проверить не удалось, остальное проверено. Повторите проверку, увеличив `--max-positions`.
grade-meter = Проверка
hand-in-archive = Это архив zip. Распакуйте его в эту папку.
hand-in-linked-folder = Это ссылка на папку, а такие ссылки не открываются. Скопируйте сюда саму папку.
hand-in-too-much-work = Работа слишком велика: ходов и других событий у одного ученика может быть не больше { $limit }.
not-counted-illegal = Ход не по правилам ({ $text }): эта попытка не засчитана.
not-counted-variant = Работа по чужому варианту не засчитана.
not-counted-changed = Условие с тех пор изменилось, работа по старому не засчитана.
not-counted-unclear = Шаги без id переставлены, и не понять, к какому из них относится эта работа. Проверьте её по той копии урока, которую раздавали.
not-counted-unjudged = Задача слишком велика для перебора, поэтому работа не проверена и результат может быть занижен.
not-counted-cut = Ответ оказался слишком длинным и обрезан (предел знаков — { $limit }). Целиком он есть в файле.

## The class's table and page

report-written = Записан файл { $file }.
report-title = Результаты: { $course }
report-students = { $count } { $count ->
        [one] ученик
        [few] ученика
       *[many] учеников
    }
report-student = Ученик
report-done = Готово
report-optimal = Лучших
report-out-of = (всего)
report-key-lessons = Готовые шаги по урокам: { $sign } везде лучшее решение
report-key-flag = часть работы не засчитана
report-key-untried = не начато
report-key-hints = подсказки
report-key-wrong = неверные ответы
report-teach-again = Что повторить
report-not-counted = Не засчитано
report-not-counted-line = { $name }, { $step }: { $reason }
report-rejected = Непроверенные файлы
report-grid = Класс
report-mistakes = Частые первые ошибки
report-mistakes-key = На каждом шаге учтена только первая ошибка ученика, даже если ход потом отменён.
report-each-student = Работы учеников
report-lines-key = Показано лучшее решение ученика, а если его нет — последняя попытка. Ход без пометки — один из лучших.
report-struggled = Трудности у { $struggled } из { $tried }.
report-assisted = Решили с подсказкой: { $count }.
report-gave-up = Ошибочно сочли нерешаемой: { $count }.
report-commonest = Первая ошибка у { $count } { $count ->
        [one] ученика
       *[other] учеников
    } — { $mistake }.
report-mistaken-move = ход { $typed } в позиции [{ $position }] ({ $verdict })
report-mistaken-answer = ответ «{ $answer }»
report-better = Лучше: { $typed } ({ $phrase }).
report-first-words = До показа образца ответа: «{ $answer }»
report-first-mistake = Первая ошибка: { $mistake }
report-used-and-best = { $used } (минимум — { $best })
report-called-impossible = Верный вывод: решения нет.
report-files = Файлы: { $files }
report-caveat = Каждый ход сверен с правилами. Подсказки и неверные ответы подсчитаны по файлам самих учеников, а кто придумал ходы, узнать нельзя.

