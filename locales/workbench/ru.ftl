### The workbench has no command line, so it has its own words for the messages that speak of one.
### An entry with only a remedy keeps its usual text.

## Writing

missing-file =
    .remedy = Проверьте имя или добавьте файл в окне «Файлы и картинки».
empty-file =
    .remedy = Напишите в нём урок или возьмите заготовку из «Галереи».
not-a-lesson =
    .remedy = В уроке у левого края стоят `title:` и `steps:`. Заготовки есть в «Галерее».
newer-format = Это формат { $found }, а эта мастерская читает форматы до { $known }.
    .remedy = Возьмите мастерскую поновее.
change-or-expect = Измените головоломку. Если так и задумано, откройте «Ещё настройки» и напишите `impossible` в поле «Ваш ответ».
uneven-variants =
    .remedy = Подберите задачи с одинаковым минимумом.
too-many-positions =
    .remedy = Уменьшите задачу.
too-many-moves =
    .remedy = Уменьшите задачу.
family-too-many-positions =
    .remedy = Сузьте диапазон в `for` или уменьшите задачу.
family-too-many-moves =
    .remedy = Сузьте диапазон в `for` или уменьшите задачу.
key-problems =
    .remedy = Замечания к этому уроку

## Handing out

worksheet-too-large = Учеников { $students }, и страница с их листами заняла бы больше { $limit } МиБ.
    .remedy = Печатайте по одному уроку или разделите список класса.

## Marking

hand-in-newer = Файл записан более новой страницей (формат { $found }, а эта мастерская читает до { $known }). Возьмите мастерскую поновее.
hand-in-other-course = Это работа по другому уроку или курсу: { $lessons }. Откройте его, и она будет проверена там.
marked-newer = Таблицу записала более новая мастерская. Откройте её там.
class-choose-columns =
    .remedy = Отметьте те, в которых имена.
uncounted-changed =
    .remedy = Если задание по сути то же, скажите об этом в разделе «Уточнить».
uncounted-lesson =
    .remedy = Если это тот же урок, скажите об этом в разделе «Уточнить».
uncounted-files =
    .remedy = Если это тот же урок под прежним названием, скажите об этом в разделе «Уточнить».
uncounted-moved =
    .remedy = Если задание по сути то же, скажите об этом в разделе «Уточнить».
uncounted-unpaired =
    .remedy = Укажите, каким шагом он стал, в разделе «Уточнить».
uncounted-replaced =
    .remedy = Чтобы не давать за него баллов, укажите это в разделе «Уточнить».
same-no-step =
    .remedy = Если этот шаг теперь называется иначе, укажите это в разделе «Уточнить».
step-is-hidden = Шаг { $step } скрыт от учеников.
