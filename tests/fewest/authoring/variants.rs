//! Who gets which variant.

use super::{lesson, shown};
use crate::support::{Machine, sample};

fn homework(count: u64) -> Machine {
    let variant = |n: u64| format!("\n- jugs: {{capacities: [{}, {n}], goal: {n}}}", 3 * n);
    let machine = Machine::new();
    machine
        .write("a.yaml", lesson(&[&format!("id: share\nvariants:{}", (1..=count).map(variant).collect::<String>())]));
    machine
}

fn variants(machine: &Machine, options: &[&str]) -> Vec<u64> {
    let solved = machine.run(&[&["solve", "a.yaml", "--json"], options].concat()).exits(0).json();
    solved["steps"].as_array().unwrap().iter().map(|step| step["variant"].as_u64().unwrap()).collect()
}

/// Students' stored work depends on these: they are the highest SHA-256 of `STEP\nNAME\nNUMBER`.
#[test]
fn the_choice_never_changes() {
    let machine = homework(5);
    for (name, variant) in [("ann", 4), ("bob", 2), ("cy", 4), ("di", 5), ("eve", 4), ("Пётр Ильин", 2), ("zoë", 2)]
    {
        for spelling in
            [name.to_owned(), format!(" {} ", name.to_uppercase().replace('Ё', "Е").replace('Ë', "E\u{308}"))]
        {
            assert_eq!(variants(&machine, &["--student", &spelling]), [variant], "{spelling}");
        }
    }
}

#[test]
fn a_new_variant_moves_only_those_who_get_it() {
    let [before, after] = [homework(3), homework(4)]
        .map(|machine| (0..30).map(|n| variants(&machine, &["--student", &format!("s{n}")])[0]).collect::<Vec<_>>());
    assert!(before.iter().zip(&after).all(|(before, after)| after == before || *after == 4));
    assert!((1..=4).all(|variant| after.contains(&variant)));
}

#[test]
fn solve_gives_all_variants_or_the_one_named() {
    let machine = homework(3);
    assert_eq!(variants(&machine, &[]), [1, 2, 3]);
    assert_eq!(variants(&machine, &["--variant", "2", "--student", "ann"]), [2]);
    machine.run(&["solve", "a.yaml", "--variant", "4"]).exits(2);
}

#[test]
fn a_student_plays_the_variant_that_solve_names() {
    let (machine, file) = (Machine::new(), sample("clean/homework.yaml"));
    for name in ["ann", "bob", "cy"] {
        let solved = machine.run(&["solve", &file, "--json", "--student", name]).json();
        let litres = 8 * solved["steps"][0]["variant"].as_u64().unwrap();
        let out = machine.run(&[&file, "--student", name]).exits(0).out;
        assert!(out.contains(&format!("{litres} of {litres}")) || out.contains(&format!("{litres}/{litres}")), "{out}");
    }
}

#[test]
fn a_variant_s_text_replaces_the_step_s() {
    let out = shown(
        "a.yaml",
        lesson(&["id: a\ntext: Shared\nvariants:\n- tokens: {red: 1, blue: 1}\n  text: Own {{optimal}}"]),
    );
    assert!(out.contains("Own 3") && !out.contains("Shared"), "{out}");
}
