//! In a test, what is on the screen is the answer, until Finish.

use super::*;

pub(super) const STEPS: [&str; 6] = [
    "title: Sum, question: {answer: 7}",
    "title: Pet, question: {choices: [cat, dog], answer: dog}",
    "title: Odd, question: {choices: [2, 3, 5], all_of: [3, 5]}",
    "id: why, title: Why, question: {open: yes, explain: Because of walls.}",
    "title: Table, question: {about: f, table: optimal}",
    "id: f, for: {n: [1, 3]}, tower: {discs: n}",
];

impl Face {
    pub(super) fn in_a_test(steps: &[&str]) -> Self {
        let file = format!("{{test: yes, steps: [{{{}}}]}}", steps.join("}, {"));
        Self::open(course(&Bundle::of_lesson("a.yaml", file.into_bytes())), Vec::new(), limits::POSITIONS, 1)
    }

    fn next(&mut self) -> &mut Self {
        self.act(Intent::Do(Command::Next))
    }

    fn marks(&mut self) -> Vec<Grade> {
        self.solve().play.record().grades(0)
    }
}

#[test]
fn a_test_that_is_filled_in_with_only_next_earns_every_mark() {
    let mut face = Face::in_a_test(&STEPS);
    assert!(face.play.view().offer(Command::Answer).is_none());
    face.write("7").next().press("b").next().press("bc").next().write("Hm").next().write("1\t3\t7").next();
    let right = [Grade::Optimal, Grade::Optimal, Grade::Optimal, Grade::Submitted, Grade::Optimal];
    assert_eq!(face.reopened().marks(), right);
    let shown = [1, 2, 3, 4, 5].map(|step| face.act(Intent::Open(format!("1/{step}"))).on_screen());
    assert_eq!(shown, ["7", "dog", "3|5", "Hm", "1|3|7"]);
}

#[test]
fn a_saved_answer_can_be_typed_over_or_emptied() {
    let mut face = Face::in_a_test(&STEPS);
    assert_eq!(face.write("6").press("\np").press("h").on_screen(), "6");
    assert_eq!((face.press("7").on_screen(), face.marks()[0]), ("7".to_owned(), Grade::Optimal));
    assert_eq!((face.write("").marks()[0], face.grade()), (Grade::Unsolved, Grade::Unsolved));
}

#[test]
fn an_answer_that_cannot_be_read_stays_and_goes_to_the_teacher() {
    let mut face = Face::in_a_test(&[STEPS[0], "question: {answer: 2^5}"]);
    has(&face.write("3 or 4").status(), "can't be read");
    assert!(!face.next().write("32").status().contains("can't be read"));
    assert_eq!(face.marks(), [Grade::Submitted; 2]);
    has(&face.act(Intent::Do(Command::Finish)).warning().unwrap(), "Can't be read: Sum.");
}

#[test]
fn finish_lists_what_is_unanswered_asks_once_and_is_final() {
    let mut face = Face::in_a_test(&[STEPS[0], STEPS[1], JUGS]);
    has(&face.write("7").press("~z").warning().unwrap(), "Not answered: Pet; Step 3.");
    assert!(!face.press("\n").play.session().is_locked());
    let mut later = face.press("zy").reopened();
    later.act(Intent::Open("1/1".into())).write("8").press("8nb").next().press(SEVEN_POURS).press("iyz");
    assert_eq!((later.marks(), later.warning()), (vec![Grade::Optimal, Grade::Unsolved, Grade::Unsolved], None));
    has(&later.status(), "You have finished this test");
}

#[test]
fn an_undo_in_a_game_tells_its_cost_first() {
    let mut face = Face::in_a_test(&[TEN]);
    has(&face.press("11").wait().press("u").warning().unwrap(), "counts for less");
    assert_eq!(face.press("\n").puzzle().moves, 2);
    assert_eq!(face.press("uy").puzzle().moves, 0);
}
