//! What the teacher's views show, and that the marks are those of the same work in files.

use base64::Engine;
use serde_json::json;

use super::{FOUR_LITRES, Served, holds, results, school, upload, work};

#[test]
fn the_views_show_who_is_stuck_and_the_slip_that_the_room_shares() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--class", "7b.csv"]);
    served.send("Bo Fox", &work("practice.yaml", "Bo Fox", "1-3\ngo sum\n5\ngo why\nIt just is\n"));
    served.send("Ann Lee", &work("practice.yaml", "Ann Lee", "1-3\ngo sum\n5\n4\ngo tokens\n2\n1\n"));
    holds(&served.look(json!({})), &["<b>Ann Lee</b> in a dead end", "mark solved", "not joined"], &[]);
    let step = |id: &str| served.look(json!({"view": "step", "step": format!("practice/{id}")}));
    holds(&step("four"), &["2 students", "Bo Fox, Ann Lee", "1 pour · 3 pours to go", "jug 1 into jug 2"], &[]);
    holds(&step("sum"), &["2 students", "done: 1 of 2"], &[]);
    holds(&step("why"), &["It just is"], &["Ann Lee"]);

    let compare = json!({"view": "projector", "slide": "compare", "step": "practice/four", "first": 1});
    let lines = ["Student 2", "1 of 1: jug 1 into jug 3", "1 of 3: jug 1 into jug 2"];
    holds(&served.look(compare), &lines, &["Ann", "Bo Fox", "class=\"mark"]);
}

#[test]
fn the_views_show_a_spoilt_board_and_how_many_deals_are_solved() {
    let (machine, home) = (school(), school());
    let lesson = "id: new\nsteps:\n  - {id: square, fill: {grid: 2x2, values: 1..2, must: ['rows, columns: different']}}\n  \
        - {id: coins, secret: {coins: 9, fake: lighter}}\n  \
        - {id: again, deal: {a: 1..9}, text: '{{a}} minus {{a}}?', question: {answer: 0}}\n";
    machine.write("new.yaml", lesson);
    home.write("new.yaml", lesson);
    home.type_into(
        &["new.yaml", "--student", "Ann"],
        "go again\n0\nanother\n0\nanother\n77\ngo coins\n1/2\ngo square\n1=1\n4=2\n",
    )
    .exits(0);
    home.run(&["hand-in", "new.yaml", "--student", "Ann", "--out", "work.json"]).exits(0);
    let served = Served::start(&machine, &["new.yaml"]);
    served.send("Ann", &home.read("work.json"));
    holds(&served.look(json!({})), &["dead end", "2 solved", "Nobody seems stuck"], &[]);
    let step = |id: &str| served.look(json!({"view": "step", "step": format!("new/{id}")}));
    holds(&step("square"), &["put 2 in row 2, column 2"], &[]);
    holds(&step("again"), &["<blockquote>77<", "Each student has their own"], &[]);
    holds(&step("coins"), &["1/2 to begin with", "Better: 1+2+3/4+5+6"], &[]);
}

#[test]
fn the_pages_files_are_those_of_grade_with_the_teachers_points() {
    let machine = school();
    let served = Served::start(&machine, &["practice.yaml", "--class", "7b.csv", "--data", "class"]);
    for (name, lines) in [("Ann Lee", format!("{FOUR_LITRES}go why\nHalves\n")), ("Bo Fox", "go sum\n5\n4\n".into())] {
        machine.write(&format!("files/{name}.json"), work("practice.yaml", name, &lines));
        served.send(name, &machine.read(&format!("files/{name}.json")));
    }
    assert_eq!(results(&machine, &["--from", "class"]), results(&machine, &["practice.yaml", "--from", "files"]));

    let answers = served.ask(json!({"mark": {"results": {"part": "answers", "question": 0, "column": ""}}}));
    let answers = answers["answer"]["mark"]["answer"]["results"]["body"].as_str().unwrap().to_owned();
    let key = answers.split("data-subject=\"").nth(1).unwrap().split('"').next().unwrap();
    served.ask(json!({"keep": [["points", key, "2,5"]]}));
    let download = served.ask(json!({"mark": {"download": {"what": "gradebook", "column": "Grade"}}}));
    let filled =
        base64::engine::general_purpose::STANDARD.decode(download["answer"]["mark"]["bytes"].as_str().unwrap());
    drop(served);
    machine.run(&["grade", "--from", "class", "--class", "7b.csv", "--fill", "out.csv", "--column", "Grade"]).exits(0);
    assert_eq!(String::from_utf8(filled.unwrap()).unwrap(), machine.read("out.csv"));
    holds(&machine.read("out.csv"), &["Ann Lee,3.5", "Bo Fox,0.5"], &[]);
}

#[test]
fn a_file_is_taken_and_after_a_test_counts_only_if_the_teacher_says() {
    let machine = school();
    let served = Served::start(&machine, &["quiz.yaml", "--data", "class"]);
    served.send("xX_ann_Xx", &work("quiz.yaml", "a", "badger\n"));
    served.order(json!({"rename": {"seat": 0, "name": "Ann Lee"}}));
    served.order(json!({"finishTest": {"lesson": "quiz", "isFinished": true}}));
    let (late, foreign) = (work("quiz.yaml", "xX_ann_Xx", "aardvark\n"), work("practice.yaml", "Bo", FOUR_LITRES));
    let files = [upload("a.json", &late), upload("a.json", &late), upload("b.json", &foreign), upload("c.txt", "Hi")];
    let told = served.ask(json!({"take": files})).to_string();
    holds(&told, &["Ann Lee: the work is kept", "here already", "b.json: ", "c.txt: "], &[]);
    assert_eq!(results(&machine, &["--from", "class"]), ["Ann Lee: unsolved = 0"]);
    holds(&served.look(json!({})), &["Ann Lee: some work came after the test"], &[]);
    served.order(json!({"countLate": {"seat": 0, "isCounted": true}}));
    assert_eq!(results(&machine, &["--from", "class"]), ["Ann Lee: optimal = 1"]);
    served.order(json!({"remove": {"seat": 0, "isRemoved": true}}));
    assert_eq!(results(&machine, &["--from", "class"]), [""; 0]);
}
