//! What must hold for any suspend data. A fuzz target calls it.

use std::sync::{Arc, LazyLock};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::suspend::LONGEST;
use super::{Launch, Platform};
use crate::lessons::lesson::{Bundle, Who};
use crate::lessons::search::Solutions;
use crate::student::progress::{Assignment, Record, Student, merge};

const LESSON: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/lesson.yaml"));

static ASSIGNMENT: LazyLock<Assignment> = LazyLock::new(|| {
    let (course, solutions) = (Bundle::of_lesson("a.yaml", LESSON.to_vec()).load().course, Solutions::new(10_000));
    for variant in course.steps().flat_map(|at| course.step(at).searches()) {
        assert!(solutions.solve(variant).is_ok());
    }
    Assignment::new(Arc::new(course), Who::Student("Ann".to_owned()), Arc::new(solutions))
});

/// Any data opens, and what is written back fits and earns the same. The first byte says whether the rest is the whole
/// text, or the work inside one format's wrapping.
pub fn any_suspend_data(bytes: &[u8]) {
    let suspended = match bytes {
        [1, work @ ..] => format!("fewest1.{}", URL_SAFE_NO_PAD.encode(work)),
        [format @ (2 | 3), work @ ..] => format!("fewest{format}.7.{}", URL_SAFE_NO_PAD.encode(work)),
        text => String::from_utf8_lossy(text).into_owned(),
    };
    let (grades, written) = reopen(suspended);
    if let Some(written) = written {
        assert!(written.len() <= LONGEST);
        let is_whole = !written.starts_with("fewest3~");
        assert!(reopen(written).0 == grades || !is_whole);
    }
}

fn reopen(suspended: String) -> (Vec<&'static str>, Option<String>) {
    let (launch, student) = (Launch { suspended, ..Launch::default() }, Student::new("Ann").unwrap());
    let (mut platform, events) = Platform::open(&launch, 7, vec![ASSIGNMENT.clone()], &student, &[]);
    let events = merge(events);
    let record = Record::replay(ASSIGNMENT.clone(), &events);
    let grades = ASSIGNMENT.course.steps().map(|at| record.score(at).grade.code()).collect();
    (grades, platform.report(&record, &events, true).and_then(|report| report.suspended))
}
