//! No output replaces anybody's work, whatever the file is called.

use std::fs;

use super::*;

const FILE: &str = "week.txt";
const WRITERS: [&[&str]; 5] = [
    &["worksheet", FILE, "--out"],
    &["grade", FILE, "--from", "in", "--csv"],
    &["grade", FILE, "--from", "in", "--html"],
    &["hand-in", FILE, "--student", "Ann", "--out"],
    &["find", "jugs", "--optimal", "3", "--count", "1", "--out"],
];

fn teacher() -> Machine {
    let machine = with_file(FILE, lesson(&[JUGS]));
    sit(&machine, FILE, "Bo", POURS);
    machine.write("in/bo", hand_in(&machine, FILE, "Bo"));
    machine
}

fn write_to(machine: &Machine, writer: &[&str], out: &str) -> Ran {
    machine.run(&[writer, &[out]].concat())
}

#[test]
fn every_command_leaves_every_kind_of_work_alone() {
    let machine = teacher();
    let utf_16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let bos = machine.read("in/bo");
    machine.write("broken.html", "title: [\nsteps:\n  - text: half written");
    machine.write("notepad.csv", utf_16(&lesson(&[JUGS])));
    machine.write("flow.json", r#"{"steps": [{"text": "Hello"}]}"#);
    machine.write("fenced.txt", format!("## Pour\n\n```step\n{JUGS}\n```\n"));
    machine.write("prose.md", "# Only words\n");
    machine.write("manifest", "title: Autumn\nlessons: [week.txt]\n");
    machine.write("cut.html", &bos[..200]);
    machine.write("nameless.json", &bos[..40]);
    machine.write("utf-16.json", utf_16(&bos));
    machine.write("backup.html", fs::read(machine.path(DATABASE)).unwrap());
    machine.write("locked.html", "<!DOCTYPE html>");
    let mut read_only = fs::metadata(machine.path("locked.html")).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(machine.path("locked.html"), read_only).unwrap();
    let kinds: [(&str, &[&str]); 5] = [
        ("like a lesson", &[FILE, "broken.html", "notepad.csv", "flow.json", "fenced.txt", "prose.md", "manifest"]),
        ("the work of Bo", &["in/bo", "cut.html", "utf-16.json"]),
        ("hand-in", &["nameless.json"]),
        ("database", &[DATABASE, "backup.html"]),
        ("read-only", &["locked.html"]),
    ];
    for (reason, files) in kinds {
        for file in files {
            let before = fs::read(machine.path(file)).unwrap();
            for writer in WRITERS {
                assert_has(&write_to(&machine, writer, file).exits(1).err, reason);
                assert!(fs::read(machine.path(file)).unwrap() == before, "{writer:?} {file}");
            }
        }
    }
}

#[test]
fn an_earlier_output_is_replaced_whatever_it_is_called() {
    let machine = teacher();
    for (writer, out) in WRITERS.into_iter().zip(["sheet.md", "marks.txt", "report.yaml", "ann.md"]) {
        write_to(&machine, writer, out).exits(0);
        write_to(&machine, writer, out).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let machine = teacher();
    for (writer, mode) in WRITERS.into_iter().zip([0o600, 0o640, 0o666, 0o660, 0o604]) {
        machine.write("out", "old");
        fs::set_permissions(machine.path("out"), PermissionsExt::from_mode(mode)).unwrap();
        write_to(&machine, writer, "out").exits(0);
        assert_ne!(machine.read("out"), "old");
        assert_eq!(fs::metadata(machine.path("out")).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_misleading_name_is_told_what_the_file_is() {
    let machine = teacher();
    assert_has(&write_to(&machine, WRITERS[0], "sheet.pdf").exits(0).err, "is an HTML page");
    assert_has(&write_to(&machine, WRITERS[1], "marks.xlsx").exits(0).err, "is a CSV table");
    assert!(!write_to(&machine, WRITERS[0], "sheet.HTML").exits(0).err.contains("HTML page"));
}

#[test]
fn two_reports_cannot_share_a_file_under_two_names() {
    teacher().run(&["grade", FILE, "--from", "in", "--csv", "marks", "--html", "./marks"]).exits(2);
}
