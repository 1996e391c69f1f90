//! Two classes never share work or a code, and an earlier one can be gone on with.

use serde_json::{Value, json};

use super::{FOUR_LITRES, LIST, PRACTICE, QUIZ, Served, holds, school, upload, work};
use crate::screen::pty::{ENTER, LARGE, Tty, command};

fn with_anns_work(served: Served) -> String {
    served.send("Ann Lee", &work("practice.yaml", "Ann Lee", FOUR_LITRES));
    served.code.clone()
}

fn open(served: &Served, lesson: Value, list: Value, is_same_class: bool) -> Value {
    served.ask(json!({"open": {"lesson": lesson, "list": list, "keepsList": false, "isSameClass": is_same_class}}))
}

#[test]
fn a_list_tells_its_class_whatever_its_file_is_called() {
    let machine = school();
    let code_with = |list: &str| {
        machine.write("class.csv", list);
        with_anns_work(Served::start(&machine, &["practice.yaml", "--class", "class.csv"]))
    };
    let first = code_with(LIST);
    assert_ne!(code_with("Name\nAnn Lee\nDi Poe\nEd Roe\n"), first);
    assert_eq!(code_with(&format!("{LIST}Ann Low,\n")), first);
    let served = Served::start(&machine, &["practice.yaml", "--class", "class.csv"]);
    assert_eq!(served.call("Ann Le.", "Ann Lee", json!({}))["seated"]["name"], "Ann L.");
    assert_ne!(Served::start(&machine, &["quiz.yaml", "--class", "7b.csv"]).code, first);
}

#[test]
fn with_no_list_a_class_is_new_until_the_teacher_chooses_an_earlier_one() {
    let machine = school();
    let first = with_anns_work(Served::start(&machine, &["practice.yaml"]));
    let served = Served::start(&machine, &["practice.yaml"]);
    assert_ne!(served.code, first);
    holds(&served.look(json!({})), &[], &["Ann Lee"]);
    holds(&served.look(json!({"view": "setup"})), &["Practice: 1 student,"], &[]);
    served.ask(json!({"reopen": first}));
    holds(&served.look(json!({})), &["Ann Lee", "mark optimal", &first[4..]], &[]);
    drop(served);

    let mut tty = Tty::spawn(command(&machine, &["serve", "--listen", "127.0.0.1:0"]), LARGE);
    tty.shows("1. Practice: 1 student,").shows("just press Enter").press("1").press(ENTER);
    tty.shows(&format!("Code {} {}", &first[..4], &first[4..])).shows("Ann Lee");
}

#[test]
fn a_folder_is_refused_to_another_lesson_another_class_and_a_second_server() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--class", "7b.csv", "--data", "class"]);
    let refusal =
        |args: &[&str]| machine.run(&[&["serve", "--listen", "127.0.0.1:0", "--data", "class"], args].concat());
    holds(&refusal(&[]).exits(1).err, &["being served already"], &[]);
    with_anns_work(served);
    machine.write("8a.csv", "Name\nDi Poe\nEd Roe\n");
    holds(&refusal(&["quiz.yaml"]).exits(1).err, &["another lesson"], &[]);
    holds(&refusal(&["--class", "8a.csv"]).exits(1).err, &["another class, 7b.csv"], &[]);
    machine.write("bad.yaml", "steps: [jugz: 1]");
    holds(&refusal(&["bad.yaml"]).exits(1).err, &["bad.yaml:1"], &[]);
}

#[test]
fn the_teachers_page_opens_another_lesson_and_list_or_mends_this_one() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml"]);
    let edition = served.send("Ann Lee", &work("practice.yaml", "Ann Lee", FOUR_LITRES))["edition"].take();
    let refused = open(&served, json!({"files": [upload("bad.yaml", "steps: [jugz: 1]")]}), Value::Null, false);
    holds(refused["refusal"].as_str().unwrap(), &["bad.yaml, on line 1"], &[]);

    let mended = upload("practice.yaml", &PRACTICE.replace("Four litres", "Share it"));
    open(&served, json!({"files": [mended]}), Value::Null, true);
    holds(&served.look(json!({})), &["Share it", "mark optimal", &served.code[4..]], &[]);
    assert_ne!(served.call("Ann Lee", "Ann Lee", json!({"is_seated": true}))["seated"]["edition"], edition);

    let mut list = upload("7b.csv", LIST);
    list["columns"] = json!([]);
    open(&served, json!({"files": [upload("quiz.yaml", QUIZ)]}), list, false);
    holds(&served.look(json!({})), &["Quiz", "Cy Orr", "Finish the test"], &["mark optimal"]);
    assert_eq!(served.call("Ann Lee", "Ann Lee", json!({"is_seated": true})), json!({"refused": "unknown"}));
    assert_eq!(served.get(&format!("/{}", served.code)).status, 404);

    open(&served, json!({"builtIn": "towers"}), Value::Null, false);
    holds(&served.look(json!({"view": "step", "step": "towers/three-discs"})), &["Three discs"], &["Cy Orr", "Nim"]);
}

#[test]
fn a_lesson_is_not_taken_as_mended_unless_its_file_is_chosen() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml"]);
    holds(&open(&served, json!("same"), Value::Null, true).to_string(), &["Choose the mended file"], &[]);
}
