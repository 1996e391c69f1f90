## The Tower of Hanoi. The rest of its words are those of `rules`.

tower-rule = Нельзя класть диск на меньший.
tower-disc = диск { $size }
tower-nudge = Теперь переложи диск { $size }.
tower-goal = перенести всю башню на стержень { $pegs }
