//! Exploring a family, and the student's own table.

use super::*;

const TOWERS: &str = "id: towers, for: {n: [1, 12]}, tower: {discs: n}";

impl Face {
    /// Each result that is in the table, with its value and sign.
    fn table(&self) -> Vec<String> {
        let cells = self.step().table.map_or(Vec::new(), |table| table.cells);
        let one = |cell: Cell| {
            cell.found.map(|found| format!("{}:{}{}", cell.value, found.brief.say(Lang::En), found.grade.sign()))
        };
        cells.into_iter().filter_map(one).collect()
    }

    fn value(&self) -> Option<i64> {
        self.play.session().value()
    }
}

#[test]
fn results_gather_in_the_table_and_enter_goes_on_to_the_next_value() {
    let mut face = Face::with(&[TOWERS]);
    assert!(face.table().is_empty());
    assert_eq!(face.press("1223").table(), ["1:2✓"]);
    assert_eq!(face.press("r13").table(), ["1:1★"]);
    assert!(!face.status().contains("star"), "a family is not marked");
    assert_eq!(face.press("\n121323").table(), ["1:1★", "2:3★"]);
    assert_eq!(face.play.view().header.marks, [None]);
}

#[test]
fn each_value_keeps_its_own_attempt_and_the_last_is_come_back_to() {
    let mut face = Face::with(&[TOWERS]);
    assert_eq!(face.press("++13-").puzzle().moves, 0);
    let mut again = face.reopened();
    assert_eq!(again.value(), Some(2));
    assert_eq!(again.press("=").puzzle().moves, 1);
}

#[test]
fn any_value_is_picked_from_the_whole_table_and_no_other() {
    let mut face = Face::with(&[TOWERS]);
    assert_eq!(face.press("l11\n").value(), Some(11));
    assert_eq!(face.press("l13\n").value(), Some(3));
    assert_eq!(face.act(Intent::Value(13)).reply(), "n runs from 1 to 12.");
    assert_eq!(face.act(Intent::Item(11)).press("+").value(), Some(12));
}

#[test]
fn help_costs_nothing_but_shows_in_the_table() {
    let mut face = Face::with(&[TOWERS]);
    assert_eq!(face.press("s").warning(), None);
    assert_eq!(face.press("~13").table(), ["1:1+"]);
}

#[test]
fn the_table_has_who_won_a_game_and_what_cannot_be_done() {
    let heap = "id: a, for: {S: [1, 4]}, number: {start: S, commands: [n - 1, n - 2]}, players: 2";
    let mut face = Face::with(&[heap, "id: b, for: {g: [1, 2]}, jugs: {capacities: [4, 2], goal: g}"]);
    face.press("11++2").wait();
    let rest = face.position();
    assert_eq!(face.press(&rest).table(), ["1:1st★", "3:2nd★"]);
    assert_eq!(face.press("ni").table(), ["1:none★"]);
}

#[test]
fn a_question_about_the_family_shows_only_what_the_student_found() {
    let mut face = Face::with(&[TOWERS, "question: {about: towers, formula: optimal}"]);
    assert!(face.press("n").step().table.is_none());
    assert_eq!(face.press("~p+121323n").table(), ["2:3★"]);
}
