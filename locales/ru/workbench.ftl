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
workbench-built-in = Или измените готовый урок
workbench-whole-course = Открыть все как курс
workbench-steps =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    }
workbench-drafts = Другие несохранённые черновики в этом браузере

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
workbench-no-lesson = Среди этих файлов нет урока.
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

workbench-language = Язык кнопок и заголовков
workbench-language-any = Автоматически
workbench-page = Страница ученика
workbench-page-about = Один файл, который работает без интернета. Разошлите его ученикам или выложите на сайт. Они сдадут небольшие файлы, а вы откроете их в разделе «Проверить».
workbench-get-page = Скачать страницу
workbench-package = Для учебной платформы
workbench-package-about = Та же страница в виде пакета SCORM 1.2. Загрузите его, не распаковывая. Платформа сама передаст имя ученика и получит его балл.
workbench-get-package = Скачать пакет
workbench-sheet = На бумаге
workbench-sheet-about = Рабочий лист с рисунками головоломок. Откройте его и распечатайте.
workbench-sheet-lesson = Урок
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
workbench-new-round = Убрать эти файлы
workbench-private = Работы учеников не покидают этот компьютер.
workbench-no-results = Работы проверяются по тому уроку или курсу, который у вас открыт. Здесь появится отчёт.
workbench-report = Отчёт
workbench-points-not-kept = Этот браузер не сохранит выставленные баллы.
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
workbench-column = Столбец журнала для этих баллов
workbench-get-gradebook = Заполненный журнал
