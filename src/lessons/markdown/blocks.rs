//! Turns the stream of events into rows: paragraphs, lists, quotes and code.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use unicode_width::UnicodeWidthStr;

use super::maths::scripted;
use super::table::Table;
use super::wrap::wrap;
use super::{Look, Piece, Row, Run, picture_in_words, pieces};
use crate::base::text::clean;

/// Rows no wider than `width`. With none, nothing is wrapped and the furniture is plain ASCII.
pub(crate) fn render(source: &str, width: Option<usize>) -> Vec<Row> {
    let mut writer = Writer { width, ..Writer::default() };
    let mut pieces = pieces(source).into_iter();
    while let Some(piece) = pieces.next() {
        let closes_fold = matches!(piece, Piece::SummaryEnd) && writer.in_closed_fold;
        writer.piece(piece);
        // A terminal can't open a fold, and what is folded away is often the answer.
        let mut depth = usize::from(closes_fold);
        while depth > 0 {
            match pieces.next() {
                Some(Piece::Details { .. }) => depth += 1,
                Some(Piece::DetailsEnd) | None => depth -= 1,
                Some(_) => {}
            }
        }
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
    in_closed_fold: bool,
    after_note: bool,
    /// The next words begin a line, though they stand in the middle of a paragraph.
    skips_space: bool,
    /// Where in `pending` the open `<sup>` or `<sub>` begins.
    script_start: usize,
}

impl Writer {
    fn piece(&mut self, piece: Piece) {
        let follows_note = std::mem::take(&mut self.after_note);
        match piece {
            Piece::Markdown(event) => self.event(event),
            Piece::Maths(formula) if formula.is_block && self.table.is_none() => {
                self.flush();
                self.margins.push(Margin { first: None, rest: "    ".to_owned() });
                self.write(&formula.unicode, self.look());
                self.flush();
                self.margins.pop();
                self.skips_space = true;
            }
            Piece::Maths(formula) => self.write(&formula.unicode, self.look()),
            Piece::BadMaths { typed, .. } => self.write(&typed, self.look()),
            Piece::Picture { address, description } => {
                self.write(&picture_in_words(&address, &description), self.look())
            }
            Piece::Script(_) => self.script_start = self.pending.len(),
            Piece::ScriptEnd(script) => {
                let inside = self.pending.split_off(self.script_start.min(self.pending.len()));
                self.write(&scripted(&inside.into_iter().map(|run| run.text).collect::<String>(), script), self.look());
            }
            Piece::Details { open } => {
                self.begin_block();
                self.in_closed_fold = !open;
            }
            Piece::SummaryEnd => {
                if self.in_closed_fold {
                    self.pending.push(Run::faint(if self.pending.is_empty() { "[…]" } else { " […]" }));
                }
                self.end_block();
            }
            Piece::DetailsEnd => {}
            Piece::Mark(number) => self.pending.push(Run::faint(format!("[{number}]"))),
            Piece::Note(number) => {
                self.gap_due &= !follows_note;
                self.begin_block();
                let marker = format!("[{number}] ");
                self.margins.push(Margin { rest: " ".repeat(marker.len()), first: Some(marker) });
            }
            Piece::NoteEnd => {
                self.end_block();
                self.margins.pop();
                self.after_note = true;
            }
        }
    }

    fn event(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Code(code) => self.write(&code, Look { code: true, ..self.look() }),
            Event::Text(text) => self.write(&text, self.look()),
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
            Tag::Paragraph => self.begin_block(),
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
                if let Some(table) = &mut self.table {
                    table.cells.push(Vec::new());
                }
            }
            Tag::Emphasis => look.emphasis = true,
            Tag::Strong => look.strong = true,
            Tag::Strikethrough => look.struck = true,
            Tag::Link { link_type, dest_url, .. } => {
                let spelt_out = matches!(link_type, LinkType::Autolink | LinkType::Email) || dest_url.is_empty();
                self.links.push((!spelt_out).then(|| dest_url.into_string()));
                look.link = true;
            }
            _ => {}
        }
        self.looks.push(look);
    }

    fn end(&mut self, tag: TagEnd) {
        self.looks.pop();
        match tag {
            TagEnd::Paragraph | TagEnd::Heading(_) => self.end_block(),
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
            _ => {}
        }
    }

    fn look(&self) -> Look {
        self.looks.last().copied().unwrap_or_default()
    }

    fn write(&mut self, text: &str, look: Look) {
        let text = if self.skips_space { text.trim_start() } else { text };
        if text.is_empty() {
            return;
        }
        self.skips_space = false;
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
        self.skips_space = false;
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
