//! What the terminal's table, the HTML page and the workbook all say.

use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Course, Variant};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::student::progress::judge_of;
use crate::teacher::grading::{CommonMistake, DoubtKind, Gradebook, Mistake, Paper, Row, Trouble};

/// Marks a place where some work earned nothing.
pub(super) const FLAG: &str = "!";

pub(super) fn class_size(book: &Gradebook) -> Text {
    let Some(class) = book.class() else { return t!("report-students", count = book.papers.len()) };
    let listed = book.papers.iter().filter(|paper| paper.member().is_some() && paper.is_handed_in()).count();
    t!("report-handed-in", count = listed, class = class.members.len())
}

/// A step's name, after its lesson's where the course has several.
pub(super) fn step_name(course: &Course, at: At) -> Text {
    let lesson = (course.lessons.len() > 1).then_some(course.lessons[at.lesson].title.as_str());
    Text::join(lesson.into_iter().chain([course.step(at).name()]), " / ")
}

/// The titles over a name and its [`totals`].
pub(super) fn totals_titles(book: &Gradebook) -> Vec<Text> {
    let mut titles = vec![t!("report-student"), t!("report-points-of", most = book.course.out_of()), "%".into()];
    if book.course.marks().is_some() {
        titles.push(t!("report-mark"));
    }
    titles.extend([t!("report-last-work"), t!("report-notes")]);
    titles
}

pub(super) fn totals(book: &Gradebook, row: Row<'_>, lang: Lang) -> Vec<String> {
    let (mut cells, mut notes) = (vec![String::new(); 4], note_list(book, row));
    if let Row::Paper(_, paper) = row {
        let total = book.total(paper);
        cells = vec![
            Text::from(total.points).say(lang),
            // Rounded down, so that it never seems to reach a mark that it misses.
            total.percent.map(|share| share.to_percent().floor().to_string()).unwrap_or_default(),
            Text::from(total.mark.unwrap_or("")).say(lang),
            paper.times.map(|times| book.round.zone.say(times.last, lang)).unwrap_or_default(),
        ];
        if total.waiting > 0 {
            notes.push(t!("report-note-waiting", count = total.waiting));
        }
    }
    if book.course.marks().is_none() {
        cells.remove(2);
    }
    cells.push(Text::join(notes, ", ").say(lang));
    cells
}

/// A few words on a student, which the notices spell out.
pub(super) fn notes(book: &Gradebook, row: Row<'_>) -> Text {
    Text::join(note_list(book, row), ", ")
}

fn note_list(book: &Gradebook, row: Row<'_>) -> Vec<Text> {
    let Row::Paper(index, paper) = row else { return vec![t!("report-note-missing")] };
    let mut notes: Vec<Text> = paper.concerns.iter().map(|concern| concern.note()).collect();
    for (applies, note) in [
        (!paper.is_handed_in(), t!("report-note-typed")),
        (paper.is_handed_in() && paper.times.is_none(), t!("report-note-empty")),
        (paper.is_late(), t!("report-note-late")),
        (book.is_unlisted(paper), t!("report-note-unlisted")),
        (book.doubts_on(index).any(|doubt| doubt.kind == DoubtKind::Partial), t!("report-note-partial")),
        (book.is_held(paper), t!("report-note-held")),
    ] {
        if applies {
            notes.push(note);
        }
    }
    notes
}

pub(super) fn waiting(book: &Gradebook) -> Option<Text> {
    let count = book.waiting();
    (count > 0).then(|| t!("report-answers-waiting", count = count))
}

pub(super) fn typed_names(paper: &Paper) -> Text {
    Text::join(paper.typed.iter().map(|student| &student.name), "; ")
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
    let Some(CommonMistake { mistake: made, puzzle, students, is_example, .. }) = trouble.mistakes.first() else {
        return struggled(trouble);
    };
    let made =
        if *is_example { t!("report-same-move", example = mistake(made, *puzzle)) } else { mistake(made, *puzzle) };
    struggled(trouble).then(t!("report-commonest", count = students.len(), mistake = made))
}

pub(super) fn mistake(mistake: &Mistake, puzzle: Option<(&Variant, &Solution)>) -> Text {
    const LONGEST_QUOTE: usize = 80;
    match (mistake, puzzle) {
        (Mistake::Move { before, ply }, Some((Variant { puzzle, .. }, solution))) => {
            judge_of(puzzle).mistake(&**puzzle, solution, before, ply)
        }
        (Mistake::Side(Player::Student), _) => t!("report-wrongly-first"),
        (Mistake::Side(Player::Computer), _) => t!("report-wrongly-second"),
        (Mistake::Move { ply, .. }, None) => (&ply.text).into(),
        (Mistake::Answer(answer), _) => {
            let quote = answer.char_indices().nth(LONGEST_QUOTE).map(|(end, _)| format!("{}…", &answer[..end]));
            t!("report-mistaken-answer", answer = quote.as_ref().unwrap_or(answer))
        }
    }
}
