//! The teacher's page as one file. `web/src/workbench/loader.ts` takes it apart again.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::json;

use crate::base::text::catalogue::{Reader, words_for};
use crate::base::text::{Lang, t};
use crate::faces::export::{Home, PageData, Runtime, engine_text, heading, notice, packed};
use crate::html::{prose, svg};

/// What `web/run build` makes.
pub(crate) struct Parts<'a> {
    pub student: Runtime<'a>,
    /// The teacher's, in xz.
    pub engine: &'a [u8],
    pub loader: &'a str,
    pub script: &'a str,
    pub style: &'a str,
}

/// `lang` serves until the engine has started.
pub(crate) fn page(parts: &Parts, lessons: &PageData, lang: Lang) -> String {
    let kit = json!({
        "program": parts.script,
        "style": parts.style,
        "boardStyle": ([prose::STYLE, svg::STYLE].concat()),
        "studentScript": parts.student.script,
        "studentStyle": parts.student.style,
        "words": words_for(Reader::Teacher),
        "studentWords": parts.student.words,
        "lang": lessons.lang.map(Lang::code),
    });
    let data = [
        ("kit", packed(&kit.to_string())),
        ("lessons", STANDARD.encode(lessons.pack())),
        ("student", engine_text(parts.student.engine)),
        ("teacher", engine_text(parts.engine)),
    ];
    let notices = [
        ("no-script", t!("workbench-no-script")),
        ("loading", t!("page-loading")),
        ("no-wasm", t!("workbench-no-wasm")),
        ("old-browser", t!("page-old-browser")),
        ("failed", t!("workbench-failed")),
    ];
    let languages = lessons.lang.map_or(vec![Lang::En, Lang::Ru], |lang| vec![lang]);
    let title = t!("workbench-title").say(lang);
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head { (heading(&title, Home::File)) }
            body {
                div #app {
                    main .splash {
                        h1 { (title) }
                        @for (name, message) in &notices { (notice(name, message, &languages)) }
                    }
                }
                script { (PreEscaped(parts.loader)) }
                @for (id, text) in data { script id=(id) type="text/plain" { (PreEscaped(text)) } }
            }
        }
    };
    page.into_string()
}
