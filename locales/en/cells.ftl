## A board of cells, in words

cells-pancakes = Pancakes, from the top down: { $sizes }.
cells-block = Block { $piece }: cells { $cells }.
cells-light-on = on
cells-light-off = off
cells-row = row { $row }:
cells-initial = { $colour ->
        [red] R
       *[blue] B
    }
cells-domino = A domino on cells { $cells }.
