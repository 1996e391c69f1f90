//! What the terminal's table and the HTML page both say.

use crate::course::{CommonMistake, Gradebook, Mistake, NotCounted, Paper, Trouble, verdict_text};
use crate::game::Solution;
use crate::lesson::{At, Course, Variant};
use crate::text::{Text, t};

/// Marks a place where some work earned nothing.
pub(super) const FLAG: &str = "!";

pub(super) fn class_size(book: &Gradebook) -> Text {
    t!("report-students", count = book.papers.len())
}

/// A step's name, after its lesson's where the course has several.
pub(super) fn step_name(course: &Course, at: At) -> Text {
    let lesson = (course.lessons.len() > 1).then_some(course.lessons[at.lesson].title.as_str());
    Text::join(lesson.into_iter().chain([course.step(at).name()]), " / ")
}

pub(super) fn not_counted(paper: &Paper, work: &NotCounted) -> Text {
    let step = format!("{}/{}", work.lesson, work.step);
    t!("report-not-counted-line", name = &paper.student.name, step = step, reason = work.cause.reason())
}

pub(super) fn struggled(trouble: &Trouble<'_>) -> Text {
    let mut sentences = vec![t!("report-struggled", struggled = trouble.struggled, tried = trouble.tried)];
    if trouble.assisted > 0 {
        sentences.push(t!("report-assisted", count = trouble.assisted));
    }
    if trouble.gave_up > 0 {
        sentences.push(t!("report-gave-up", count = trouble.gave_up));
    }
    Text::join(sentences, " ")
}

/// How many had trouble, and the mistake that most of them began with.
pub(super) fn advice(trouble: &Trouble<'_>) -> Text {
    let Some(CommonMistake { mistake: made, puzzle, students }) = trouble.mistakes.first() else {
        return struggled(trouble);
    };
    struggled(trouble).then(t!("report-commonest", count = students.len(), mistake = mistake(made, *puzzle)))
}

pub(super) fn mistake(mistake: &Mistake, puzzle: Option<(&Variant, &Solution)>) -> Text {
    const LONGEST_QUOTE: usize = 80;
    match (mistake, puzzle) {
        (Mistake::Move { before, ply }, Some((Variant { game, .. }, solution))) => t!(
            "report-mistaken-move",
            typed = game.word(before, ply).written,
            position = game.board(before).brief(),
            verdict = verdict_text(solution.verdict(before, ply), &game.unit())
        ),
        (Mistake::Move { ply, .. }, None) => (&ply.text).into(),
        (Mistake::Answer(answer), _) => {
            let quote = answer.char_indices().nth(LONGEST_QUOTE).map(|(end, _)| format!("{}…", &answer[..end]));
            t!("report-mistaken-answer", answer = quote.as_ref().unwrap_or(answer))
        }
    }
}
