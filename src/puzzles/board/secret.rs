//! What a secret is sought with: a balance, a number line or rows of pegs, and the replies so far.

use super::Shape;
use super::face::PadKey;
use super::keys::{Keyed, Keys, Legend};
use super::spot::{Spot, Tool};
use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Secret {
    pub apparatus: Apparatus,
    pub exchanges: Vec<Exchange>,
    pub pad: Vec<PadKey>,
    /// The best strategy, which is drawn in place of the rest.
    pub strategy: Option<Branch>,
}

/// A question that has had its reply.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exchange {
    /// In no language: `(1 2) > (3 4)`.
    pub brief: String,
    pub told: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Apparatus {
    Balance(Balance),
    Interval(Interval),
    Pegs(Pegs),
}

/// Each coin or card is a `Spot::Slot`, and each pan a tool.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Balance {
    pub things: Vec<Weighed>,
    pub has_cards: bool,
    pub sinks: Option<Pan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pan {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weighed {
    pub pan: Option<Pan>,
    pub mark: Option<Suspicion>,
    /// Its place, from 1, among several that are being named.
    pub rank: Option<usize>,
}

/// A student's own mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suspicion {
    RuledOut,
    Light,
    Heavy,
}

/// Where there are few numbers, each is a `Spot::Value`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Interval {
    pub whole: (i64, i64),
    /// The least and the greatest that still fit.
    pub left: (i64, i64),
    /// The number that is being typed, or that waits for its reply.
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pegs {
    pub length: usize,
    /// The guesses, and last the one that is being made.
    pub rows: Vec<PegRow>,
    /// The colours that the student has crossed out.
    pub crossed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PegRow {
    /// From 0.
    pub colours: Vec<usize>,
    /// How many are in place, and how many elsewhere.
    pub reply: Option<(usize, usize)>,
}

/// A question with what follows each reply, or at the end a secret.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Branch {
    pub label: Text,
    pub branches: Vec<(Text, Branch)>,
}

impl Pan {
    pub fn spot(self) -> Spot {
        Spot::Tool(if self == Self::Left { Tool::LeftPan } else { Tool::RightPan })
    }
}

impl Suspicion {
    pub fn sign(self) -> &'static str {
        match self {
            Self::RuledOut => "×",
            Self::Light => "↑",
            Self::Heavy => "↓",
        }
    }

    fn words(self) -> Text {
        t!("secret-mark", mark = ["out", "light", "heavy"][self as usize])
    }
}

impl Balance {
    pub fn on(&self, pan: Pan) -> Vec<usize> {
        (0..self.things.len()).filter(|&thing| self.things[thing].pan == Some(pan)).collect()
    }

    fn name(&self, thing: usize) -> Option<Text> {
        let Weighed { pan, mark, .. } = self.things.get(thing)?;
        let own = t!("secret-thing", thing = if self.has_cards { "card" } else { "coin" }, number = thing + 1);
        Some(Text::join([own].into_iter().chain(pan.map(pan_name)).chain(mark.map(Suspicion::words)), ", "))
    }
}

fn pan_name(pan: Pan) -> Text {
    t!("secret-pan", pan = if pan == Pan::Left { "left" } else { "right" })
}

impl Interval {
    const MOST_TILES: i64 = 24;

    pub fn has_tiles(&self) -> bool {
        self.whole.1 - self.whole.0 < Self::MOST_TILES
    }

    pub fn words(&self) -> Text {
        match self.left {
            (least, most) if least == most => t!("secret-only-left", number = least),
            (least, most) => t!("secret-between", least = least, most = most),
        }
    }
}

impl Pegs {
    /// What a colour is typed as.
    pub fn digit(colour: usize) -> usize {
        (colour + 1) % 10
    }
}

impl Branch {
    pub fn leaves(&self) -> usize {
        self.branches.iter().map(|(_, branch)| branch.leaves()).sum::<usize>().max(1)
    }

    /// A line for each way through it.
    fn ways(&self) -> Vec<Text> {
        let ways =
            self.branches.iter().flat_map(|(reply, branch)| branch.ways().into_iter().map(move |rest| (reply, rest)));
        let ways = ways
            .map(|(reply, rest)| t!("secret-way", question = self.label.clone(), reply = reply.clone(), rest = rest));
        if self.branches.is_empty() { vec![self.label.clone()] } else { ways.collect() }
    }
}

impl Shape for Secret {
    fn brief(&self) -> String {
        let briefs = Vec::from_iter(self.exchanges.iter().map(|exchange| exchange.brief.as_str()));
        if briefs.is_empty() { "?".to_owned() } else { briefs.join("; ") }
    }

    fn describe(&self) -> Vec<Text> {
        if let Some(strategy) = &self.strategy {
            return [t!("secret-strategy")].into_iter().chain(strategy.ways()).collect();
        }
        let mut lines = Vec::from_iter(self.exchanges.iter().map(|exchange| exchange.told.clone()));
        lines.extend(self.exchanges.is_empty().then(|| t!("secret-nothing-asked")));
        match &self.apparatus {
            Apparatus::Balance(balance) => {
                let marked = (0..balance.things.len()).filter(|&thing| balance.things[thing].mark.is_some());
                lines.extend(marked.filter_map(|thing| balance.name(thing)));
            }
            Apparatus::Interval(interval) => lines.push(interval.words()),
            Apparatus::Pegs(Pegs { crossed, .. }) if !crossed.is_empty() => {
                lines.push(t!("secret-crossed", colours = Text::and(crossed.iter().map(|&it| Pegs::digit(it)))));
            }
            Apparatus::Pegs(_) => {}
        }
        lines
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match (&self.apparatus, spot) {
            (Apparatus::Balance(balance), Spot::Slot(thing)) => balance.name(thing),
            (Apparatus::Balance(_), Spot::Tool(Tool::LeftPan)) => Some(pan_name(Pan::Left)),
            (Apparatus::Balance(_), Spot::Tool(Tool::RightPan)) => Some(pan_name(Pan::Right)),
            (Apparatus::Interval(line), Spot::Value(tile)) if line.has_tiles() => {
                (line.whole.0..=line.whole.1).nth(tile).map(Text::from)
            }
            _ => self.pad.iter().find(|key| key.spot == spot).map(PadKey::name),
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        Vec::new()
    }

    fn legend(&self) -> Vec<Legend> {
        let has = |tool: Tool| self.pad.iter().any(|key| key.spot == Spot::Tool(tool));
        let has_coins = matches!(&self.apparatus, Apparatus::Balance(balance) if !balance.has_cards);
        let keys = [
            Some(Keys::Digits.mean(t!("key-pick"))),
            has_coins.then(|| Keys::Sign('/').mean(t!("key-other-pan"))),
            Some(Keys::Enter.mean(t!("key-ask"))),
            has(Tool::Name).then(|| Keys::Sign('!').mean(t!("key-name-it"))),
            has(Tool::Pencil).then(|| Keys::Sign('.').mean(t!("pad-pencil"))),
        ];
        keys.into_iter().flatten().collect()
    }

    fn is_upright(&self) -> bool {
        true
    }
}
