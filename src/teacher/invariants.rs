//! What must hold for any file that a teacher is given or gives. The fuzz targets call these.

use std::sync::{Arc, LazyLock};

use super::grading::{ClassList, Due, Gradebook, OneThread, Round, Zone, grade};
use super::reports::{filled_gradebook, write_class_json, write_class_page, write_spreadsheet};
use crate::base::text::{Lang, is_unsafe};
use crate::lessons::lesson::{Bundle, Course};
use crate::lessons::search::Solutions;
use crate::student::progress::hand_in::HandIn;

const LESSON: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/lesson.yaml"));

static COURSE: LazyLock<Arc<Course>> =
    LazyLock::new(|| Arc::new(Bundle::of_lesson("a.yaml", LESSON.to_vec()).load().course));
static SOLUTIONS: LazyLock<Arc<Solutions>> = LazyLock::new(|| Arc::new(Solutions::new(10_000)));

/// Grades one file, and sees that every report can be written and that no text becomes markup.
fn reported(file: &[u8], class: Option<ClassList>) -> Gradebook {
    let round = Round { class, due: None, zone: Zone::fixed(0), now: i64::MAX, matches: Vec::new(), same: Vec::new() };
    let files = vec![("a.json".to_owned(), Arc::from(file))];
    let book = grade(COURSE.clone(), SOLUTIONS.clone(), &files, round, &mut OneThread);
    let [page, json, _] = [write_class_page, write_class_json, write_spreadsheet].map(|write| {
        let mut bytes = Vec::new();
        write(&book, Lang::En, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    });
    assert!(!page.contains("<script") && serde_json::from_str::<serde_json::Value>(&json).is_ok());
    book
}

/// Any file is graded or refused, and a hand-in that is read is written back with the same work.
pub fn any_hand_in(bytes: &[u8]) {
    assert!(reported(bytes, None).papers.iter().all(|paper| !paper.name.contains(is_unsafe)));
    if let Ok(hand_in) = HandIn::parse(bytes) {
        let again = HandIn::parse(hand_in.to_json().as_bytes()).expect("its own hand-in");
        assert_eq!((again.student.key, again.events.len()), (hand_in.student.key, hand_in.events.len()));
    }
}

/// Any file is a class list or is refused, and filling in a gradebook leaves it the same class.
pub fn any_class_list(bytes: &[u8]) {
    let class = match ClassList::read(bytes, &[]) {
        Ok(class) => class,
        Err(unread) => return assert!(!unread.problem.say_in_full(Lang::Ru).contains(is_unsafe)),
    };
    let names: Vec<String> = class.names().map(str::to_owned).collect();
    assert!(names.iter().all(|name| !name.trim().is_empty() && !name.contains(is_unsafe)), "{names:?}");
    assert_eq!(class.short_names().len(), names.len());
    if let Ok(filled) = filled_gradebook(&reported(b"", Some(class)), "Week 1")
        && let Ok(again) = ClassList::read(&filled.bytes, &[])
    {
        assert_eq!(again.names().collect::<Vec<_>>(), names);
    }
}

/// Any text is a due date or is refused, and a date that is said is read back to the minute.
pub fn any_date(text: &str) {
    let zone = Zone::fixed(3_600);
    let Ok(Due(moment)) = Due::parse(text, &zone) else { return };
    for lang in [Lang::En, Lang::Ru].into_iter().filter(|_| zone.local(moment).is_some()) {
        let Due(again) = Due::parse(&zone.say(moment, lang), &zone).expect("its own date");
        assert!(again.abs_diff(moment) < 60_000);
    }
}
