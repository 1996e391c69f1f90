//! A shared, a locked and a damaged database.

use std::fs;

use super::*;

const FILE: &str = "week.yaml";

fn class(names: &[&str], script: &str) -> Machine {
    let machine = with_file(FILE, lesson(&[JUGS, MACHINE]));
    for name in names {
        sit(&machine, FILE, name, script);
    }
    machine
}

#[test]
fn an_unreadable_row_costs_only_itself() {
    for damage in ["action = 'nonsense'", "at = 'noon'", "clues = '['", "number = -1", "lesson = x'ff'"] {
        let machine = class(&["Ann", "Bo"], &format!("{POURS}; next; 21221"));
        let last = "(SELECT max(at) FROM events WHERE student = 'ann')";
        sql(&machine, &format!("UPDATE events SET {damage} WHERE student = 'ann' AND at = {last}"));
        let ann = machine.run(&["progress", FILE, "--student", "Ann", "--json"]).exits(0);
        assert_eq!(results(&ann.json()), "optimal unsolved", "{damage}");
        assert_has(&ann.err, "1 saved move or answer is damaged");
        let bo = machine.run(&["progress", FILE, "--student", "Bo", "--json"]).exits(0);
        assert_eq!((results(&bo.json()).as_str(), bo.err.as_str()), ("optimal optimal", ""));
        assert!(!machine.home().join("progress.damaged-1.sqlite3").exists());
    }
}

#[test]
fn what_can_be_read_of_a_damaged_database_is_rescued() {
    const PAGE: usize = 4096;
    let names = ["a", "b", "c", "d", "e", "f"];
    let machine = class(&names, &format!("{}{POURS}", "1-3; undo; ".repeat(20)));
    let sound = fs::read(machine.path(DATABASE)).unwrap();
    assert!(sound.len() > 10 * PAGE);
    type Damage = fn(&mut Vec<u8>);
    let damages: [(Damage, usize); 4] = [
        (|bytes| bytes[..100].fill(0), 0),
        (|bytes| bytes[PAGE..2 * PAGE].fill(0xff), 0),
        (|bytes| bytes[6 * PAGE..7 * PAGE].fill(0xff), 2),
        (|bytes| bytes.truncate(bytes.len() - PAGE), 2),
    ];
    for (number, (damage, most_hurt)) in (1..).zip(damages) {
        let mut bytes = sound.clone();
        damage(&mut bytes);
        machine.write(DATABASE, &bytes);
        let runs = names.map(|name| machine.run(&["progress", FILE, "--student", name, "--json"]).exits(0));
        assert_eq!(runs.iter().filter(|ran| ran.err.contains("could still be read")).count(), 1, "{number}");
        let hurt = names.iter().filter(|name| progress(&machine, FILE, name) != "optimal unsolved").count();
        assert!(hurt <= most_hurt, "damage {number} hurt {hurt}");
        assert!(fs::read(machine.home().join(format!("progress.damaged-{number}.sqlite3"))).unwrap() == bytes);
    }
}

#[cfg(unix)]
#[test]
fn the_files_are_as_open_as_their_folder_or_the_umask() {
    use std::os::unix::fs::PermissionsExt;
    let set_mode = |path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let cases = [
        (0o1777, "022", 0o666),
        (0o770, "077", 0o660),
        (0o755, "002", 0o664),
        (0o755, "022", 0o644),
        (0o700, "077", 0o600),
    ];
    for (folder, umask, expected) in cases {
        let machine = class(&[], "");
        fs::create_dir(machine.home()).unwrap();
        set_mode(machine.home(), folder);
        let status = std::process::Command::new("/bin/sh")
            .args(["-c", &format!("umask {umask}; echo 1-2 | \"$0\" {FILE} > /dev/null"), crate::support::BINARY])
            .current_dir(machine.path(""))
            .envs(machine.environment())
            .status();
        assert!(status.unwrap().success());
        let mode = |file: &str| fs::metadata(machine.path(file)).unwrap().permissions().mode() & 0o777;
        assert_eq!([DATABASE, ".home/progress.lock"].map(mode), [expected; 2], "{folder:o} {umask}");
        if folder == 0o1777 {
            // As SQLite made it for the first release.
            set_mode(machine.path(DATABASE), 0o644);
            sit(&machine, FILE, "Ann", "1-2");
            assert_eq!(mode(DATABASE), 0o666);
        }
    }
}
