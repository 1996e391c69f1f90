//! The buttons of the commands, and which of those on offer get a place in the bar.

use maud::{Markup, html};

use super::{Page, icons};
use crate::base::text::{Text, t};
use crate::lessons::lesson::Form;
use crate::student::play::{Command, StepView};

/// While a puzzle is being played these keep their places, so that no button moves from under a finger.
const STEADY: [Command; 5] = [Command::Undo, Command::Redo, Command::Restart, Command::Hint, Command::Impossible];
/// These have places of their own: in the header, in the list behind it, in a family's strip, or at an end of the bar.
const ELSEWHERE: [Command; 16] = [
    Command::First,
    Command::Second,
    Command::Smaller,
    Command::Larger,
    Command::Table,
    Command::Go,
    Command::Answer,
    Command::Next,
    Command::Close,
    Command::Menu,
    Command::HandIn,
    Command::Read,
    Command::Sound,
    Command::Keys,
    Command::Quit,
    Command::Back,
];

fn name_of(command: Command) -> String {
    format!("{command:?}").to_lowercase()
}

/// The command that a button's `data-what` names.
pub(crate) fn command_named(name: &str) -> Option<Command> {
    Command::all().find(|&command| name_of(command) == name)
}

pub(super) fn label(command: Command) -> Text {
    match command {
        // A page isn't quit: another student takes it over.
        Command::Quit => t!("page-change-student"),
        Command::Keys => t!("page-keys"),
        _ => command.name(),
    }
}

impl Page<'_> {
    /// One that isn't on offer stays a button, and the game says why it can't be done.
    pub(super) fn button(&self, command: Command, class: &str) -> Markup {
        let key = command.key().filter(|key| !key.is_whitespace());
        html! {
            button class=(class) type="button" data-do="command" data-what=(name_of(command))
                aria-disabled=[self.view.offer(command).is_none().then_some("true")] aria-keyshortcuts=[key]
            {
                (icons::of_command(command))
                span .label { (self.say(label(command))) }
                @if let Some(key) = key { kbd aria-hidden="true" { (key) } }
            }
        }
    }

    /// The one thing to do next, if there is one. Tapping a single choice is the answer, so that needs no button.
    fn primary(&self) -> Option<Command> {
        let question = self.view.step().and_then(StepView::question);
        let is_single_choice = question.is_some_and(|question| question.form == Form::OneOf);
        // In a test the way on stays where it is, whether or not there is an answer yet.
        let way_on = if question.is_some_and(|question| question.is_in_test) { Command::Next } else { Command::Answer };
        let has_button =
            self.view.offer(way_on).is_some() && question.is_some() && !(is_single_choice && way_on == Command::Answer);
        let is_filling = self.view.step().and_then(StepView::puzzle).is_some_and(|puzzle| puzzle.needs_done);
        has_button
            .then_some(way_on)
            .or(is_filling.then_some(Command::Done))
            .or(self.view.enter.filter(|&command| command != Command::Answer))
    }

    fn tools(&self) -> Vec<Command> {
        let is_offered = |command: Command| self.view.offer(command).is_some();
        let main = self.view.offers.iter().filter(|offer| offer.is_main).map(|offer| offer.command);
        let is_playing = self.view.step().is_some_and(|step| step.puzzle().is_some() && !step.is_finished);
        let is_under_way = is_playing && !is_offered(Command::First);
        let mut tools: Vec<Command> =
            if is_under_way && main.clone().all(|command| ![Command::Retry, Command::Review].contains(&command)) {
                let has_place = |&command: &Command| match command {
                    Command::Undo | Command::Restart => true,
                    Command::Redo => !self.is_narrow,
                    _ => is_offered(command),
                };
                STEADY.into_iter().filter(has_place).collect()
            } else {
                main.filter(|command| !ELSEWHERE.contains(command)).collect()
            };
        let question = self.view.step().and_then(StepView::question);
        tools.retain(|&command| command != Command::Edit || question.is_none_or(|question| question.field.is_none()));
        // In a test the student goes back to check.
        if question.map_or(tools.contains(&Command::Finish), |question| question.is_in_test)
            && is_offered(Command::Back)
        {
            tools.insert(0, Command::Back);
        }
        if (self.view.step().is_some() || tools.contains(&Command::Finish)) && is_offered(Command::Next) {
            tools.push(Command::Next);
        }
        tools.retain(|&command| Some(command) != self.primary());

        tools
    }

    /// `leading` comes before the commands.
    pub(super) fn bar(&self, leading: Markup) -> Markup {
        html! {
            @let is_crowded = self.view.offer(Command::First).is_some() || self.primary() == Some(Command::Larger);
            div .bar.crowded[is_crowded].filling[self.primary() == Some(Command::Done)] role="group" aria-label=(self.say(t!("page-actions"))) {
                (leading)
                // They look alike, since nothing may suggest which to choose.
                @if self.view.offer(Command::First).is_some() {
                    (self.button(Command::First, "primary side")) (self.button(Command::Second, "primary side"))
                }
                @for command in self.tools() { (self.button(command, "tool")) }
                @if let Some(command) = self.primary() { (self.button(command, "primary")) }
            }
        }
    }
}

/// A button for something that only the page does.
pub(super) fn page_button(class: &str, action: (&str, &str), icon: &str, label: &str) -> Markup {
    html! {
        button class=(class) type="button" data-do=(action.0) data-what=(action.1) { (icons::icon(icon)) span .label { (label) } }
    }
}
