//! All that is on show, as plain data.

use std::rc::Rc;

use super::{Command, Intent, MapView, QuestionView, TableView};
use crate::puzzles::board::{Board, Scene};
use crate::student::progress::Grade;

use super::classroom::Delivery;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::Text;
use crate::lessons::lesson::At;
use crate::puzzles::board::Spot;
use crate::puzzles::puzzle::Cost;

pub(crate) struct View {
    pub header: Header,
    pub screen: Screen,
    /// Every command that works now: the main ones first, the most useful leading.
    pub offers: Vec<Offer>,
    /// What Enter does, unless it chooses what a pointer is on.
    pub enter: Option<Command>,
    /// To the last intent.
    pub reply: Vec<Note>,
    /// About saving.
    pub notices: Vec<Text>,
    pub confirm: Option<Confirm>,
    /// It goes up whenever a tap's place may have come to mean something else. A face drops a tap that repeats another
    /// within [`super::HASTE`], if this has changed between them.
    pub epoch: u64,
}

/// A question that waits for a yes. It opens on No, and anything but a yes is a no.
#[derive(Clone)]
pub(crate) struct Confirm {
    pub question: Text,
    /// Where the pointer is.
    pub is_on_yes: bool,
}

impl Confirm {
    pub fn new(question: Text) -> Self {
        Self { question, is_on_yes: false }
    }

    /// Yes or no; nothing if `intent` only moved the pointer.
    pub fn answer(&mut self, intent: &Intent) -> Option<bool> {
        match intent {
            Intent::Arrow(_) => {
                self.is_on_yes ^= true;
                None
            }
            Intent::Accept => Some(self.is_on_yes),
            // Not the Russian letter on the key of `y`, which begins «нет».
            Intent::Key(key) => Some("yYдД".contains(*key)),
            _ => Some(matches!(intent, Intent::Confirm)),
        }
    }
}

pub(crate) struct Header {
    pub at: At,
    pub lesson: String,
    /// None in a preview.
    pub student: Option<String>,
    /// For each step of the lesson; a page has none.
    pub marks: Vec<Option<Grade>>,
    /// Only in a live class.
    pub delivery: Option<Delivery>,
}

pub(crate) struct Offer {
    pub command: Command,
    /// One of the few that matter now.
    pub is_main: bool,
    /// What it could cost the student.
    pub cost: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Good,
    /// The goal, or a right answer.
    Win,
    /// The star that it has earned.
    Star,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Said(Tone, Text),
    /// The author's own Markdown.
    Written(String),
}

pub(crate) enum Screen {
    Step(StepView),
    /// The step's words alone, for a window too small to show them beside the board.
    Text(StepView),
    List(ListView),
    Walk(WalkView),
    Map(MapView),
    /// Every value of a family, to pick one from.
    Table(TableView),
    /// The commands that have keys here.
    Keys(Vec<Command>),
    Problems(Rc<[Diagnostic]>),
    /// The teacher of a live class has stopped everybody.
    Paused,
}

pub(crate) struct StepView {
    pub title: Option<String>,
    /// Markdown.
    pub text: String,
    /// The author's hints that have been given, as Markdown.
    pub hints: Vec<String>,
    /// The board that a page or a question speaks of.
    pub shown: Option<Board>,
    pub task: TaskView,
    /// The student's own results: in a family, and beside a question about one.
    pub table: Option<TableView>,
    /// "1 of 2 points", where the lesson has points.
    pub points: Option<Text>,
    /// The result that the step has, if it is done.
    pub earned: Option<Grade>,
    /// Nothing is left to do here but go on.
    pub is_finished: bool,
    /// How the step stands. A face with little room shows [`View::reply`] in its place.
    pub status: Vec<Note>,
    /// The solver's numbers, in a preview.
    pub figures: Option<Text>,
}

pub(crate) enum TaskView {
    Page,
    /// A page on which the student grows a search.
    Waves(Box<MapView>),
    Puzzle(Box<PuzzleView>),
    Question(Box<QuestionView>),
}

pub(crate) struct PuzzleView {
    pub scene: Scene,
    pub rules: Vec<Text>,
    pub goal: Text,
    pub goal_board: Option<Board>,
    pub how_to_type: Text,
    /// What help and a wrong claim would cost, for a student who isn't asked before each.
    pub terms: Option<Text>,
    pub moves: usize,
    /// "3 pours".
    pub used: Text,
    /// What to choose next.
    pub prompt: Option<Text>,
    /// The positions found so far, while this puzzle is being solved.
    pub solving: Option<u64>,
    /// A game has yet to begin, because the student hasn't said who starts.
    pub asks_who_starts: bool,
    /// The student has yet to say that the board is filled in.
    pub needs_done: bool,
}

/// The menu, or the card at the end of a lesson or of the course.
pub(crate) struct ListView {
    pub is_card: bool,
    pub title: Text,
    /// A card's news.
    pub notes: Vec<Note>,
    pub entries: Vec<Entry>,
    pub pointer: Option<usize>,
}

/// A lesson, or one of its tasks.
pub(crate) struct Entry {
    /// The heading that stands before it.
    pub section: Option<String>,
    pub title: Text,
    pub grades: Vec<Grade>,
    /// The same in words.
    pub summary: Text,
    /// Something in it is still to do.
    pub is_left: bool,
}

/// A line of moves to step through: the student's own, a better one, or a best one.
pub(crate) struct WalkView {
    pub title: Text,
    /// The moves are the student's own.
    pub is_review: bool,
    /// The moves that were made before the first of `plies`.
    pub skipped: usize,
    pub plies: Rc<[PlyView]>,
    /// The board stands before this one of `plies`, or after them all.
    pub cursor: usize,
    /// What stands after the last move in the list.
    pub ending: Text,
    pub scene: Scene,
    pub used: Text,
    pub comment: Vec<Note>,
    pub chart: Option<Rc<Chart>>,
}

impl WalkView {
    /// Just after the move with this number, where 0 is the start. The error is the last number that there is.
    pub fn cursor_after(&self, number: usize) -> Result<usize, usize> {
        let mut numbers = [Some(0)].into_iter().chain(self.plies.iter().map(|ply| ply.number));
        numbers
            .position(|own| own == Some(number))
            .ok_or_else(|| self.plies.iter().flat_map(|ply| ply.number).max().unwrap_or(0))
    }
}

pub(crate) struct PlyView {
    /// In the whole attempt. Of a secret's moves, only the questions have one.
    pub number: Option<usize>,
    /// As it may be typed.
    pub written: Text,
    /// As a list shows it, and the same for a narrow one.
    pub listed: Text,
    pub brief: Text,
    pub remark: Option<Remark>,
    /// In sentences: the move, and how good it was.
    pub told: Text,
    /// What would have been better, in a sentence and as spots.
    pub better: Option<(Text, Vec<Spot>)>,
}

impl PlyView {
    pub fn told_in_full(&self) -> Text {
        Text::join([&self.told].into_iter().chain(self.better.iter().map(|(said, _)| said)).cloned(), " ")
    }

    pub fn is_mistake(&self) -> bool {
        self.remark.is_some_and(Remark::is_mistake)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Best,
    /// By so much.
    Longer(Cost),
    DeadEnd,
    /// In a game: the student's move kept the win, or gave it away; or the move was the computer's.
    KeepsWin,
    LosesWin,
    Computers,
}

/// How far the goal was at the start and after each move.
pub(crate) struct Chart {
    /// `None` in a dead end.
    pub own: Vec<Option<Cost>>,
    pub best: Vec<Cost>,
}

impl Note {
    pub fn plain(text: Text) -> Self {
        Self::Said(Tone::Plain, text)
    }

    pub fn good(text: Text) -> Self {
        Self::Said(Tone::Good, text)
    }

    pub fn warning(text: Text) -> Self {
        Self::Said(Tone::Warning, text)
    }
}

impl View {
    pub fn step(&self) -> Option<&StepView> {
        if let Screen::Step(step) = &self.screen { Some(step) } else { None }
    }

    /// The map on show: the screen's, or a page's own.
    pub fn map(&self) -> Option<&MapView> {
        match &self.screen {
            Screen::Map(map) => Some(map),
            Screen::Step(StepView { task: TaskView::Waves(map), .. }) => Some(map),
            _ => None,
        }
    }

    pub fn offer(&self, command: Command) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.command == command)
    }
}

impl StepView {
    pub fn puzzle(&self) -> Option<&PuzzleView> {
        if let TaskView::Puzzle(puzzle) = &self.task { Some(puzzle) } else { None }
    }

    pub fn question(&self) -> Option<&QuestionView> {
        if let TaskView::Question(question) = &self.task { Some(question) } else { None }
    }
}

impl Remark {
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Longer(_) | Self::DeadEnd | Self::LosesWin)
    }
}
