//! `fewest new`.

use super::{kinds, outline, report, shown};
use crate::support::Machine;

#[test]
fn every_starter_passes_check_and_is_the_same_in_both_syntaxes() {
    let kinds = kinds();
    let starters =
        kinds.iter().map(|kind| (kind.as_str(), kind.as_str())).chain([("game", "players"), ("family", "for")]);
    for (lang, (kind, key)) in starters.flat_map(|starter| [("en", starter), ("ru", starter)]) {
        let machine = Machine::new();
        let [yaml, markdown] = ["first.yaml", "first.md"].map(|file| {
            machine.run(&["new", file, "--kind", kind, "--lang", lang]).exits(0);
            let text = machine.read(file);
            assert_eq!(outline(&report(&machine, file, lang)), "", "{text}");
            assert!(text.contains("\nid: first ") && text.contains(&format!("{key}:")), "{text}");
            assert_eq!(text.contains("шаг"), lang == "ru");
            shown(file, text)
        });
        assert_eq!(yaml, markdown);
    }
}

#[test]
fn any_file_name_gives_a_usable_id() {
    let machine = Machine::new();
    for (file, id) in [("Ann's task #2.yml", "Ann's task #2"), ("Урок 1 (2).MD", "Урок 1"), ("007.yaml", "007")]
    {
        machine.run(&["new", file]).exits(0);
        let ran = machine.run(&["solve", file, "--json"]).exits(0);
        assert_eq!((&ran.json()["steps"][0]["lesson"], ran.err.as_str()), (&id.into(), ""));
    }
}

#[test]
fn nothing_is_overwritten() {
    let machine = Machine::new();
    machine.write("a.yaml", "mine");
    assert!(machine.run(&["new", "a.yaml"]).exits(1).err.contains("already exists"));
    assert_eq!(machine.read("a.yaml"), "mine");
}

#[test]
fn a_name_that_is_no_lesson_s_is_refused() {
    let machine = Machine::new();
    for args in [&["new", "a.docx"][..], &["new", "course.yaml"], &["new", "a.yaml", "--kind", "chess"]] {
        machine.run(args).exits(2);
        assert!(!machine.path(args[1]).exists());
    }
}
