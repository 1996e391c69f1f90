## Questions

no-question-here = На этом шаге нет вопроса.
already-answered = На этот вопрос уже есть верный ответ.
bad-answer-length = Напиши ответ, не длиннее { $limit } знаков.
not-a-choice = Такого варианта нет. Напиши один из вариантов или его латинскую букву, от a до { $last }.
just-the-number = Напиши только число.

