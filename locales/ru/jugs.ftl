## Jugs

jugs-typed-fill = наполнить { $jug }
jugs-typed-empty = вылить { $jug }
jugs-rule-pour = Льём, пока один кувшин не опустеет или другой не наполнится.
jugs-rule-tap = У крана кувшин можно наполнить или вылить.
jugs-goal-any = { $litres } л в любом кувшине
jugs-goal-all = { $amounts } л
jugs-goal-one = { $litres } л в кувшине { $jug }
jugs-pour = из кувшина { $from } в кувшин { $to }
jugs-fill = наполнить кувшин { $jug }
jugs-empty = вылить кувшин { $jug }
jugs-nudge-pour = Лей из кувшина { $jug }.
jugs-nudge-tap = Кувшину { $jug } нужна вода.
no-such-jug = Кувшина { $jug } нет: их номера от 1 до { $jugs }.
jug-is-empty = Кувшин { $jug } пуст.
jug-is-full = Кувшин { $jug } уже полон.
jugs-same = Нельзя перелить кувшин сам в себя.
jugs-no-tap = Крана здесь нет: воду можно только переливать.
jugs-common-divisor = Объём каждого кувшина делится на { $divisor }, и вода в нём вначале — тоже. Сколько ни переливай, так и останется, а { $litres } на { $divisor } не делится.
jugs-none-so-large = Ни один кувшин не вмещает { $litres } л.
jugs-wrong-total = Всего воды { $water } л, а для цели нужно { $asked } л.
type-jugs = Переливание записывается двумя номерами кувшинов, откуда и куда, например { $example }.
type-jugs-tap = Чтобы перелить, пиши два номера кувшинов: 1-2. Ещё можно «наполнить 1» и «вылить 1». Ход выглядит так: { $example }.
pick-jug = Из какого кувшина льём?
pick-jug-or-tap = Льём из кувшина или из крана?
pick-target-jug = Куда льём из кувшина { $jug }?
pick-jug-to-fill = Какой кувшин наполняем?
jugs-words = кувшин кувшина перелить перелей лей
jugs-words-fill = наполнить наполни налить налей
jugs-words-empty = вылить вылей опустошить опустоши
jugs-no-room = Лить некуда: кувшины полны.

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

wrong-jug-count = Кувшинов здесь { $count }, а предел — { $limit }.
    .remedy = Укажите от 1 до { $limit } вместимостей.
wrong-amount-count = Чисел здесь { $count }, а кувшинов — { $jugs }.
    .remedy = Укажите число для каждого кувшина. В цели можно писать `any` или одно число без скобок.
over-capacity = Кувшин { $jug } вмещает { $capacity } л, а { $key ->
        [goal] в цели нужно
       *[other] в начале в нём
    } { $amount } л.
    .remedy = Уменьшите объём или увеличьте вместимость.
