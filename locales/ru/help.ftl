### `--help`, completions and the man page. `cli/help.rs` finds most of these by command and argument.

help-usage = Запуск
help-arguments = Аргументы
help-options = Параметры
help-commands = Команды
help-examples = Примеры
help-fewest = Уроки с головоломками, где каждый ход сверяется с лучшим решением
help-fewest-examples =
    fewest                      пройти встроенный курс
    fewest homework             пройти курс из этой папки
    fewest --plain --lang en    простыми строками, по-английски
    fewest new lesson.yaml      начать свой урок
    Прогресс хранится в FEWEST_HOME или в вашей папке данных.
help-arg-path = Файл урока или папка курса; без него — встроенный курс
help-arg-step = ШАГ, УРОК/ШАГ или УРОК, по id или по номеру
help-arg-student = Чей прогресс и чей вариант
help-arg-variant = Этот вариант, независимо от ученика
help-arg-lang = Язык интерфейса и встроенного курса
help-arg-plain = Строчный режим, для экранных дикторов и простых терминалов
help-arg-quiet = Без звука
help-arg-max-positions = Предел числа позиций в задаче (по умолчанию 5000000)
help-arg-json = Вывести JSON, для скриптов
help-arg-help = Показать справку
help-arg-version = Показать версию
help-solve = Показать лучшее решение каждой задачи
help-solve-examples =
    fewest solve --step eight-litres
    fewest solve homework --student "Имя Фамилия"
help-judge = Оценить последовательность ходов
help-judge-moves = Ходы через пробел
help-judge-examples = fewest judge --step eight-litres --moves "1-3 3-2"
help-progress = Показать результаты ученика
help-progress-reset = Стереть работу по этому курсу, после подтверждения
help-progress-yes = Не спрашивать подтверждения
help-progress-examples =
    fewest progress
    fewest progress homework --student "Имя Фамилия" --json
help-check = Найти все ошибки в уроке или курсе
help-check-path = Файл урока или папка курса
help-check-examples = fewest check lesson.yaml
help-new = Создать заготовку урока
help-new-file = Новый файл: .yaml, .yml или .md
help-new-examples =
    fewest new lesson.yaml
    fewest new river.md --kind rules
help-preview = Пройти урок без записи, обновляя его при каждом сохранении
help-preview-path = Файл урока или папка курса
help-preview-examples = fewest preview lesson.yaml --step eight-litres
help-schema = Вывести JSON Schema урока для редакторов
help-schema-examples = fewest schema > lesson.schema.json
help-find = Вывести урок из разных задач одной сложности
help-find-kind = Вид задач
help-find-optimal = Сколько ходов должна требовать каждая
help-find-count = Сколько задач найти
help-find-jugs = Сколько кувшинов (по умолчанию 3, с краном — 2)
help-find-max-capacity = Наибольшая вместимость (по умолчанию 50)
help-find-tap = Кувшины можно наполнять и выливать
help-find-out = Файл для урока; без него урок выводится на экран
help-find-examples = fewest find jugs --optimal 7 --count 30 --out variants.yaml
help-hand-in = Записать работу ученика в один файл
help-hand-in-out = Файл или папка для файла с именем ученика
help-hand-in-examples = fewest hand-in homework --out work.json
help-import = Добавить сданную работу в прогресс на этом компьютере
help-import-file = Файл с работой
help-import-examples = fewest import work.json homework
help-worksheet = Записать уроки как рабочий лист для печати
help-worksheet-out = Файл HTML, который нужно записать
help-worksheet-answers = Добавить ответы на отдельных страницах
help-worksheet-examples =
    fewest worksheet --step split-in-half --out sheet.html
    fewest worksheet homework --student "Имя Фамилия" --answers --out sheet.html
help-export = Записать курс как одну веб-страницу или как пакет SCORM
help-export-out = Файл, который нужно записать: ИМЯ.html для страницы или ИМЯ.zip для учебной платформы
help-export-examples =
    fewest export homework --out homework.html
    fewest export homework --out homework.zip
    fewest export --step nim --out nim.html
help-workbench = Записать страницу учителя: в ней можно писать, раздавать и проверять уроки без установки
help-workbench-out = Файл, который нужно записать; имя оканчивается на .html
help-workbench-examples = fewest workbench --out workbench.html
help-completions = Вывести автодополнение для оболочки
help-completions-shell = bash, zsh, fish, powershell или elvish
help-completions-examples = fewest completions bash > fewest.bash
help-man = Вывести страницу man
help-man-examples = fewest man > fewest.1
help-export-class = Список класса. Ученики выбирают своё имя, а варианты раздаются по списку
help-export-names = Столбцы списка класса, в которых записаны имена
help-export-step = Только этот урок курса: его id или номер
help-grade-step = Только этот урок курса: его id или номер
help-serve = Провести живой урок: ученики входят по коду, а вы видите их работу сразу
help-serve-step = Только этот урок курса: его id или номер
help-serve-class = Список класса. Ученики выбирают своё имя, а варианты идут по списку
help-serve-names = Столбцы списка класса, в которых записаны имена
help-serve-data = Папка для работы класса; по умолчанию — внутри папки fewest
help-serve-listen = Где принимать соединения; по умолчанию — везде, на прежнем порту класса
help-serve-remote-teacher = Разрешить открывать страницу учителя с другого устройства
help-serve-public-url = Адрес класса за школьным прокси-сервером
help-serve-json = Без экрана: напечатать два адреса одной строкой JSON и работать
help-serve-examples =
    fewest serve
    fewest serve homework --class 7b.csv
    fewest serve --step nim
help-join = Войти на живой урок
help-join-address = Адрес с доски и код класса
help-join-examples =
    fewest join 192.168.1.7:8000 1234 5678
