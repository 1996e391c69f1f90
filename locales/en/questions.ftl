## Questions

no-question-here = This step has no question.
already-answered = You have already answered this one.
bad-answer-length = Type an answer, of at most { $limit } characters.
not-a-choice = That isn't one of the choices. Give one of them, or its letter, from a to { $last }.
just-the-number = Type just the number.

