//! Finding a secret in the fewest questions.

use super::*;

const EIGHT: &str = "secret: {number: 1..8, ask: greater}";
const SEVEN: &str = "secret: {number: 1..7}";

/// The student's own moves in the round that `solve` gives.
fn best_questions(pupil: &Pupil) -> Vec<String> {
    let round = solved(&pupil.machine, &[LESSON]).remove(0);
    round["moves"].as_array().unwrap().iter().step_by(2).map(|made| made.as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_exercise_has_the_optimum_that_it_expects_and_judge_agrees_with_solve() {
    let (machine, file) = (Machine::new(), exercises("secrets"));
    says(&machine.run(&["check", &file]).exits(0).out, &["most-in-two", "9", "no problems"]);
    for step in solved(&machine, &[&file]).iter().filter(|step| step["for"].is_null()) {
        let moves =
            Vec::from_iter(step["moves"].as_array().unwrap().iter().map(|made| made.as_str().unwrap())).join("; ");
        let args = ["judge", &file, "--json", "--step", step["id"].as_str().unwrap(), "--moves", &moves];
        let judged = machine.run(&args).exits(0).json();
        assert_eq!((&judged["solved"], &judged["used"]), (&true.into(), &step["optimal"]), "{moves}");
    }
}

#[test]
fn luck_never_wins() {
    says(&Pupil::with(&[SEVEN]).sit("1; 2; 3; 4; 5; 6; 7"), &["Solved in 7 guesses", "3 guesses will always do"]);
}

#[test]
fn the_star_is_for_the_fewest_questions_with_none_taken_back_and_no_wrong_claim() {
    let best = best_questions(&Pupil::with(&[EIGHT])).join("; ");
    for (before, mark) in
        [("", "optimal 1"), ("1; undo", "solved 0.5"), ("=3", "solved 0.5"), ("hint; hint", "assisted 0.25")]
    {
        let before = before.replace("hint; hint", "hint; hint; hint");
        assert_eq!(marks(&Pupil::with(&[EIGHT]), &format!("{before}; {best}")), mark, "{before}");
    }
    assert_eq!(marks(&Pupil::with(&[EIGHT]), &format!("=3; restart; {best}")), "optimal 1");
}

#[test]
fn the_hint_counts_questions_and_the_review_counts_secrets() {
    let said = Pupil::with(&[SEVEN]).sit("hint; 1; 4; 6; 5; 7; review");
    says(&said, &["From here you need 3 guesses", r#"Secrets left: 6 after "higher""#, "guess 4"]);
}

#[test]
fn a_finish_shows_the_best_plan() {
    says(&Pupil::with(&["secret: {coins: 3, fake: lighter}"]).sit("1/2; =2"), &["A best plan:", "level"]);
}

#[test]
fn the_best_plan_is_not_there_to_be_copied_for_the_star() {
    let said = Pupil::with(&[SEVEN]).sit("1; 2; 3; 4; 5; 6; 7");
    assert!(said.contains("Solved") && !said.contains("A best plan"), "{said}");
}

#[test]
fn in_a_test_a_wrong_claim_does_not_give_the_secret_away() {
    let (coins, script) = (["secret: {coins: 3, fake: lighter}"], "1/2; =1");
    says(&Pupil::with(&coins).sit(script), &["It could be that coin 2"]);
    let said = in_a_test(&coins).sit(script);
    assert!(said.contains("don't show that") && !said.contains("coin 2"), "{said}");
}

#[test]
fn one_question_may_be_typed_with_spaces_and_is_told_once() {
    let said = Pupil::with(&["secret: {coins: 9, fake: lighter}"]).sit("1 2 3 / 4, 5, 6");
    assert!(
        said.contains("1, 2, 3 against 4, 5, 6: ") && said.matches("Nothing has been asked").count() == 1,
        "{said}"
    );
    says(&Pupil::with(&["secret: {code: 3, colours: 3}"]).sit("1 1 2"), &["112: "]);
}

#[test]
fn a_total_is_held_if_the_puzzle_is_called_the_same_and_its_new_rules_refuse_the_replies() {
    let pupil = Pupil::with(&["id: coin, secret: {coins: 9, fake: lighter}"]);
    pupil.sit(&best_questions(&pupil).join("; "));
    let work = hand_in(&pupil);
    pupil.machine.write(LESSON, pupil.machine.read(LESSON).replace("lighter", "heavier"));
    graded(&pupil, &work, &["--same", "coin", "--html", "report.html"]);
    let ran = pupil.machine.run(&["grade", LESSON, "--from", "in", "--same", "coin"]);
    says(&format!("{}{}", ran.out, ran.err), &["fits no step as it is now"]);
    let report = pupil.machine.read("report.html");
    assert!(report.contains("fit its new rules") && !report.contains("illegal move"));
}

#[test]
fn a_hand_in_with_a_kinder_reply_earns_nothing() {
    let pupil = Pupil::with(&[SEVEN]);
    pupil.sit("1");
    let work = hand_in(&pupil);
    for reply in ["right", "lower"] {
        let forged = work.replace("\"higher\"", &format!("\"{reply}\""));
        assert_ne!(forged, work);
        assert_eq!(graded(&pupil, &forged, &[])["points"].as_f64().unwrap_or(0.0), 0.0, "{reply}");
    }
}

#[test]
fn it_can_be_set_in_a_test_and_on_paper() {
    let pupil = in_a_test(&[SEVEN]);
    assert_eq!(marks(&pupil, &best_questions(&Pupil::with(&[SEVEN])).join("; ")), "optimal 1");
    says(&worksheet(&pupil.machine, &[LESSON, "--answers"]), &["Write a plan", "3 guesses"]);
}

#[test]
fn the_report_says_what_had_been_asked_before_a_mistake() {
    for (script, told) in [("1", "1 to begin with ("), ("4; 1; 2; 3; 7; 6; 5", " after [")] {
        let pupil = Pupil::with(&[SEVEN]);
        pupil.sit(script);
        graded(&pupil, &hand_in(&pupil), &["--html", "report.html"]);
        says(&pupil.machine.read("report.html"), &[told]);
    }
}

#[test]
fn line_mode_looks_back_by_the_number_of_the_question() {
    let said = Pupil::with(&[SEVEN]).sit("1; 2; 3; 4; 5; 6; 7; review 8; better 3");
    says(&said, &["from 1 to 7", "Question 3: guess 5. Typed: 5\nThe reply: "]);
    assert!(!said.contains("Typed: higher") && !said.contains("Typed: lower"), "{said}");
}
