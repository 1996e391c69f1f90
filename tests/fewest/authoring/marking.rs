//! `points`, `credit`, `marks` and `test`.

use super::{assert_problems, shown};
use crate::support::Machine;

#[test]
fn each_key_refuses_what_it_cannot_take() {
    let top = |keys: &str| format!("{keys}\nsteps:\n- question: {{answer: 1}}\n");
    let points = |points: &str| format!("steps:\n- points: {points}\n  question: {{answer: 1}}\n");
    assert_problems(
        "a.yaml",
        [
            (top("test: да\ncredit: {solved: 0, assisted: 12.5 %}\nmarks: {A+: 95%, A: 85%, F: 0}"), ""),
            (points("0"), ""),
            (points("1,5"), ""),
            (points("-1"), "bad-points 2:11"),
            (points("1001"), "bad-points 2:11"),
            (points("two"), "bad-points 2:11"),
            (top("test: maybe"), "unknown-word 1:7"),
            (top("credit: 50%"), "credit-needs-map 1:9"),
            (top("credit: {solved: 0.5}"), "bad-percentage 1:18"),
            (top("credit: {solvd: 50%}"), "unknown-key 1:10"),
            (top("marks: [5, 4]"), "marks-need-map 1:9"),
            (top("marks: {5: 120%}"), "bad-percentage 1:12"),
            (top("marks: {5: 80%, 4: 80%}"), "marks-share-threshold 1:20"),
        ],
    );
}

#[test]
fn another_programs_front_matter_still_opens() {
    let page = |keys: &str| {
        format!("---\ntitle: A\n{keys}\n---\n## One\n```step\nhints: [Think]\nquestion: {{answer: 1}}\n```\n")
    };
    assert_problems(
        "a.md",
        [
            (page("test: unit 3\nmarks: 20\ncredit: Photo by the school"), ""),
            (page("test: {{ page.test }}\nmarks:\n  - bold\n  - italic"), ""),
            (page("marks: {theory: 50%, practice: 50%}"), "foreign-key? 3:32"),
            (page("test: no\ncredits: Ann, 100% by herself\ntests:\n  - unit\nhelp: See the wiki"), ""),
        ],
    );
    assert!(shown("a.md", page("test: unit 3")).contains("Think"));
    assert!(!shown("a.md", page("test: yes")).contains("Think"));
}

const SHARE: &str = "## Share\n\n```step\njugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}\n```\n";

#[test]
fn a_near_miss_of_test_is_an_error() {
    let lines = [
        "test:yes",
        "tests: yes",
        "test: Yes.",
        "test: yse",
        "tset: true",
        "test: yes please",
        "test: [yes]",
        "test:",
        "test: ✓",
        "test: 1",
        "Тест: да",
        "exam: true",
        "text: yes",
        "Text: true",
        "yest: yes",
        "est: yes",
        "tent: да",
        "quiz: yes",
    ];
    let machine = Machine::new();
    for line in lines {
        for front in [line.to_owned(), format!("title: A\n{line}\nauthor: B")] {
            machine.write("a.md", format!("---\n{front}\n---\n\n# Jugs test\n\n{SHARE}"));
            let told = machine.run(&["export", "a.md", "--out", "a.html"]).exits(1).err;
            assert!(told.contains("`test: yes`") || told.contains("very top"), "{front}: {told}");
            machine.type_into(&["a.md", "--plain"], "solution\n").exits(1);
        }
    }
    assert_problems(
        "a.md",
        [
            (format!("---\ntest:yes\n---\n{SHARE}"), "unread-lesson-key 2:1"),
            (format!("---\nid: f\ntext: yes\n---\n{SHARE}"), "unread-lesson-key 3:1"),
            (format!("---\ntext: Yes, we pour\nsearch:\n  text: true\n---\n{SHARE}"), ""),
            (format!("---\nparams:\n  test: yes\n---\n{SHARE}"), "unread-lesson-key 3:3"),
            (format!("+++\ntitle = 'A'\ntest = true\n+++\n{SHARE}"), "unread-lesson-key 3:1"),
            (format!("---\nhelp: no\n---\n{SHARE}"), "step-key-in-front-matter 2:1"),
            (format!("---\nTest : \"Yes\"  # for Friday\n---\n{SHARE}"), ""),
        ],
    );
}

#[test]
fn a_near_miss_of_credit_or_marks_is_an_error() {
    let page = |keys: &str| format!("---\n{keys}\n---\n{SHARE}");
    assert_problems(
        "a.md",
        [
            (page("credit:{solved: 0%}"), "unread-lesson-key 2:1"),
            (page("credits: {solved: 0%}"), "unread-lesson-key 2:1"),
            (page("mark:\n  5: 85%"), "unread-lesson-key 2:1"),
            (page("credit: {solved: 0%"), "unread-lesson-key 2:1"),
            (page("credit: {solvd: 0%}"), "unknown-key 2:10"),
            (page("credit: 50%"), "credit-needs-map 2:9"),
            (page("marks: {5: 85%, 4: 85%}"), "marks-share-threshold 2:20"),
        ],
    );
}

#[test]
fn a_lessons_keys_among_its_words_are_an_error() {
    assert_problems(
        "a.md",
        [
            (format!("# Jugs\n\n---\ntest: yes\n---\n\n{SHARE}"), "lesson-key-in-text 4:1"),
            (format!("# Jugs\n---\nid: jugs\n---\n\n{SHARE}"), "lesson-key-in-text 3:1"),
            (format!("<!-- Friday -->\n---\ntest: yes\n---\n{SHARE}"), "lesson-key-in-text 3:1"),
            (format!("test: yes\n\n# Jugs\n\n{SHARE}"), "lesson-key-in-text 1:1"),
            (format!("—\ntest: yes\n—\n{SHARE}"), "lesson-key-in-text 2:1"),
            (format!("{SHARE}\ncredit: {{solved: 0%}}\n"), "lesson-key-in-text 7:1"),
            (format!("Write `test: yes`.\n\n```text\ntest: yes\n```\n\nTest: is it true?\n\nMarks: 5\n\n{SHARE}"), ""),
        ],
    );
    assert_problems("a.yaml", [("steps:\n- text: |\n    Hello\n    test: yes\n".to_owned(), "lesson-key-in-text 4:5")]);
}

#[test]
fn a_list_that_is_one_answer_is_not_taken_for_alternatives() {
    let step = |answer: &str| format!("steps:\n- question:\n    answer: {answer}\n");
    assert_problems(
        "a.yaml",
        [
            (step("[4, 4, 0]"), "list-as-alternatives 3:14"),
            (step("[1,5, 2,5]"), "decimal-commas 3:14"),
            (step("[3, 5]"), ""),
            (step("\"4, 4, 0\""), ""),
        ],
    );
}
