//! Progress through crashes, crowds and bad disks.

use std::fs;

use super::pupil::*;

const JUNK: &[u8] = &[0xa5; 8192];

#[test]
fn after_a_kill_the_student_resumes_in_mid_puzzle() {
    let pupil = Pupil::with(&["text: A page", JUGS]);
    let mut talk = pupil.talk();
    talk.say("next; 1-2; 2-3; 3-1; 2-3; undo");
    talk.kill();
    let mut talk = pupil.talk();
    says(&talk.say(""), &["step 2 of 2", "So far: 3 pours.\nJug 1: 6 of 8. Jug 2: 2 of 5. Jug 3: 0 of 3."]);
    says(&talk.say("undo; redo; redo; 1-2; 2-3; 3-1"), &["Solved in 7 pours!"]);
    talk.kill();
    assert_eq!(pupil.results(), "optimal 7");
}

/// Starts a class at once, two copies for each student, and gives all that they were told.
fn class_loses_nothing(pupil: &Pupil) -> String {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    let mut copies = Vec::new();
    for name in names {
        for (step, script) in [("1", SEVEN_POURS), ("2", "2; 1; 2; 2; 1")] {
            let mut talk = Talk::start(pupil.machine.command(&[LESSON, "--student", name, "--step", step]));
            talk.send(script);
            copies.push(talk);
        }
    }
    let told = copies.into_iter().map(Talk::finish).collect();
    for name in names {
        assert_eq!(results(&pupil.progress(&["--student", name])), "optimal 7, optimal 5", "{name}: {told}");
    }
    told
}

fn set_aside(pupil: &Pupil) -> Vec<Vec<u8>> {
    let names = (1..).map(|number| pupil.machine.home().join(format!("progress.damaged-{number}.sqlite3")));
    names.map_while(|name| fs::read(name).ok()).collect()
}

#[test]
fn a_class_starting_at_once_loses_nothing() {
    assert_eq!(class_loses_nothing(&Pupil::with(&[JUGS, MACHINE])), "");
}

#[test]
fn a_class_sets_a_damaged_database_aside_just_once() {
    let pupil = Pupil::with(&[JUGS, MACHINE]);
    pupil.machine.write(".home/progress.sqlite3", JUNK);
    let told = class_loses_nothing(&pupil);
    assert_eq!(told.lines().count(), 1, "{told}");
    assert!(set_aside(&pupil) == [JUNK]);
}

#[test]
fn two_copies_on_one_puzzle_do_not_mix_their_moves() {
    let pupil = Pupil::with(&[JUGS]);
    let [mut one, mut other] = [pupil.talk(), pupil.talk()];
    one.say("");
    other.say("");
    for (best, longer) in SEVEN_POURS.split("; ").zip(EIGHT_POURS.split("; ")) {
        one.say(best);
        other.say(longer);
    }
    assert_eq!(one.finish() + &other.finish(), "");
    assert_eq!(pupil.results(), "optimal 7");
}

#[test]
fn each_kind_of_damage_is_set_aside_under_a_name_of_its_own() {
    let pupil = Pupil::with(&[MACHINE]);
    let edit = |sql: &str| rusqlite::Connection::open(pupil.database()).unwrap().execute_batch(sql).unwrap();
    let rewrite = |change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(pupil.database()).unwrap();
        change(&mut bytes);
        fs::write(pupil.database(), bytes).unwrap();
    };
    let damages: [&dyn Fn(); 4] = [
        &|| rewrite(|bytes| bytes.fill(b'x')),
        &|| rewrite(|bytes| bytes.truncate(5000)),
        &|| rewrite(|bytes| bytes[4096..].fill(0xff)),
        &|| edit("DROP TABLE events"),
    ];
    pupil.sit("21221");
    let mut damaged = Vec::new();
    for damage in damages {
        damage();
        damaged.push(fs::read(pupil.database()).unwrap());
        let name = format!("progress.damaged-{}.sqlite3", damaged.len());
        says(&pupil.sit_with(&[], "21221").err, &["was damaged", &name]);
        assert_eq!(pupil.results(), "optimal 5");
        assert!(set_aside(&pupil) == damaged, "{name}");
    }
}

#[test]
fn damage_in_mid_sitting_loses_nothing_of_that_sitting() {
    let pupil = Pupil::with(&[MACHINE]);
    let mut talk = pupil.talk();
    talk.say("212");
    fs::write(pupil.database(), JUNK).unwrap();
    talk.say("21");
    says(&talk.finish(), &["was damaged"]);
    assert_eq!(pupil.results(), "optimal 5");
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.sit("21221");
    let upgrade = "DROP TABLE events; PRAGMA user_version = 99";
    rusqlite::Connection::open(pupil.database()).unwrap().execute_batch(upgrade).unwrap();
    let before = fs::read(pupil.database()).unwrap();
    let commands: [&[&str]; 4] = [
        &[LESSON],
        &[LESSON, "--student", "ann"],
        &["progress", LESSON, "--json"],
        &["progress", LESSON, "--reset", "--yes"],
    ];
    for command in commands {
        let ran = pupil.machine.type_into(command, "21221\n").exits(1);
        says(&ran.err, &["newer fewest (format 99"]);
        assert_eq!(ran.out, "");
    }
    assert!(fs::read(pupil.database()).unwrap() == before && set_aside(&pupil).is_empty());
}

#[track_caller]
fn told_once_and_played(out: &str, err: &str, reason: &str) {
    says(err, &[reason, "You can still play"]);
    assert_eq!(err.lines().count(), 1, "{err}");
    says(out, &["Solved in 5 moves!"]);
}

#[test]
fn a_read_only_database_is_still_read() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.sit("212");
    // File modes don't bind root, but SQLite won't write where this byte names a version above 2.
    let mut bytes = fs::read(pupil.database()).unwrap();
    bytes[18] = 3;
    fs::write(pupil.database(), &bytes).unwrap();
    let ran = pupil.sit_with(&[], "2; 1");
    told_once_and_played(&ran.out, &ran.err, "read-only");
    assert!(fs::read(pupil.database()).unwrap() == bytes);
}

#[test]
fn an_unusable_folder_is_told_and_the_work_can_still_be_handed_in() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.machine.write(".home", "a file");
    let ran = pupil.sit_with(&[], "212; 21; hand-in");
    told_once_and_played(&ran.out, &ran.err, "a file stands where its folder should be");
    says(&ran.out, &["Give that file to your teacher."]);
    assert_eq!(pupil.machine.read(".home"), "a file");
}

#[test]
fn the_whole_sitting_is_saved_once_the_folder_works_again() {
    let pupil = Pupil::with(&[MACHINE]);
    pupil.machine.write(".home", "a file");
    let mut talk = pupil.talk();
    talk.say("21221");
    fs::remove_file(pupil.machine.home()).unwrap();
    says(&talk.finish(), &["not being saved", "Saving works again"]);
    assert_eq!(pupil.results(), "optimal 5");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_told_and_spoils_nothing_already_saved() {
    for earlier_work in [false, true] {
        let pupil = Pupil::with(&[JUGS, MACHINE]);
        if earlier_work {
            pupil.sit(SEVEN_POURS);
        }
        pupil.machine.write("typed", "212\n21\n");
        let output = std::process::Command::new("/bin/sh")
            .args(["-c", "ulimit -f 0; exec \"$0\" lesson.yaml --step 2 < typed", crate::support::BINARY])
            .current_dir(pupil.machine.path(""))
            .env_clear()
            .envs(pupil.machine.environment())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(0));
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        told_once_and_played(&out, &err, "the disk is full");
        assert_eq!(pupil.results(), if earlier_work { "optimal 7, unsolved" } else { "unsolved, unsolved" });
        assert!(set_aside(&pupil).is_empty());
    }
}
