## A board of cells, in words

cells-pancakes = Блины сверху вниз: { $sizes }.
cells-block = Блок { $piece }: клетки { $cells }.
cells-light-on = горит
cells-light-off = не горит
cells-row = ряд { $row }:
cells-initial = { $colour ->
        [red] К
       *[blue] С
    }
cells-domino = Костяшка на клетках { $cells }.
