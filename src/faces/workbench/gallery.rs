//! What there is to begin from: the starters of `fewest new`, and the built-in lessons.

use maud::{Markup, html};

use super::protocol::Choice;
use super::view::icon;
use crate::base::text::{Lang, t};
use crate::html::svg;
use crate::lessons::lesson::starter::{self, Syntax};
use crate::lessons::lesson::{Bundle, Lesson};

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
            @for kind in starter::choices() {
                @for lesson in &starter(kind, Syntax::Yaml, kind, 0, lang).load().course.lessons {
                    (card("starter", kind, lesson, html! { code { (kind) } }, lang))
                }
            }
        }
        div .heading {
            h2 { (t!("workbench-built-in").say(lang)) }
            button .plain data-do="course" { (t!("workbench-whole-course").say(lang)) }
        }
        ul .cards {
            @for lesson in &course.lessons {
                @let steps = t!("workbench-steps", count = lesson.steps.len()).say(lang);
                (card("lesson", &lesson.source.name, lesson, html! { (steps) }, lang))
            }
        }
    };
    gallery.into_string()
}

fn card(action: &str, what: &str, lesson: &Lesson, caption: Markup, lang: Lang) -> Markup {
    let puzzle = lesson.steps.iter().find_map(|step| match step.family() {
        Some(family) => family.member(*family.values().start()),
        None => step.variants().first(),
    });
    html! {
        li {
            button .card data-do=(action) data-what=(what) {
                span .picture aria-hidden="true" {
                    @match puzzle {
                        Some(puzzle) => (svg::goal(&puzzle.puzzle.board(&puzzle.puzzle.start()), lang)),
                        None => (icon::draw(icon::QUESTION)),
                    }
                }
                strong { (lesson.title) }
                small { (caption) }
            }
        }
    }
}
