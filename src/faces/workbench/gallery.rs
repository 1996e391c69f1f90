//! What there is to begin from: the starters of `fewest new`, and the built-in lessons.

use maud::{Markup, html};

use super::protocol::Choice;
use super::view::{LANGUAGES, icon};
use crate::base::text::{Lang, t};
use crate::html::svg;
use crate::lessons::answer::Rule;
use crate::lessons::lesson::starter::{self, Syntax};
use crate::lessons::lesson::{Bundle, Form, Lesson, Step};
use crate::teacher::worksheets::notes;

/// `chance` makes a starter's id, which no other lesson may have.
pub(super) fn begin(choice: &Choice, chance: u32, built_in: &Bundle, lang: Lang) -> Bundle {
    match choice {
        Choice::Starter { kind, extension, stem } => {
            let kind = kind.as_deref().unwrap_or(starter::DEFAULT);
            starter(
                kind,
                Syntax::of_extension(extension).unwrap_or(Syntax::Yaml),
                stem.as_deref().unwrap_or(kind),
                chance,
                lang,
            )
        }
        Choice::Lesson(file) => {
            Bundle { name: String::new(), lesson: Some(file.clone()), ..built_in.clone() }.load_with_bundle().1
        }
        Choice::Course => built_in.clone(),
    }
}

fn starter(kind: &str, syntax: Syntax, stem: &str, chance: u32, lang: Lang) -> Bundle {
    let text = starter::starter(kind, syntax, stem, chance, lang);
    Bundle::of_lesson(&format!("{stem}.{}", syntax.extension()), text.into_bytes())
}

pub(super) fn gallery(built_in: &Bundle, lang: Lang) -> String {
    let course = built_in.load().course;
    let gallery = html! {
        div .heading {
            h2 { (t!("workbench-starters").say(lang)) }
            fieldset .switch {
                legend { (t!("workbench-syntax").say(lang)) }
                label { input type="radio" name="syntax" value="yaml" checked; "YAML" }
                label { input type="radio" name="syntax" value="md"; "Markdown" }
            }
        }
        ul .cards {
            @for kind in [starter::BLANK].into_iter().chain(starter::choices()) {
                @for lesson in &starter(kind, Syntax::Yaml, kind, 0, lang).load().course.lessons {
                    li { (card("starter", kind, lesson, &lesson.title, &html! {}, lang)) }
                }
            }
        }
        div .heading {
            h2 { (t!("workbench-built-in").say(lang)) }
            fieldset .switch {
                legend { (t!("workbench-text-language").say(lang)) }
                @for (other, name) in LANGUAGES {
                    label lang=(other.code()) {
                        input type="radio" name="edition" value=(other.code()) checked[other == lang]; (name)
                    }
                }
            }
            button .plain data-do="course" { (t!("workbench-whole-course").say(lang)) }
        }
        ul .cards .noted {
            @for lesson in &course.lessons {
                @let steps = t!("workbench-steps", count = lesson.shown().len()).say(lang);
                li {
                    (card("lesson", &lesson.source.name, lesson, &lesson.title, &html! { (steps) }, lang))
                    (notes(lesson, lang))
                }
            }
        }
    };
    gallery.into_string()
}

pub(super) fn card(action: &str, what: &str, lesson: &Lesson, title: &str, caption: &Markup, lang: Lang) -> Markup {
    let puzzle = lesson.steps.iter().find_map(|step| match step.family() {
        Some(family) => family.member(*family.values().start()),
        None => step.variants().first(),
    });
    html! {
        button .card type="button" data-do=(action) data-what=(what) {
            span .picture aria-hidden="true" {
                @match puzzle {
                    Some(puzzle) => (svg::goal(&puzzle.puzzle.board(&puzzle.puzzle.start()), lang)),
                    None => (icon::draw(without_board(lesson))),
                }
            }
            strong { (title) }
            small { (caption) }
        }
    }
}

fn without_board(lesson: &Lesson) -> &'static str {
    let Some(question) = lesson.steps.iter().find_map(Step::question) else { return icon::READING };
    match question.form() {
        _ if lesson.steps.len() > 1 => icon::QUESTION,
        Form::Typed if question.rule == Rule::Formula => icon::FORMULA,
        Form::Typed => icon::TYPED,
        Form::OneOf => icon::ONE_OF,
        Form::AllOf | Form::Arranged => icon::TICKS,
        Form::Open => icon::PEN,
    }
}
