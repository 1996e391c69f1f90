//! Where each dropped file goes.

use serde_json::json;

use super::teacher::{Teacher, hand_in};
use super::{LESSON, ask, workbench, zip};

const QUIZ: (&str, &str) = ("quiz.yaml", "id: quiz\nsteps:\n- {id: a, text: One?, question: {answer: 1}}\n");

fn utf16(bytes: &[u8]) -> Vec<u8> {
    format!("\u{feff}{}", String::from_utf8_lossy(bytes)).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn each_file_goes_where_it_belongs_or_is_refused_by_name() {
    let work = hand_in(QUIZ, "Ann", 1, &["1"]);
    let mut teacher = Teacher::new(QUIZ, vec![("ann.json", work.clone())]);
    teacher.grade();
    let [workbook, results] = ["workbook", "json"].map(|what| teacher.download(what, "").0);
    let [page, package] = [false, true].map(|is_package| {
        teacher.ask(json!({"export": {"isPackage": is_package, "lang": "", "script": "", "style": "", "words": ""}}));
        teacher.workbench.take_output()
    });
    let mut list = rust_xlsxwriter::Workbook::new();
    list.add_worksheet().write_column(0, 0, ["Name", "Ann Lee"]).unwrap();
    let sort = |path: &str, bytes: &[u8]| ask(&mut workbench(), json!({"sort": {"path": path}}), bytes).unwrap();
    for (path, bytes, purpose) in [
        ("a.yaml", LESSON.to_vec(), "lesson"),
        ("a.yaml.txt", LESSON.to_vec(), "lesson"),
        ("a.txt", utf16(LESSON), "lesson"),
        ("board.PNG", b"\x89PNG".to_vec(), "lesson"),
        ("course.zip", zip(&[("term/a.yaml", LESSON), ("term/package.json", b"{}")]), "lesson"),
        ("ann.json", work.clone(), "handIn"),
        ("ann.txt", utf16(&work), "handIn"),
        ("ann.md", work.clone(), "handIn"),
        ("ann.zip", work.clone(), "handIn"),
        ("cut.json", work[..40].to_vec(), "handIn"),
        ("all.zip", zip(&[("Ann/ann.json", &work), ("Bo/quiz.yaml", LESSON)]), "handIn"),
        ("7b.txt", "Ann Lee\nПётр Ильин\n".into(), "classList"),
        ("7b.CSV", b"Name\nAnn Lee\n".to_vec(), "classList"),
        ("7b.xlsx", list.save_to_buffer().unwrap(), "classList"),
        ("marks.xlsx", workbook, "marked"),
    ] {
        assert_eq!(sort(path, &bytes)["purpose"], purpose, "{path}");
    }
    for (path, bytes, reason) in [
        ("quiz.html", page, "is a finished page"),
        ("quiz-scorm.zip", package, "is a package"),
        ("results.json", results, "is not a student's hand-in"),
        ("essay.docx", zip(&[("[Content_Types].xml", b"")]), "is not a lesson"),
        ("scan.pdf", b"%PDF-1.7".to_vec(), "is not a lesson"),
        ("photos.zip", zip(&[("a.png", b"")]), "has no lesson and no hand-in"),
        ("cut.zip", zip(&[("a.yaml", LESSON)])[..50].to_vec(), "is damaged"),
    ] {
        let verdict = sort(path, &bytes);
        assert!(verdict["refusal"].as_str().unwrap().starts_with(&format!("{path} {reason}")), "{verdict}");
    }
}
