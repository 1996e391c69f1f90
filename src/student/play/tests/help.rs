//! Hints, and the warnings before help.

use super::*;

#[test]
fn the_distance_is_free_once_and_then_hints_begin_with_the_piece() {
    let mut face = Face::with(&[JUGS]);
    has(&face.press("hy").reply(), "7 pours away");
    has(&face.press("12h").warning().unwrap(), "costs the star");
    assert_eq!(face.press("~233123122331").grade(), Grade::Optimal);

    let mut face = Face::with(&[JUGS]);
    let mut later = face.press("hy12").reopened();
    has(&later.press("hy").reply(), "jug 2");
    has(&later.press("h").reply(), "The best move: jug 2 into jug 3.");
    assert_eq!(later.puzzle().scene.advised.len(), 2);
    assert_eq!(later.press("233123122331").grade(), Grade::Assisted);
}

#[test]
fn distances_that_were_stored_stay_free() {
    let mut face = Face::with(&[JUGS]);
    for _ in 0..3 {
        face.play
            .session
            .log(crate::student::progress::Action::Hint { gives: crate::student::progress::event::Gives::Distance });
    }
    assert_eq!(face.press(SEVEN_POURS).reopened().grade(), Grade::Optimal);
}

#[test]
fn the_authors_hints_claim_no_total() {
    let mut face = Face::with(&[&format!("{JUGS}, hints: [One., Two.]")]);
    assert_eq!(face.press("h").reply(), "Hint 1 One.");
    assert_eq!(face.press("h").reply(), "Hint 2 Two.");
    assert_eq!(face.step().hints, ["One.", "Two."]);
}

#[test]
fn after_a_longer_finish_a_hint_leads_to_the_shorter_way() {
    let mut face = Face::with(&[JUGS]);
    has(&face.press(EIGHT_POURS).press("hy").reply(), "Go back to just before move 1.");
    has(&face.press("h").reply(), "jug 1 into jug 2");
    has(&Face::with(&[JUGS]).press(SEVEN_POURS).press("h").reply(), "no hint is needed");
}

#[test]
fn nothing_costly_happens_without_a_yes() {
    for (before, key) in [("", "s"), ("", "i"), ("hy", "h"), (EIGHT_POURS, "g"), (&format!("{EIGHT_POURS}v"), "b")] {
        let mut face = Face::with(&[JUGS]);
        let saved = face.press(before).saved.len();
        for no in ["~", "\n", "1", key] {
            assert!(face.press(key).warning().is_some_and(|warning| warning.len() <= 112), "{key}");
            assert_eq!((face.press(no).warning(), face.saved.len()), (None, saved), "{key}");
        }
        assert_eq!(face.press(key).press("y").saved.len(), saved + 1, "{key}");
    }
}

#[test]
fn with_nothing_left_to_lose_nothing_is_asked() {
    assert_eq!(Face::with(&[JUGS]).press(SEVEN_POURS).press("g").warning(), None);
    assert_eq!(Face::with(&[JUGS]).press("sy~h").warning(), None);
}

#[test]
fn nothing_on_offer_tells_a_possible_puzzle_from_an_impossible_one() {
    let [possible, impossible] = [JUGS, IMPOSSIBLE_JUGS].map(|puzzle| {
        let view = Face::with(&[puzzle]).press("12").play.view();
        view.offers.into_iter().map(|offer| (offer.command, offer.is_main, offer.cost)).collect::<Vec<_>>()
    });
    assert_eq!(possible, impossible);
}
