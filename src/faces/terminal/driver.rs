//! Carries out the middle layer's effects, and keeps the clocks that they need.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::background::{self, Saver};
use super::controls::Controls;
use super::input::Input;
use crate::faces::files;
use crate::faces::join::Connection;
use crate::puzzles::board::Scene;
use crate::student::play::{Effect, Intent, Millis, Play, Setup};
use crate::student::progress::Session;

const MOTION: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(30);
/// How often a long search's count is drawn again.
const PROGRESS: Duration = Duration::from_millis(100);

pub(super) struct Driver {
    pub play: Play,
    pub controls: Controls,
    /// A preview has none.
    pub saver: Option<Saver>,
    /// To a live class.
    pub connection: Option<Connection>,
    pub bell: bool,
    pub has_quit: bool,
    /// When the input in hand came.
    pub now: Millis,
    inputs: Sender<Input>,
    /// The scene before the last move, and when that was made.
    motion: Option<(Box<Scene>, Instant)>,
    wake: Option<Instant>,
}

impl Driver {
    pub fn begin(
        session: Session,
        setup: Setup,
        controls: Controls,
        saver: Option<Saver>,
        connection: Option<Connection>,
        inputs: Sender<Input>,
    ) -> Self {
        let now = files::now();
        let (play, effects) = Play::start(session, setup, now);
        let mut driver = Self {
            play,
            controls,
            saver,
            connection,
            bell: false,
            has_quit: false,
            now,
            inputs,
            motion: None,
            wake: None,
        };
        driver.follow(effects);
        driver
    }

    pub fn act(&mut self, intent: Intent) {
        let (scroll, is_reload) = (self.controls.scroll, matches!(intent, Intent::Reload(_)) && self.play.is_on_step());
        let effects = self.play.handle(intent, self.now);
        self.follow(effects);
        // An author who saves keeps their place in the text.
        if is_reload && self.play.is_on_step() {
            self.controls.scroll = scroll;
        }
    }

    /// A key doesn't wait for a move to be seen through.
    pub fn stop_motion(&mut self) {
        self.motion = None;
    }

    /// The scene that is being left, and how far along the move is, from 0 to 1.
    pub fn motion(&self) -> Option<(&Scene, f32)> {
        self.motion.as_ref().map(|(before, began)| (&**before, began.elapsed().div_duration_f32(MOTION).min(1.0)))
    }

    pub fn tick(&mut self) {
        self.motion.take_if(|(_, began)| began.elapsed() >= MOTION);
        if self.wake.take_if(|&mut due| Instant::now() >= due).is_some() {
            self.now = files::now();
            self.act(Intent::Wake);
        }
    }

    /// How long until something changes by itself, if anything will.
    pub fn patience(&self) -> Option<Duration> {
        let wake = self.wake.map(|due| due.saturating_duration_since(Instant::now()));
        let waits = [self.motion.as_ref().map(|_| FRAME), wake, self.play.is_solving().then_some(PROGRESS)];
        waits.into_iter().flatten().min()
    }

    fn follow(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match (effect, &self.saver) {
                (Effect::Save(events), Some(saver)) => {
                    self.connection.iter().for_each(|connection| connection.send(&events));
                    saver.save(events);
                }
                (Effect::HandIn, Some(saver)) => saver.hand_in(self.play.course(), self.play.session().events()),
                (Effect::Solve(search), _) if search.budget().is_some() => {
                    background::solve(search, self.inputs.clone())
                }
                (Effect::Solve(search), _) => {
                    search.run();
                    effects.extend(self.play.handle(Intent::Solved, files::now()));
                }
                (Effect::WakeIn(wait), _) => {
                    self.wake = Some(Instant::now() + Duration::from_millis(wait.unsigned_abs()))
                }
                (Effect::Arrived, _) => (self.controls.scroll, self.motion) = (0, None),
                (Effect::Moved(before), _) => self.motion = before.map(|before| (before, Instant::now())),
                (Effect::Beep, _) => self.bell = true,
                (Effect::Quit, _) => self.has_quit = true,
                (Effect::Save(_) | Effect::HandIn | Effect::Ignored | Effect::Judged | Effect::Tell(_), _) => {}
            }
        }
    }
}
