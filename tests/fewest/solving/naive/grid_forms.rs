//! Grids that slide, swap, reverse, flip or move by pictures, on maps from a row and a column to a sign.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dice, Model, hold, hold_games, list};

type At = (i32, i32);

/// Each cell's sign, and for blocks each piece's cells.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    signs: BTreeMap<At, char>,
    pieces: BTreeSet<BTreeSet<At>>,
}

enum Goal {
    Picture(BTreeMap<At, char>),
    Count(char, usize),
}

enum Rule {
    Travel { slides: bool, blocks: &'static str },
    Anywhere,
    Swap { any: bool },
    Reverse,
    Flip { count: usize, sides: [char; 2] },
    Cross { sides: [char; 2] },
    Pictures(Vec<(&'static str, &'static str)>),
}

struct Grid {
    triangle: bool,
    start: BTreeMap<At, char>,
    goals: Vec<Goal>,
    rule: Rule,
}

type Move = (String, Board);

fn plus(at: At, way: At, times: i32) -> At {
    (at.0 + way.0 * times, at.1 + way.1 * times)
}

fn spell(signs: &BTreeMap<At, char>) -> String {
    let row_by_row =
        signs.iter().map(|(&(row, column), sign)| format!("{}{sign}", if column == 0 && row > 0 { "/" } else { "" }));
    format!("'{}'", row_by_row.collect::<String>())
}

impl Board {
    fn with(&self, changes: impl IntoIterator<Item = (At, char)>) -> Self {
        let mut after = self.clone();
        after.signs.extend(changes);
        after
    }

    fn cells(&self, wanted: impl Fn(char) -> bool) -> Vec<At> {
        self.signs.keys().copied().filter(|at| wanted(self.signs[at])).collect()
    }
}

impl Grid {
    fn ways(&self) -> Vec<At> {
        let slanting = if self.triangle { vec![(1, 1), (-1, -1)] } else { Vec::new() };
        [vec![(0, 1), (0, -1), (1, 0), (-1, 0)], slanting].concat()
    }

    fn text(&self, cells: &[At], between: &str) -> String {
        let number = |at: &At| (self.start.range(..=at).count()).to_string();
        cells.iter().map(number).collect::<Vec<_>>().join(between)
    }

    fn travels(&self, board: &Board, slides: bool, lengthwise: bool) -> Vec<Move> {
        let mut moves = Vec::new();
        for piece in &board.pieces {
            let first = *piece.first().unwrap();
            let run = |at: At, way: At| (0..).take_while(|&times| piece.contains(&plus(at, way, times))).count();
            let length = |way: At| piece.iter().map(|&at| run(at, way)).max();
            for way in self.ways() {
                if lengthwise && self.ways().into_iter().any(|other| length(other) > length(way)) {
                    continue;
                }
                for times in 1..=if slides { 64 } else { 1 } {
                    let moved: BTreeSet<At> = piece.iter().map(|&at| plus(at, way, times)).collect();
                    if !moved.iter().all(|at| piece.contains(at) || board.signs.get(at) == Some(&'.')) {
                        break;
                    }
                    let lifted = board.with(piece.iter().map(|&at| (at, '.')));
                    let mut after = lifted.with(moved.iter().map(|&at| (at, board.signs[&first])));
                    after.pieces.remove(piece);
                    after.pieces.insert(moved);
                    moves.push((self.text(&[first, plus(first, way, times)], "-"), after));
                }
            }
        }
        moves
    }

    fn pictured(&self, board: &Board, pictures: &[(&str, &str)]) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for &first in board.signs.keys() {
            for (before, after) in pictures {
                for way in self.ways() {
                    let line: Vec<At> = (0..before.len() as i32).map(|times| plus(first, way, times)).collect();
                    if line.iter().zip(before.chars()).all(|(at, sign)| board.signs.get(at) == Some(&sign)) {
                        let ends = if line.len() == 1 { vec![first] } else { vec![first, line[line.len() - 1]] };
                        moves.push((self.text(&ends, "-"), board.with(line.into_iter().zip(after.chars()))));
                    }
                }
            }
        }
        // Of twins, the one with the lowest cells gives the text.
        moves.sort_by_key(|(text, _)| {
            let cells: Vec<usize> = text.split('-').map(|cell| cell.parse().unwrap()).collect();
            (cells[0], cells[cells.len() - 1])
        });
        moves
    }

    fn all_moves(&self, board: &Board) -> Vec<Move> {
        let (pieces, floor) = (board.cells(char::is_alphabetic), board.cells(|sign| sign != '#'));
        let beside = |one: At, other: At| self.ways().iter().any(|&way| plus(one, way, 1) == other);
        let pairs = |others: Vec<At>| {
            pieces.iter().flat_map(move |&one| others.clone().into_iter().map(move |other| (one, other)))
        };
        let exchange = |(one, other): (At, At)| {
            (self.text(&[one, other], "-"), board.with([(one, board.signs[&other]), (other, board.signs[&one])]))
        };
        let turn = |cells: &[At], [up, down]: [char; 2]| {
            board.with(cells.iter().map(|&at| (at, if board.signs[&at] == up { down } else { up })))
        };
        match &self.rule {
            Rule::Travel { slides, blocks } => self.travels(board, *slides, *blocks == "lengthwise"),
            Rule::Pictures(pictures) => self.pictured(board, pictures),
            Rule::Anywhere => pairs(board.cells(|sign| sign == '.')).map(exchange).collect(),
            Rule::Swap { any } => pairs(pieces.clone())
                .filter(|&(one, other)| one < other && (*any || beside(one, other)))
                .map(exchange)
                .collect(),
            Rule::Reverse => {
                let cells: Vec<At> = board.signs.keys().copied().take_while(|at| board.signs[at] != '#').collect();
                let reverse = |last: usize| {
                    let after = board.with((0..=last).map(|index| (cells[index], board.signs[&cells[last - index]])));
                    (format!("1-{}", last + 1), after)
                };
                (1..cells.len()).map(reverse).collect()
            }
            Rule::Flip { count, sides } => {
                let subset =
                    |bits: u32| (0..floor.len()).filter(|at| bits >> at & 1 == 1).map(|at| floor[at]).collect();
                let subsets = (0..1_u32 << floor.len()).filter(|bits| bits.count_ones() as usize == *count).map(subset);
                subsets.map(|cells: Vec<At>| (self.text(&cells, "+"), turn(&cells, *sides))).collect()
            }
            Rule::Cross { sides } => {
                let cross = |middle: At| {
                    floor.iter().copied().filter(|&at| at == middle || beside(at, middle)).collect::<Vec<_>>()
                };
                floor.iter().map(|&middle| (self.text(&[middle], ""), turn(&cross(middle), *sides))).collect()
            }
        }
    }
}

impl Model for Grid {
    type State = Board;

    fn yaml(&self) -> String {
        let rule = match &self.rule {
            Rule::Travel { slides, blocks } => {
                format!("step: {}, blocks: {blocks}", if *slides { "slide" } else { "adjacent" })
            }
            Rule::Anywhere => "step: anywhere".to_owned(),
            Rule::Swap { any } => format!("step: swap{}", if *any { " any" } else { "" }),
            Rule::Reverse => "step: reverse".to_owned(),
            Rule::Flip { count, .. } => format!("step: flip {count}"),
            Rule::Cross { .. } => "step: flip cross".to_owned(),
            Rule::Pictures(pictures) => {
                format!("moves: {}", list(pictures.iter().map(|(old, new)| format!("'{old} -> {new}'"))))
            }
        };
        let goals = list(self.goals.iter().map(|goal| match goal {
            Goal::Picture(signs) => spell(signs),
            Goal::Count(sign, count) => format!("{{{sign}: {count}}}"),
        }));
        let shape = if self.triangle { "triangle" } else { "rectangle" };
        let goals = if self.goals.is_empty() { String::new() } else { format!("goals: {goals}, ") };
        format!("grid: {{start: {}, {goals}shape: {shape}, {rule}}}", spell(&self.start))
    }

    fn start(&self) -> Board {
        let mut board = Board { signs: self.start.clone(), pieces: BTreeSet::new() };
        if let Rule::Travel { blocks, .. } = self.rule {
            for at in board.cells(char::is_alphabetic) {
                let joins = |other: &At| {
                    blocks != "no"
                        && self.start[other] == self.start[&at]
                        && self.ways().iter().any(|&way| plus(at, way, 1) == *other)
                };
                let (touched, others): (BTreeSet<_>, _) =
                    board.pieces.into_iter().partition(|piece| piece.iter().any(joins));
                board.pieces = others;
                board.pieces.insert(touched.into_iter().flatten().chain([at]).collect());
            }
        }
        board
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.goals.iter().any(|goal| match goal {
            Goal::Picture(signs) => signs.iter().all(|(at, &sign)| sign == '?' || board.signs[at] == sign),
            Goal::Count(wanted, count) => board.cells(|sign| sign == *wanted).len() == *count,
        })
    }

    fn moves(&self, board: &Board) -> Vec<(String, u64, Board)> {
        let mut moves: Vec<(String, u64, Board)> = Vec::new();
        for (text, after) in self.all_moves(board) {
            let is_twin = matches!(self.rule, Rule::Pictures(_)) && moves.iter().any(|known| known.2 == after);
            if after != *board && !is_twin {
                moves.push((text, 1, after));
            }
        }
        moves
    }
}

/// A board of at least three cells, which has each of the `needed` signs.
fn invent(dice: &mut Dice, rule: Rule, palette: &str, needed: &str, most: usize) -> Option<Grid> {
    let triangle = !matches!(rule, Rule::Reverse) && dice.one_in(4);
    let (mut rows, mut columns) = (dice.within(1..=4) as i32, dice.within(3..=4) as i32);
    if let Rule::Reverse = rule {
        (rows, columns) = dice.pick(&[(1, rows + 2), (rows + 2, 1)]);
    }
    let row = |row: i32| (0..if triangle { row + 1 } else { columns }).map(move |column| (row, column));
    let cells: Vec<At> = (0..if triangle { columns } else { rows }).flat_map(row).collect();
    if cells.len() > most {
        return None;
    }
    let palette: Vec<char> = palette.chars().collect();
    let signs = (needed.len()..cells.len()).map(|_| dice.pick(&palette)).chain(needed.chars()).collect();
    let start = cells.iter().copied().zip(dice.shuffled(signs)).collect();
    let mut grid = Grid { triangle, start, goals: Vec::new(), rule };
    for _ in 0..dice.pick(&[1, 1, 2]) {
        let mut reached = grid.wander(dice);
        let floor = reached.cells(|sign| sign != '#');
        if matches!(grid.rule, Rule::Flip { .. } | Rule::Cross { .. } | Rule::Pictures(_)) && dice.one_in(3) {
            let sign = reached.signs[&dice.pick(&floor)];
            let count = reached.cells(|other| other == sign).len() - dice.below(2);
            grid.goals.push(Goal::Count(sign, count));
            continue;
        }
        if dice.one_in(4) {
            let (one, other) = (dice.pick(&floor), dice.pick(&floor));
            reached = reached.with([(one, reached.signs[&other]), (other, reached.signs[&one])]);
        }
        let open: Vec<At> = (0..dice.pick(&[0, 0, 1, 3])).map(|_| dice.pick(&floor)).collect();
        grid.goals.push(Goal::Picture(reached.with(open.into_iter().map(|at| (at, '?'))).signs));
    }
    Some(grid)
}

#[test]
fn slides_and_blocks() {
    hold(|dice| {
        let rule = Rule::Travel { slides: dice.one_in(2), blocks: dice.pick(&["no", "yes", "lengthwise"]) };
        let palette = dice.pick(&["aab....", "aaaa....#", "abc......"]);
        invent(dice, rule, palette, "a.", 16)
    });
}

#[test]
fn anywhere_swaps_and_reversals() {
    hold(|dice| {
        let rules = vec![Rule::Anywhere, Rule::Swap { any: false }, Rule::Swap { any: true }, Rule::Reverse];
        let rule = dice.shuffled(rules).swap_remove(0);
        let needed = if let Rule::Anywhere = rule { "a." } else { "ab" };
        invent(dice, rule, "aaabbcd.#", needed, 8)
    });
}

#[test]
fn flips() {
    hold(|dice| {
        let (sides, palette) = dice.pick(&[(['H', 'T'], "HHHTTT#"), (['X', '.'], "XXX...#")]);
        let needed: String = [sides[0], sides[1], sides[0]].iter().collect();
        if dice.one_in(2) {
            return invent(dice, Rule::Cross { sides }, palette, &needed, 10);
        }
        let count = dice.within(1..=3);
        invent(dice, Rule::Flip { count, sides }, palette, &needed, 6)
    });
}

/// Among them are twins: pictures that read the same both ways, and those that differ only in cells left alone.
#[test]
fn pictures() {
    let all = [
        ("aa.", "..a"),
        ("a.", ".a"),
        ("ab.", ".ab"),
        ("ab", "ba"),
        ("ba", "ab"),
        ("aa", "bb"),
        ("b", "."),
        ("b.", ".."),
        ("a.a", "aba"),
        ("aaa", "b.b"),
        ("..", "a."),
    ];
    hold(|dice| {
        let mut pictures = dice.shuffled(all.to_vec());
        pictures.truncate(dice.within(1..=3));
        invent(dice, Rule::Pictures(pictures), "aaab..#", "ab.", 10)
    });
}

#[test]
fn games() {
    let drawn = hold_games(|dice| {
        let pictures = [("aa.", "..a"), ("..", "bb"), ("a.", ".a"), ("ab", "..")];
        let rule = match dice.below(8) {
            0 => Rule::Travel { slides: dice.one_in(2), blocks: "no" },
            1 => Rule::Swap { any: false },
            2 => return invent(dice, Rule::Cross { sides: ['H', 'T'] }, "HT", "HTH", 6),
            _ => Rule::Pictures(dice.shuffled(pictures.to_vec())[..2].to_vec()),
        };
        let mut grid = invent(dice, rule, "aab...#", "ab.", 8)?;
        if dice.one_in(2) {
            grid.goals.clear();
        }
        Some(grid)
    });
    assert!(drawn > 0);
}
