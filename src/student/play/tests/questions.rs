//! The answer that is being written or ticked.

use super::*;

pub(super) const OPEN: &str = "id: why, question: {open: yes, explain: Because of walls.}";

impl Face {
    pub(super) fn write(&mut self, text: &str) -> &mut Self {
        self.act(Intent::Type(text.to_owned()))
    }

    pub(super) fn wrong_answers(&self) -> u32 {
        self.play.record().score(self.play.session().at()).wrong_answers
    }
}

#[test]
fn the_same_wrong_answer_counts_once_however_it_is_given() {
    let mut face = Face::with(&["question: {answer: 7}"]);
    face.write("6").press("\n").write("6").press("\n").act(Intent::Line("6".into()));
    assert_eq!(face.wrong_answers(), 1);
}

#[test]
fn the_model_answer_waits_for_the_students_own() {
    let mut face = Face::with(&[OPEN]);
    assert!(!face.write("Hmm").status().contains("walls"));
    has(&face.press("^").status(), "Because of walls.");
    assert_eq!(face.press("e").step().question().unwrap().field.as_deref(), Some("Hmm"));
}

#[test]
fn an_answer_that_is_too_long_is_cut_with_notice() {
    let mut face = Face::with(&[OPEN]);
    has(&face.write(&"я".repeat(limits::ANSWER_LENGTH + 1)).reply(), "too long");
    assert_eq!(face.press("^").play.session().last_answer().unwrap().chars().count(), limits::ANSWER_LENGTH);
}

#[test]
fn choices_are_ticked_and_then_given_together() {
    let mut face = Face::with(&["question: {choices: [2, 3, 4, 5], all_of: [3, 5]}"]);
    has(&face.press("^").reply(), "First tick");
    assert_eq!(face.press("b").act(Intent::Item(2)).press("\nd").grade(), Grade::Unsolved);
    assert_eq!(face.press("^").grade(), Grade::Optimal);
    assert_eq!(face.step().question().unwrap().choices.iter().filter(|choice| choice.is_right).count(), 2);
}

#[test]
fn one_enter_too_many_on_the_page_before_is_no_answer() {
    let mut face = Face::with(&["text: Read", "question: {choices: [cat, dog], answer: dog}"]);
    assert_eq!(face.press("\n").hastily(Intent::Accept).wrong_answers(), 0);
    assert_eq!(face.press("\n").wrong_answers(), 1);
}

#[test]
fn a_question_whose_tries_have_run_out_is_over() {
    let mut face = Face::with(&["tries: 2, question: {answer: 7, if_wrong: {6: Too few.}}"]);
    has(&face.write("6").press("\n").status(), "1 more try. Too few.");
    has(&face.write("8").press("\n").status(), "The answer is: 7");
    assert!(face.step().is_finished && face.step().question().unwrap().field.is_none());
    let Screen::List(card) = face.press("n").play.view().screen else { panic!("no card") };
    assert!(!said(&card.notes).contains("Still to do"));
}

#[test]
fn a_table_is_filled_row_by_row_or_all_at_once() {
    let steps = ["question: {about: f, table: optimal}", "id: f, for: {n: [1, 3]}, tower: {discs: n}"];
    let rows = |face: &Face| {
        let TaskView::Question(question) = face.step().task else { panic!("not a question") };
        let table = question.table.unwrap();
        let cells = table.rows.iter().map(|row| format!("{}{}", row.text, if row.is_wrong { "!" } else { "" }));
        (cells.collect::<Vec<_>>().join("|"), table.current)
    };
    let mut face = Face::with(&steps);
    has(&face.press("\n").reply(), "n = 1 is still empty");
    for text in ["1", "4", "8"] {
        face.act(Intent::Type(text.into())).press("\n");
    }
    assert_eq!(rows(&face), ("1|4!|8!".to_owned(), 1));
    assert_eq!(rows(&face.reopened()).0, "1|4!|8!");
    // Enter goes on to the other wrong row, and so wastes no try.
    assert_eq!(rows(face.act(Intent::Type("3".into())).press("\n")), ("1|3|8!".to_owned(), 2));
    assert_eq!(face.act(Intent::Type("7".into())).press("\n").grade(), Grade::Solved);
    for whole in ["1\t3\t7", "1 3 7"] {
        assert_eq!(Face::with(&steps).act(Intent::Type(whole.into())).press("\n").grade(), Grade::Optimal);
    }
}
