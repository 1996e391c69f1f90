//! The search for a secret: the replies, naming it, the review of each question, and the best strategy.

use super::game::Game;
use super::moves::{Style, shown};
use super::path::Path;
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Ply, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::Board;
use crate::puzzles::puzzle::Cost;
use crate::student::play::{Chart, Command, Manner, Note, Play, PlyView, Tone};
use crate::student::progress::{Grade, Optimum, judge_of};

pub(super) struct Secret;

impl Style for Secret {
    fn status(&self, play: &Play, attempt: &Attempt) -> Vec<Note> {
        let (Some(secret), position) = (attempt.puzzle.secret(), attempt.position()) else { return Vec::new() };
        if play.is_computers_turn() {
            return Game.status(play, attempt);
        }
        match secret.disclosure(position) {
            Some(found) if attempt.is_solved() => {
                [vec![Note::good(t!("secret-found", secret = found))], win(play, attempt)].concat()
            }
            // The other secret may be the only one left.
            Some(_) if play.session.is_in_test() => vec![Note::warning(t!("secret-not-shown"))],
            Some(other) => vec![Note::warning(t!("secret-not-shown").then(t!("secret-could-be", secret = other)))],
            None => {
                // A student who types has just been told it.
                let last = secret.last_exchange(position).filter(|_| play.setup.manner == Manner::Pointing);
                last.map(Note::plain).into_iter().chain(play.verdict_on_last_choice(attempt)).collect()
            }
        }
    }

    fn shown_board(&self, play: &Play, board: Board) -> Board {
        // Whoever has yet to find a best plan could copy this one for the star.
        let has_own_plan =
            |attempt: &Attempt| play.assignment().optimum(play.session.at()) == Optimum::Cost(attempt.used());
        let attempt =
            play.session.attempt().filter(|it| it.is_solved() && (has_own_plan(it) || !play.has_star_to_lose()));
        match attempt.and_then(|attempt| attempt.puzzle.secret()?.strategy(&*play.helper().ok()?)) {
            Some(strategy) => board.showing(strategy),
            None => board,
        }
    }

    fn own_keys(&self) -> &'static [Command] {
        &[]
    }

    fn has_command(&self, _: &Play, _: Command) -> bool {
        false
    }

    fn main_commands(&self, play: &Play, attempt: &Attempt) -> Option<&'static [Command]> {
        use Command::*;
        attempt.is_solved().then(|| {
            if play.session.grade() == Grade::Optimal { &[Next, Review][..] } else { &[Next, Review, Restart] }
        })
    }

    fn after_failure(&self) -> Option<Command> {
        None
    }

    fn prompt(&self, play: &Play) -> Option<Text> {
        play.is_computers_turn().then(|| t!("secret-replying"))
    }

    fn warning(&self, play: &Play, attempt: &Attempt, command: Command) -> Option<Text> {
        let last = attempt.moves_since_choice().map(|moves| &attempt.line()[attempt.line().len() - moves]);
        match command {
            Command::Hint => Some(t!("secret-warn-hint")),
            _ if last.is_some_and(|last| attempt.puzzle.is_note(last)) => None,
            _ => Game.warning(play, attempt, command),
        }
    }

    fn terms(&self, is_test: bool) -> (Text, Option<Text>) {
        if is_test { (t!("terms-test-secret"), None) } else { (t!("terms-secret"), Some(t!("terms-help"))) }
    }

    fn distance_hint(&self, attempt: &Attempt, solution: &Solution, _: Option<usize>) -> Text {
        match solution.remaining(attempt.position()) {
            Some(needed @ 1..) => t!("secret-hint-needed", needed = attempt.puzzle.unit().amount(needed)),
            _ => t!("secret-hint-name-it"),
        }
    }

    fn number(&self, attempt: &Attempt, index: usize) -> Option<usize> {
        (attempt.line()[index].cost > 0).then(|| attempt.cost_of(index + 1) as usize)
    }

    fn told(&self, attempt: &Attempt, index: usize) -> Text {
        let phrase = attempt.word(index).phrase;
        match (attempt.mover(index), self.number(attempt, index)) {
            (Player::Student, Some(number)) => t!("secret-question", number = number, phrase = phrase),
            (Player::Student, None) => t!("secret-you", phrase = phrase),
            (Player::Computer, _) => t!("secret-computer", phrase = phrase),
        }
    }

    fn so_far(&self, _: &Attempt, _: usize, _: Cost) -> Option<Text> {
        None
    }

    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView {
        let (puzzle, made, before) = (&attempt.puzzle, &attempt.line()[index], attempt.position_after(index));
        if attempt.mover(index) == Player::Computer || puzzle.is_note(made) {
            return shown(attempt, index);
        }
        let mut ply = Path.review(attempt, solution, index);
        let outcomes = |ply: &Ply| {
            let each = puzzle.secret().map(|secret| secret.outcomes(ply)).filter(|each| !each.is_empty())?;
            let each = each.into_iter().map(|(reply, left)| t!("secret-outcome", reply = reply, left = left));
            Some(t!("secret-outcomes", outcomes = Text::join(each, "; ")))
        };
        ply.told = Text::join([ply.told].into_iter().chain(outcomes(made)), " ");
        if let (Some((said, _)), Some(best)) = (&mut ply.better, solution.best_move(&**puzzle, before)) {
            *said = Text::join([said.clone()].into_iter().chain(outcomes(&best)), " ");
        }
        ply
    }

    fn chart(&self, _: &Attempt, _: &Solution) -> Option<Chart> {
        None
    }

    fn best_line_title(&self, attempt: &Attempt, is_from_mistake: bool) -> Text {
        Path.best_line_title(attempt, is_from_mistake)
    }

    fn ending(&self, attempt: &Attempt, winner: Player) -> (Text, Note) {
        (t!("walk-found"), Path.ending(attempt, winner).1)
    }

    fn table_heading(&self) -> Text {
        Path.table_heading()
    }

    fn has_goals(&self) -> bool {
        true
    }
}

/// As at the end of a path, but the fewest questions earn the star only in a clean attempt.
fn win(play: &Play, attempt: &Attempt) -> Vec<Note> {
    let (used, optimum) = (attempt.used(), play.assignment().optimum(play.session.at()));
    if play.session.is_in_test() || play.limit_passed().is_some() || optimum == Optimum::Unknown {
        return play.win(attempt);
    }
    let solved = t!("solved", used = attempt.puzzle.unit().amount(used));
    let is_clean = !judge_of(&attempt.puzzle).pays_for_undo(attempt);
    let (said, then) = match optimum {
        Optimum::Cost(best) if best < used && play.session.step().no_help => {
            (solved, Some(Note::plain(t!("solved-not-best"))))
        }
        Optimum::Cost(best) if best < used => {
            (solved, Some(Note::plain(t!("secret-fewer-suffice", best = attempt.puzzle.unit().amount(best)))))
        }
        _ if is_clean || !play.has_star_to_lose() => (solved.then(t!("solved-best")), play.award(Grade::Optimal)),
        _ => (solved, Some(Note::plain(t!("secret-no-star")))),
    };
    [Note::Said(Tone::Win, said)].into_iter().chain(then).collect()
}
