//! `order`, `match`, `parts`, `shuffle` and `partial`.

use super::*;

const ORDER: &str = "text: Q, question: {order: [ant, cat, horse, whale]}";
const MATCH: &str = "text: Q, points: 4, question: {match: {a: one, b: two, c: three, d: four}}";
const PARTS: &str = "text: Q, points: 4, question: {parts: {A: 15, B: 31, C: 1/2, D: red}}";
const PRIMES: &str = "text: Q, points: 3, question: {choices: [2, 3, 4, 5, 9], all_of: [2, 3, 5], shuffle: yes}";

#[test]
fn an_order_is_right_or_wrong_as_a_whole_and_an_unreadable_one_costs_no_try() {
    assert_eq!(marks(&Pupil::with(&[ORDER]), "ant;cat;whale;horse"), "unsolved 0");
    assert_eq!(marks(&Pupil::with(&[ORDER]), "ant;cat; ant;ant;cat;horse; Ant, cat, horse, whale"), "optimal 1");
}

#[test]
fn each_right_part_earns_its_share_and_the_best_try_counts() {
    let pupil = Pupil::with(&[PARTS]);
    assert_eq!(marks(&pupil, "15;31;0,5;blue"), "unsolved 3");
    assert_eq!(marks(&pupil, "15;;;"), "unsolved 3");
    assert_eq!(marks(&pupil, "15;31;0.5;Red"), "solved 3");
    assert_eq!(marks(&Pupil::with(&[MATCH]), "two;one;four;three; one;two;four;three"), "unsolved 1");
}

#[test]
fn in_a_test_the_last_answer_counts() {
    assert_eq!(marks(&in_a_test(&[MATCH]), "one;two;three;four; one;two;four;three"), "unsolved 2");
}

#[test]
fn with_partial_a_wrong_tick_cancels_a_right_one() {
    assert_eq!(marks(&Pupil::with(&[PRIMES]), "2, 3"), "unsolved 0");
    for (ticked, mark) in
        [("2, 3", "unsolved 2"), ("2, 3, 4", "unsolved 1"), ("2, 3, 4, 5, 9", "unsolved 1"), ("2, 4, 9", "unsolved 0")]
    {
        assert_eq!(marks(&Pupil::with(&[&format!("partial: yes, {PRIMES}")]), ticked), mark, "{ticked}");
    }
}

#[test]
fn each_student_has_an_order_of_their_own_which_is_also_on_their_sheet() {
    let pupil =
        Pupil::with(&["text: Q, question: {choices: [ant, cat, horse, whale], answer: cat, shuffle: yes}", ORDER]);
    let in_turn = |text: &str| {
        let mut items = ["ant", "cat", "horse", "whale"];
        items.sort_by_key(|item| {
            [format!(") {item}"), format!(">{item}<")].iter().find_map(|it| text.find(it)).unwrap()
        });
        items
    };
    let mut orders = std::collections::BTreeSet::new();
    for (name, step) in ["Ann", "Bo", "Cy", "Di", "Ed"].into_iter().flat_map(|name| [(name, "1"), (name, "2")]) {
        let options = ["--student", name, "--step", step];
        let shown = in_turn(&pupil.sit_with(&options, "").out);
        assert_eq!(shown, in_turn(&worksheet(&pupil.machine, &[&[LESSON][..], &options].concat())));
        assert!(step == "1" || !shown.is_sorted());
        orders.insert(shown);
    }
    assert!(orders.len() > 4);
}
