## Roads. Labels can't be declined, so in Russian they follow a noun, a colon or an arrow.

roads-rule-start = Начни в пункте { $place } и иди по { $way ->
        [bridge] мостам
       *[road] дорогам
    }.
roads-rule-any-start = Начни где хочешь и иди по { $way ->
        [bridge] мостам
       *[road] дорогам
    }.
roads-rule-pave = Мости по одной дороге между пунктами, которые ещё не связаны.
roads-rule-lengths = Числа на дорогах складываются.
roads-rule-arrows = По дороге со стрелкой можно идти только в её сторону.
roads-rule-no-place-twice = Заходить в один пункт дважды нельзя.
roads-rule-only-home-twice = Вернуться можно только в начало и только в самом конце.
roads-rule-no-road-twice = Проходить по { $way ->
        [bridge] одному мосту
       *[road] одной дороге
    } дважды нельзя.
roads-rule-avoid = Нельзя заходить в пункт { $places }.
roads-goal-reach = попасть в пункт { $goal }
roads-goal-through = попасть в пункт { $goal } через { $count ->
        [1] пункт { $places }
       *[other] пункты { $places } в любом порядке
    }
roads-goal-places = обойти все { $closed ->
        [yes] открытые пункты
       *[no] пункты
    }
roads-goal-roads = пройти по { $closed ->
        [yes] всем открытым
       *[no] всем
    } { $way ->
        [bridge] мостам
       *[road] дорогам
    }
roads-goal-return = { $task } и вернуться в пункт { $goal }
roads-goal-end = { $task } и закончить в пункте { $goal }
roads-goal-join = связать все пункты
roads-move = { $from } → { $to }
roads-paving = мостим { $from }-{ $to }
roads-words-verbs = иди иду идем мостим мости замостить
roads-nudge = Теперь иди в пункт { $places }.
roads-nudge-start = Начни в пункте { $place }.
roads-nudge-pave = Замости одну из дорог у пункта { $place }.
roads-pick-start = Откуда начнёшь?
roads-pick-next = Куда идём из пункта { $place }?
roads-pick-road = { $way ->
        [bridge] По какому мосту?
       *[road] По какой дороге?
    }
roads-pick-paving = Какую дорогу мостим?
roads-pick-other-end = Куда мостим от пункта { $place }?
roads-stuck = Из пункта { $place } идти больше некуда.
roads-start-first = Сначала выбери, из какого пункта начать.
roads-none-from = У пункта { $place } нет { $way ->
        [bridge] подходящего моста
       *[road] подходящей дороги
    }.
roads-not-from-here = { $way ->
        [bridge] Этот мост
       *[road] Эта дорога
    } не выходит из пункта { $place }.
roads-elsewhere = Ты в пункте { $at }, а не { $from }.
roads-one-way = Эта дорога ведёт только в одну сторону: { $from } → { $to }.
roads-closed = Пункт { $place } закрыт.
roads-been-there = Пункт { $place } уже пройден.
roads-home-too-soon = Прежде чем вернуться в пункт { $place }, обойди все остальные.
roads-walked = { $way ->
        [bridge] Этот мост уже пройден.
       *[road] Эта дорога уже пройдена.
    }
roads-several = { $way ->
        [bridge] Мосты
       *[road] Дороги
    } между этими пунктами: { $moves }.
roads-connected = Пункты { $from } и { $to } уже связаны.
roads-same-place = Из пункта { $place } в него же дороги нет. Выбери другой.
roads-no-road = Между пунктами { $from } и { $to } нет { $way ->
        [bridge] моста
       *[road] дороги
    }.
roads-no-such-place = На карте нет пункта «{ $name }».
roads-no-such-number = Между пунктами { $from } и { $to } { $count ->
        [1] только одна дорога
       *[other] есть только дороги с номерами от 1 до { $count }
    }.
roads-name-both = Назови оба конца дороги.
roads-say-which = Туда ведёт несколько дорог. Напиши, какая из них: { $moves }.
type-roads = Ход записывается двумя пунктами, откуда и куда, например { $example }. Можно записать и весь путь сразу.
type-paving = Дорога записывается двумя её концами, например { $example }.
type-road-number = Для второй дороги между теми же пунктами допиши :2.

## Why it can't be done

why-roads-no-way = Из пункта { $from } в пункт { $to } по { $closed ->
        [yes] открытым дорогам
       *[no] дорогам
    } не попасть.
why-roads-in-pairs = Проходя через пункт, ты тратишь две его дороги: по одной входишь, по другой выходишь.
why-roads-odd = Значит, нечётное число дорог может быть только у начала и у конца пути. А здесь таких пунктов { $count }: { $places }.
why-roads-odd-round = Значит, чтобы вернуться в начало, у каждого пункта должно быть чётное число дорог. А у пунктов { $places } оно нечётное.
why-roads-odd-ends = У пунктов { $places } число дорог нечётное, поэтому путь должен начаться в одном из них, а закончиться в другом.
why-roads-all-even = Здесь у всех пунктов чётное число дорог, поэтому путь закончится там же, где начался.
why-roads-lopsided = В пункте { $place } стрелки не делятся на пары: слишком много входящих или слишком много выходящих.
why-roads-blind-stop = У пункта { $place } только один сосед — { $neighbour }. Там пришлось бы побывать дважды.
why-roads-blind-alleys = У пунктов { $places } всего по одному соседу. В таком пункте путь может только начаться или закончиться, а концов у пути два.
why-roads-bottleneck = Без пункта { $place } карта распадается на части: их { $count }. Поэтому в нём пришлось бы побывать не один раз.
why-roads-two-colours = Закрась чёрным: { $places }. Остальные пункты пусть будут белыми. Каждая дорога соединяет чёрный с белым, так что цвета чередуются. Но здесь так не выйдет: чёрных { $fewer }, а белых { $more }.

## The board

network-from = Дороги из пункта { $place }: { $ways }.
network-here = Ты в пункте { $place }. Дороги отсюда: { $ways }.
network-not-begun = Начало пути ещё не выбрано.
network-walk = Твой путь: { $places }.
network-roads-walked = Пройдено дорог: { $count }.
network-paved = Вымощены: { $roads }.
network-group = Связаны: { $places }.
network-unpaved = Можно замостить: { $roads }.
network-road = { $way ->
        [bridge] Мост
       *[road] Дорога
    } { $road }
network-detailed = { $name } ({ $details })
network-number = дорога { $number }
network-length = длина { $length }
network-one-way = в одну сторону
network-closed = пункт закрыт
network-walked = пройдена
network-visited = пункт пройден

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-road-count = Дорог здесь { $count }, а предел — { $limit }.
    .remedy = Перечислите от 1 до { $limit }.
bad-road = `{ $road }` — не дорога.
    .remedy = Напишите два разных пункта и длину: `А-Б 3`, а для одностороннего движения `А->Б 3`. Дороги разделяйте запятыми, а пробел или дефис в имени замените на `_`.
bad-road-length = В записи `{ $road }` длина должна быть целым числом от 1 до { $limit }.
    .remedy = Если нужны доли, возьмите единицу помельче. Пробел в имени замените на `_`.
bad-place-name = `{ $name }` не может быть именем пункта.
    .remedy = Имя — это одно слово или число не длиннее { $limit } знаков. Вместо пробела пишите `_`, а другое название задайте в `labels`.
places-typed-alike = `{ $name }` отличается от другого пункта только знаками `_`, и ученик их не различит.
    .remedy = Напишите их одинаково или переименуйте один.
places-look-alike = `{ $name }` и `{ $other }` похожи, но это два разных пункта: буквы в них из разных алфавитов.
    .remedy = Если пункт один, наберите оба имени в одной раскладке.
key-of-no-use = `{ $key }` не сочетается с `{ $beside }`.
    .remedy = Уберите одно из двух.
return-needs-visit = `return` пишется только вместе с `visit`.
    .remedy = Добавьте `visit: places` или `visit: roads`. Для пути туда и обратно укажите начало в `goal`, а дальний пункт — в `through`.
one-way-in-join = При `join` односторонних дорог не бывает: по ним никто не идёт.
    .remedy = Замените стрелки на `-`.
avoided-place-needed = Пункт `{ $name }` нужен для пути, но указан в `avoid`.
    .remedy = Уберите его из `avoid` или назовите другой пункт.
every-road-avoided = `avoid` закрывает все дороги, и обходить нечего.
    .remedy = Закройте меньше пунктов.
road-picture-too-large = В этой схеме больше строк или столбцов, чем можно: предел — { $limit }.
    .remedy = Уберите лишние точки.
place-drawn-twice = `{ $name }` стоит на схеме дважды.
    .remedy = Замените одно имя точкой.
place-not-drawn = На схеме не хватает пунктов: { $names }.
    .remedy = Найдите место каждому или уберите `picture`, и карта нарисуется сама.
bad-map-look = `{ $word }` не подходит для вида карты.
    .remedy = Напишите `roads`, `bridges` или имя файла с картинкой, например `town.png`.
look-needs-picture = Не сказано, где на этой картинке лежат пункты.
    .remedy = Добавьте `picture`: строки с названиями пунктов и `.` для пропусков. Строки и столбцы растягиваются на всю картинку.
