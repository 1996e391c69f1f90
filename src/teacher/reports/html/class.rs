//! The teacher's page on a class: the marks, what to teach again, the grid, the common mistakes, each student.

use std::io::{self, Write};

use maud::{Markup, PreEscaped, html};

use super::anchors::step_anchor;
use super::{grid, marks, papers};
use crate::base::text::{Lang, Text, clean_line, t};
use crate::html::document::{CLOSING, opening};
use crate::html::svg;
use crate::lessons::lesson::Variant;
use crate::teacher::grading::{CommonMistake, Gradebook, Mistake, Trouble};
use crate::teacher::reports::notices::sections;
use crate::teacher::reports::phrases;

const MISTAKES_SHOWN: usize = 3;
const NAMES_SHOWN: usize = 12;

pub(crate) fn write_class_page(book: &Gradebook, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let mut put = |markup: Markup| writeln!(out, "{}", markup.0);
    let troubles = book.troubles();
    put(opening(&t!("report-title", course = &book.course.title).say(lang), include_str!("class.css"), lang))?;
    put(heading(book, &troubles, lang))?;
    put(PreEscaped(r#"<div class="class">"#.to_owned()))?;
    marks::parts(book, lang).try_for_each(&mut put)?;
    put(summary(book, &troubles, lang))?;
    grid::parts(book, &troubles, lang).try_for_each(&mut put)?;
    put(common_mistakes(book, &troubles, lang))?;
    put(html! {
        (PreEscaped(r#"</div><div class="papers">"#))
        h2 #students { (t!("report-each-student").say(lang)) }
        p.aside { (t!("report-lines-key").say(lang)) }
    })?;
    let mut known = papers::KnownLines::new();
    for index in 0..book.papers.len() {
        put(papers::paper(book, index, &mut known, lang))?;
    }
    put(html! { (PreEscaped("</div>")) footer.aside { (t!("report-caveat").say(lang)) } })?;
    out.write_all(CLOSING.as_bytes())
}

fn has_mistakes(trouble: &Trouble<'_>) -> bool {
    !trouble.mistakes.is_empty()
}

fn heading(book: &Gradebook, troubles: &[Trouble<'_>], lang: Lang) -> Markup {
    html! {
        // The style sheet reads this, so the page needs no script.
        input #each type="checkbox";
        label for="each" { (t!("report-print-each").say(lang)) }
        h1 { (clean_line(&book.course.title)) }
        nav {
            (phrases::class_size(book).say(lang))
            a href="#marks" { (t!("report-marks").say(lang)) }
            a href="#grid" { (t!("report-grid").say(lang)) }
            @if troubles.iter().any(has_mistakes) { a href="#mistakes" { (t!("report-mistakes").say(lang)) } }
            a href="#students" { (t!("report-each-student").say(lang)) }
        }
    }
}

fn summary(book: &Gradebook, troubles: &[Trouble<'_>], lang: Lang) -> Markup {
    let worst = Trouble::worst(troubles);
    html! {
        @for (heading, items) in sections(book, lang) {
            h2 { (heading.say(lang)) }
            ul { @for item in items { li { (item.text.say(lang)) } } }
        }
        @if !worst.is_empty() {
            h2 { (t!("report-teach-again").say(lang)) }
            ol {
                @for trouble in worst {
                    @let name = phrases::step_name(&book.course, trouble.at).say(lang);
                    li {
                        @if has_mistakes(trouble) { a href={ "#" (step_anchor(trouble.at)) } { (name) } } @else { (name) }
                        ": " (phrases::advice(trouble).say(lang))
                    }
                }
            }
        }
    }
}

fn common_mistakes(book: &Gradebook, troubles: &[Trouble<'_>], lang: Lang) -> Markup {
    html! {
        @if troubles.iter().any(has_mistakes) {
            h2 #mistakes { (t!("report-mistakes").say(lang)) }
            p.aside { (t!("report-mistakes-key").say(lang)) }
        }
        @for trouble in troubles.iter().filter(|trouble| has_mistakes(trouble)) {
            section id=(step_anchor(trouble.at)) {
                h3 { (phrases::step_name(&book.course, trouble.at).say(lang)) }
                p { (phrases::struggled(trouble).say(lang)) }
                .cards { @for common in trouble.mistakes.iter().take(MISTAKES_SHOWN) { (mistake_card(common, lang)) } }
            }
        }
    }
}

pub(crate) fn mistake_card(
    CommonMistake { mistake, puzzle, variant, deal, is_example, students }: &CommonMistake<'_>,
    lang: Lang,
) -> Markup {
    let names = students.iter().copied().take(NAMES_SHOWN).chain((students.len() > NAMES_SHOWN).then_some("…"));
    html! {
        figure {
            figcaption {
                b { (t!("report-students", count = students.len()).say(lang)) }
                @if let Some(number) = *variant {
                    @let variant = t!("worksheet-variant", number = number);
                    " (" (if *is_example { t!("report-as-in", variant = variant) } else { variant }.say(lang)) ")"
                }
                @if let Some(values) = deal { " (" (if *is_example { t!("report-as-in", variant = values.told()) } else { values.told() }.say(lang)) ")" }
                ": " (phrases::mistake(mistake, *puzzle).say(lang))
            }
            @if let (Mistake::Move { before, ply }, Some((Variant { puzzle, .. }, solution))) = (mistake, puzzle) {
                @let [was, is] = [before, &ply.after].map(|position| puzzle.board(position).without_keys());
                .change {
                    @if !is.is_told_by_replies() { (svg::board(&was, lang)) span { "→" } }
                    (svg::board(&is, lang))
                }
                @if let Some(why) = solution.remaining(&ply.after).is_none().then(|| puzzle.why_dead_end(before, ply)).flatten() {
                    p { (why.say(lang)) }
                }
                @if let Some(best) = solution.best_move(&**puzzle, before).map(|best| puzzle.word(before, &best)) {
                    p { (t!("report-better", typed = best.written, phrase = best.phrase).say(lang)) }
                }
            }
            @if let (Mistake::Side(_), Some((Variant { puzzle, .. }, _))) = (mistake, puzzle) {
                .change { (svg::board(&puzzle.board(&puzzle.start()), lang)) }
            }
            p.aside { (Text::join(names, ", ").say(lang)) }
        }
    }
}
