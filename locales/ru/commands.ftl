## Files

about-file = { $file }: { $message }
cannot-write = Не удаётся записать { $file }: { $reason }. Выберите другое место.
would-replace-lesson = Файл { $file } похож на урок и оставлен как есть. Выберите другое имя.
would-replace-hand-in = Файл { $file } похож на работу ученика и оставлен как есть. Выберите другое имя.
would-replace-database = Файл { $file } — база данных (в такой хранится прогресс учеников), он оставлен как есть. Выберите другое имя.
would-replace-unreadable = Файл { $file } уже есть и не читается, поэтому оставлен как есть. Выберите другое имя.
written-as-html = Несмотря на имя, { $file } — это страница HTML. Дайте файлу расширение `.html` и откройте в браузере: там его можно напечатать или сохранить в PDF.
written-as-csv = Несмотря на имя, { $file } — это таблица CSV. Дайте файлу расширение `.csv`, и он откроется в электронных таблицах.
written-as-yaml = Несмотря на имя, { $file } — это урок в формате YAML. Дайте файлу расширение `.yaml`.
cannot-print = Не удаётся вывести результат: { $reason }.

## Usage

command-comes-first = Команда пишется перед путём и `--step`: `fewest solve lesson.yaml --step 2`.
usage-missing = Не указано или осталось без значения: { $argument }.
usage-bad-value = Значение `{ $value }` не подходит для { $argument }.
usage-unexpected = Здесь это лишнее: { $argument }.
usage-see-help = Справка: `fewest --help`.
no-such-variant = Варианта { $number } нет: в шаге { $step } их { $count }.
which-puzzle = Задач здесь несколько ({ $count }). Выберите одну, например `--step { $example }`.
no-puzzles = Здесь нет задач.

## solve, judge and check

step-variant = { $step }, вариант { $number }
illegal-move = Ход { $number } ({ $text }) невозможен. { $reason }
check-lesson = { $title } ({ $file }, { $steps } { $steps ->
        [one] шаг
        [few] шага
       *[many] шагов
    })

## progress and import

progress-title = { $name }: { $course }
progress-lesson = { $title }: { $tally }
progress-set-aside-work = Урок изменился, поэтому часть работы отложена (шагов: { $count }).
reset-question = Стереть всю работу по курсу «{ $course }» ({ $name })? (да/нет)
reset-declined = Ничего не стёрто.
reset-done = Работа по этому курсу стёрта ({ $name }).
imported = Работа добавлена ({ $name }): { $added } { $added ->
        [one] новое событие
        [few] новых события
       *[many] новых событий
    }.

## new and find

new-bad-extension = Имя { $file } не кончается на `.yaml`, `.yml` или `.md`. Добавьте расширение.
new-exists = Файл { $file } уже есть и оставлен как есть. Выберите другое имя.
new-written = Создан файл { $file }. Откройте его в редакторе и попробуйте: `fewest preview { $file }`.
find-title = Отмеряем воду
find-text = Достигни цели за наименьшее число ходов.
find-fewer = Найдено только { $found } из { $asked }.
find-widen = С кувшинами до { $largest } л больше нет: увеличьте `--max-capacity` или попробуйте `--jugs` или `--tap`.
find-stopped = Поиск дошёл до предела на кувшинах в { $largest } л; предел поднимает `--max-positions`.
export-notes-stay = Из { $file } не удаётся убрать заметки для учителя, поэтому ничего не записано.
    .remedy = Напишите `for_teacher` на отдельной строке в начале урока, а заметки — под ней с отступом.
