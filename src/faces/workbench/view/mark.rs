//! The Mark view before there are results: the round's files and its due date.

use maud::{Markup, html};

use super::Translator;
use crate::base::text::t;

pub(super) fn mark(voice: Translator) -> Markup {
    html! {
        section #mark .view hidden aria-label=(voice.say(t!("workbench-mark"))) {
            div #inbox .pane {
                div {
                    (voice.lesson_picker("mark-lessons"))
                    h2 { (voice.say(t!("workbench-hand-ins"))) }
                    div .drop {
                        p { (voice.say(t!("workbench-drop-hand-ins"))) }
                        (voice.button("primary", "hand-ins", None, t!("workbench-choose-files")))
                        (voice.button("link", "hand-in-folder", None, t!("workbench-choose-folder")))
                    }
                    (voice.chosen("hand-ins", html! {}))
                    small { (voice.say(t!("workbench-private"))) }
                }
                div {
                    h2 { (voice.say(t!("workbench-optional"))) }
                    (voice.class_list("class-list"))
                    (due(voice))
                    (voice.button("plain", "marked", None, t!("workbench-marked")))
                    (voice.chosen("marked", html! {}))
                }
            }
            (results(voice))
        }
    }
}

pub(super) fn results(voice: Translator) -> Markup {
    html! {
        div #results .pane data-state="empty" {
            p #no-results { (voice.say(t!("workbench-no-results"))) }
            div #stopped {
                p #why-stopped .note.warning data-own role="alert" {}
                (voice.button("link", "grade", None, t!("workbench-try-again")))
            }
            p #working { (voice.say(t!("workbench-working"))) (voice.button("link", "stop", None, t!("workbench-stop"))) }
            div #summary data-own {}
            div #part data-own hidden {}
            // It runs no script. With an origin of its own, Chromium leaves it blank once it has been hidden.
            iframe #report data-own hidden sandbox="allow-same-origin" title=(voice.say(t!("workbench-report"))) {}
        }
    }
}

fn due(voice: Translator) -> Markup {
    html! {
        fieldset #due {
            legend { (voice.say(t!("workbench-due"))) }
            // A year is 0002 on the way to 2026.
            input #due-day data-own type="date" min="1970-01-01" max="9999-12-31" aria-label=(voice.say(t!("workbench-due-day")));
            input #due-time data-own type="time" aria-label=(voice.say(t!("workbench-due-time")));
            small { (voice.say(t!("workbench-due-about"))) }
            button #no-due .link type="button" hidden { (voice.say(t!("workbench-no-due"))) }
        }
    }
}
