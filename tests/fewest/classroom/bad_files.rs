//! A bad file is listed with its reason, and never stops the rest.

use super::*;

/// The reason for each rejected file, in a folder where Ann's is graded all the same.
fn reasons(teacher: &Machine) -> Vec<(String, String)> {
    let graded = grade(teacher);
    assert_eq!(each(&graded["students"], "name"), ["Ann"]);
    assert_eq!(step(&graded["students"][0], "four")["result"], "optimal");
    let both = each(&graded["rejected"], "file").into_iter().zip(each(&graded["rejected"], "reason"));
    both.map(|(file, reason)| (file.to_owned(), reason.to_owned())).collect()
}

#[test]
fn each_kind_of_bad_file_has_its_reason() {
    let good = work_of("Ann", "four", BEST_FOUR);
    let teacher = teacher_with(&[("good.json", &good)]);
    let bad: [(&str, Vec<u8>, &str); 12] = [
        ("all.zip", b"PK\x03\x04\x14\0".into(), "The zip is damaged"),
        ("cat.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0".into(), "not a fewest hand-in"),
        (
            "course.json",
            good.replace("homework", "algebra").replace("outline", "o").into(),
            "another course, with the lessons algebra",
        ),
        ("cut.json", good[..good.len() / 2].into(), "cut short"),
        ("damaged.json", good.replacen(r#""do":"move""#, r#""do":"win""#, 1).into(), "damaged at line 8"),
        ("deep.json", "[".repeat(100_000).into(), "not a fewest hand-in"),
        ("empty.json", Vec::new(), "cut short"),
        ("id.json", good.replacen(r#""id":""#, r#""id":"x"#, 1).into(), "not an event's id"),
        ("large.json", (good.clone() + &" ".repeat(16 << 20)).into(), "the limit is 16 MiB"),
        ("nameless.json", good.replace("Ann", " ").into(), "A name needs"),
        ("newer.json", good.replace(r#""format": 3"#, r#""format": 4"#).into(), "newer fewest (format 4"),
        ("other.json", br#"{"student": "Bo", "mark": 5}"#.into(), "not a fewest hand-in"),
    ];
    bad.iter().for_each(|(name, contents, _)| teacher.write(&format!("in/{name}"), contents));
    let reasons = reasons(&teacher);
    assert_eq!(reasons.len(), bad.len(), "{reasons:?}");
    for ((file, reason), (name, _, expected)) in reasons.iter().zip(&bad) {
        assert_eq!(file, name);
        assert!(reason.contains(expected), "{file}: {reason}");
    }
}

#[test]
fn a_student_whose_newer_file_cannot_be_read_is_pointed_out() {
    let (first, newer) = (work_of("Анна", "four", BEST_FOUR), work_of("Анна", "eight", BEST_EIGHT));
    let teacher = teacher_with(&[("a.json", &first), ("b.json", &newer[..newer.len() - 20])]);
    teacher.write("in/c.json", encoding_rs::WINDOWS_1251.encode(&newer.replace("Анна", "Борис Lee")).0);
    let graded = grade(&teacher);
    assert_eq!(super::school::warnings(&graded), [r#"unread-file ["Анна"]"#]);
    assert_has(each(&graded["rejected"], "reason")[1], &["Save it as UTF-8"]);
    teacher.run(&["grade", LESSON, "--from", "in", "--csv", "in/c.json"]).exits(1);
}

#[test]
fn a_file_saved_again_by_notepad_is_still_good() {
    let good = format!("\u{feff}{}", work_of("Ann", "four", BEST_FOUR).replace('\n', "\r\n"));
    let teacher = teacher_with(&[("utf-8.txt", &good)]);
    teacher.write("in/utf-16.txt", good.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(reasons(&teacher), []);
}

#[test]
fn hidden_files_and_the_reports_are_skipped() {
    let good = work_of("Ann", "four", BEST_FOUR);
    let teacher =
        teacher_with(&[("a.json", &good), (".DS_Store", "x"), ("__MACOSX/._a.json", "x"), (".git/HEAD", "x")]);
    let arguments = ["grade", LESSON, "--from", "in", "--json", "--csv", "in/marks.csv", "--html", "./in/class.html"];
    teacher.run(&arguments).exits(0);
    assert_eq!(teacher.run(&arguments).exits(0).json()["rejected"], serde_json::json!([]));
}

#[test]
fn a_report_never_replaces_a_hand_in() {
    let good = work_of("Ann", "four", BEST_FOUR);
    let teacher = teacher_with(&[("a.json", &good)]);
    teacher.run(&["grade", LESSON, "--from", "in", "--csv", "in/a.json"]).exits(1);
    assert_eq!(teacher.read("in/a.json"), good);
}

#[cfg(target_os = "linux")]
#[test]
fn links_pipes_and_strange_names_are_listed() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let teacher = computer();
    teacher.write("elsewhere.json", work_of("Ann", "four", BEST_FOUR));
    teacher.write("in/e\x1b[2J\nscape", "junk!");
    std::fs::write(teacher.path("in").join(std::ffi::OsStr::from_bytes(b"latin\xe9")), "junk!").unwrap();
    for (target, link) in [("../elsewhere.json", "ann.json"), (".", "circle"), ("gone", "dangling"), ("self", "self")] {
        symlink(target, teacher.path("in").join(link)).unwrap();
    }
    assert!(std::process::Command::new("mkfifo").arg(teacher.path("in/pipe")).status().unwrap().success());
    let files: Vec<String> = reasons(&teacher).into_iter().map(|(file, _)| file).collect();
    assert_eq!(files, ["circle", "dangling", "e\u{fffd}[2J scape", "latin\u{fffd}", "pipe", "self"]);
    assert_lacks(&teacher.run(&["grade", LESSON, "--from", "in"]).exits(0).out, &["\x1b"]);
}

#[test]
fn with_nothing_to_grade_the_teacher_is_told() {
    let (teacher, arguments) = (computer(), ["grade", LESSON, "--from", "in", "--json"]);
    assert_has(&teacher.run(&arguments).exits(1).err, &["no such file or folder"]);
    teacher.write("in/.keep", "");
    assert_has(&teacher.run(&arguments).exits(0).err, &["There is no hand-in"]);
    teacher.write("in/cat.jpg", "junk!");
    assert_eq!(each(&teacher.run(&arguments).exits(1).json()["rejected"], "file"), ["cat.jpg"]);
}
