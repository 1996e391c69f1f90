//! What the samples' general tests leave out.

use crate::base::text::Lang;
use crate::puzzles::any_puzzle::Pick;
use crate::puzzles::board::Spot;
use crate::puzzles::kinds::tests::grid::*;
use crate::puzzles::kinds::tests::puzzle;
use crate::puzzles::solver::Budget;

fn picked(yaml: &str, cells: &[usize]) -> String {
    let chosen: Vec<Spot> = cells.iter().map(|cell| Spot::Cell(cell - 1)).collect();
    match puzzle(yaml).pick(&puzzle(yaml).start(), &chosen) {
        Pick::Move(text) => text,
        Pick::Refused(reason) => reason.say(Lang::En),
        Pick::More { prompt, .. } => prompt.say(Lang::En),
    }
}

#[test]
fn any_cell_of_a_block_picks_it_up_and_any_that_it_will_cover_sends_it() {
    assert_eq!([picked(JAM, &[33, 36]), picked(JAM, &[34, 31]), picked(JAM, &[32, 35])], ["32-34", "32-31", "32-33"]);
    assert_eq!(picked(JAM, &[14]), "13-14");
}

#[test]
fn a_push_is_made_by_pointing_at_the_box() {
    let yaml = "grid: {start: PB. / ..., goal: '??B / ???', moves: [P . -> . P, P B . -> . P B]}";
    assert_eq!([picked(yaml, &[1, 2]), picked(yaml, &[1, 3]), picked(yaml, &[1, 4])], ["1-3", "1-3", "1-4"]);
}

#[test]
fn coins_are_chosen_in_any_order() {
    assert_eq!([picked(COINS, &[4]), picked(COINS, &[4, 1, 2])], ["Choose 2 more.", "1+2+4"]);
}

/// Flips are linear, so a parity explains every impossible picture.
#[test]
fn flips_have_a_reason_exactly_when_they_are_impossible() {
    let mut impossible = 0;
    for step in ["flip 1", "flip 2", "flip 3", "flip 4", "flip 6", "flip cross"] {
        for number in (0..3_usize.pow(6)).step_by(11) {
            let sign = |cell: u32| ["X", ".", "?"][number / 3_usize.pow(cell) % 3];
            let goal = [0..3, 3..6].map(|row| row.map(sign).collect::<String>()).join("/");
            let puzzle = puzzle(&format!("grid: {{start: X../.XX, goal: '{goal}', step: {step}}}"));
            let is_impossible = puzzle.solve(&Budget::new(100)).ok().unwrap().summary.optimal.is_none();
            assert_eq!(puzzle.why_impossible().is_some(), is_impossible, "{goal} by {step}");
            impossible += usize::from(is_impossible);
        }
    }
    assert!(impossible > 50, "{impossible}");
}

#[test]
fn the_released_fingerprints_stand() {
    let released = [
        TILES,
        KNIGHTS,
        TWO_GAPS,
        "tokens: {start: RR_BB, goal: RBRB_, backwards: yes}",
        "tokens: {red: 2, blue: 3}",
        "jugs: {capacities: [8, 5, 3], goal: [4, any, 0]}",
        "jugs: {capacities: [5, 3], tap: yes, goal: 4}",
    ];
    let mut fingerprints = released.map(|yaml| puzzle(yaml).fingerprint());
    fingerprints.sort();
    let stored = "03df28245fb93336 21fed4be52032b7b 716acb9633700d69 759b9a26b849d8fc 92a4c7e6fe58f0e4 adcc677dec381ffa \
        df7158340027b215";
    assert_eq!(fingerprints.join(" "), stored);
}

#[test]
fn a_fingerprint_has_the_rules_and_not_the_labels_or_the_order_of_goals() {
    let fingerprint = |keys: &str| puzzle(&format!("grid: {{{keys}}}")).fingerprint();
    let steps = ["adjacent", "knight", "slide", "anywhere", "swap", "swap any", "reverse", "slide, blocks: yes"];
    let all = steps.map(|step| fingerprint(&format!("start: a b ., goal: b a ., step: {step}")));
    assert_eq!(std::collections::BTreeSet::from(all).len(), steps.len());
    assert_eq!(fingerprint("start: a . ., goals: [. a ., . . a]"), fingerprint("start: я . ., goals: [. . я, . я .]"));
    assert_eq!(fingerprint("start: a ., goals: [. a]"), fingerprint("start: a ., goal: . a"));
}
