//! Whose work is whose: namesakes, spellings, copies and the class list.

use serde_json::json;

use super::school::*;
use super::*;

const LISTED: &str = "--from in --class class.txt";

/// Each student's name and points.
fn credited(teacher: &Machine, flags: &str) -> Vec<String> {
    let line = |student: &Value| format!("{} {}", student["name"].as_str().unwrap(), student["points"]);
    marked_json(teacher, flags)["students"].as_array().unwrap().iter().map(line).collect()
}

fn told(teacher: &Machine, flags: &str) -> String {
    unwrapped(&mark(teacher, flags).exits(0).out)
}

#[test]
fn a_platform_tells_namesakes_apart() {
    let (one, other) = (sat("Ann Lee", &format!("{ALL_RIGHT}|First words.")), sat("ann lee", "next|next|Other words."));
    for names in [
        ["Ann Lee_1_assignsubmission_file/a.json", "Ann Lee_2_assignsubmission_file_/a.json"],
        ["Ann Lee_1_assignsubmission_file_a.json", "Ann Lee_2_assignsubmission_file_a.json"],
        ["Submitted files/Ann Lee/Quiz/Version 1/a.json", "Submitted files/Ann M Lee/Quiz/Version 1/a.json"],
    ] {
        let graded = marked_json(&teacher(&[(names[0], &one), (names[1], &other)], ""), "--from in");
        assert_eq!((column(&graded, "points"), warnings(&graded)), (json!([3, 0]), Vec::new()), "{names:?}");
    }
}

#[test]
fn differing_answers_to_a_test_stay_two_papers_until_the_teacher_says() {
    let (one, other) = (sat("Ann Lee", &format!("{ALL_RIGHT}|First words.")), sat("Ann Lee", "next|next|Other words."));
    let teacher = teacher(&[("a.json", &one), ("b.json", &other)], "Name,Mark\nAnn Lee,\n");
    assert_eq!(credited(&teacher, "--from in"), ["Ann Lee 3", "Ann Lee 0"]);
    assert_eq!(warnings(&marked_json(&teacher, "--from in")), [r#"namesakes ["Ann Lee","Ann Lee"]"#]);
    let report = told(&teacher, &format!("{LISTED} --fill up.csv --column Mark"));
    assert_has(&report, &["Ann Lee (a.json): other work has this name too", r#"add --match "b.json=Ann Lee""#]);
    assert_eq!(teacher.read("up.csv"), "Name,Mark\nAnn Lee,\n");

    let settled = marked_json(&teacher, &format!("{LISTED} --match b.json=Ann~Lee"));
    assert_eq!((column(&settled, "points"), &settled["missing"]), (json!([0, 3]), &json!([])));
    assert_eq!(credited(&teacher, "--from in --match b.json=Ann~B."), ["Ann Lee 3", "Ann B. 0"]);
    for flags in ["--from in", LISTED] {
        let graded =
            marked_json(&teacher, &format!("{flags} --match Ann~Lee=Ann~Lee --html report.html --xlsx marks.xlsx"));
        assert_eq!((column(&graded, "points"), warnings(&graded)), (json!([3]), Vec::new()));
        assert_has(&teacher.read("report.html"), &["First words.", "Other words."]);
        assert_has(&lines(&bytes(&teacher, "marks.xlsx"), "Open answers")[1], &["First words.", "Other words."]);
    }
}

#[test]
fn work_that_agrees_is_merged_unless_the_list_has_two_such_rows() {
    let files = [("a.json", &*sat("Ann Lee", "1-2|2-3|3-1")), ("b.json", &*sat("Ann Lee", "next|4"))];
    let teacher = teacher(&files, "Ann Lee\nBo Ray\nAnn Lee");
    assert_eq!(credited(&teacher, "--from in"), ["Ann Lee 3"]);
    assert_eq!(warnings(&marked_json(&teacher, "--from in")), [r#"same-name ["Ann Lee"]"#]);
    assert_eq!(credited(&teacher, LISTED), ["Ann Lee 2", "Ann Lee 1"]);
    assert_eq!(marked_json(&teacher, LISTED)["missing"], json!(["Ann Lee", "Bo Ray", "Ann Lee"]));
    let settled = format!("{LISTED} --match a.json=Ann~Lee~(2) --match b.json=Ann~Lee~(1)");
    assert_eq!(credited(&teacher, &settled), ["Ann Lee 1", "Ann Lee 2"]);
    assert_eq!(marked_json(&teacher, &settled)["missing"], json!(["Bo Ray"]));
    let refusal = mark(&teacher, &format!("{LISTED} --match a.json=Ann~Lee")).exits(2).err;
    assert_has(&refusal, &[r#""Ann Lee (1)" or "Ann Lee (2)""#]);
}

#[test]
fn a_files_name_is_read_as_canvass_only_with_canvass_list() {
    let plain = teacher(&[("test_12_10_ann.json", &sat("Annie", ALL_RIGHT))], "ID,Name\n7,Annie Lee\n12,Bo Ray");
    assert_eq!(credited(&plain, LISTED), ["Annie Lee 3"]);
    let files = [("raybo_502_10_a.json", &*sat("Bobby", "next|4")), ("test_502_10_ann.json", &*sat("Ann", ALL_RIGHT))];
    assert_eq!(credited(&teacher(&files, list("canvas.csv")), LISTED), ["Lee, Ann 3", "Ray, Bo 1"]);
}

#[test]
fn part_of_a_name_is_listed_and_joins_nobody_elses_work() {
    let (part, whole) = (sat("Ann", "next|4"), sat("Ann Lee", "1-2|2-3|3-1"));
    let alone = teacher(&[("a.json", &part), ("b.json", &sat("Bo R.", "next|4"))], "Ann Lee\nBo Ray");
    let graded = marked_json(&alone, LISTED);
    assert_eq!(column(&graded, "name"), json!(["Ann Lee", "Bo Ray"]));
    assert_eq!(graded["partial_matches"], json!([{"name": "Ann Lee", "typed_names": ["Ann"]}]));
    assert_has(&told(&alone, &format!("{LISTED} --html report.html")), &[r#""Ann" is counted as Ann Lee."#]);
    assert_has(&alone.read("report.html"), &["&quot;Ann&quot; is counted as Ann Lee."]);
    assert_lacks(&alone.read("report.html"), &["--match"]);
    assert_eq!(marked_json(&alone, &format!("{LISTED} --match Ann="))["missing"], json!(["Ann Lee"]));

    let both = teacher(&[("a.json", &part), ("b.json", &whole)], "Ann Lee\nBo Ray");
    assert_eq!(credited(&both, LISTED), ["Ann Lee 2", "Ann 1"]);
    assert_eq!(credited(&both, &format!("{LISTED} --match ann=lee~ann")), ["Ann Lee 3"]);
}

#[test]
fn a_name_that_matches_nobody_gets_suggestions_and_a_match_settles_it() {
    let files = [("a.json", &*sat("Olly", ALL_RIGHT)), ("b.json", &*sat("$(x)", "next|4"))];
    let teacher = teacher(&files, "Ann Lee\nBo Ray\nCy Fox\nOliver Smith\nDi Poe");
    assert_eq!(marked_json(&teacher, LISTED)["students"][1]["suggested"], json!(["Oliver Smith"]));
    let report = told(&teacher, LISTED);
    assert_has(&report, &["Perhaps it is: Oliver Smith.", r#"--match "Olly=Oliver Smith""#, "--match '$(x)=…'"]);
    let settled = format!("{LISTED} --match Olly=Oliver~Smith --match b.json=Bo~Ray");
    assert_eq!(credited(&teacher, &settled), ["Bo Ray 1", "Oliver Smith 3"]);
    assert_has(&mark(&teacher, &format!("{LISTED} --match Ollie=Oliver~Smith")).exits(0).err, &["changes nothing"]);
    assert_has(&mark(&teacher, &format!("{LISTED} --match Olly=Oliver")).exits(2).err, &[r#"mean "Oliver Smith"?"#]);
    assert_has(&mark(&teacher, &format!("{LISTED} --match Olly")).exits(2).err, &["Olly=Oliver Smith"]);
}

#[test]
fn odd_lists_give_every_student_and_nobody_else() {
    for (file, students) in [
        ("canvas.csv", json!(["Lee, Ann", "Ray, Bo"])),
        ("classroom.csv", json!(["Lee Ann", "Ray Bo"])),
        ("note.csv", json!(["Ann Lee", "Bo Ray"])),
        ("surname-under-name.csv", json!(["Ann Lee", "Bo Lee"])),
        ("two-blocks.csv", json!(["Ann Lee", "Bo Ray", "Cy Fox", "Di Poe"])),
        ("moodle-anonymous.csv", json!(["Participant 11", "Participant 12", "Participant 13"])),
    ] {
        assert_eq!(marked_json(&teacher(&[(".keep", "")], list(file)), LISTED)["missing"], students, "{file}");
    }
    let refusal = mark(&teacher(&[], list("windows-1250.csv")), LISTED).exits(1).err;
    assert_has(&refusal, &["Give the .xlsx itself, or save it as UTF-8"]);

    let unclear = teacher(&[(".keep", "")], "Name;Vardas\nLee;Ann\nRay;Bo");
    assert_has(&mark(&unclear, LISTED).exits(1).err, &["Name (Lee; Ray), Vardas (Ann; Bo)", "`--names"]);
    assert_eq!(marked_json(&unclear, &format!("{LISTED} --names Vardas,1"))["missing"], json!(["Ann Lee", "Bo Ray"]));
    assert_has(&mark(&unclear, &format!("{LISTED} --names Nimi")).exits(1).err, &[r#"no column "Nimi""#]);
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
fn a_number_is_not_trusted_over_a_name() {
    let (ann, eds) = (sat("Ann Lee", ALL_RIGHT), "Ed Poe_105_assignsubmission_file/a.json");
    for folder in ["Group A_105_assignsubmission_file/a.json", eds] {
        let teacher = teacher(&[(folder, &ann)], MOODLE_WORKSHEET);
        assert_eq!(credited(&teacher, LISTED), ["Ann Lee 3"]);
        assert_eq!(warnings(&marked_json(&teacher, LISTED)), [r#"other-account ["Ann Lee"]"#]);
        assert_has(&told(&teacher, LISTED), &["the platform points to Ed Poe, but the name in it is Ann Lee"]);
        assert_eq!(credited(&teacher, &format!("{LISTED} --match {}=Ed~Poe", folder.replace(' ', "~"))), ["Ed Poe 3"]);
    }
    // Nor does such a file add to the work that she handed in herself.
    let own = sat("Ann Lee", "next|4");
    let both = teacher(&[("Ann Lee_101_assignsubmission_file/a.json", &own), (eds, &ann)], MOODLE_WORKSHEET);
    assert_eq!(credited(&both, LISTED), ["Ann Lee 1", "Ann Lee 3"]);
    assert_eq!(marked_json(&both, LISTED)["unlisted"], json!(["Ann Lee"]));
    let nickname = teacher(&[(eds, &sat("Teddy", ALL_RIGHT))], MOODLE_WORKSHEET);
    assert_eq!(credited(&nickname, LISTED), ["Ed Poe 3"]);
    assert_eq!(
        marked_json(&nickname, LISTED)["partial_matches"],
        json!([{"name": "Ed Poe", "typed_names": ["Teddy"]}])
    );
}

#[test]
fn a_file_with_a_classmates_first_name_is_counted_for_neither_until_the_teacher_says() {
    let bo = sat("Bo", ALL_RIGHT);
    for (file, class) in [
        ("Ann Lee_11_assignsubmission_file/w.json", list("moodle-out-of-100.csv")),
        ("leeann_501_9_w.json", list("canvas.csv")),
        ("Submitted files/Ann Lee/Quiz/w.json", b"Ann Lee\nBo Ray".to_vec()),
    ] {
        let teacher = teacher(&[(file, &bo)], class);
        let graded = marked_json(&teacher, LISTED);
        assert_eq!(
            (&graded["unlisted"], warnings(&graded)),
            (&json!(["Bo"]), vec![r#"other-account ["Bo"]"#.to_owned()])
        );
        assert_eq!(graded["students"][0]["could_be"].as_array().unwrap().len(), 2, "{file}");
        assert_eq!(marked_json(&teacher, &format!("{LISTED} --match Bo=Bo~Ray"))["unlisted"], json!([]));
    }
}

#[test]
fn a_file_with_another_name_adds_nothing_to_the_work_of_the_folders_owner() {
    for name in ["Bo", "Zed Quinn"] {
        let [own, other] = ["ann", "other"].map(|file| format!("Ann Lee_11_assignsubmission_file/{file}.json"));
        let files = [(&*own, &*sat("Ann Lee", "next|4")), (&*other, &*sat(name, "1-2|2-3|3-1"))];
        let teacher = teacher(&files, list("moodle-out-of-100.csv"));
        assert_eq!(credited(&teacher, LISTED), ["Ann Lee 1".to_owned(), format!("{name} 2")]);
        assert_eq!(credited(&teacher, &format!("{LISTED} --match {}=Ann~Lee", name.replace(' ', "~"))), ["Ann Lee 3"]);
    }
}

#[test]
fn namesakes_are_each_offered_both_rows() {
    let files = [("a.json", &*sat("Ann Lee", ALL_RIGHT)), ("b.json", &*sat("Ann Lee", "next|4"))];
    let report = told(&teacher(&files, "Name\nAnn Lee (7A)\nAnn Lee (7B)"), LISTED);
    assert_has(&report, &[r#"add --match "b.json=Ann Lee (7A)" or --match "b.json=Ann Lee (7B)""#]);
    assert_lacks(&report, &["If it is by"]);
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

#[test]
fn export_shows_the_names_that_the_page_gives_away() {
    let teacher = teacher(&[], "Name\nOliver Smith\nLEE Ann\nИванов Пётр");
    let told = teacher.run(&["export", QUIZ, "--class", "class.txt", "--out", "page.html"]).exits(0).err;
    assert_has(&told, &["these names (Oliver S.; Ann L.; Пётр И.)"]);
}
