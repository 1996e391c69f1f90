//! What a lesson's texts show, in a terminal and on a worksheet.

use crate::support::{Machine, project};

struct Shown {
    terminal: String,
    html: String,
    /// The codes that `check` reports, but for its advice to give the lesson an id.
    problems: Vec<String>,
}

fn show(machine: &Machine, path: &str) -> Shown {
    let terminal = machine.type_into(&[path, "--plain"], "next\nnext\nnext\n").exits(0).out;
    machine.run(&["worksheet", path, "--out", "sheet.html"]).exits(0);
    let report = machine.run(&["check", path, "--json"]).exits(0).json();
    let codes =
        report["problems"].as_array().unwrap().iter().map(|problem| problem["code"].as_str().unwrap().to_owned());
    let html = machine.read("sheet.html").split_once("<body>").unwrap().1.to_owned();
    Shown { terminal, html, problems: codes.filter(|code| !code.ends_with("-id")).collect() }
}

fn file(name: &str) -> Shown {
    show(&Machine::new(), &project(&format!("tests/fewest/texts/files/{name}")))
}

#[track_caller]
fn assert_holds(text: &str, present: &[&str], absent: &[&str]) {
    for words in present {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
    for words in absent {
        assert!(!text.contains(words), "{words:?} in {text}");
    }
}

impl Shown {
    #[track_caller]
    fn both(&self, present: &[&str], absent: &[&str], problems: &[&str]) {
        assert_holds(&self.terminal, present, absent);
        assert_holds(&self.html, present, absent);
        assert_eq!(self.problems, problems);
    }
}

#[test]
fn asterisks_in_sums() {
    file("asterisks.md").both(&["2*3*4? And is m*n + m*2 more than 2**3 + 2**2?"], &[], &[]);
}

#[test]
fn comments() {
    let shown = file("comments.md");
    shown.both(&["Bye."], &["remind", "Old step", "private", "hidden too", "--&gt;"], &["folded-text"]);
    assert_holds(&shown.terminal, &["Solution […]"], &["Pour 1"]);
    assert_holds(&shown.html, &["<details><summary>Solution</summary>", "first.</p>\n</details>"], &[]);
}

#[test]
fn maths() {
    let shown = file("maths.md");
    shown.both(&["It costs $5 or $10."], &["\\frac", "$$"], &[]);
    let formulas = ["2ⁿ − 1 moves, that is 2ⁿ − 1", "a₁ + a₂, n/2, x², {1, 2}, a * b * c", "Tₙ = 2Tₙ₋₁ + 1", "y = 2x"];
    assert_holds(&shown.terminal, &formulas, &[]);
    assert_holds(&shown.html, &["<mfrac>", "2<sup>n</sup>", "<math display=\"block\">"], &["<li>"]);
}

#[test]
fn other_tools_front_matter() {
    file("front-matter-extra.md").both(&["Water", "Text."], &["Teacher"], &[]);
    file("front-matter-underscore.md").both(&["Jugs", "Hello."], &["date_created", "id:"], &[]);
    let machine = Machine::new();
    machine.write("a.md", "---\ndate: {{date}}\nformat: html\ntime: 5\ntitel: A\n---\nText\n");
    let report = machine.run(&["check", "a.md", "--json"]).exits(1).json();
    let errors = report["problems"].as_array().unwrap().iter().filter(|problem| problem["severity"] == "error");
    assert_eq!(errors.map(|error| error["line"].as_u64().unwrap()).collect::<Vec<_>>(), [5]);
}

#[test]
fn words_under_another_tools_key_are_not_lost() {
    let machine = Machine::new();
    machine.write("a.md", "---\ntitle: A\nauthor: B\n\nRead this first.\n\n---\nText\n");
    assert_holds(&machine.run(&["check", "a.md"]).exits(1).out, &["a.md:5:1"], &[]);
}

#[test]
fn footnotes_and_link_definitions() {
    let shown = file("footnotes.md");
    shown.both(&[], &["[^", "[h]"], &[]);
    for text in [&shown.terminal, &shown.html] {
        let (one, two) = text.split_once("It has a name").unwrap();
        assert_holds(one, &["1556", "https://example.org/history"], &["Poisson"]);
        assert_holds(two, &["Poisson", "https://example.org/history"], &["1556"]);
    }
}

#[test]
fn yaml_texts_are_read_alike() {
    let machine = Machine::new();
    let second = "|\n    $2^{{{optimal}}} + \\frac{{a}}{b}$\n\n    [^n]: It takes {{a.optimal}}.";
    let jugs = "jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}";
    machine.write(
        "a.yaml",
        format!("steps:\n- text: 'A[^n] <!-- {{{{gone}}}} -->'\n- id: a\n  {jugs}\n  text: {second}\n"),
    );
    let shown = show(&machine, "a.yaml");
    shown.both(&["It takes 7."], &["gone"], &[]);
    assert_holds(&shown.terminal, &["2⁷ + a/b"], &[]);
}

#[test]
fn line_breaks() {
    let shown = file("line-break.md");
    shown.both(&["t@example.org"], &["&lt;br"], &[]);
    assert_holds(&shown.terminal, &["First\nsecond"], &["<br"]);
    assert_holds(&shown.html, &["First<br />", "x<br />"], &[]);
}

#[test]
fn heading_ids() {
    file("heading-id.md").both(&["Eight litres"], &["{#"], &[]);
}

#[test]
fn pictures() {
    let shown = file("picture.md");
    shown.both(&["second board"], &["[]"], &["picture-without-description"]);
    assert_eq!(shown.html.matches("src=\"data:image/png;base64,iVBOR").count(), 2);
}

#[test]
fn pictures_that_are_not_shown() {
    let machine = Machine::new();
    machine.write("out.svg", "<svg/>");
    machine.write("c/notes.png", "words");
    machine.write("c/big.svg", format!("<svg>{}</svg>", " ".repeat(2 << 20)));
    let mut text =
        "![a](none.png) ![b](../out.svg) ![c](https://example.org/c.png) ![d](notes.png) ![e](big.svg)".to_owned();
    let mut problems =
        vec!["missing-picture", "picture-outside", "remote-picture", "not-a-picture", "picture-too-large"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../out.svg", machine.path("c/link.svg")).unwrap();
        text += " ![f](link.svg)";
        problems.push("picture-outside");
    }
    machine.write("c/a.md", text);
    for path in ["c", "c/a.md"] {
        show(&machine, path).both(&["[a] [b] [c] [d] [e]"], &["<img"], &problems);
    }
}

#[test]
fn nulls_are_empty() {
    file("nulls.yaml").both(&[], &[">null<", "\nnull\n", "null,", "~"], &[]);
    file("null-pieces.yaml").both(&["wolf", "goat"], &[], &[]);
}

#[test]
fn anchors_in_cyrillic() {
    file("anchor-cyrillic.yaml").both(&["Кувшины"], &[], &[]);
}

#[test]
fn a_picture_whose_name_has_spaces_is_shown() {
    let machine = Machine::new();
    for name in ["my board.svg", "Screen Shot (1) at 10.05.svg"] {
        machine.write(name, "<svg/>");
    }
    machine.write(
        "a.md",
        "![One](my board.svg) ![Two](Screen Shot (1) at 10.05.svg \"Title\") ![Three](<my board.svg>) `![Four](a b.svg)`",
    );
    let shown = show(&machine, "a.md");
    shown.both(&["One", "Two", "Three", "![Four](a b.svg)"], &["my board", "Screen Shot"], &[]);
    assert_eq!(shown.html.matches("src=\"data:image/svg+xml").count(), 3);
}

#[test]
fn check_says_what_students_see_of_other_tools_markup() {
    file("other-tools.md").both(&["[(X)] seven"], &[], &["local-link", "right-choice-on-show", "solution-on-show"]);
    let machine = Machine::new();
    for (text, codes) in [
        ("> Seven.\n{: .solution}", &["solution-on-show"][..]),
        ("::: {.callout-tip title=\"Answer\"}\nSeven.\n:::", &["solution-on-show"]),
        ("??? solution\n    Seven.", &["solution-on-show"]),
        ("> [!Решение]-\n> Семь.", &["solution-on-show"]),
        ("```{solution}\nSeven.\n```", &["solution-on-show"]),
        ("<div class=\"answer\">Seven</div>", &["solution-on-show"]),
        (">!Seven!<", &["solution-on-show"]),
        ("See [these](my notes.pdf).", &["unread-link"]),
        ("See [these](https://example.org/my notes \"Notes\").", &["unread-link"]),
        ("See <a href=\"notes.pdf\">these</a>.", &["unread-link"]),
        ("See [[Notes]].", &["unread-link"]),
        ("`[a](my notes.pdf)`, \\[a](my notes.pdf), [[1, 2], [3, 4]], f[x](a + b) and [[", &[]),
        ("::: note\nBring a pen.\n:::", &["foreign-block"]),
        ("1. [ ] six\n1. [x] seven", &["right-choice-on-show"]),
        ("( ) six\n(x) seven", &["right-choice-on-show"]),
        ("How many? {=seven ~six}", &["right-choice-on-show"]),
        ("[Notes](www.example.org), [more](https://example.org) <t@example.org>", &["local-link"]),
        ("```text\n::: solution\n[(X)]\n```\n\n<!--\n::: solution\n-->\n\n(x) is a pair. ??? What", &[]),
    ] {
        machine.write("a.md", text);
        assert_eq!(show(&machine, "a.md").problems, codes, "{text}");
    }
}

#[test]
fn a_test_with_its_solution_on_show_is_not_exported() {
    let machine = Machine::new();
    machine.write("a.md", "---\ntest: yes\n---\n\n::: solution\nSeven.\n:::\n");
    assert_holds(&machine.run(&["export", "a.md", "--out", "a.html"]).exits(1).err, &["Nothing is hidden here"], &[]);
    assert!(!machine.path("a.html").exists());
}

#[test]
fn a_map_lies_on_its_picture() {
    let machine = Machine::new();
    machine.write("town.yaml", "steps:\n  - roads: {map: [A-B], start: A, goal: B, picture: A B, look: town.png}\n");
    let without = show(&machine, "town.yaml");
    assert_eq!(without.problems, ["missing-picture"]);
    assert_holds(&without.html, &[], &["<image"]);

    machine.write("town.png", std::fs::read(project("tests/fewest/texts/files/board.png")).unwrap());
    let with = show(&machine, "town.yaml");
    assert_eq!(with.problems, [""; 0]);
    assert_holds(&with.html, &["<image href=\"data:image/png"], &[]);
}
