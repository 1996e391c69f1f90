//! What is on the screen, and how inputs change it.

mod commands;
mod picker;
mod playing;
mod views;

use std::time::{Duration, Instant};

pub(super) use picker::Picker;
pub(super) use views::{Sheet, View, Walk};

use super::draw::{Drawn, Target};
use super::field::Field;
use super::input::{Input, Key};
use super::keys::Command;
use crate::board::Board;
use crate::course::{Draft, Note, Session};
use crate::diagnostic::Diagnostic;
use crate::lesson::At;
use crate::limits;
use crate::text::{Lang, Text, t};

const MOTION: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(30);
/// From one move to the forced one after it: long enough to see that there was no choice.
const FORCED_PAUSE: Duration = Duration::from_millis(750);

pub(super) struct App {
    pub session: Session,
    pub lang: Lang,
    pub view: View,
    pub picker: Picker,
    pub field: Field,
    /// Letters go into `field`, and are not commands.
    pub typing: bool,
    /// The choice under the pointer, in a question that has them.
    pub choice: usize,
    pub scroll: usize,
    /// The reply to the last key, in place of the step's status.
    pub reply: Vec<Note>,
    /// About saving; they stay until the student leaves the step.
    pub notices: Vec<Text>,
    /// Only a preview has these.
    pub problems: Option<Vec<Diagnostic>>,
    /// The positions found so far, while this step's puzzle is being solved.
    pub solving: Option<u64>,
    pub bell: bool,
    pub quit: bool,
    quiet: bool,
    now: Instant,
    /// The board before the last move, and when that was made.
    motion: Option<(Board, Instant)>,
    /// The student has only just come from the step before, and has pressed nothing but Enter.
    just_came: bool,
    /// When the position last changed.
    changed: Instant,
}

impl App {
    pub fn new(session: Session, lang: Lang, quiet: bool) -> Self {
        let now = Instant::now();
        let mut app = Self {
            session,
            lang,
            view: View::Step,
            picker: Picker::default(),
            field: Field::new(limits::ANSWER_LENGTH),
            typing: false,
            choice: 0,
            scroll: 0,
            reply: Vec::new(),
            notices: Vec::new(),
            problems: None,
            solving: None,
            bell: false,
            quit: false,
            quiet,
            now,
            motion: None,
            just_came: false,
            changed: now,
        };
        app.arrive();
        app
    }

    /// The board that is being left, and how far along the move is, from 0 to 1.
    pub fn motion(&self) -> Option<(&Board, f32)> {
        self.motion.as_ref().map(|(before, began)| (before, (self.now - *began).div_duration_f32(MOTION).min(1.0)))
    }

    fn awaits_forced_move(&self) -> bool {
        matches!(self.view, View::Step) && self.session.has_forced_move()
    }

    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        self.motion.take_if(|(_, began)| now - *began >= MOTION);
        if self.awaits_forced_move() && now - self.changed >= FORCED_PAUSE {
            self.play_forced();
        }
    }

    /// How long until something moves by itself, if anything will.
    pub fn next_tick(&self) -> Option<Duration> {
        let forced = || self.awaits_forced_move().then(|| FORCED_PAUSE.saturating_sub(self.now - self.changed));
        self.motion.as_ref().map(|_| FRAME).or_else(forced)
    }

    pub fn handle(&mut self, input: Input, drawn: &Drawn) {
        self.now = Instant::now();
        match input {
            // With no room to show the game, a key could only do something unseen.
            Input::Key(key) if drawn.too_small => self.quit = Command::of(key) == Some(Command::Quit),
            Input::Key(key) => self.press(key, drawn),
            Input::Click(position) => match drawn.target_at(position) {
                Some(Target::Key(key)) => self.press(key, drawn),
                Some(Target::Spot(spot)) if matches!(self.view, View::Step) => self.choose(spot),
                Some(Target::Item(index)) => self.click_item(index, drawn),
                _ => {}
            },
            Input::Wheel(lines) if matches!(self.view, View::Menu(_) | View::Walk(_)) => {
                self.press(if lines < 0 { Key::Up } else { Key::Down }, drawn);
            }
            Input::Wheel(lines) => self.scroll_by(lines, drawn),
            Input::Paste(text) if self.typing && matches!(self.view, View::Step) => self.field.insert(&text),
            Input::Notice(notice) => self.notices.push(notice),
            Input::Draft(draft) => self.reload(draft),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, drawn: &Drawn) {
        self.motion = None;
        self.just_came &= key == Key::Enter;
        match (key, &self.view) {
            (Key::PageUp, View::Step | View::Sheet(_)) => self.scroll_by(-drawn.page(), drawn),
            (Key::PageDown, View::Step | View::Sheet(_)) => self.scroll_by(drawn.page(), drawn),
            _ => self.press_on_view(key, drawn),
        }
    }

    fn scroll_by(&mut self, lines: isize, drawn: &Drawn) {
        self.scroll = self.scroll.min(drawn.most_scroll).saturating_add_signed(lines).min(drawn.most_scroll);
    }

    fn show(&mut self, view: View) {
        (self.view, self.scroll, self.changed) = (view, 0, self.now);
    }

    fn go(&mut self, at: At) {
        self.keep_draft();
        self.session.go(at);
        self.notices.clear();
        self.just_came = true;
        self.arrive();
    }

    fn arrive(&mut self) {
        self.show(View::Step);
        (self.picker, self.choice, self.motion) = (Picker::default(), 0, None);
        self.reply.clear();
        self.field.set("");
        let question = self.session.step().question();
        self.typing = question.is_some_and(|question| question.choices.is_empty()) && !self.session.is_finished();
    }

    /// Saves a half-written open answer, which has no wrong reply to fear.
    pub fn keep_draft(&mut self) {
        let is_open = self.session.step().question().is_some_and(|question| question.is_open());
        if is_open && self.session.last_answer() != Some(self.field.text().trim()) {
            _ = self.session.answer(self.field.text());
        }
    }

    pub fn show_problems(&mut self, problems: Vec<Diagnostic>) {
        if problems.iter().any(Diagnostic::is_error) {
            self.show(View::Sheet(Sheet::Problems));
        } else if matches!(self.view, View::Sheet(Sheet::Problems)) {
            self.show(View::Step);
        }
        self.problems = Some(problems);
    }

    fn reload(&mut self, draft: Draft) {
        let scroll = if matches!(self.view, View::Step) { self.scroll } else { 0 };
        self.reply = vec![Note::warning(t!("preview-kept"))];
        if let Some(course) = draft.course {
            self.session.reload(course);
            self.arrive();
            (self.scroll, self.reply) = (scroll, vec![Note::plain(t!("preview-reloaded"))]);
        }
        self.show_problems(draft.problems);
    }
}
