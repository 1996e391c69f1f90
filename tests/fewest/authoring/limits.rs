//! Lessons that are too large are refused by name, and none can act on the terminal.

use super::{JUGS, assert_problems, found, lesson, outline, report};
use crate::support::{Machine, sample};

const MIB: usize = 1 << 20;

fn numbered(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

#[track_caller]
fn assert_refused(file: &str, text: &str, code: &str) {
    let problems = found(file, text);
    assert!(problems.contains(code), "{problems:.200} for {text:.80}");
}

#[test]
fn a_file_may_have_one_mebibyte() {
    let mut text = lesson(&["text: a"]) + "#";
    text += &"x".repeat(MIB - text.len());
    assert_eq!(found("a.yaml", &text), "");
    assert_eq!(found("a.yaml", text + "x"), "file-too-large 1:1");
}

#[test]
fn deep_nesting_is_refused_however_it_is_hidden() {
    for (lead, repeated) in [
        ("a: ", "["),
        ("a: ", "{a: "),
        ("", "- "),
        ("a: ", "[ \"]\", "),
        ("a: ", "[ a\n #]\n,"),
        ("a: ", "[ !<]> a,"),
        ("a: ", "[ ?\"]\", "),
        ("a: ", "[ &a:\"]\", "),
        ("-a: b\n 'c\nd: ", "["),
        ("- a: |\n  b: ", "["),
        ("? a\n: b: ", "["),
    ] {
        assert_refused("a.yaml", &format!("{lead}{}", repeated.repeat(50_000)), "too-deep");
    }
    for text in [">".repeat(65), "- ".repeat(50_000) + "a", format!("{0}a{0}", "*".repeat(50_000))] {
        assert_refused("a.md", &text, "too-deep");
    }
    assert_eq!(found("a.md", ">".repeat(64) + "a"), "");
    assert_refused("a.yaml", &lesson(&[&format!("text: '{}'", ">".repeat(65))]), "too-deep");
    assert_refused("a.yaml", &lesson(&[&format!("number: {{commands: {}n}}", "(".repeat(65))]), "too-deep");
}

#[test]
fn brackets_in_text_are_not_nesting() {
    let many = "[".repeat(100);
    assert_eq!(
        found(
            "a.yaml",
            lesson(&[&format!("title: a {many}  # {many}\ntext: |\n  {many}"), &format!("text: '{many}'")])
        ),
        ""
    );
}

#[test]
fn alias_bombs() {
    let doubling = numbered(40, |level| format!("a{}: &a{0} [*a{level}, *a{level}]\n", level + 1));
    assert_refused("a.yaml", &format!("a0: &a0 x\n{doubling}"), "aliases-too-large");
    for value in ["x".repeat(100_000), format!("0.{}", "1".repeat(100_000)), format!("!{} x", "t".repeat(100_000))] {
        assert_refused("a.yaml", &format!("a: &a {value}\nb: [{}]", "*a,".repeat(10_000)), "aliases-too-large");
    }
    let block = format!("## a\n```step\n{JUGS}\nhints: [&a {}, {}]\n```\n", "x".repeat(10_000), "*a,".repeat(60));
    assert_eq!(found("a.md", &block), "");
    assert_eq!(found("a.md", block.repeat(3)), "aliases-too-large 9:9");
}

#[test]
fn settings_past_their_limits() {
    let rules = |more: String| format!("rules:\n  places: a b\n  {more}");
    let cases = [
        (format!("jugs: {{capacities: {}, goal: 1}}", "2 ".repeat(10)), "wrong-jug-count 2:22"),
        ("jugs: {capacities: 10001, goal: 1}".to_owned(), "out-of-range 2:22"),
        (format!("tokens: {{start: {}_}}", "R".repeat(64)), "too-many-cells 2:19"),
        (format!("grid: {{start: a{}, goal: a.}}", ".".repeat(64)), "too-many-cells 2:17"),
        (format!("number: {{start: 1, goal: 2, commands: [{}]}}", "n,".repeat(10)), "wrong-command-count 2:42"),
        (format!("question: {{answer: [{}]}}", "a,".repeat(101)), "too-many-answers 2:223"),
        (rules("pieces: {p: {count: 32}, q: {}}".to_owned()), "wrong-piece-count 4:14"),
        (rules(format!("pieces:\n    p:{}", numbered(17, |n| format!("\n      n{n}: 1")))), "too-many-numbers 22:9"),
        (rules(format!("carry: 32\n  pieces: {}", numbered(32, |n| format!("p{n} ")))), "too-many-moves-at-once 4:12"),
    ];
    assert_problems("a.yaml", cases.map(|(step, expected)| (lesson(&[&step]), expected)));
}

#[test]
fn many_small_rules_cannot_add_up_to_gigabytes() {
    let rules = format!("rules: {{places: a b, cost: 1, pieces: {}}}", numbered(18, |n| format!("p{n} ")));
    let machine = Machine::new();
    machine.write("a.yaml", lesson(&[rules.as_str(); 40]));
    assert!(machine.run(&["solve", "a.yaml"]).exits(1).err.contains("the limit on the work of loading them"));
}

#[test]
fn too_many_positions_names_the_limit_and_the_option() {
    let out =
        Machine::new().run(&["check", &sample("large/eight-puzzle.yaml"), "--max-positions", "1000"]).exits(1).out;
    assert!(out.contains("limit of 1000") && out.contains("--max-positions"), "{out}");
}

#[test]
fn a_file_s_problems_stop_at_a_thousand() {
    let machine = Machine::new();
    machine.write("a.yaml", lesson(&["txet: a"; 3_000]));
    let problems = report(&machine, "a.yaml", "en");
    assert_eq!((problems.len(), outline(&problems[1_000..]).as_str()), (1_001, "too-many-problems 1001:3"));
}

#[test]
fn no_control_code_reaches_the_terminal() {
    let sound = r#"title: "aCODE"
id: "aCODE"
steps:
- id: "bCODE"
  title: "aCODE"
  text: "aCODE &#27; &#x202e; [a](bCODE) `aCODE`"
  hints: "aCODE"
  rules: {places: a b, pieces: p, unit: "aCODE", labels: {p: "aCODE"}, never: {carrying: 0, say: "aCODE"}}
- number: {start: 1, goal: 2, commands: {"aCODE": n + 1}}
- grid: {start: "aCODE .", goal: ". aCODE"}
- question: {choices: ["aCODE", b], answer: b, explain: "aCODE"}
"#;
    let broken = format!("{sound}- {{\"kCODE\": a, expect: \"CODE\", text: \"{{{{CODE}}}}\"}}\n");
    let file = if cfg!(unix) { "c/a\u{1b}[2J\u{9b}\u{202e}.yaml" } else { "c/a\u{202e}.yaml" };
    for code in ["\u{1b}[2J\u{7}\u{9b}\u{7f}\u{202e}", r"\e[2J\a\x9b\x7f\u202e\r"] {
        for (text, exit) in [(sound, 0), (&broken, 1)] {
            let machine = Machine::new();
            machine.write(file, text.replace("CODE", code));
            for command in ["check c", "check c --json", "solve c", "solve c --json", "c --plain", "progress c --json"]
            {
                let input = "hint\nrules\nnext\nnext\nnext\nb\nmenu\n";
                let ran = machine.type_into(&command.split(' ').collect::<Vec<_>>(), input).exits(exit);
                let all = ran.out + &ran.err;
                assert!(
                    !all.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')),
                    "{command}: {all:?}"
                );
            }
        }
    }
}
