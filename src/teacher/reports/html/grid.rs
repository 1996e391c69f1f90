//! The class grid: a row for each student and a column for each puzzle and question.

use maud::{Markup, PreEscaped, html};

use super::anchors::step_anchor;
use super::anchors::student_anchor;
use crate::base::text::{Lang, Text, clean_line, t};
use crate::lessons::lesson::At;
use crate::student::progress::Grade;
use crate::teacher::grading::{Gradebook, Paper, StepScore, Trouble};
use crate::teacher::reports::phrases::FLAG;

const HINTS: &str = "?";
const WRONG_ANSWERS: &str = "×";

/// The grid a row at a time, since a class may be thousands.
pub(super) fn parts(book: &Gradebook, troubles: &[Trouble<'_>], lang: Lang) -> impl Iterator<Item = Markup> {
    let top = html! {
        h2 #grid { (t!("report-grid").say(lang)) }
        (key(lang))
        (PreEscaped(r#"<div class="scroll" tabindex="0"><table class="grid">"#))
        (head(book, troubles, lang))
    };
    let rows = (0..book.papers.len()).map(move |index| row(book, index, lang));
    std::iter::once(top).chain(rows).chain([PreEscaped("</table></div>".to_owned())])
}

fn key(lang: Lang) -> Markup {
    html! {
        p.key {
            @for grade in Grade::ALL { span { b class=(grade.code()) { (grade.sign()) } (grade.word().say(lang)) } }
            span { b {} (t!("report-key-untried").say(lang)) }
            span { b { (HINTS) "2" } (t!("report-key-hints").say(lang)) }
            span { b { (WRONG_ANSWERS) "2" } (t!("report-key-wrong").say(lang)) }
            span { b.flagged { (FLAG) } (t!("report-key-flag").say(lang)) }
        }
    }
}

fn head(book: &Gradebook, troubles: &[Trouble<'_>], lang: Lang) -> Markup {
    html! {
        thead {
            tr {
                th.name rowspan="2" { (t!("report-student").say(lang)) }
                @for total in [t!("report-done"), t!("report-optimal")] { th.step rowspan="2" { span { (total.say(lang)) } } }
                @for tasks in book.tasks.chunk_by(|one, next| one.lesson == next.lesson) {
                    th.lesson.first colspan=(tasks.len()) { (clean_line(&book.course.lessons[tasks[0].lesson].title)) }
                }
            }
            tr {
                @for (task, Trouble { at, mistakes, .. }) in troubles.iter().enumerate() {
                    @let name = clean_line(book.course.step(*at).name());
                    th.step.first[begins_lesson(book, task)] title=(name) {
                        @if !mistakes.is_empty() { a href={ "#" (step_anchor(*at)) } { (name) } } @else { span { (name) } }
                    }
                }
            }
        }
    }
}

fn begins_lesson(book: &Gradebook, task: usize) -> bool {
    task == 0 || book.tasks[task - 1].lesson != book.tasks[task].lesson
}

fn row(book: &Gradebook, index: usize, lang: Lang) -> Markup {
    let paper = &book.papers[index];
    html! {
        tr {
            th.name { a href={ "#" (student_anchor(index)) } { (paper.label) } }
            td { (paper.completed()) }
            td { (paper.optimal()) }
            @for (task, (&at, mark)) in book.tasks.iter().zip(&paper.marks).enumerate() {
                (cell(paper, at, mark, begins_lesson(book, task), lang))
            }
        }
    }
}

fn cell(paper: &Paper, at: At, StepScore { score, tried, .. }: &StepScore, first: bool, lang: Lang) -> Markup {
    let reasons: Vec<Text> = paper.not_counted_at(at).map(|work| work.cause.reason()).collect();
    let flagged = !reasons.is_empty();
    let notes: Vec<Text> = score.counts().chain(reasons).collect();
    let title = (!notes.is_empty()).then(|| Text::join(notes, "; ").say(lang));
    let classes = [tried.then_some(score.grade.code()), first.then_some("first"), flagged.then_some("flagged")];
    html! {
        td class=(classes.into_iter().flatten().collect::<Vec<_>>().join(" ")) title=[title] {
            @if *tried { (score.grade.sign()) }
            @if flagged { b { (FLAG) } }
            @if score.hints + score.wrong_answers > 0 {
                small {
                    @if score.hints > 0 { (HINTS) (score.hints) }
                    @if score.wrong_answers > 0 { (WRONG_ANSWERS) (score.wrong_answers) }
                }
            }
        }
    }
}
