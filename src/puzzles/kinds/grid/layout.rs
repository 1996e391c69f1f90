//! Where a grid's cells lie, and which are beside which.

/// A way's rows down and columns to the right. A triangle's rows are counted from their left ends, and only it has
/// the last two ways. Each way is next to its opposite.
const WAYS: [(i8, i8); 6] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1)];

pub(super) type Way = usize;

#[derive(Clone)]
pub(super) struct Layout {
    /// Of the longest row.
    pub width: usize,
    pub is_triangle: bool,
    /// Each cell's row and column.
    places: Vec<(i8, i8)>,
    /// For each cell, the next one in each way.
    next: Vec<[Option<u8>; 6]>,
}

impl Layout {
    pub fn new(row_lengths: &[usize], is_triangle: bool) -> Self {
        let mut places = Vec::new();
        for (row, &length) in (0..).zip(row_lengths) {
            places.extend((0..length as i8).map(|column| (row, column)));
        }
        let width = row_lengths.last().copied().unwrap_or(0);
        let mut layout = Self { width, is_triangle, places, next: Vec::new() };
        layout.next = layout.cells().map(|cell| WAYS.map(|way| layout.shifted(cell, way))).collect();
        layout
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn rows(&self) -> usize {
        if self.is_triangle { self.width } else { self.count() / self.width }
    }

    pub fn cells(&self) -> std::ops::Range<u8> {
        0..self.count() as u8
    }

    pub fn mask(&self, wanted: impl Fn(usize) -> bool) -> u64 {
        (0..self.count()).filter(|&cell| wanted(cell)).fold(0, |mask, cell| mask | 1 << cell)
    }

    pub fn ways(&self) -> std::ops::Range<Way> {
        0..if self.is_triangle { 6 } else { 4 }
    }

    /// Those that lead to later cells, the nearest first.
    pub fn onward_ways(&self) -> impl Iterator<Item = Way> {
        [3, 1, 5].into_iter().filter(|way| self.ways().contains(way))
    }

    #[inline]
    pub fn next(&self, cell: u8, way: Way) -> Option<u8> {
        self.next[usize::from(cell)][way]
    }

    /// This cell and those beyond it, to the edge.
    #[inline]
    pub fn ray(&self, cell: u8, way: Way) -> impl Iterator<Item = u8> {
        std::iter::successors(Some(cell), move |&cell| self.next(cell, way))
    }

    pub fn neighbours(&self, cell: u8) -> u64 {
        self.ways().filter_map(|way| self.next(cell, way)).fold(0, |mask, cell| mask | 1 << cell)
    }

    /// The rows down and the columns to the right.
    #[inline]
    pub fn offset(&self, from: u8, to: u8) -> (i8, i8) {
        let (from, to) = (self.places[usize::from(from)], self.places[usize::from(to)]);
        (to.0 - from.0, to.1 - from.1)
    }

    pub fn shifted(&self, cell: u8, (down, right): (i8, i8)) -> Option<u8> {
        let (row, column) = self.places[usize::from(cell)];
        self.places.binary_search(&(row + down, column + right)).ok().map(|cell| cell as u8)
    }

    /// The way and the distance between two different cells of one straight line.
    #[inline]
    pub fn line(&self, from: u8, to: u8) -> Option<(Way, usize)> {
        let (down, right) = self.offset(from, to);
        let distance = down.abs().max(right.abs());
        let way = self.ways().find(|&way| (WAYS[way].0 * distance, WAYS[way].1 * distance) == (down, right))?;
        (distance > 0).then_some((way, distance as usize))
    }

    /// How far along a way a cell lies, to compare with another.
    pub fn advance(&self, cell: u8, way: Way) -> i8 {
        let (row, column) = self.places[usize::from(cell)];
        row * WAYS[way].0 + column * WAYS[way].1
    }
}

#[inline(always)]
pub(super) fn has(mask: u64, cell: u8) -> bool {
    mask >> cell & 1 == 1
}
