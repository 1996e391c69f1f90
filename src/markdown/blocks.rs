//! Turns the stream of events into rows: paragraphs, lists, quotes and code.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use unicode_width::UnicodeWidthStr;

use super::table::Table;
use super::wrap::wrap;
use super::{Look, Row, Run, parser};
use crate::text::clean;

/// Rows no wider than `width`. With none, nothing is wrapped and the furniture is plain ASCII.
pub(crate) fn render(source: &str, width: Option<usize>) -> Vec<Row> {
    let mut writer = Writer { width, ..Writer::default() };
    for event in parser(source) {
        writer.event(event);
    }
    writer.flush();
    writer.rows
}

/// What stands to the left of a list item or a quote.
struct Margin {
    /// The bullet, until the item's first row has taken it.
    first: Option<String>,
    rest: String,
}

#[derive(Default)]
struct Writer {
    width: Option<usize>,
    rows: Vec<Row>,
    pending: Vec<Run>,
    looks: Vec<Look>,
    margins: Vec<Margin>,
    /// The next number of each open list; `None` for bullets.
    lists: Vec<Option<u64>>,
    /// The address to show after each open link.
    links: Vec<Option<String>>,
    table: Option<Table>,
    gap_due: bool,
}

impl Writer {
    fn event(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Code(code) => self.write(&code, Look { code: true, ..self.look() }),
            Event::InlineHtml(html) if ["<br>", "<br/>", "<br />"].contains(&&*html) => self.write("\n", self.look()),
            // `Vec<String>` in prose arrives as HTML, and must not vanish.
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => self.write(&text, self.look()),
            Event::SoftBreak => self.write(" ", self.look()),
            Event::HardBreak => self.write("\n", self.look()),
            Event::Rule => {
                self.begin_block();
                let rule = self.room().map_or("---".to_owned(), |room| "─".repeat(room));
                self.emit(vec![vec![Run::faint(rule)]]);
                self.gap_due = true;
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        let mut look = self.look();
        match tag {
            Tag::Paragraph | Tag::HtmlBlock => self.begin_block(),
            Tag::Heading { .. } => {
                self.begin_block();
                look.heading = true;
            }
            Tag::CodeBlock(_) => {
                self.begin_block();
                self.margins.push(Margin { first: None, rest: "  ".to_owned() });
                look.code = true;
            }
            Tag::BlockQuote(_) => {
                self.begin_block();
                let bar = if self.width.is_some() { "│ " } else { "> " };
                self.margins.push(Margin { first: None, rest: bar.to_owned() });
            }
            Tag::List(first) => {
                self.begin_block();
                self.lists.push(first);
            }
            Tag::Item => self.begin_item(),
            Tag::Table(alignments) => {
                self.begin_block();
                self.table = Some(Table { alignments, cells: Vec::new() });
            }
            Tag::TableHead | Tag::TableRow => {
                look.strong = tag == Tag::TableHead;
                self.table.iter_mut().for_each(|table| table.cells.push(Vec::new()));
            }
            Tag::Emphasis => look.emphasis = true,
            Tag::Strong => look.strong = true,
            Tag::Strikethrough => look.struck = true,
            Tag::Link { link_type, dest_url, .. } => {
                let spelt_out = matches!(link_type, LinkType::Autolink | LinkType::Email) || dest_url.is_empty();
                self.links.push((!spelt_out).then(|| dest_url.into_string()));
                look.link = true;
            }
            Tag::Image { .. } => self.write("[", look),
            _ => {}
        }
        self.looks.push(look);
    }

    fn end(&mut self, tag: TagEnd) {
        self.looks.pop();
        match tag {
            TagEnd::Paragraph | TagEnd::HtmlBlock | TagEnd::Heading(_) => self.end_block(),
            TagEnd::CodeBlock | TagEnd::BlockQuote(_) => {
                self.end_block();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                self.gap_due |= self.lists.is_empty();
            }
            TagEnd::Item => {
                self.flush();
                if self.margins.last().is_some_and(|margin| margin.first.is_some()) {
                    self.emit(vec![Vec::new()]);
                }
                self.margins.pop();
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.pending);
                if let Some(row) = self.table.as_mut().and_then(|table| table.cells.last_mut()) {
                    row.push(cell);
                }
            }
            TagEnd::Table => {
                let rows = self.table.take().map(|table| table.rows(self.room()));
                self.emit(rows.unwrap_or_default());
                self.gap_due = true;
            }
            TagEnd::Link => {
                if let Some(address) = self.links.pop().flatten() {
                    self.write(&format!(" ({address})"), Look { faint: true, ..Look::default() });
                }
            }
            TagEnd::Image => self.write("]", self.look()),
            _ => {}
        }
    }

    fn look(&self) -> Look {
        self.looks.last().copied().unwrap_or_default()
    }

    fn write(&mut self, text: &str, look: Look) {
        self.pending.push(Run { text: clean(text).replace('\t', "    "), look });
    }

    fn begin_item(&mut self) {
        self.begin_block();
        let marker = match self.lists.last_mut() {
            Some(Some(number)) => {
                *number += 1;
                format!("{}. ", *number - 1)
            }
            _ if self.width.is_some() => "• ".to_owned(),
            _ => "- ".to_owned(),
        };
        self.margins.push(Margin { rest: " ".repeat(marker.width()), first: Some(marker) });
    }

    fn begin_block(&mut self) {
        self.flush();
        if std::mem::take(&mut self.gap_due) {
            self.rows.push(self.margins.iter().map(|margin| Run::faint(&margin.rest)).collect());
        }
    }

    fn end_block(&mut self) {
        self.flush();
        self.gap_due = true;
    }

    /// The width inside the margins. Deep nesting overhangs before it squeezes text to nothing.
    fn room(&self) -> Option<usize> {
        let margins: usize = self.margins.iter().map(|margin| margin.rest.width()).sum();
        self.width.map(|width| width.saturating_sub(margins).max(2))
    }

    fn flush(&mut self) {
        let mut runs = std::mem::take(&mut self.pending);
        if let Some(last) = runs.last_mut() {
            last.text.truncate(last.text.trim_end_matches('\n').len());
            self.emit(wrap(&runs, self.room().unwrap_or(usize::MAX)));
        }
    }

    fn emit(&mut self, rows: Vec<Row>) {
        for row in rows {
            let margins =
                self.margins.iter_mut().map(|margin| margin.first.take().unwrap_or_else(|| margin.rest.clone()));
            self.rows.push(margins.map(Run::faint).chain(row).collect());
        }
    }
}
