## The Tower of Hanoi. The rest of its words are those of `rules`.

tower-rule = A disc may not lie on a smaller one.
tower-disc = disc { $size }
tower-nudge = Move disc { $size } next.
tower-goal = move the whole tower to { $pegs }
