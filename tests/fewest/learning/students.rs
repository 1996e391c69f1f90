//! Whose work it is, and forgetting it.

use super::pupil::*;

#[test]
fn case_spaces_unicode_form_and_yo_do_not_tell_names_apart() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.sit_with(&["--student", "Пётр Ильин"], "21221");
    for name in ["  пётр   ИЛЬИН ", "Петр Ильин", "Пе\u{308}тр\u{a0}Ильин"] {
        let progress = pupil.progress(&["--student", name]);
        assert_eq!((progress["student"].as_str(), results(&progress).as_str()), (Some("Пётр Ильин"), "optimal 5"));
    }
    assert_eq!(results(&pupil.progress(&["--student", "Пётр"])), "unsolved");
}

#[test]
fn without_a_name_it_is_the_last_one_to_play_or_else_the_login() {
    let pupil = Pupil::with(&[MACHINE]);
    assert_eq!(pupil.progress(&[])["student"], "login");
    for name in ["Ann", "Bob", "Ann"] {
        pupil.sit_with(&["--student", name], "");
        pupil.progress(&["--student", "Looker"]);
        says(&pupil.sit(""), &[&format!("Hello, {name}.")]);
    }
}

#[test]
fn an_empty_name_is_wrong_usage() {
    says(&Pupil::with(&[MACHINE]).machine.run(&[LESSON, "--student", " "]).exits(2).err, &["A name needs"]);
}

#[test]
fn nothing_is_created_before_there_is_work() {
    let pupil = Pupil::with(&[MACHINE]);
    assert_eq!(pupil.results(), "unsolved");
    pupil.machine.run(&["progress", LESSON, "--reset", "--yes"]).exits(0);
    assert!(!pupil.machine.home().exists());
}

#[test]
fn reset_asks_first() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.sit("21221");
    for (answer, left) in [("", "optimal 5"), ("\n", "optimal 5"), ("no\n", "optimal 5"), ("YES\n", "unsolved")] {
        says(&pupil.machine.type_into(&["progress", LESSON, "--reset"], answer).exits(0).err, &["Forget all"]);
        assert_eq!(pupil.results(), left, "{answer:?}");
    }
}

#[test]
fn reset_forgets_one_students_work_on_one_course() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.machine.write("other.yaml", pupil.machine.read(LESSON));
    let work = [(LESSON, "ann", "unsolved"), (LESSON, "bob", "optimal 5"), ("other.yaml", "ann", "optimal 5")];
    for (file, name, _) in work {
        pupil.machine.type_into(&[file, "--student", name], "21221\n").exits(0);
    }
    pupil.machine.type_into(&["progress", LESSON, "--reset", "--student", "Ann", "--lang", "ru"], "да\n").exits(0);
    for (file, name, left) in work {
        let progress = pupil.machine.run(&["progress", file, "--json", "--student", name]).exits(0).json();
        assert_eq!(results(&progress), left, "{file}, {name}");
    }
}

#[test]
fn a_reset_does_not_spoil_an_attempt_that_is_under_way() {
    let pupil = Pupil::with(&[MACHINE]);
    let mut talk = pupil.talk();
    talk.say("212");
    pupil.machine.run(&["progress", LESSON, "--reset", "--yes"]).exits(0);
    talk.say("21");
    talk.finish();
    assert_eq!(pupil.results(), "optimal 5");
}

/// All that line mode prints on a terminal, given `typed` and then `quit`.
#[cfg(unix)]
fn at_terminal(pupil: &Pupil, typed: &str) -> String {
    use std::io::{Read, Write};

    let terminal = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(crate::support::BINARY);
    command.args([LESSON, "--plain"]);
    command.cwd(pupil.machine.path(""));
    command.env_clear();
    pupil.machine.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut keyboard = terminal.master.take_writer().unwrap();
    keyboard.write_all(lines(&format!("{typed}; quit")).as_bytes()).unwrap();
    let mut shown = String::new();
    terminal.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();
    assert!(child.wait().unwrap().success(), "{shown}");
    shown
}

#[cfg(unix)]
#[test]
fn at_a_terminal_it_asks_who_is_there_and_offers_the_last_name() {
    let pupil = Pupil::with(&[MACHINE]);
    says(&at_terminal(&pupil, "; Ann"), &["What is your full name?", "A name needs", "Hello, Ann."]);
    says(&at_terminal(&pupil, ""), &["If you are Ann, just press Enter.", "Hello, Ann."]);
    let shown = at_terminal(&pupil, "Bob; ; 21221");
    says(&shown, &["Nobody called Bob has worked here", "Hello, Bob.", "Solved in 5 moves!"]);
    never_says(&shown, &["\u{1b}"]);
}
