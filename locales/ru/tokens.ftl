## Tokens

tokens-rule-one-way = Красные идут только вправо, синие — только влево.
tokens-rule-either-way = Фишки ходят в обе стороны.
tokens-rule-jump-other = Шаг в пустую клетку или прыжок через одну фишку другого цвета.
tokens-rule-jump-any = Шаг в пустую клетку или прыжок через одну любую фишку.
tokens-nudge = Ходи { $colour ->
        [red] красной
       *[other] синей
    } фишкой из клетки { $from }.
tokens-wrong-way = { $colour ->
        [red] Красные фишки ходят только вправо.
       *[other] Синие фишки ходят только влево.
    }
tokens-too-far = Слишком далеко: фишка делает один шаг или прыгает через одну фишку.
tokens-nothing-to-jump = Здесь не через кого прыгать.
tokens-own-colour = Через фишку своего цвета прыгать нельзя.
tokens-rule-of-thumb = Две { $colour ->
        [red] красные фишки встали рядом на пути у синих.
       *[other] синие фишки встали рядом на пути у красных.
    }
pick-token = Какой фишкой ходим?
tokens-words = красная синяя фишка клетка клетки клетку шаг шагает прыжок прыгает ход
tokens-slide = { $colour ->
        [red] красная
       *[other] синяя
    } шагает с { $from } на { $to }
tokens-jump = { $colour ->
        [red] красная
       *[other] синяя
    } прыгает с { $from } на { $to }
tokens-brief-slide = шаг { $cells }
tokens-brief-jump = прыжок { $cells }
tokens-goal-sides = синие слева, красные справа
tokens-goal-row = слева направо: { $row }

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

unknown-token = `{ $letter }` — не фишка.
    .remedy = Используйте латинские `R` для красной и `B` для синей, а `_` для пустой клетки.
row-cannot-move = В ряду нужны хотя бы одна фишка и одна пустая клетка.
    .remedy = Например: `start: RR_BB`.
row-goal-differs = В цели не те же клетки, что в начале.
    .remedy = Должно быть красных: { $red }, синих: { $blue }, пустых: { $gaps }.
tokens-colour = { $colour ->
        [red] красная
       *[blue] синяя
    }
