//! The page's engine, in the process. `web/tests` has it in a browser.

pub(super) mod crib;
mod protocol;
mod shared_device;
pub(super) mod tab;

use serde_json::json;

use super::protocol::Start;
use crate::base::text::Lang;
use crate::lessons::lesson::Bundle;
use crate::student::progress::Grade;
use tab::{JUGS, SEVEN_POURS, Tab, lesson, start};

#[test]
fn a_sitting_longer_than_one_entry_comes_back_whole() {
    let course = [lesson(&[JUGS])];
    let mut tab = Tab::signed_in(start(&course, 0));
    tab.press(&"12u".repeat(50));
    tab.press("1223");
    assert_eq!(tab.stored.keys().filter(|key| key.starts_with("fewest/work/")).count().min(2), 2);
    let again = Tab::signed_in(Start { stored: Some(tab.stored.clone()), ..start(&course, 1) });
    assert_eq!(again.events(), tab.events());
    assert_eq!(again.line(), ["1-2", "2-3"]);
}

#[test]
fn what_the_first_page_stored_is_still_read() {
    let stored =
        serde_json::from_str(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/page-storage-1.json")))
            .unwrap();
    let mut tab = Tab::open(Start { stored: Some(stored), ..start(&[lesson(&[JUGS])], 1) });
    tab.touch(json!({"do": "accept"}));
    tab.touch(json!({"do": "confirm"}));
    assert_eq!(tab.grades(), [Grade::Optimal]);
    assert_eq!(tab.reply.screen.lang, "ru");
    assert!(!tab.shows("badge"));
}

#[test]
fn an_entry_that_cannot_be_read_is_told_of_and_left_alone() {
    let course = [lesson(&[JUGS])];
    let mut tab = Tab::signed_in(start(&course, 0));
    tab.press("12");
    let (key, entry) = tab.stored.iter_mut().find(|(key, _)| key.starts_with("fewest/work/")).unwrap();
    entry.truncate(100);
    let (key, damaged) = (key.clone(), entry.clone());
    let mut again = Tab::signed_in(Start { stored: Some(tab.stored), ..start(&course, 1) });
    assert!(again.shows("saved work can't be read"));
    again.press(SEVEN_POURS);
    assert_eq!((again.grades(), &again.stored[&key]), (vec![Grade::Optimal], &damaged));
}

#[test]
fn an_engine_that_searched_early_stays_like_the_one_that_it_mirrors() {
    let course = [lesson(&["jugs: {capacities: [100, 47, 31, 19], goal: [50, 40, 10, 0]}"])];
    let [mut leader, mut spare] = [0, 0].map(|day| Tab::open(start(&course, day)));
    for tab in [&mut leader, &mut spare] {
        tab.ask(json!({"do": "name", "what": "Ann"}));
    }
    let name = leader.reply.effects.search.clone().unwrap();
    spare.engine.search(&name, |_| {});
    for tab in [&mut leader, &mut spare] {
        // The hint is dropped when the student plays on before it is ready.
        tab.press("h12");
        tab.send("solved", &name);
    }
    assert_eq!(leader.events().len(), 2);
    assert_eq!((leader.events(), &leader.reply.screen.html), (spare.events(), &spare.reply.screen.html));
}

#[test]
fn a_move_is_spoken_once_and_a_refusal_each_time() {
    let mut tab = Tab::signed_in(start(&[lesson(&[JUGS])], 0));
    tab.press("12");
    assert!(tab.reply.screen.speech.contains("jug 1 into jug 2"));
    tab.touch(json!({"do": "pause"}));
    assert_eq!(tab.reply.screen.speech, "");
    for _ in 0..2 {
        tab.press("3");
        assert!(tab.reply.screen.speech.contains("empty"), "{}", tab.reply.screen.speech);
    }
}

#[test]
fn the_language_is_the_browsers_until_the_student_chooses() {
    let editions = [Lang::En, Lang::Ru].map(Bundle::builtin);
    let languages = vec!["de".to_owned(), "ru-RU".to_owned(), "en".to_owned()];
    let mut tab = Tab::open(Start { languages: languages.clone(), ..start(&editions, 0) });
    assert_eq!(tab.reply.screen.title, editions[1].load().course.title);
    tab.send("language", "en");
    tab.send("name", crib::NAME);
    let again = Tab::signed_in(Start { languages, stored: Some(tab.stored), ..start(&editions, 1) });
    assert_eq!(again.reply.screen.lang, "en");
}

/// The course of `tests/fixtures/records-3`.
pub(super) fn records_3() -> Bundle {
    crate::lessons::lesson::disk::load_with_bundle(std::path::Path::new("tests/fixtures/records-3")).1
}

#[test]
fn what_the_second_page_stored_is_still_read() {
    let stored =
        serde_json::from_str(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/page-storage-2.json")))
            .unwrap();
    let mut tab = Tab::open(Start { stored: Some(stored), ..start(&[records_3()], 1) });
    tab.send("name", "Bo L.");
    use Grade::*;
    assert_eq!(tab.grades(), [Submitted, Unsolved, Optimal, Optimal, Submitted, Unsolved]);
    assert!(tab.reply.screen.lang == "ru" && tab.record().is_locked(1) && !tab.shows("badge"));
    assert_eq!(tab.record().draft(crate::lessons::lesson::At { lesson: 0, step: 1 }), Some("7"));
}

#[test]
fn a_secret_that_is_only_watched_has_no_keys_to_press() {
    let mut tab = Tab::signed_in(start(&[lesson(&["secret: {coins: 3, fake: lighter}"])], 0));
    tab.press("1/2");
    tab.touch(serde_json::json!({"do": "accept"}));
    assert!(tab.shows("I know it"));
    tab.send("command", "solution");
    tab.touch(serde_json::json!({"do": "confirm"}));
    assert!(tab.shows("weigh 1 against 2") && !tab.shows("I know it"));
}
