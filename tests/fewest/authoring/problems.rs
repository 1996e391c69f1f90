//! What `check` finds in a lesson that is sound YAML.

use super::{JUGS, assert_problems, changed, lesson, outline, report};
use crate::support::{Machine, project, sample};

const IMPOSSIBLE: &str = "jugs: {capacities: [10, 6, 4], goal: [5, 5, 0]}";

fn steps<'a>(cases: &[(&str, &'a str)]) -> Vec<(String, &'a str)> {
    let filled = |text: &str| text.replace("IMPOSSIBLE", IMPOSSIBLE).replace("JUGS", JUGS);
    cases
        .iter()
        .map(|&(text, expected)| (lesson(&filled(text).split("\n--\n").collect::<Vec<_>>()), expected))
        .collect()
}

#[test]
fn each_sample_mistake_gets_one_message() {
    for (file, expected, words) in [
        ("wrong-count.yaml", "wrong-expect 9:13", "7 pours, not 6: 1-2 2-3 3-1 2-3 1-2 2-3 3-1"),
        ("unsolvable.yaml", "no-solution 6:5", "`expect: impossible`"),
        ("misspelt-key.yaml", "unknown-key 7:7", "Did you mean `capacities`?"),
        ("tabs.yaml", "tab-indent 8:1", "Use spaces"),
        ("colon-in-title.yaml", "unquoted-colon 1:16", "needs quotes"),
        ("hash-in-title.yaml", "cut-by-comment? 1:13", "`#2` is read as a comment"),
        ("too-much-water.yaml", "over-capacity 8:20", "Jug 3 holds 3 litres, and the goal asks for 4"),
        ("unclosed-fence.md", "unclosed-fence 11:1", "never closed"),
        ("unknown-piece.yaml", "unknown-name 12:30", "Did you mean `goat`?"),
    ] {
        let problems = report(&Machine::new(), &sample(&format!("mistakes/{file}")), "en");
        assert_eq!(outline(&problems), expected);
        assert!(problems[0]["message"].as_str().unwrap().contains(words), "{problems:?}");
    }
}

#[test]
fn a_problem_has_a_caret_a_cause_and_a_remedy_from_every_command() {
    let machine = Machine::new();
    machine.write("a.yaml", changed("jugs.yaml", "capacities", "capacitys"));
    let expected = "\
error: `capacitys` is not a key here.
 --> a.yaml:7:7
  |
7 |       capacitys: [8, 5, 3]
  |       ^^^^^^^^^
  |
  = help: Did you mean `capacities`?
";
    let tidy = |text: String| text.replace(" \n", "\n");
    assert_eq!(tidy(machine.run(&["check", "a.yaml"]).exits(1).out), format!("{expected}\n1 error, 0 warnings.\n"));
    for command in
        [&["a.yaml"][..], &["solve", "a.yaml"], &["judge", "a.yaml", "--moves", "1-2"], &["progress", "a.yaml"]]
    {
        assert_eq!(tidy(machine.run(command).exits(1).err), format!("{expected}\n"), "{command:?}");
    }
    assert!(machine.run(&["check", "a.yaml", "--lang", "ru"]).out.contains("= совет: Может быть, `capacities`?"));
}

#[test]
fn a_clean_run_lists_lessons_and_puzzles() {
    let out = Machine::new().run(&["check", &sample("clean")]).exits(0).out;
    let bridge = out.lines().find(|line| line.contains("own-rules/bridge")).unwrap();
    assert!(bridge.contains("17 minutes") && bridge.contains("30 positions"), "{bridge}");
    assert!(out.contains("Token shuffle (") && out.ends_with("5 lessons checked: no problems.\n"), "{out}");
}

#[test]
fn the_built_in_course_has_no_problems() {
    for lang in ["en", "ru"] {
        assert_eq!(outline(&report(&Machine::new(), &project(&format!("lessons/{lang}")), lang)), "");
    }
}

#[test]
fn what_solving_shows() {
    let cases = [
        ("IMPOSSIBLE", "no-solution 2:3"),
        ("IMPOSSIBLE\nexpect: 7", "no-solution 2:3"),
        ("IMPOSSIBLE\nexpect: Impossible", ""),
        ("JUGS\nexpect: 8", "wrong-expect 3:11"),
        ("JUGS\nexpect: impossible", "wrong-expect 3:11"),
        ("jugs: {capacities: [8, 5, 3], goal: 8}", "start-is-goal 2:3"),
        ("IMPOSSIBLE\nexpect: impossible\nfeedback: live", "live-gives-away? 4:13"),
        ("id: a\nvariants:\n- JUGS\n- jugs: {capacities: [8, 5, 3], goal: 4}", "uneven-variants? 5:5"),
        ("JUGS\n--\nJUGS", "twins-without-ids? 3:3"),
        ("rules: {places: a b, pieces: p, cost: 0}", "bad-cost 2:41"),
    ];
    assert_problems("a.yaml", steps(&cases));
}

#[test]
fn ids_and_keys() {
    let cases = [
        ("id: a\n--\nid: A", "duplicate-id 3:7"),
        ("id: 2\n--\ntext: b", "duplicate-id 2:7"),
        ("id: a/b", "bad-id 2:7"),
        ("variants:\n- JUGS", "missing-id 2:3"),
        ("question: {open: yes}", "missing-id 2:3"),
        ("JUGS\nfeedback: live\nhelp: no", "live-without-help 3:13"),
        ("JUGS\nfeedback: always", "unknown-word 3:13"),
        ("JUGS\ntokens: {red: 1, blue: 1}", "conflicting-keys 3:3"),
        ("text: a\nexpect: 7", "idle-key? 3:3"),
        ("jugs: {goal: 4}", "missing-key 2:10"),
    ];
    assert_problems("a.yaml", steps(&cases));
    assert_problems(
        "a.yaml",
        [("format: 2\nchapters: []\n".to_owned(), "newer-format 1:9"), ("steps: []\n".to_owned(), "no-steps 1:1")],
    );
}

#[test]
fn placeholders() {
    let cases = [
        ("JUGS\ntext: It is {{optimum}}", "unknown-placeholder 3:15"),
        ("JUGS\ntext: It is {{optimal}", "unclosed-placeholder 3:15"),
        ("JUGS\nhints: See {{other.optimal}}", "unknown-step 3:14"),
        ("text: It is {{optimal}}", "placeholder-without-puzzle 2:15"),
        ("IMPOSSIBLE\nexpect: impossible\ntext: See {{positions}}, {{optimal}}", "placeholder-without-value 4:28"),
        ("IMPOSSIBLE\nexpect: impossible\n--\ntext: See {{1.optimal}}", "placeholder-without-value 4:13"),
        ("JUGS\ntitle: In {{optimal}}", "placeholder-in-title? 3:10"),
        ("text: Write `{{anything}}`", ""),
    ];
    assert_problems("a.yaml", steps(&cases));
}

#[test]
fn placeholders_are_filled_outside_code() {
    let page = "text: Has {{ Eight.Optimal }}, {{eight.optimal_solutions}}, {{eight.positions}} and `{{optimal}}`";
    let out = super::shown("a.yaml", lesson(&[page, &format!("id: eight\n{JUGS}\nhints: Only {{{{optimal}}}}!")]));
    assert!(out.contains("Has 7, 1, 16 and {{optimal}}") && out.contains("Only 7!"), "{out}");
}

#[test]
fn questions() {
    let cases = [
        ("question:\n  choices: [6, 7]\n  answer: b", "answer-not-a-choice 4:13"),
        ("JUGS\n--\nquestion:\n  choices: [6, 8]\n  answer: '{{1.optimal}}'", "answer-not-a-choice 5:14"),
        ("JUGS\n--\nquestion:\n  choices: 6 7.0\n  answer: '{{1.optimal}}'", ""),
        ("question: What is it?", "question-needs-answer 2:13"),
        ("question: {choices: [7], answer: 7}", "wrong-choice-count 2:24"),
        ("question:\n  choices: [1,5, 2,5]\n  answer: 1", "decimal-commas 3:15"),
    ];
    assert_problems("a.yaml", steps(&cases));
}

#[test]
fn impossible_settings() {
    let cases = [
        ("jugs: {capacities: [8, 5], goal: [4, 4, 0]}", "wrong-amount-count 2:37"),
        ("tokens: {start: RRX_BB}", "unknown-token 2:21"),
        ("tokens: {start: R_B, goal: B_B}", "row-goal-differs 2:30"),
        ("number: {start: 2, goal: 2000, commands: n + 1}", "outside-range 2:28"),
        ("number: {start: 2, goal: 9, commands: [-1, n * 2]}", "command-needs-n 2:42"),
        ("grid: {start: a . / b, goal: a . / b .}", "grid-ragged 2:23"),
        ("grid: {start: a ., goal: . b}", "grid-goal-asks-more 2:30"),
        ("grid:\n  start:\n    a .\n    b .\n  goal: . a / b .", "grid-rows-joined 4:7"),
        ("grid:\n  start: [a . ., b . .]\n  goal:\n  - . # a\n  - b . .", "wall-read-as-comment 5:9"),
        ("rules: {places: a b, pieces: [big dog, cat]}", "bad-name 2:33"),
        ("rules: {places: a b, pieces: p q, start: {a: p}}", "piece-not-placed 2:45"),
        ("rules: {places: a b, pieces: p q, never: {together: p and q, say: No.}}", "start-breaks-rule 2:55"),
        ("rules: {places: a b, pieces: {p: {t: 1}, q: {}}, cost: max(t)}", "piece-lacks-number 2:62"),
    ];
    assert_problems("a.yaml", steps(&cases));
}

#[test]
fn all_of_a_file_s_problems_come_in_one_run() {
    let all =
        "titel: a\n--\nJUGS\nexpect: 6\n--\njugs: {capacities: [8, x], goal: y}\ntext: In {{optimal}}\n--\nIMPOSSIBLE";
    let expected = "unknown-key 2:3, wrong-expect 4:11, not-a-number 5:26, not-a-number 5:36, no-solution 7:3";
    assert_problems("a.yaml", steps(&[(all, expected)]));
}
