### `fewest workbench`, and the page that it writes.

workbench-written = Записан файл { $file }. Откройте его в браузере, скопируйте или выложите на сайт: другие файлы ему не нужны.
workbench-not-html = Мастерская — это веб-страница, а имя { $file } для неё не подходит.
    .remedy = Допишите к имени .html.
workbench-title = Мастерская учителя
workbench-no-script = Здесь эта страница не работает.
    .remedy = Откройте её в новой версии Chrome, Edge, Firefox или Safari с включённым JavaScript. На iPad открывайте её с сайта: сохранённый файл не запустится.
workbench-no-wasm = В этом браузере выключен WebAssembly, а без него мастерская не работает.
    .remedy = Попробуйте другой браузер. В Safari отключите для этого сайта режим блокировки.
workbench-failed = Мастерская не запустилась.
    .remedy = Обновите страницу. Если это не поможет, файл повреждён: возьмите новую копию.

## Everywhere

workbench-gallery = Галерея
workbench-write = Написать
workbench-hand-out = Раздать
workbench-mark = Проверить
workbench-cancel = Отмена
workbench-close = Закрыть
workbench-done = Готово
workbench-stop = Остановить
workbench-sure = Вы уверены?
workbench-go-on = Да, продолжить
workbench-working = Идёт работа…
workbench-working-about = Большая головоломка или большой класс требуют времени.
workbench-trouble = Не получилось
workbench-notices = Обратите внимание
workbench-downloaded = Файл { $file } скачан.
workbench-no-memory = Браузер не смог довести работу до конца. Возможно, ему не хватило памяти.
    .remedy = Уменьшите самую большую головоломку или закройте другие вкладки и попробуйте снова.
workbench-has-errors = В файле { $file } ошибка, строка { $line }. { $problem }
    .remedy = Исправьте её в разделе «Написать» и попробуйте снова.

## The gallery

workbench-starters = Начните с заготовки
workbench-syntax = Формат
workbench-built-in = Или возьмите встроенный урок
workbench-whole-course = Открыть все как курс
workbench-steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }
workbench-drafts = Ваши уроки в этом браузере

## Writing

workbench-editor = Текст урока
workbench-editor-keys = Ctrl+пробел — список ключей. Esc, затем Tab — выйти из текста.
workbench-file = Файл
workbench-files = Файлы и картинки
workbench-problems = Замечания
workbench-line = строка { $line }
workbench-checking = Головоломки решаются… Можно печатать дальше.
workbench-variant-figures = вариант { $number }: { $figures }
workbench-play = Играть
workbench-preview = Страница ученика
workbench-play-as = Играть как
workbench-some-student = Ученик
workbench-afresh = Начать заново
workbench-stale = В уроке ошибка, поэтому здесь его последняя рабочая версия.
workbench-unplayable = Страница ученика появится здесь, когда ошибки будут исправлены.
workbench-completions = Ключи
workbench-find = Найти
workbench-find-next = дальше
workbench-find-previous = назад
workbench-find-all = все
workbench-find-case = учитывать регистр
workbench-find-pattern = шаблон
workbench-find-words = слова целиком
workbench-replace-with = Заменить на
workbench-replace = заменить
workbench-replace-all = заменить все

## Keeping

workbench-open = Открыть
workbench-open-about = Выберите урок с его картинками, zip-архив или папку с курсом. Их можно и перетащить на эту страницу.
workbench-choose-files = Выбрать файлы
workbench-choose-folder = Выбрать папку
workbench-no-lesson = В «{ $folder }» нет урока.
    .remedy = Имя урока оканчивается на .yaml или .md.
workbench-not-a-lesson = { $file } — не простой текст, поэтому уроком быть не может.
    .remedy = Выберите файл .yaml или .md либо zip-архив с ними.
workbench-bad-zip = Архив { $file } повреждён, защищён паролем или сжат необычным способом.
    .remedy = Распакуйте его и откройте папку.
workbench-too-much = Столько открыть нельзя: предел — { $files } файлов и { $size } МиБ.
    .remedy = Выберите папку, в которой лежит только нужное.
workbench-too-many = В этой папке больше { $files } файлов.
    .remedy = Выберите папку, в которой лежит только нужное.
workbench-added = Добавлено: { $files }.
workbench-left-out = Это не уроки и не картинки, поэтому они пропущены: { $files }.
workbench-cannot-use = Браузер не смог прочитать или записать файл: { $reason }
workbench-save = Сохранить
workbench-save-about = Все файлы можно собрать в zip-архив или записать в папку, которую вы выберете.
workbench-save-zip = Скачать архив
workbench-save-folder = Сохранить в папку
workbench-saved-in-folder = Сохранено в папке { $folder }.
workbench-unsaved = не сохранено в файл
workbench-not-kept = не сохранено, а этот браузер не хранит черновики
workbench-unsaved-title = Сначала сохранить изменения?
workbench-unsaved-about = В открытом уроке есть изменения, которых ещё нет ни в одном файле.
workbench-discard = Не сохранять
workbench-course-name = Папка курса
workbench-file-name = Имя файла
workbench-bad-name = Файл нельзя назвать { $file }.
    .remedy = Сохраните расширение и используйте буквы, цифры и дефисы.
workbench-name-taken = Файл с именем { $file } уже есть.
    .remedy = Выберите другое имя.
workbench-add-lesson = Добавить новый урок
workbench-add-files = Добавить картинки или уроки
workbench-remove = Убрать
workbench-remove-doubt = Файл { $file } будет убран из открытого курса.
workbench-replace-doubt = Эти файлы уже есть и будут заменены: { $files }.

## Handing out

workbench-language = Язык
workbench-language-any = Автоматически
workbench-page = Страница ученика
workbench-page-about = Один файл, который работает без интернета. Разошлите его ученикам или выложите на сайт. Они сдадут небольшие файлы, а вы откроете их в разделе «Проверить».
workbench-get-page = Скачать страницу
workbench-package = Для учебной платформы
workbench-package-about = Та же страница в виде пакета SCORM 1.2. Загрузите его, не распаковывая. Платформа сама передаст имя ученика и получит его балл.
workbench-get-package = Скачать пакет
workbench-sheet = На бумаге
workbench-sheet-about = Рабочий лист с рисунками головоломок. Откройте его и распечатайте.
workbench-all-lessons = Все уроки
workbench-sheet-student = Только варианты этого ученика
workbench-sheet-answers = С ответами
workbench-get-sheet = Скачать рабочий лист

## Marking

workbench-hand-ins = Работы учеников
workbench-drop-hand-ins = Перетащите сюда файлы учеников или zip-архив с платформы.
workbench-hand-in-count = Выбрано файлов: { $count }
workbench-optional = Если есть
workbench-class-list = Список класса
workbench-due = Срок сдачи
workbench-marked = Таблица с вашими баллами
workbench-private = Работы учеников не покидают этот компьютер.
workbench-no-results = Работы проверяются по тому уроку или курсу, который у вас открыт. Здесь появится отчёт.
workbench-report = Отчёт
workbench-points-not-kept = Этот браузер не сохранит ваши баллы, комментарии и срок сдачи.
    .remedy = Скачайте таблицу, прежде чем закрыть страницу.
workbench-not-graded = Работы ещё не проверены.
    .remedy = Выберите их снова.
workbench-open-answers =
    { $waiting ->
        [0] Развёрнутые ответы
       *[other] Развёрнутые ответы: осталось { $waiting }
    }
workbench-no-open-answers = В этих работах нет развёрнутых ответов.
workbench-question-number = Вопрос { $number } из { $count }
workbench-question = { $name } (оценено { $marked } из { $count })
workbench-points-for = Баллы: { $student }
workbench-out-of = из { $most }
workbench-next-question = Следующий вопрос
workbench-to-report = Перейти к отчёту
workbench-get-workbook = Таблица Excel
workbench-column = с баллами в столбце
workbench-get-gradebook = Заполненный журнал
workbench-get-returns = Отзывы ученикам
workbench-due-day = День сдачи
workbench-due-time = Время сдачи
workbench-due-about = Без времени — до конца этого дня.
workbench-no-due = Без срока
workbench-due-incomplete = Срок сдачи указан не полностью, поэтому работы не проверяются.
    .remedy = Укажите дату целиком, а время — целиком или никак. Или нажмите «Без срока».
workbench-stopped = Вы остановили проверку.
workbench-try-again = Попробовать снова
workbench-comment = Комментарий для ученика
workbench-comment-for = Комментарий: { $student }
workbench-draft = черновик, не отправлен
workbench-later-answer = Изменено после показа образца. Оценивается ответ выше.
workbench-other-answer = В другом файле с этим именем
workbench-still-waiting = До тех пор этот ответ считается неоценённым.
workbench-class-list-about = Со списком класса ученики выбирают на странице своё имя, соседи получают разные варианты, а рабочий лист делается для каждого. В страницу попадает лишь столько от имени, сколько нужно, чтобы различить учеников, например «Олег С.»
workbench-students = Учеников: { $count } ({ $names })
workbench-wrong-names = Не те имена?
workbench-names-unclear = Непонятно, где в файле { $file } имена учеников.
workbench-which-columns = В каких столбцах имена?
workbench-which-columns-about = Отметьте каждый столбец, в котором есть часть имени ученика.

## What is left to settle
workbench-doubts = { $count ->
        [0] Уточнить
       *[other] Уточнить: { $count }
    }
workbench-see-doubts = Подробнее
workbench-no-doubts = Уточнять нечего.
workbench-some-uncounted = Часть работы не засчитана.
workbench-some-rejected = Не проверено файлов: { $count }.
workbench-some-owners = Имён под вопросом: { $count }.
workbench-some-unused = Часть таблицы не использована.
workbench-same = Это то же самое: засчитать работу
workbench-counted-as-same = Что вы указали об изменениях
workbench-undo = Отменить
workbench-whose = Чья это работа?
workbench-choose-student = Выберите ученика…
workbench-rest-of-class = Остальные ученики
workbench-nobody = Никто из этого списка
workbench-someone-else = Другой ученик
workbench-disputes = Расхождений между таблицей и этим браузером: { $count }. Пока вы не выберете, не засчитывается ни то, ни другое.
workbench-disputed = В таблице «{ $written }», а в этом браузере «{ $typed }». Пока вы не выберете, не засчитывается ни то, ни другое.
workbench-overruled = В таблице «{ $written }». Засчитано то, что вы ввели здесь.
workbench-take-written = Взять из таблицы
workbench-keep-typed = Оставить как в браузере
workbench-take-all-written = Везде взять из таблицы
workbench-keep-all-typed = Везде оставить как в браузере

## Files that can't be taken
workbench-file-refused = Файл { $file } использовать нельзя. { $problem }
workbench-not-utf8 = Файл { $file } сохранён не в UTF-8, поэтому его буквы нельзя прочитать наверняка.
    .remedy = В редакторе выберите «Сохранить как» и кодировку UTF-8.
workbench-is-page = { $file } — готовая страница, а их мастерская не открывает.
    .remedy = Откройте урок, из которого она сделана. Если её прислал ученик, попросите файл, который сохраняет кнопка «Сдать».
workbench-is-package = { $file } — пакет для учебной платформы.
    .remedy = Загрузите его туда. Чтобы его изменить, откройте урок, из которого он сделан.
workbench-not-a-hand-in = { $file } — не работа ученика.
    .remedy = Попросите файл, который сохраняет кнопка «Сдать».
workbench-unknown-file = { $file } — не урок, не картинка, не работа ученика, не список класса и не таблица с баллами.
    .remedy = Имя урока оканчивается на .yaml или .md, а списка класса — на .csv, .xlsx или .txt.
workbench-useless-zip = В архиве { $file } нет ни уроков, ни работ учеников.
    .remedy = Распакуйте его и перетащите нужные файлы.
workbench-several-lists = Любой из этих файлов может быть списком класса, поэтому не взят ни один: { $files }.
    .remedy = Перетащите только один из них.
workbench-several-workbooks = Всё это — таблицы с баллами, поэтому не взята ни одна: { $files }.
    .remedy = Перетаскивайте их по одной.
workbench-lesson-among-hand-ins = Среди работ есть урок: { $files }. Он будет открыт, и работы будут проверены по нему. Продолжайте, только если это ваша копия, а не ученика.
workbench-blocked = В другой вкладке открыта прежняя версия мастерской. Закройте ту вкладку, и эта запустится со всеми вашими черновиками и баллами.
workbench-earlier-answer = До показа образца
workbench-later-draft = Более поздний черновик, не отправлен
workbench-model-answer = Ваш образец ответа
workbench-expected = Этот ответ не удалось прочитать, поэтому оцениваете его вы. Правильный ответ:
workbench-asked-now = Сейчас: «{ $wording }»
workbench-choose-step = Выберите шаг…
workbench-no-step = Ничем из этого: такого задания больше нет
workbench-is-gone = Шага { $old } больше нет, и работа по нему баллов не даёт.
workbench-is-now = Шаг { $old } теперь называется { $new }.

## The forms, and the lessons to choose from

workbench-lesson = Урок
workbench-course = Курс
workbench-step-number = Шаг { $number }
workbench-more = Ещё настройки
workbench-add = Добавить
workbench-move-up = Раньше
workbench-move-down = Позже
workbench-copy = Копия
workbench-step-removed = Шаг удалён. Кнопка «Отменить» вернёт его.
workbench-form-unreadable = Форма сейчас не может прочитать текст. Исправьте в нём подчёркнутую строку или нажмите «Отменить».
workbench-form-no-steps = В этом файле настройки курса. Выберите урок над текстом и добавьте шаг туда.
workbench-form-stray = «{ $key }» здесь ничего не значит.
workbench-form-unset = Как обычно
workbench-form-yes = Да
workbench-form-no = Нет
workbench-form-name = Имя
workbench-form-value = Значение
workbench-form-as-names = Задать по именам
workbench-form-as-plain = Задать без имён
workbench-form-is-right = Вариант { $number } верен
workbench-form-step-points = Баллы за каждое задание
workbench-grid-draw = Нарисовать
workbench-grid-exchange = Поменять две клетки
workbench-grid-new-piece = Новая фигура
workbench-grid-cell = Ряд { $row }, столбец { $column }: { $sign }
workbench-grid-rows = Ряды
workbench-grid-columns = Столбцы
workbench-grid-one-more = { $what }: добавить
workbench-grid-one-fewer = { $what }: убрать
workbench-map-free-spot = Свободная точка: ряд { $row }, столбец { $column }
workbench-map-hint = Щёлкните по точке — будет новый пункт, по двум пунктам — дорога. Чтобы изменить дорогу, щёлкните по её числу.
workbench-map-from = Щёлкните по другому пункту или точке: туда пойдёт дорога из { $place }.
workbench-map-moving = Щёлкните по точке, куда перенести { $place }.
workbench-map-loose = Пункт попадёт в урок, когда к нему будет дорога.
workbench-map-move = Перенести
workbench-map-bad-name = Имя — это одно слово или число, которого нет у других пунктов.
workbench-map-road = Дорога { $road }
workbench-map-length = Длина
workbench-map-both-ways = В обе стороны
workbench-map-way = Направление
workbench-some-lessons = Как было роздано: { $lessons }
workbench-is-open = открыт сейчас
workbench-copy-title = { $title } (копия)
workbench-forget-doubt = «{ $title }» будет удалён из этого браузера. Файл, который вы сохранили, останется на месте.
workbench-forget-unsaved = В «{ $title }» есть изменения, которых нет ни в одном файле. Если удалить его, они пропадут навсегда.
workbench-text-language = Язык
workbench-add-step = Добавить шаг
workbench-steps-of-lesson = Настройки и шаги урока
workbench-new-questions = Страницы и вопросы
workbench-new-puzzles = Головоломки и игры
workbench-about-game = Ученик ходит по очереди с компьютером, который не ошибается.
workbench-about-family = Три шага: головоломка любого размера, таблица и формула.
workbench-about-variants = Каждому ученику достаётся одна из нескольких головоломок.
workbench-is-test = Контрольная
workbench-is-practice = Не контрольная
workbench-has-tests = Контрольных среди уроков: { $count }
workbench-total = { $tasks ->
        [one] { $tasks } задание
        [few] { $tasks } задания
       *[other] { $tasks } заданий
    }, всего { $points }
workbench-untranslated = Вы изменили этот встроенный урок, поэтому его текст остаётся вашим, а на выбранном языке будут только кнопки и заголовки.
    .remedy = Чтобы и текст был на этом языке, выберите язык в Галерее, откройте урок там и внесите изменения в него.
workbench-steps-caption = Шаги:
workbench-grid-hint = Выберите одно из этого, а потом щёлкайте по клеткам.
workbench-form-too-long = Этот файл слишком длинный для форм. Правьте его в тексте или разбейте на уроки покороче.
workbench-form-more-rows = Ещё в тексте: { $count }
workbench-about-deal = Каждый ученик получает свои числа, и всем одинаково трудно.
workbench-about-secret = Ещё один секрет: его надо найти за наименьшее число вопросов.
