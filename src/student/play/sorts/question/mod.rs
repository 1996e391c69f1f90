//! A question: typed, chosen, ticked or written at length.

mod arrange;
mod reply;
mod sheet;
mod table;

pub(in crate::student::play) use sheet::Sheet;

use super::Behaviour;
use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::student::play::{Blocked, Command, Note, Play, TaskView};
use crate::student::progress::Grade;
use crate::student::progress::question::Given;

pub(super) struct Question;

impl Behaviour for Question {
    fn view(&self, play: &Play) -> TaskView {
        play.form().map_or(TaskView::Page, |form| TaskView::Question(Box::new(play.question_view(form))))
    }

    fn status(&self, play: &Play) -> Vec<Note> {
        play.question_status()
    }

    fn is_finished(&self, play: &Play) -> bool {
        play.is_answered()
    }

    fn has_command(&self, play: &Play, command: Command) -> bool {
        match command {
            Command::Answer => !play.session.is_in_test(),
            // A claim is refused with its reason.
            Command::Edit | Command::Impossible => true,
            _ => false,
        }
    }

    fn main_commands(&self, play: &Play) -> &'static [Command] {
        use Command::*;
        match (play.session.is_in_test(), play.visit.sheet.is_typing) {
            (true, true) => &[Next],
            (true, false) => &[Next, Back, Edit],
            (_, false) if play.has_field() && play.session.draft().is_some() => &[Edit, Answer, Next],
            (_, is_typing) if is_typing || play.is_choosing() => &[Answer, Hint, Next],
            _ if !play.is_answered() => &[Edit, Hint, Next],
            _ if play.awaits_answer() => &[Next, Edit],
            _ => &[Next, Back, Menu],
        }
    }

    fn enter(&self, play: &Play) -> Option<Command> {
        let (sheet, is_choosing, is_test) = (&play.visit.sheet, play.is_choosing(), play.session.is_in_test());
        match play.form()? {
            // There it makes a new line, or a tick.
            Form::Open if sheet.is_typing => None,
            Form::AllOf | Form::Arranged if is_choosing => None,
            _ if is_choosing && is_test => sheet.is_on_ticked().then_some(Command::Next),
            _ if sheet.is_typing && is_test => Some(Command::Next),
            _ if sheet.is_typing || is_choosing => Some(Command::Answer),
            _ if play.has_field() && play.record().draft(play.session.at()).is_some() => Some(Command::Edit),
            _ if play.is_answered() => Some(Command::Next),
            _ => play.has_field().then_some(Command::Edit),
        }
    }

    fn take_line(&self, play: &mut Play, line: String) -> Result<(), Text> {
        play.answer(Given::Typed(line));
        Ok(())
    }

    /// An open answer can always be bettered.
    fn needs_no_hint(&self, play: &Play) -> Result<bool, Blocked> {
        Ok(play.is_answered() && play.session.grade() != Grade::Submitted)
    }

    fn figures(&self, play: &Play) -> Option<Text> {
        let answers = play.assignment().answers(play.session.at()).filter(|answers| !answers.is_empty())?;
        Some(t!("figures-answers", answers = Text::join(answers, ", ")))
    }
}
