//! Work moves between school and home, and nothing is lost.

use super::*;

fn import(machine: &Machine, file: &str) -> String {
    machine.write("brought.json", file);
    machine.run(&["import", "brought.json", LESSON]).exits(0).out
}

#[test]
fn importing_twice_adds_nothing() {
    let (home, work) = (computer(), work_of("Ann", "four", &format!("hint {BEST_FOUR}")));
    assert_has(&import(&home, &work), &["Ann: 4 new events"]);
    assert_has(&import(&home, &work), &["Ann: 0 new events"]);
    assert_eq!(step(&progress(&home, "ann"), "four")["hints"], 1);
    assert_eq!(hand_in(&home, "ANN"), work);
}

#[test]
fn an_attempt_continued_differently_on_two_machines_merges_in_either_order() {
    let (school, home) = (computer(), computer());
    play(&school, "Ann", "eight", "1-2 2-3");
    import(&home, &hand_in(&school, "Ann"));
    play(&home, "Ann", "eight", "3-1 2-3");
    play(&school, "Ann", "eight", &format!("2-1 3-1 {BEST_EIGHT}"));
    play(&home, "Ann", "eight", "1-2 2-3 3-1");
    let (from_school, from_home) = (hand_in(&school, "Ann"), hand_in(&home, "Ann"));
    assert_eq!([&school, &home].map(|own| step(&progress(own, "Ann"), "eight")["used"].clone()), [11, 7]);

    import(&school, &from_home);
    import(&home, &from_school);
    assert_eq!(hand_in(&school, "Ann"), hand_in(&home, "Ann"));
    let merged = progress(&school, "Ann");
    assert_eq!(step(&merged, "eight")["result"], "optimal");
    assert_eq!(merged, progress(&home, "Ann"));

    let ann = &grade(&teacher_with(&[("school.json", &from_school), ("home.json", &from_home)]))["students"][0];
    assert_eq!((&ann["steps"], &ann["not_counted"]), (&merged["steps"], &serde_json::json!([])));
}

#[test]
fn merged_work_is_ordered_by_time() {
    let watched = work_of("Ann", "four", "solution");
    let finished = work_of("Ann", "four", BEST_FOUR);
    let watched_later = work_of("Ann", "four", "solution");
    for (other, result) in [(watched, "assisted"), (watched_later, "optimal")] {
        let graded = grade(&teacher_with(&[("a.json", &finished), ("b.json", &other)]));
        assert_eq!(step(&graded["students"][0], "four")["result"], result);
    }
}

#[test]
fn a_bad_file_imports_nothing() {
    let (home, work) = (computer(), work_of("Ann", "four", BEST_FOUR));
    home.write("cut.json", &work[..work.len() - 20]);
    home.write("whole.json", &work);
    assert_has(&home.run(&["import", "cut.json", LESSON]).exits(1).err, &["cut.json: It is cut short"]);
    assert_has(&home.run(&["import", "whole.json"]).exits(1).err, &["another course"]);
    assert_eq!(step(&progress(&home, "Ann"), "four")["result"], "unsolved");
}
