//! A lesson's Markdown as HTML that can run nothing and fetch nothing.

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::lesson::Lesson;
use crate::markdown;
use crate::text::clean;

pub(crate) const STYLE: &str = include_str!("prose.css");

pub(crate) fn prose(source: &str, _lesson: &Lesson) -> Markup {
    // For each link that is open, whether it was kept.
    let mut links = Vec::new();
    let harmless = |event| {
        Some(match event {
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => Event::Text(clean(&text).into()),
            Event::Code(code) => Event::Code(clean(&code).into()),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::Start(Tag::Image { .. }) => Event::Text("[".into()),
            Event::End(TagEnd::Image) => Event::Text("]".into()),
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                links.push(is_web_address(dest_url));
                return is_web_address(dest_url).then_some(event);
            }
            Event::End(TagEnd::Link) => return links.pop()?.then_some(event),
            // The page's own headings stand above the author's.
            Event::Start(Tag::Heading { id, classes, attrs, .. }) => {
                Event::Start(Tag::Heading { level: HeadingLevel::H3, id, classes, attrs })
            }
            Event::End(TagEnd::Heading(_)) => Event::End(TagEnd::Heading(HeadingLevel::H3)),
            other => other,
        })
    };
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, markdown::parser(source).filter_map(harmless));
    PreEscaped(html)
}

fn is_web_address(address: &str) -> bool {
    address.split_once(':').is_some_and(|(scheme, _)| ["http", "https"].contains(&scheme.to_lowercase().as_str()))
}
