//! Counters as heaps. The things that the student picks out say which move is meant.

use super::meaning::{Verb, Whose};
use super::{Move, Outcome, Setup};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::board::{Button, Heap, Heaps, Spot, Thing};

/// A lone heap has a button for each way to take, if there are no more than these.
const FEW_TAKES: usize = 4;

impl Setup {
    fn takes(&self, command: usize) -> bool {
        self.effect(&self.commands[command]).is_some_and(|effect| effect.verb == Verb::Take)
    }

    /// The moves that have buttons. None if they are too many.
    pub(super) fn heap_buttons(&self) -> Option<Vec<Move>> {
        let commands = 0..self.commands.len();
        let all = self.few_moves(commands.clone()).filter(|all| self.counters() == 1 && all.len() <= FEW_TAKES);
        let mut moves = all.or_else(|| self.few_moves(commands.filter(|&command| !self.takes(command))))?;
        // Heap by heap, as they are drawn.
        crate::base::order::Order::order_by_key(&mut moves[..], |&mv| self.heap_of(mv).unwrap_or(usize::MAX));
        Some(moves)
    }

    fn heap_of(&self, mv: Move) -> Option<usize> {
        let command = &self.commands[mv.command()];
        match self.effect(command).map(|effect| effect.whose) {
            Some(Whose::Named(counter)) => Some(counter),
            _ => command.asks_counter.then_some(mv.counter()),
        }
    }

    /// A heap's name is a capital where it is one letter, so that it isn't read as a word.
    pub(super) fn heap_label(&self, counter: usize) -> String {
        let name = &self.names[counter];
        if name.chars().count() == 1 { name.to_uppercase() } else { name.replace('_', " ") }
    }

    pub(super) fn heaps(&self, thing: Thing, state: &[i64]) -> Heaps {
        let heap = |counter: usize| Heap {
            label: (self.counters() > 1).then(|| self.heap_label(counter)),
            count: state[counter].max(0).unsigned_abs(),
            room: state[counter].max(self.start[counter]).clamp(0, Heap::MOST_SHOWN as i64) as usize,
        };
        let button = |mv: Move| Button { words: self.move_button(mv), heap: self.heap_of(mv) };
        Heaps {
            thing,
            heaps: (0..self.counters()).map(heap).collect(),
            can_pick: (0..self.commands.len()).any(|command| self.takes(command)),
            buttons: self.heap_buttons().unwrap_or_default().into_iter().map(button).collect(),
        }
    }

    /// How many things a move takes from each heap. The last move may ask for more than there are.
    fn taken(&self, before: &[i64], after: &[i64]) -> Vec<u64> {
        (0..self.counters()).map(|heap| before[heap].abs_diff(after[heap].max(0))).collect()
    }

    pub(super) fn heap_spots(&self, board: &Heaps, before: &[i64], mv: Move, after: &[i64]) -> Vec<Spot> {
        if !self.takes(mv.command()) {
            let button = self.heap_buttons().unwrap_or_default().iter().position(|&own| own == mv);
            return button.map(Spot::Slot).into_iter().collect();
        }
        let taken = self.taken(before, after).into_iter().enumerate();
        taken.flat_map(|(heap, count)| board.things(heap).take(count as usize)).chain([Spot::Hand]).collect()
    }

    /// `outcomes` are those of the legal moves, the cheapest first.
    pub(super) fn pick_things(
        &self,
        board: &Heaps,
        state: &[i64],
        outcomes: &[Outcome],
        chosen: &[Spot],
    ) -> Pick<Move> {
        let (thing, buttons) = (board.thing.key(), self.heap_buttons().unwrap_or_default());
        if let Some(&Spot::Slot(button)) = chosen.last() {
            return Pick::Move(buttons[button]);
        }
        let takes = outcomes.iter().filter(|outcome| self.takes(outcome.mv.command()));
        let takes: Vec<(Move, Vec<u64>)> = takes.map(|it| (it.mv, self.taken(state, &it.after))).collect();
        let leads_to_a_take = |picked: &[u64]| {
            takes.iter().any(|(_, taken)| taken.iter().zip(picked).all(|(taken, picked)| taken >= picked))
        };
        let picked = board.picked(chosen);
        let (count, ready) =
            (picked.iter().sum::<u64>(), takes.iter().find(|(_, it)| *it == picked).map(|&(mv, _)| mv));
        match ready {
            Some(mv) if chosen.contains(&Spot::Hand) => return Pick::Move(mv),
            None if chosen == [Spot::Hand] => return Pick::Refused(t!("heaps-pick-first", thing = thing)),
            None if chosen.contains(&Spot::Hand) || (count > 0 && !leads_to_a_take(&picked)) => {
                return Pick::Refused(self.why_not_take(board.thing, &picked));
            }
            _ => {}
        }
        let can_grow = |&heap: &usize| {
            let mut more = picked.clone();
            more[heap] += 1;
            leads_to_a_take(&more)
        };
        let (begun, others): (Vec<usize>, Vec<usize>) =
            (0..picked.len()).filter(can_grow).partition(|&heap| picked[heap] > 0);
        let free = |heaps: Vec<usize>| {
            heaps.into_iter().flat_map(|heap| board.things(heap)).filter(|spot| !chosen.contains(spot))
        };
        let hand = ready.map(|_| Spot::Hand);
        // The pointer starts on the first, so that Enter goes on with the same heap, and at last takes.
        let mut spots: Vec<Spot> = free(begun).chain(hand).chain(free(others)).collect();
        let has_more = spots.len() > usize::from(hand.is_some());
        if count == 0 {
            let is_legal = |&button: &usize| outcomes.iter().any(|outcome| outcome.mv == buttons[button]);
            spots.splice(0..0, (0..buttons.len()).filter(is_legal).map(Spot::Slot));
        }
        spots.extend(chosen);
        let prompt = match (count, ready, has_more) {
            (0, _, false) => t!("heaps-pick-move"),
            (0, ..) => t!("heaps-pick", thing = thing),
            (_, None, _) => t!("heaps-pick-more"),
            (_, Some(_), true) => t!("heaps-pick-more-or-take"),
            (_, Some(_), false) => t!("heaps-now-take"),
        };
        Pick::More { spots, prompt, ready }
    }

    fn why_not_take(&self, thing: Thing, picked: &[u64]) -> Text {
        let takes_from_each =
            |command| self.effect(command).is_some_and(|it| it.whose == Whose::Each && it.verb == Verb::Take);
        let count = picked.iter().sum::<u64>();
        match picked.iter().filter(|&&count| count > 0).count() {
            2.. if self.commands.iter().any(takes_from_each) => t!("heaps-same-from-each"),
            2.. => t!("heaps-one-heap-only", thing = thing.key()),
            _ => t!("heaps-cannot-take", things = thing.handled(count.into(), count as i64)),
        }
    }
}
