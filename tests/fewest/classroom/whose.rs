//! Whose work is whose: namesakes, spellings, copies and the class list.

use serde_json::json;

use super::school::*;
use super::*;

fn teacher(files: &[(&str, &str)], class: &str) -> Machine {
    let teacher = staff_room();
    for (name, contents) in files {
        teacher.write(&format!("in/{name}"), contents);
    }
    teacher.write("class.txt", class);
    teacher
}

#[test]
fn namesakes_are_apart_only_where_a_platform_says_so() {
    let (one, other) = (sat("Ann Lee", &format!("{ALL_RIGHT}|First words.")), sat("ann lee", "next|next|Other words."));
    for names in [
        ["Ann Lee_1_assignsubmission_file/a.json", "Ann Lee_2_assignsubmission_file_/a.json"],
        ["Ann Lee_1_assignsubmission_file_a.json", "Ann Lee_2_assignsubmission_file_a.json"],
        ["leeann_1_11_a.json", "leeann_LATE_2_12_a.json"],
        ["Submitted files/Ann Lee/Quiz/Version 1/a.json", "Submitted files/Ann M Lee/Quiz/Version 1/a.json"],
    ] {
        let graded = marked_json(&teacher(&[(names[0], &one), (names[1], &other)], ""), "--from in");
        assert_eq!((column(&graded, "points"), warnings(&graded)), (json!([3, 0]), Vec::new()), "{names:?}");
    }
    let classroom = teacher(&[("Ann Lee.json", &one), ("Ann Lee(1).json", &other)], "");
    let graded = marked_json(&classroom, "--from in --html report.html --xlsx marks.xlsx");
    assert_eq!(warnings(&graded), [r#"same-name ["Ann Lee"]"#]);
    let answers = ["First words.", "Other words."];
    assert_has(&classroom.read("report.html"), &answers);
    assert_has(&lines(&bytes(&classroom, "marks.xlsx"), "Open answers")[1], &answers);
}

#[test]
fn handing_in_again_is_no_cause_for_a_warning() {
    let school = computer();
    play(&school, "Ann", "four", BEST_FOUR);
    let first = hand_in(&school, "Ann");
    play(&school, "Ann", "eight", BEST_EIGHT);
    let files = [("a.json", &first), ("b.json", &hand_in(&school, "Ann")), ("empty.json", &work_of("Ann", "four", ""))];
    assert_eq!(grade(&teacher_with(&files.map(|(name, file)| (name, file.as_str()))))["warnings"], json!([]));
}

#[test]
fn two_spellings_are_one_student_once_the_list_says_so() {
    let files = [("a.json", &*sat("Bo O'Neil", "1-2|2-3|3-1")), ("b.json", &*sat("O’Neil Bo", "next|4"))];
    let teacher = teacher(&files, "Zoe Zane\nO'Neil, Bo\n");
    assert_eq!(warnings(&marked_json(&teacher, "--from in")), [r#"similar-names ["Bo O'Neil","O’Neil Bo"]"#]);
    let graded = marked_json(&teacher, "--from in --class class.txt");
    assert_eq!((column(&graded, "name"), column(&graded, "points")), (json!(["O'Neil, Bo"]), json!([3])));
    assert_eq!((&graded["warnings"], &graded["missing"]), (&json!([]), &json!(["Zoe Zane"])));
}

#[test]
fn each_spelling_keeps_the_variant_that_it_was_given() {
    let mut names = (1..).map(|number| (format!("Ann Lee{number}"), format!("Lee{number} Ann")));
    let lesson = HOMEWORK.replace("start: 2, goal: 8", "start: 1, goal: 8");
    let optimum = |name: &str| {
        let machine = computer();
        machine.write(LESSON, &lesson);
        step(&progress(&machine, name), "own")["optimal"].clone()
    };
    let (short, long) = names.find(|(one, other)| optimum(one) == 2 && optimum(other) == 3).unwrap();
    let work = |name: &str, moves: &str| {
        let machine = computer();
        machine.write(LESSON, &lesson);
        play(&machine, name, "own", moves);
        hand_in(&machine, name)
    };
    let teacher = teacher_with(&[("a.json", &work(&short, "1")), ("b.json", &work(&long, "2 2 2"))]);
    teacher.write(LESSON, &lesson);
    teacher.write("class.txt", &short);
    let graded = teacher.run(&["grade", LESSON, "--from", "in", "--class", "class.txt", "--json"]).exits(0).json();
    let own = step(&graded["students"][0], "own");
    assert_eq!((&own["result"], &own["used"]), (&json!("optimal"), &json!(3)));
    assert_eq!(graded["students"][0]["not_counted"], json!([]));
}

#[test]
fn where_two_could_match_neither_does() {
    let files = [
        ("a.json", &*sat("Ann", "next|4")),
        ("b.json", &*sat("Bo Fox", "next|4")),
        ("c.json", &*sat("Bo Poe", "next|4")),
        ("d.json", &*sat("Guest", "next|4")),
        ("Di Ray_1_assignsubmission_file/a.json", &*sat("Di Ray", "next|4")),
        ("Di Ray_2_assignsubmission_file/a.json", &*sat("Di Ray", "next|5")),
        ("e.json", &*sat("Ильин Пётр", "next|4")),
    ];
    let teacher = teacher(&files, "Пётр Сергеевич Ильин\nAnn Lee\nAnn Ray\nBo\nDi Ray\n");
    let graded = marked_json(&teacher, "--from in --class class.txt");
    assert_eq!(graded["students"][0]["name"], "Пётр Сергеевич Ильин");
    assert_eq!(graded["missing"], json!(["Ann Lee", "Ann Ray", "Bo", "Di Ray"]));
    assert_eq!(graded["unlisted"], json!(["Ann", "Bo Fox", "Bo Poe", "Di Ray", "Di Ray", "Guest"]));
    assert_eq!(graded["students"][1]["could_be"], json!(["Ann Lee", "Ann Ray"]));
    assert_has(
        &mark(&teacher, "--from in --class class.txt").exits(0).out,
        &["Ann could be any of these", "Di Ray (2) could be Di Ray, but so could another", "Guest: nobody in the list"],
    );
}

#[test]
fn an_id_comes_before_any_name() {
    let ann = sat("Ann Lee", ALL_RIGHT);
    let files =
        [("Ann Lee_101_assignsubmission_file/a.json", &*ann), ("Edward_105_assignsubmission_file/a.json", &*ann)];
    let graded = marked_json(&teacher(&files, MOODLE_WORKSHEET), "--from in --class class.txt");
    assert_eq!(column(&graded, "typed_names"), json!([["Ann Lee"], ["Ann Lee"]]));
    assert_eq!(warnings(&graded), [r#"copied ["Ann Lee","Ed Poe"]"#]);
}

#[test]
fn a_copy_is_found_though_it_was_added_to_and_a_shared_sitting_is_none() {
    let ann = sat("Ann", "1-2|2-3|3-1");
    let home = staff_room();
    home.write("taken.json", ann.replace("\"Ann\"", "\"Bo\""));
    home.run(&["import", "taken.json", QUIZ]).exits(0);
    home.type_into(&[QUIZ, "--student", "Bo", "--step", "half"], "4").exits(0);
    home.run(&["hand-in", QUIZ, "--student", "Bo", "--out", "bo.json"]).exits(0);
    let next_at_the_desk = ann.replace("\"Ann\"", "\"Cy\"").replace("\"at\": 17723", "\"at\": 17724");
    let files = [("a.json", &*ann), ("b.json", &*home.read("bo.json")), ("c.json", &*next_at_the_desk)];
    let graded = marked_json(&teacher(&files, ""), "--from in");
    assert_eq!(warnings(&graded), [r#"copied ["Ann","Bo"]"#]);
    assert_eq!(column(&graded, "points"), json!([2, 3, 2]));
}

#[test]
fn a_list_may_be_a_workbook_and_may_lie_among_the_work() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Журнал").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 1, "7Б класс").unwrap().write_row(2, 1, ["№", "Фамилия", "Имя"]).unwrap();
    sheet.write(3, 1, 1).unwrap().write_row(3, 2, ["Ким", "Яна"]).unwrap();
    sheet.write(5, 1, 2).unwrap().write_row(5, 2, ["Ильин", "Пётр"]).unwrap();
    let teacher = teacher(&[("a.json", &sat("петр ильин", "next|4"))], "");
    teacher.write("in/7b.xlsx", workbook.save_to_buffer().unwrap());
    for list in ["in/7b.xlsx".to_owned(), crate::support::sample("class-list.xls")] {
        let graded = teacher.run(&["grade", QUIZ, "--from", "in", "--class", &list, "--json"]).exits(0).json();
        assert_eq!((column(&graded, "name"), &graded["missing"]), (json!(["Ильин Пётр"]), &json!(["Ким Яна"])));
        assert_eq!(each(&graded["rejected"], "file").len(), usize::from(list.ends_with(".xls")));
    }
}
