//! What a kind of puzzle must tell people, beyond what it tells the solver.

use super::{Fault, Summary, Unit};
use crate::base::diagnostic::Span;
use crate::base::text::{Text, fold, t};
use crate::puzzles::board::Backdrop;
use crate::puzzles::board::{Board, Spot};
use crate::puzzles::puzzle::{Cost, Puzzle};
use crate::puzzles::solver::{Budget, Stop};

pub(crate) trait Playable: Puzzle {
    /// Reads move text, already folded, or what [`Playable::word`] says of a move. The `state` supplies what a short
    /// form leaves out. Whether the move is legal is for `apply` to say.
    fn parse(&self, state: &Self::State, text: &str) -> Result<Self::Move, Unread>;

    /// The standard move text. Progress is stored in it, so it must never change.
    fn notation(&self, mv: Self::Move) -> String;

    /// The move texts on a typed line.
    fn split(&self, line: &str) -> Vec<String> {
        super::split(line, &|text| self.is_one_move(&fold(text)))
    }

    /// Whether folded text has the form of one move, legal or not. A bare number might be half of one.
    fn is_one_move(&self, text: &str) -> bool {
        !text.trim().bytes().all(|byte| byte.is_ascii_digit())
            && !matches!(self.parse(&self.start(), text), Err(Unread::NotAMove))
    }

    /// A legal move in words.
    fn word(&self, before: &Self::State, mv: Self::Move) -> Wording;

    fn refusal(&self, refusal: Self::Refusal) -> Text;

    /// The same, for a kind that can say more when it knows the position.
    fn refusal_at(&self, _state: &Self::State, refusal: Self::Refusal) -> Text {
        self.refusal(refusal)
    }

    /// The position that has this board. Only a puzzle whose moves can all be undone need tell.
    fn state_on(&self, _board: &Board) -> Option<Self::State> {
        None
    }

    /// The picture that its board lies on, which the lesson must read.
    fn backdrop(&self) -> Option<&Backdrop> {
        None
    }

    /// Where in the lesson file a fault lies.
    fn fault_span(&self, _refusal: Self::Refusal) -> Option<Span> {
        None
    }

    fn rules(&self) -> Vec<Text>;

    fn goal(&self) -> Text;

    /// The goal as a board, where that says more than words do.
    fn goal_board(&self) -> Option<Board> {
        None
    }

    /// How to write a move such as `example`, for line mode and worksheets.
    fn typing(&self, example: Text) -> Text;

    /// The example is the middle one of the first moves. The solver has no say in it, so it is no hint.
    fn how_to_type(&self) -> Text {
        let start = self.start();
        let moves = self.legal_moves(&start);
        match moves.get(moves.len() / 2) {
            Some(&mv) => self.typing(self.word(&start, mv).written),
            None => t!("type-no-move"),
        }
    }

    fn legal_moves(&self, state: &Self::State) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.each_legal_move(state, &mut |mv, _, _| {
            moves.push(mv);
            true
        });
        moves
    }

    /// Shows `go_on` each legal move, with where it leads and its cost, for as long as that says yes. The rules are
    /// inlined wherever they are used, so all that is not the solver shares this one copy.
    #[inline(never)]
    fn each_legal_move(&self, state: &Self::State, go_on: &mut dyn FnMut(Self::Move, Self::State, Cost) -> bool) {
        let mut is_wanted = true;
        self.candidates(state, |mv| {
            if is_wanted && let Ok((after, cost)) = self.apply(state, mv) {
                is_wanted = go_on(mv, after, cost);
            }
        });
    }

    fn unit(&self) -> Unit {
        Unit::Moves
    }

    fn board(&self, state: &Self::State) -> Board;

    /// What follows from pointing at the `chosen` spots, in that order. They are different spots of this board, legal
    /// or not.
    fn pick(&self, state: &Self::State, chosen: &[Spot]) -> Pick<Self::Move>;

    /// Whether a move plays itself when it is the only one.
    fn plays_forced_moves(&self) -> bool {
        false
    }

    /// The kind's own word on a move that the solver has found to be a dead end.
    fn why_dead_end(&self, _before: &Self::State, _mv: Self::Move) -> Option<Text> {
        None
    }

    /// The kind's own word on a puzzle that the solver has found to be impossible.
    fn why_impossible(&self) -> Option<Text> {
        None
    }

    /// A default that the author may not know of, in a puzzle that the solver has found to be impossible.
    fn obstacle(&self) -> Option<Obstacle> {
        None
    }

    /// The keys that bound the search, and that the author has left out. The fingerprint doesn't show this.
    fn default_bounds(&self) -> &'static [&'static str] {
        &[]
    }

    /// Fails if wider bounds than those defaults give another answer than `summary`.
    fn test_default_bounds(&self, _summary: &Summary, _budget: &Budget) -> Result<(), Stop<Fault>> {
        Ok(())
    }

    /// The rules without their wording. It must never change, and puzzles that share it must share
    /// their `State` too, since they share one solution.
    fn fingerprint(&self) -> String;
}

/// Why some text gives no move.
pub(crate) enum Unread {
    /// It hasn't the form of one, so the student is told how to write one.
    NotAMove,
    Because(Text),
}

impl From<Text> for Unread {
    fn from(reason: Text) -> Self {
        Self::Because(reason)
    }
}

/// The author's own words, in place of those that a kind would make up.
#[derive(Clone, Default)]
pub(crate) struct Sayings {
    pub rules: Option<Vec<Text>>,
    pub goal: Option<Text>,
}

pub(crate) struct Obstacle {
    pub cause: Text,
    pub remedy: Text,
}

pub(crate) enum Pick<M> {
    /// The move isn't complete: these spots can come next.
    More {
        spots: Vec<Spot>,
        prompt: Text,
        /// The move that the choice so far makes if the student says "go".
        ready: Option<M>,
    },
    /// A move, which `apply` may still refuse.
    Move(M),
    Refused(Text),
}

impl<M> Pick<M> {
    pub fn more(spots: Vec<Spot>, prompt: Text) -> Self {
        Self::More { spots, prompt, ready: None }
    }
}

pub(crate) struct Wording {
    /// The move as the student may type it, in their language and with labels in place of names.
    pub written: Text,
    /// The same for a narrow list, without the route if it names pieces.
    pub brief: Text,
    /// What its button says, for a move whose written form is only that button's number.
    pub caption: Option<Text>,
    /// The spots that show it on the board: the source first, the destination last.
    pub spots: Vec<Spot>,
    /// The move as a phrase: "jug 1 into jug 2".
    pub phrase: Text,
    /// A sentence that names the piece or jug to move, and no more.
    pub nudge: Text,
}

impl Wording {
    /// For a move that is written alike in every language, and briefly.
    pub fn new(typed: String, spots: Vec<Spot>, phrase: Text, nudge: Text) -> Self {
        Self { written: Text::from(&typed), brief: Text::from(typed), caption: None, spots, phrase, nudge }
    }
}
