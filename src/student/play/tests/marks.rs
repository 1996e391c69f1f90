//! Points on show, and a test, which shows no result.

use super::*;

fn marked(keys: &str, steps: &[&str]) -> Face {
    let lesson = format!("{{id: a, {keys}, steps: [{{{}}}]}}", steps.join("}, {"));
    Face::open(course(&Bundle::of_lesson("a.yaml", lesson.into_bytes())), Vec::new(), limits::POSITIONS, 1)
}

fn points(face: &Face) -> Option<String> {
    face.step().points.map(|points| points.say(Lang::En))
}

fn card(face: &mut Face) -> String {
    let Screen::List(list) = face.act(Intent::Do(Command::Next)).play.view().screen else { panic!("no card") };
    let entries = list.entries.iter().map(|entry| format!("{:?} {}", entry.grades, entry.summary.say(Lang::En)));
    entries.chain([said(&list.notes)]).collect::<Vec<_>>().join("\n")
}

/// All that the student can see of how the step went, with no count of moves.
fn seen(face: &mut Face) -> String {
    let (view, step) = (face.play.view(), face.step());
    let offers: Vec<_> = view.offers.iter().map(|offer| (offer.command, offer.is_main, offer.cost.clone())).collect();
    let tones: Vec<_> = step.status.iter().map(|note| matches!(note, Note::Said(Tone::Win | Tone::Star, _))).collect();
    let state = format!("{:?} {offers:?} {:?} {:?} {tones:?}", view.header.marks, view.enter, step.earned);
    let words = format!("{} {:?} {}", face.status(), points(face), face.act(Intent::Do(Command::Hint)).reply());
    format!("{state} {words} {}", card(face)).replace(|sign: char| sign.is_ascii_digit(), "#")
}

#[test]
fn points_show_only_where_the_lesson_has_them() {
    assert_eq!(points(&Face::with(&[JUGS])), None);
    let mut face = marked("marks: {5: 85%, 4: 50%, 2: 0%}", &[&format!("{JUGS}, points: 3"), "question: {answer: 7}"]);
    assert_eq!(points(&face).as_deref(), Some("3 points"));
    assert_eq!(points(face.press(EIGHT_POURS)).as_deref(), Some("points: 1.5 of 3"));
    face.press("n").act(Intent::Line("7".into()));
    has(&card(&mut face), "Your points: 2.5 of 4. Your mark so far: 4");
}

#[test]
fn no_mark_is_told_while_an_open_answer_waits() {
    let mut face = marked("marks: {5: 85%, 2: 0%}", &["id: why, points: 2, question: {open: yes}"]);
    let card = card(face.act(Intent::Line("Because".into())));
    has(&card, "Your teacher has yet to mark");
    assert!(!card.contains("so far"));
}

#[test]
fn in_a_test_a_better_and_a_worse_finish_look_alike() {
    let [best, longer] = [SEVEN_POURS, EIGHT_POURS].map(|keys| {
        let mut face = marked("test: yes", &[&format!("{JUGS}, points: 3, hints: [Think.]")]);
        (face.press(keys).play.record().grade(At::default()), seen(&mut face))
    });
    assert_eq!((best.0, longer.0), (Grade::Optimal, Grade::Solved));
    assert_eq!(best.1, longer.1);
    assert!(!best.1.contains("points") && !best.1.contains("Think"), "{}", best.1);
}

#[test]
fn in_a_test_a_right_and_a_wrong_claim_look_alike() {
    let [right, wrong] = [IMPOSSIBLE_JUGS, JUGS].map(|puzzle| {
        let mut face = marked("test: yes", &[puzzle]);
        (face.press("iy").play.record().grade(At::default()), seen(&mut face))
    });
    assert_eq!((right.0, wrong.0), (Grade::Optimal, Grade::Unsolved));
    assert_eq!(right.1, wrong.1);
}

#[test]
fn in_a_test_a_right_and_a_wrong_answer_look_alike() {
    let [right, wrong] = ["7", "8"].map(|answer| {
        let mut face = marked("test: yes", &["question: {answer: 7, explain: Seven., if_wrong: {8: Eight.}}"]);
        (face.act(Intent::Line(answer.into())).play.record().grade(At::default()), seen(&mut face))
    });
    assert_eq!((right.0, wrong.0), (Grade::Optimal, Grade::Unsolved));
    assert_eq!(right.1, wrong.1);
}
