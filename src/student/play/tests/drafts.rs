//! What is half written in ordinary work is kept, and is never taken for an answer.

use super::questions::OPEN;
use super::*;
use crate::student::progress::Action;

const TABLE: [&str; 2] = ["question: {about: f, table: optimal}", "id: f, for: {n: [1, 3]}, tower: {discs: n}"];

impl Face {
    /// What the field, the table or the ticks show.
    pub(super) fn on_screen(&self) -> String {
        let TaskView::Question(question) = self.step().task else { return String::new() };
        let ticked = question.choices.iter().filter(|choice| choice.is_ticked).map(|choice| choice.text.clone());
        match question.table {
            Some(table) => Vec::from_iter(table.rows.into_iter().map(|row| row.text)).join("|"),
            None => Vec::from_iter(question.field.or(question.own_words).into_iter().chain(ticked)).join("|"),
        }
    }

    pub(super) fn score(&self, step: usize) -> crate::student::progress::Score {
        self.play.record().score(At { lesson: 0, step })
    }
}

#[test]
fn a_draft_of_every_form_is_there_after_next_the_menu_and_a_kill() {
    let drafts: [(&[&str], Intent, &str); 4] = [
        (&["tries: 1, question: {answer: 75}", "text: After"], Intent::Type("7".into()), "7"),
        (&[OPEN, "text: After"], Intent::Type("It is\nev".into()), "It is\nev"),
        (&["question: {choices: [2, 3, 4], all_of: [2, 4]}", "text: After"], Intent::Item(1), "3"),
        (&TABLE, Intent::Type("1\t\t7".into()), "1||7"),
    ];
    for (steps, draft, shown) in drafts {
        let mut face = Face::with(steps);
        assert_eq!(face.act(draft).reopened().on_screen(), shown);
        for way_out in [Command::Next, Command::Menu] {
            assert_eq!(face.act(Intent::Do(way_out)).act(Intent::Open("1/1".into())).on_screen(), shown);
        }
        assert_eq!((face.grade(), face.wrong_answers(), face.score(0).answer), (Grade::Unsolved, 0, None));
        assert!(face.status().contains("Unfinished") && !face.status().contains("walls"));
        face.act(Intent::Do(Command::HandIn)).act(Intent::Reply(Note::good("Written.".into())));
        has(&face.reply(), "One answer is unfinished: Step 1");
    }
}

#[test]
fn only_the_last_draft_of_a_minute_is_kept() {
    let mut face = Face::with(&[OPEN]);
    for length in 1..=90 {
        face.write(&"a".repeat(length));
    }
    let kept = crate::student::progress::merge(face.saved.clone());
    assert_eq!(kept, face.play.session().events());
    assert_eq!(kept.iter().filter(|event| matches!(event.action, Action::Draft { .. })).count(), 2);
}

#[test]
fn enter_in_an_open_answer_is_a_new_line() {
    let mut face = Face::with(&[OPEN]);
    assert_eq!((face.write("One").press("\n").on_screen(), face.grade()), ("One\n".to_owned(), Grade::Unsolved));
    assert_eq!(face.write("One\nTwo").press("^").score(0).answer.as_deref(), Some("One\nTwo"));
}

#[test]
fn the_answer_to_mark_is_the_one_from_before_the_model() {
    let mut face = Face::with(&[OPEN]);
    has(&face.write("Mine").press("^e").write("Because of walls.").press("^").status(), "marks the one from before");
    let score = face.press("e").write("Because of").reopened().score(0);
    let words = [score.answer, score.after_model, score.draft].map(|words| words.unwrap().to_string());
    assert_eq!(words, ["Mine", "Because of walls.", "Because of"]);

    let mut without_model = Face::with(&["id: why, question: {open: yes}"]);
    assert_eq!(without_model.write("Mine").press("^e").write("Better").press("^").score(0).answer.unwrap().len(), 6);
}

#[test]
fn a_wrong_formula_stays_in_sight_beside_the_reason() {
    let mut face = Face::with(&["question: {about: f, formula: optimal}", TABLE[1]]);
    has(&face.write("2*n*n").press("\n").status(), "\"2*n*n\" isn't it. For n = 1 your formula gives 2");
}

#[test]
fn the_clocks_own_time_is_kept_after_it_was_once_far_ahead() {
    let mut face = Face::with(&["question: {answer: 7}"]);
    face.now = 1 << 40;
    let mut later = face.write("6").press("\n").reopened();
    let last = later.write("7").press("\n").saved.last().unwrap().clone();
    assert!(last.at > 1 << 40 && last.time_of_day() == 2_000);
}
