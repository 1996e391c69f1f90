//! Cards of different weights, compared two at a time.
//!
//! What is known is one word: for each card a byte, with a bit for each card that is known to be lighter.

use super::form::{Form, Kit, LEFT, Named, RIGHT, log, members, spell_weighing};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Unit;
use crate::puzzles::kinds::notation::{index, is_number};
use crate::puzzles::solver::inquiry::{Knowledge, Question, Reply, Riddle};

pub(super) const MOST_CARDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sought {
    Order,
    Lightest,
    Heaviest,
    Both,
}

pub(super) struct Cards {
    pub count: usize,
    pub sought: Sought,
}

type Lighter = [u8; MOST_CARDS];

fn lighter(known: &[u64]) -> Lighter {
    known[0].to_le_bytes()
}

impl Cards {
    fn code(&self) -> &'static str {
        ["order", "lightest", "heaviest", "both"][self.sought as usize]
    }

    /// The cards that may be the lightest, and those that may be the heaviest.
    fn ends(&self, lighter: &Lighter) -> [u64; 2] {
        let all = (1 << self.count) - 1;
        let has_lighter = (0..self.count).fold(0, |set, card| set | u64::from(lighter[card] != 0) << card);
        [all & !has_lighter, all & !u64::from(lighter.iter().fold(0, |set, own| set | own))]
    }

    /// Up to two orders that fit, and that begin with `start`.
    fn orders(&self, lighter: &Lighter, start: &mut Named, found: &mut Vec<Named>) {
        let placed = start.iter().fold(0_u8, |set, card| set | 1 << (card - 1));
        found.extend((start.len() == self.count).then(|| start.clone()));
        for card in (0..self.count).filter(|&card| placed >> card & 1 == 0 && lighter[card] & !placed == 0) {
            if found.len() < 2 {
                start.push(card as i64 + 1);
                self.orders(lighter, start, found);
                start.pop();
            }
        }
    }
}

impl Riddle for Cards {
    fn start(&self) -> Knowledge {
        vec![0]
    }

    fn replies(&self, known: &[u64], [left, right]: Question) -> Vec<(Reply, Knowledge)> {
        let before = lighter(known);
        let after = |(reply, heavy, light): (Reply, u64, u64)| {
            let (heavy, light) = (heavy as usize, light as usize);
            let gains = |card: usize| card == heavy || before[card] >> heavy & 1 == 1;
            let after =
                std::array::from_fn(|card| before[card] | if gains(card) { before[light] | 1 << light } else { 0 });
            (before[light] >> heavy & 1 == 0).then(|| (reply, vec![u64::from_le_bytes(after)]))
        };
        [(LEFT, left, right), (RIGHT, right, left)].into_iter().filter_map(after).collect()
    }

    fn secrets(&self, known: &[u64]) -> u64 {
        let lighter = lighter(known);
        let [light, heavy] = self.ends(&lighter);
        match self.sought {
            Sought::Lightest => light.count_ones().into(),
            Sought::Heaviest => heavy.count_ones().into(),
            Sought::Both => (light.count_ones() * heavy.count_ones() - (light & heavy).count_ones()).into(),
            Sought::Order => {
                // For each set of cards, the orders in which they can be the lightest.
                let mut orders = [0_u32; 1 << MOST_CARDS];
                orders[0] = 1;
                for set in 0..1_usize << self.count {
                    let count = orders[set];
                    for card in (0..self.count)
                        .filter(|&it| count > 0 && set >> it & 1 == 0 && usize::from(lighter[it]) & !set == 0)
                    {
                        orders[set | 1 << card] += count;
                    }
                }
                orders[(1 << self.count) - 1].into()
            }
        }
    }

    /// A comparison need rule out only one card from one end, unless both its cards could still be at either.
    fn floor(&self, known: &[u64], secrets: u64) -> u32 {
        let [light, heavy] = self.ends(&lighter(known));
        match self.sought {
            Sought::Order => log(2, secrets),
            Sought::Lightest | Sought::Heaviest => secrets as u32 - 1,
            Sought::Both => light.count_ones() + heavy.count_ones() - 2 - (light & heavy).count_ones() / 2,
        }
    }

    /// The cards are numbered anew, by what lies above and below each, and then by what lies above and below those.
    fn typical(&self, known: &[u64]) -> Knowledge {
        let lighter = lighter(known);
        let mut ranks = [1_u64; MOST_CARDS];
        for _ in 0..3 {
            let mixed = ranks.map(|rank| (rank ^ rank >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15));
            ranks = [0; MOST_CARDS];
            for heavy in 0..self.count {
                for light in members(lighter[heavy].into()) {
                    ranks[heavy] = ranks[heavy].wrapping_add(mixed[light] | 1);
                    ranks[light] = ranks[light].wrapping_add(mixed[heavy].rotate_left(23) | 1);
                }
            }
        }
        let mut cards: [usize; MOST_CARDS] = std::array::from_fn(|card| card);
        cards[..self.count].sort_unstable_by_key(|&card| (ranks[card], card));
        let renumbered = |set: u8| (0..self.count).fold(0, |new, place| new | (set >> cards[place] & 1) << place);
        vec![u64::from_le_bytes(cards.map(|card| renumbered(lighter[card])))]
    }

    fn find_question(&self, known: &[u64], _: u32, works: &mut dyn FnMut(Question) -> bool) -> Option<Question> {
        let lighter = lighter(known);
        let pairs = (0..self.count).flat_map(|one| (one + 1..self.count).map(move |other| (one, other)));
        let mut open =
            Vec::from_iter(pairs.filter(|&(one, other)| (lighter[one] >> other | lighter[other] >> one) & 1 == 0));
        // Cards that stand alike so far tend to part the orders evenly.
        let height = |card: usize| {
            lighter[card].count_ones() as usize + MOST_CARDS
                - lighter.iter().filter(|&&set| set >> card & 1 == 1).count()
        };
        open.sort_by_cached_key(|&(one, other)| height(one).abs_diff(height(other)));
        open.into_iter().map(|(one, other)| [one as u64, other as u64]).find(|&question| works(question))
    }
}

impl Form for Cards {
    fn fingerprint(&self) -> String {
        format!("secret cards {} {}", self.count, self.code())
    }

    fn kit(&self) -> Kit {
        let named = [self.count, 1, 1, 2][self.sought as usize];
        Kit::Balance { things: self.count, has_cards: true, named, has_direction: false }
    }

    fn unit(&self) -> Unit {
        Unit::Weighings
    }

    fn rules(&self) -> Vec<Text> {
        vec![t!("secret-rule-cards", count = self.count), t!("secret-rule-compare")]
    }

    fn goal(&self) -> Text {
        t!("secret-goal-cards", sought = self.code())
    }

    fn how_to_type(&self) -> Text {
        t!("secret-type-cards", sought = self.code(), order = Text::join(1..=self.count, " "))
    }

    fn read_question(&self, text: &str) -> Option<Result<Question, Text>> {
        let (left, right) = text.split_once(['/', '|', '\\']).or_else(|| text.split_once([' ', '-']))?;
        let cards = [left, right].map(str::trim);
        let card = |text: &str| {
            index(text, self.count)
                .ok_or_else(|| t!("secret-no-such", thing = "card", number = text, count = self.count))
        };
        cards.iter().all(|text| is_number(text)).then(|| match [card(cards[0])?, card(cards[1])?] {
            [left, right] if left == right => Err(t!("secret-twice", number = cards[0])),
            both => Ok(both.map(|card| card as u64)),
        })
    }

    fn spell(&self, [left, right]: Question) -> String {
        format!("{}/{}", left + 1, right + 1)
    }

    fn phrase(&self, [left, right]: Question) -> Text {
        t!("secret-weigh", left = left + 1, right = right + 1)
    }

    fn nudge(&self, [left, _]: Question) -> Text {
        t!("secret-nudge-card", number = left + 1)
    }

    fn spell_reply(&self, reply: Reply) -> String {
        spell_weighing(reply)
    }

    fn reply_words(&self, reply: Reply) -> Text {
        t!("secret-tilt", reply = spell_weighing(reply))
    }

    fn exchange(&self, [left, right]: Question, reply: Reply) -> (String, Text) {
        let (light, heavy) = if reply == LEFT { (right + 1, left + 1) } else { (left + 1, right + 1) };
        (format!("({light}) < ({heavy})"), t!("secret-card-lighter", light = light, heavy = heavy))
    }

    fn fitting(&self, known: &[u64]) -> Vec<Named> {
        let [light, heavy] = self.ends(&lighter(known)).map(|set| members(set).map(|card| card as i64 + 1));
        let mut found = Vec::new();
        match self.sought {
            Sought::Order => self.orders(&lighter(known), &mut Vec::new(), &mut found),
            Sought::Lightest => found.extend(light.map(|card| vec![card])),
            Sought::Heaviest => found.extend(heavy.map(|card| vec![card])),
            Sought::Both => {
                found.extend(
                    light.flat_map(|one| heavy.clone().filter(move |&it| it != one).map(move |it| vec![one, it])),
                );
            }
        }
        found.truncate(2);
        found
    }

    fn secret_words(&self, secret: &[i64]) -> Text {
        let (cards, last) = (Text::join(secret.iter().copied(), ", "), secret[secret.len() - 1]);
        t!("secret-is-cards", sought = self.code(), cards = cards, first = secret[0], last = last)
    }
}
