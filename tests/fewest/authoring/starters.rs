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
            assert!(text.contains("\nid: first-") && text.contains(&format!("{key}:")), "{text}");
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
        let given = ran.json()["steps"][0]["lesson"].as_str().unwrap().to_owned();
        assert_eq!((given.rsplit_once('-').unwrap().0, ran.err.as_str()), (id, ""));
    }
}

#[test]
fn two_lessons_begun_under_one_name_share_no_work() {
    let machine = Machine::new();
    let play = |input: &str| machine.type_into(&["week.yaml", "--plain", "--student", "Ann"], input).exits(0);
    let best = || {
        let progress = machine.run(&["progress", "week.yaml", "--student", "Ann", "--json"]).exits(0);
        progress.out.matches("\"optimal\",").count()
    };
    machine.run(&["new", "week.yaml"]).exits(0);
    let solved = machine.run(&["solve", "week.yaml", "--json"]).exits(0).json();
    let moves: Vec<&str> = solved["steps"][0]["moves"].as_array().unwrap().iter().flat_map(|it| it.as_str()).collect();
    play(&format!("{0}\nnext\n{0}\n", moves.join(" ")));
    assert_eq!(best(), 1);
    std::fs::remove_file(machine.path("week.yaml")).unwrap();
    machine.run(&["new", "week.yaml"]).exits(0);
    assert_eq!(best(), 0);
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

#[test]
fn no_starter_gives_its_optimum_away_or_breaks_when_its_puzzle_is_changed() {
    let machine = Machine::new();
    for lang in ["en", "ru"] {
        for kind in kinds().iter().map(String::as_str).chain(["game", "family"]) {
            let file = format!("{kind}-{lang}.yaml");
            machine.run(&["new", &file, "--kind", kind, "--lang", lang]).exits(0);
            let text = machine.read(&file);
            assert!(!text.contains("expect:") && !text.contains("{{"), "{text}");
        }
    }
    machine.write("a.yaml", machine.read("jugs-en.yaml").replace("[4, 4, 0]", "2"));
    assert_eq!(outline(&report(&machine, "a.yaml", "en")), "");
}
