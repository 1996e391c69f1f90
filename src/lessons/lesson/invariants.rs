//! What must hold for any input whatever. The seeded tests in `properties.rs` and the fuzz targets both call these.

use super::check;
use super::model::{Course, Step};
use super::read::Bundle;
use crate::base::text::{Lang, is_unsafe};
use crate::lessons::markdown;
use crate::lessons::search::Solutions;

/// Loading and checking end in a lesson or an error, and every problem can be shown. Returns a lesson that reads.
fn load(file: &str, bytes: &[u8]) -> Option<Course> {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let loaded = Bundle::of_lesson(file, bytes.to_vec()).load();
    assert!(loaded.has_errors() || loaded.course.steps().next().is_some(), "neither a lesson nor an error");
    for problem in check(&loaded, &Solutions::new(2_000)) {
        assert!(problem.place().0 <= lines, "{problem:?}");
        for lang in [Lang::En, Lang::Ru] {
            assert!(problem.message.remedy(lang).is_some(), "{problem:?}");
            assert!(!problem.render(lang, 60).contains(is_unsafe), "{problem:?}");
        }
    }
    (!loaded.has_errors()).then_some(loaded.course)
}

/// Any file is a lesson or has an error, and a lesson's texts reach a terminal with no control codes.
pub fn any_file(name: &str, bytes: &[u8]) {
    let Some(course) = load(name, bytes) else { return };
    for template in course.lessons[0].steps.iter().flat_map(Step::templates) {
        let lines = markdown::plain(&template.fill(|_| "7".to_owned()));
        assert!(!lines.concat().contains(is_unsafe), "{lines:?}");
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Any text may stand beside a puzzle, and one with no `{{` quotes none of its numbers.
pub fn any_placeholders(text: &str) {
    let lesson = format!("steps:\n- id: a\n  text: {}\n  tower: {{discs: 1}}\n", quoted(text));
    let Some(course) = load("a.yaml", lesson.as_bytes()) else { return };
    let template = &course.lessons[0].steps[0].text;
    assert!(template.references().count() <= text.matches("{{").count());
    assert!(template.references().all(|reference| reference.step == 0));
}

/// The first line is a puzzle, pictures and all, and each later one is typed at it. A move that is taken is a legal
/// one, and its standard text makes the same move, since that is what is stored.
pub fn any_moves(text: &str) {
    let (puzzle, typed) = text.split_once('\n').unwrap_or((text, ""));
    let Some(course) = load("a.yaml", format!("steps:\n- {puzzle}\n").as_bytes()) else { return };
    let Some(puzzle) = course.lessons[0].steps[0].variants().first().map(|variant| &variant.puzzle) else { return };
    let mut position = puzzle.start();
    for text in typed.lines().flat_map(|line| puzzle.split(line)).take(50) {
        if puzzle.is_goal(&position) {
            return;
        }
        match puzzle.play(&position, &text) {
            Ok(ply) => {
                let again = puzzle.play(&position, &ply.text).expect("its own move text");
                assert!(again.text == ply.text && puzzle.same(&again.after, &ply.after), "{text}");
                let listed = puzzle.find_move(&position, &mut |_, after| puzzle.same(after, &ply.after));
                assert!(listed.is_some() || puzzle.handling().is_some(), "{text}");
                assert!(!puzzle.word(&position, &ply).phrase.say(Lang::En).is_empty());
                position = ply.after;
            }
            Err(reason) => assert!(!reason.say(Lang::Ru).contains(is_unsafe)),
        }
    }
}
