//! A page that needs no other file, no script and no network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{prose, svg};
use crate::base::text::Lang;

pub(crate) const CLOSING: &str = "\n</body></html>\n";

/// All that comes before a page's content. Its tags are left open, so that a long page can be streamed.
pub(crate) fn opening(title: &str, style: &str, lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        (PreEscaped(format!("<html lang=\"{}\">", lang.code())))
        head {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { @for sheet in [include_str!("document.css"), prose::STYLE, svg::STYLE, style] { (PreEscaped(sheet)) } }
        }
        (PreEscaped("<body>\n"))
    }
}
