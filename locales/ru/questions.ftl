## Questions

no-question-here = На этом шаге нет вопроса.
already-answered = На этот вопрос уже есть верный ответ.
no-tries-left = Попытки на этот вопрос закончились.
answer-saved = Ответ сохранён: { $answer }. Его ещё можно изменить.
test-tally = дано ответов: { $done } из { $tasks }

## Answers that are asked for again, and not counted

answer-missing = Сначала напиши ответ.
answer-too-long = Ответ слишком длинный: знаков в нём { $length }, а можно не больше { $limit }. Сократи его.
answer-repeated = Такой ответ уже был. Попробуй другой.
not-a-choice = Такого варианта нет. Напиши сам вариант или его метку, от «{ $first }» до «{ $last }».
not-choices = Напиши через запятую буквы или номера всех верных вариантов, от «{ $first }» до «{ $last }».
answer-tick-some = Сначала отметь хотя бы один вариант.
answer-several-choices = Это подходит к нескольким вариантам. Напиши метку нужного.
answer-label-in-doubt = Латинская буква { $typed } похожа на метку другого варианта. Напиши русскую букву или сам вариант.
answer-needs-number = Ответ здесь — число. Напиши его цифрами.
just-the-number = Напиши только число.
answer-one-number = Напиши только одно число.
answer-work-it-out = Вычисли и напиши, сколько получилось.
answer-other-unit = Дай ответ в таких единицах: { $unit }.
answer-needs-unit = Напиши ответ полностью: число и то, что стоит после него.
answer-leading-zero = В начале ответа стоит лишний 0. Напиши ответ ещё раз.
answer-comma-in-doubt = Эту запятую можно понять по-разному. Дробную часть отдели точкой, а тысячи не отделяй ничем.
answer-yes-or-no = Напиши только «да» или «нет».
answer-needs-list = В ответе несколько частей. Поставь между ними запятую и пробел.
answer-needs-words = Напиши ответ словами.
answer-needs-latin = Напиши ответ латинскими буквами. Проверь раскладку клавиатуры.
answer-needs-cyrillic = Напиши ответ русскими буквами. Проверь раскладку клавиатуры.
answer-other-form = Значение верное. Теперь запиши его так, как просят в вопросе.
answer-needs-formula = Это не похоже на формулу. В ней могут быть числа, буквы, скобки, знаки + - * / и ^ для степени.
answer-no-letters = Здесь нужны только числа, без букв.
answer-other-letters = { $count ->
        [1] В этой формуле может быть только одна буква: { $letters }.
       *[other] В этой формуле могут быть только буквы { $letters }.
    }
answer-unpaired-bracket = У одной скобки нет пары. Проверь все ( и ).
answer-needs-brackets = Это можно прочитать двумя способами. Поставь скобки, чтобы остался один.
answer-too-large = Получаются слишком большие числа. Попробуй формулу попроще.
answer-no-value = Это нельзя вычислить точно. Нет ли тут деления на ноль?
answer-row-count = В таблице { $count } { $count ->
        [one] строка
        [few] строки
       *[other] строк
    }. Дай по одному ответу на каждую, по порядку.
answer-row-needs-number = Для { $row } введи число цифрами.
answer-row-needs-winner = Для { $row } напиши, кто выигрывает: первый или второй.

## Tables and formulas

cell-first = первый
cell-second = второй
rows-wrong = { $count ->
        [1] Ошибка в одной строке:
       *[other] Ошибки в строках
    } { $name } = { $values }.
formula-fails = При { $value } твоя формула даёт { $gives }, а это неверно.
formula-fails-at = При { $value } твоя формула не работает.
any-formula-for = любая формула, которая даёт { $figures }
row-is-empty = Заполни все строки. Для { $row } пока пусто.
row-is-wrong = неверно
column-fewest-moves = Наименьшее число ходов
column-best = Лучший результат
column-winners-moves = Сколько ходов нужно победителю
column-ways = Число способов
column-winner = Кто выигрывает
how-to-write-formula = Напиши формулу с буквой { $name }. Степень пишется через ^, например 5{ $name } + { $name }^3.
how-to-list-values = Введи числа в любом порядке, через пробел.
how-to-type-table = Введи ответы для всех { $name } от { $first } до { $last } по порядку, в одну строку.
how-to-name-winner = Пиши «первый» или «второй», а можно просто 1 или 2.
how-to-say-impossible = Если решить нельзя, поставь прочерк: -

## A question about a family that has no text

ask-range = Здесь { $name } меняется от { $first } до { $last }.
ask-table = Заполни таблицу для каждого { $name }.
ask-formula = { $figure }: какая получается формула?
ask-find = { $which ->
        [all] Найди все { $name }, при которых
        [count] Сосчитай значения { $name }, при которых
        [largest] { $count ->
            [1] Найди наибольшее { $name }, при котором
           *[other] Найди наибольшие { $name } (их нужно { $count }), при которых
        }
       *[smallest] { $count ->
            [1] Найди наименьшее { $name }, при котором
           *[other] Найди наименьшие { $name } (их нужно { $count }), при которых
        }
    } { $condition }.
where-possible = задачу можно решить
where-impossible = задачу решить нельзя
where-optimal = лучшее решение — { $best }
where-winner-needs = победителю нужно сделать ровно { $moves }
where-wins = { $side ->
       *[first] первый
        [second] второй
    } игрок всегда может выиграть
where-wins-in = { $side ->
       *[first] первый
        [second] второй
    } игрок всегда может выиграть, и ему нужно сделать ровно { $moves }
where-slip = после неудачного первого хода второй игрок сразу выигрывает
drafts-left = { $count ->
        [1] Один ответ не закончен:
       *[other] Эти ответы не закончены:
    } { $steps }. Ответ засчитывается, только когда он отправлен.
answer-just-numbers = Напиши только числа. Если их несколько, поставь между ними запятую и пробел.
answer-item-count = Перечисли все элементы (их { $count }), каждый по разу, через точку с запятой.
answer-part-count = Дай ответы по порядку (их { $count }) через точку с запятой.
answer-in-part = { $label }: { $why }
answer-not-yet = Пока неверно.
answer-all-right = Всё верно!
pairs-right = Верных пар: { $right } из { $count }.
parts-wrong = { $count ->
        [1] Здесь ошибка
       *[other] Здесь ошибки
    }: { $labels }.
parts-heading = Твои ответы
how-to-type-parts = Напиши ответы по порядку через точку с запятой.
listed-part = { $label } — { $key }
listed-in-turn = по порядку: { $answer }
item-lifted = Взято.
item-moved = Перемещено.
item-at = { $item } — место: { $place }.
arrange-order = Расставь по порядку
arrange-pairs = Составь пары
key-lift-or-drop = взять или положить
page-arrange-order = Перетащи их по порядку. Или нажми на один, а потом на его место.
page-arrange-pairs = Перетащи каждый к его паре. Или нажми на два, чтобы поменять их местами.
page-arrange-drop = Теперь выбери место.
line-can-order = Напиши их все (или их буквы) по порядку через точку с запятой.
line-can-match = Для каждого пункта по порядку напиши его пару или её букву, через точку с запятой.
worksheet-order = Пронумеруй их по порядку.
worksheet-match = Перед каждым пунктом напиши букву его пары.
