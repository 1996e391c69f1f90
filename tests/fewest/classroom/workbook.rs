//! The workbook: what is stored in it, and reading the teacher's points back.

use std::io::{Cursor, Read};
use std::process::Command;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use super::school::*;
use super::*;
use crate::support::{project, sample};

const ROUND: &str = "--from all.zip --class class.csv --due 2026-03-01";
const OPEN: &str = "Open answers";
/// As LibreOffice saved it after `type-points.xba`.
const SECOND_VERSION: &str = "tests/fixtures/marked-2.xlsx";

/// Saves a workbook again with these cells typed in, as a spreadsheet that works out no formulas would.
pub fn edit(teacher: &Machine, file: &str, typed: &[(&str, &str, &str)]) {
    let mut old = Xlsx::new(Cursor::new(bytes(teacher, file))).unwrap();
    let (mut new, mut names) = (rust_xlsxwriter::Workbook::new(), old.sheet_names());
    names.extend(typed.iter().map(|it| it.0.to_owned()).filter(|name| !old.sheet_names().contains(name)));
    for name in names {
        let sheet = new.add_worksheet().set_name(&name).unwrap();
        let day = rust_xlsxwriter::Format::new().set_num_format("yyyy-mm-dd hh:mm");
        let mut reader = old.worksheet_cells_reader(&name).ok();
        while let Some(cell) = reader.as_mut().and_then(|reader| reader.next_cell_with_formula().unwrap()) {
            let (row, column) = (cell.pos.0, cell.pos.1 as u16);
            match (cell.formula, Data::from(cell.value)) {
                (Some(formula), _) => sheet.write_formula(row, column, &*formula),
                (None, Data::Float(number)) => sheet.write(row, column, number),
                (None, Data::DateTime(at)) => sheet.write_with_format(row, column, at.as_f64(), &day),
                (None, other) => sheet.write(row, column, other.to_string()),
            }
            .unwrap();
        }
        for (_, place, text) in typed.iter().filter(|it| it.0 == name) {
            let (row, column) = (place[1..].parse::<u32>().unwrap() - 1, u16::from(place.as_bytes()[0] - b'A'));
            match text.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) if text.starts_with('=') => sheet.write_formula(row, column, *text).unwrap(),
                Err(_) => sheet.clear_cell(row, column).write(row, column, *text).unwrap(),
            };
        }
    }
    new.save(teacher.path(file)).unwrap();
}

fn written(teacher: &Machine, flags: &str) -> Vec<u8> {
    mark(teacher, &format!("{ROUND} {flags}")).exits(0);
    bytes(teacher, flags.rsplit(' ').next().unwrap())
}

/// Saves the open answers as `typed.xlsx`, with these points, the rows upside down, and a column put in front.
fn type_points(teacher: &Machine, points: [&str; 3]) {
    let rows = cells(&written(teacher, "--xlsx blank.xlsx"), OPEN);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in [0, 3, 2, 1].into_iter().zip(&rows) {
        sheet.write(row, 0, "Remark").unwrap().write_row(row, 1, cells.iter().map(ToString::to_string)).unwrap();
    }
    for (row, typed) in [3, 2, 1].into_iter().zip(points) {
        sheet.write(row, 4, typed).unwrap();
    }
    workbook.save(teacher.path("typed.xlsx")).unwrap();
}

#[test]
fn totals_are_formulas_with_their_values_and_words_stay_text() {
    let teacher = moodle_class();
    let workbook = written(&teacher, "--xlsx marks.xlsx");
    assert_eq!(
        lines(&workbook, "Marks")[..7],
        [
            "'Student'|'Points'|'Percent'|'Mark'|'To mark'|'Notes'|'Four litres'|'1/2'|'Why'",
            "'(out of)'|6|||||2|1|3",
            "'Ann Lee'|3|0.5|3|1|'copied'|2|1|'to mark'",
            "'Bo O'Neil'|0|0|2|1|'check the name'|'–'|0|'to mark'",
            "'Cy Fox'|||||'nothing handed in'|||",
            "'Di Ray'|2|0.3333|2|0|'late'|2|'–'|'–'",
            "'Ed Poe'|3|0.5|3|1|'copied'|2|1|'to mark'",
        ]
    );
    assert_has(&lines(&workbook, OPEN)[2], &["'Bo O'Neil'|'Why: Why can't it be done in fewer?'|'=1+1'||3|"]);
    assert_eq!(lines(&workbook, "Steps")[2], "'Bo O'Neil'|1|0|'not tried'|'unsolved'|'submitted'");
    let began = cells(&workbook, "When")[1][1].clone();
    assert!(matches!(began, Data::DateTime(at) if at.to_ymd_hms_milli() == (2026, 3, 1, 13, 0, 0, 0)));
    assert_has(&lines(&workbook, "Notes").join("\n"), &["Cy Fox", "Ann Lee and Ed Poe", "onlinetext.html"]);

    let mut xml = String::new();
    let mut zip = zip::ZipArchive::new(Cursor::new(&workbook)).unwrap();
    zip.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut xml).unwrap();
    assert_has(&xml, &["<f>SUM(G3:I3)</f><v>3</v>", r#"xSplit="1" ySplit="2""#, "frozen"]);
    assert!(workbook == written(&teacher, "--xlsx again.xlsx"));
}

#[test]
fn points_are_read_far_below_the_header_and_behind_a_long_sheet() {
    let teacher = moodle_class();
    let rows = cells(&written(&teacher, "--xlsx blank.xlsx"), OPEN);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_column(0, 0, ["Remark"; 50]).unwrap();
    let sheet = workbook.add_worksheet();
    for (row, cells) in [9, 10, 30, 500].into_iter().zip(&rows) {
        sheet.write_row(row, 0, cells.iter().map(ToString::to_string)).unwrap();
    }
    sheet.write(10, 3, 2).unwrap().write(500, 3, 1).unwrap();
    workbook.save(teacher.path("typed.xlsx")).unwrap();
    let graded = marked_json(&teacher, &format!("{ROUND} --marked typed.xlsx"));
    assert_eq!(column(&graded, "points"), json!([5, 0, 2, 4]));
}

#[test]
fn points_follow_their_answers_wherever_the_rows_go() {
    let teacher = moodle_class();
    type_points(&teacher, ["2,5", " 1 ", ""]);
    let graded = marked_json(&teacher, &format!("{ROUND} --marked typed.xlsx"));
    assert_eq!(column(&graded, "points"), json!([5.5, 1, 2, 3]));
    assert_eq!(column(&graded, "waiting"), json!([0, 0, 0, 1]));
    let russian = written(&teacher, "--marked typed.xlsx --lang ru --xlsx ru.xlsx");
    assert_has(&lines(&russian, "Оценки")[2], &["'Ann Lee'|5.5|0.9166|5|0|"]);
    let without_the_list = marked_json(&teacher, "--from all.zip --marked ru.xlsx");
    assert_eq!(column(&without_the_list, "points"), json!([5.5, 1, 3, 3]));
    let told = mark(&teacher, &format!("{ROUND} --marked typed.xlsx --fill up.csv --column Grade")).exits(0).err;
    assert_has(&told, &["still to be marked, so their cells are as they were: Ed Poe."]);
}

#[test]
fn points_that_cannot_be_are_refused_with_their_cell() {
    let teacher = moodle_class();
    for typed in ["3.5", "-1", "good", "7/10", "NaN"] {
        type_points(&teacher, ["1", typed, "1"]);
        let told = mark(&teacher, &format!("{ROUND} --marked typed.xlsx --fill up.csv --column Grade")).exits(1).err;
        assert_has(&told, &["cell E3", &format!("\"{typed}\" is not a number of points from 0 to 3")]);
        assert!(!teacher.path("up.csv").exists());
    }
    assert_has(&mark(&teacher, "--from all.zip --marked class.csv").exits(1).err, &["not an Excel workbook"]);
    teacher.write("list.xls", std::fs::read(sample("class-list.xls")).unwrap());
    assert_has(&mark(&teacher, "--from all.zip --marked list.xls").exits(1).err, &["no sheet of open answers"]);
}

#[test]
fn typed_points_are_never_lost() {
    let teacher = moodle_class();
    written(&teacher, "--xlsx typed.xlsx");
    edit(&teacher, "typed.xlsx", &[(OPEN, "D2", "3"), (OPEN, "D3", "1"), (OPEN, "D4", "0")]);
    let typed = bytes(&teacher, "typed.xlsx");
    for flag in ["--xlsx", "--html"] {
        assert_has(&mark(&teacher, &format!("{ROUND} {flag} typed.xlsx")).exits(1).err, &["has points typed into it"]);
    }
    teacher.write("in/Ann Lee_101_assignsubmission_file/a.json", sat("Ann Lee", "next|next|A new answer."));
    let changed = mark(&teacher, "--from in --marked typed.xlsx --xlsx typed.xlsx --json").exits(1);
    assert_has(&changed.err, &["cell D2: these points are not used, since that answer of Ann Lee", "would lose"]);
    assert_eq!(column(&changed.json(), "waiting"), json!([1]));
    assert!(typed == bytes(&teacher, "typed.xlsx"));
    let renewed = written(&teacher, "--marked typed.xlsx --xlsx typed.xlsx");
    assert_has(&lines(&renewed, "Marks")[2], &["'Ann Lee'|6|1|5|0|"]);
}

#[test]
fn halves_may_be_typed_as_fractions() {
    let teacher = moodle_class();
    type_points(&teacher, ["1/2", "½", "2½"]);
    assert_eq!(
        column(&marked_json(&teacher, &format!("{ROUND} --marked typed.xlsx")), "points"),
        json!([3.5, 0.5, 2, 5.5])
    );
}

#[test]
fn comments_and_typed_over_points_are_read_back_and_outlive_a_renewal() {
    let teacher = moodle_class();
    written(&teacher, "--xlsx m.xlsx");
    let typed = [
        (OPEN, "D2", "2"),
        (OPEN, "G2", "Good, but why?"),
        ("Marks", "G4", "1.5"),
        ("Marks", "I4", "1"),
        ("Marks", "B6", "4"),
        ("Marks", "D7", "5"),
    ];
    edit(&teacher, "m.xlsx", &typed);
    for _ in 0..2 {
        let graded = marked_json(&teacher, &format!("{ROUND} --marked m.xlsx --xlsx m.xlsx"));
        assert_eq!(
            (column(&graded, "points"), column(&graded, "mark")),
            (json!([5, 2.5, 4, 3]), json!(["4", "2", "4", "5"]))
        );
        assert_eq!(step(&graded["students"][0], "why")["comment"], "Good, but why?");
    }
    assert_has(
        &mark(&teacher, &format!("{ROUND} --marked m.xlsx")).out,
        &["Bo O'Neil, Four litres: 1.5 in place of 0."],
    );
    edit(&teacher, "m.xlsx", &[("Marks", "G4", "")]);
    assert_eq!(marked_json(&teacher, &format!("{ROUND} --marked m.xlsx"))["students"][1]["points"], 1);
}

#[test]
fn points_that_were_only_written_never_outlive_a_change_to_the_lesson() {
    let teacher = moodle_class();
    written(&teacher, "--xlsx m.xlsx");
    edit(&teacher, "m.xlsx", &[]);
    teacher.write(QUIZ, teacher.read(QUIZ).replace("points: 2", "points: 4"));
    let graded = marked_json(&teacher, &format!("{ROUND} --marked m.xlsx --xlsx m.xlsx"));
    assert_eq!(column(&graded, "points"), json!([5, 0, 4, 5]));
}

#[test]
fn a_workbook_with_anything_else_of_the_teachers_is_not_replaced() {
    let teacher = moodle_class();
    let blank = written(&teacher, "--xlsx m.xlsx");
    let first_version = std::fs::read(sample("marked-in-libreoffice.xlsx")).unwrap();
    for (workbook, typed, lost) in [
        (&blank, (OPEN, "H1", "Effort"), r#"your column "Effort""#),
        (&blank, ("Mine", "A1", "Plans"), r#"your sheet "Mine""#),
        (&blank, ("Marks", "F4", "was ill"), r#"changed on the sheet "Marks""#),
        (&blank, ("Marks", "B12", "=AVERAGE(B3:B7)"), r#"changed on the sheet "Marks""#),
        (&first_version, ("Marks", "J1", "Effort"), r#"your column "Effort""#),
        (&first_version, ("Mine", "A1", "Plans"), r#"your sheet "Mine""#),
        (&first_version, ("Marks", "G4", "1"), r#"typed over on the sheet "Marks""#),
    ] {
        teacher.write("m.xlsx", workbook);
        edit(&teacher, "m.xlsx", &[typed]);
        let before = bytes(&teacher, "m.xlsx");
        assert_has(&mark(&teacher, &format!("{ROUND} --marked m.xlsx --xlsx m.xlsx")).exits(1).err, &[lost]);
        mark(&teacher, &format!("{ROUND} --xlsx m.xlsx")).exits(1);
        assert!(before == bytes(&teacher, "m.xlsx"), "{typed:?}");
    }
    let mut own = rust_xlsxwriter::Workbook::new();
    own.add_worksheet().write(0, 0, "My gradebook").unwrap();
    own.save(teacher.path("own.xlsx")).unwrap();
    assert_has(&mark(&teacher, &format!("{ROUND} --xlsx own.xlsx")).exits(1).err, &["didn't write"]);
    teacher.write("m.xlsx", blank);
    assert_has(&mark(&teacher, "--from all.zip --class m.xlsx").exits(1).err, &["not a class list"]);
}

#[test]
fn each_student_gets_a_page_that_names_nobody_else() {
    let teacher = moodle_class();
    written(&teacher, "--xlsx m.xlsx");
    edit(&teacher, "m.xlsx", &[(OPEN, "D2", "2"), (OPEN, "G2", "Say <b>why</b>.")]);
    assert_has(&mark(&teacher, &format!("{ROUND} --marked m.xlsx --returns back")).exits(0).err, &["Wrote 4 pages"]);
    let (ann, bo) = (teacher.read("back/Ann Lee.html"), teacher.read("back/Bo O'Neil.html"));
    assert_has(&ann, &["5 of 6 points · mark 4", "Each pour changes only two jugs.", "Say &lt;b&gt;why&lt;/b&gt;."]);
    assert_has(&bo, &["First mistake: the answer &quot;5&quot;"]);
    assert_lacks(&ann, &["Neil", "Cy Fox", "Di Ray", "Ed Poe", "copied"]);
    assert_lacks(&teacher.read("back/Ed Poe.html"), &["Ann", "Say &lt;"]);
}

/// LibreOffice's own totals, after the typing, must be those that fewest works out from the same points.
fn assert_agrees(teacher: &Machine, saved: &[u8]) {
    teacher.write("saved.xlsx", saved);
    let ours = lines(&written(teacher, "--marked saved.xlsx --xlsx ours.xlsx"), "Marks");
    assert_eq!(ours[2], "'Ann Lee'|5.1|0.85|5|0|'copied'|2|1|2.1");
    // An earlier release had no such note.
    let without_note = |rows: &[String]| rows.join("\n").replace("'check the name'", "");
    assert_eq!(without_note(&lines(saved, "Marks")), without_note(&ours));
    assert_eq!(lines(&written(teacher, "--marked saved.xlsx --xlsx saved.xlsx"), "Marks"), ours);
}

#[test]
fn each_version_of_the_workbook_as_libreoffice_saved_it_has_our_totals() {
    assert_agrees(&moodle_class(), &std::fs::read(sample("marked-in-libreoffice.xlsx")).unwrap());
    let teacher = moodle_class();
    assert_agrees(&teacher, &std::fs::read(project(SECOND_VERSION)).unwrap());
    let graded = marked_json(&teacher, &format!("{ROUND} --marked saved.xlsx"));
    assert_eq!(column(&graded, "points"), json!([5.1, 1.5, 2, 3]));
    assert_eq!(step(&graded["students"][0], "why")["comment"], "Good, but why?");
}

/// With `FEWEST_KEEP_SAMPLE` set, it saves the newest version's fixture afresh.
#[test]
#[ignore = "needs LibreOffice"]
fn libreoffice_recalculates_when_points_are_typed() {
    let teacher = moodle_class();
    written(&teacher, "--xlsx marks.xlsx");
    let office = |argument: &str| {
        let profile = format!("-env:UserInstallation=file://{}", teacher.path("office").display());
        assert!(Command::new("soffice").args([&profile, "--headless", argument]).status().unwrap().success());
    };
    office("--terminate_after_init");
    teacher.write("office/user/basic/Standard/Module1.xba", include_str!("type-points.xba"));
    office(&format!("macro:///Standard.Module1.Main(\"file://{}\")", teacher.path("marks.xlsx").display()));
    assert_agrees(&teacher, &bytes(&teacher, "marks.xlsx"));
    if std::env::var_os("FEWEST_KEEP_SAMPLE").is_some() {
        std::fs::copy(teacher.path("marks.xlsx"), project(SECOND_VERSION)).unwrap();
    }
}
