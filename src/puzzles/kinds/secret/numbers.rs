//! A number to guess. What is known is where a run of numbers begins and how long it is, and only its length matters.

use super::form::{Form, Kit, Named, log};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::solver::inquiry::{Knowledge, Question, Reply, Riddle};

const LOWER: Reply = 0;
const HIGHER: Reply = 1;
const RIGHT: Reply = 2;

pub(super) struct Numbers {
    pub first: i64,
    pub last: i64,
    /// The question is "is it greater?", and not a guess.
    pub asks_greater: bool,
}

impl Numbers {
    fn number(&self, place: u64) -> i64 {
        self.first + place.cast_signed()
    }
}

impl Riddle for Numbers {
    fn start(&self) -> Knowledge {
        vec![0, self.last.abs_diff(self.first) + 1]
    }

    /// After a right guess the run is empty.
    fn replies(&self, known: &[u64], [asked, _]: Question) -> Vec<(Reply, Knowledge)> {
        let (start, end) = (known[0], known[0] + known[1]);
        let (below, above) = ((asked + u64::from(self.asks_greater)).min(end), (asked + 1).max(start));
        let sides = [(LOWER, start, below), (HIGHER, above, end)].into_iter().filter(|(_, start, end)| start < end);
        let right = (!self.asks_greater && (start..end).contains(&asked)).then_some((RIGHT, asked, asked));
        sides.chain(right).map(|(reply, start, end)| (reply, vec![start, end - start])).collect()
    }

    fn secrets(&self, known: &[u64]) -> u64 {
        known[1].max(1)
    }

    fn floor(&self, known: &[u64], _: u64) -> u32 {
        log(2, known[1] + u64::from(!self.asks_greater))
    }

    fn typical(&self, known: &[u64]) -> Knowledge {
        vec![0, known[1]]
    }

    /// From the middle down. The upper half is the mirror of the lower.
    fn find_question(&self, known: &[u64], _: u32, works: &mut dyn FnMut(Question) -> bool) -> Option<Question> {
        (0..known[1].div_ceil(2)).rev().map(|place| [known[0] + place, 0]).find(|&question| works(question))
    }
}

impl Form for Numbers {
    fn fingerprint(&self) -> String {
        format!("secret number {} {} {}", self.first, self.last, if self.asks_greater { "greater" } else { "guess" })
    }

    fn kit(&self) -> Kit {
        Kit::Numbers { first: self.first, last: self.last }
    }

    fn unit(&self) -> Unit {
        if self.asks_greater { Unit::Questions } else { Unit::Guesses }
    }

    fn rules(&self) -> Vec<Text> {
        let how = if self.asks_greater { t!("secret-rule-greater") } else { t!("secret-rule-guess") };
        vec![t!("secret-rule-number", first = self.first, last = self.last), how]
    }

    fn goal(&self) -> Text {
        if self.asks_greater { t!("secret-goal-greater") } else { t!("secret-goal-guess") }
    }

    fn how_to_type(&self) -> Text {
        if self.asks_greater {
            t!("secret-type-greater", number = self.first)
        } else {
            t!("secret-type-guess", number = self.first)
        }
    }

    fn read_question(&self, text: &str) -> Option<Result<Question, Text>> {
        let bare = if self.asks_greater { text.trim_matches(['>', '?', ' ']) } else { text };
        let number: i128 = bare.replace(['−', '–'], "-").parse().ok()?;
        Some(match (i128::from(self.first)..=self.last.into()).contains(&number) {
            true => Ok([(number - i128::from(self.first)) as u64, 0]),
            false => Err(t!("secret-rule-number", first = self.first, last = self.last)),
        })
    }

    fn spell(&self, [asked, _]: Question) -> String {
        self.number(asked).to_string()
    }

    fn phrase(&self, [asked, _]: Question) -> Text {
        let number = self.number(asked);
        if self.asks_greater { t!("secret-ask-greater", number = number) } else { t!("secret-guess", guess = number) }
    }

    fn nudge(&self, _: Question) -> Text {
        t!("secret-nudge-number")
    }

    fn spell_reply(&self, reply: Reply) -> String {
        let replies = if self.asks_greater { ["no", "yes", ""] } else { ["lower", "higher", "right"] };
        replies[usize::from(reply)].to_owned()
    }

    fn reply_words(&self, reply: Reply) -> Text {
        t!("secret-reply", reply = self.spell_reply(reply))
    }

    fn exchange(&self, [asked, _]: Question, reply: Reply) -> (String, Text) {
        let sign = if self.asks_greater { ["<=", ">", ""] } else { ["<", ">", "="] }[usize::from(reply)];
        let number = self.number(asked);
        (format!("? {sign} {number}"), t!("secret-compared", reply = self.spell_reply(reply), number = number))
    }

    fn ends_on_guess(&self) -> bool {
        !self.asks_greater
    }

    fn fitting(&self, known: &[u64]) -> Vec<Named> {
        let mut ends = vec![vec![self.number(known[0])], vec![self.number(known[0] + known[1].max(1) - 1)]];
        ends.dedup();
        ends
    }

    fn secret_words(&self, secret: &[i64]) -> Text {
        t!("secret-is-number", number = secret[0])
    }
}
