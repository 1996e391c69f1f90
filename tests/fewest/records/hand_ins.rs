//! A hand-in holds all the work, under the right name, and can always be graded.

use std::io::{BufRead, BufReader, Write};

use super::*;

const FILE: &str = "week.yaml";
/// Adds earlier drafts of the open answer, 20 MB of them.
const DRAFTS: &str = "WITH RECURSIVE drafts(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM drafts WHERE n < 5000)
    INSERT INTO events SELECT student, 1, n, n, lesson, step, rules, twin,
        json_object('do', 'answer', 'answer', hex(zeroblob(2000))), value, clues, clock
    FROM drafts, events WHERE action ->> 'do' = 'answer'";

#[test]
fn one_from_inside_a_course_holds_the_work_of_another_window() {
    let machine = with_file(FILE, lesson(&[JUGS]));
    let mut first = machine.command(&[FILE, "--student", "Ann"]).spawn().unwrap();
    // Its first line shows that it has loaded what there was.
    let mut out = BufReader::new(first.stdout.take().unwrap());
    out.read_line(&mut String::new()).unwrap();
    sit(&machine, FILE, "Ann", POURS);
    first.stdin.take().unwrap().write_all(b"hand-in\n").unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!(results(&grade(FILE, &lesson(&[JUGS]), &machine.read("Ann.json"))["students"][0]), "optimal");
}

#[test]
fn a_file_saved_again_is_read_under_its_own_name_or_refused() {
    let (teacher, work) = (with_file(FILE, lesson(&[JUGS])), work(FILE, &lesson(&[JUGS]), POURS));
    let named = |name: &str| work.replace("Ann", name);
    teacher.write("in/1.json", encoding_rs::WINDOWS_1251.encode(&named("Иван Петров")).0);
    teacher.write("in/3.json", format!("\u{feff}{}", named("Zoë Müller")));
    teacher.write(
        "in/4.json",
        format!("\u{feff}```json\n{}```\n", named("Ян Ли"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    teacher.write("in/5.json", named("???? ??????"));
    let graded = teacher.run(&["grade", FILE, "--from", "in", "--json"]).exits(0).json();
    let names: Vec<&Value> = graded["students"].as_array().unwrap().iter().map(|student| &student["name"]).collect();
    assert_eq!(names, ["Zoë Müller", "Ян Ли"]);
    assert_has(graded["rejected"][0]["reason"].as_str().unwrap(), "Save it as UTF-8");
    assert_has(graded["rejected"][1]["reason"].as_str().unwrap(), "name has lost its letters");
}

#[test]
fn an_answer_that_is_too_long_is_cut_with_a_notice() {
    let week = lesson(&["id: why, question: {open: yes}"]);
    let work = work(FILE, &week, "Because").replace("Because", &"word ".repeat(1000));
    let ann = &grade(FILE, &week, &work)["students"][0];
    assert!(results(ann).ends_with(" […] !answer-cut"), "{ann}");
    let home = with_file(FILE, &week);
    home.write("work.json", work);
    assert_has(&home.run(&["import", "work.json", FILE]).exits(0).err, "longer than 4000 characters");
}

#[test]
fn work_too_large_for_one_file_is_shortened_and_keeps_its_results() {
    let week = lesson(&[JUGS, "id: why, question: {open: yes}"]);
    let machine = with_file(FILE, &week);
    sit(&machine, FILE, "Ann", &format!("1-3; restart; 1-3; 3-1; {POURS}; restart; hint; 1-3; next; Because"));
    sql(&machine, DRAFTS);
    assert_has(&machine.run(&["hand-in", FILE, "--out", "work.json"]).exits(0).out, "your best tries");
    let ann = &grade(FILE, &week, &machine.read("work.json"))["students"][0];
    assert_eq!(results(ann), "solved submitted=Because");
    assert_eq!(ann["steps"], machine.run(&["progress", FILE, "--json"]).json()["steps"]);
    assert_eq!(machine.read("work.json").matches(r#""do":"move""#).count(), 5);
}

#[test]
fn a_shortened_file_keeps_a_games_best_win_and_each_value_of_a_family() {
    let game = "players: 2, number: {start: 3, commands: [n - 1, n - 2]}";
    let week = lesson(&[game, "id: towers, for: {n: [1, 2]}, tower: {discs: n}", "id: why, question: {open: yes}"]);
    let machine = with_file(FILE, &week);
    // Whichever move the computer makes, one of 2 and 1 wins.
    let mended_win = "second; 2; 1; undo; 2; 1";
    let towers = "1-2; restart; 1-3; value 2; 1-2; 1-3; 2-3";
    sit(
        &machine,
        FILE,
        "Ann",
        &format!("first; 1; restart; {mended_win}; restart; second; 2; 1; next; {towers}; next; So"),
    );
    sql(&machine, DRAFTS);
    assert_has(&machine.run(&["hand-in", FILE, "--out", "work.json"]).exits(0).out, "your best tries");
    let file = machine.read("work.json");
    assert_eq!(results(&grade(FILE, &week, &file)["students"][0]), "optimal submitted=So");
    let count = |part: &str| file.matches(part).count();
    assert_eq!([r#""first":"student""#, r#""move":"A-B""#, r#""move":"A-C""#].map(count), [0, 1, 2]);
}

#[test]
fn work_that_cannot_be_shortened_is_refused_and_not_written() {
    let machine = with_file(FILE, lesson(&["id: q, question: {answer: 7}"]));
    sit(&machine, FILE, "Ann", "8");
    sql(&machine, "UPDATE events SET action = json_object('do', 'answer', 'answer', hex(zeroblob(9000000)))");
    assert_has(&machine.run(&["hand-in", FILE, "--out", "work.json"]).exits(1).err, "too much work");
    assert!(!machine.path("work.json").exists());
}

#[test]
fn a_students_own_damaged_file_is_replaced_and_a_newer_one_is_not() {
    let machine = with_file(FILE, lesson(&[JUGS]));
    sit(&machine, FILE, "Ann", POURS);
    let (whole, command) = (hand_in(&machine, FILE, "Ann"), ["hand-in", FILE, "--out", "work.json"]);
    machine.write("work.json", &whole[..200]);
    machine.run(&command).exits(0);
    assert_eq!(machine.read("work.json"), whole);
    machine.write("work.json", whole.replace(r#""format": 3"#, r#""format": 9"#));
    assert_has(&machine.run(&command).exits(1).err, "newer fewest");
}
