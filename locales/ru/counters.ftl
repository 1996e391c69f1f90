### Counters in a child's words. A move is put together from a verb, an amount and an object, in that order.

## The machine

number-verb = { $verb ->
       *[add] прибавить
        [take] вычесть
        [double] удвоить
        [multiply] умножить
        [halve] уменьшить вдвое
        [divide] разделить
    }
number-by = на { $by }
number-named = { $case ->
        [to] к { $name }
        [from] из { $name }
       *[it] { $name }
    }
number-any = { $case ->
        [to] к одному из чисел
        [from] из одного из чисел
       *[it] одно из чисел
    }
number-each = { $case ->
        [to] к каждому числу
        [from] из каждого числа
       *[it] каждое число
    }
number-between = любое число от { $least } до { $most }
number-or-more = { $amount } или больше
number-or-less = { $amount } или меньше
number-goal-total = получить в сумме { $amount }
number-rule-may = Можно { $deed }.
number-rule-or = Или { $deed }.
number-not-now = Сейчас так нельзя.
number-words-nouns = камень камня камней спичку спички спичек монету монеты монет кучка кучку кучки
counter-too-small = Столько нет: { $name } — всего { $value }.
pick-amount = Выбери число от { $least } до { $most }.
panel-how-much = Сколько?
type-deed = Пиши ход словами, например «{ $words }», или коротко, например { $example }.

## Heaps. `$thing` is `stones`, `matches` or `coins`. `$number` may be a list that ends in `$count`.

things = { $number } { $thing ->
       *[stones] { $count ->
            [one] камень
            [few] камня
           *[many] камней
        }
        [matches] { $count ->
            [one] спичка
            [few] спички
           *[many] спичек
        }
        [coins] { $count ->
            [one] монета
            [few] монеты
           *[many] монет
        }
    }
things-handled = { $count ->
        [one] { $number } { $thing ->
           *[stones] камень
            [matches] спичку
            [coins] монету
        }
       *[other] { things }
    }
things-any = сколько угодно { $thing ->
       *[stones] камней
        [matches] спичек
        [coins] монет
    }
things-same = поровну { $thing ->
       *[stones] камней
        [matches] спичек
        [coins] монет
    }
things-between = от { $least } до { $count } { $count ->
        [one] { $thing ->
           *[stones] камня
            [matches] спички
            [coins] монеты
        }
       *[other] { $thing ->
           *[stones] камней
            [matches] спичек
            [coins] монет
        }
    }
heaps-thing = { $thing ->
       *[stones] Камень
        [matches] Спичка
        [coins] Монета
    } { $number }
heaps-verb = { $verb ->
       *[add] добавить
        [take] взять
        [double] удвоить
        [multiply] умножить
        [halve] уменьшить вдвое
        [divide] разделить
    }
heaps-the-heap = кучку
heaps-named = { $case ->
        [to] в кучку { $name }
        [from] из кучки { $name }
       *[it] кучку { $name }
    }
heaps-any = { $case ->
        [to] в одну кучку
        [from] из одной кучки
       *[it] одну кучку
    }
heaps-each = { $case ->
        [to] в каждую кучку
        [from] из каждой кучки
       *[it] каждую кучку
    }
heaps-only = В кучке { $things }.
heaps-one-of = В кучке { $name } { $things }.
heaps-take = Взять
heaps-goal = { $count ->
        [1] собрать в кучке { $amount }
       *[other] собрать во всех кучках вместе { $amount }
    }
heaps-goal-last = взять { $thing ->
       *[stones] последний камень
        [matches] последнюю спичку
        [coins] последнюю монету
    }
heaps-goal-all = забрать все { $thing ->
       *[stones] камни
        [matches] спички
        [coins] монеты
    }
heaps-goal-part = { $amount } в кучке { $name }
heaps-goal-parts = получить { $parts }
heaps-pick = Отметь { $thing ->
       *[stones] камни
        [matches] спички
        [coins] монеты
    }, которые возьмёшь.
heaps-pick-move = Какой сделаешь ход?
heaps-pick-first = { heaps-pick }
heaps-pick-more = Отметь ещё.
heaps-pick-more-or-take = Отметь ещё или бери эти.
heaps-now-take = Бери эти или сними отметку.
heaps-one-heap-only = Брать можно только из одной кучки. Чтобы выбрать другую, верни на место отмеченные { $thing ->
       *[stones] камни
        [matches] спички
        [coins] монеты
    }.
heaps-same-from-each = Бери из одной кучки или поровну из каждой.
heaps-cannot-take = Взять { $things } нельзя.
heaps-only-left = В кучке только { $things }.
heaps-has-only = В кучке { $name } только { $things }.
heaps-is-empty = Кучка { $name } пуста.
heaps-limits = В кучке должно быть { $between }.
heaps-nudge = Посмотри на { $count ->
        [1] кучку
       *[other] кучки
    } { $names }.
heaps-nudge-leave = Оставь { $things }.

## A number line, and a pond

line-pick = На какое число прыгаем?
line-out-of-reach = С { $from } на { $to } за один ход не попасть.
line-past-end = Дальше { $end } нельзя.
line-rule-end = Заходить дальше { $end } нельзя.
pond-hop = прыгнуть на { $amount } { $way ->
       *[forward] вперёд
        [back] назад
    }
pond-here = Лягушка на камне { $value }.
pond-pick = На какой камень прыгнет лягушка?
pond-nudge = Теперь прыгай на камень { $to }.
pond-goal = довести лягушку до камня { $amount }

## Why a look doesn't fit

look-below-zero = `range` разрешает числа меньше 0, а в кучке так не бывает.
look-has-stops = На кучках не показать `through` и `avoid`.
look-takes-too-many = За ход можно взять больше предметов, чем видно в кучке ({ $limit }).
look-too-many-buttons = Каждому ходу, который не просто берёт предметы, нужна кнопка, и их вышло бы больше { $limit }.
look-needs-one-counter = На прямой помещается один счётчик, а здесь их несколько.
look-line-too-long = Для прямой нужен `range` не длиннее { $numbers } или команды, которые только прибавляют и вычитают не больше { $hop }.

