//! What the terminal's table, the HTML page and the workbook all say.

use indexmap::IndexMap;

use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Course, Points, Variant};
use crate::puzzles::any_puzzle::{Player, Solution};
use crate::student::progress::judge_of;
use crate::teacher::grading::{
    CommonMistake, DoubtKind, Gradebook, Mistake, NotCounted, Paper, Reworded, Row, StepScore, Trouble,
};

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

/// A few words on a student, which [`sections`] spell out.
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

/// Something that the teacher should look into.
pub(super) struct Item {
    pub text: Text,
    /// It names a flag, so only the command says it.
    pub remedy: Option<Text>,
}

fn plain(texts: impl Iterator<Item = Text>) -> Vec<Item> {
    texts.map(|text| Item { text, remedy: None }).collect()
}

/// All such things, under headings. None is empty.
pub(super) fn sections(book: &Gradebook, lang: Lang) -> Vec<(Text, Vec<Item>)> {
    let papers = || book.papers.iter();
    let late = papers().filter(|paper| paper.is_late()).filter_map(|paper| {
        Some(t!("report-late-line", name = &paper.label, last = book.round.zone.say(paper.times?.last, lang)))
    });
    let due = book.round.due.map(|due| book.round.zone.say(due.0, lang)).unwrap_or_default();
    let doubts = |kind: DoubtKind| -> Vec<Item> {
        let of_kind = book.doubts().iter().filter(|doubt| doubt.kind == kind);
        of_kind.map(|doubt| Item { text: doubt.message.clone(), remedy: Some(book.remedy(doubt)) }).collect()
    };
    let missing =
        book.rows().into_iter().filter(|row| matches!(row, Row::Missing { .. })).map(|row| row.label().into());
    let warnings = book.warnings.iter().filter(|it| it.concern.doubt().is_none()).map(|warning| book.reason(warning));
    let not_counted = papers().flat_map(|paper| paper.not_counted.iter().map(move |work| not_counted(paper, work)));
    let rejected = book.rejected.iter().map(|(file, reason)| Item {
        text: t!("about-file", file = file, message = reason.clone()),
        remedy: reason.remedy(lang).map(Text::from),
    });
    let mut sections = vec![
        (t!("report-missing"), plain(missing)),
        (t!("report-unlisted"), doubts(DoubtKind::Unlisted)),
        (t!("report-apart"), doubts(DoubtKind::Apart)),
        (t!("report-other-account"), doubts(DoubtKind::OtherAccount)),
        (t!("report-partial"), doubts(DoubtKind::Partial)),
        (t!("report-late", due = due), plain(late)),
        (t!("report-warnings"), plain(warnings)),
        (t!("report-typed-over"), plain(papers().flat_map(|paper| typed_over(book, paper)))),
        (t!("report-reworded"), plain(reworded(book))),
        (t!("report-not-counted"), plain(not_counted)),
        (t!("report-rejected"), rejected.collect()),
    ];
    sections.retain(|(_, items)| !items.is_empty());
    sections
}

fn not_counted(paper: &Paper, work: &NotCounted) -> Text {
    t!("report-not-counted-line", name = &paper.label, step = work.path(), reason = work.reason())
}

/// A line for each typo, and for each piece of work that the teacher has called the same.
fn reworded(book: &Gradebook) -> impl Iterator<Item = Text> {
    let asked = |work: &Reworded| work.asked.as_ref().map(|it| t!("not-counted-asked", wording = it));
    let (mut typos, mut paired) = (IndexMap::new(), Vec::new());
    for (index, paper) in book.papers.iter().enumerate() {
        for work in &paper.reworded {
            let Some(was) = &work.was else {
                typos.entry((&work.marked_as, &work.asked)).or_insert((work, Vec::new())).1.push(index);
                continue;
            };
            let answered = work.answer.as_ref().map(|answer| t!("not-counted-answered", answer = answer));
            let with_wording = |now| t!("step-and-wording", step = &work.marked_as, wording = now);
            let marked =
                t!("reworded-marked-as", step = work.asked_now.as_ref().map_or((&work.marked_as).into(), with_wording));
            let reason = Text::join(asked(work).into_iter().chain(answered).chain([marked]), " ");
            paired.push(t!("report-not-counted-line", name = &paper.label, step = was, reason = reason));
        }
    }
    let typo = |(work, papers): (&Reworded, Vec<usize>)| {
        let [then, now] = [&work.asked, &work.asked_now].map(|it| it.as_deref().unwrap_or(""));
        t!("reworded-typo", step = &work.marked_as, then = then, now = now, students = book.some_labels(&papers))
    };
    typos.into_values().map(typo).chain(paired)
}

/// Each with what it stands in place of, which newer work may have changed.
fn typed_over(book: &Gradebook, paper: &Paper) -> Vec<Text> {
    let line = |what: Text, given: Text, earned: Text| {
        t!("report-typed-over-line", name = &paper.label, what = what, given = given, earned = earned)
    };
    let of_step = |(&at, mark): (&At, &StepScore)| {
        let (given, earned) = mark.given.zip(mark.earned)?;
        Some(line(step_name(&book.course, at), given.into(), earned.into()))
    };
    let mut lines: Vec<Text> = book.tasks.iter().zip(&paper.marks).filter_map(of_step).collect();
    if let Some(given) = paper.given_total {
        lines.push(line(
            t!("report-points"),
            given.into(),
            paper.marks.iter().filter_map(StepScore::points).sum::<Points>().into(),
        ));
    }
    if let Some(given) = &paper.given_mark {
        let total = book.total(paper);
        let earned = book.course.marks().and_then(|marks| marks.for_share(total.points, total.out_of));
        lines.push(line(t!("report-mark"), given.into(), earned.unwrap_or("–").into()));
    }
    lines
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
