//! Jugs in words and on the board.

use super::{Goal, Jugs, Move, Refusal, Water};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Pick, Playable, Unit, Unread, Wording};
use crate::puzzles::board::{Board, Showing, Spot, Vessel, Vessels};
use crate::puzzles::kinds::any_goal;
use crate::puzzles::kinds::cells::numbered;
use crate::puzzles::kinds::notation::{
    index, is_among, is_number, is_separator, numbers_among, only, two_parts, words,
};
use crate::puzzles::puzzle::Puzzle;

impl<const WORDS: usize> Jugs<WORDS> {
    /// The move from one spot to another, if they make one.
    fn between(&self, from: Spot, to: Spot) -> Option<Move> {
        match (from, to) {
            (Spot::Slot(from), Spot::Slot(to)) => Some(Move::Pour(from as u8, to as u8)),
            (Spot::Tap, Spot::Slot(jug)) => Some(Move::Fill(jug as u8)),
            (Spot::Slot(jug), Spot::Tap) => Some(Move::Empty(jug as u8)),
            _ => None,
        }
    }

    fn vessels(&self, amounts: impl Iterator<Item = Option<u64>>) -> Vec<Vessel> {
        let jugs = self.setup.capacities.iter().zip(amounts).enumerate();
        jugs.map(|(slot, (&capacity, amount))| Vessel { slot, capacity, amount }).collect()
    }

    fn why_not(&self, goal: &Goal) -> Option<Text> {
        let wanted = goal.amounts();
        if let Some(&litres) = wanted.iter().find(|&&litres| litres % self.measure != 0) {
            return Some(t!("jugs-common-divisor", divisor = self.measure, litres = litres));
        }
        let (asked, water): (u64, u64) = (wanted.iter().sum(), self.setup.start.iter().sum());
        let for_every_jug = wanted.len() == self.jugs().len();
        if wanted.iter().max() > self.setup.capacities.iter().max() {
            Some(t!("jugs-none-so-large", litres = asked))
        } else if !self.setup.tap && (asked > water || (asked < water && for_every_jug)) {
            Some(t!("jugs-wrong-total", water = water, asked = asked))
        } else {
            None
        }
    }
}

impl Goal {
    fn amounts(&self) -> Vec<u64> {
        match self {
            Self::Each(amounts) => amounts.iter().flatten().copied().collect(),
            Self::InAny(litres) => vec![*litres],
        }
    }

    fn words(&self) -> Text {
        match self {
            Self::InAny(litres) => t!("jugs-goal-any", litres = *litres),
            Self::Each(amounts) if amounts.iter().all(Option::is_some) => {
                t!("jugs-goal-all", amounts = Text::and(self.amounts()))
            }
            Self::Each(amounts) => {
                let one =
                    |(jug, litres): (usize, &Option<u64>)| Some(t!("jugs-goal-one", jug = jug, litres = (*litres)?));
                Text::and((1..).zip(amounts).filter_map(one))
            }
        }
    }
}

impl<const WORDS: usize> Playable for Jugs<WORDS> {
    fn parse(&self, _: &Water<WORDS>, text: &str) -> Result<Move, Unread> {
        let count = self.jugs().len();
        let jug = |text: &str| {
            index(text, count).map(|jug| jug as u8).ok_or_else(|| t!("no-such-jug", jug = text, jugs = count))
        };
        // Stored moves are read quickly, and whatever the catalogues say.
        match two_parts(text).filter(|(_, which)| is_number(which)) {
            Some(("fill", which)) => return Ok(Move::Fill(jug(which)?)),
            Some(("empty", which)) => return Ok(Move::Empty(jug(which)?)),
            _ => {}
        }
        let nouns = t!("jugs-words");
        if let Some([from, to]) = numbers_among(text, &nouns).as_deref() {
            return Ok(Move::Pour(jug(from)?, jug(to)?));
        }
        let (verb, rest) = text.split_at(text.find(|sign: char| !sign.is_alphabetic()).unwrap_or(0));
        let fills = is_among(verb, &t!("jugs-words-fill"));
        if !fills && !is_among(verb, &t!("jugs-words-empty")) {
            return Err(Unread::NotAMove);
        }
        let rest = rest.trim_start_matches(is_separator);
        let has_way = || words(rest).any(|word| is_among(word, &t!("words-from").then(t!("words-to"))));
        match numbers_among(rest, &nouns).as_deref() {
            Some([which]) if fills => Ok(Move::Fill(jug(which)?)),
            Some([which]) => Ok(Move::Empty(jug(which)?)),
            Some([from, to]) if has_way() => Ok(Move::Pour(jug(from)?, jug(to)?)),
            _ => Err(Unread::NotAMove),
        }
    }

    fn notation(&self, mv: Move) -> String {
        match mv {
            Move::Pour(from, to) => format!("{}-{}", from + 1, to + 1),
            Move::Fill(jug) => format!("fill-{}", jug + 1),
            Move::Empty(jug) => format!("empty-{}", jug + 1),
        }
    }

    fn word(&self, _: &Water<WORDS>, mv: Move) -> Wording {
        let (phrase, nudge) = match mv {
            Move::Pour(from, to) => {
                (t!("jugs-pour", from = numbered(from), to = numbered(to)), t!("jugs-nudge-pour", jug = numbered(from)))
            }
            Move::Fill(jug) => (t!("jugs-fill", jug = numbered(jug)), t!("jugs-nudge-tap", jug = numbered(jug))),
            Move::Empty(jug) => (t!("jugs-empty", jug = numbered(jug)), t!("jugs-nudge-pour", jug = numbered(jug))),
        };
        let slot = |jug: u8| Spot::Slot(jug.into());
        let (written, spots) = match mv {
            Move::Pour(from, to) => (self.notation(mv).into(), vec![slot(from), slot(to)]),
            Move::Fill(jug) => (t!("jugs-typed-fill", jug = numbered(jug)), vec![Spot::Tap, slot(jug)]),
            Move::Empty(jug) => (t!("jugs-typed-empty", jug = numbered(jug)), vec![slot(jug), Spot::Tap]),
        };
        Wording { brief: written.clone(), written, ..Wording::new(self.notation(mv), spots, phrase, nudge) }
    }

    fn refusal(&self, refusal: Refusal) -> Text {
        match refusal {
            Refusal::Empty(jug) => t!("jug-is-empty", jug = numbered(jug)),
            Refusal::Full(jug) => t!("jug-is-full", jug = numbered(jug)),
            Refusal::SameJug => t!("jugs-same"),
            Refusal::NoTap => t!("jugs-no-tap"),
        }
    }

    fn rules(&self) -> Vec<Text> {
        std::iter::once(t!("jugs-rule-pour")).chain(self.setup.tap.then(|| t!("jugs-rule-tap"))).collect()
    }

    fn goal(&self) -> Text {
        Text::or(self.setup.goals.iter().map(Goal::words))
    }

    fn typing(&self, example: Text) -> Text {
        if self.setup.tap { t!("type-jugs-tap", example = example) } else { t!("type-jugs", example = example) }
    }

    fn unit(&self) -> Unit {
        if self.setup.tap { Unit::Moves } else { Unit::Pours }
    }

    fn goal_board(&self) -> Option<Board> {
        let (vessels, showing) = match only(&self.setup.goals)? {
            Goal::Each(amounts) => (self.vessels(amounts.iter().copied()), Showing::Goal),
            Goal::InAny(litres) => {
                let mut vessels = self.vessels(std::iter::repeat(Some(*litres)));
                vessels.retain(|vessel| vessel.capacity >= *litres);
                (vessels, Showing::Alternatives)
            }
        };
        (!vessels.is_empty()).then_some(Board::Vessels(Vessels { vessels, tap: false, showing }))
    }

    fn board(&self, water: &Water<WORDS>) -> Board {
        let vessels = self.vessels(self.litres(water).map(Some));
        Board::Vessels(Vessels { vessels, tap: self.setup.tap, showing: Showing::Position })
    }

    fn pick(&self, water: &Water<WORDS>, chosen: &[Spot]) -> Pick<Move> {
        let all = self.setup.tap.then_some(Spot::Tap).into_iter().chain((0..self.jugs().len()).map(Spot::Slot));
        let targets = |from: Spot| -> Vec<Spot> {
            all.clone().filter(|&to| self.between(from, to).is_some_and(|mv| self.apply(water, mv).is_ok())).collect()
        };
        match *chosen {
            [] => {
                let prompt = if self.setup.tap { t!("pick-jug-or-tap") } else { t!("pick-jug") };
                Pick::more(all.clone().filter(|&from| !targets(from).is_empty()).collect(), prompt)
            }
            [Spot::Slot(jug)] if water.held(self.jugs[jug]) == 0 => {
                Pick::Refused(self.refusal(Refusal::Empty(jug as u8)))
            }
            [from] => {
                let spots = targets(from);
                if spots.is_empty() {
                    return Pick::Refused(t!("jugs-no-room"));
                }
                let prompt = match from {
                    Spot::Slot(jug) => t!("pick-target-jug", jug = jug + 1),
                    _ => t!("pick-jug-to-fill"),
                };
                let ready = only(&spots).and_then(|&to| self.between(from, to));
                Pick::More { spots, prompt, ready }
            }
            [from, to] => self.between(from, to).map_or(Pick::Refused(t!("jugs-same")), Pick::Move),
            _ => Pick::Refused(t!("nothing-can-move-here")),
        }
    }

    fn why_impossible(&self) -> Option<Text> {
        any_goal::for_every_goal(self.setup.goals.iter().map(|goal| self.why_not(goal)))
    }

    fn fingerprint(&self) -> String {
        let list = |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let spell = |goal: &Goal| match goal {
            Goal::InAny(litres) => format!("some:{litres}"),
            Goal::Each(amounts) => amounts
                .iter()
                .map(|litres| litres.map_or("any".to_owned(), |n| n.to_string()))
                .collect::<Vec<_>>()
                .join(","),
        };
        let goal = any_goal::spell_goals(self.setup.goals.iter().map(spell));
        format!("jugs {} {} {goal} tap={}", list(&self.setup.capacities), list(&self.setup.start), self.setup.tap)
    }
}
