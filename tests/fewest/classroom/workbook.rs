//! The workbook: what is stored in it, and reading the teacher's points back.

use std::io::{Cursor, Read};
use std::process::Command;

use serde_json::json;

use super::school::*;
use super::*;
use crate::support::sample;

const ROUND: &str = "--from all.zip --class class.csv --due 2026-03-01";
const OPEN: &str = "Open answers";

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
            "'Bo O'Neil'|0|0|2|1||'–'|0|'to mark'",
            "'Cy Fox'|||||'nothing handed in'|||",
            "'Di Ray'|2|0.3333|2|0|'late'|2|'–'|'–'",
            "'Ed Poe'|3|0.5|3|1|'copied'|2|1|'to mark'",
        ]
    );
    assert_has(&lines(&workbook, OPEN)[2], &["'Bo O'Neil'|'Why: Why can't it be done in fewer?'|'=1+1'||3|"]);
    assert_eq!(lines(&workbook, "Steps")[2], "'Bo O'Neil'|1|0|'not tried'|'unsolved'|'submitted'");
    let began = cells(&workbook, "When")[1][1].clone();
    assert!(matches!(began, calamine::Data::DateTime(at) if at.to_ymd_hms_milli() == (2026, 3, 1, 13, 0, 0, 0)));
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
    assert_has(&told, &["leave out 1 open answer"]);
}

#[test]
fn points_that_cannot_be_are_refused_with_their_cell() {
    let teacher = moodle_class();
    for typed in ["3.5", "-1", "good", "1/2", "NaN"] {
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
    type_points(&teacher, ["3", "1", "0"]);
    let typed = bytes(&teacher, "typed.xlsx");
    for flag in ["--xlsx", "--html"] {
        assert_has(&mark(&teacher, &format!("{ROUND} {flag} typed.xlsx")).exits(1).err, &["has points typed into it"]);
    }
    teacher.write("in/Ann Lee_101_assignsubmission_file/a.json", sat("Ann Lee", "next|next|A new answer."));
    let changed = mark(&teacher, "--from in --marked typed.xlsx --xlsx typed.xlsx --json").exits(1);
    assert_has(&changed.err, &["cell E4: these points are not used, since that answer of Ann Lee", "would lose"]);
    assert_eq!(column(&changed.json(), "waiting"), json!([1]));
    assert!(typed == bytes(&teacher, "typed.xlsx"));
    let renewed = written(&teacher, "--marked typed.xlsx --xlsx typed.xlsx");
    assert_has(&lines(&renewed, "Marks")[2], &["'Ann Lee'|6|1|5|0|"]);
}

/// LibreOffice's own totals, after the typing, must be those that fewest works out from the same points.
fn assert_agrees(teacher: &Machine, saved: &[u8]) {
    teacher.write("saved.xlsx", saved);
    let ours = lines(&written(teacher, "--marked saved.xlsx --xlsx ours.xlsx"), "Marks");
    assert_eq!(ours[2], "'Ann Lee'|5.1|0.85|5|0|'copied'|2|1|2.1");
    assert_eq!(lines(saved, "Marks"), ours);
}

#[test]
fn the_workbook_that_libreoffice_saved_has_our_totals() {
    assert_agrees(&moodle_class(), &std::fs::read(sample("marked-in-libreoffice.xlsx")).unwrap());
}

/// With `FEWEST_KEEP_SAMPLE` set, it saves the sample afresh.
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
        std::fs::copy(teacher.path("marks.xlsx"), sample("marked-in-libreoffice.xlsx")).unwrap();
    }
}
