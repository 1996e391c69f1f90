//! `look`: how the counters are drawn. It changes no rule.

use super::meaning::{Verb, Whose};
use super::{Move, Setup};
use crate::base::diagnostic::Problems;
use crate::base::limits;
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::any_puzzle::Players;
use crate::puzzles::board::{Heap, Thing};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Machine,
    Heaps(Thing),
    Line,
    Pond,
}

const LOOKS: [(&str, Look); 6] = [
    ("machine", Look::Machine),
    ("stones", Look::Heaps(Thing::Stones)),
    ("matches", Look::Heaps(Thing::Matches)),
    ("coins", Look::Heaps(Thing::Coins)),
    ("line", Look::Line),
    ("pond", Look::Pond),
];
/// The numbers of a line that a phone can show. A longer line slides along with the hopper.
pub(super) const LONGEST_LINE: i64 = 31;
pub(super) const LONGEST_HOP: i64 = 15;
/// Unless the author asks for it, nobody has to pick more things than this for one move.
const HANDFUL: i64 = 30;

pub(super) fn read(node: Option<&Node>, setup: &Setup, problems: &mut Problems) -> Option<Look> {
    let Some(node) = node else { return Some(setup.usual_look()) };
    let look = node.keyword(&LOOKS, problems)?;
    match setup.misfit(look) {
        Some(why) => problems.fail(&node.span, t!("look-misfit", why = why, looks = "`machine`")),
        None => Some(look),
    }
}

impl Setup {
    fn usual_look(&self) -> Look {
        let Some(effects) = self.effects() else { return Look::Machine };
        let (is_game, only_takes) = (self.players != Players::One, self.only(&[Verb::Take]));
        // Counters that each have commands of their own are more likely a robot's place than heaps.
        let are_alike = effects.iter().all(|effect| !matches!(effect.whose, Whose::Named(_)));
        let is_heaps = if is_game { only_takes || are_alike } else { only_takes && self.counters() > 1 };
        let is_line = self.only(&[Verb::Add, Verb::Take]) && !(is_game && only_takes) && self.line_fits_whole();
        let mut wanted = [(is_line, Look::Line), (is_heaps && self.largest_pick() <= HANDFUL, LOOKS[1].1)].into_iter();
        wanted.find(|&(suits, look)| suits && self.misfit(look).is_none()).map_or(Look::Machine, |(_, look)| look)
    }

    fn misfit(&self, look: Look) -> Option<Text> {
        match look {
            Look::Machine => None,
            Look::Heaps(_) if *self.range.start() < 0 => Some(t!("look-below-zero")),
            Look::Heaps(_) if !self.through.is_empty() || !self.avoid.is_empty() => Some(t!("look-has-stops")),
            Look::Heaps(_) if self.largest_pick() > Heap::MOST_SHOWN as i64 => {
                Some(t!("look-takes-too-many", limit = Heap::MOST_SHOWN))
            }
            Look::Heaps(_) => self.heap_buttons().is_none().then(|| t!("look-too-many-buttons", limit = limits::SLOTS)),
            Look::Line | Look::Pond if self.counters() > 1 => Some(t!("look-needs-one-counter")),
            Look::Line | Look::Pond => {
                let is_short = self.has_own_range && self.line_fits_whole();
                let can_slide = self.longest_hop().is_some_and(|hop| hop <= LONGEST_HOP);
                (!is_short && !can_slide).then(|| t!("look-line-too-long", numbers = LONGEST_LINE, hop = LONGEST_HOP))
            }
        }
    }

    /// The most things that one move may take from a heap.
    fn largest_pick(&self) -> i64 {
        let largest_start = self.start.iter().copied().max().unwrap_or(0);
        let largest_heap = if self.only(&[Verb::Take, Verb::Divide]) { largest_start } else { *self.range.end() };
        let takes = self.commands.iter().filter_map(|it| self.effect(it)).filter(|effect| effect.verb == Verb::Take);
        takes.map(|effect| self.largest_amount(effect).min(largest_heap)).max().unwrap_or(0)
    }

    /// Every move of these commands, legal or not, if each can have a digit of its own.
    pub(super) fn few_moves(&self, commands: impl Iterator<Item = usize>) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for command in commands {
            let (counters, ks) = self.choices(&self.commands[command]);
            if ks > limits::SLOTS as u64 {
                return None;
            }
            moves.extend(
                (0..counters).flat_map(|counter| (0..ks as u32).map(move |above| Move::new(command, counter, above))),
            );
        }
        (moves.len() <= limits::SLOTS).then_some(moves)
    }
}
