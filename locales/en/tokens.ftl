## Tokens

tokens-rule-one-way = Red goes only right, blue only left.
tokens-rule-either-way = Tokens may go either way.
tokens-rule-jump-other = Slide into a gap, or jump one token of the other colour.
tokens-rule-jump-any = Slide into a gap, or jump one token of either colour.
tokens-nudge = Move the { $colour ->
        [red] red
       *[other] blue
    } token in cell { $from }.
tokens-wrong-way = { $colour ->
        [red] Red tokens move only to the right.
       *[other] Blue tokens move only to the left.
    }
tokens-too-far = Too far: a token slides one cell, or jumps one token.
tokens-nothing-to-jump = There is no token to jump over.
tokens-own-colour = A token can't jump over its own colour.
tokens-rule-of-thumb = It put two { $colour ->
        [red] red tokens together in blue's way.
       *[other] blue tokens together in red's way.
    }
pick-token = Which token moves?
tokens-words = red blue token cell slide slides jump jumps move
tokens-slide = { $colour ->
        [red] red
       *[other] blue
    } slides from { $from } to { $to }
tokens-jump = { $colour ->
        [red] red
       *[other] blue
    } jumps from { $from } to { $to }
tokens-brief-slide = slide { $cells }
tokens-brief-jump = jump { $cells }
tokens-goal-sides = blue on the left, red on the right
tokens-goal-row = from left to right: { $row }

## Problems in a lesson. Each key is a code in `check --json`: never rename one.

unknown-token = `{ $letter }` is not a token.
    .remedy = Use the Latin letters `R` for red and `B` for blue, and `_` for an empty cell.
row-cannot-move = A row needs a token and an empty cell.
    .remedy = Write, for example, `start: RR_BB`.
row-goal-differs = The goal doesn't have the same cells as the start.
    .remedy = Give it { $red } red, { $blue } blue and { $gaps } empty.
tokens-colour = { $colour ->
        [red] red
       *[blue] blue
    }
