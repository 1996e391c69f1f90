//! A row of coloured pegs to guess. What is known is the list of the codes that still fit, which is empty once the right
//! one has been guessed.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::form::{Form, Kit, Named};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::board::Pegs;
use crate::puzzles::solver::inquiry::{Knowledge, Question, Reply, Riddle};

pub(super) const MOST_CODES: usize = 1_296;
/// Each is typed as one digit.
pub(super) const MOST_COLOURS: usize = 10;
pub(super) const LONGEST: usize = 10;
/// A reply is so many for each peg in place, and one for each that is elsewhere.
const IN_PLACE: usize = LONGEST + 1;

pub(super) struct Code {
    length: usize,
    colours: usize,
    /// Every code's pegs, in order. A code is its place here.
    codes: Vec<[u8; LONGEST]>,
    /// By guess, the reply for each secret.
    replies: Vec<OnceLock<Vec<Reply>>>,
}

impl Code {
    pub fn new(length: usize, colours: usize) -> Self {
        let pegs = |code: usize| {
            std::array::from_fn(|at| {
                if at < length { (code / colours.pow((length - 1 - at) as u32) % colours) as u8 } else { 0 }
            })
        };
        let codes = Vec::from_iter((0..colours.pow(length as u32)).map(pegs));
        Self { length, colours, replies: vec![OnceLock::new(); codes.len()], codes }
    }

    pub fn pegs(&self, code: u64) -> &[u8] {
        &self.codes[code as usize][..self.length]
    }

    fn code(&self, pegs: impl Iterator<Item = u8>) -> u64 {
        pegs.fold(0, |code, peg| code * self.colours as u64 + u64::from(peg))
    }

    /// How many are in place, and how many elsewhere.
    pub fn counts(reply: Reply) -> (usize, usize) {
        (usize::from(reply) / IN_PLACE, usize::from(reply) % IN_PLACE)
    }

    fn replies_to(&self, guess: u64) -> &[Reply] {
        let reply = |secret: u64| {
            let (mut spare, mut in_place, mut elsewhere) = ([0_i8; MOST_COLOURS], 0, 0);
            for (&asked, &hidden) in self.pegs(guess).iter().zip(self.pegs(secret)) {
                let (asked, hidden) = (usize::from(asked), usize::from(hidden));
                in_place += usize::from(asked == hidden);
                elsewhere += usize::from(asked != hidden && spare[asked] < 0)
                    + usize::from(asked != hidden && spare[hidden] > 0);
                spare[asked] += 1;
                spare[hidden] -= 1;
            }
            (in_place * IN_PLACE + elsewhere) as Reply
        };
        self.replies[guess as usize].get_or_init(|| (0..self.codes.len() as u64).map(reply).collect())
    }

    /// The most codes that so many guesses could tell apart, if every reply were of use.
    fn reach(&self, guesses: u32) -> u64 {
        let wrong_replies = ((self.length + 1) * (self.length + 2) / 2 - 2) as u64;
        (0..guesses).fold(0, |reach: u64, _| reach.saturating_mul(wrong_replies).saturating_add(1))
    }

    /// For each colour, how often it stands in each place.
    fn profiles(&self, known: &[u64]) -> [[u16; LONGEST]; MOST_COLOURS] {
        let mut profiles = [[0; LONGEST]; MOST_COLOURS];
        for (place, &peg) in known.iter().flat_map(|&code| self.pegs(code).iter().enumerate()) {
            profiles[usize::from(peg)][place] += 1;
        }
        profiles
    }

    /// The guesses that no swap of two colours or two places turns into an earlier one, where that swap leaves what is
    /// known as it is.
    fn unlike_guesses(&self, known: &[u64]) -> Vec<u64> {
        let swap = |it: usize, (one, other): (usize, usize)| {
            if it == one {
                other
            } else if it == other {
                one
            } else {
                it
            }
        };
        let keeps = |peg_at: &dyn Fn(&[u8], usize) -> u8| {
            known.iter().all(|&code| {
                known.binary_search(&self.code((0..self.length).map(|at| peg_at(self.pegs(code), at)))).is_ok()
            })
        };
        let pairs = |count: usize| (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)));
        let profiles = self.profiles(known);
        let colours = pairs(self.colours).filter(|&(one, other)| profiles[one] == profiles[other]);
        let colours = Vec::from_iter(colours.filter(|&pair| keeps(&|pegs, at| swap(pegs[at].into(), pair) as u8)));
        let places = Vec::from_iter(pairs(self.length).filter(|&pair| keeps(&|pegs, at| pegs[swap(at, pair)])));
        let is_first = |&guess: &u64| {
            let (pegs, mut first_at) = (self.pegs(guess), [LONGEST; MOST_COLOURS]);
            (0..self.length).rev().for_each(|at| first_at[usize::from(pegs[at])] = at);
            places.iter().all(|&(one, other)| pegs[one] <= pegs[other])
                && colours.iter().all(|&(one, other)| first_at[one] <= first_at[other])
        };
        (0..self.codes.len() as u64).filter(is_first).collect()
    }
}

impl Riddle for Code {
    fn start(&self) -> Knowledge {
        (0..self.codes.len() as u64).collect()
    }

    fn replies(&self, known: &[u64], [guess, _]: Question) -> Vec<(Reply, Knowledge)> {
        let (replies, mut parts) = (self.replies_to(guess), Vec::<(Reply, Knowledge)>::new());
        for &secret in known {
            let reply = replies[secret as usize];
            let place = parts.binary_search_by_key(&reply, |part| part.0).unwrap_or_else(|place| {
                parts.insert(place, (reply, Vec::new()));
                place
            });
            parts[place].1.extend((secret != guess).then_some(secret));
        }
        parts
    }

    fn secrets(&self, known: &[u64]) -> u64 {
        known.len().max(1) as u64
    }

    fn floor(&self, known: &[u64], _: u64) -> u32 {
        (0..).find(|&guesses| self.reach(guesses) >= known.len() as u64).unwrap_or(0)
    }

    /// The colours are numbered anew, by where they stand. One or two codes are alike whatever they are.
    fn typical(&self, known: &[u64]) -> Knowledge {
        if known.len() <= 2 {
            return (0..known.len() as u64).collect();
        }
        let (profiles, mut colours, mut renumbered) =
            (self.profiles(known), Vec::from_iter(0..self.colours), [0; MOST_COLOURS]);
        colours.sort_unstable_by_key(|&colour| (std::cmp::Reverse(profiles[colour]), colour));
        (0..).zip(colours).for_each(|(new, old)| renumbered[old] = new);
        let mut typical = Vec::from_iter(
            known.iter().map(|&it| self.code(self.pegs(it).iter().map(|&peg| renumbered[usize::from(peg)]))),
        );
        typical.sort_unstable();
        typical
    }

    /// Those whose worst reply leaves the fewest codes come first.
    fn find_question(&self, known: &[u64], left: u32, works: &mut dyn FnMut(Question) -> bool) -> Option<Question> {
        if known.len() <= 2 {
            return known.first().map(|&guess| [guess, 0]).filter(|&question| works(question));
        }
        let most = self.reach(left - 1).min(known.len() as u64 - 1) as u16;
        let (mut seen, mut guesses) = (FxHashSet::default(), Vec::new());
        for guess in self.unlike_guesses(known) {
            let (replies, mut sizes) = (self.replies_to(guess), [0_u16; IN_PLACE * IN_PLACE]);
            let (mut largest, mut squares) = (0, 0_u32);
            let fits = known.iter().all(|&secret| {
                let size = &mut sizes[usize::from(replies[secret as usize])];
                *size += 1;
                (largest, squares) = (largest.max(*size), squares + u32::from(*size));
                largest <= most
            });
            guesses.extend(fits.then_some((largest, sizes[self.length * IN_PLACE] == 0, squares, guess)));
        }
        guesses.sort_unstable();
        let replies = |guess: u64| Vec::from_iter(known.iter().map(|&secret| self.replies_to(guess)[secret as usize]));
        guesses
            .into_iter()
            .map(|it| it.3)
            .filter(|&it| seen.insert(replies(it)))
            .map(|it| [it, 0])
            .find(|&it| works(it))
    }

    fn effort(&self, known: &[u64]) -> u64 {
        if known.len() <= 2 { 0 } else { (self.codes.len() * (8 + known.len()) / 16) as u64 }
    }
}

impl Form for Code {
    fn fingerprint(&self) -> String {
        format!("secret code {} {}", self.length, self.colours)
    }

    fn kit(&self) -> Kit {
        Kit::Pegs { length: self.length, colours: self.colours }
    }

    fn unit(&self) -> Unit {
        Unit::Guesses
    }

    fn rules(&self) -> Vec<Text> {
        vec![t!("secret-rule-code", length = self.length, colours = self.colours), t!("secret-rule-pegs")]
    }

    fn goal(&self) -> Text {
        t!("secret-goal-code")
    }

    fn how_to_type(&self) -> Text {
        t!("secret-type-code", example = self.spell([1, 0]))
    }

    fn read_question(&self, text: &str) -> Option<Result<Question, Text>> {
        let digits: Vec<u32> =
            text.chars().filter(|sign| !" ,-".contains(*sign)).map(|it| it.to_digit(10)).collect::<Option<_>>()?;
        let pegs = digits.iter().map(|digit| ((digit + 9) % 10) as u8);
        Some(match digits.len() == self.length && pegs.clone().all(|peg| usize::from(peg) < self.colours) {
            true => Ok([self.code(pegs), 0]),
            false => Err(t!("secret-bad-code", length = self.length, last = Pegs::digit(self.colours - 1))),
        })
    }

    fn spell(&self, [guess, _]: Question) -> String {
        self.pegs(guess).iter().map(|&peg| Pegs::digit(peg.into()).to_string()).collect()
    }

    fn phrase(&self, question: Question) -> Text {
        t!("secret-guess", guess = self.spell(question))
    }

    fn nudge(&self, [guess, _]: Question) -> Text {
        let pegs = self.pegs(guess);
        t!("secret-nudge-code", count = (0..self.colours as u8).filter(|colour| pegs.contains(colour)).count())
    }

    fn spell_reply(&self, reply: Reply) -> String {
        let (in_place, elsewhere) = Self::counts(reply);
        format!("{in_place}:{elsewhere}")
    }

    fn reply_words(&self, reply: Reply) -> Text {
        self.spell_reply(reply).into()
    }

    fn exchange(&self, question: Question, reply: Reply) -> (String, Text) {
        let ((in_place, elsewhere), guess) = (Self::counts(reply), self.spell(question));
        let told = t!("secret-pegs-told", guess = &guess, placed = in_place, elsewhere = elsewhere);
        (format!("{guess} {}", self.spell_reply(reply)), told)
    }

    fn ends_on_guess(&self) -> bool {
        true
    }

    fn fitting(&self, known: &[u64]) -> Vec<Named> {
        known.iter().take(2).map(|&code| vec![code.cast_signed()]).collect()
    }

    fn secret_words(&self, secret: &[i64]) -> Text {
        t!("secret-is-code", code = self.spell([secret[0].cast_unsigned(), 0]))
    }
}
