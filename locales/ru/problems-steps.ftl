### The key of a message with a remedy is its code in `check --json`: never rename one.

## Lessons and steps

not-a-lesson = Это не похоже на урок.
    .remedy = В уроке у левого края стоят `title:` и `steps:`. Заготовку создаёт `fewest new`.
wrong-extension = Урок написан на { $syntax }, а имя файла говорит о другом.
    .remedy = Переименуйте файл, чтобы имя кончалось на `{ $extension }`.
puzzle-in-text = `{ $key }` читается как часть текста, поэтому в шаге нет задания.
    .remedy = Выровняйте `{ $key }` по слову `text`. Если это пример, поставьте до и после него строки ```.
no-steps = В уроке нет шагов.
    .remedy = Добавьте хотя бы один.
bad-id = id не может быть пустым, содержать `/` или перевод строки.
    .remedy = Возьмите короткое имя, например `eight-litres`.
duplicate-id = У шагов { $first } и { $second } один и тот же id: `{ $id }`.
    .remedy = Дайте каждому свой. Шаг без `id` получает вместо него свой номер.
missing-id = Шагу с { $key ->
        [variants] `variants`
       *[other] открытым вопросом
    } нужен `id`.
    .remedy = Добавьте его в шаг, например `id: share`.
bad-expect = В `expect` пишется целое число или `impossible`.
    .remedy = Например: `expect: 7`.
live-without-help = `feedback: live` оценивает ходы, а `help: no` это запрещает.
    .remedy = Уберите одно из двух.
idle-key = В шаге без задачи `{ $key }` ничего не делает.
    .remedy = Уберите его или перенесите в шаг с задачей.
variant-needs-puzzle = В этом варианте нет задачи.
    .remedy = Добавьте её: `- jugs: {"{"}capacities: [8, 5, 3], goal: 4{"}"}`.
question-needs-answer = В `question` задаётся ответ, а сам вопрос пишется в `text`.
    .remedy = Перенесите эти слова в `text` и напишите `question: {"{"}answer: 7{"}"}` или `question: {"{"}open: yes{"}"}`.
wrong-choice-count = Вариантов ответа бывает от 2 до { $limit }, а здесь { $count }.
    .remedy = Запишите их списком: `choices: [6, 7, 8]`.
decimal-commas = Непонятно, какие запятые здесь разделяют варианты, а какие стоят в десятичных дробях.
    .remedy = Возьмите каждый вариант в кавычки: `["1,5", "2,5"]` — или поставьте пробел после каждой запятой.
too-many-answers = Верных ответов больше предела в { $limit }.
    .remedy = Уберите лишние: регистр, пробелы и запись чисел и так не важны.
answer-not-a-choice = Ответа `{ $answer }` нет среди вариантов: { $choices }.
    .remedy = Напишите сам ответ, а не его букву, или добавьте его в `choices`.

