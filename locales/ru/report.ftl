## grade

grade-no-folder = Не удаётся открыть { $folder }: { $reason }.
grade-nothing = В { $folder } нет работ по этому курсу.
grade-unjudged = Часть работы проверить не удалось, остальное проверено. Повторите проверку, увеличив `--max-positions`.
grade-meter = Проверка
hand-in-archive = Это архив zip. Распакуйте его и укажите файл, который внутри.
hand-in-linked-folder = Это ссылка на папку, а такие ссылки не открываются. Скопируйте сюда саму папку.
not-counted-illegal = Ход не по правилам ({ $text }): эта попытка не засчитана.
not-counted-variant = Эта работа сделана не по тому варианту, который проверяется.
not-counted-changed = Условие с тех пор изменилось, поэтому работа сохранена, но не засчитана.
not-counted-unfit = Задача изменилась, и эти ходы не подходят к её новым правилам.
not-counted-unclear = Шаги без id переставлены, и не понять, к какому из них относится эта работа.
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
report-lines-key = Показано лучшее решение ученика, а если его нет — последняя попытка. Ход без пометки — один из лучших, ход в скобках сделал компьютер.
report-struggled = Трудности у { $struggled } из { $tried }.
report-assisted = Решили с подсказкой: { $count }.
report-gave-up = Поспешили с выводом: { $count }.
report-commonest = Первая ошибка у { $count } { $count ->
        [one] ученика
       *[other] учеников
    } — { $mistake }.
report-mistaken-answer = ответ «{ $answer }»
report-better = Лучше: { $typed } ({ $phrase }).
report-first-words = До показа образца ответа: «{ $answer }»
report-first-mistake = Первая ошибка: { $mistake }
report-used-and-best = { $used } (минимум — { $best })
report-called-impossible = Верный вывод: решения нет.
report-files = Файлы: { $files }
report-caveat = Каждый ход сверен с правилами. Подсказки и неверные ответы подсчитаны по файлам самих учеников, а кто придумал ходы, узнать нельзя.
report-wrongly-first = решение ходить первым
report-wrongly-second = решение ходить вторым

## Points, marks and the class

report-handed-in = сдали { $count } из { $class }
report-marks = Оценки
report-points = Баллы
report-points-of = Баллы/{ $most }
report-percent = Процент
report-mark = Оценка
report-waiting = Не проверено
report-notes = Пометки
report-first-work = Начало работы
report-last-work = Конец работы
report-note-missing = не сдано
report-note-empty = в файле нет работы
report-note-late = после срока
report-note-unlisted = нет в списке
report-note-waiting = не проверено: { $count }
report-answers-waiting = Развёрнутых ответов без баллов: { $count }. Пока вы их не оцените, в итоги они не входят.
report-missing = Не сдали
report-unlisted = Не найдены в списке класса
report-late = Работали после { $due }
report-late-line = { $name }: до { $last }. Засчитано только сделанное в срок.
report-warnings = Предупреждения
report-print-each = Печатать по странице на ученика
report-scored = баллы: { $points } из { $most }
report-marked = оценка { $mark }
report-worked = Время работы: с { $first } по { $last }.
report-late-not-counted = Сделанное после срока не засчитано.
report-typed-as = Введённое имя: { $names }.
report-untried = Не начато ({ $count }): { $steps }
report-other-answer = В другом файле с этим именем: «{ $answer }»

## The workbook

workbook-open-answers = Развёрнутые ответы
workbook-steps = Шаги
workbook-when = Время
workbook-question = Вопрос
workbook-answer = Ответ
workbook-out-of = Максимум
# Saved workbooks are read by this title, and by report-points.
workbook-key = Ключ для fewest
workbook-sittings = Сеансов
workbook-typed-name = Введённое имя
workbook-files = Файлы
workbook-about = О чём
workbook-to-mark = проверить
workbook-marks-key = { $sign } не начато; 0 не получилось; «{ $waiting }»: впишите баллы на листе «{ $sheet }».
workbook-bad-points = Введите число от 0 до максимума за этот вопрос.
workbook-too-large = Книга Excel вышла бы так велика, что ваши баллы нельзя было бы из неё прочитать. Проверяйте меньше учеников или уроков за раз.
workbook-failed = Не удалось составить книгу Excel ({ $reason }). Проверяйте меньше учеников или уроков за раз.
not-counted-removed = Этого шага в уроке больше нет.
not-counted-lesson = Эта работа сделана по уроку «{ $title }», который считается другим уроком.
not-counted-asked = Вопрос был таким: «{ $wording }»
not-counted-answered = Ответ: «{ $answer }»
report-later-words = После показа образца ответа: «{ $answer }»
report-is-draft = Черновик: как ответ он не отправлен.
report-draft = Более поздний черновик, не отправлен: «{ $answer }»
report-unreadable = По ключу проверить не удалось. Ключ: { $key }
report-not-finished = Работа не завершена кнопкой, но всё равно засчитана.
report-as-in = показан { $variant }
report-same-move = один и тот же ход, например { $example }
report-note-partial = проверьте имя
report-note-held = не всё засчитано
report-apart = Одно имя, разные работы
report-other-account = Платформа и имя расходятся
report-partial = Найдены по части имени или только по данным платформы
report-typed-over = Исправлено вами
report-typed-over-line = { $name }, { $what }: { $given } вместо { $earned }.
returns-written = В { $folder } записано по странице для каждого ученика, всего: { $count }.
return-held = Часть работы пока не засчитана, поэтому баллы могут измениться.
workbook-comment = Комментарий
report-reworded = Засчитано, хотя шаг изменился
reworded-marked-as = Проверено как { $step }.
reworded-typo = Вопрос { $step } был таким: «{ $then }», а стал таким: «{ $now }». Это считается исправлением опечатки, поэтому ответы засчитаны: { $students }. Если изменился смысл, исправьте их баллы в книге Excel.
report-note-typed = файла нет; баллы вписаны вами
