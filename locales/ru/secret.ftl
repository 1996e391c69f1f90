secret-needs-form = В `secret` нужно указать, что ищут: `coins`, `number`, `cards` или `code`.
    .remedy = Напишите, например, `secret: {"{"}number: 1..100{"}"}`.
secret-two-coins = Если монет две, никакое взвешивание не скажет, легче одна или тяжелее другая.
    .remedy = Возьмите хотя бы 3 монеты или укажите `lighter` или `heavier`.
secret-one-number = Если число одно, спрашивать не о чем.
    .remedy = Расширьте диапазон.
secret-too-many-numbers = В этом диапазоне чисел: { $count }, а предел — { $limit }.
    .remedy = Сузьте его.
secret-too-many-codes = Получается кодов: { $count }, а предел — { $limit }.
    .remedy = Уменьшите число мест или цветов.
placeholder-without-ways = Шаг `{ $id }` — поиск секрета, и `ways` у него нет.
    .remedy = Возьмите `optimal`.
figures-secret = { $optimal }; вариантов секрета: { $secrets }
unit-questions = { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[many] вопросов
    }
unit-weighings = { $count } { $count ->
        [one] взвешивание
        [few] взвешивания
       *[many] взвешиваний
    }
unit-guesses = { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
secret-rule-no-luck = Ответы честные, но везения не будет.
secret-rule-coins = Монет { $count }, одна фальшивая: она { $fake ->
        [lighter] легче
        [heavier] тяжелее
       *[either] легче или тяжелее
    }.
secret-rule-pans = На чашах — поровну монет.
secret-rule-cards = Карточек { $count }, и все они разного веса.
secret-rule-compare = Сравнивай карточки по две.
secret-rule-number = Загадано число от { $first } до { $last }.
secret-rule-guess = На каждую попытку ответят: больше, меньше или верно. Верная попытка тоже считается.
secret-rule-greater = Спрашивай: «Оно больше …?» Ответят «да» или «нет». Назвать число — не вопрос.
secret-rule-code = Мест в коде: { $length }, цветов: { $colours }. Цвета могут повторяться.
secret-rule-pegs = Ответ: сколько фишек на своём месте (●) и сколько на чужом (○).
secret-goal-coins = { $fake ->
        [either] узнать, какая и легче ли она,
       *[other] найти фальшивую
    } за минимум взвешиваний
secret-goal-cards = назвать { $sought ->
        [order] все карточки, начиная с самой лёгкой,
        [lightest] самую лёгкую карточку
        [heaviest] самую тяжёлую карточку
       *[both] самую лёгкую и самую тяжёлую карточки
    } за наименьшее число взвешиваний
secret-goal-guess = угадать число за наименьшее число попыток
secret-goal-greater = назвать число, задав как можно меньше вопросов
secret-goal-code = угадать код за наименьшее число попыток
secret-type-coins = Взвешивание пиши так: { $example }. Фальшивую монету называй так: { $fake ->
        [either] =3 легче или =3 тяжелее
       *[other] =3
    }. Своя пометка на монете: 3?
secret-type-cards = Взвешивание пиши так: 1/2. Ответ пиши так: { $sought ->
        [order] ={ $order }, начиная с самой лёгкой
        [both] =1 2, сначала лёгкую
       *[other] =2
    }. Своя пометка на карточке: 2?
secret-type-guess = Напиши число, например { $number }.
secret-type-greater = Напиши { $number }, чтобы спросить, больше ли оно, чем { $number }. Назвать число можно так: ={ $number }.
secret-type-code = Пиши попытку цифрами, например { $example }. Ответ 1:2 значит: одна на месте, две на чужих местах. Вычеркнуть цвет: 2?
secret-no-such = { $thing ->
        [card] Карточки
       *[coin] Монеты
    } { $number } нет. Номера — от 1 до { $count }.
secret-twice = Номер { $number } нельзя положить дважды.
secret-uneven-pans = На чашах должно быть поровну монет.
secret-pan-empty = Сначала положи что-нибудь на обе чаши.
secret-bad-code = В попытке мест: { $length }, и на каждом цифра от 1 до { $last }.
secret-nothing-chosen = Сначала выбери, что спросить.
secret-name-more = Сначала выбери { $count ->
        [1] ответ
       *[other] карточки ({ $count }), начиная с самой лёгкой
    }.
secret-which-way = Скажи, легче она или тяжелее.
secret-one-at-a-time = Задавай по одному вопросу.
secret-reply-fits-none = Такому ответу не подходит ни один секрет.
secret-replies-are = Здесь возможен ответ { $replies }.
secret-reply-too-kind = Этот ответ удобнее, чем дал бы компьютер.
secret-reply-hardest = Более трудного честного ответа нет.
secret-earns-nothing = Такая партия не засчитывается: один из ответов удобнее, чем дал бы компьютер.
secret-words-lighter = легче легкая л
secret-words-heavier = тяжелее тяжелая т
secret-named-coin = ={ $number } { $fake ->
        [lighter] легче
       *[heavier] тяжелее
    }
secret-weigh = взвесить { $left } и { $right }
secret-guess = попытка { $guess }
secret-ask-greater = спросить, больше ли оно, чем { $number }
secret-marked = пометить { $number }
secret-tilt = { $reply ->
        [left] перевесила левая
        [right] перевесила правая
       *[level] равновесие
    }
secret-sinks = { $reply ->
        [left] левая
        [right] правая
       *[level] ровно
    }
secret-reply = { $reply ->
        [yes] да
        [no] нет
        [higher] больше
        [lower] меньше
       *[right] верно
    }
secret-weighed = Слева { $left }, справа { $right }: { $tilt }.
secret-card-lighter = { $light } легче, чем { $heavy }.
secret-compared = { $reply ->
        [yes] Да, оно больше, чем
        [no] Нет, оно не больше, чем
        [higher] Оно больше, чем
        [lower] Оно меньше, чем
       *[right] Верно, это
    } { $number }.
secret-pegs-told = { $guess }: на месте { $placed }, на чужих местах { $elsewhere }.
secret-is-coin = монета { $number } { $fake ->
        [lighter] легче
       *[heavier] тяжелее
    } остальных
secret-is-cards = { $sought ->
        [order] по возрастанию веса они идут так: { $cards }
        [lightest] { $first } — самая лёгкая
        [heaviest] { $first } — самая тяжёлая
       *[both] { $first } — самая лёгкая, а { $last } — самая тяжёлая
    }
secret-is-number = загадано число { $number }
secret-is-code = загадан код { $code }
secret-question = Вопрос { $number }: { $phrase }.
secret-you = Ты: { $phrase }.
secret-computer = Ответ: { $phrase }.
secret-replying = Сейчас будет ответ…
secret-found = Да, { $secret }.
secret-not-shown = Из ответов это не следует.
secret-could-be = Может оказаться, что { $secret }.
secret-warn-hint = Подсказка скажет, сколько ещё нужно вопросов. Звезду она не отнимет.
secret-fewer-suffice = С лучшим планом хватает и этого: { $best }.
secret-no-star = Чтобы получить звезду, начни заново: не отменяй вопросы и не называй ответ раньше времени.
secret-hint-needed = Чтобы узнать наверняка, отсюда нужно ещё: { $needed }.
secret-hint-name-it = Остался один вариант. Назови его.
secret-nudge-coins = Положи на каждую чашу столько монет: { $count }. Тогда три исхода поделят варианты между собой.
secret-nudge-card = Сравни карточку { $number } с какой-нибудь другой.
secret-nudge-number = Выбери число, которое делит оставшиеся пополам.
secret-nudge-code = Сделай попытку, в которой разных цветов: { $count }.
secret-nudge-name = Остался один вариант, назови его.
secret-judged-best = Лучше вопроса нет.
secret-judged-wasteful = При самом неудобном ответе остаётся слишком много вариантов.
secret-judged-too-soon = Подходил и другой вариант.
secret-judged-named = Только этот вариант и подходит.
secret-judged-mark = Это просто пометка.
secret-verdict-too-soon = не следует из ответов
secret-outcome = «{ $reply }» — { $left }
secret-outcomes = Сколько вариантов оставит каждый ответ: { $outcomes }.
secret-prompt-coins = Выбери монеты для { $pan ->
        [left] левой
       *[right] правой
    } чаши.
secret-prompt-cards = Выбери две карточки и взвесь их.
secret-prompt-guess = Какое число попробуешь?
secret-prompt-greater = Оно больше, чем…? Выбери число.
secret-prompt-pegs = Выбери цвета для попытки.
secret-prompt-mark = Карандаш: выбери, что пометить.
secret-prompt-name = Каков твой ответ?
secret-prompt-name-in-order = Выбирай по порядку, начиная с самой лёгкой.
secret-key-name = Я знаю
secret-key-that = Вот ответ
secret-key-way = { $fake ->
        [lighter] Легче
       *[heavier] Тяжелее
    }
secret-key-weigh = Взвесить
secret-key-ask = Спросить
key-other-pan = другая чаша
key-ask = спросить
key-name-it = назвать ответ
secret-mark = { $mark ->
        [out] вычеркнута
        [light] помечена как лёгкая
       *[heavy] помечена как тяжёлая
    }
secret-thing = { $thing ->
        [card] карточка
       *[coin] монета
    } { $number }
secret-pan = { $pan ->
        [left] левая чаша
       *[right] правая чаша
    }
secret-ruled-out = Число { $number } уже исключено.
secret-only-left = Осталось только { $number }.
secret-between = Оно от { $least } до { $most }.
secret-nothing-asked = Вопросов пока не было.
secret-crossed = Вычеркнуто: { $colours }.
secret-strategy = Лучший план:
secret-way = { $question }, { $reply }: { $rest }
secret-leaf-found = угадано
walk-found = найдено
prospect-can-name = может назвать ответ
terms-secret = Звезду дают за наименьшее число вопросов, если их не отменять и назвать ответ только наверняка.
terms-test-secret = Если отменить вопрос или назвать ответ раньше времени, за эту попытку дадут меньше.
worksheet-plan = Напиши план: что спросить сначала и что делать после каждого ответа.
worksheet-always-enough = Всегда хватит стольких:
worksheet-one-round = Одна партия с самыми неудобными ответами:
secret-report-first = { $typed } в самом начале ({ $verdict })
secret-report-later = { $typed } после [{ $asked }] ({ $verdict })
