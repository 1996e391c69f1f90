//! Heaps of things. A student takes some by picking them out, and makes any other move with a button.

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::limits;
use crate::base::text::{Text, fold, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heaps {
    pub thing: Thing,
    pub heaps: Vec<Heap>,
    /// Whether any move takes things away, so that each can be pointed at.
    pub can_pick: bool,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thing {
    Stones,
    Matches,
    Coins,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heap {
    /// A lone heap has none.
    pub label: Option<String>,
    pub count: u64,
    /// How many things to leave room for, so that nothing shifts as they go.
    pub room: usize,
}

/// A whole move. Its spot is the slot of its place in the list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    pub words: Text,
    /// The heap that it stands by, if it changes just that one of several.
    pub heap: Option<usize>,
}

impl Thing {
    /// As in a lesson, and for the catalogue and the style sheet to select by.
    pub fn key(self) -> &'static str {
        match self {
            Self::Stones => "stones",
            Self::Matches => "matches",
            Self::Coins => "coins",
        }
    }

    /// "3 stones".
    pub fn counted(self, count: u64) -> Text {
        t!("things", thing = self.key(), number = count, count = count)
    }

    /// The same as the object of a verb. `number` may be a list that ends in `count`.
    pub fn handled(self, number: Text, count: i64) -> Text {
        t!("things-handled", thing = self.key(), number = number, count = count)
    }
}

impl Heap {
    /// A larger heap shows this many, and its number tells the rest.
    pub const MOST_SHOWN: usize = 60;

    /// The things that are drawn one by one.
    pub fn shown(&self) -> usize {
        self.count.min(self.room as u64) as usize
    }
}

impl Heaps {
    /// How many things have been picked from each heap.
    pub fn picked(&self, chosen: &[Spot]) -> Vec<u64> {
        let is_from = |spot: &Spot, heap: usize| matches!(*spot, Spot::Piece { place, .. } if place == heap);
        (0..self.heaps.len()).map(|heap| chosen.iter().filter(|spot| is_from(spot, heap)).count() as u64).collect()
    }

    /// A heap's things, from the one that is taken first.
    pub fn things(&self, heap: usize) -> impl Iterator<Item = Spot> + use<> {
        (0..self.heaps[heap].shown()).rev().map(move |index| Spot::Piece { place: heap, index })
    }

    /// What the button that takes the picked things says.
    pub fn taking(&self, chosen: &[Spot]) -> Text {
        match self.picked(chosen).into_iter().sum::<u64>() {
            0 => t!("heaps-take"),
            count => t!("heaps-take").then(self.thing.handled(count.into(), count as i64)),
        }
    }

    /// The digit that picks a heap's next thing. They follow the buttons' digits, if there are enough.
    pub fn key(&self, heap: usize) -> Option<usize> {
        let has_keys = self.can_pick && (self.heaps.len() > 1 || self.buttons.is_empty());
        (has_keys && self.buttons.len() + self.heaps.len() <= limits::SLOTS).then_some(self.buttons.len() + 1 + heap)
    }

    fn sentence(&self, heap: &Heap) -> Text {
        let things = self.thing.counted(heap.count);
        match &heap.label {
            Some(label) => t!("heaps-one-of", name = label, things = things),
            None => t!("heaps-only", things = things),
        }
    }
}

impl Shape for Heaps {
    fn brief(&self) -> String {
        self.heaps.iter().map(|heap| heap.count.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn describe(&self) -> Vec<Text> {
        vec![Text::join(self.heaps.iter().map(|heap| self.sentence(heap)), " ")]
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Piece { place, index } if self.can_pick => {
                let heap = self.heaps.get(place).filter(|heap| index < heap.shown())?;
                let thing = t!("heaps-thing", thing = self.thing.key(), number = index + 1);
                Some(Text::join([thing].into_iter().chain(heap.label.as_ref().map(Text::from)), ", "))
            }
            Spot::Hand if self.can_pick => Some(t!("heaps-take")),
            Spot::Slot(index) => {
                let button = self.buttons.get(index)?;
                let heap = button.heap.and_then(|heap| self.heaps[heap].label.as_ref());
                Some(Text::join([button.words.clone()].into_iter().chain(heap.map(Text::from)), ", "))
            }
            _ => None,
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        let mut keyed = Keyed::numbered(self.buttons.len(), Spot::Slot);
        for (index, heap) in self.heaps.iter().enumerate().filter(|_| self.can_pick) {
            let letter = heap.label.as_deref().map(fold).filter(|name| name.chars().count() == 1);
            for name in self.key(index).map(|digit| digit.to_string()).into_iter().chain(letter) {
                keyed.extend(self.things(index).map(|spot| Keyed { name: name.clone(), spot }));
            }
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let buttons = (!self.buttons.is_empty()).then(|| Keys::Numbers(1, self.buttons.len()).mean(t!("key-move")));
        let picking = match self.key(0) {
            Some(first) => vec![Keys::Numbers(first, first + self.heaps.len() - 1).mean(t!("key-pick"))],
            None if self.can_pick => vec![Keys::Arrows.mean(t!("key-point")), Keys::Enter.mean(t!("key-pick"))],
            None => Vec::new(),
        };
        buttons.into_iter().chain(picking).collect()
    }

    fn is_upright(&self) -> bool {
        true
    }

    fn has_wordy_moves(&self) -> bool {
        true
    }
}
