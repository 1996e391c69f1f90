//! One student's part of the class page: their lines with verdicts, and their answers.

use maud::{Markup, html};

use crate::course::{Gradebook, Mark, Paper, verdict_text};
use crate::game::{Solution, Verdict};
use crate::lesson::{At, Variant};
use crate::report::phrases::{self, FLAG};
use crate::text::{Lang, Text, clean_line, t};

pub(super) fn student_anchor(index: usize) -> String {
    format!("student-{}", index + 1)
}

pub(super) fn paper(book: &Gradebook, index: usize, lang: Lang) -> Markup {
    let paper = &book.papers[index];
    let marks = book.tasks.iter().copied().zip(&paper.marks);
    let shown: Vec<(At, &Mark)> =
        marks.filter(|&(at, mark)| mark.tried || paper.not_counted_at(at).next().is_some()).collect();
    let tally = t!("lesson-tally", done = paper.completed(), tasks = book.tasks.len(), best = paper.optimal());
    html! {
        details {
            summary { b { (paper.student.name) } ": " (tally.say(lang)) }
            // A link to something inside opens the `details`.
            p.aside.files id=(student_anchor(index)) { (t!("report-files", files = Text::join(&paper.files, ", ")).say(lang)) }
            table.paper {
                @for lesson in shown.chunk_by(|one, next| one.0.lesson == next.0.lesson) {
                    tr { th colspan="3" { (clean_line(&book.course.lessons[lesson[0].0.lesson].title)) } }
                    @for &(at, mark) in lesson { (step(book, paper, at, mark, lang)) }
                }
            }
        }
    }
}

fn step(book: &Gradebook, paper: &Paper, at: At, mark: &Mark, lang: Lang) -> Markup {
    let (score, puzzle) = (&mark.score, book.puzzle(at, mark));
    let cost = puzzle.zip(score.used).map(|((variant, _), used)| {
        let amount = variant.game.unit().amount(used);
        let best = score.optimal.filter(|&best| best < used);
        best.map_or(amount.clone(), |best| t!("report-used-and-best", used = amount, best = best))
    });
    let facts: Vec<Text> = cost.into_iter().chain(score.counts()).collect();
    html! {
        tr {
            td {
                (clean_line(book.course.step(at).name()))
                @if let Some(number) = puzzle.and_then(|(variant, _)| variant.number) {
                    small { (t!("worksheet-variant", number = number).say(lang)) }
                }
            }
            td class=(score.grade.code()) {
                (score.grade.sign()) " " (score.grade.word().say(lang))
                @if !facts.is_empty() { small { (Text::join(facts, ", ").say(lang)) } }
            }
            td {
                @if let Some((variant, solution)) = puzzle {
                    (line(mark, variant, solution, lang))
                    @if score.grade.is_done() && score.used.is_none() { p { (t!("report-called-impossible").say(lang)) } }
                } @else if let Some(answer) = &score.answer {
                    q { (answer) }
                    @if let Some(first) = &mark.first_words { small { (t!("report-first-words", answer = &**first).say(lang)) } }
                }
                @if let Some(mistake) = &mark.first_mistake {
                    small { (t!("report-first-mistake", mistake = phrases::mistake(mistake, puzzle)).say(lang)) }
                }
                @for work in paper.not_counted_at(at) { p.flagged { b { (FLAG) } " " (work.cause.reason().say(lang)) } }
            }
        }
    }
}

fn line(mark: &Mark, variant: &Variant, solution: &Solution, lang: Lang) -> Markup {
    let attempt = mark.attempt(variant);
    // In a puzzle that can't be done no move is a mistake.
    let verdict = |index| solution.summary.optimal.map(|_| attempt.verdict(index, solution));
    html! {
        @for index in 0..attempt.line().len() {
            @let typed = attempt.word(index).written.say(lang);
            @match verdict(index) {
                None | Some(Verdict::Optimal { .. }) => code { (typed) },
                Some(verdict) => mark.dead-end[verdict == Verdict::DeadEnd] {
                    code { (typed) } " " (verdict_text(verdict, &variant.game.unit()).say(lang))
                },
            }
            " "
        }
        @if mark.line_is_cut { "…" }
    }
}
