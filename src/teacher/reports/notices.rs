//! What a teacher should look into before trusting the marks, as every report words it.

use indexmap::IndexMap;

use super::phrases::step_name;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::{At, Points};
use crate::teacher::grading::{Concern, DoubtKind, Gradebook, NotCounted, Paper, Reworded, Row, StepScore, Warning};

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
        of_kind.map(|doubt| Item { text: doubt.message.clone(), remedy: Some(doubt.remedy()) }).collect()
    };
    let missing =
        book.rows().into_iter().filter(|row| matches!(row, Row::Missing { .. })).map(|row| row.label().into());
    let warnings = book.warnings.iter().filter(|it| doubts_of(it.concern).is_none()).map(|it| warning(book, it));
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

pub(super) fn warning(book: &Gradebook, warning: &Warning) -> Text {
    let students = Text::and(warning.papers.iter().map(|&paper| &book.papers[paper].label));
    let first = &book.papers[warning.papers[0]];
    match warning.concern {
        Concern::Copied => t!("warning-copied", students = students),
        Concern::SameName => t!("warning-same-name", student = students, files = Text::join(&first.files, ", ")),
        Concern::SimilarNames => t!("warning-similar-names", students = students),
        Concern::Namesakes | Concern::OtherAccount => {
            let doubts = warning.papers.iter().flat_map(|&paper| book.doubts_on(paper));
            Text::join(
                doubts.filter(|it| Some(it.kind) == doubts_of(warning.concern)).map(|it| it.message.clone()),
                " ",
            )
        }
        Concern::OtherVariant => {
            let steps = Text::join(first.other_variants.iter().map(|&at| book.course.path(at)), ", ");
            t!("warning-other-variant", student = students, steps = steps)
        }
        Concern::UnreadFile => t!("warning-unread-file", student = students, files = first.unread.join(", ")),
        Concern::WrongClock => t!("warning-wrong-clock", student = students),
    }
}

/// The doubts that spell a concern out, paper by paper.
fn doubts_of(concern: Concern) -> Option<DoubtKind> {
    match concern {
        Concern::Namesakes => Some(DoubtKind::Apart),
        Concern::OtherAccount => Some(DoubtKind::OtherAccount),
        _ => None,
    }
}
