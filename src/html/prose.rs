//! A lesson's Markdown as HTML that can run nothing and fetch nothing.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};

use crate::lessons::lesson::Lesson;
use crate::lessons::markdown::{self, Piece, Script};

pub(crate) const STYLE: &str = include_str!("prose.css");

pub(crate) fn prose(source: &str, lesson: &Lesson) -> Markup {
    write(markdown::pieces(source), lesson)
}

/// A one-line text such as a choice, with no paragraph around it.
pub(crate) fn inline(source: &str, lesson: &Lesson) -> Markup {
    write(markdown::line_pieces(source), lesson)
}

fn write(pieces: Vec<Piece>, lesson: &Lesson) -> Markup {
    // For each link that is open, whether it was kept.
    let mut links = Vec::new();
    let (mut events, mut pieces) = (Vec::new(), pieces.into_iter().peekable());
    while let Some(piece) = pieces.next() {
        let markup = match piece {
            Piece::Markdown(event) => {
                events.extend(harmless(event, &mut links));
                continue;
            }
            Piece::Maths(formula) => formula.mathml,
            Piece::BadMaths { typed, .. } => html! { (typed) }.0,
            Piece::Picture { address, description } => match lesson.pictures.data_url(&address) {
                Some(url) => html! { img class="picture" src=(url) alt=(description); }.0,
                None => html! { (markdown::picture_in_words(&address, &description)) }.0,
            },
            Piece::Script(Script::Above) => "<sup>".to_owned(),
            Piece::Script(Script::Below) => "<sub>".to_owned(),
            Piece::ScriptEnd(Script::Above) => "</sup>".to_owned(),
            Piece::ScriptEnd(Script::Below) => "</sub>".to_owned(),
            Piece::Details { open } => {
                let unnamed = if matches!(pieces.peek(), Some(Piece::SummaryEnd)) { "…" } else { "" };
                format!("<details{}><summary>{unnamed}", if open { " open" } else { "" })
            }
            Piece::SummaryEnd => "</summary>".to_owned(),
            Piece::DetailsEnd => "</details>".to_owned(),
            // No links between the two: a note is a few lines away, and the page's address names its step.
            Piece::Mark(number) => format!("<sup class=\"footnote-mark\">[{number}]</sup>"),
            Piece::Note(number) => format!("<div class=\"footnote\" role=\"note\"><span>[{number}]</span><div>"),
            Piece::NoteEnd => "</div></div>".to_owned(),
        };
        events.push(Event::InlineHtml(markup.into()));
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    // In a learning platform's frame, a plain link would replace the course. No author's text holds a raw `<`.
    PreEscaped(html.replace("<a href=", "<a target=\"_blank\" rel=\"noopener noreferrer\" href="))
}

fn harmless<'a>(event: Event<'a>, links: &mut Vec<bool>) -> Option<Event<'a>> {
    match event {
        Event::Start(Tag::Link { link_type, ref dest_url, .. }) => {
            let is_kept = link_type == LinkType::Email || markdown::is_web_or_mail(dest_url);
            links.push(is_kept);
            is_kept.then_some(event)
        }
        Event::End(TagEnd::Link) => links.pop()?.then_some(event),
        // The page's own headings stand above the author's.
        Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
            Some(Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(_)) => Some(Event::End(TagEnd::Heading(HeadingLevel::H3))),
        other => Some(other),
    }
}
