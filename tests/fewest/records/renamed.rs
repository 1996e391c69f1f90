//! A download has renamed a lesson that has no id.

use super::*;

const ASK: &str = "text: How many, question: {answer: 3}";

fn graded(file: &str, lesson: &str, work: &str) -> String {
    let graded = grade(file, lesson, work);
    match graded["rejected"][0]["reason"].as_str() {
        Some(reason) if reason.contains("another course") => "another course".to_owned(),
        _ => results(&graded["students"][0]),
    }
}

#[test]
fn its_work_is_graded_and_imported_in_either_format() {
    let week = lesson(&[JUGS, ASK]);
    let work = work("file_20417.yaml", &week, &format!("{POURS}; next; 3"));
    for work in [in_format_1(&work), work] {
        assert_eq!(graded("week.yaml", &week, &work), "optimal optimal=3");
        let home = with_file("week.yaml", &week);
        home.write("work.json", work);
        home.run(&["import", "work.json", "week.yaml"]).exits(0);
        assert_eq!(progress(&home, "week.yaml", "Ann"), "optimal optimal=3");
    }
}

#[test]
fn a_second_download_goes_on_from_the_first() {
    let (week, machine) = (lesson(&[JUGS, ASK]), Machine::new());
    for (file, script) in [("week.yaml", POURS), ("week-2.yaml", "next; 3")] {
        machine.write(file, &week);
        sit(&machine, file, "Ann", script);
    }
    assert_eq!(graded("week.yaml", &week, &hand_in(&machine, "week-2.yaml", "Ann")), "optimal optimal=3");
}

#[test]
fn it_is_known_after_a_mended_key_and_a_new_id_but_only_while_all_its_steps_are_the_same() {
    let work = work("download.yaml", &lesson(&[JUGS, ASK]), &format!("{POURS}; next; 4"));
    let edited = format!("id: week\n{}", lesson(&[JUGS, &ASK.replace('3', "4")]));
    assert_eq!(graded("week.yaml", &edited, &work), "optimal optimal=4");
    assert_eq!(graded("week.yaml", &lesson(&[JUGS, ASK, MACHINE]), &work), "another course");
}

#[test]
fn a_lesson_that_shares_a_puzzle_or_its_answers_is_not_taken_for_it() {
    let shared = work("monday.yaml", &lesson(&[JUGS, ASK]), POURS);
    assert_eq!(graded("friday.yaml", &lesson(&[JUGS, MACHINE]), &shared), "another course");
    let quiz = in_format_1(&work("monday.yaml", &lesson(&[ASK]), "3"));
    assert_eq!(graded("friday.yaml", &lesson(&["text: 1 + 2, question: {answer: 3}"]), &quiz), "another course");
}

#[test]
fn lessons_with_different_ids_are_different_whatever_their_steps() {
    let [practice, exam] = ["practice", "exam"].map(|id| format!("id: {id}\n{}", lesson(&[JUGS, ASK])));
    let work = work("a.yaml", &practice, &format!("{POURS}; next; 3"));
    for work in [in_format_1(&work), work] {
        assert_eq!(graded("a.yaml", &exam, &work), "another course");
    }
}

#[test]
fn check_suggests_the_id_that_it_has_now_and_play_says_nothing() {
    let machine = with_file("week 1.yaml", lesson(&[JUGS]));
    assert_has(&machine.run(&["check", "week 1.yaml"]).exits(0).out, "`id: 'week 1'`");
    assert_eq!(sit(&machine, "week 1.yaml", "Ann", POURS).err, "");
    machine.write("week 1.yaml", format!("id: 'week 1'\n{}", lesson(&[JUGS])));
    assert!(!machine.run(&["check", "week 1.yaml"]).exits(0).out.contains("id:"));
    assert_eq!(progress(&machine, "week 1.yaml", "Ann"), "optimal");
}
