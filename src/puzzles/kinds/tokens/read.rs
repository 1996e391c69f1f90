//! `tokens:` in a lesson.

use std::sync::Arc;

use super::{Row, Tokens};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::t;
use crate::base::yaml::{Fields, Node};
use crate::puzzles::any_puzzle::{AnyPuzzle, erase};
use crate::puzzles::board::Token;
use crate::puzzles::kinds::{goals, read_all};

const KEYS: [&str; 9] = ["red", "blue", "start", "goal", "goals", "backwards", "jump", "auto", "say"];

type Cells = Vec<Option<Token>>;

pub(in crate::puzzles::kinds) fn read(node: &Node, problems: &mut Problems) -> Option<Arc<dyn AnyPuzzle>> {
    let fields = node.fields(&KEYS, problems)?;
    let backwards = fields.flag("backwards", false, problems);
    let jumps_own = fields.keyword("jump", &[("other", false), ("any", true)], problems);
    let auto = fields.flag("auto", true, problems) && !backwards;
    let written =
        goals::read_if_any(&fields, problems, |goal, problems| Some((row(goal, problems)?, goal.span.clone())));
    let start = start(&fields, problems)?;
    let place = &fields.get("start").unwrap_or(node).span;
    if start.len() > limits::CELLS {
        return problems.fail(place, t!("too-many-cells", count = start.len(), limit = limits::CELLS));
    }
    let (red, gaps, blue) = census(&start);
    if gaps == 0 || red + blue == 0 {
        return problems.fail(place, t!("row-cannot-move"));
    }
    let mut goals = read_all(written?, |(goal, span)| {
        if census(&goal) != (red, gaps, blue) {
            return problems.fail(&span, t!("row-goal-differs", red = red, blue = blue, gaps = gaps));
        }
        Some(pack(&goal))
    })?;
    if goals.is_empty() {
        goals.push(pack(&[vec![Some(Token::Blue); blue], vec![None; gaps], vec![Some(Token::Red); red]].concat()));
    }
    Some(erase(Tokens { cells: start.len(), gap_count: gaps, start: pack(&start), goals, backwards, jumps_own, auto }))
}

fn start(fields: &Fields<'_>, problems: &mut Problems) -> Option<Cells> {
    if fields.mentions("start") {
        fields.one_of(&["start", "red"], problems);
        fields.one_of(&["start", "blue"], problems);
        return row(fields.get("start")?, problems);
    }
    let mut count = |key: &str| {
        let count = fields.require(key, "tokens: {red: 3, blue: 3}", problems)?;
        count.integer(0..=limits::CELLS as i64 - 1, problems).map(|count| count as usize)
    };
    let (red, blue) = (count("red"), count("blue"));
    Some([vec![Some(Token::Red); red?], vec![None], vec![Some(Token::Blue); blue?]].concat())
}

fn row(node: &Node, problems: &mut Problems) -> Option<Cells> {
    let parts = read_all(node.items(), |part| {
        let text = part.string(problems)?;
        let letters = text.char_indices().filter(|&(_, letter)| !letter.is_whitespace() && !",;“”«»".contains(letter));
        let cell = |(at, letter): (usize, char)| match letter.to_ascii_uppercase() {
            'R' => Some(Some(Token::Red)),
            'B' => Some(Some(Token::Blue)),
            '_' | '.' => Some(None),
            _ => {
                let span = part.locate(at..at + letter.len_utf8(), &problems.source);
                problems.fail(&span, t!("unknown-token", letter = letter.to_string()))
            }
        };
        letters.map(cell).collect::<Option<Cells>>()
    });
    Some(parts?.concat())
}

/// How many cells are red, empty and blue.
fn census(cells: &[Option<Token>]) -> (usize, usize, usize) {
    let count = |wanted: Option<Token>| cells.iter().filter(|&&cell| cell == wanted).count();
    (count(Some(Token::Red)), count(None), count(Some(Token::Blue)))
}

fn pack(cells: &[Option<Token>]) -> Row {
    let bits = |token: Token| cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == Some(token)));
    Row::new(bits(Token::Red), bits(Token::Blue))
}
