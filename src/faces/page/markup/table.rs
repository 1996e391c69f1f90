//! A student's own results in a family: a strip beside the step, or all of them to pick from.

use maud::{Markup, html};

use super::{Page, mark};
use crate::base::text::t;
use crate::student::play::{Cell, Command, TableView};

/// The cells of a strip that is played from, on a phone and on anything wider. The style hides those beyond the room.
const NARROW_STRIP: usize = 5;
const WIDE_STRIP: usize = 8;

impl Page<'_> {
    /// Choosing a cell at its end brings the next ones into sight.
    pub(super) fn strip(&self, table: &TableView) -> Markup {
        let near: Vec<usize> = table.around(NARROW_STRIP).map(|(index, _)| index).collect();
        html! {
            div .strip role="group" aria-label=(self.say(t!("table-title"))) {
                span .headings aria-hidden="true" { b { (table.name) } span { (table.heading.say(self.lang)) } }
                @for (index, cell) in table.around(WIDE_STRIP) { (self.cell(table, index, cell, !near.contains(&index))) }
                @if table.cells.len() > NARROW_STRIP { (self.button(Command::Table, "all-values")) }
            }
        }
    }

    /// Beside a question, it is only to read.
    pub(super) fn findings(&self, table: &TableView) -> Markup {
        html! {
            div .findings tabindex="0" role="group" aria-label=(self.say(t!("table-title"))) {
                table {
                    caption { (self.say(t!("table-title"))) }
                    tr { th scope="row" { (table.name) } @for cell in &table.cells { td { (cell.value) } } }
                    tr {
                        th scope="row" { (table.heading.say(self.lang)) }
                        @for cell in &table.cells { td { (self.found(cell)) } }
                    }
                }
            }
        }
    }

    pub(super) fn whole_table(&self, table: &TableView) -> Markup {
        self.column(html! {
            h1 #title tabindex="-1" { (self.say(t!("table-title"))) }
            p .asks { (self.say(t!("table-pick", name = &table.name))) }
            div .values { @for (index, cell) in table.cells.iter().enumerate() { (self.cell(table, index, cell, false)) } }
        })
    }

    fn cell(&self, table: &TableView, index: usize, cell: &Cell, is_far: bool) -> Markup {
        let is_chosen = table.chosen == Some(index);
        html! {
            button .value.far[is_far].pointed[is_chosen && self.view.step().is_none()] type="button"
                data-do="item" data-what=(index)
                aria-label=(self.say(table.told(cell))) aria-current=[is_chosen.then_some("true")]
            {
                b { (cell.value) }
                (self.found(cell))
            }
        }
    }

    fn found(&self, cell: &Cell) -> Markup {
        html! {
            span .found {
                @match &cell.found {
                    Some(found) => { (found.brief.say(self.lang)) (mark(found.grade)) },
                    None => "?",
                }
            }
        }
    }
}
