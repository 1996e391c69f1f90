//! Vessels that hold water, and perhaps a tap.

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::base::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Vessels {
    pub vessels: Vec<Vessel>,
    pub tap: bool,
    pub showing: Showing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vessel {
    /// From 0. A goal may leave some out.
    pub slot: usize,
    pub capacity: u64,
    /// In a goal, `None` where any will do.
    pub amount: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Position,
    /// Every vessel must be as it is shown.
    Goal,
    /// It is enough that one is.
    Alternatives,
}

impl Vessel {
    pub fn spelt_amount(&self) -> String {
        self.amount.map_or("?".to_owned(), |amount| amount.to_string())
    }

    /// "3 of 5".
    pub fn caption(&self) -> Text {
        t!("board-holds", amount = self.spelt_amount(), capacity = self.capacity)
    }

    fn sentence(&self) -> Text {
        let amount = self.amount.map_or(t!("board-any-amount"), Text::from);
        t!("board-jug", jug = self.slot + 1, amount = amount, capacity = self.capacity)
    }
}

impl Vessels {
    /// What to leave room for, so that nothing shifts as the amounts change.
    pub fn longest_caption(&self) -> Text {
        t!("board-holds", amount = self.largest(), capacity = self.largest())
    }

    pub fn largest(&self) -> u64 {
        self.vessels.iter().map(|vessel| vessel.capacity).max().unwrap_or(1)
    }
}

impl Shape for Vessels {
    fn brief(&self) -> String {
        let between = if self.showing == Showing::Alternatives { " | " } else { " " };
        self.vessels.iter().map(Vessel::spelt_amount).collect::<Vec<_>>().join(between)
    }

    fn describe(&self) -> Vec<Text> {
        let each = Text::join(self.vessels.iter().map(Vessel::sentence), " ");
        vec![if self.showing == Showing::Alternatives { t!("board-one-of").then(each) } else { each }]
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        match spot {
            Spot::Slot(slot) => self.vessels.iter().find(|vessel| vessel.slot == slot).map(Vessel::sentence),
            Spot::Tap if self.tap => Some(t!("board-tap")),
            _ => None,
        }
    }

    fn keyed(&self) -> Vec<Keyed> {
        let mut keyed = Keyed::numbered(self.vessels.len(), Spot::Slot);
        if self.tap {
            keyed.push(Keyed { name: "0".to_owned(), spot: Spot::Tap });
        }
        keyed
    }

    fn legend(&self) -> Vec<Legend> {
        let mut legend = vec![Keys::Numbers(1, self.vessels.len()).mean(t!("key-jug"))];
        if self.tap {
            legend.push(Keys::Numbers(0, 0).mean(t!("board-tap")));
        }
        legend
    }
}
