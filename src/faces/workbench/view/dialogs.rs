//! The page's dialogs. Each closes with the `value` of the button that was pressed.

use maud::{Markup, html};

use super::Translator;
use crate::base::text::{Text, t};

pub(super) fn all(voice: Translator) -> Markup {
    let answer =
        |class: &str, value: &str, label: Text| html! { button class=(class) value=(value) { (voice.say(label)) } };
    let cancel = answer("plain", "", t!("workbench-cancel"));
    let dialog = |id: &str, title: Text, body: Markup, buttons: Markup| {
        html! {
            dialog id=(id) aria-labelledby={ (id) "-title" } {
                form method="dialog" {
                    h2 id={ (id) "-title" } { (voice.say(title)) }
                    (body)
                    div .buttons { (buttons) }
                }
            }
        }
    };
    let about = |text: Text| html! { p { (voice.say(text)) } };
    html! {
        (dialog("ask-open", t!("workbench-open"), about(t!("workbench-open-about")), html! {
            (answer("primary", "files", t!("workbench-choose-files")))
            (answer("plain", "folder", t!("workbench-choose-folder")))
            (cancel)
        }))
        (dialog("ask-save", t!("workbench-save"), about(t!("workbench-save-about")), html! {
            (answer("primary", "zip", t!("workbench-save-zip")))
            (answer("plain", "folder", t!("workbench-save-folder")))
            (cancel)
        }))
        (dialog("ask-unsaved", t!("workbench-unsaved-title"), about(t!("workbench-unsaved-about")), html! {
            (answer("primary", "save", t!("workbench-save")))
            (answer("plain", "discard", t!("workbench-discard")))
            (cancel)
        }))
        (dialog("ask-sure", t!("workbench-sure"), html! { p #doubt data-own {} }, html! {
            (cancel)
            (answer("primary", "yes", t!("workbench-go-on")))
        }))
        (dialog("ask-columns", t!("workbench-which-columns"), columns(voice), html! {
            (answer("primary", "yes", t!("workbench-done")))
            (cancel)
        }))
        (dialog("ask-files", t!("workbench-files"), files(voice), answer("primary", "", t!("workbench-done"))))
        (dialog("ask-step", t!("workbench-add-step"), html! { div #new-steps data-own {} }, cancel.clone()))
        (dialog("ask-wait", t!("workbench-working"), about(t!("workbench-working-about")), answer("plain", "", t!("workbench-stop"))))
        (dialog("ask-notices", t!("workbench-notices"), html! { p #news data-own {} ul #notices data-own {} }, answer("primary", "", t!("workbench-close"))))
        (dialog("ask-trouble", t!("workbench-trouble"), html! { p #trouble data-own {} }, answer("primary", "", t!("workbench-close"))))
    }
}

fn columns(voice: Translator) -> Markup {
    html! {
        p #columns-doubt .note.warning data-own {}
        p { (voice.say(t!("workbench-which-columns-about"))) }
        ul #columns-list data-own {}
    }
}

fn files(voice: Translator) -> Markup {
    html! {
        label .field #course-name-field { (voice.say(t!("workbench-course-name"))) input #course-name data-own autocomplete="off"; }
        ul #file-list data-own {}
        p #file-trouble .note.warning data-own role="alert" {}
        div .buttons {
            (voice.button("plain", "add-lesson", None, t!("workbench-add-lesson")))
            (voice.button("plain", "add-files", None, t!("workbench-add-files")))
        }
    }
}
