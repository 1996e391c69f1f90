//! `look`: what a grid's pieces are drawn as. It changes no rule.

use super::setup::{Joining, Setup, Step, code};
use crate::base::diagnostic::Problems;
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::board::Look;

const NAMES: [&str; 6] = ["tiles", "pegs", "lights", "coins", "pancakes", "dominoes"];

pub(super) fn read(node: Option<&Node>, setup: &Setup, problems: &mut Problems) -> Option<Look> {
    let mut looks = setup.looks();
    let Some(node) = node else { return Some(looks.swap_remove(0).1) };
    let name = node.keyword(&NAMES.map(|name| (name, name)), problems)?;
    let known = Text::or(looks.iter().map(|(name, _)| format!("`{name}`")));
    let found = looks.into_iter().find(|&(own, _)| own == name).map(|(_, look)| look);
    found.or_else(|| {
        problems.fail(&node.span, t!("look-misfit", why = t!("look-grid-needs", look = name), looks = known))
    })
}

impl Setup {
    /// Those that can show this grid, the best first. There is always one.
    fn looks(&self) -> Vec<(&'static str, Look)> {
        if self.step.flips() {
            return vec![if self.labels.len() == 1 { ("lights", Look::Lights) } else { ("coins", Look::Coins) }];
        }
        let mut looks = Vec::from_iter(self.pancake_sizes().map(|sizes| ("pancakes", Look::Pancakes(sizes))));
        looks.extend(self.lays_dominoes().then_some(("dominoes", Look::Dominoes)));
        let tiles = (!self.layout.is_triangle).then_some(("tiles", Look::Tiles));
        let pegs = (self.layout.is_triangle || self.joining == Joining::Apart).then_some(("pegs", Look::Pegs));
        let is_solitaire = matches!(self.step, Step::Pictures(_)) && self.labels.len() == 1;
        looks.extend(if is_solitaire { [pegs, tiles] } else { [tiles, pegs] }.into_iter().flatten());
        looks
    }

    /// If the pieces turn round, and every cell holds a number.
    fn pancake_sizes(&self) -> Option<Vec<usize>> {
        let numbers: Vec<i64> = self.labels.iter().map(|label| label.parse().ok()).collect::<Option<_>>()?;
        let size = |number: &i64| numbers.iter().filter(|other| *other < number).count();
        (self.step == Step::Reverse && self.start.iter().all(|cell| code(cell) > 0))
            .then(|| numbers.iter().map(size).collect())
    }

    fn lays_dominoes(&self) -> bool {
        let Step::Pictures(changes) = &self.step else { return false };
        let is_domino = matches!(&changes[..], [only] if only.before == [0, 0] && only.after == [1, 1]);
        is_domino && self.labels.len() == 1 && !self.layout.is_triangle
    }
}
