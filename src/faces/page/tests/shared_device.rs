//! Several students at one browser, and a class list.

use serde_json::json;

use super::tab::{JUGS, Tab, lesson, start, start_with};
use crate::base::text::Lang;
use crate::faces::export::PageData;
use crate::faces::page::protocol::Start;
use crate::lessons::lesson::{At, Bundle};

#[test]
fn the_place_and_the_language_belong_to_the_student() {
    let mut tab = Tab::open(start(&[Lang::En, Lang::Ru].map(Bundle::builtin), 0));
    tab.send("name", "Ann Lee");
    let first = tab.reply.screen.address.clone();
    tab.send("open", "three-discs");
    tab.send("language", "ru");
    let anns = tab.reply.screen.address.clone();
    for (name, lang, place) in [("Bo Li", "en", first), ("Ann Lee", "ru", anns)] {
        tab.send("command", "quit");
        tab.send("type", name);
        while !tab.shows("class=\"student\"") {
            tab.touch(json!({"do": "accept"}));
        }
        assert_eq!((tab.reply.screen.lang, &tab.reply.screen.address), (lang, &place));
        assert!(tab.shows(&format!("\"student\">{name}<")));
    }
}

#[test]
fn a_mistyped_name_leaves_nothing_behind_and_one_with_work_stays() {
    let mut tab = Tab::open(start(&[lesson(&[JUGS])], 0));
    tab.send("name", "Anb");
    tab.send("command", "quit");
    tab.send("forget", "Anb");
    assert!(tab.stored.is_empty() && !tab.shows("Anb"), "{:?}", tab.stored);
    tab.send("name", "Ann");
    tab.press("12q");
    tab.send("forget", "Ann");
    assert!(tab.shows("Ann") && !tab.shows("forget"));
}

#[test]
fn variants_go_round_the_class_and_who_has_begun_keeps_theirs() {
    let variants = Vec::from_iter((1..=4).map(|key| format!("{{text: Say {key}., question: {{answer: {key}}}}}")));
    let editions = vec![lesson(&[&format!("id: v, variants: [{}]", variants.join(", "))])];
    let page = |class: &[&str], day| {
        let class = class.iter().map(|&name| name.to_owned()).collect();
        start_with(PageData { editions: editions.clone(), class, ..PageData::default() }, day)
    };
    let sit = |start: Start, name: &str| {
        let mut tab = Tab::open(start);
        tab.send("name", name);
        let number = tab.record().assignment.step(At::default()).number_for(&tab.record().assignment.who);
        (number.unwrap(), tab)
    };
    let class = ["Ann", "Bo", "Cy", "Di", "Ed"];
    assert_eq!(class.map(|name| sit(page(&class, 0), name).0), [1, 2, 3, 4, 1]);
    let (_, mut cy) = sit(page(&class, 0), "Cy");
    cy.answer("3");
    let again = Tab::open(Start { stored: Some(cy.stored.clone()), ..page(&class, 1) });
    assert!(again.shows(r#"class="primary" type="button" data-do="name" data-what="Cy""#));
    assert_eq!(sit(Start { stored: Some(cy.stored), ..page(&class[1..], 1) }, "Cy").0, 3);
    assert_eq!(sit(page(&class[1..], 1), "Cy").0, 2);
}
