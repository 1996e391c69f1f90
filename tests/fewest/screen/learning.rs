//! Help, review, questions and saved work on the full screen.

use rustix::process::Signal;

use super::pty::{DOWN, ENTER, ESCAPE, LARGE, LEFT, RIGHT, SUBMIT, Tty, command, eventually, result};
use crate::support::{Machine, sample};

const EIGHT_POURS: &str = "1332133221321332";

#[test]
fn hints_climb_and_warn_before_they_cost_anything() {
    let (machine, lesson) = (Machine::new(), sample("clean/jugs.yaml"));
    let mut tty = Tty::start(&machine, LARGE, &[&lesson]);
    tty.press("h").shows("Hint 1 Which amounts can you measure");
    tty.press("h").agree().shows("the goal is 7 pours away");
    tty.press("h").shows("y yes").press(ESCAPE).hides("y yes");
    assert!(!tty.words().contains("Pour from jug 1."));
    tty.press("h").agree().shows("Pour from jug 1.").press("h").shows("The best move: jug 1 into jug 2.");
    tty.press("12233123122331").shows("You had help, so there is no star.").quit();
    assert_eq!(result(&machine, &[&lesson], "eight-litres")["hints"], 4);
}

#[test]
fn the_review_marks_moves_and_one_key_plays_on_from_the_mistake() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.press(EIGHT_POURS)
        .shows("Solved")
        .press("v")
        .shows("1. 1-3 ! adds 1 2. 3-2 ✓ best")
        .shows("Better: jug 1 into jug 2.");
    insta::assert_snapshot!("review", tty.text());
    tty.press(RIGHT).shows("5 of 8 0 of 5").click("4. 3-2").shows("2 of 8 3 of 5 3 of 3");
    tty.press("f").shows("0 pours").press("12233123122331").shows("No solution is better.");
    tty.press("g").shows("16 positions").click("0 5 3");
    tty.press(LEFT).shows("3 of 8 2 of 5 3 of 3");
    insta::assert_snapshot!("map", tty.text());
    tty.quit();
    assert_eq!(result(&machine, &[], "eight-litres")["result"], "optimal");
}

#[test]
fn the_solution_steps_both_ways_and_completes_nothing() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.press("13s").agree().shows("A best solution: 7 pours");
    tty.press(&RIGHT.repeat(7)).shows("4 of 8 4 of 5 0 of 3").press(LEFT).shows("1 of 8 4 of 5 3 of 3");
    tty.press(ESCAPE).shows("Now it is your turn").shows("0 pours").quit();
    let result = result(&machine, &[], "eight-litres");
    assert_eq!((result["result"].as_str(), result["solutions_watched"].as_u64()), (Some("unsolved"), Some(1)));
}

#[test]
fn claims_of_impossibility_are_judged() {
    let (machine, lesson) = (Machine::new(), sample("clean/jugs-as-text.md"));
    let mut tty = Tty::start(&machine, LARGE, &[&lesson, "--step", "eight-litres"]);
    tty.shows("i can't be done").press("i").agree().shows("No: from the start it can be done.");
    tty.press("ni").agree().shows("Right: it can't be done!").shows("Just 10 positions").shows("divides by 2");
    tty.quit();
    assert_eq!(result(&machine, &[&lesson], "even")["result"], "optimal");
}

#[test]
fn live_feedback_judges_each_move_and_homework_gets_none() {
    let machine = Machine::new();
    let jugs = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
    machine
        .write("two.yaml", format!("steps:\n  - {{id: a, feedback: live, {jugs}}}\n  - {{id: b, help: no, {jugs}}}\n"));
    let mut tty = Tty::start(&machine, LARGE, &["two.yaml"]);
    tty.press("13").shows("Move 1. That adds 1 pour.").press("32").shows("Move 2. A best move.");
    tty.press("n").press(EIGHT_POURS).shows("Solved in 8 pours! But there is a better solution.");
    tty.press("v").shows("on your own");
    assert!(!tty.words().contains("7 pours"));
}

#[test]
fn letters_are_text_while_typing_and_a_paste_keeps_its_lines() {
    let machine = Machine::new();
    let steps = [
        "{id: a, question: {answer: quur, explain: Because.}}",
        "{id: b, question: {answer: 7, choices: [6, 7, 8]}}",
        "{id: c, question: {open: yes}}",
    ];
    machine.write("ask.yaml", format!("steps: [{}]", steps.join(", ")));
    let mut tty = Tty::start(&machine, LARGE, &["ask.yaml"]);
    tty.press("quh\r").shows("\"quh\" isn't it.").pause().press("QUUx\x7fr\r").shows("Right: QUUr").shows("Because.");
    tty.pause().press(ENTER).shows("► a) 6").press(DOWN).press(ENTER).shows("Right: 7");
    tty.pause().press(ENTER).shows("step 3 of 3").press("\x1b[200~всё\rчётное\x1b[201~").shows("> всё чётное");
    tty.press(SUBMIT).shows("saved for your teacher").quit();
    let results = ["a", "b", "c"].map(|id| result(&machine, &["ask.yaml"], id));
    assert_eq!(results.each_ref().map(|result| result["result"].as_str().unwrap()), ["solved", "optimal", "submitted"]);
    assert_eq!(results[2]["answer"], "всё\nчётное");
}

#[test]
fn it_asks_who_is_there_and_resumes_in_mid_puzzle_after_a_kill() {
    let machine = Machine::new();
    let mut tty = Tty::spawn(command(&machine, &["--step", "eight-litres"]), LARGE);
    tty.shows("What is your full name?")
        .press(ENTER)
        .shows("A name needs")
        .press("Quinn\r")
        .shows("· Quinn")
        .press("1223")
        .shows("2 pours");
    eventually("both moves saved", || {
        machine.run(&["hand-in", "--student", "quinn", "--out", "work.json"]).exits(0);
        machine.read("work.json").contains("2-3")
    });
    tty.signal(Signal::KILL).ended();
    let mut tty = Tty::spawn(command(&machine, &[]), LARGE);
    tty.shows("full name")
        .press("\r\r")
        .press(ENTER)
        .shows("Are you Quinn?")
        .agree()
        .shows("2 pours")
        .shows("3 of 8 2 of 5 3 of 3");
    tty.press("u").shows("1 pour ");
}

#[test]
fn the_menu_shows_results_opens_lessons_and_hands_in() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.press("12233123122331m").shows("1 star");
    assert!(tty.text().lines().any(|row| row.contains("Split it in half") && row.contains("► ") && row.contains('★')));
    tty.press("w").shows("Ann.json").click("Towers").shows("Towers · Ann");
    assert!(machine.read("Ann.json").contains("\"3-1\""));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_and_play_goes_on() {
    let machine = Machine::new();
    machine.write(".home", "a file where the folder should be");
    let mut tty = Tty::start(&machine, LARGE, &["--step", "eight-litres"]);
    tty.shows("not being saved").press("12233123122331").shows("Solved in 7 pours!").quit();
}

#[test]
fn a_large_puzzle_is_played_and_left_while_it_is_being_solved() {
    let machine = Machine::new();
    let jugs = "{capacities: [10000, 9973, 9967, 9949, 9941, 9931, 9929], goal: 1}";
    machine.write(
        "large.yaml",
        format!("steps:\n  - jugs: {jugs}\n  - {{text: 'Takes {{{{optimal}}}}.', tokens: {{red: 9, blue: 9}}}}\n"),
    );
    let mut tty = Tty::start(&machine, LARGE, &["large.yaml", "--max-positions", "100000000"]);
    tty.shows("0 pours · solving…").press("12").shows("1 pour · solving…");
    tty.press("n").shows("Takes 99.").hides("solving…").quit();
}

#[test]
fn a_repeated_enter_or_an_unclear_answer_costs_no_try() {
    let machine = Machine::new();
    machine
        .write("ask.yaml", "steps: [{id: a, question: {answer: 63}}, {id: b, question: {answer: 7, choices: [6, 7]}}]");
    let mut tty = Tty::start(&machine, LARGE, &["ask.yaml"]);
    tty.press("\r7*9\r").shows("number").press(&"\x7f".repeat(3)).press("63 moves\r").shows("Right: 63");
    tty.pause().press(ENTER).press("a\r\r\r").press("b\r").shows("Right: 7").quit();
    assert_eq!(["a", "b"].map(|id| result(&machine, &["ask.yaml"], id)["wrong_answers"].clone()), [0, 1]);
}

#[test]
fn a_paste_that_comes_as_keys_stays_in_the_answer() {
    let machine = Machine::new();
    machine.write("ask.yaml", "steps: [{id: why, question: {open: yes}}, {text: After}]");
    let mut tty = Tty::start(&machine, LARGE, &["ask.yaml"]);
    tty.press("First.\r\rquit\tnow")
        .shows("> First. quit now")
        .shows("step 1 of 2")
        .press(SUBMIT)
        .shows("saved")
        .quit();
    assert_eq!(result(&machine, &["ask.yaml"], "why")["answer"], "First.\n\nquit now");
}

#[test]
fn a_name_that_is_new_among_others_is_confirmed() {
    let machine = Machine::new();
    Tty::start(&machine, LARGE, &[]).quit();
    let mut tty = Tty::spawn(command(&machine, &[]), LARGE);
    tty.shows("full name").press("Annn\r").shows("Nobody called Annn has worked here, but Ann has.");
    tty.press("\x7f\r").shows("· Ann ");
}

#[test]
fn a_lesson_ends_on_its_card_and_the_linux_console_gets_plain_signs() {
    for (term, star) in [("xterm", '★'), ("linux", '*')] {
        let machine = Machine::new();
        machine.write(
            "two.yaml",
            "steps: [{title: Pour, jugs: {capacities: [2, 1], goal: 1}}, {title: Ask, question: {answer: 1}}]",
        );
        let mut play = command(&machine, &["two.yaml", "--student", "Ann"]);
        play.env("TERM", term);
        let mut tty = Tty::spawn(play, LARGE);
        tty.shows("0 pours").press("12").shows(&format!("{star} You earned a star!"));
        tty.press("n").shows("Your answer").press("\t").shows("Still to do: Ask");
        insta::assert_snapshot!(format!("card-{term}"), tty.text());
        tty.click("not done yet").shows("Your answer");
    }
}

#[test]
fn the_search_is_grown_on_its_page() {
    let machine = Machine::new();
    let mut tty = Tty::start(&machine, LARGE, &["--step", "shortest-way/waves"]);
    tty.shows("Wave 0 is the start.").press("\r\r").shows("Wave 2 has");
    insta::assert_snapshot!("waves", tty.text());
}
