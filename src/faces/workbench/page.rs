//! The teacher's page as one file. `web/src/workbench/loader.ts` takes it apart again.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::json;

use crate::base::text::{Lang, t};
use crate::faces::export::{PageData, Runtime, heading, notice};
use crate::html::{prose, svg};

/// The digits of [`dense`] run from here. With `<` left out, no data can end its element.
const FIRST_DIGIT: u8 = b'!';
const BASE: u32 = 91;
const BITS_IN_A_PAIR: u32 = 13;

/// What `web/run build` makes.
pub(crate) struct Parts<'a> {
    pub student: Runtime<'a>,
    /// The teacher's engine, packed as a sequel to the student's; see `web/bindgen`.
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
        "lang": lessons.lang.map(Lang::code),
    });
    let data: [(&str, &[u8]); 4] = [
        ("kit", &deflated(kit.to_string().as_bytes())),
        ("lessons", &lessons.pack()),
        ("student", parts.student.engine),
        ("teacher", parts.engine),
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
            head { (heading(&title)) }
            body {
                div #app {
                    main .splash {
                        h1 { (title) }
                        @for (name, message) in &notices { (notice(name, message, &languages)) }
                    }
                }
                script { (PreEscaped(parts.loader)) }
                @for (id, bytes) in data { script id=(id) type="text/plain" { (PreEscaped(dense(bytes))) } }
            }
        }
    };
    page.into_string()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes).and_then(|()| packed.finish()).expect("writing to memory can't fail")
}

/// Printable ASCII that is 8% shorter than Base64: the count of bytes, a space, and two digits for each 13 bits.
fn dense(bytes: &[u8]) -> String {
    let mut text = format!("{} ", bytes.len());
    let mut push_pair = |bits: u32| {
        let pair = bits & ((1 << BITS_IN_A_PAIR) - 1);
        for digit in [pair % BASE, pair / BASE] {
            let code = FIRST_DIGIT + digit as u8;
            text.push(char::from(if code == b'<' { b'~' } else { code }));
        }
    };
    let (mut bits, mut count) = (0, 0);
    for &byte in bytes {
        bits |= u32::from(byte) << count;
        count += 8;
        if count >= BITS_IN_A_PAIR {
            push_pair(bits);
            bits >>= BITS_IN_A_PAIR;
            count -= BITS_IN_A_PAIR;
        }
    }
    push_pair(bits);
    text
}
