//! One false coin among true ones, and a balance.
//!
//! What is known is two sets: the coins that may be light, and those that may be heavy. Coins in the same sets are alike,
//! so a question is only how many of each go on each pan.

use super::form::{Form, HEAVIER, Kit, LEFT, LEVEL, LIGHTER, Named, RIGHT, log, members, spell_weighing};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::kinds::notation::{index, is_number};
use crate::puzzles::solver::inquiry::{Knowledge, Question, Reply, Riddle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fake {
    Lighter,
    Heavier,
    Either,
}

pub(super) struct Coins {
    pub count: usize,
    pub fake: Fake,
}

fn lowest(count: u32) -> u64 {
    (1 << count) - 1
}

/// The first few of a set, after passing over some.
fn some_of(set: u64, passed: u32, taken: u32) -> u64 {
    members(set).skip(passed as usize).take(taken as usize).fold(0, |some, coin| some | 1 << coin)
}

/// Each way to put up to `count` coins on the two pans.
fn shares(count: u32) -> impl Iterator<Item = (u32, u32)> + Clone {
    (0..=count).flat_map(|both| (0..=both).map(move |right| (both - right, right)))
}

fn numbers(set: u64) -> Vec<String> {
    members(set).map(|coin| (coin + 1).to_string()).collect()
}

impl Fake {
    fn code(self) -> &'static str {
        ["lighter", "heavier", "either"][self as usize]
    }
}

impl Riddle for Coins {
    fn start(&self) -> Knowledge {
        [Fake::Heavier, Fake::Lighter].map(|not| if self.fake == not { 0 } else { lowest(self.count as u32) }).into()
    }

    fn replies(&self, known: &[u64], [left, right]: Question) -> Vec<(Reply, Knowledge)> {
        let (light, heavy, off) = (known[0], known[1], !(left | right));
        let all = [
            (LEFT, [light & right, heavy & left]),
            (RIGHT, [light & left, heavy & right]),
            (LEVEL, [light & off, heavy & off]),
        ];
        all.into_iter().filter(|(_, after)| *after != [0, 0]).map(|(reply, after)| (reply, after.into())).collect()
    }

    fn secrets(&self, known: &[u64]) -> u64 {
        (known[0].count_ones() + known[1].count_ones()).into()
    }

    fn floor(&self, _: &[u64], secrets: u64) -> u32 {
        log(3, secrets)
    }

    fn typical(&self, known: &[u64]) -> Knowledge {
        let either = (known[0] & known[1]).count_ones();
        let [light, heavy] = [known[0], known[1]].map(|set| set.count_ones() - either);
        vec![lowest(either + light), lowest(either) | lowest(heavy) << (either + light)]
    }

    fn find_question(&self, known: &[u64], left: u32, works: &mut dyn FnMut(Question) -> bool) -> Option<Question> {
        let sets = [known[0] & known[1], known[0] & !known[1], known[1] & !known[0]];
        let genuine = lowest(self.count as u32) & !(known[0] | known[1]);
        let (secrets, most) = (self.secrets(known) as u32, 3_u32.saturating_pow(left - 1));
        for either in shares(sets[0].count_ones()) {
            for light in shares(sets[1].count_ones()) {
                for heavy in shares(sets[2].count_ones()) {
                    let (on_left, on_right) = (either.0 + light.0 + heavy.0, either.1 + light.1 + heavy.1);
                    let sinks = [either.0 + either.1 + heavy.0 + light.1, either.0 + either.1 + heavy.1 + light.0];
                    let is_even = on_left >= on_right && on_left - on_right <= genuine.count_ones() && on_left > 0;
                    if !is_even || sinks[0].max(sinks[1]).max(secrets - sinks[0] - sinks[1]) > most {
                        continue;
                    }
                    let mut question = [0, some_of(genuine, 0, on_left - on_right)];
                    for (set, (on_left, on_right)) in sets.into_iter().zip([either, light, heavy]) {
                        question =
                            [question[0] | some_of(set, 0, on_left), question[1] | some_of(set, on_left, on_right)];
                    }
                    if works(question) {
                        return Some(question);
                    }
                }
            }
        }
        None
    }
}

impl Form for Coins {
    fn fingerprint(&self) -> String {
        format!("secret coins {} {}", self.count, self.fake.code())
    }

    fn kit(&self) -> Kit {
        Kit::Balance { things: self.count, has_cards: false, named: 1, has_direction: self.fake == Fake::Either }
    }

    fn unit(&self) -> Unit {
        Unit::Weighings
    }

    fn rules(&self) -> Vec<Text> {
        vec![t!("secret-rule-coins", count = self.count, fake = self.fake.code()), t!("secret-rule-pans")]
    }

    fn goal(&self) -> Text {
        t!("secret-goal-coins", fake = self.fake.code())
    }

    fn how_to_type(&self) -> Text {
        t!("secret-type-coins", example = if self.count < 4 { "1/2" } else { "1+2/3+4" }, fake = self.fake.code())
    }

    fn read_question(&self, text: &str) -> Option<Result<Question, Text>> {
        let (left, right) = text.split_once(['/', '|', '\\'])?;
        let pans = [left, right].map(|pan| Vec::from_iter(pan.split(['+', ',', ' ']).filter(|coin| !coin.is_empty())));
        if !pans.iter().all(|pan| !pan.is_empty() && pan.iter().all(|coin| is_number(coin))) {
            return None;
        }
        let mut question = [0_u64; 2];
        for (pan, coin) in pans.iter().enumerate().flat_map(|(pan, coins)| coins.iter().map(move |coin| (pan, *coin))) {
            match index(coin, self.count) {
                None => return Some(Err(t!("secret-no-such", thing = "coin", number = coin, count = self.count))),
                Some(at) if (question[0] | question[1]) >> at & 1 == 1 => {
                    return Some(Err(t!("secret-twice", number = coin)));
                }
                Some(at) => question[pan] |= 1 << at,
            }
        }
        Some(if pans[0].len() == pans[1].len() { Ok(question) } else { Err(t!("secret-uneven-pans")) })
    }

    fn spell(&self, [left, right]: Question) -> String {
        format!("{}/{}", numbers(left).join("+"), numbers(right).join("+"))
    }

    fn phrase(&self, [left, right]: Question) -> Text {
        t!("secret-weigh", left = Text::join(numbers(left), ", "), right = Text::join(numbers(right), ", "))
    }

    fn nudge(&self, [left, _]: Question) -> Text {
        t!("secret-nudge-coins", count = left.count_ones())
    }

    fn spell_reply(&self, reply: Reply) -> String {
        spell_weighing(reply)
    }

    fn reply_words(&self, reply: Reply) -> Text {
        t!("secret-tilt", reply = spell_weighing(reply))
    }

    fn exchange(&self, question: Question, reply: Reply) -> (String, Text) {
        // In brackets, since `4 > 5` would read as a false sum.
        let sign = [") > (", ") < (", ") = ("][usize::from(reply)];
        let brief = format!("({})", self.spell(question).replace('+', " ").replace('/', sign));
        let [left, right] = question.map(|pan| Text::join(numbers(pan), ", "));
        (brief, t!("secret-weighed", left = left, right = right, tilt = self.reply_words(reply)))
    }

    fn fitting(&self, known: &[u64]) -> Vec<Named> {
        let named = |set: u64, way: i64| {
            members(set).map(move |coin| {
                [coin as i64 + 1].into_iter().chain((self.fake == Fake::Either).then_some(way)).collect()
            })
        };
        named(known[0], LIGHTER).chain(named(known[1], HEAVIER)).take(2).collect()
    }

    fn secret_words(&self, secret: &[i64]) -> Text {
        let way = match secret.get(1) {
            Some(&LIGHTER) => Fake::Lighter,
            Some(_) => Fake::Heavier,
            None => self.fake,
        };
        t!("secret-is-coin", number = secret[0], fake = way.code())
    }
}
