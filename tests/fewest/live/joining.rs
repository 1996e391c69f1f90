//! `fewest join` on the full screen and in line mode, and the teacher's own terminal.

use serde_json::json;

use super::{FOUR_LITRES, Served, holds, results, school};
use crate::screen::pty::{ENTER, LARGE, Tty, command, eventually};
use crate::support::Machine;

#[test]
fn the_full_screen_obeys_the_teacher_and_plays_on_without_them() {
    let (machine, laptop) = (school(), Machine::new());
    let args = ["practice.yaml", "--class", "7b.csv", "--data", "class"];
    let served = Served::start(&machine, &args);
    let mut tty = Tty::spawn(command(&laptop, &["join", &served.base]), LARGE);
    tty.shows("Type the class's code").press(&served.code).press(ENTER).shows("2. Bo F.").press("2").press(ENTER);
    tty.shows("Bo F. (sent)").press("12").shows("1 pour");
    eventually("the move", || served.look(json!({})).contains("1 pour · 2 pours to go"));

    served.order(json!({"pause": true}));
    tty.shows("Eyes on your teacher").press("23");
    served.order(json!({"pause": false}));
    tty.shows("1 pour");
    served.order(json!({"hold": ["practice/four"]}));
    served.order(json!({"bring": "practice/tokens"}));
    tty.shows("has brought the class here").pause().press("n").shows("stay here").press("p").shows("Four litres");

    let address = served.base.trim_start_matches("http://").to_owned();
    drop(served);
    tty.press("2331").shows("(not sent)").shows("Play on, and it will catch up").shows("w hand in");
    let served = Served::of(machine.command(&[&["serve", "--json", "--listen", &address], &args[..]].concat()));
    tty.shows("(sent)").hides("catch up");
    assert_eq!(results(&machine, &["--from", "class"]), ["Bo Fox: optimal unsolved unsolved unsolved = 1"]);

    served.order(json!({"free": {"seat": 0, "device": 0}}));
    assert!(tty.ended().success() && tty.is_as_found());
    holds(&tty.words(), &["has taken this device off that name"], &[]);
}

#[test]
fn line_mode_goes_on_at_a_second_computer_once_the_teacher_agrees() {
    let (machine, first, second) = (school(), Machine::new(), Machine::new());
    let served = Served::start(&machine, &["quiz.yaml", "--data", "class"]);
    let join = ["join", &served.students, "--student", "Ann", "--plain"];
    holds(&first.type_into(&join, "badger\n").exits(0).out, &["Who digs?"], &["hand it in", "hasn't reached"]);

    let mut tty = Tty::spawn(command(&second, &join), LARGE);
    tty.shows("Ann has already joined on another device");
    holds(&served.look(json!({})), &["Another device asks to be Ann"], &[]);
    served.order(json!({"admit": {"seat": 0, "device": 1, "isAdmitted": true}}));
    tty.shows("badger").press("aardvark\r");
    eventually("the answer", || served.look(json!({})).contains("mark optimal"));
    served.order(json!({"pause": true}));
    tty.shows("has paused the class").press("mole\r");
    tty.until("the refusal", |tty| tty.words().matches("has paused the class").count() == 2);
    served.order(json!({"finishTest": {"lesson": "quiz", "isFinished": true}}));
    served.order(json!({"pause": false}));
    tty.shows("Your teacher has finished this test").press("vole\rquit\r").ended();
    assert_eq!(results(&machine, &["--from", "class"]), ["Ann: optimal = 1"]);
    holds(&served.look(json!({})), &[], &["late work"]);
}

#[test]
fn without_the_server_a_student_who_has_joined_before_can_hand_in() {
    let (machine, laptop) = (school(), school());
    let served = Served::start(&machine, &["practice.yaml"]);
    // Work from home is no part of the class's.
    laptop.type_into(&["practice.yaml", "--student", "Ann"], "go sum\n4\n").exits(0);
    let join = ["join", &served.students.clone(), "--student", "Ann"].map(str::to_owned);
    let join = join.each_ref().map(String::as_str);
    holds(
        &laptop.run(&["join", &served.base, "00000000", "--student", "Ann"]).exits(1).err,
        &["isn't the class's code"],
        &[],
    );
    laptop.type_into(&join, &FOUR_LITRES[..4]).exits(0);
    drop(served);
    let ran = laptop.type_into(&join, &format!("{}hand-in\n", &FOUR_LITRES[4..])).exits(0);
    holds(&ran.out, &["Solved in 3 pours", "hasn't reached your teacher"], &[]);
    let anns = ["Ann: optimal unsolved unsolved unsolved = 1"];
    assert_eq!(results(&laptop, &["practice.yaml", "--from", "Ann.json"]), anns);
    holds(&Machine::new().run(&join).exits(1).err, &["No class answers"], &[]);
    holds(&laptop.run(&["join", "12345678"]).exits(2).err, &["not a class's address"], &[]);
}

#[test]
fn the_teachers_terminal_shows_how_to_join_and_who_is_stuck() {
    let machine = school();
    let args = ["serve", "practice.yaml", "--class", "7b.csv", "--listen", "127.0.0.1:0"];
    let mut tty = Tty::spawn(command(&machine, &args), LARGE);
    tty.shows("0 of 3 here").shows("Cy Orr not joined").shows("▄▄▄▄▄");
    let screen = tty.text();
    let [_, address, _, first, second] = screen.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>()[..]
    else {
        panic!("{screen}")
    };
    holds(&screen, &[], &["key="]);
    let laptop = Machine::new();
    let mut student = Tty::start(&laptop, LARGE, &["join", address, first, second]);
    student.press("n").shows("Tokens").pause().press("21");
    tty.shows("Ann ···· in a dead end").press("p").shows("Everyone is paused");
    student.shows("Eyes on your teacher");
    tty.press("l").shows("/teacher?key=").press("q").agree();
    assert!(tty.ended().success() && tty.is_as_found());
    holds(&tty.words(), &["Its work is in"], &[]);
}

#[test]
fn two_people_play_a_game_in_line_mode_and_on_the_full_screen() {
    let machine = Machine::new();
    machine.write(
        "race.yaml",
        "steps: [{number: {start: 0, goal: 4, range: [0, 4], commands: [n + 1, n + 2]}, players: 2}]",
    );
    let ran = machine.type_into(&["race.yaml", "--student", "Ann"], "together\n2\n2\nreview\n").exits(0);
    holds(
        &ran.out,
        &["Player 2 to move", "Player 2 wins!", "Move 1, player 1", "That gives the win away"],
        &["computer's"],
    );
    let mut tty = Tty::start(&machine, LARGE, &["race.yaml"]);
    tty.shows("3 two players").press("3").shows("Player 1 to move").press("1").shows("Player 2 to move").press("21");
    tty.shows("Player 1 wins!").press("v").shows("Move 1, player 1: add 1").quit();
    assert_eq!(
        machine.run(&["progress", "race.yaml", "--student", "Ann", "--json"]).json()["steps"][0]["result"],
        "unsolved"
    );
}
