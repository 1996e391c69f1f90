secret-needs-form = `secret` needs to say what is sought: `coins`, `number`, `cards` or `code`.
    .remedy = Write it as in `secret: {"{"}number: 1..100{"}"}`.
secret-two-coins = With two coins, no weighing can tell a light one from a heavy other.
    .remedy = Use at least 3 coins, or say whether the false one is `lighter` or `heavier`.
secret-one-number = With only one number there is nothing to ask.
    .remedy = Widen the range.
secret-too-many-numbers = This range has { $count } numbers, and the limit is { $limit }.
    .remedy = Narrow it.
secret-too-many-codes = This makes { $count } codes, and the limit is { $limit }.
    .remedy = Use fewer pegs or colours.
placeholder-without-ways = `{ $id }` is a secret, which has no `ways`.
    .remedy = Quote its `optimal`.
figures-secret = { $optimal }, among { $secrets } secrets
unit-questions = { $count } { $count ->
        [one] question
       *[other] questions
    }
unit-weighings = { $count } { $count ->
        [one] weighing
       *[other] weighings
    }
unit-guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
secret-rule-no-luck = Every reply is true, but never lucky.
secret-rule-coins = One of { $count } coins is false: it is { $fake ->
        [lighter] lighter
        [heavier] heavier
       *[either] lighter or heavier
    }.
secret-rule-pans = The pans take equal numbers of coins.
secret-rule-cards = These { $count } cards all have different weights.
secret-rule-compare = Weigh one card against another.
secret-rule-number = The number is from { $first } to { $last }.
secret-rule-guess = After each guess you hear: higher, lower or right. The right guess counts too.
secret-rule-greater = Ask "Is it greater than …?" and you hear yes or no. To name it costs nothing.
secret-rule-code = The code is { $length } pegs in { $colours } colours. A colour may repeat.
secret-rule-pegs = You hear how many pegs are in place (●), and how many belong elsewhere (○).
secret-goal-coins = find { $fake ->
        [either] it, and whether it is light or heavy,
       *[other] the false coin
    } in the fewest weighings
secret-goal-cards = name { $sought ->
        [order] all the cards from the lightest
        [lightest] the lightest card
        [heaviest] the heaviest card
       *[both] the lightest card and the heaviest
    }, in the fewest weighings
secret-goal-guess = guess the number, in the fewest guesses
secret-goal-greater = name the number, after the fewest questions
secret-goal-code = guess the code, in the fewest guesses
secret-type-coins = Type a weighing as { $example }. Name the false coin as { $fake ->
        [either] =3 lighter or =3 heavier
       *[other] =3
    }. Type 3? to put your own mark on a coin.
secret-type-cards = Type a weighing as 1/2. Give your answer as { $sought ->
        [order] ={ $order }, from the lightest
        [both] =1 2, the lightest first
       *[other] =2
    }. Type 2? to put your own mark on a card.
secret-type-guess = Type your guess, such as { $number }.
secret-type-greater = Type { $number } to ask whether it is greater than { $number }. Name it as ={ $number }.
secret-type-code = Type a guess as digits, such as { $example }. A reply of 1:2 means one in place and two elsewhere. Type 2? to cross out a colour.
secret-no-such = There is no { $thing ->
        [card] card
       *[coin] coin
    } { $number }. They run from 1 to { $count }.
secret-twice = { $number } can't be weighed in two places at once.
secret-uneven-pans = Put as many coins on one pan as on the other.
secret-pan-empty = Put something on both pans first.
secret-bad-code = A guess has { $length } pegs, each from 1 to { $last }.
secret-nothing-chosen = Choose what to ask first.
secret-name-more = Choose { $count ->
        [1] the one that you mean
       *[other] { $count } of them, from the lightest,
    } first.
secret-which-way = Say whether it is lighter or heavier.
secret-one-at-a-time = Ask one question at a time.
secret-reply-fits-none = No secret fits that reply.
secret-replies-are = Here the reply can be { $replies }.
secret-reply-too-kind = That reply is kinder than the computer's.
secret-reply-hardest = No true reply is harder.
secret-earns-nothing = This round earns nothing, since a reply was kinder than the computer's.
secret-words-lighter = lighter light l -
secret-words-heavier = heavier heavy h +
secret-named-coin = ={ $number } { $fake ->
        [lighter] lighter
       *[heavier] heavier
    }
secret-weigh = weigh { $left } against { $right }
secret-guess = guess { $guess }
secret-ask-greater = ask if it is greater than { $number }
secret-marked = mark { $number }
secret-tilt = { $reply ->
        [left] the left pan sinks
        [right] the right pan sinks
       *[level] level
    }
secret-sinks = { $reply ->
        [left] left
        [right] right
       *[level] level
    }
secret-reply = { $reply ->
        [yes] yes
        [no] no
        [higher] higher
        [lower] lower
       *[right] right
    }
secret-weighed = { $left } against { $right }: { $tilt }.
secret-card-lighter = { $light } is lighter than { $heavy }.
secret-compared = { $reply ->
        [yes] Yes, it is greater than
        [no] No, it is not greater than
        [higher] It is higher than
        [lower] It is lower than
       *[right] Right, it is
    } { $number }.
secret-pegs-told = { $guess }: { $placed } in place, { $elsewhere } elsewhere.
secret-is-coin = coin { $number } is { $fake ->
        [lighter] the light one
       *[heavier] the heavy one
    }
secret-is-cards = { $sought ->
        [order] from the lightest they go { $cards }
        [lightest] { $first } is the lightest
        [heaviest] { $first } is the heaviest
       *[both] { $first } is the lightest and { $last } the heaviest
    }
secret-is-number = the number is { $number }
secret-is-code = the code is { $code }
secret-question = Question { $number }: { $phrase }.
secret-you = You: { $phrase }.
secret-computer = The reply: { $phrase }.
secret-replying = Here comes the reply…
secret-found = Yes: { $secret }.
secret-not-shown = The replies don't show that.
secret-could-be = It could be that { $secret }.
secret-warn-hint = The next hint says how many more questions you need. It is free.
secret-fewer-suffice = With the best plan, { $best } will always do.
secret-no-star = For the star, start again, and neither take a question back nor name it too soon.
secret-hint-needed = From here you need { $needed } to be sure.
secret-hint-name-it = Only one secret still fits. Name it.
secret-nudge-coins = Put { $count } { $count ->
        [one] coin
       *[other] coins
    } on each pan, so that the three replies share out what is left.
secret-nudge-card = Weigh card { $number } against another.
secret-nudge-number = Choose a number that cuts what is left in half.
secret-nudge-code = Try a guess with { $count } different { $count ->
        [one] colour
       *[other] colours
    }.
secret-nudge-name = Only one secret still fits, so name it.
secret-judged-best = No question is better.
secret-judged-wasteful = The hardest reply leaves too much to find out.
secret-judged-too-soon = Another secret still fitted.
secret-judged-named = That is the only one that fits.
secret-judged-mark = That is only a mark.
secret-verdict-too-soon = a wrong claim
secret-outcome = { $left } after "{ $reply }"
secret-outcomes = Secrets left: { $outcomes }.
secret-prompt-coins = Choose coins for the { $pan ->
        [left] left
       *[right] right
    } pan.
secret-prompt-cards = Choose two cards, and weigh them.
secret-prompt-guess = What is your guess?
secret-prompt-greater = Is it greater than…? Choose a number.
secret-prompt-pegs = Choose the colours of your guess.
secret-prompt-mark = Pencil: choose what to mark.
secret-prompt-name = Which is it?
secret-prompt-name-in-order = Choose them in turn, from the lightest.
secret-key-name = I know it
secret-key-that = That's it
secret-key-way = { $fake ->
        [lighter] Lighter
       *[heavier] Heavier
    }
secret-key-weigh = Weigh
secret-key-ask = Ask
key-other-pan = other pan
key-ask = ask
key-name-it = name it
secret-mark = { $mark ->
        [out] crossed out
        [light] marked as light
       *[heavy] marked as heavy
    }
secret-thing = { $thing ->
        [card] card
       *[coin] coin
    } { $number }
secret-pan = { $pan ->
        [left] left pan
       *[right] right pan
    }
secret-ruled-out = { $number } is ruled out already.
secret-only-left = Only { $number } is left.
secret-between = It is from { $least } to { $most }.
secret-nothing-asked = Nothing has been asked yet.
secret-crossed = Crossed out: { $colours }.
secret-strategy = A best plan:
secret-way = { $question }, { $reply }: { $rest }
secret-leaf-found = found
walk-found = found
prospect-can-name = can name it
terms-secret = For the star, use the fewest questions, take none back, and name the secret only when you are sure.
terms-test-secret = If you take a question back, or name the secret too soon, that try counts for less.
worksheet-plan = Write a plan: what to ask first, and what to do after each reply.
worksheet-always-enough = This many are always enough:
worksheet-one-round = One round against the hardest replies:
secret-report-first = { $typed } to begin with ({ $verdict })
secret-report-later = { $typed } after [{ $asked }] ({ $verdict })
