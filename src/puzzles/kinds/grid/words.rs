//! A grid's rules and goals in words, and its board.

use super::setup::{Change, Code, Goal, Joining, Setup, Step, code};
use crate::base::text::{Text, t};
use crate::puzzles::board::{Board, Cell, Cells, Look};
use crate::puzzles::kinds::cells::each;

impl Setup {
    /// For the catalogue to select by.
    pub fn look_name(&self) -> &'static str {
        match self.look {
            Look::Lights => "lights",
            Look::Pancakes(_) => "pancakes",
            _ => "pieces",
        }
    }

    fn shape(&self, cells: Vec<Cell>, numbered: bool, blocks: &[u64]) -> Cells {
        let mut shape = Cells {
            columns: self.layout.width,
            is_triangle: self.layout.is_triangle,
            cells,
            numbered,
            look: self.look.clone(),
            blocks: blocks.iter().map(|&block| each(block).map(usize::from).collect()).collect(),
        };
        if self.look == Look::Dominoes {
            shape.pair_dominoes(std::iter::empty());
        }
        shape
    }

    pub fn board(&self, cells: Vec<Cell>, blocks: &[u64]) -> Board {
        Board::Cells(self.shape(cells, !self.names_tiles(), blocks))
    }

    /// Counts, and a choice of goals, are clearer in words.
    pub fn goal_board(&self) -> Option<Board> {
        let [Goal::Picture(cells)] = &self.goals[..] else { return None };
        // Where several pieces share a label, the picture doesn't say where one ends.
        let pieces = self.pieces();
        let is_alone = |label: Code| {
            pieces.iter().filter(|piece| code(&self.start[piece.trailing_zeros() as usize]) == label).count() == 1
        };
        let mut blocks = self.pieces_in(cells);
        blocks.retain(|block| block.count_ones() > 1 && is_alone(code(&cells[block.trailing_zeros() as usize])));
        Some(Board::Cells(self.shape(cells.clone(), false, &blocks)))
    }

    /// How a move goes. The first is the reason for a move that doesn't go so.
    pub fn step_rules(&self) -> Vec<Text> {
        let look = self.look_name();
        vec![match &self.step {
            Step::Adjacent if self.layout.is_triangle => t!("grid-rule-neighbour"),
            Step::Adjacent => t!("grid-rule-adjacent"),
            Step::Knight => t!("grid-rule-knight"),
            Step::Anywhere => t!("grid-rule-anywhere"),
            Step::Slide => t!("grid-rule-slide"),
            Step::Swap => t!("grid-rule-swap"),
            Step::SwapAny => t!("grid-rule-swap-any"),
            Step::Reverse => t!("grid-rule-reverse", look = look),
            Step::Flip(count) => t!("grid-rule-flip", look = look, count = *count),
            Step::FlipCross if self.layout.is_triangle || self.layout.rows() == 1 => {
                t!("grid-rule-flip-neighbours", look = look)
            }
            Step::FlipCross => t!("grid-rule-flip-cross", look = look),
            Step::Pictures(changes) => {
                let rule =
                    |(change, said): (_, &Option<Text>)| said.clone().unwrap_or_else(|| self.change_rule(change));
                let mut rules: Vec<Text> = changes.iter().zip(&self.sayings).map(rule).collect();
                let has_ways = self.layout.rows() > 1 && self.layout.width > 1 && self.look != Look::Dominoes;
                if has_ways && changes.iter().any(|change| change.before.len() > 1) {
                    rules.push(if self.layout.is_triangle {
                        t!("grid-rule-six-ways")
                    } else {
                        t!("grid-rule-four-ways")
                    });
                }
                return rules;
            }
        }]
    }

    /// The usual pictures have words of their own.
    fn change_rule(&self, change: &Change) -> Text {
        let name = |&code: &Code| if code == 0 { t!("grid-gap") } else { self.sign(code).into() };
        let spell = |codes: &[Code]| Text::join(codes.iter().map(name), ", ");
        let all = |codes: &[Code], wanted: Code| codes.iter().all(|&code| code == wanted);
        let sign = |code: Code| self.sign(code);
        match (&change.before[..], &change.after[..]) {
            _ if self.look == Look::Dominoes => t!("grid-rule-domino"),
            (before @ [_, _, ..], after) if all(before, 0) && all(after, after[0]) => {
                t!("grid-rule-fill-line", piece = sign(after[0]), count = after.len())
            }
            (before @ [_, _, ..], after) if all(after, 0) && all(before, before[0]) => {
                t!("grid-rule-clear-line", piece = sign(before[0]), count = before.len())
            }
            (&[0], &[new]) => t!("grid-rule-put", piece = sign(new)),
            (&[old], &[0]) => t!("grid-rule-take", piece = sign(old)),
            (&[piece, 0], &[0, moved]) if piece == moved => t!("grid-rule-step", piece = sign(piece)),
            (&[piece @ 1..=Code::MAX, other @ 1..=Code::MAX, 0], &[0, middle, last]) => {
                let (mover, over) = (sign(piece), sign(other));
                match (middle, last) {
                    _ if (middle, last) == (0, piece) => t!("grid-rule-capture", piece = mover, other = over),
                    _ if (middle, last) == (other, piece) => t!("grid-rule-leap", piece = mover, other = over),
                    _ if (middle, last) == (piece, other) => t!("grid-rule-push", piece = mover, other = over),
                    _ => t!("grid-rule-change", before = spell(&change.before), after = spell(&change.after)),
                }
            }
            (before, after) => t!("grid-rule-change", before = spell(before), after = spell(after)),
        }
    }

    pub fn rules(&self) -> Vec<Text> {
        let mut rules = self.step_rules();
        match self.joining {
            Joining::Apart => {}
            Joining::Blocks => rules.push(t!("grid-rule-blocks")),
            Joining::Lengthwise => rules.extend([t!("grid-rule-blocks"), t!("grid-rule-lengthwise")]),
        }
        if self.walls() != 0 {
            rules.push(match self.step {
                Step::Adjacent | Step::Knight | Step::Anywhere => t!("grid-rule-walls"),
                _ => t!("grid-rule-walls-stay"),
            });
        }
        if matches!(&self.goals[..], [Goal::Picture(cells)] if cells.contains(&Cell::Any)) {
            rules.push(t!("grid-rule-any"));
        }
        rules
    }

    pub fn goal(&self) -> Text {
        let said = self.goals.iter().map(|goal| match goal {
            Goal::Picture(cells) => self.picture_goal(cells),
            Goal::Counts(counts) => Text::and(counts.iter().map(|&(code, count)| self.count_goal(code, count))),
        });
        Text::or(said)
    }

    /// What ends a game for two.
    pub fn finish(&self) -> Option<Text> {
        (!self.goals.is_empty()).then(|| t!("grid-finish", goal = self.goal()))
    }

    fn count_goal(&self, code: Code, count: usize) -> Text {
        match (&self.look, code) {
            (Look::Lights, 0) => t!("grid-goal-count-off", count = count),
            (Look::Lights, _) => t!("grid-goal-count-on", count = count),
            (_, 0) => t!("grid-goal-count-empty", count = count),
            _ => t!("grid-goal-count", count = count, piece = self.sign(code)),
        }
    }

    fn picture_goal(&self, cells: &[Cell]) -> Text {
        let look = self.look.clone();
        let name = |cell: &Cell| match cell {
            Cell::Empty if look == Look::Lights => t!("cells-light-off"),
            Cell::Tile { .. } if look == Look::Lights => t!("cells-light-on"),
            Cell::Empty => t!("grid-gap"),
            Cell::Wall => t!("board-wall"),
            Cell::Any => t!("grid-anything"),
            piece => piece.label().into(),
        };
        let floor: Vec<&Cell> = cells.iter().filter(|cell| **cell != Cell::Wall).collect();
        let open = floor.iter().filter(|cell| ***cell == Cell::Any).count();
        match (floor.first(), &look) {
            (Some(first), _) if open == 0 && floor.iter().all(|cell| cell == first) => {
                return match (first, &look) {
                    (Cell::Empty, Look::Lights) => t!("grid-goal-all-off"),
                    (_, Look::Lights) => t!("grid-goal-all-on"),
                    (Cell::Empty, _) => t!("grid-goal-clear"),
                    (_, Look::Dominoes) => t!("grid-goal-covered"),
                    _ => t!("grid-goal-all", piece = first.label()),
                };
            }
            (_, Look::Pancakes(_)) => {
                return t!("grid-goal-pancakes", sizes = Text::join(cells.iter().map(name), ", "));
            }
            _ => {}
        }
        let shape = self.shape(cells.to_vec(), !self.names_tiles(), &[]);
        if 2 * open > floor.len() && open < floor.len() {
            let signs = (0..=self.labels.len() as Code).map(|code| self.cell(code));
            return Text::join(signs.flat_map(|wanted| places(&shape, &wanted, name(&wanted))), "; ");
        }
        let rows = (0..shape.rows()).map(|row| Text::join(cells[shape.row(row)].iter().map(name), ", "));
        t!("grid-goal", count = shape.rows(), rows = Text::join(rows, "; "))
    }
}

/// Where a goal wants something: by the cells' numbers if the board shows them, and otherwise row by row.
fn places(goal: &Cells, wanted: &Cell, name: Text) -> Vec<Text> {
    let among = |cells: &[Cell]| -> Vec<usize> {
        (1..).zip(cells).filter(|(_, cell)| *cell == wanted).map(|(at, _)| at).collect()
    };
    let is_by_rows = !goal.shows_numbers() && goal.rows() > 1;
    let mut said = Vec::new();
    for row in 0..if is_by_rows { goal.rows() } else { 1 } {
        let numbers = among(if is_by_rows { &goal.cells[goal.row(row)] } else { &goal.cells });
        match (numbers.len(), Text::and(numbers)) {
            (0, _) => {}
            (count, cells) if is_by_rows => {
                said.push(t!("grid-goal-in-row", piece = name.clone(), row = row + 1, count = count, cells = cells));
            }
            (count, cells) => said.push(t!("grid-goal-place", piece = name.clone(), count = count, cells = cells)),
        }
    }
    said
}
