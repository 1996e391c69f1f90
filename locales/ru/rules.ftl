## Teachers' own rules. Labels can't be declined, so they stand as subjects, or after a colon or an arrow.

rules-carry = { $most ->
        [1] Идти можно только по одному.
        [2] Идти можно по одному или вдвоём.
       *[other] Вместе могут идти не больше { $most }.
    }
rules-carry-with = { $most ->
        [1] За раз — только один.
        [2] За раз — один или двое.
       *[other] За раз — не больше { $most }.
    } { $scene ->
        [river] Без пассажиров { $vehicle } не плывёт.
        [bridge] Идти можно, только если с собой есть { $vehicle }.
       *[road] Без пассажиров { $vehicle } не едет.
    }
rules-top-only = Брать можно по одному и только сверху.
rules-vehicle = В каждом ходе участвует { $vehicle }.
rules-links = Пути только такие: { $links }.
rules-numbers = Числа означают: { $names }.
rules-cost-max = Когда идут вместе, считается только наибольшее число.
rules-cost-min = Когда идут вместе, считается только наименьшее число.
rules-cost-sum = Когда идут вместе, их числа складываются.
rules-cost = Цена хода: { $formula }.
rules-goal-all = { $way ->
        [across] переправить всех на другую сторону ({ $place })
       *[to] собрать всех в пункте «{ $place }»
    }
rules-goal-tower = перенести всю башню на «{ $place }»
rules-goal-empty = { $place }: пусто
rules-goal-just = { $place }: только { $pieces }
rules-goal-stack = { $place }, снизу вверх: { $pieces }
rules-goal-vehicle = { $vehicle } в конце: «{ $place }»
rules-goal-or = { $earlier }. Или так — { $goal }
rules-move = { $pieces }: { $from } → { $to }
rules-nudge = Следующий ход: { $pieces }.
rules-same-place = Они уже здесь. Выбери другое место.
rules-no-link = Такого пути нет: { $from } → { $to }.
rules-vehicle-elsewhere = Сейчас { $vehicle } не здесь, а вот где: { $place }.
rules-place-empty = Здесь пусто: { $place }.
rules-not-there = Здесь ({ $place }) нет или не хватает: { $piece }.
rules-too-many-copies = Слишком много: { $piece }. В задаче всего { $count }.
rules-pieces-first = { $scene ->
        [river] Сначала выбери, кто поплывёт.
        [bridge] Сначала выбери, кто пойдёт по мосту.
       *[road] Сначала выбери, кто отправится в путь.
    }
rules-one-place = Чтобы идти вместе, нужно быть в одном месте.
no-such-piece = Здесь нет «{ $name }». Есть: { $known }.
type-stacks = Напиши, откуда и куда, например { $example }. Можно и номерами.
type-places = Ход записывается так: откуда, куда и кто, например { $example }. Вместо названия места можно писать номер: { $places }.
pick-stack = Откуда берём?
pick-target-stack = Куда кладём?
pick-pieces = { $scene ->
        [river] Кто поплывёт?
        [bridge] Кто пойдёт по мосту?
       *[road] Кто отправится в путь?
    }
pick-more-or-place = Кто-то ещё? Или выбери, куда идти.
pick-place = Куда отправляемся?
rules-words-lights = фонарь фонарик факел лампа свеча
rules-words-wheels = машина телега тележка автобус грузовик такси велосипед поезд лифт
rules-words-time = время минуты минут мин секунды секунд часы часов дни
rules-too-many = Слишком много: за раз — не больше { $most }.
rules-cost-slowest = Вместе идут со скоростью самого медленного.
rules-cost-own = Число показывает, во что обходится путь каждому.
rules-no-way-out = Отсюда пути нет: { $place }.
rules-not-on-top = Наверху ({ $place }) лежит не { $piece }.
rules-say-where = Напиши ещё, откуда и куда.
type-passengers = Напиши, кто отправится, через +, например: { $example }.
pick-more-or-go = Кто-то ещё? Или — в путь.
pick-go = Отправляемся?

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

bad-name = `{ $name }` не может быть именем.
    .remedy = Имя — одно слово до { $limit } знаков, которое начинается с буквы. Вместо пробела пишите `_`, а другое название задайте в `labels`.
reserved-name = У слова `{ $name }` в правилах особый смысл, оно не может быть именем.
    .remedy = Выберите другое, а это слово покажите через `labels`.
duplicate-name = Имя `{ $name }` использовано дважды.
    .remedy = Дайте каждому своё. Для одинаковых фигур пишите `{ $name }: {"{"}count: 2{"}"}`.
duplicate-label = Подпись `{ $label }` означала бы две разные вещи, и ученик не смог бы её набрать.
    .remedy = Выберите другую.
bad-unit = `unit` — это одно слово или две-три его формы.
    .remedy = Например: `unit: мин` или `unit: [минута, минуты, минут]`.
wrong-place-count = Мест здесь { $count }, а предел — { $limit }.
    .remedy = Назовите от 2 до { $limit }.
wrong-piece-count = Фигур здесь { $count }, а предел — { $limit }.
    .remedy = Их должно быть от 1 до { $limit }, считая одинаковые.
piece-needs-numbers = У чисел фигуры должны быть названия.
    .remedy = Например: `{ $name }: {"{"}count: 3{"}"}` или `{ $name }: {"{"}minutes: 5{"}"}`.
too-many-numbers = У этой фигуры чисел больше предела в { $limit }.
    .remedy = Оставьте те, что нужны в правилах.
too-many-rules = Задачи `rules` в этом файле вместе превышают предел работы при загрузке.
    .remedy = Разделите файл на несколько уроков или сократите число фигур и условия.
piece-lacks-number = У фигуры `{ $name }` нет числа `{ $number }`.
    .remedy = Задайте его каждой фигуре: `{ $name }: {"{"}{ $number }: 1{"}"}`.
empty-place = У `{ $place }` нет значения.
    .remedy = Перечислите фигуры или напишите `{ $place }: []`, если их там нет.
piece-placed-twice = `{ $name }` встречается чаще, чем есть в задаче ({ $count }).
    .remedy = Уберите лишнее или увеличьте `count`.
vehicle-placed-twice = В этой цели `{ $name }` стоит в двух местах.
    .remedy = Уберите одно. Если годится любое, напишите две цели в `goals`.
piece-not-placed = В начальной позиции не хватает: { $names }.
    .remedy = Поставьте каждую фигуру, по разу на экземпляр.
stacks-carry-one = Из стопки берут только верхнюю фигуру.
    .remedy = Уберите `carry` или используйте `places`.
bad-link = Путь соединяет два разных места.
    .remedy = Например: `links: [left-island, island-right]`.
never-needs-condition = В этом запрете нет условия.
    .remedy = Добавьте `carrying`, `together` или `stacking` на одном уровне с `say`.
too-many-conditions = Запретов в `never` больше предела: { $limit }.
    .remedy = Объедините часть из них через `or`.
stacking-needs-stacks = `stacking` относится к стопкам, а в этой задаче `places`.
    .remedy = Используйте `stacks` или другое условие.
start-breaks-rule = Уже в начале в `{ $place }` нарушено правило «{ $say }»
    .remedy = Измените начальную позицию или условие.
tower-upside-down = Уже в начале в `{ $place }` нарушено правило «{ $say }» Похоже, башня перевёрнута.
    .remedy = Перечисляйте фигуры снизу вверх.
too-many-moves-at-once = Из одной позиции здесь слишком много ходов: предел — { $limit }.
    .remedy = Уменьшите `carry` или число фигур либо объедините одинаковые через `count`.
bad-cost = Цена какого-то хода получается меньше 1 или больше { $limit }.
    .remedy = Измените `cost` или числа фигур.
bad-icon = Значок — это один эмодзи или знак либо название одного из наших рисунков.
    .remedy = Напишите, например, `icons: {"{"}billy: goat{"}"}`. Рисунки: { $figures }. Для слов есть `labels`.
rules-words-sides = левый левая левое правый правая правое слева справа западный восточный запад восток
