//! `points`, `credit`, `marks` and `test`.

use super::{assert_problems, shown};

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
            (page("test: yse"), "foreign-key? 3:7"),
        ],
    );
    assert!(shown("a.md", page("test: unit 3")).contains("Think"));
    assert!(!shown("a.md", page("test: yes")).contains("Think"));
}
