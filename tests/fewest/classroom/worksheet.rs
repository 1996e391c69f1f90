//! The page to print.

use super::*;

fn sheet(lesson: &str, options: &[&str]) -> String {
    let teacher = Machine::new();
    teacher.write(LESSON, lesson);
    teacher.run(&[&["worksheet", LESSON, "--out", "sheet.html"], options].concat()).exits(0);
    teacher.read("sheet.html").split_once("<body>").unwrap().1.to_owned()
}

#[test]
fn a_puzzle_has_its_board_rules_goal_and_room() {
    let page = sheet(HOMEWORK, &["--step", "eight"]);
    let wanted = ["<svg", "8 of 8", "Pour until", "Goal: 4, 4 and 0 litres", "Write a pour as", r#"class="ruled""#];
    assert_has(&page, &wanted);
    assert_lacks(&page, &["Four litres", "7 pours", "2-3"]);
}

#[test]
fn nothing_shows_how_hard_a_puzzle_is_or_whether_it_can_be_done() {
    let page = |goal: u32| {
        let lesson = format!("steps:\n- jugs: {{capacities: [6, 10], tap: yes, goal: {goal}}}");
        let page = sheet(&lesson, &[]);
        let (before, picture) = page.split_once("<figcaption>Goal").unwrap();
        let after = picture.split_once("</figure>").unwrap().1;
        before.to_owned() + &after.replace(&format!("Goal: {goal} litres"), "")
    };
    assert_eq!(page(4), page(8));
    assert_eq!(page(4), page(3));
}

#[test]
fn the_key_comes_after_the_unchanged_sheet() {
    let (plain, page) = (sheet(HOMEWORK, &[]), sheet(HOMEWORK, &["--answers"]));
    let (tasks, key) = page.split_once(r#"<article class="answers">"#).unwrap();
    assert!(plain.starts_with(tasks));
    assert_has(
        key,
        &["7 pours", "<code>1-2</code> <code>2-3</code>", "divides by 2", "<b>7</b>", "No way is shorter."],
    );
    assert_lacks(&plain, &["7 pours", "divides by 2", "No way is shorter."]);
}

#[test]
fn variants_are_all_printed_unless_one_is_chosen() {
    let variants = [["Variant 1", "turn 1 into 4"], ["Variant 2", "turn 2 into 8"]];
    assert_has(&sheet(HOMEWORK, &[]), &variants.concat());
    let solved = computer().run(&["solve", LESSON, "--step", "own", "--student", "Ann", "--json"]).json();
    let anns = solved["steps"][0]["variant"].as_u64().unwrap() as usize - 1;
    for (options, chosen) in [(["--variant", "1"], 0), (["--variant", "2"], 1), (["--student", "Ann"], anns)] {
        let page = sheet(HOMEWORK, &options);
        assert_has(&page, &variants[chosen]);
        assert_lacks(&page, &variants[1 - chosen]);
        assert_eq!(page.contains(">Ann<"), options[0] == "--student");
    }
    computer().run(&["worksheet", LESSON, "--out", "sheet.html", "--variant", "3"]).exits(2);
}

#[test]
fn a_question_about_a_variant_has_an_answer_for_each() {
    let page = sheet(&HOMEWORK.replace("eight.optimal", "own.positions"), &["--step", "how-many", "--answers"]);
    assert_has(&page, &["Variant 1</span></h2><div><p><b>20</b>", "Variant 2</span></h2><div><p><b>19</b>"]);
    assert_eq!(page.matches("Answer:").count(), 1);
}

#[test]
fn markdown_is_rendered_but_runs_and_fetches_nothing() {
    let lesson = "title: <i>Title</i>\nsteps:\n- text: |
    **Bold** <img src=x onerror=run()> [one](JavaScript:run()) <javascript:run()> [two](https://example.com)
    ![a jug](https://example.com/jug.png) [three](data:text/html,x)

    <script>run()</script>
  grid: {start: <u> ., goal: . <u>}";
    let page = sheet(lesson, &[]);
    assert_has(
        &page,
        &["<strong>Bold</strong>", "&lt;script&gt;", "&lt;img src=x", "[a jug]", "&lt;i&gt;Title", "&lt;u&gt;"],
    );
    assert_has(
        &page,
        &[r#" one javascript:run() <a target="_blank" rel="noopener noreferrer" href="https://example.com">two</a>"#],
    );
    assert_lacks(&page, &["<script", "<img", "<i>", "<u>", "jug.png", "data:"]);
    assert_eq!(page.matches("href=").count(), 1);
}

#[test]
fn jugs_are_to_scale_and_tokens_carry_arrows() {
    let page = sheet("steps:\n- jugs: {capacities: [10, 5], start: [2, 5], goal: 7}\n- tokens: {red: 2, blue: 1}", &[]);
    assert_has(&page, &[r#"width="56" height="120""#, r#"width="56" height="60""#]);
    let count = |colour: &str| page.matches(&format!(r#"class="{colour}"><circle r="24"></circle><path"#)).count();
    assert_eq!(["red", "blue"].map(count), [4, 2]);
}

#[test]
fn every_built_in_puzzle_is_drawn_in_both_languages() {
    let teacher = Machine::new();
    let puzzles = teacher.run(&["solve", "--json"]).json()["steps"].as_array().unwrap().len();
    for (lang, start) in [("en", "Start"), ("ru", "Начало")] {
        teacher.run(&["worksheet", "--out", "sheet.html", "--answers", "--lang", lang]).exits(0);
        let page = teacher.read("sheet.html");
        assert_eq!(page.matches(&format!("<figcaption>{start}</figcaption><svg")).count(), puzzles);
        assert_lacks(&page, &["{{"]);
    }
}

#[test]
fn a_russian_key_has_russian_moves_and_labels() {
    let lesson =
        "steps:\n- jugs: {capacities: [3, 5], tap: yes, goal: 4}\n- question: {choices: [10, 20, 30], answer: 30}";
    let page = sheet(lesson, &["--answers", "--lang", "ru"]);
    assert_has(&page, &["а) 10", "<b>в) 30</b>"]);
    assert_lacks(&page, &["fill-", "empty-", "c) 30"]);
}

#[test]
fn each_form_of_question_has_its_room_and_its_key() {
    let lesson = "steps:
- question: {choices: [2, 3, 5], all_of: [3, 5], if_wrong: {2: Too even.}}
- question: {choices: [CO, Co], answer: Co}
- question: {answer: [2*3*4, RR__B, $2^n$]}
- question: {formula: n^2 + 2n}
- {id: why, question: {open: yes, explain: Walls block.}}";
    let page = sheet(lesson, &["--answers"]);
    let (tasks, key) = page.split_once(r#"<article class="answers">"#).unwrap();
    assert_eq!([r#"class="tick""#, r#"class="tick round""#].map(|tick| tasks.matches(tick).count()), [3, 2]);
    assert_has(key, &["<b>2*3*4; RR__B; <math"]);
    assert_has(tasks, &["Tick all that are right."]);
    assert_lacks(tasks, &["n^2", "Walls block.", "Too even."]);
    assert_has(key, &["<b>b) 3; c) 5</b>", "<b>b) Co</b>", "<b>n^2 + 2n</b> (or any", "model answer", "Walls block."]);
}

#[test]
fn a_page_has_the_board_that_it_shows() {
    let lesson = "steps:\n- {id: page, show: jugs, after: 1-2}\n- {id: jugs, jugs: {capacities: [8, 5, 3], goal: 4}}";
    let page = sheet(lesson, &["--step", "page"]);
    assert_has(&page, &["<svg", "3 of 8", "5 of 5"]);
    assert_lacks(&page, &["8 of 8"]);
}
