//! What the sorts that are played by moves have in common. A [`Style`] has all that is particular to one.

use super::{Behaviour, style_of};
use crate::base::text::{Text, t};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::puzzles::attempt::Attempt;
use crate::puzzles::board::{Board, Spot};
use crate::puzzles::puzzle::Cost;
use crate::student::play::{Blocked, Chart, Command, Manner, Note, Play, PlyView, PuzzleView, Remark, TaskView};
use crate::student::progress::Grade;
use crate::student::progress::event::Gives;

/// What it gives, its words, and the spots that it names.
pub(in crate::student::play) type Hint = (Gives, Text, Vec<Spot>);

pub(in crate::student::play) trait Style {
    fn status(&self, play: &Play, attempt: &Attempt) -> Vec<Note>;

    /// Whether the attempt leaves nothing to do but go on.
    fn is_finished(&self, _play: &Play, attempt: &Attempt) -> bool {
        attempt.is_solved()
    }
    /// Whether a hint could still lead a finished attempt to a better one.
    fn can_be_bettered(&self, attempt: &Attempt, solution: &Solution) -> bool {
        attempt.first_mistake(solution).is_some()
    }
    /// The board as the student may see it now.
    fn shown_board(&self, _play: &Play, board: Board) -> Board {
        board
    }
    fn own_keys(&self) -> &'static [Command];

    fn has_command(&self, play: &Play, command: Command) -> bool;

    /// None in the middle of an attempt, where every sort has the same.
    fn main_commands(&self, play: &Play, attempt: &Attempt) -> Option<&'static [Command]>;

    /// What Enter does once the attempt has ended short of a result.
    fn after_failure(&self) -> Option<Command>;

    /// What to do now, while the board takes no choice.
    fn prompt(&self, _play: &Play) -> Option<Text> {
        None
    }

    /// What a command of its own would cost, and what the free hint tells.
    fn warning(&self, play: &Play, attempt: &Attempt, command: Command) -> Option<Text>;

    /// What a slip and what help would cost, for a student who isn't asked before each. A test has no help.
    fn terms(&self, is_test: bool) -> (Text, Option<Text>);

    /// A hint that takes the place of the usual one about a best move.
    fn own_hint(&self, _play: &Play, _wanted: Gives, _attempt: &Attempt, _solution: &Solution) -> Option<Hint> {
        None
    }

    /// The free hint. `losing` is the index of the move after which there was no way.
    fn distance_hint(&self, attempt: &Attempt, solution: &Solution, losing: Option<usize>) -> Text;

    /// What the first `moves` moves count as.
    fn used(&self, attempt: &Attempt, moves: usize) -> Text {
        attempt.tally(moves)
    }
    /// The number that a move goes by, if it has one.
    fn number(&self, _attempt: &Attempt, index: usize) -> Option<usize> {
        Some(index + 1)
    }
    /// A move in a sentence, with whose it was.
    fn told(&self, attempt: &Attempt, index: usize) -> Text {
        let (number, phrase) = (index + 1, attempt.word(index).phrase);
        match attempt.mover(index) {
            Player::Student => t!("move-made", number = number, phrase = phrase),
            Player::Computer => t!("computer-moved", number = number, phrase = phrase),
        }
    }
    /// What to add to the news of a move, if the attempt has cost `used` in so many `moves`.
    fn so_far(&self, attempt: &Attempt, moves: usize, used: Cost) -> Option<Text>;

    fn review(&self, attempt: &Attempt, solution: &Solution, index: usize) -> PlyView;

    fn chart(&self, attempt: &Attempt, solution: &Solution) -> Option<Chart>;

    /// The title of a best line: from the start, or from a mistake.
    fn best_line_title(&self, attempt: &Attempt, is_from_mistake: bool) -> Text;

    /// What stands after a finished line in its list, and the last word on it.
    fn ending(&self, attempt: &Attempt, winner: Player) -> (Text, Note);

    /// The heading of a family's results.
    fn table_heading(&self) -> Text;

    /// Whether a map has goals to aim at, and dead ends to avoid.
    fn has_goals(&self) -> bool;
}

pub(super) struct ByMoves<S>(pub S);

impl<S: Style> Behaviour for ByMoves<S> {
    fn view(&self, play: &Play) -> TaskView {
        let view = |attempt| TaskView::Puzzle(Box::new(play.puzzle_view(&self.0, attempt)));
        play.session.attempt().map_or(TaskView::Page, view)
    }

    fn status(&self, play: &Play) -> Vec<Note> {
        play.session.attempt().map(|attempt| self.0.status(play, attempt)).unwrap_or_default()
    }

    fn is_finished(&self, play: &Play) -> bool {
        !play.session.is_friendly()
            && (play.is_proved() || play.session.attempt().is_some_and(|it| self.0.is_finished(play, it)))
    }

    fn own_keys(&self) -> &'static [Command] {
        self.0.own_keys()
    }

    fn has_command(&self, play: &Play, command: Command) -> bool {
        match command {
            Command::Go => play.session.attempt().is_some_and(|own| play.visit.selection.ready(own).is_some()),
            _ => self.0.has_command(play, command),
        }
    }

    fn main_commands(&self, play: &Play) -> &'static [Command] {
        use Command::*;
        let is_family = play.family().is_some();
        match play.session.attempt().and_then(|attempt| self.0.main_commands(play, attempt)) {
            _ if is_family && self.is_finished(play) => &[Larger, Table, Review, Restart, Next],
            Some(own) => own,
            // "It can't be done" is just what a child thinks here, and it would cost the star.
            None if play.knows_of_dead_end() => &[Undo, Retry, Restart, Review],
            None if is_family => &[Go, Undo, Larger, Table, Next],
            None => &[Go, Undo, Hint, Impossible, Next],
        }
    }

    fn enter(&self, play: &Play) -> Option<Command> {
        match self.is_finished(play) {
            _ if play.limit_passed().is_some() => None,
            true if play.value_beside(1).is_ok() => Some(Command::Larger),
            true => Some(Command::Next),
            false => self.0.after_failure().filter(|_| play.is_over()),
        }
    }

    fn take_line(&self, play: &mut Play, line: String) -> Result<(), Text> {
        play.make(&line)
    }

    fn needs_no_hint(&self, play: &Play) -> Result<bool, Blocked> {
        let attempt = play.attempt()?;
        Ok(if attempt.is_solved() { !self.0.can_be_bettered(attempt, &*play.solution()?) } else { play.is_proved() })
    }

    fn warning(&self, play: &Play, command: Command) -> Option<Text> {
        match command {
            Command::Hint => match play.next_hint().ok()? {
                Gives::Author => None,
                Gives::Winner => Some(t!("warn-winner-hint")),
                Gives::Distance => self.0.warning(play, play.session.attempt()?, command),
                _ => Some(t!("warn-piece-hint")),
            },
            Command::Solution => Some(t!("warn-solution")),
            Command::Better => Some(t!("warn-better")),
            Command::Map => Some(t!("warn-map")),
            _ => self.0.warning(play, play.session.attempt()?, command),
        }
    }

    fn figures(&self, play: &Play) -> Option<Text> {
        let unit = play.session.attempt()?.puzzle.unit();
        Some(play.solution().map_or_else(Blocked::reason, |solution| solution.summary.describe(&unit)))
    }
}

impl Play {
    fn puzzle_view(&self, style: &dyn Style, attempt: &Attempt) -> PuzzleView {
        let puzzle = &attempt.puzzle;
        let prompt = if self.is_over() || self.session.is_locked() {
            None
        } else if self.forced_move().is_some() {
            Some(t!("forced"))
        } else {
            style
                .prompt(self)
                .or_else(|| self.under_hand().map(|hand| hand.prompt))
                .or_else(|| self.visit.selection.prompt(attempt))
        };
        PuzzleView {
            scene: self.scene(attempt),
            rules: self.session.step().rules_of(&**puzzle),
            goal: puzzle.goal(),
            goal_board: puzzle.goal_board(),
            how_to_type: puzzle.how_to_type(),
            terms: self.terms(style),
            moves: attempt.line().len(),
            used: style.used(attempt, attempt.line().len()),
            prompt,
            solving: self.solving(),
            asks_who_starts: self.asks_who_starts(),
            needs_done: self.has_key(Command::Done) && !self.is_over(),
        }
    }

    fn terms(&self, style: &dyn Style) -> Option<Text> {
        let step = self.session.step();
        if self.setup.manner == Manner::Pointing || self.session.grade() == Grade::Optimal || !step.is_task() {
            return None;
        }
        Some(match style.terms(self.session.is_in_test()) {
            (own, Some(help)) if !step.no_help => own.then(help),
            (own, _) => own,
        })
    }
}

/// A move as a list shows it, with no verdict.
pub(in crate::student::play) fn shown(attempt: &Attempt, index: usize) -> PlyView {
    let wording = attempt.word(index);
    let remark = (attempt.mover(index) == Player::Computer).then_some(Remark::Computers);
    let (listed, brief) = match wording.caption {
        Some(caption) => (caption.clone(), caption),
        None => (wording.written.clone(), wording.brief),
    };
    let style = style_of(&attempt.puzzle);
    let (number, told) = (style.number(attempt, index), style.told(attempt, index));
    PlyView { number, written: wording.written, listed, brief, remark, told, better: None }
}
