//! Pages that need no other file, no script and no network. `maud` escapes all that is put in them.

mod class;
mod grid;
mod marks;
mod papers;
mod returns;
mod worksheet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use class::write_class_page;
pub(crate) use returns::returns;
pub(crate) use worksheet::{SheetFor, Worksheet};

use crate::html::{prose, svg};
use crate::text::Lang;

const CLOSING: &str = "\n</body></html>\n";

/// All that comes before a page's content. Its tags are left open, so that a long page can be streamed.
fn opening(title: &str, style: &str, lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        (PreEscaped(format!("<html lang=\"{}\">", lang.code())))
        head {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { @for sheet in [include_str!("page.css"), prose::STYLE, svg::STYLE, style] { (PreEscaped(sheet)) } }
        }
        (PreEscaped("<body>\n"))
    }
}
