//! Hints that teach a step of reasoning. Each is found with the solver, or by the rules that the student plays by.

use super::oracle::Finisher;
use super::setup::{Aim, Move, PIECE, Setup, State};
use crate::base::order::Order;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::Counsel;
use crate::puzzles::board::Spot;
use crate::puzzles::solver::filling::{Completion, Filling, Value, each};

/// Cells that are searched for one that is forced, when no rule shows one.
const MOST_SEARCHED: usize = 12;
const MOST_NAMED: usize = 9;

type Entries = [Option<Value>];

/// An empty cell, and those of its values that break no rule.
struct Choice {
    cell: usize,
    fitting: Vec<Value>,
    /// A condition that by itself rules out all but one.
    deciding: Option<usize>,
}

impl Setup {
    pub fn outlook(&self, finisher: &Finisher, state: &State) -> Text {
        let has_score = if self.problem.score.is_some() { "yes" } else { "no" };
        match finisher.complete(state, &state.entries) {
            _ if self.aim == Aim::All && finisher.unfound(state).next().is_none() => t!("fill-hint-all-found"),
            _ if self.aim == Aim::All => t!("fill-hint-more-to-find"),
            Completion::Found(_) => t!("fill-hint-can-finish", score = has_score),
            Completion::Impossible => t!("fill-hint-cannot-finish", score = has_score),
            Completion::Unknown => t!("fill-hint-unknown"),
        }
    }

    pub fn advice(&self, finisher: &Finisher, state: &State, order: &[Spot]) -> Counsel {
        let plain = |reason: Text, play: Option<Move>| Counsel {
            reason,
            spots: Vec::new(),
            play: play.map(|it| self.notation(it)),
        };
        match finisher.complete(state, &state.entries) {
            _ if self.aim == Aim::All && finisher.unfound(state).next().is_none() => {
                plain(t!("fill-hint-all-found"), Some(Move::Done))
            }
            Completion::Found(filling) => {
                self.way_on(finisher, state, &filling).unwrap_or_else(|| plain(t!("fill-say-done"), Some(Move::Done)))
            }
            Completion::Impossible | Completion::Unknown => {
                self.take_back(finisher, state, order).unwrap_or_else(|| plain(t!("fill-hint-unknown"), None))
            }
        }
    }

    /// The first entry that can't stand with those before it.
    fn take_back(&self, finisher: &Finisher, state: &State, order: &[Spot]) -> Option<Counsel> {
        let mut own = Vec::from_iter(self.open_cells().filter(|&cell| state.entries[cell].is_some()));
        own.order_by_key(|&cell| order.iter().rposition(|&spot| spot == Spot::Slot(cell)));
        let mut entries = self.start().entries;
        let cell = own.into_iter().find(|&cell| {
            entries[cell] = state.entries[cell];
            finisher.complete(state, &entries) == Completion::Impossible
        })?;
        let (aim, title) = (if self.aim == Aim::All { "all" } else { "one" }, self.frame.title(cell));
        let reason = t!("fill-hint-take-back", aim = aim, cell = title);
        Some(Counsel { reason, spots: vec![Spot::Slot(cell)], play: Some(self.notation(Move::Clear(cell))) })
    }

    /// None if the board is `filling` already.
    fn way_on(&self, finisher: &Finisher, state: &State, filling: &Filling) -> Option<Counsel> {
        let mut choices = Vec::from_iter(
            self.open_cells().filter(|&it| state.entries[it].is_none()).map(|it| self.choice(it, &state.entries)),
        );
        if self.has_pieces {
            return self.next_piece(&choices, filling);
        }
        choices.order_by_key(|choice| (choice.fitting.len(), choice.deciding.is_none()));
        let first = choices.first()?;
        let title = |cell: usize| self.frame.title(cell);
        let (cell, reason) = match (first.deciding, first.fitting.len()) {
            (Some(instance), _) => {
                let (own, cell) = (&self.conditions.instances[instance], title(first.cell));
                let reason = t!("fill-hint-one-rule", cell = cell, rule = self.conditions.rules[own.rule].clone());
                let place = own.title.clone().map(|place| t!("fill-look-at", place = place));
                (first.cell, Text::join([reason].into_iter().chain(place), " "))
            }
            (None, 1) => (first.cell, t!("fill-hint-others-break", cell = title(first.cell))),
            _ => self
                .only_place(&choices, &state.entries)
                .or_else(|| self.forced_by_search(finisher, state, &choices, filling))
                .unwrap_or_else(|| {
                    (
                        first.cell,
                        t!("fill-hint-try", cell = title(first.cell), values = self.some_values(&first.fitting)),
                    )
                }),
        };
        Some(Counsel {
            reason,
            spots: vec![Spot::Slot(cell)],
            play: Some(self.notation(Move::Enter(cell, filling[cell]))),
        })
    }

    fn choice(&self, cell: usize, entries: &Entries) -> Choice {
        let tried = if self.has_pieces { &[PIECE][..] } else { &self.palettes[cell] };
        let (mut entries, mut choice) = (entries.to_vec(), Choice { cell, fitting: tried.to_vec(), deciding: None });
        for (instance, _) in self.conditions.instances.iter().enumerate().filter(|(_, it)| it.cells >> cell & 1 == 1) {
            let allowed = Vec::from_iter(tried.iter().copied().filter(|&value| {
                entries[cell] = Some(value);
                !self.breaks(instance, &entries)
            }));
            choice.deciding = choice.deciding.or((allowed.len() == 1 && tried.len() > 1).then_some(instance));
            choice.fitting.retain(|value| allowed.contains(value));
        }
        choice
    }

    /// Where a row must use each of its values, one that fits just one of its cells.
    fn only_place(&self, choices: &[Choice], entries: &Entries) -> Option<(usize, Text)> {
        self.conditions.instances.iter().enumerate().filter(|&(at, _)| self.is_plainly_different(at)).find_map(
            |(_, own)| {
                let open = Vec::from_iter(choices.iter().filter(|choice| own.cells >> choice.cell & 1 == 1));
                let mut wanted = Vec::from_iter(open.iter().flat_map(|choice| &self.palettes[choice.cell]).copied());
                wanted.retain(|&value| each(own.cells).all(|cell| entries[cell] != Some(value)));
                wanted.sort_unstable();
                wanted.dedup();
                let places = |value: &Value| open.iter().filter(|choice| choice.fitting.contains(value)).count();
                let value = wanted.iter().find(|value| wanted.len() == open.len() && places(value) == 1)?;
                let cell = open.iter().find(|choice| choice.fitting.contains(value))?.cell;
                let place = own.title.clone().unwrap_or_else(|| t!("fill-whole-board"));
                Some((cell, t!("fill-hint-only-place", place = place, cell = self.frame.title(cell))))
            },
        )
    }

    fn forced_by_search(
        &self,
        finisher: &Finisher,
        state: &State,
        choices: &[Choice],
        filling: &Filling,
    ) -> Option<(usize, Text)> {
        let forced = choices.iter().take(MOST_SEARCHED).find(|choice| {
            let mut domains = self.problem.domains_with(&state.entries);
            domains[choice.cell].retain(|&value| value != filling[choice.cell]);
            finisher.solved.within(&domains) == Completion::Impossible
        })?;
        let (cell, values) = (self.frame.title(forced.cell), self.some_values(&forced.fitting));
        let has_score = if self.problem.score.is_some() { "yes" } else { "no" };
        Some((forced.cell, t!("fill-hint-look-ahead", cell = cell, values = values, score = has_score)))
    }

    fn some_values(&self, values: &[Value]) -> Text {
        let more = (values.len() > MOST_NAMED).then(|| "…".to_owned());
        Text::join(values.iter().take(MOST_NAMED).map(|&value| self.values.label(value)).chain(more), ", ")
    }

    /// To name the cell would be to give the move, so this names those that are still free where it is.
    fn next_piece(&self, choices: &[Choice], filling: &Filling) -> Option<Counsel> {
        let row = |cell: usize| self.frame.place(cell).map(|place| place.0);
        let free_by = |cell: usize| {
            Vec::from_iter(
                choices.iter().filter(|it| !it.fitting.is_empty() && row(it.cell) == row(cell)).map(|it| it.cell),
            )
        };
        let lacking = Vec::from_iter(choices.iter().map(|choice| choice.cell).filter(|&cell| filling[cell] == PIECE));
        let cell = lacking.iter().copied().min_by_key(|&cell| free_by(cell).len())?;
        let (free, more) = (free_by(cell), t!("fill-hint-more-pieces", count = lacking.len()));
        let place = match row(cell) {
            Some(row) => {
                let columns = free.iter().filter_map(|&cell| Some(self.frame.place(cell)?.1 + 1));
                t!("fill-hint-free-in-row", row = row + 1, columns = Text::or(columns))
            }
            None => t!("fill-hint-free", cells = Text::or(free.iter().map(|&cell| self.frame.title(cell)))),
        };
        let play = Some(self.notation(Move::Enter(cell, PIECE)));
        Some(Counsel { reason: more.then(place), spots: free.into_iter().map(Spot::Slot).collect(), play })
    }
}
