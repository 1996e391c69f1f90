//! One student's part of the class page: their lines with verdicts, and their answers.

use std::collections::HashMap;

use maud::{Markup, html};

use super::anchors::student_anchor;
use crate::base::text::{Lang, Text, clean, clean_line, t};
use crate::lessons::lesson::{At, Variant};
use crate::puzzles::any_puzzle::{Player, Solution, Verdict};
use crate::student::progress::judge_of;
use crate::teacher::grading::{Gradebook, LineKey, Paper, StepScore};
use crate::teacher::reports::phrases::{self, FLAG};

const UNTRIED_NAMED: usize = 10;
const MOST_KNOWN_LINES: usize = 10_000;

/// Lines of moves that have been put into words already. That takes a replay, and many students find the same line.
pub(super) type KnownLines<'a> = HashMap<(At, LineKey<'a>), Markup>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reader {
    Teacher,
    Student,
}

pub(super) fn paper<'a>(book: &'a Gradebook, index: usize, known: &mut KnownLines<'a>, lang: Lang) -> Markup {
    let paper = &book.papers[index];
    let result = result(book, paper).say(lang);
    html! {
        // The work is beside the `details` and not in it, since a browser won't print what is in a closed one.
        details { summary { b { (paper.label) } ": " (result) } }
        section.work id=(student_anchor(index)) {
            header { h3 { (paper.label) } p { (clean_line(&book.course.title)) ": " (result) } }
            p.aside { (origin(book, paper, lang).say(lang)) }
            (steps(book, index, Reader::Teacher, known, lang))
        }
    }
}

pub(super) fn steps<'a>(
    book: &'a Gradebook,
    index: usize,
    reader: Reader,
    known: &mut KnownLines<'a>,
    lang: Lang,
) -> Markup {
    let (paper, tasks) = (&book.papers[index], &book.tasks);
    let is_shown = |&task: &usize| {
        let mark = &paper.marks[task];
        mark.tried
            || mark.reading.is_some()
            || mark.given.is_some()
            || paper.not_counted_at(tasks[task]).next().is_some()
    };
    let (shown, untried): (Vec<usize>, Vec<usize>) = (0..tasks.len()).partition(is_shown);
    html! {
        table.paper {
            @for lesson in shown.chunk_by(|&one, &next| tasks[one].lesson == tasks[next].lesson) {
                @if book.course.lessons.len() > 1 {
                    tr { th colspan="4" { (clean_line(&book.course.lessons[tasks[lesson[0]].lesson].title)) } }
                }
                @for &task in lesson { (step(book, (index, task), reader, known, lang)) }
            }
        }
        @if !untried.is_empty() {
            @let names = untried.iter().take(UNTRIED_NAMED).map(|&task| book.course.step(tasks[task]).name());
            @let names = Text::join(names.chain((untried.len() > UNTRIED_NAMED).then_some("…")), ", ");
            p.aside { (t!("report-untried", count = untried.len(), steps = names).say(lang)) }
        }
    }
}

pub(super) fn result(book: &Gradebook, paper: &Paper) -> Text {
    let total = book.total(paper);
    let mut parts = vec![t!("report-scored", points = total.points, most = total.out_of)];
    parts.extend(total.mark.map(|mark| t!("report-marked", mark = mark)));
    if total.waiting > 0 {
        parts.push(t!("report-note-waiting", count = total.waiting));
    }
    parts.push(t!("lesson-tally", done = paper.completed(), tasks = book.tasks.len(), best = paper.optimal()));
    Text::join(parts, " · ")
}

/// When the work was done, under what name, and in which files.
fn origin(book: &Gradebook, paper: &Paper, lang: Lang) -> Text {
    let mut sentences = Vec::new();
    if let Some(times) = paper.times {
        let [first, last] = [times.first, times.last].map(|moment| book.round.zone.say(moment, lang));
        sentences.push(t!("report-worked", first = first, last = last));
    }
    if paper.is_late() {
        sentences.push(t!("report-late-not-counted"));
    }
    if paper.has_finished == Some(false) {
        sentences.push(t!("report-not-finished"));
    }
    if paper.typed.iter().any(|student| student.name != paper.name) {
        sentences.push(t!("report-typed-as", names = phrases::typed_names(paper)));
    }
    sentences.extend(paper.is_handed_in().then(|| t!("report-files", files = Text::join(&paper.files, ", "))));
    Text::join(sentences, " ")
}

/// `place` is among the papers, and among the tasks.
fn step<'a>(
    book: &'a Gradebook,
    place: (usize, usize),
    reader: Reader,
    known: &mut KnownLines<'a>,
    lang: Lang,
) -> Markup {
    let (paper, at) = (&book.papers[place.0], book.tasks[place.1]);
    let mark = &paper.marks[place.1];
    if known.len() >= MOST_KNOWN_LINES {
        known.clear();
    }
    let (score, puzzle) = (&mark.score, book.puzzle(at, mark));
    let cost = puzzle.zip(score.used).map(|((variant, _), used)| {
        let amount = variant.puzzle.unit().amount(used);
        let best = score.optimal.and_then(|best| judge_of(&variant.puzzle).cost_to_beat(best));
        let best = best.filter(|&best| best != used);
        best.map_or(amount.clone(), |best| t!("report-used-and-best", used = amount, best = best))
    });
    let facts: Vec<Text> = cost.into_iter().chain(score.counts()).collect();
    html! {
        tr {
            td {
                (clean_line(book.course.step(at).name()))
                @if let Some(values) = &score.deal { small { (values.told().say(lang)) } }
                @if let Some(number) = mark.variant {
                    small { (t!("worksheet-variant", number = number).say(lang)) }
                }
            }
            td class=(score.grade.code()) {
                (score.grade.sign()) " " (score.grade.word().say(lang))
                @if !facts.is_empty() { small { (Text::join(facts, ", ").say(lang)) } }
            }
            td.points {
                @match mark.points() { Some(points) => (Text::from(points).say(lang)), None => "?" }
                " / " (Text::from(book.course.worth(at)).say(lang))
            }
            td {
                @if let Some((variant, solution)) = puzzle {
                    (&*known.entry((at, mark.line_key())).or_insert_with(|| line(mark, variant, solution, lang)))
                    @if score.grade.is_done() && !score.is_finish { p { (t!("report-called-impossible").say(lang)) } }
                } @else if let Some(open) = book.open_answer(place) {
                    q { (clean(open.answer)) }
                    @for remark in if reader == Reader::Teacher { open.remarks() } else { open.own_remarks() } {
                        small { (remark.say(lang)) }
                    }
                    @if !open.comment.is_empty() { p.comment { b { (t!("workbook-comment").say(lang)) ": " } (open.comment) } }
                } @else if let Some(answer) = &score.answer {
                    q { (answer) }
                }
                @if let Some(mistake) = &mark.first_mistake {
                    small { (t!("report-first-mistake", mistake = phrases::mistake(mistake, puzzle)).say(lang)) }
                }
                @for work in paper.not_counted_at(at) { p.flagged { b { (FLAG) } " " (work.reason().say(lang)) } }
            }
        }
    }
}

fn line(mark: &StepScore, variant: &Variant, solution: &Solution, lang: Lang) -> Markup {
    let attempt = mark.attempt(variant);
    let judge = judge_of(&variant.puzzle);
    let is_fatal = |index| attempt.verdict(index, solution) == Verdict::DeadEnd;
    html! {
        @for index in 0..attempt.line().len() {
            @let typed = attempt.word(index).written.say(lang);
            @let is_spoilt = attempt.puzzle.filling().is_some() && solution.remaining(attempt.position_after(index)).is_none();
            @if !is_spoilt && attempt.is_mistake(index, solution) {
                mark.dead-end[is_fatal(index)] { code { (typed) } " " (judge.verdict_words(&attempt, solution, index).say(lang)) }
            } @else if attempt.mover(index) == Player::Computer {
                code.reply { "(" (typed) ")" }
            } @else {
                code { (typed) }
            }
            " "
        }
        @if mark.line_is_cut { "…" }
    }
}
