//! What "Add a step" offers. It is the starters' own steps, so a new kind or question is offered once it has a starter.

use maud::{Markup, html};

use super::gallery::card;
use super::protocol::NewSteps;
use crate::base::text::{Lang, Text, t};
use crate::lessons::lesson::Bundle;
use crate::lessons::lesson::starter::{self, Syntax};
use crate::puzzles::kinds;

/// The starters each of whose steps is offered by itself.
const QUESTIONS: &str = "question";
const OTHER_SECRETS: &str = "secrets";

pub(super) fn offer(lang: Lang) -> NewSteps {
    let mut texts = Vec::new();
    let mut offer = |(yaml, markdown): (String, String), is_titled_by_step: bool, caption: Markup| {
        let course = Bundle::of_lesson("new.yaml", yaml.clone().into_bytes()).load().course;
        texts.push((yaml, markdown));
        html! {
            @for lesson in &course.lessons {
                @let title = if is_titled_by_step { lesson.steps[0].name() } else { &lesson.title };
                li { (card("step", &(texts.len() - 1).to_string(), lesson, title, &caption, lang)) }
            }
        }
    };
    let whole =
        |choice| [Syntax::Yaml, Syntax::Markdown].map(|it| starter::starter(choice, it, choice, 0, lang)).into();
    let each_step = |choice| {
        let [yaml, markdown] = [Syntax::Yaml, Syntax::Markdown].map(|syntax| starter::each_step(choice, syntax, lang));
        yaml.into_iter().zip(markdown)
    };
    let schema = super::schema::schema(lang);
    let others: [(&str, Text); 4] = [
        ("game", t!("workbench-about-game")),
        ("family", t!("workbench-about-family")),
        ("variants", t!("workbench-about-variants")),
        ("deal", t!("workbench-about-deal")),
    ];
    let html = html! {
        h3 { (t!("workbench-new-questions").say(lang)) }
        ul .cards .slight {
            (offer(whole(starter::BLANK), true, html! {}))
            @for question in each_step(QUESTIONS) { (offer(question, true, html! {})) }
        }
        h3 { (t!("workbench-new-puzzles").say(lang)) }
        ul .cards {
            @for kind in kinds::keys() {
                @let about = schema["definitions"][kind]["description"].as_str().unwrap_or_default();
                (offer(whole(kind), false, html! { (about) }))
            }
            @for secret in each_step(OTHER_SECRETS) { (offer(secret, true, html! { (t!("workbench-about-secret").say(lang)) })) }
            @for (choice, about) in &others { (offer(whole(choice), false, html! { (about.say(lang)) })) }
        }
    };
    NewSteps { html: html.into_string(), texts }
}
