//! The rules that every form shares: ask, be answered, and name the secret. Move text is read and written here too.

use std::sync::Arc;

use super::form::{Form, HEAVIER, Kit, LIGHTER, Named};
use crate::base::text::{Text, fold, t};
use crate::puzzles::kinds::notation::{index, is_among};
use crate::puzzles::solver::inquiry::{Knowledge, Question, Reply};

#[derive(Clone)]
pub(super) struct Rules(pub Arc<dyn Form>);

#[derive(Clone, PartialEq)]
pub(super) struct State {
    pub known: Knowledge,
    pub exchanges: Vec<(Question, Reply)>,
    /// It waits for its reply.
    pub asked: Option<Question>,
    /// How often each coin, card or colour has been marked.
    pub marks: Vec<u8>,
    /// If the last move was a wrong claim: another secret that fits.
    pub other: Option<Named>,
    pub found: Option<Named>,
}

#[derive(Clone)]
pub(super) enum Move {
    Ask(Question),
    Reply(Reply),
    Name(Named),
    /// The next of the student's own marks, or none again.
    Mark(usize),
}

impl Rules {
    /// How many things can be marked, and how many states a mark has.
    fn marks(&self) -> (usize, u8) {
        match self.0.kit() {
            Kit::Balance { things, .. } => (things, 4),
            Kit::Pegs { colours, .. } => (colours, 2),
            Kit::Numbers { .. } => (0, 1),
        }
    }

    pub fn start(&self) -> State {
        let (exchanges, asked, other, found) = Default::default();
        State { known: self.0.start(), marks: vec![0; self.marks().0], exchanges, asked, other, found }
    }

    pub fn apply(&self, before: &State, mv: &Move) -> Result<State, Text> {
        let mut state = State { other: None, asked: None, ..before.clone() };
        match (mv, before.asked) {
            (&Move::Reply(reply), Some(question)) => {
                let truthful = self.0.replies(&before.known, question).into_iter().find(|own| own.0 == reply);
                state.known = truthful.ok_or_else(|| t!("secret-reply-fits-none"))?.1;
                state.exchanges.push((question, reply));
                if self.0.ends_on_guess() && self.0.floor(&state.known, self.0.secrets(&state.known)) == 0 {
                    state.found = self.0.fitting(&state.known).pop().or(Some(vec![question[0].cast_signed()]));
                }
            }
            (_, Some(_)) | (Move::Reply(_), None) => return Err(t!("move-out-of-turn")),
            (&Move::Ask(question), None) => state.asked = Some(question),
            (&Move::Mark(thing), None) => state.marks[thing] = (state.marks[thing] + 1) % self.marks().1,
            (Move::Name(named), None) => {
                state.other = self.0.fitting(&before.known).into_iter().find(|other| other != named);
                state.found = state.other.is_none().then(|| named.clone());
            }
        }
        Ok(state)
    }

    pub fn parse(&self, state: &State, text: &str) -> Result<Move, Text> {
        let text = fold(text);
        let unread = || t!("not-a-move").then(self.0.how_to_type());
        if let Some(question) = state.asked {
            let spelt =
                self.0.replies(&state.known, question).into_iter().map(|(reply, _)| (reply, self.0.spell_reply(reply)));
            let replies = Vec::from_iter(spelt);
            let unfit = || {
                t!("secret-reply-fits-none")
                    .then(t!("secret-replies-are", replies = Text::or(replies.iter().map(|it| &it.1))))
            };
            return replies.iter().find(|own| own.1 == text).map(|own| Move::Reply(own.0)).ok_or_else(unfit);
        }
        if let Some(named) = text.strip_prefix('=') {
            return if self.0.ends_on_guess() {
                self.parse(state, named.trim_start_matches('='))
            } else {
                self.named(named).map(Move::Name).ok_or_else(unread)
            };
        }
        let marked = text.strip_suffix('?').map(|thing| if thing == "0" { "10" } else { thing.trim() });
        match marked.and_then(|thing| index(thing, self.marks().0)) {
            Some(thing) => Ok(Move::Mark(thing)),
            None => self.0.read_question(&text).unwrap_or_else(|| Err(unread())).map(Move::Ask),
        }
    }

    /// None unless it could be a secret of this puzzle, so that a slip in typing is no claim.
    fn named(&self, text: &str) -> Option<Named> {
        let words = Vec::from_iter(text.split([' ', ',', '<']).filter(|word| !word.is_empty()));
        match (self.0.kit(), &words[..]) {
            (Kit::Numbers { first, last }, [number]) => {
                number.replace(['−', '–'], "-").parse().ok().filter(|it| (first..=last).contains(it)).map(|it| vec![it])
            }
            (Kit::Balance { things, has_direction: true, .. }, [coin, way]) => {
                let ways = [(LIGHTER, t!("secret-words-lighter")), (HEAVIER, t!("secret-words-heavier"))];
                Some(vec![index(coin, things)? as i64 + 1, ways.into_iter().find(|own| is_among(way, &own.1))?.0])
            }
            (Kit::Balance { things, named, has_direction: false, .. }, _) if words.len() == named => {
                let cards: Named =
                    words.iter().map(|word| Some(index(word, things)? as i64 + 1)).collect::<Option<_>>()?;
                (1..named).all(|at| !cards[..at].contains(&cards[at])).then_some(cards)
            }
            _ => None,
        }
    }

    /// The standard move text. Progress is stored in it, so it must never change.
    pub fn notation(&self, mv: &Move) -> String {
        match mv {
            &Move::Ask(question) => self.0.spell(question),
            &Move::Reply(reply) => self.0.spell_reply(reply),
            Move::Mark(thing) => format!("{}?", thing + 1),
            Move::Name(named) => {
                let part = |(place, &part): (usize, &i64)| match part {
                    LIGHTER if place > 0 => "lighter".to_owned(),
                    HEAVIER if place > 0 => "heavier".to_owned(),
                    _ => part.to_string(),
                };
                format!("={}", Vec::from_iter(named.iter().enumerate().map(part)).join(" "))
            }
        }
    }

    /// The same in the student's language.
    pub fn written(&self, mv: &Move) -> Text {
        match mv {
            Move::Name(named) if matches!(self.0.kit(), Kit::Balance { has_direction: true, .. }) => {
                t!(
                    "secret-named-coin",
                    number = named[0],
                    fake = if named[1] == LIGHTER { "lighter" } else { "heavier" }
                )
            }
            &Move::Reply(reply) => self.0.reply_words(reply),
            _ => self.notation(mv).into(),
        }
    }

    /// One question with spaces or commas between its numbers: `1 2 / 3 4`, or `1 1 2` for three pegs.
    fn spaced_question(&self, line: &str) -> Option<String> {
        let joined = |part: &str, between: &str| {
            let numbers = Vec::from_iter(part.split([' ', ',']).filter(|word| !word.is_empty()));
            let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
            numbers.iter().all(is_number).then(|| (numbers.len(), numbers.join(between)))
        };
        match self.0.kit() {
            Kit::Balance { .. } => {
                let (left, right) = line.split_once('/')?;
                Some(format!("{}/{}", joined(left, "+")?.1, joined(right, "+")?.1))
            }
            Kit::Pegs { length, .. } => {
                joined(line, "").filter(|(count, code)| *count == length && code.len() == length).map(|it| it.1)
            }
            Kit::Numbers { .. } => None,
        }
    }

    /// A name is several words, and a weighing may have spaces round its signs.
    pub fn split(&self, line: &str) -> Vec<String> {
        if let Some(question) = self.spaced_question(line) {
            return vec![question];
        }
        let words_in_name = match self.0.kit() {
            Kit::Balance { named, has_direction, .. } => named + usize::from(has_direction),
            _ => 1,
        };
        let mut moves: Vec<String> = Vec::new();
        for word in
            line.split(|sign: char| sign.is_whitespace() || sign == ',' || sign == ';').filter(|word| !word.is_empty())
        {
            match moves.last_mut() {
                Some(last) if last.ends_with(['+', '/', '=']) || word.starts_with(['+', '/']) => *last += word,
                Some(last) if last.starts_with('=') && last.split(' ').count() < words_in_name => {
                    last.extend([" ", word])
                }
                _ => moves.push(word.to_owned()),
            }
        }
        moves
    }
}
