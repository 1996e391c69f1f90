//! Course folders.

use super::{JUGS, lesson, outline, report};
use crate::support::Machine;

fn course(files: &[&str]) -> Machine {
    let machine = Machine::new();
    for file in files {
        let text = if file.ends_with(".md") { format!("```step\n{JUGS}\n```\n") } else { lesson(&[JUGS]) };
        machine.write(&format!("c/{file}"), text);
    }
    machine
}

fn lessons(machine: &Machine, path: &str) -> Vec<String> {
    let solved = machine.run(&["solve", path, "--json"]).exits(0).json();
    solved["steps"].as_array().unwrap().iter().map(|step| step["lesson"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn lessons_come_in_natural_order_without_the_clutter() {
    let clutter = ["README.md", ".hidden.yaml", "2-b.yaml~", "~$b.md", "b.bak.yaml", "photo.jpg", "old/x.yaml"];
    let machine = course(&[&["10-c.YML", "2-b.md", "1-a (1).yaml"][..], &clutter].concat());
    assert_eq!(lessons(&machine, "c"), ["1-a", "2-b", "10-c"]);
    assert_eq!(outline(&report(&machine, "c", "en")), "");
}

#[test]
fn the_manifest_gives_the_order_and_the_language() {
    let machine = course(&["a.yaml", "b.md", "spare.yaml"]);
    machine.write("c/course.yaml", "title: Course\nlang: ru\nlessons: [B.md, ./a]\n");
    assert_eq!(lessons(&machine, "c"), ["b", "a"]);
    assert_eq!(lessons(&machine, "c/course.yaml"), ["b", "a"]);
    assert_eq!(outline(&report(&machine, "c", "en")), "unlisted-lesson? 1:1");
    assert!(machine.run(&["check", "c"]).exits(0).out.starts_with("предупреждение"));
}

#[test]
fn every_file_s_problems_come_in_one_run() {
    let machine = course(&["a.yaml", "a (1).yaml", "d.yaml.txt"]);
    machine.write("c/b.yaml", "title: a: b\n");
    machine.write("c/course.yaml", "lessons:\n- a.yaml\n- a (1).yaml\n- b.yaml\n- gone.yaml\n- b.yaml\n");
    let problems = report(&machine, "c", "en");
    let expected =
        "duplicate-lesson-id 1:1, unquoted-colon 1:9, missing-lesson 5:3, lesson-listed-twice 6:3, txt-extension? 1:1";
    assert_eq!(outline(&problems), expected);
    assert!(problems[2]["file"].as_str().unwrap().ends_with("course.yaml"));
}

#[test]
fn a_folder_without_lessons_is_an_error() {
    assert_eq!(outline(&report(&course(&["README.md"]), "c", "en")), "no-lessons 1:1");
}

#[test]
fn the_manifest_cannot_reach_outside_its_folder() {
    let machine = course(&[]);
    machine.write("private.yaml", "secret: words\n");
    let absolute = machine.path("private.yaml").display().to_string();
    let mut names = vec!["../private.yaml", "..\\private.yaml", "x/../../private.yaml", "C:\\private.yaml", &absolute];
    machine.write("c/course.yaml", "");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", machine.path("c/up")).unwrap();
        std::os::unix::fs::symlink("../private.yaml", machine.path("c/.link.yaml")).unwrap();
        names.extend(["up/private.yaml", ".link.yaml"]);
    }
    for name in names {
        machine.write("c/course.yaml", format!("lessons:\n- {name}\n"));
        assert_eq!(outline(&report(&machine, "c", "en")), "outside-folder 2:3", "{name}");
    }
}
