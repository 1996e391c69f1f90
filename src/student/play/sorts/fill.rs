//! A board to fill in: what is wrong with it, saying that it is done, hints that teach, and the review.

use super::moves::{Hint, Style, shown};
use super::path::Path;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Counsel, DONE, Fillable, Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Board;
use crate::puzzles::puzzle::Cost;
use crate::student::play::{Chart, Command, Manner, Note, Play, PlyView, Remark, Tone};
use crate::student::progress::event::Gives;
use crate::student::progress::{Grade, judge_of};

pub(super) struct Fill;

impl Style for Fill {
    fn status(&self, play: &Play, attempt: &Attempt) -> Vec<Note> {
        let (Some(filling), position) = (attempt.puzzle.filling(), attempt.position()) else { return Vec::new() };
        let has_help = !play.session.step().no_help;
        if play.is_proved() {
            return Path.status(play, attempt);
        }
        let news = filling.news(position).filter(|_| !attempt.is_refuted()).map(Note::good);
        if play.session.is_in_test() {
            let is_open = !attempt.line().is_empty() && !play.session.is_locked();
            return news.into_iter().chain(is_open.then(|| Note::plain(play.saved(t!("fill-stands"))))).collect();
        }
        if attempt.is_solved() {
            return finish(play, attempt, filling);
        }
        let is_full = attempt.clone().play(DONE).is_ok() && !filling.needs_done();
        let trouble = match filling.fault(position) {
            _ if attempt.is_refuted() && has_help => Some(t!("fill-not-yet").then(filling.lack(position))),
            _ if attempt.is_refuted() || (is_full && !has_help) => Some(t!("fill-not-yet")),
            fault => fault.filter(|_| has_help),
        };
        news.into_iter().chain(trouble.map(Note::warning).or_else(|| play.verdict_on_last_choice(attempt))).collect()
    }

    /// With a score that can be bettered, the board stays open.
    fn is_finished(&self, play: &Play, attempt: &Attempt) -> bool {
        attempt.is_solved() && play.solution().ok().is_none_or(|solution| !self.can_be_bettered(attempt, &solution))
    }

    fn can_be_bettered(&self, attempt: &Attempt, solution: &Solution) -> bool {
        attempt.figure() != solution.summary.best()
    }

    fn shown_board(&self, play: &Play, board: Board) -> Board {
        if play.session.step().no_help { board.unlit() } else { board }
    }

    fn own_keys(&self) -> &'static [Command] {
        &[]
    }

    fn has_command(&self, play: &Play, command: Command) -> bool {
        let needs_done = || play.session.attempt().and_then(|it| it.puzzle.filling()).is_some_and(Fillable::needs_done);
        command == Command::Impossible || (command == Command::Done && needs_done() && !play.session.is_in_test())
    }

    fn main_commands(&self, play: &Play, attempt: &Attempt) -> Option<&'static [Command]> {
        use Command::*;
        Some(match play.is_finished() {
            true => &[Next, Review, Restart],
            false if attempt.is_solved() => &[Hint, Review, Restart, Next],
            false if play.family().is_some() => &[Done, Undo, Larger, Table, Next],
            false => &[Done, Undo, Hint, Impossible, Next],
        })
    }

    fn after_failure(&self) -> Option<Command> {
        None
    }

    fn warning(&self, play: &Play, attempt: &Attempt, command: Command) -> Option<Text> {
        match command {
            Command::Hint => Some(t!("warn-outlook-hint")),
            Command::Done => {
                let filling = attempt.puzzle.filling()?;
                let is_first = play.record().score(play.session.at()).wrong_answers == 0;
                (is_first && play.setup.manner == Manner::Pointing)
                    .then(|| if filling.wants_all() { t!("warn-done-all") } else { t!("warn-done") })
            }
            _ => Path.warning(play, attempt, command),
        }
    }

    fn terms(&self, is_test: bool) -> (Text, Option<Text>) {
        if is_test { (t!("terms-test-fill"), None) } else { (t!("terms-fill"), Some(t!("terms-fill-help"))) }
    }

    /// First whether it can be finished, then a step of reasoning, and only then the entry that follows.
    fn own_hint(&self, play: &Play, wanted: Gives, attempt: &Attempt, solution: &Solution) -> Option<Hint> {
        let (puzzle, position) = (&attempt.puzzle, attempt.position());
        let filling = puzzle.filling().filter(|_| solution.summary.optimal.is_some() && wanted != Gives::Distance)?;
        let order = Vec::from_iter((0..attempt.line().len()).flat_map(|index| attempt.word(index).spots));
        let Counsel { reason, spots, play: entry } = filling.advice(solution, position, &order);
        let entry = entry.filter(|_| wanted == Gives::Move).and_then(|text| puzzle.play(position, &text).ok());
        Some(match entry.map(|ply| puzzle.word(position, &ply)) {
            Some(best) => (wanted, play.move_hint(&best), best.spots),
            None => (wanted, reason, spots),
        })
    }

    fn distance_hint(&self, attempt: &Attempt, solution: &Solution, _: Option<usize>) -> Text {
        attempt.puzzle.filling().map_or("".into(), |filling| filling.outlook(solution, attempt.position()))
    }

    fn so_far(&self, _: &Attempt, _: usize, _: Cost) -> Option<Text> {
        None
    }

    /// Only the entry that spoilt the board is to blame, and none of those that stood on it.
    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView {
        let (puzzle, mut ply) = (&attempt.puzzle, shown(attempt, index));
        let (before, after) = (attempt.position_after(index), attempt.position_after(index + 1));
        if solution.summary.optimal.is_none() || puzzle.is_note(&attempt.line()[index]) {
            return ply;
        }
        ply.told = ply.told.then(judge_of(puzzle).verdict_sentence(attempt, solution, index));
        if solution.remaining(before).is_some() && attempt.is_mistake(index, solution) {
            ply.remark = Some(Remark::DeadEnd);
            let why = puzzle.filling().and_then(|filling| filling.fault(after));
            ply.told = Text::join([ply.told].into_iter().chain(why), " ");
            let better = solution.best_move(&**puzzle, before).map(|best| puzzle.word(before, &best));
            ply.better = better.map(|better| (t!("review-better", phrase = better.phrase), better.spots));
        }
        ply
    }

    fn chart(&self, _: &Attempt, _: &Solution) -> Option<Chart> {
        None
    }

    fn best_line_title(&self, _: &Attempt, _: bool) -> Text {
        t!("fill-solution-title")
    }

    fn ending(&self, attempt: &Attempt, _: Player) -> (Text, Note) {
        (
            t!("walk-filled"),
            Note::good(attempt.figure().map_or(t!("fill-right"), |score| t!("fill-scored", score = score))),
        )
    }

    fn table_heading(&self) -> Text {
        t!("table-result")
    }

    fn has_goals(&self) -> bool {
        true
    }
}

fn finish(play: &Play, attempt: &Attempt, filling: &dyn Fillable) -> Vec<Note> {
    let (said, best) = match (attempt.figure(), play.solution()) {
        (None, _) if filling.wants_all() => (t!("fill-found-all"), None),
        (None, _) => (t!("fill-right"), None),
        (Some(score), Err(blocked)) => {
            return vec![Note::good(t!("fill-scored", score = score)), Note::plain(blocked.reason())];
        }
        (Some(score), Ok(solution)) => match solution.summary.best().filter(|&best| best != score) {
            None => (t!("fill-best-score", score = score), None),
            best => (t!("fill-scored", score = score), best),
        },
    };
    let notes = match best {
        None => [Some(Note::Said(Tone::Win, said)), play.award(Grade::Optimal)],
        Some(_) => [Some(Note::good(said.then(t!("fill-can-be-bettered")))), play.award(Grade::Solved)],
    };
    notes.into_iter().flatten().collect()
}
