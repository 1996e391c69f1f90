//! What a face tells the middle layer, and what it is asked to do in return.

use super::classroom::Classroom;
use super::{Command, Note, Search};
use crate::base::text::Text;
use crate::puzzles::board::{Scene, Spot};
use crate::student::progress::{Event, SavedLesson};

/// A time since 1970, or a wait.
pub(crate) type Millis = i64;

pub(crate) enum Intent {
    Do(Command),
    /// A character pressed outside a text field: a command's letter, a choice's label, a spot's name.
    Key(char),
    /// Enter: what the pointer is on.
    Accept,
    /// Yes, to the warning on show.
    Confirm,
    /// Esc: no, let go, or close.
    Cancel,
    /// Backspace: rubs out on a board that is written on, and elsewhere is [`Self::Cancel`].
    RubOut,
    Arrow(Way),
    /// Moves the pointer of a list by so many entries, as far as its ends.
    Jump(isize),
    /// Moves the board's pointer, for a face that knows where the spots lie.
    Point(Spot),
    Choose(Spot),
    /// A drag has begun.
    Lift(Spot),
    /// It has ended, on a spot or off the board.
    Drag {
        from: Spot,
        to: Option<Spot>,
    },
    /// An entry of the list on show: a lesson, a task, a move, a choice, a position of the map, or a family's value.
    Item(usize),
    /// A drag from one row of an answer that is put in order to another.
    Shift(usize, usize),
    /// One of a family's values, typed in full.
    Value(i64),
    /// All that the answer's field now holds.
    Type(String),
    /// Moves, or an answer, typed in full.
    Line(String),
    /// A lesson by its number, or a step as `--step` names it.
    Open(String),
    /// The student may be about to leave, so an answer that waits for the solver is stored.
    Pause,
    /// The wait of the last [`Effect::WakeIn`] is over.
    Wake,
    /// A [`Search`] has ended, in whatever way.
    Solved,
    /// More of this student's work, which the face has stored already.
    Merge(Vec<Event>),
    /// What came of something that the face did, such as handing in.
    Reply(Note),
    /// Trouble with saving. It stays on show until the student leaves the step.
    Notice(Text),
    /// The live class has changed, or the way to it has.
    Class(Classroom),
    /// The author has saved the lesson that is being previewed.
    Reload(SavedLesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    /// Back or on, in a list.
    pub(super) fn along(self) -> isize {
        if matches!(self, Self::Left | Self::Up) { -1 } else { 1 }
    }
}

pub(crate) enum Effect {
    Save(Vec<Event>),
    /// Run it, and then send [`Intent::Solved`].
    Solve(Search),
    /// Write the student's work to a file, and [`Intent::Reply`] with where it is.
    HandIn,
    Beep,
    /// Send [`Intent::Wake`] after this wait, in place of any earlier one.
    WakeIn(Millis),
    Quit,
    /// Another screen or step is on show, to be read from the top.
    Arrived,
    /// The board has changed. If that was by one move, this is the scene to animate from.
    Moved(Option<Box<Scene>>),
    /// The input came too soon to count, so a field that shows it must be put back.
    Ignored,
    /// An answer or a claim has changed how the step stands.
    Judged,
    /// What has just happened, for a student who can't see it happen.
    Tell(Note),
}
