//! A machine's panel: read-outs and buttons.

use super::{Keyed, Keys, Legend, Shape, Spot};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub readouts: Vec<Readout>,
    pub buttons: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Readout {
    pub value: i64,
    pub goal: i64,
}

impl Shape for Panel {
    fn brief(&self) -> String {
        self.readouts.iter().map(|readout| readout.value.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn describe(&self) -> Vec<Text> {
        self.readouts.iter().map(|readout| t!("board-number", value = readout.value)).collect()
    }

    fn name(&self, spot: Spot) -> Option<Text> {
        let Spot::Slot(button) = spot else { return None };
        Some(Text::from(self.buttons.get(button)?))
    }

    fn keyed(&self) -> Vec<Keyed> {
        Keyed::numbered(self.buttons.len(), Spot::Slot)
    }

    fn legend(&self) -> Vec<Legend> {
        vec![Keys::Numbers(1, self.buttons.len()).mean(t!("key-command"))]
    }

    fn is_upright(&self) -> bool {
        true
    }
}
