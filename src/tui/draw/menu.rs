//! The course menu: lessons and their results.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::bars::mark;
use super::panel::{height, split_bottom};
use super::{Painter, prose};
use crate::course::Grade;
use crate::text::Text;
use crate::tui::app::App;
use crate::tui::cells::fitted;
use crate::tui::theme;

pub(super) fn draw(painter: &mut Painter<'_>, area: Rect, app: &App, pointer: usize) {
    let (record, lang) = (&app.session.record, app.lang);
    let course = &record.desk.course;
    let inside = painter.boxed(area, &course.title);
    let grades = Grade::ALL.into_iter().filter(|grade| grade.is_done());
    let legend =
        Text::join(grades.map(|grade| Text::join([grade.sign().to_string().into(), grade.word()], "\u{a0}")), "  ");
    let below = [
        prose::notes(&app.reply, lang, inside.width),
        prose::said(&record.tally(pointer).say(lang), theme::PLAIN, inside.width),
        prose::said(&legend.say(lang), theme::FAINT, inside.width),
    ]
    .concat();
    let (list, foot) = split_bottom(inside, height(&below).min(inside.height / 2));
    let longest = course.lessons.iter().map(|lesson| lesson.title.width()).max().unwrap_or(0);
    let title_width = longest.min(usize::from(inside.width) * 3 / 5);
    let between = if inside.width > 60 { " " } else { "" };
    painter.list(split_bottom(list, 1).0, course.lessons.len(), pointer, |index| {
        let title = format!("{:>2}  {}  ", index + 1, fitted(&course.lessons[index].title, title_width));
        let marks = record.grades(index).into_iter().flat_map(|grade| [mark(grade), Span::raw(between)]);
        std::iter::once(Span::raw(title)).chain(marks).collect()
    });
    painter.lines(foot, &below);
}
