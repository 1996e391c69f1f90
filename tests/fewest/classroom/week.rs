//! A teacher's whole round: a platform's download and class file go in, and a file for it to import comes out.

use serde_json::json;

use super::school::*;
use super::*;
use crate::support::{project, sample};

const ROUND: &str = "--from all.zip --class class.csv --due 2026-03-01";

#[test]
fn from_moodles_zip_to_moodles_worksheet() {
    let teacher = moodle_class();
    let table = mark(&teacher, &format!("{ROUND} --xlsx marks.xlsx --html report.html")).exits(0).out;
    let totals = [
        "Jugs test: 4 of 5 handed in",
        "",
        "Student    Points/6  %   Mark  Last work         Notes",
        "Ann Lee    3         50  3     2026-03-01 13:04  copied, 1 to mark",
        "Bo O'Neil  0         0   2     2026-03-01 13:02  check the name, 1 to mark",
        "Cy Fox                                           nothing handed in",
        "Di Ray     2         33  2     2026-03-02 13:00  late",
        "Ed Poe     3         50  3     2026-03-01 13:04  copied, 1 to mark",
    ];
    assert_has(&table, &[&totals.join("\n"), "Nothing handed in\n- Cy Fox"]);
    let told = ["3 open answers are waiting", "Worked after 2026-03-01 23:59", "Ann Lee and Ed Poe", "onlinetext.html"];
    assert_has(&table, &told);
    assert_has(&teacher.read("report.html"), &told);
    assert_has(&teacher.read("report.html"), &["Cy Fox", "Name typed: bobby.", "3 of 6 points · mark 3 · 1 to mark"]);

    let graded = marked_json(&teacher, ROUND);
    assert_eq!(column(&graded, "name"), json!(["Ann Lee", "Bo O'Neil", "Di Ray", "Ed Poe"]));
    assert_eq!(
        [&graded["missing"], &graded["unlisted"], &graded["late"]],
        [&json!(["Cy Fox"]), &json!([]), &json!(["Di Ray"])]
    );
    assert_eq!(warnings(&graded), [r#"copied ["Ann Lee","Ed Poe"]"#]);
    let points =
        |student: usize| ["four", "half", "why"].map(|id| step(&graded["students"][student], id)["points"].clone());
    assert_eq!(json!([points(0), points(1), points(2)]), json!([[2, 1, null], [0, 0, null], [2, 0, 0]]));

    // The same workbook, as LibreOffice saved it once 2.1, 0.5 and 0 had been typed in.
    std::fs::copy(sample("marked-in-libreoffice.xlsx"), teacher.path("marks.xlsx")).unwrap();
    let graded = marked_json(&teacher, &format!("{ROUND} --marked marks.xlsx --fill upload.csv --column Grade"));
    assert_eq!(column(&graded, "points"), json!([5.1, 0.5, 2, 3]));
    assert_eq!(column(&graded, "out_of"), json!([6, 6, 6, 6]));
    assert_eq!(column(&graded, "percent"), json!([85, 8.33, 33.33, 50]));
    assert_eq!(column(&graded, "mark"), json!(["5", "2", "2", "3"]));
    let expected = ["5.1", "0.5", "2", "3"].iter().fold(MOODLE_WORKSHEET.to_owned(), |sheet, points| {
        sheet.replacen("grading\",,", &format!("grading\",{points},"), 1)
    });
    assert_eq!(csv_cells(&teacher.read("upload.csv")), csv_cells(&expected));
    assert_eq!(teacher.read("class.csv"), MOODLE_WORKSHEET);
}

#[test]
fn from_canvass_zip_to_canvass_gradebook() {
    let gradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Jugs test (771),Current Score\r\n\
        ,,,,,Manual Posting,\r\n    Points Possible,,,,,6.00,(read only)\r\n\
        \"Lee, Ann\",41,007,ann,7B,,0.00\r\n\"Lee, Ann\",42,008,ann2,7B,,0.00\r\n\"Ray, Di\",43,009,di,7B,EX,\r\n";
    let teacher = staff_room();
    teacher.write("class.csv", gradebook);
    let files = [
        ("leeann_LATE_42_9002_Ann Lee.json", sat("Ann Lee", "next|4")),
        ("leeann_41_9001_Ann Lee-1.json", sat("Ann Lee", ALL_RIGHT)),
    ];
    teacher.write("all.zip", zipped(&files));
    let fill = |column: &str| {
        let flags = ["--from", "all.zip", "--class", "class.csv", "--fill", "up.csv", "--column", column];
        teacher.run(&[&["grade", QUIZ], &flags[..]].concat()).exits(0)
    };
    assert_has(&fill("jugs test").out, &["Lee, Ann (41)  3", "Lee, Ann (42)  1", "- Ray, Di"]);
    assert_eq!(teacher.read("up.csv"), gradebook.replace("ann,7B,", "ann,7B,3").replace("ann2,7B,", "ann2,7B,1"));
    assert_has(&fill("Quiz, 2").err, &["it has been added"]);
    let added =
        gradebook.lines().zip(["\"Quiz, 2\"", "", "6", "3", "1", ""]).map(|(row, new)| format!("{row},{new}\r\n"));
    assert_eq!(teacher.read("up.csv"), added.collect::<String>());
}

#[test]
fn a_filled_list_keeps_its_separator_and_is_in_utf_8() {
    let teacher = staff_room();
    let lesson = teacher.read(QUIZ).replace("points: 2", "points: 1.5");
    teacher.write(QUIZ, lesson);
    teacher.write("in/a.json", sat("Пётр Ильин", ALL_RIGHT));
    teacher.write("in/b.json", sat("Яна Ким", ""));
    teacher.write("in/c.json", sat("Гость", "next|next|Так."));
    let list =
        |points: &str| format!("7Б класс\r\n№;ФИО;Баллы\r\n1;Ильин Пётр Сергеевич;{points}\r\n;;\r\n2;Ким Яна;н\r\n");
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        teacher.write("class.csv", encode(list("")));
        let told = mark(&teacher, "--from in --class class.csv --fill up.csv --column баллы").exits(0).err;
        assert_eq!(bytes(&teacher, "up.csv"), encodings[0](list("2,5")));
        assert_has(&told, &["no points for 1 student who was not found"]);
    }
}

#[test]
fn a_fill_that_would_do_harm_is_refused() {
    let teacher = moodle_class();
    teacher.write("plain.txt", "Ann Lee\nBo O'Neil\n");
    teacher.write("twice.csv", "Name,Quiz (1),Quiz (2)\nAnn Lee,,\n");
    teacher.write("western.csv", b"Name,Quiz\nZo\xeb Lee,\n");
    for (flags, code, reason) in [
        ("--class class.csv --fill ./class.csv --column Grade", 2, "name the same file"),
        ("--class class.csv --csv class.csv", 2, "name the same file"),
        ("--class class.csv --fill up.csv", 2, "--column"),
        ("--fill up.csv --column Grade", 2, "--class"),
        ("--class class.csv --fill up.csv --column identifier", 1, "says who each student is"),
        ("--class class.csv --fill all.zip --column Grade", 1, "has students' hand-ins in it"),
        ("--class plain.txt --fill up.csv --column Grade", 1, "has no header"),
        ("--class twice.csv --fill up.csv --column Quiz", 1, "Quiz (1); Quiz (2)"),
        ("--class western.csv --fill up.csv --column Баллы", 1, "save it as UTF-8"),
        ("--class class.csv --fill up.csv --column Quiz", 1, "only from the column \"Grade\""),
        ("--class gone.csv", 1, "gone.csv: It can't be read"),
    ] {
        assert_has(&mark(&teacher, &format!("--from all.zip {flags}")).exits(code).err, &[reason]);
        assert!(!teacher.path("up.csv").exists(), "{flags}");
    }
    assert_eq!(teacher.read("class.csv"), MOODLE_WORKSHEET);
}

#[test]
fn work_counts_up_to_the_deadline_in_the_teachers_time_zone() {
    let teacher = staff_room();
    // The puzzle is finished at 23:30 by the teacher's clock, and the question answered at 00:30.
    let evening = |number| MORNING + 10 * HOUR + HOUR / 2 + if number < 3 { number - 2 } else { HOUR };
    teacher.write("in/a.json", sat_at("Ann", ALL_RIGHT, evening));
    for (due, points, is_late) in [
        ("02.03.2026", 3, false),
        ("2026-03-01", 2, true),
        ("2026-03-01T23:30", 2, true),
        ("2026-03-01T23:29", 0, true),
        ("2026-03-01T23:29Z", 3, false),
    ] {
        let graded = marked_json(&teacher, &format!("--from in --due {due}"));
        assert_eq!(column(&graded, "points"), json!([points]), "{due}");
        assert_eq!(graded["late"], if is_late { json!(["Ann"]) } else { json!([]) }, "{due}");
        assert_eq!(column(&graded, "last_work"), json!(["2026-03-01T21:30:00Z"]));
    }
    assert_has(&mark(&teacher, "--from in --due 03/01/2026").exits(2).err, &["2026-03-01"]);
}

#[test]
fn trying_every_answer_in_turn_earns_less() {
    let teacher =
        teacher_with(&[("a.json", &work_of("Ann", "how-many", "7")), ("b.json", &work_of("Bo", "how-many", "5 6 7"))]);
    let graded = grade(&teacher);
    assert_eq!(column(&graded, "points"), json!([1, 0.5]));
    assert_eq!(column(&graded, "mark"), json!([null, null]));
    assert_eq!(graded.as_object().unwrap().keys().collect::<Vec<_>>(), ["rejected", "students", "warnings"]);
}

/// Each command in a page's `sh` blocks must succeed, on the files that the page speaks of.
#[test]
fn the_pages_commands_run() {
    for page in ["docs/classroom.md", "docs/grading.md", "docs/ru/classroom.md"] {
        let text = std::fs::read_to_string(project(page)).unwrap();
        let teacher = moodle_class();
        teacher.write("homework.yaml", teacher.read(QUIZ));
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap().replace("\\\n", ""));
        let commands: Vec<String> =
            blocks.flat_map(|block| block.lines().map(str::to_owned).collect::<Vec<_>>()).collect();
        assert!(!commands.is_empty(), "{page}");
        for command in commands {
            let parts = command.trim().strip_prefix("fewest ").unwrap().split('"').enumerate();
            let words = parts
                .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
            teacher.run(&words.collect::<Vec<_>>()).exits(0);
        }
    }
}
