//! The teacher's page as HTML. The script fills in whatever has `data-own`, which outlasts a change of language.

pub(super) mod answers;
mod dialogs;
mod doubts;
pub(super) mod icon;
mod mark;
mod results;
mod summary;
mod words;

use maud::{Markup, html};

pub(super) use results::results;
pub(crate) use words::words;

use crate::base::text::{Lang, Text, t};

/// Each by its own name for itself.
pub(super) const LANGUAGES: [(Lang, &str); 2] = [(Lang::En, "English"), (Lang::Ru, "Русский")];

/// Says things in one language.
#[derive(Clone, Copy)]
struct Translator(Lang);

impl Translator {
    fn say(self, text: Text) -> String {
        text.say(self.0)
    }

    fn button(self, class: &str, action: &str, picture: Option<&str>, label: Text) -> Markup {
        html! {
            button type="button" class=(class) data-do=(action) {
                @if let Some(picture) = picture { (icon::draw(picture)) }
                span { (self.say(label)) }
            }
        }
    }

    /// The place for the name of a file that has been chosen. The script shows it.
    fn chosen(self, id: &str, more: Markup) -> Markup {
        html! {
            div id=(id) .chosen hidden {
                b id={ (id) "-name" } data-own {}
                button .link type="button" data-do="remove" data-what=(id) aria-describedby={ (id) "-name" } { (self.say(t!("workbench-remove"))) }
                (more)
            }
        }
    }

    /// The script lists the lessons, and shows it if there are several.
    fn lesson_picker(self, id: &str) -> Markup {
        html! {
            label id={ (id) "-field" } .field .picker hidden {
                (self.say(t!("workbench-lesson"))) select id=(id) data-own {}
            }
        }
    }

    fn class_list(self, id: &str) -> Markup {
        html! {
            button .plain type="button" data-do="class-list" data-what=(id) { (self.say(t!("workbench-class-list"))) }
            (self.chosen(id, html! {
                small id={ (id) "-students" } data-own {}
                button id={ (id) "-columns" } .link type="button" data-do="columns" { (self.say(t!("workbench-wrong-names"))) }
            }))
        }
    }
}

/// The script's results.ts fills it in.
pub(crate) fn results_pane(lang: Lang) -> Markup {
    mark::results(Translator(lang))
}

/// All that the script's page.ts tells or asks through.
pub(crate) fn dialogs(lang: Lang) -> Markup {
    html! {
        div #toast data-own role="status" {}
        (dialogs::all(Translator(lang)))
    }
}

pub(super) fn frame(lang: Lang) -> String {
    let voice = Translator(lang);
    let frame = html! {
        (header(voice))
        main {
            section #gallery .view .paper hidden aria-label=(voice.say(t!("workbench-gallery"))) {
                div #drafts data-own {}
                div #cards data-own {}
            }
            (write(voice))
            (hand_out(voice))
            (mark::mark(voice))
        }
        (dialogs(lang))
    };
    frame.into_string()
}

fn header(voice: Translator) -> Markup {
    let views = [
        ("gallery", icon::GRID, t!("workbench-gallery")),
        ("write", icon::PEN, t!("workbench-write")),
        ("hand-out", icon::SEND, t!("workbench-hand-out")),
        ("mark", icon::TICKS, t!("workbench-mark")),
    ];
    let (other, its_name) = LANGUAGES[usize::from(voice.0 == Lang::En)];
    html! {
        header {
            h1 { "fewest" span .unseen { ": " (voice.say(t!("workbench-title"))) } }
            nav {
                @for (view, picture, label) in views {
                    button .tab data-do="view" data-what=(view) { (icon::draw(picture)) (voice.say(label)) }
                }
            }
            p #document data-own {}
            div .tools {
                (voice.button("plain", "open", Some(icon::FOLDER), t!("workbench-open")))
                (voice.button("plain", "save", Some(icon::DOWN), t!("workbench-save")))
                button .link data-do="language" data-what=(other.code()) lang=(other.code()) { (its_name) }
            }
        }
    }
}

fn write(voice: Translator) -> Markup {
    html! {
        section #write .view hidden aria-label=(voice.say(t!("workbench-write"))) {
            div #form-pane .pane {
                div .strip {
                    (voice.button("primary", "add-step", Some(icon::PLUS), t!("workbench-add-step")))
                    (voice.button("plain", "undo", Some(icon::UNDO), t!("workbench-undo")))
                }
                p #worth .worth data-own {}
                nav #steps data-own aria-label=(voice.say(t!("workbench-steps-of-lesson"))) {}
                div #form data-own {}
            }
            div #source .pane {
                div .strip {
                    select #file data-own aria-label=(voice.say(t!("workbench-file"))) {}
                    (voice.button("link", "files", None, t!("workbench-files")))
                    small #editor-keys { (voice.say(t!("workbench-editor-keys"))) }
                }
                div #editor data-own {}
                div #findings {
                    p #total data-own role="status" {}
                    ul #problems data-own aria-label=(voice.say(t!("workbench-problems"))) {}
                }
            }
            div #stage .pane {
                div .strip {
                    label for="play-as" { (voice.say(t!("workbench-play-as"))) }
                    input #play-as data-own maxlength="100" autocomplete="off" placeholder=(voice.say(t!("workbench-some-student")));
                    (voice.button("link", "afresh", None, t!("workbench-afresh")))
                }
                p #stale .note.warning data-own hidden {}
                iframe #preview data-own title=(voice.say(t!("workbench-preview"))) {}
            }
        }
    }
}

fn hand_out(voice: Translator) -> Markup {
    let offer = |picture: &str, title: Text, about: Text, controls: Markup| {
        html! {
            li .offer {
                (icon::draw(picture))
                h3 { (voice.say(title)) }
                p { (voice.say(about)) }
                div .controls { (controls) }
            }
        }
    };
    let download = |action: &str, label: Text| voice.button("primary", action, Some(icon::DOWN), label);
    let sheet = html! {
        label .field { (voice.say(t!("workbench-sheet-student"))) input #sheet-student data-own maxlength="100" autocomplete="off"; }
        label .tick { input #sheet-answers data-own type="checkbox"; (voice.say(t!("workbench-sheet-answers"))) }
        (download("worksheet", t!("workbench-get-sheet")))
    };
    html! {
        section #hand-out .view .paper hidden aria-label=(voice.say(t!("workbench-hand-out"))) {
            div .heading {
                div {
                    h2 #course-title data-own {}
                    p #out-worth .worth data-own {}
                }
                (voice.lesson_picker("out-lessons"))
                label .field {
                    (voice.say(t!("workbench-language")))
                    select #out-lang {
                        option value="" { (voice.say(t!("workbench-language-any"))) }
                        @for (lang, name) in LANGUAGES { option value=(lang.code()) lang=(lang.code()) { (name) } }
                    }
                }
            }
            div #for-class {
                p { (voice.say(t!("workbench-class-list-about"))) }
                div { (voice.class_list("out-list")) }
            }
            ul .offers {
                (offer(icon::PAGE, t!("workbench-page"), t!("workbench-page-about"), download("page", t!("workbench-get-page"))))
                (offer(icon::BOX, t!("workbench-package"), t!("workbench-package-about"), download("package", t!("workbench-get-package"))))
                (offer(icon::PRINTER, t!("workbench-sheet"), t!("workbench-sheet-about"), sheet))
            }
        }
    }
}
