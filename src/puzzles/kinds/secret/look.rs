//! A secret's board, with what the student has laid out on it.

use super::code::Code;
use super::form::{Kit, LEFT, RIGHT, members};
use super::rules::{Rules, State};
use crate::base::text::t;
use crate::puzzles::any_puzzle::Layout;
use crate::puzzles::board::{
    Apparatus, Balance, Cap, Colour, Drawing, Exchange, Face, Interval, PadKey, Pan, PegRow, Pegs, Secret, Spot,
    Suspicion, Tool, Weighed,
};
use crate::puzzles::solver::inquiry::Question;

/// The colours of a guess as it is typed.
pub(super) fn colours(typed: &str) -> Vec<usize> {
    typed.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| (digit as usize + 9) % 10).collect()
}

impl Rules {
    pub fn board(&self, state: &State, layout: &Layout) -> Secret {
        let exchange = |&(question, reply)| {
            let (brief, told) = self.0.exchange(question, reply);
            Exchange { brief, told }
        };
        let is_naming = layout.tool == Some(Tool::Name);
        let name = (!self.0.ends_on_guess()).then(|| PadKey::words(Tool::Name, t!("secret-key-name")));
        let enter = |words| PadKey::words(Tool::Enter, if is_naming { t!("secret-key-that") } else { words });
        let (apparatus, keys) = match self.0.kit() {
            Kit::Balance { has_cards, has_direction, .. } => {
                let keys = match has_direction && is_naming {
                    true => [(Tool::Lighter, "lighter"), (Tool::Heavier, "heavier")]
                        .map(|(tool, fake)| PadKey::words(tool, t!("secret-key-way", fake = fake))),
                    false => [enter(t!("secret-key-weigh")), PadKey::pencil()],
                };
                (Apparatus::Balance(self.balance(state, layout, has_cards)), keys.into())
            }
            Kit::Numbers { first, last } => {
                let least = first + state.known[0].cast_signed();
                let typed = state.asked.map_or_else(|| layout.typed.clone(), |question| self.0.spell(question));
                let line = Interval {
                    whole: (first, last),
                    left: (least, least + state.known[1].max(1).cast_signed() - 1),
                    typed,
                };
                let mut keys = if line.has_tiles() { Vec::new() } else { PadKey::digits(first < 0) };
                keys.extend((!line.has_tiles()).then(|| enter(t!("secret-key-ask"))));
                (Apparatus::Interval(line), keys)
            }
            Kit::Pegs { length, colours: count } => {
                let row = |question: Question, reply| PegRow { colours: colours(&self.0.spell(question)), reply };
                let mut rows =
                    Vec::from_iter(state.exchanges.iter().map(|&(it, reply)| row(it, Some(Code::counts(reply)))));
                let typed = || PegRow { colours: colours(&layout.typed), reply: None };
                rows.extend(state.found.is_none().then(|| state.asked.map_or_else(typed, |asked| row(asked, None))));
                let key = |colour: usize| {
                    let face =
                        Face { drawing: Drawing::Colour(Colour::nth(colour)), ..Face::plain(Pegs::digit(colour)) };
                    PadKey { spot: Spot::Value(colour), cap: Cap::Value(face, None) }
                };
                let keys = (0..count).map(key).chain([PadKey::eraser(), PadKey::pencil(), enter(t!("secret-key-ask"))]);
                let crossed = (0..count).filter(|&colour| state.marks[colour] > 0).collect();
                (Apparatus::Pegs(Pegs { length, rows, crossed }), keys.collect())
            }
        };
        let pad = keys.into_iter().chain(name).collect();
        Secret { apparatus, exchanges: state.exchanges.iter().map(exchange).collect(), pad, strategy: None }
    }

    /// What a question puts on each pan.
    pub fn pans(&self, question: Question) -> [Vec<usize>; 2] {
        match self.0.kit() {
            Kit::Balance { has_cards: true, .. } => question.map(|card| vec![card as usize]),
            Kit::Balance { .. } => question.map(|coins| members(coins).collect()),
            _ => Default::default(),
        }
    }

    /// The last weighing stays on the pans until the student begins the next.
    fn balance(&self, state: &State, layout: &Layout, has_cards: bool) -> Balance {
        let is_naming = layout.tool == Some(Tool::Name);
        let is_begun = !layout.picked.is_empty() || !layout.others.is_empty() || is_naming;
        let last = state.exchanges.last().filter(|_| !is_begun && state.asked.is_none());
        let [left, right] = match state.asked.or(last.map(|exchange| exchange.0)) {
            Some(question) => self.pans(question),
            None if is_naming => Default::default(),
            None => [layout.picked.clone(), layout.others.clone()],
        };
        let thing = |(thing, &mark): (usize, &u8)| Weighed {
            pan: [(Pan::Left, &left), (Pan::Right, &right)]
                .into_iter()
                .find(|pan| pan.1.contains(&thing))
                .map(|pan| pan.0),
            mark: [None, Some(Suspicion::RuledOut), Some(Suspicion::Light), Some(Suspicion::Heavy)][usize::from(mark)],
            rank: (1..).zip(&layout.picked).find(|it| is_naming && has_cards && *it.1 == thing).map(|it| it.0),
        };
        let sinks =
            last.and_then(|&(_, reply)| [(LEFT, Pan::Left), (RIGHT, Pan::Right)].into_iter().find(|it| it.0 == reply));
        Balance { things: state.marks.iter().enumerate().map(thing).collect(), has_cards, sinks: sinks.map(|it| it.1) }
    }
}
