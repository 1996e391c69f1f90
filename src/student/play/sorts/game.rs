//! A game against the computer: who starts, its replies, how the game stands, the hints and the review.

use super::moves::{Hint, Style, shown};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::puzzle::Cost;
use crate::student::play::{Blocked, Chart, Command, Effect, Manner, Note, Play, PlyView, Remark, Tone};
use crate::student::progress::event::Gives;
use crate::student::progress::{Grade, judge_of};

pub(super) struct Game;

impl Style for Game {
    fn status(&self, play: &Play, attempt: &Attempt) -> Vec<Note> {
        let mut notes = Vec::new();
        let last = attempt.line().len().checked_sub(1);
        // A student who types has just been told it.
        if let (Some(last), Manner::Pointing) = (last, play.setup.manner)
            && attempt.mover(last) == Player::Computer
        {
            notes.push(Note::plain(t!("computers-last", phrase = attempt.word(last).phrase)));
        }
        match attempt.winner() {
            Some(Player::Student) => {
                notes.push(Note::Said(Tone::Win, t!("you-win")));
                notes.extend(award(play));
            }
            Some(Player::Computer) => notes.push(Note::warning(t!("you-lose"))),
            None if play.is_computers_turn() => {
                if let Err(Blocked::Because(reason)) = play.solution() {
                    notes.push(Note::warning(reason));
                }
            }
            None => notes.extend(play.verdict_on_last_choice(attempt)),
        }
        notes
    }

    fn own_keys(&self) -> &'static [Command] {
        &[Command::First, Command::Second, Command::Together]
    }

    fn has_command(&self, play: &Play, command: Command) -> bool {
        self.own_keys().contains(&command) && play.has_key(command) && play.asks_who_starts()
    }

    fn main_commands(&self, play: &Play, attempt: &Attempt) -> Option<&'static [Command]> {
        use Command::*;
        Some(match attempt.winner() {
            _ if play.asks_who_starts() && play.family().is_some() => &[First, Second, Larger, Table, Next],
            _ if play.asks_who_starts() => &[First, Second, Together, Hint, Next],
            Some(Player::Computer) => &[Restart, Review, Retry, Map, Next],
            Some(Player::Student) => &[Next, Review, Restart, Map],
            None => return None,
        })
    }

    fn after_failure(&self) -> Option<Command> {
        Some(Command::Restart)
    }

    fn prompt(&self, play: &Play) -> Option<Text> {
        match play.setup.manner {
            _ if play.is_computers_turn() => Some(t!("computers-turn")),
            _ if !play.asks_who_starts() => None,
            Manner::Pointing => Some(t!("who-starts")),
            Manner::Typing if play.session.is_in_test() => Some(t!("who-starts-typed")),
            Manner::Typing => Some(t!("who-starts-typed").then(t!("together-typed"))),
        }
    }

    fn warning(&self, play: &Play, attempt: &Attempt, command: Command) -> Option<Text> {
        match command {
            Command::Hint => Some(t!("warn-can-win-hint")),
            Command::Undo if play.session.is_in_test() && !play.has_begun_move() => {
                (!attempt.is_mended && attempt.moves_since_choice().is_some()).then(|| t!("warn-test-undo"))
            }
            _ => None,
        }
    }

    fn terms(&self, is_test: bool) -> (Text, Option<Text>) {
        if is_test { (t!("terms-test-game"), None) } else { (t!("terms-game"), Some(t!("terms-game-help"))) }
    }

    /// Who should start, where the student hasn't chosen, or has chosen the side that can't win.
    fn own_hint(&self, _: &Play, _: Gives, attempt: &Attempt, solution: &Solution) -> Option<Hint> {
        if attempt.first().is_some() && !attempt.chose_wrong_side(solution) {
            return None;
        }
        let advice = match solution.summary.winner()?.starter() {
            Player::Student => t!("hint-start-yourself"),
            Player::Computer => t!("hint-let-computer-start"),
        };
        Some((
            Gives::Winner,
            if attempt.first().is_some() { t!("wrong-side").then(advice) } else { advice },
            Vec::new(),
        ))
    }

    fn distance_hint(&self, attempt: &Attempt, _: &Solution, losing: Option<usize>) -> Text {
        let Some(losing) = losing else { return t!("hint-can-win") };
        t!("hint-win-lost", back = (losing..attempt.line().len()).step_by(2).count(), number = losing + 1)
    }

    fn so_far(&self, _: &Attempt, _: usize, _: Cost) -> Option<Text> {
        None
    }

    /// Once the win has gone no move is better than another, so only those up to then are judged.
    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView {
        let mut ply = shown(attempt, index);
        if attempt.chose_wrong_side(solution) {
            if index == 0 {
                ply.told = t!("wrong-side").then(ply.told);
            }
            return ply;
        }
        let before = attempt.position_after(index);
        if attempt.mover(index) == Player::Computer || solution.remaining(before).is_none() {
            return ply;
        }
        let verdict = judge_of(&attempt.puzzle).verdict_sentence(attempt, solution, index);
        (ply.remark, ply.told) = (Some(Remark::KeepsWin), ply.told.then(verdict));
        if attempt.is_mistake(index, solution)
            && let Some(best) = solution.best_move(&*attempt.puzzle, before)
        {
            let better = attempt.puzzle.word(before, &best);
            ply.better = Some((t!("review-kept-win", phrase = better.phrase), better.spots));
            ply.remark = Some(Remark::LosesWin);
        }
        ply
    }

    fn chart(&self, _: &Attempt, _: &Solution) -> Option<Chart> {
        None
    }

    fn best_line_title(&self, _: &Attempt, _: bool) -> Text {
        t!("winning-game-title")
    }

    fn ending(&self, _: &Attempt, winner: Player) -> (Text, Note) {
        match winner {
            Player::Student => (t!("walk-you-win"), Note::good(t!("you-win"))),
            Player::Computer => (t!("walk-you-lose"), Note::plain(t!("you-lose"))),
        }
    }

    fn table_heading(&self) -> Text {
        t!("table-winner")
    }

    /// A game only has ends, which are no more to aim at than to avoid.
    fn has_goals(&self) -> bool {
        false
    }
}

fn award(play: &Play) -> Option<Note> {
    match play.session.grade() {
        Grade::Submitted if play.session.step().is_task() => Some(Note::plain(play.saved(t!("test-won")))),
        Grade::Solved if play.has_star_to_lose() => Some(Note::plain(t!("no-star-undo"))),
        _ => play.award(Grade::Optimal),
    }
}

impl Play {
    pub(in crate::student::play) fn asks_who_starts(&self) -> bool {
        self.session.attempt().is_some_and(Attempt::must_choose) && !self.session.is_locked()
    }

    pub(in crate::student::play) fn is_computers_turn(&self) -> bool {
        let session = &self.session;
        session.attempt().is_some_and(Attempt::awaits_reply) && !session.is_locked() && !session.is_friendly()
    }

    pub(in crate::student::play) fn begin_game(&mut self, first: Player) {
        self.session.begin(first);
        self.tell(if first == Player::Student { t!("you-start") } else { t!("computer-starts") });
        self.moved(None);
    }

    pub(in crate::student::play) fn play_reply(&mut self) {
        let (Some(ply), Some(attempt)) = (self.session.computers_move(), self.session.attempt()) else { return };
        let before = self.scene(attempt);
        self.session.make_reply(ply);
        self.tell_moves(1);
        if !self.setup.quiet {
            self.effects.push(Effect::Beep);
        }
        self.moved(Some(before));
    }
}
