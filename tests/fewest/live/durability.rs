//! What is acknowledged is kept, whatever happens to the server or its disk.

use serde_json::json;

use super::{FOUR_LITRES, Served, holds, results, school, work};
use crate::screen::pty::eventually;
use crate::support::project;

#[test]
fn acknowledged_work_the_code_and_the_seats_outlast_kill_9() {
    let (machine, anns) = (school(), work("practice.yaml", "Ann Lee", FOUR_LITRES));
    let args = ["practice.yaml", "--class", "7b.csv"];
    let served = Served::start(&machine, &args);
    served.order(json!({"pause": true}));
    let seated = served.send("Ann L.", &anns);
    assert_eq!((&seated["is_safe"], seated["received"].as_array().unwrap().len()), (&json!(true), 3));
    let (code, secret) = (served.code.clone(), served.secret().to_owned());
    drop(served);

    let served = Served::start(&machine, &args);
    assert_eq!((&served.code, served.secret()), (&code, secret.as_str()));
    let again = served.call("Ann L.", "Ann L.", json!({"is_seated": true, "cursor": seated["cursor"], "work": anns}));
    assert_eq!(again["seated"]["work"].as_str().unwrap().matches("\"move\":").count(), 3);
    assert_eq!(again["seated"]["directions"]["is_paused"], true);
    holds(&served.look(json!({})), &["mark optimal", "3 pours · at the goal"], &[]);
    assert_eq!(served.call("Ann L.", "another", json!({})), "waiting");
}

#[test]
fn work_that_arrives_as_the_server_is_killed_is_either_kept_or_not_acknowledged() {
    let (machine, lines) = (school(), work("practice.yaml", "Ann", FOUR_LITRES));
    let served = Served::start(&machine, &["practice.yaml", "--data", "class"]);
    let (acknowledge, acknowledged) = std::sync::mpsc::channel();
    for number in 0..30 {
        let (mut call, acknowledge) = (served.call_of(&format!("n{number}"), &number.to_string()), acknowledge.clone());
        let url = format!("{}/call", served.base);
        call["work"] = json!(lines);
        std::thread::spawn(move || {
            let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
            let answer = agent.post(url).send(call.to_string()).and_then(|mut it| it.body_mut().read_to_string());
            _ = acknowledge.send(answer.is_ok_and(|answer| answer.contains("\"is_safe\":true")).then_some(number));
        });
    }
    let mut safe: Vec<i32> = acknowledged.iter().flatten().take(5).collect();
    drop((served, acknowledge));
    safe.extend(acknowledged.iter().flatten());
    let graded = results(&machine, &["--from", "class"]);
    assert!(safe.iter().all(|number| graded.contains(&format!("n{number}: optimal unsolved unsolved unsolved = 1"))));
}

/// A limit on a file's size stands in for the disk's.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_told_on_both_sides_and_nothing_is_lost() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let (machine, laptop) = (school(), school());
    let served = Served::start(&machine, &["practice.yaml", "--data", "class"]);
    let room =
        |current| prlimit(Some(Pid::from_child(&served.child)), Resource::Fsize, Rlimit { current, maximum: None });
    room(Some(0)).unwrap();
    let ran = laptop.type_into(&["join", &served.students, "--student", "Ann"], &format!("{FOUR_LITRES}hand-in\n"));
    holds(&ran.exits(0).out, &["can't save your work", "The work is in", "hasn't reached your teacher"], &[]);
    holds(&served.look(json!({})), &["Work is NOT being saved", "the disk is full", "mark optimal"], &[]);
    assert_eq!(served.send("Bo", &work("practice.yaml", "Bo", "go sum\n4\n"))["is_safe"], false);
    let anns = "Ann: optimal unsolved unsolved unsolved = 1";
    assert_eq!(results(&laptop, &["practice.yaml", "--from", "Ann.json"]), [anns]);

    room(None).unwrap();
    eventually("saving again", || !served.look(json!({})).contains("NOT being saved"));
    assert_eq!(results(&machine, &["--from", "class"]), [anns, "Bo: unsolved unsolved optimal unsolved = 1"]);
}

#[test]
fn a_device_sends_again_all_that_a_server_has_lost() {
    let (machine, laptop) = (school(), school());
    let args = ["practice.yaml", "--data", "class"];
    let served = Served::start(&machine, &args);
    let before = std::fs::read(machine.path("class/class.sqlite3")).unwrap();
    laptop.type_into(&["join", &served.students, "--student", "Ann"], FOUR_LITRES).exits(0);
    drop(served);
    machine.write("class/class.sqlite3", before);
    let served = Served::start(&machine, &args);
    laptop.run(&["join", &served.students, "--student", "Ann"]).exits(0);
    assert_eq!(results(&machine, &["--from", "class"]), ["Ann: optimal unsolved unsolved unsolved = 1"]);
}

#[test]
fn a_class_of_format_1_opens_whole() {
    let machine = school();
    machine.write("class/class.sqlite3", std::fs::read(project("tests/fixtures/class-1.sqlite3")).unwrap());
    let expected =
        ["Ann Lee: optimal unsolved = 1", "Bo Fox: unsolved unsolved = 0", "Cy Orr: unsolved submitted = 0.5"];
    assert_eq!(results(&machine, &["--from", "class"]), expected);
    let served = Served::start(&machine, &["--data", "class"]);
    holds(&served.look(json!({})), &["The test is finished", "Bo Fox: some work came after", "Unlock joining"], &[]);
    assert_eq!(served.call("Ann L.", "Ann L.", json!({"is_seated": true}))["seated"]["place"], 0);
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_as_it_is() {
    let machine = school();
    let mut newer = std::fs::read(project("tests/fixtures/class-1.sqlite3")).unwrap();
    // SQLite's header has the schema's version here.
    newer[63] = 9;
    for (bytes, reason) in [(newer, "newer fewest"), (b"not a database".repeat(99), "damaged")] {
        machine.write("class/class.sqlite3", &bytes);
        let ran = machine.run(&["serve", "--listen", "127.0.0.1:0", "--data", "class"]);
        holds(&ran.exits(1).err, &[reason], &[]);
        holds(&machine.run(&["grade", "--from", "class"]).exits(1).err, &[reason], &[]);
        assert!(std::fs::read(machine.path("class/class.sqlite3")).unwrap() == bytes);
    }
}
