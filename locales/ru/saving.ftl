## Progress and hand-ins

progress-unusable = Прогресс негде хранить: { $reason }.
progress-in-folder = { $reason } ({ $folder })
progress-no-folder = нет домашней папки; задайте FEWEST_HOME
progress-not-a-folder = на месте папки лежит файл
progress-damaged = база данных повреждена
progress-disk-failing = диск заполнен или неисправен
progress-busy = база данных занята другой программой
progress-not-saved = Играть можно, но работа не сохраняется. Сдай её, прежде чем выйти.
progress-saved-again = Сохранение снова работает, ничего не пропало.
progress-set-aside = Файл с прогрессом повреждён, поэтому начат новый. Старый сохранён как { $file }.
progress-newer = Файл { $file } сохранён более новой версией fewest (формат { $found }, а эта читает до { $known }) и оставлен как есть. Обновите fewest или укажите в FEWEST_HOME другую папку.
handed-in = Работа записана в { $file }. Передай этот файл учителю.
hand-in-empty = Под именем «{ $name }» по этому курсу ещё ничего не сделано. Имя верное?
hand-in-of-another = В файле { $file } чужая работа ({ $student }), он оставлен как есть. Выберите другой файл.
hand-in-unreadable = Файл не читается: { $reason }.
hand-in-foreign = Это не работа из fewest.
hand-in-too-large = Файл слишком велик для работы: предел — { $limit } МиБ.
hand-in-cut-short = Файл оборван. Попросите сдать работу ещё раз.
hand-in-damaged = Файл повреждён в строке { $line }. Попросите сдать работу ещё раз.
hand-in-bad-id = Файл повреждён: «{ $id }» — не номер события. Попросите сдать работу ещё раз.
hand-in-newer = Файл записан более новой версией fewest (формат { $found }, а эта читает до { $known }). Обновите fewest.
hand-in-other-course = Это работа по другому курсу, с уроками { $lessons }. Укажите тот курс в команде.
twins-without-ids = У шагов { $first } и { $second } одна и та же задача или ответ, и их результаты различаются только по id.
    .remedy = Дайте каждому `id`.
