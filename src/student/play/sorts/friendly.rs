//! A game between two people at one device. It earns nothing, and its review judges both sides.

use super::game::Game;
use super::moves::{Style, shown};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::play::Play;
use crate::student::play::command::Command;
use crate::student::play::view::{Chart, Note, PlyView, Remark, Tone};

pub(super) struct Friendly;

fn number_of(player: Player) -> usize {
    if player == Player::Student { 1 } else { 2 }
}

impl Style for Friendly {
    fn status(&self, _: &Play, attempt: &Attempt) -> Vec<Note> {
        vec![match attempt.winner() {
            Some(winner) => self.ending(attempt, winner).1,
            None => Note::plain(t!("together-turn", player = number_of(attempt.turn()))),
        }]
    }

    fn own_keys(&self) -> &'static [Command] {
        Game.own_keys()
    }

    fn has_command(&self, _: &Play, _: Command) -> bool {
        false
    }

    fn main_commands(&self, _: &Play, attempt: &Attempt) -> Option<&'static [Command]> {
        use Command::*;
        Some(if attempt.is_over() { &[Review, Restart, Next] } else { &[Go, Undo, Restart, Next] })
    }

    fn after_failure(&self) -> Option<Command> {
        Some(Command::Review)
    }

    fn warning(&self, _: &Play, _: &Attempt, _: Command) -> Option<Text> {
        None
    }

    fn terms(&self, _: bool) -> (Text, Option<Text>) {
        (t!("together-begun"), None)
    }

    fn distance_hint(&self, attempt: &Attempt, solution: &Solution, losing: Option<usize>) -> Text {
        Game.distance_hint(attempt, solution, losing)
    }

    fn used(&self, attempt: &Attempt, moves: usize) -> Text {
        attempt.puzzle.unit().amount(moves)
    }

    fn told(&self, attempt: &Attempt, index: usize) -> Text {
        let (player, phrase) = (number_of(attempt.mover(index)), attempt.word(index).phrase);
        t!("together-moved", number = index + 1, player = player, phrase = phrase)
    }

    fn so_far(&self, _: &Attempt, _: usize, _: Cost) -> Option<Text> {
        None
    }

    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView {
        let (before, player) = (attempt.position_after(index), number_of(attempt.mover(index)));
        let winning = solution.remaining(before).and_then(|_| solution.best_move(&*attempt.puzzle, before));
        let (remark, verdict, better) = match winning {
            None => (None, t!("together-no-win"), None),
            Some(_) if attempt.verdict(index, solution).is_optimal() => {
                (Some(Remark::KeepsWin), t!("together-kept"), None)
            }
            Some(best) => {
                let best = attempt.puzzle.word(before, &best);
                let better = (t!("review-kept-win", phrase = best.phrase), best.spots);
                (Some(Remark::LosesWin), t!("together-gave"), Some(better))
            }
        };
        let ply = shown(attempt, index);
        let listed = t!("together-listed", player = player, words = ply.listed);
        PlyView { listed, remark, told: self.told(attempt, index).then(verdict), better, ..ply }
    }

    fn chart(&self, _: &Attempt, _: &Solution) -> Option<Chart> {
        None
    }

    fn best_line_title(&self, attempt: &Attempt, is_from_mistake: bool) -> Text {
        Game.best_line_title(attempt, is_from_mistake)
    }

    fn ending(&self, _: &Attempt, winner: Player) -> (Text, Note) {
        let said = t!("together-won", player = number_of(winner));
        (said.clone(), Note::Said(Tone::Win, said))
    }

    fn table_heading(&self) -> Text {
        Game.table_heading()
    }

    fn has_goals(&self) -> bool {
        false
    }
}

impl Play {
    pub(in crate::student::play) fn begin_friendly(&mut self) {
        self.session.begin_friendly();
        self.reply = vec![Note::plain(t!("together-begun").then(t!("together-turn", player = 1_usize)))];
        self.moved(None);
    }
}
