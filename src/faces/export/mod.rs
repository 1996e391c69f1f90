//! A course as one page that needs nothing else, and that page as a SCORM package.

mod edition;
mod package;
mod page_data;

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use base91::codemap::XmlFriendly;
use base91::iter::EncodeGenericIterator;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use edition::{Export, Wrapping};
use package::scorm_package;
pub(crate) use package::zip_of;
pub(crate) use page_data::PageData;

use crate::base::text::{Lang, Text, t};
use crate::html::{prose, svg};

/// Scripts are allowed inline and not by their hash, since some platforms rewrite the pages that they serve.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; \
                      style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
/// Without an icon of its own, a page asks its server for one.
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Cpath \
                    fill='%23f5a700' d='m12 1 3.4 7 7.6 1.1-5.5 5.4 1.3 7.6L12 18.5 5.2 22.1l1.3-7.6L1 9.1 8.6 8z'/%3E%3C/svg%3E";

/// What runs a course in a browser: what `web/run build` makes, and the words.
pub(crate) struct Runtime<'a> {
    /// WebAssembly, in xz.
    pub engine: &'a [u8],
    pub script: &'a str,
    pub style: &'a str,
    /// As [`packed`] gives them.
    pub words: String,
}

/// Deflated, in Base64, as `web/src/packed.ts` reads it.
pub(crate) fn packed(text: &str) -> String {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::best());
    STANDARD.encode(packed.write_all(text.as_bytes()).and_then(|()| packed.finish()).expect("it writes to memory"))
}

/// An engine is most of its page, and in basE91 it is a thirteenth shorter than in Base64. This alphabet has no `<`.
pub(crate) fn engine_text(engine: &[u8]) -> String {
    EncodeGenericIterator::<XmlFriendly, _>::new(engine.iter().copied()).as_char_iter().collect()
}

/// Where a page comes from. Only a live class's may make requests, and only of its own server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Home {
    File,
    Server,
}

/// What both the student's page and the teacher's have in their `head`.
pub(crate) fn heading(title: &str, home: Home) -> Markup {
    html! {
        meta charset="utf-8";
        meta http-equiv="Content-Security-Policy" content={
            (POLICY) @if home == Home::Server { "; connect-src 'self'; frame-src 'self'" }
        };
        @if home == Home::Server { meta name="fewest-class"; }
        meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
        meta name="color-scheme" content="light dark";
        meta name="generator" content=(concat!("fewest ", env!("CARGO_PKG_VERSION")));
        link rel="icon" href=(ICON);
        title { (title) }
    }
}

/// `title` and `lang` serve until the engine has started.
fn page(runtime: &Runtime, page_data: &PageData, title: &str, lang: Lang, home: Home) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                (heading(title, home))
                style #style { @for sheet in [prose::STYLE, svg::STYLE, runtime.style] { (PreEscaped(sheet)) } }
            }
            body {
                div #app { (notices(title, page_data.lang)) }
                div #live .unseen role="log" aria-live="polite" {}
                // Before the data, so that the notice about scripts is gone before it can be seen.
                script #shell { (PreEscaped(runtime.script)) }
                script #course type="text/plain" { (PreEscaped(STANDARD.encode(page_data.pack()))) }
                script #words type="text/plain" { (runtime.words) }
                script #engine type="text/plain" { (PreEscaped(engine_text(runtime.engine))) }
            }
        }
    };
    page.into_string()
}

/// What the page says when it has no engine to speak through. The shell shows one of them by its name.
fn notices(title: &str, lang: Option<Lang>) -> Markup {
    let languages = lang.map_or(vec![Lang::En, Lang::Ru], |lang| vec![lang]);
    let notice = |name: &str, message: Text| notice(name, &message, &languages);
    html! {
        main .splash {
            h1 { (title) }
            (notice("no-script", t!("page-no-script")))
            (notice("loading", t!("page-loading")))
            (notice("no-wasm", t!("page-no-wasm")))
            (notice("old-browser", t!("page-old-browser")))
            (notice("failed", t!("page-failed")))
        }
    }
}

/// Until a script runs, a page says that scripts are off or, if they aren't, that its site forbids them.
pub(crate) fn notice(name: &str, message: &Text, languages: &[Lang]) -> Markup {
    let one = |name: &str, message: &Text, is_hidden: bool| {
        html! {
            div data-notice=(name) hidden[is_hidden] {
                @for &lang in languages {
                    p lang=(lang.code()) { strong { (message.say(lang)) } " " (message.remedy(lang).unwrap_or_default()) }
                }
            }
        }
    };
    if name != "no-script" {
        return one(name, message, true);
    }
    html! {
        noscript { style { "[data-notice=blocked-script]{display:none}" } (one(name, message, false)) }
        (one("blocked-script", &t!("page-blocked-script"), false))
        (one("blocked-worker", &t!("page-blocked-worker"), true))
        (one("blocked-wasm", &t!("page-blocked-wasm"), true))
    }
}
