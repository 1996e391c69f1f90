//! A filling as a board, with the conditions that it breaks.

use super::frame::{Cell, Form};
use super::setup::{Aim, Setup, State};
use super::values::face_of_thing;
use crate::base::text::{Text, t};
use crate::puzzles::board::{Arrangement, Blank, Blanks, Board, Cap, Drawing, Face, PadKey, Spot, Tool, Total};
use crate::puzzles::solver::filling::{Filling, Term, Value, each};

/// More numbers than this are typed with a keypad.
const MOST_KEYS: usize = 16;

impl Setup {
    /// The conditions that can no longer hold. What the student hasn't touched is not held against them.
    fn broken<'a>(&'a self, state: &'a State) -> impl Iterator<Item = usize> + 'a {
        let own =
            self.open_cells().filter(|&cell| state.entries[cell].is_some()).fold(0_u128, |all, cell| all | 1 << cell);
        let instances = self.conditions.instances.iter().enumerate();
        instances.filter(move |(at, it)| it.cells & own != 0 && self.breaks(*at, &state.entries)).map(|(at, _)| at)
    }

    /// The cells to blame: of a row with a repeat, only the two that are alike.
    fn culprits(&self, instance: usize, entries: &[Option<Value>]) -> Vec<usize> {
        let filled =
            Vec::from_iter(each(self.conditions.instances[instance].cells).filter(|&cell| entries[cell].is_some()));
        let is_repeated = |&cell: &usize| filled.iter().any(|&other| other != cell && entries[other] == entries[cell]);
        if self.is_plainly_different(instance) { filled.iter().copied().filter(is_repeated).collect() } else { filled }
    }

    pub fn is_plainly_different(&self, instance: usize) -> bool {
        let Term::Different(parts) = &self.problem.conditions[instance] else { return false };
        !self.has_pieces && parts.iter().all(|part| matches!(part, Term::Cell(_)))
    }

    pub fn fault(&self, state: &State) -> Option<Text> {
        Some(self.fault_of(self.broken(state).next()?, &state.entries))
    }

    /// On a board of pieces a condition may fail for want of one, which isn't shown until the student is done.
    pub fn unmet(&self, state: &State) -> Option<Text> {
        let filling = self.filling(&state.entries)?;
        let instance = self.problem.conditions.iter().position(|term| !self.problem.holds(term, &filling))?;
        Some(self.fault_of(instance, &state.entries))
    }

    fn fault_of(&self, instance: usize, entries: &[Option<Value>]) -> Text {
        let own = &self.conditions.instances[instance];
        let rule = || self.conditions.rules[own.rule].clone();
        let repeated = self.culprits(instance, entries).first().and_then(|&cell| entries[cell]);
        let said = match repeated.filter(|_| self.is_plainly_different(instance)) {
            Some(value) => t!("fill-repeated", value = self.values.label(value)),
            None => own.fault.clone().unwrap_or_else(|| t!("fill-rule-broken", rule = rule())),
        };
        Text::join([said].into_iter().chain(own.title.clone().map(|title| t!("fill-look-at", place = title))), " ")
    }

    pub fn has_keypad(&self, cell: usize) -> bool {
        self.palettes[cell].len() > MOST_KEYS && self.values.words.is_empty()
    }

    pub fn has_pencil(&self) -> bool {
        let is_open = |cell: usize| !self.has_keypad(cell) && self.palettes[cell].len() > 2;
        !self.has_pieces
            && !matches!(self.frame.form, Form::Map(_))
            && self.open_cells().filter(|&it| is_open(it)).count() > 3
    }

    /// What is typed for the value at `place` among a cell's: a number itself, and a word its place.
    pub fn key_name(&self, cell: usize, place: usize) -> String {
        if self.values.words.is_empty() {
            self.values.spell(self.palettes[cell][place])
        } else {
            (place + 1).to_string()
        }
    }

    fn pad(&self, cell: usize) -> Vec<PadKey> {
        if self.has_pieces {
            return Vec::new();
        }
        if self.has_keypad(cell) {
            let enter = PadKey::words(Tool::Enter, t!("panel-enter"));
            return PadKey::digits(self.problem.values[0] < 0).into_iter().chain([enter]).collect();
        }
        let key = |(place, &value): (usize, &Value)| {
            let number = (!self.values.words.is_empty()).then_some(place + 1);
            PadKey { spot: Spot::Value(value.into()), cap: Cap::Value(self.faces[usize::from(value)].clone(), number) }
        };
        let tools = [PadKey::eraser()].into_iter().chain(self.has_pencil().then(PadKey::pencil));
        self.palettes[cell].iter().enumerate().map(key).chain(tools).collect()
    }

    /// With the keys for the cell that is `chosen`.
    pub fn blanks(&self, state: &State, chosen: Option<usize>) -> Blanks {
        let mut blanks = self.bare(&state.entries);
        for cell in self.broken(state).flat_map(|instance| self.culprits(instance, &state.entries)) {
            blanks.cells[cell].is_broken = true;
        }
        for &(cell, value) in &state.notes {
            let place = self.palettes[usize::from(cell)].iter().position(|&own| own == value).unwrap_or(0);
            blanks.cells[usize::from(cell)].notes.push((place, self.faces[usize::from(value)].short.clone()));
        }
        let widest = self.open_cells().max_by_key(|&cell| self.palettes[cell].len().min(MOST_KEYS + 1)).unwrap_or(0);
        blanks.pad = self.pad(chosen.or(self.open_cells().next()).unwrap_or(0));
        blanks.pad_room = self.pad(widest).len().max(blanks.pad.len());
        // The longest numbers are at the two ends.
        let is_telling = |&(at, _): &(usize, &Face)| self.faces.len() <= 40 || at == 0 || at + 1 == self.faces.len();
        blanks.faces = match &self.piece {
            Some(piece) => vec![face_of_thing(piece)],
            None => self.faces.iter().enumerate().filter(is_telling).map(|(_, face)| face.clone()).collect(),
        };
        blanks.found =
            (self.aim == Aim::All).then(|| state.found.iter().map(|filling| self.in_brief(filling)).collect());
        blanks
    }

    fn in_brief(&self, filling: &Filling) -> String {
        let entries = Vec::from_iter((0..filling.len()).map(|cell| self.entry(filling, cell)));
        if self.has_pieces {
            let names = self.open_cells().filter(|&cell| entries[cell].is_some()).map(|cell| &self.frame.cells[cell]);
            let names =
                Vec::from_iter(names.map(|it| it.named.as_ref().map_or_else(|| it.name(), |it| it.label.clone())));
            return if names.is_empty() { "-".to_owned() } else { names.join("+") };
        }
        let brief = Board::Blanks(self.bare(&entries)).brief();
        if self.faces.iter().all(|face| face.short.chars().count() == 1) { brief.replace(' ', "") } else { brief }
    }

    fn bare(&self, entries: &[Option<Value>]) -> Blanks {
        let blank = |(index, cell): (usize, &Cell)| {
            let picture = cell.named.as_ref().filter(|_| self.has_pieces && self.piece.is_none()).map(face_of_thing);
            let face = |value: Value| match self.piece.as_ref() {
                Some(piece) => face_of_thing(piece),
                None => picture.clone().unwrap_or_else(|| self.faces[usize::from(value)].clone()),
            };
            Blank {
                label: cell.named.as_ref().map(|named| named.label.clone()),
                number: cell.number,
                title: self.frame.title(index),
                face: entries[index].map(face),
                is_given: cell.given.is_some(),
                is_broken: false,
                notes: Vec::new(),
                amounts: cell.amounts.clone(),
                picture: picture.filter(|picture| picture.drawing != Drawing::Counter),
            }
        };
        let cells = Vec::from_iter(self.frame.cells.iter().enumerate().map(blank));
        let arrangement = match &self.frame.form {
            Form::Grid { columns, places } => {
                Arrangement::Grid { columns: *columns, places: places.clone(), boxes: self.conditions.boxes }
            }
            Form::Slots => Arrangement::Slots,
            Form::Map(plan) => Arrangement::Map(plan.network(cells.iter().map(Blank::caption))),
            Form::Sum(rows) => Arrangement::Sum(rows.clone()),
            Form::Bag { fields } => {
                let total = |field: usize| Total {
                    label: fields[field].label.clone(),
                    amount: cells.iter().filter(|cell| cell.face.is_some()).map(|cell| cell.amounts[field]).sum(),
                    limit: self.conditions.limits.iter().filter(|limit| limit.0 == field).map(|limit| limit.1).min(),
                };
                Arrangement::Bag((0..fields.len()).map(total).collect())
            }
        };
        let (pad, pad_room, faces, found) = Default::default();
        Blanks { arrangement, cells, has_pieces: self.has_pieces, pad, pad_room, faces, found }
    }
}
