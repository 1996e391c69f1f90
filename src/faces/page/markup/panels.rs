//! What opens over the page: a warning to confirm, the rest of the commands, and the hand-in as text.

use maud::{Markup, html};

use super::controls::page_button;
use super::{Page, icons};
use crate::base::text::{Lang, Text, t};
use crate::student::play::{Command, Confirm};

pub(crate) enum Panel {
    More,
    /// The hand-in's file name, and its text.
    HandIn(String, String),
}

/// Names the other language in that language.
pub(super) fn language_button(lang: Lang, class: &str) -> Markup {
    let other = if lang == Lang::En { Lang::Ru } else { Lang::En };
    html! {
        span .language lang=(other.code()) {
            (page_button(class, ("language", other.code()), icons::GLOBE, &t!("page-language").say(other)))
        }
    }
}

/// With no `title`, the question is its own.
pub(super) fn confirm(title: Option<Text>, asked: &Confirm, lang: Lang) -> Markup {
    let question = asked.question.say_in_full(lang);
    html! {
        dialog #confirm role="alertdialog" aria-labelledby="dialog-title" aria-describedby=[title.as_ref().map(|_| "dialog-text")] {
            div .panel {
                @match title {
                    Some(title) => { h2 #dialog-title { (title.say(lang)) } p #dialog-text { (question) } }
                    None => h2 #dialog-title { (question) },
                }
                div .answers {
                    button .primary.pointed type="button" data-do="cancel" autofocus { (t!("page-no").say(lang)) }
                    button .plain type="button" data-do="confirm" aria-keyshortcuts="y" { (t!("page-yes").say(lang)) }
                }
            }
        }
    }
}

impl Page<'_> {
    pub(super) fn dialog(&self) -> Markup {
        match (&self.view.confirm, self.panel) {
            (Some(asked), _) => confirm(Some(t!("page-sure")), asked, self.lang),
            (None, Some(Panel::More)) => self.more(),
            (None, Some(Panel::HandIn(file, text))) => self.hand_in_as_text(file, text),
            (None, None) => Markup::default(),
        }
    }

    pub(super) fn copy_offer(&self) -> Markup {
        html! { button .link type="button" data-do="panel" data-what="hand-in" { (self.say(t!("page-no-file"))) } }
    }

    fn panel(&self, id: &str, title: &str, content: Markup) -> Markup {
        html! {
            dialog id=(id) aria-labelledby="dialog-title" {
                div .panel {
                    div .heading {
                        h2 #dialog-title { (title) }
                        (page_button("top-button shut", ("cancel", ""), icons::CROSS, &self.say(Command::Close.name())))
                    }
                    (content)
                }
            }
        }
    }

    fn more(&self) -> Markup {
        let is_listed = |&command: &Command| match command {
            Command::Go | Command::Answer | Command::Close | Command::Menu => false,
            Command::Quit => self.can_change_student,
            _ => true,
        };
        let offered = Command::all().filter(|&command| self.view.offer(command).is_some());
        let student = &self.view.header.student;
        let content = html! {
            div .commands {
                @for command in offered.filter(is_listed) { (self.button(command, "plain")) }
                @if student.is_some() {
                    (page_button("plain", ("pick-file", ""), icons::FOLDER, &self.say(t!("page-import"))))
                }
                (language_button(self.lang, "plain"))
            }
        };
        self.panel("more", student.as_ref().unwrap_or(&self.say(t!("page-more"))), content)
    }

    fn hand_in_as_text(&self, file: &str, text: &str) -> Markup {
        let content = html! {
            label for="copy" { (self.say(t!("page-copy-advice", file = file))) }
            textarea #copy readonly rows="6" { (text) }
            div .answers { button .primary type="button" data-do="copy" autofocus { (self.say(t!("page-copy"))) } }
            div .said { (self.notes(&self.view.reply)) }
        };
        self.panel("hand-in", &self.say(t!("page-copy-title")), content)
    }
}
