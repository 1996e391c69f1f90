//! A class that has sat a test, and the files in which platforms give its work to the teacher.

use std::io::{Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::support::Ran;

pub const QUIZ: &str = "quiz.yaml";
/// 2026-03-01 at 10:00 in UTC.
pub const MORNING: i64 = 1_772_359_200_000;
pub const HOUR: i64 = 3_600_000;
pub const ALL_RIGHT: &str = "1-2|2-3|3-1|next|4|next";

pub const MOODLE_WORKSHEET: &str = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\
    \"Grade can be changed\",\"Last modified (submission)\",\"Last modified (grade)\"\n\
    \"Participant 101\",\"Ann Lee\",ann@example.org,\"Submitted for grading\",,6.00,Yes,\"Sunday, 1 March 2026, 11:00 AM\",-\n\
    \"Participant 102\",\"Bo O'Neil\",bo@example.org,\"Submitted for grading\",,6.00,Yes,\"Sunday, 1 March 2026, 11:00 AM\",-\n\
    \"Participant 103\",\"Cy Fox\",cy@example.org,\"No submission\",1.00,6.00,Yes,-,-\n\
    \"Participant 104\",\"Di Ray\",di@example.org,\"Submitted for grading\",,6.00,Yes,\"Monday, 2 March 2026, 9:00 AM\",-\n\
    \"Participant 105\",\"Ed Poe\",ed@example.org,\"Submitted for grading\",,6.00,Yes,\"Sunday, 1 March 2026, 11:00 AM\",-\n";

pub fn staff_room() -> Machine {
    let machine = Machine::new();
    machine.write(QUIZ, include_str!("quiz.yaml"));
    machine
}

/// The hand-in of one sitting, whose `lines` are parted by `|`. An event follows each minute from [`MORNING`].
pub fn sat(student: &str, lines: &str) -> String {
    sat_at(student, lines, |number| MORNING + number * 60_000)
}

pub fn sat_at(student: &str, lines: &str, moment: impl Fn(i64) -> i64) -> String {
    let (machine, student) = (staff_room(), format!("--student={student}"));
    machine.type_into(&[QUIZ, &student], &lines.replace('|', "\n")).exits(0);
    machine.run(&["hand-in", QUIZ, &student, "--out", "out.json"]).exits(0);
    let mut text = machine.read("out.json");
    let file: Value = serde_json::from_str(&text).unwrap();
    let events = file["work"].as_array().unwrap().iter().flat_map(|step| step["events"].as_array().unwrap());
    let mut moments: Vec<i64> = events.map(|event| event["at"].as_i64().unwrap()).collect();
    moments.sort_unstable();
    for (number, real) in (0..).zip(moments) {
        text = text.replace(&format!("\"at\":{real},"), &format!("\"at\": {},", moment(number)));
    }
    text
}

/// With Zip64 and data descriptors, as Moodle's are.
pub fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new_stream(Vec::new());
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default().large_file(true)).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Ann has it all right, Bo changes a right answer to a wrong one, Cy hands in nothing, Di ends a day late, and
/// Ed hands in Ann's file under his own name.
pub fn moodle_class() -> Machine {
    let ann = sat("Ann Lee", &format!("{ALL_RIGHT}|Each pour changes only two jugs."));
    let late = |number| MORNING + if number < 3 { number } else { 24 * HOUR + number };
    let files = [
        ("Ed Poe_105_assignsubmission_file/work.json", ann.replace("Ann Lee", "Ed Poe")),
        ("Ann Lee_101_assignsubmission_file/Ann Lee.json", ann),
        ("Bo O'Neil_102_assignsubmission_file/bobby.json", sat("bobby", "next|4|5|next|=1+1")),
        ("Di Ray_104_assignsubmission_file/Ray Di.json", sat_at("Ray Di", &format!("{ALL_RIGHT}|Late words."), late)),
        ("Di Ray_104_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry that it is late.</p>".into()),
    ];
    let teacher = staff_room();
    teacher.write("all.zip", zipped(&files));
    teacher.write("class.csv", MOODLE_WORKSHEET);
    teacher
}

/// `fewest grade` on the quiz, by a teacher who is three hours east of UTC. The `flags` are parted by spaces, and
/// `~` is a space within one.
pub fn mark(teacher: &Machine, flags: &str) -> Ran {
    let flags: Vec<String> = flags.split(' ').map(|flag| flag.replace('~', " ")).collect();
    let arguments: Vec<&str> = ["grade", QUIZ].into_iter().chain(flags.iter().map(String::as_str)).collect();
    let output = teacher.command(&arguments).env("TZ", "MSK-3").output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code(), out, err }
}

pub fn marked_json(teacher: &Machine, flags: &str) -> Value {
    mark(teacher, &format!("{flags} --json")).exits(0).json()
}

/// One field of each student.
pub fn column(graded: &Value, field: &str) -> Value {
    graded["students"].as_array().unwrap().iter().map(|student| student[field].clone()).collect()
}

/// Each warning's code and students.
pub fn warnings(graded: &Value) -> Vec<String> {
    let line = |warning: &Value| format!("{} {}", warning["code"].as_str().unwrap(), warning["students"]);
    graded["warnings"].as_array().unwrap().iter().map(line).collect()
}

/// The cells of a CSV file with commas.
pub fn csv_cells(text: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// A teacher with these files in the folder `in`, and this list in `class.txt`.
pub fn teacher(files: &[(&str, &str)], class: impl AsRef<[u8]>) -> Machine {
    let teacher = staff_room();
    for (name, contents) in files {
        teacher.write(&format!("in/{name}"), contents);
    }
    teacher.write("class.txt", class);
    teacher
}

/// A class list as a platform or a teacher made it.
pub fn list(name: &str) -> Vec<u8> {
    std::fs::read(crate::support::project(&format!("tests/fixtures/lists/{name}"))).unwrap()
}

/// The words of a report, however it is wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn bytes(machine: &Machine, file: &str) -> Vec<u8> {
    std::fs::read(machine.path(file)).unwrap()
}

/// The values that are stored in a sheet's cells.
pub fn cells(workbook: &[u8], sheet: &str) -> Vec<Vec<Data>> {
    Xlsx::new(Cursor::new(workbook)).unwrap().worksheet_range(sheet).unwrap().rows().map(<[Data]>::to_vec).collect()
}

/// A line for each row, with its text in quotes and its numbers bare.
pub fn lines(workbook: &[u8], sheet: &str) -> Vec<String> {
    let shown = |cell: &Data| match cell {
        Data::String(text) if !text.is_empty() => format!("'{text}'"),
        other => other.to_string(),
    };
    cells(workbook, sheet).iter().map(|row| row.iter().map(shown).collect::<Vec<_>>().join("|")).collect()
}
