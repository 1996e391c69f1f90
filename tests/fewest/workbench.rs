//! `fewest workbench`, as far as it can be seen without a browser. `web/tests` has the rest.

use crate::support::Machine;

#[test]
fn the_page_is_at_most_3_mb_and_the_same_each_time() {
    let machine = Machine::new();
    for out in ["workbench.html", "AGAIN.HTM"] {
        machine.run(&["workbench", "--out", out]).exits(0);
    }
    let page = machine.read("workbench.html");
    assert!(page.len() <= 3_000_000, "{} bytes", page.len());
    assert!(page == machine.read("AGAIN.HTM"));
    assert!(page.contains("default-src 'none'"));
}

#[test]
fn only_a_web_page_is_written() {
    let machine = Machine::new();
    machine.write("words.yaml", "steps: [{text: Words}]");
    assert!(machine.run(&["workbench", "--out", "words.yaml"]).exits(2).err.contains(".html"));
    assert_eq!(machine.read("words.yaml"), "steps: [{text: Words}]");
    assert!(machine.run(&["workbench"]).exits(2).err.contains("--out"));
}

#[test]
fn a_course_named_workbench_still_opens() {
    let machine = Machine::new();
    for folder in ["workbench", "export"] {
        machine.write(&format!("{folder}/a.yaml"), format!("steps: [{{text: Inside {folder}}}]"));
    }
    for folder in ["workbench", "export"] {
        assert!(machine.run(&[folder]).exits(0).out.contains(&format!("Inside {folder}")));
    }
}
