//! The menu, and the cards at the end of a lesson and of the course.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::bars::mark;
use super::panel::{height, measure, split_bottom, split_top, window};
use super::{Painter, prose};
use crate::base::text::{Text, clean_line};
use crate::faces::terminal::cells::fitted;
use crate::faces::terminal::draw::Target;
use crate::faces::terminal::theme;
use crate::student::play::{ListView, Note, View};
use crate::student::progress::Grade;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, view: &View, list: &ListView) {
    let lang = painter.lang;
    let inside = painter.boxed(measure(area), &list.title.say(lang));
    let news = prose::notes(&list.notes, lang, inside.width);
    let (top, rest) = split_top(inside, if news.is_empty() { 0 } else { (height(&news) + 1).min(inside.height / 2) });
    painter.lines(top, &news);
    // An entry of a single task has its result in words beside it.
    let is_by_task = list.is_card && list.entries.iter().all(|entry| entry.grades.len() == 1);
    let mut below = Vec::new();
    if is_by_task {
        below.extend(prose::reply_or(view, &[], lang, inside.width));
    } else {
        let pointed = list.pointer.map(|pointer| Note::plain(list.entries[pointer].summary.clone()));
        below.extend(prose::reply_or(view, pointed.as_slice(), lang, inside.width));
        below.extend(prose::said(&legend().say(lang), theme::FAINT, inside.width));
    }
    let (entries, foot) = split_bottom(rest, height(&below).min(rest.height / 2));
    let titles: Vec<String> = list.entries.iter().map(|entry| entry.title.say(lang)).collect();
    let title_width = titles.iter().map(|title| title.width()).max().unwrap_or(0).min(usize::from(inside.width) / 2);
    let between = if inside.width > 60 { " " } else { "" };
    let area = split_bottom(entries, 1).0;
    let mut lines: Vec<(Option<usize>, Line<'static>)> = Vec::new();
    for (index, entry) in list.entries.iter().enumerate() {
        lines.extend(entry.section.iter().map(|section| (None, Line::styled(clean_line(section), theme::ACCENT))));
        let is_pointed = list.pointer == Some(index);
        let mut spans = vec![
            Span::styled(if is_pointed { "► " } else { "  " }, theme::ACCENT),
            Span::raw(format!("{:>2}  {}  ", index + 1, fitted(&titles[index], title_width))),
        ];
        spans.extend(entry.grades.iter().flat_map(|&grade| [mark(grade), Span::raw(between)]));
        if is_by_task {
            spans.push(Span::raw(format!(" {}", entry.summary.say(lang))));
        }
        lines.push((Some(index), Line::from(spans).style(if is_pointed { theme::STRONG } else { theme::PLAIN })));
    }
    let pointed = lines.iter().position(|(entry, _)| entry.is_some() && *entry == list.pointer);
    let first = window(pointed.unwrap_or(0), lines.len(), area.height);
    for ((entry, line), row) in lines[first..].iter().zip(area.rows()) {
        painter.lines(row, std::slice::from_ref(line));
        entry.iter().for_each(|&index| painter.target(row, Target::Item(index)));
    }
    if first + usize::from(area.height) < lines.len() {
        painter.aside(area, area.bottom(), "↓");
    }
    painter.lines(foot, &below);
}

fn legend() -> Text {
    let done = Grade::ALL.into_iter().filter(|grade| grade.is_done());
    Text::join(done.map(|grade| Text::join([grade.sign().to_string().into(), grade.for_student()], "\u{a0}")), "  ")
}
