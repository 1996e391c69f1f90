//! The table of points and marks, with a row for everybody in the class.

use maud::{Markup, PreEscaped, html};

use super::anchors::student_anchor;
use crate::base::text::{Lang, t};
use crate::teacher::grading::{Gradebook, Row};
use crate::teacher::reports::phrases;

/// A row at a time, since a class may be thousands.
pub(super) fn parts(book: &Gradebook, lang: Lang) -> impl Iterator<Item = Markup> {
    let top = html! {
        h2 #marks { (t!("report-marks").say(lang)) }
        @if let Some(waiting) = phrases::waiting(book) { p { (waiting.say(lang)) } }
        (PreEscaped(r#"<div class="wide" tabindex="0"><table class="marks">"#))
        thead { tr { @for title in phrases::totals_titles(book) { th scope="col" { (title.say(lang)) } } } }
    };
    let rows = book.rows().into_iter().map(move |row| {
        html! {
            tr.missing[matches!(row, Row::Missing { .. })] {
                th scope="row" {
                    @if let Row::Paper(index, _) = row { a href={ "#" (student_anchor(index)) } { (row.label()) } } @else { (row.label()) }
                }
                @for cell in phrases::totals(book, row, lang) { td { (cell) } }
            }
        }
    });
    std::iter::once(top).chain(rows).chain([PreEscaped("</table></div>".to_owned())])
}
