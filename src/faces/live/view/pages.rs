//! The server's whole pages: the teacher's before its script has run, the field for the code, and a refusal.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::base::text::{Lang, Text, t};
use crate::faces::export::{Home, heading};
use crate::faces::link::Refusal;
use crate::faces::live::shared::Parts;
use crate::faces::workbench::protocol::Frame;
use crate::faces::workbench::{dialogs, results_pane, words};
use crate::html::{prose, svg};

const SMALL_STYLE: &str = "body{max-width:24rem;margin:15vh auto;padding:1rem;font:1.2rem/1.4 system-ui,sans-serif;\
    text-align:center}form{display:grid;gap:.8rem}label{font-size:1.5rem;font-weight:700}\
    input,button{min-width:0;min-height:3rem;border-radius:12px;font:inherit;font-size:1.6rem;text-align:center}\
    button{border:0;background:#5542e0;color:#fff;font-weight:700}";

pub(in crate::faces::live) fn teachers_page(parts: &Parts, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                (heading(&t!("live-title").say(lang), Home::Server))
                style { @for sheet in [prose::STYLE, svg::STYLE, parts.style] { (PreEscaped(sheet)) } }
            }
            body {
                p #offline .note.warning role="alert" hidden { (t!("live-offline").say_in_full(lang)) }
                p #shut-out .note.warning role="alert" hidden { (t!("live-wrong-secret").say_in_full(lang)) }
                div #app {}
                script { (PreEscaped(parts.script)) }
            }
        }
    };
    page.into_string()
}

/// All that outlasts a change of view. The marks are the workbench's own pane.
pub(in crate::faces::live) fn frame(lang: Lang) -> Frame {
    let html = html! {
        div #root data-own {}
        section #marks hidden aria-label=(t!("live-marks").say(lang)) {
            p #newer .note hidden {
                span { (t!("live-newer-work").say(lang)) }
                button .link data-do="grade" { (t!("live-update").say(lang)) }
            }
            (results_pane(lang))
        }
        (dialogs(lang))
    };
    Frame { lang: lang.code(), html: html.into_string(), words: words(lang), schema: Default::default() }
}

pub(in crate::faces::live) fn code_form(refusal: Option<Refusal>, lang: Lang) -> String {
    let form = html! {
        form action="./" {
            label for="code" { (t!("live-type-code").say(lang)) }
            input #code name="code" inputmode="numeric" autocomplete="off" maxlength="20" required autofocus;
            button { (t!("live-join").say(lang)) }
            @if let Some(refusal) = refusal { p role="alert" { (refusal.reason().say_in_full(lang)) } }
        }
    };
    small_page(form, lang)
}

pub(in crate::faces::live) fn notice(said: &Text, lang: Lang) -> String {
    small_page(html! { p { (said.say_in_full(lang)) } }, lang)
}

fn small_page(content: Markup, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                link rel="icon" href="data:,";
                title { "fewest" }
                style { (PreEscaped(SMALL_STYLE)) }
            }
            body { main { h1 { "fewest" } (content) } }
        }
    };
    page.into_string()
}
