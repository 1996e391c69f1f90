//! Actions as bytes. A move is its place among the legal moves in the order of their texts, which makes it about two
//! bits. In a game, whose turn it is says who made it. Where the legal moves are too many to list, a move is spelt out.
//!
//! Since format 3, what is spelt out has a part of its own, since codes and words compress better apart.

use super::bytes::{Reader, Writer};
use super::runs::{follow, made_by};
use crate::base::order::Order;
use crate::puzzles::attempt::Attempt;
use crate::student::progress::Action;

/// The sitting's next number isn't one more than its last; the difference follows.
const SKIP: usize = 0;
const SPELT: usize = 1;
const RESUME: usize = 2;
const FIRST_MOVE: usize = 3;

// One of these ends a text, and says what it was. UTF-8 has no such bytes.
/// Any action, as a hand-in writes it.
const JSON: u8 = 0xfc;
const MOVE: u8 = 0xfd;
const REPLY: u8 = 0xfe;
const ANSWER: u8 = 0xff;

/// An action before its step is known.
pub(super) enum Coded {
    Spelt(Action),
    Resume(Vec<usize>),
    Move(usize),
}

#[derive(Default)]
pub(super) struct ActionWriter {
    pub codes: Writer,
    pub texts: Writer,
}

pub(super) struct ActionReader<'a> {
    pub codes: Reader<'a>,
    /// Before format 3, all that is spelt out is JSON among the codes.
    pub texts: Option<Reader<'a>>,
}

impl ActionWriter {
    /// `skipped` is how many of the sitting's numbers were left out before it.
    pub fn write(&mut self, skipped: i64, action: &Action, attempt: Option<&Attempt>) {
        if skipped != 0 {
            self.codes.count(SKIP);
            self.codes.signed(skipped);
        }
        match attempt.and_then(|attempt| codes_of(action, attempt)) {
            Some(codes) => codes.into_iter().for_each(|code| self.codes.count(code)),
            None => self.spell(action),
        }
    }

    fn spell(&mut self, action: &Action) {
        let (text, end) = match action {
            Action::Move { text } => (text.clone(), MOVE),
            Action::Reply { text } => (text.clone(), REPLY),
            Action::Answer { answer } => (answer.clone(), ANSWER),
            _ => (serde_json::to_string(action).unwrap_or_default(), JSON),
        };
        self.codes.count(SPELT);
        self.texts.0.extend(text.bytes().chain([end]));
    }
}

impl ActionReader<'_> {
    /// With its number, which follows from the sitting's last.
    pub fn read(&mut self, number: &mut u32) -> Option<(u32, Coded)> {
        let (mut code, mut skipped) = (self.codes.count()?, 0);
        if code == SKIP {
            (skipped, code) = (self.codes.signed()?, self.codes.count()?);
        }
        *number = skipped.checked_add(i64::from(*number) + 1)?.try_into().ok()?;
        let coded = match code {
            SPELT => Coded::Spelt(self.spelt()?),
            RESUME => {
                let places = (0..self.codes.count()?).map(|_| self.codes.count()?.checked_sub(FIRST_MOVE));
                Coded::Resume(places.collect::<Option<_>>()?)
            }
            code => Coded::Move(code.checked_sub(FIRST_MOVE)?),
        };
        Some((*number, coded))
    }

    fn spelt(&mut self) -> Option<Action> {
        let Some(texts) = &mut self.texts else { return serde_json::from_slice(self.codes.sized()?).ok() };
        let text = str::from_utf8(texts.take(texts.0.iter().position(|&byte| byte >= JSON)?)?).ok()?.to_owned();
        match texts.array()? {
            [MOVE] => Some(Action::Move { text }),
            [REPLY] => Some(Action::Reply { text }),
            [ANSWER] => Some(Action::Answer { answer: text }),
            _ => serde_json::from_str(&text).ok(),
        }
    }
}

fn legal_moves(attempt: &Attempt) -> Vec<String> {
    let mut texts: Vec<String> = attempt.puzzle.moves(attempt.position()).into_iter().map(|ply| ply.text).collect();
    texts.order();
    texts
}

fn codes_of(action: &Action, attempt: &Attempt) -> Option<Vec<usize>> {
    let code = |attempt: &Attempt, text: &String| Some(FIRST_MOVE + legal_moves(attempt).binary_search(text).ok()?);
    match action {
        Action::Move { text } | Action::Reply { text } if *action == made_by(attempt.turn(), text.clone()) => {
            Some(vec![code(attempt, text)?])
        }
        Action::Resume { moves } => {
            let (mut attempt, mut codes) = (attempt.up_to(0), vec![RESUME, moves.len()]);
            for text in moves {
                codes.push(code(&attempt, text)?);
                attempt.play(text).ok()?;
            }
            Some(codes)
        }
        _ => None,
    }
}

/// `None` if these are no moves of this step.
pub(super) fn spell_out(coded: Vec<(u32, Coded)>, mut attempt: Option<&mut Attempt>) -> Option<Vec<(u32, Action)>> {
    let mut actions = Vec::new();
    for (number, coded) in coded {
        let action = match coded {
            Coded::Spelt(action) => action,
            Coded::Move(place) => {
                let attempt = attempt.as_deref()?;
                made_by(attempt.turn(), legal_moves(attempt).into_iter().nth(place)?)
            }
            Coded::Resume(places) => {
                let mut again = attempt.as_deref()?.up_to(0);
                for place in places {
                    again.play(legal_moves(&again).get(place)?).ok()?;
                }
                Action::Resume { moves: again.line().iter().map(|ply| ply.text.clone()).collect() }
            }
        };
        if let Some(attempt) = &mut attempt {
            follow(attempt, &action);
        }
        actions.push((number, action));
    }
    Some(actions)
}
