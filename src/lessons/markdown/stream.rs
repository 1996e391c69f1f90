//! A text as the one stream of pieces that the terminal and HTML both show.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::comments::uncommented;
use super::mask::{Hidden, Masked, Part, is_stand_in};
use super::piece::{Piece, flat};
use super::tags::{Known, Script};
use super::{label, parser};
use crate::base::text::clean;

pub(crate) fn pieces(source: &str) -> Vec<Piece> {
    let masked = Masked::blocks(&uncommented(source).text);
    let mut reader = Reader::default();
    for (event, range) in parser(&masked.text).into_offset_iter() {
        match event {
            Event::Text(text) if is_stand_in(&text) && masked.text[range].starts_with('&') => reader.words("\u{fffd}"),
            other => reader.event(other, &masked),
        }
    }
    reader.finish()
}

/// One line, such as a choice. Only maths, `<sup>`, `<sub>` and comments mean anything in it.
pub(crate) fn line_pieces(source: &str) -> Vec<Piece> {
    let text = uncommented(source).text;
    // A choice that is nothing but a comment is about comments.
    let masked = Masked::line(if text.trim().is_empty() { source } else { &text });
    let mut reader = Reader::default();
    for part in masked.parts(&masked.text.replace(['\n', '\t'], " ")) {
        match part {
            Part::Words(words) => reader.words(&words),
            Part::Hidden { what: Hidden::Maths(maths), typed } => reader.pieces.push(Piece::maths(maths, typed, false)),
            Part::Hidden { what: Hidden::Tag(tag @ (Known::Script(_) | Known::ScriptEnd(_))), typed } => {
                reader.tag(tag, typed);
            }
            Part::Hidden { typed, .. } => reader.words(typed),
        }
    }
    reader.finish()
}

/// A one-line text such as a choice: its maths is worked into Unicode, and `2*3*4`, `1.` or `a_b_c` stay as typed.
pub(crate) fn inline(source: &str) -> String {
    flat(&line_pieces(source))
}

#[derive(Default)]
struct Reader {
    pieces: Vec<Piece>,
    depth: usize,
    in_code: bool,
    in_summary: bool,
    /// The paragraph that is open holds only a `</details>`.
    after_details: bool,
    open_details: usize,
    /// The `<sup>` or `<sub>` that stands as text until its end is met: its place, and the depth there.
    script: Option<(Script, usize, usize)>,
    /// Where each open picture's description, or each open note, begins; with the address or the label.
    gathering: Vec<(usize, String)>,
    notes: HashMap<String, Vec<Piece>>,
}

impl Reader {
    fn event(&mut self, event: Event<'_>, masked: &Masked) {
        match event {
            Event::Text(text) if self.in_code => self.words(&masked.typed(&text)),
            Event::InlineHtml(_) if self.in_summary => {}
            // `Vec<String>` in prose arrives as HTML, and must not vanish.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for part in masked.parts(&text) {
                    match part {
                        Part::Words(words) => self.words(&words),
                        Part::Hidden { what: Hidden::Maths(maths), typed } => {
                            self.pieces.push(Piece::maths(maths, typed, true))
                        }
                        Part::Hidden { what: Hidden::Tag(tag), typed } => self.tag(tag, typed),
                    }
                }
            }
            Event::Code(code) => self.push(Event::Code(clean(&masked.typed(&code)).into())),
            Event::SoftBreak if matches!(self.pieces.last(), Some(Piece::Markdown(Event::HardBreak))) => {}
            Event::FootnoteReference(name) => self.push(Event::FootnoteReference(label(&masked.typed(&name)).into())),
            Event::Start(tag) => self.start(tag, masked),
            Event::End(tag) => self.end(tag),
            other => self.push(other.into_static()),
        }
    }

    fn push(&mut self, event: Event<'static>) {
        self.pieces.push(Piece::Markdown(event));
    }

    fn words(&mut self, words: &str) {
        self.pieces.push(Piece::text(words));
    }

    fn start(&mut self, tag: Tag<'_>, masked: &Masked) {
        self.depth += 1;
        self.in_code = matches!(tag, Tag::CodeBlock(_));
        match tag {
            Tag::HtmlBlock => self.push(Event::Start(Tag::Paragraph)),
            Tag::Image { dest_url, .. } => self.gathering.push((self.pieces.len(), masked.typed(&dest_url))),
            Tag::FootnoteDefinition(name) => self.gathering.push((self.pieces.len(), label(&masked.typed(&name)))),
            Tag::Link { link_type, dest_url, title, id } => {
                let [dest_url, title, id] = [dest_url, title, id].map(|text| clean(&masked.typed(&text)).into());
                self.push(Event::Start(Tag::Link { link_type, dest_url, title, id }));
            }
            other => self.push(Event::Start(other.into_static())),
        }
    }

    fn end(&mut self, tag: TagEnd) {
        self.script.take_if(|&mut (.., depth)| depth == self.depth);
        self.depth -= 1;
        self.in_code = false;
        match tag {
            TagEnd::Paragraph if std::mem::take(&mut self.in_summary) => self.pieces.push(Piece::SummaryEnd),
            TagEnd::Paragraph if std::mem::take(&mut self.after_details) => {}
            TagEnd::HtmlBlock => self.push(Event::End(TagEnd::Paragraph)),
            TagEnd::Image | TagEnd::FootnoteDefinition => {
                let Some((start, name)) = self.gathering.pop() else { return };
                let inside = self.pieces.split_off(start);
                if tag == TagEnd::Image {
                    self.pieces.push(Piece::Picture { address: name, description: flat(&inside) });
                } else {
                    self.notes.entry(name).or_insert(inside);
                }
            }
            TagEnd::Heading(_) => {
                self.drop_heading_id();
                self.push(Event::End(tag));
            }
            _ => self.push(Event::End(tag)),
        }
    }

    fn tag(&mut self, tag: &Known, typed: &str) {
        let leads =
            self.depth == 1 && matches!(self.pieces.last(), Some(Piece::Markdown(Event::Start(Tag::Paragraph))));
        match *tag {
            Known::Break => self.push(Event::HardBreak),
            Known::Picture { ref address, ref description } => {
                self.pieces.push(Piece::Picture { address: address.clone(), description: clean(description) });
            }
            Known::SpacedPicture { ref address, ref words } => {
                self.pieces.push(Piece::Picture { address: address.clone(), description: inline(words) });
            }
            Known::Script(script) => {
                self.script = Some((script, self.pieces.len(), self.depth));
                self.words(typed);
            }
            Known::ScriptEnd(script) => match self.script.take_if(|open| (open.0, open.2) == (script, self.depth)) {
                Some((_, start, _)) => {
                    self.pieces[start] = Piece::Script(script);
                    self.pieces.push(Piece::ScriptEnd(script));
                }
                None => self.words(typed),
            },
            Known::Details { open } if leads => {
                self.pieces.pop();
                self.pieces.push(Piece::Details { open });
                self.open_details += 1;
                self.in_summary = true;
            }
            Known::DetailsEnd if leads => {
                self.pieces.pop();
                self.after_details = true;
                if self.open_details > 0 {
                    self.open_details -= 1;
                    self.pieces.push(Piece::DetailsEnd);
                }
            }
            _ => self.words(typed),
        }
    }

    /// `{#name}` after a heading is for other tools. `{1, 2}` there is text.
    fn drop_heading_id(&mut self) {
        let mut tail = Vec::new();
        while let Some(Piece::Markdown(Event::Text(text))) = self.pieces.last() {
            tail.push(text.to_string());
            self.pieces.pop();
        }
        let text: String = tail.into_iter().rev().collect();
        let is_id = |inside: &str| {
            let name = inside.trim_start_matches([':', ' ']).strip_prefix(['#', '.']);
            name.is_some_and(|name| name.starts_with(char::is_alphanumeric) && !name.contains(','))
        };
        match text.trim_end().strip_suffix('}').and_then(|rest| rest.rsplit_once('{')) {
            Some((title, inside)) if is_id(inside) => self.words(title.trim_end()),
            _ => self.words(&text),
        }
    }

    /// Numbers the notes in the order of their marks. A note follows the text, but stays inside the fold that marks it.
    fn finish(mut self) -> Vec<Piece> {
        self.pieces.extend(std::iter::repeat_n(Piece::DetailsEnd, self.open_details));
        let mut notes = Notes { unused: self.notes, ..Notes::default() };
        let mut outside = Vec::new();
        for piece in self.pieces {
            match piece {
                Piece::SummaryEnd => outside.push(std::mem::take(&mut notes.due)),
                Piece::DetailsEnd => {
                    notes.write_due();
                    notes.due = outside.pop().unwrap_or_default();
                }
                _ => {}
            }
            notes.write(piece);
        }
        notes.write_due();
        notes.pieces
    }
}

#[derive(Default)]
struct Notes {
    pieces: Vec<Piece>,
    unused: HashMap<String, Vec<Piece>>,
    numbers: HashMap<String, usize>,
    due: Vec<(usize, Vec<Piece>)>,
}

impl Notes {
    fn write(&mut self, piece: Piece) {
        let Piece::Markdown(Event::FootnoteReference(name)) = piece else { return self.pieces.push(piece) };
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(name.to_string()).or_insert(next);
        self.due.extend(self.unused.remove(&*name).map(|note| (number, note)));
        self.pieces.push(Piece::Mark(number));
    }

    fn write_due(&mut self) {
        while !self.due.is_empty() {
            for (number, note) in std::mem::take(&mut self.due) {
                self.pieces.push(Piece::Note(number));
                for piece in note {
                    self.write(piece);
                }
                self.pieces.push(Piece::NoteEnd);
            }
        }
    }
}
