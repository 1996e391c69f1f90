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
    assert_has(&page, &["Variant 1</span></h2><div><p><b>19</b>", "Variant 2</span></h2><div><p><b>18</b>"]);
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
    let mut entries = teacher.run(&["solve", "--json"]).json()["steps"].as_array().unwrap().clone();
    entries.retain(|entry| entry["answers"].is_null());
    // A family is drawn once.
    entries.dedup_by_key(|entry| ["lesson", "id", "variant"].map(|key| entry[key].clone()));
    let puzzles = entries.len();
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

const STONES: &str = "id: stones\nsteps:
- {id: heap, for: {S: [1, 4]}, number: {start: S, commands: [n - 1, n - 2]}, players: 2}
- {id: who, question: {about: heap, find: all, where: second wins}, points: 2.5}
- {id: frogs, for: {n: [1, 5]}, tokens: {red: n, blue: n}}
- {id: rows, question: {about: frogs, table: optimal}}
- {id: rule, question: {about: frogs, formula: optimal}}";

#[test]
fn a_family_is_an_empty_table_and_the_key_fills_it_in() {
    let page = sheet(STONES, &["--answers"]);
    let (tasks, key) = page.split_once(r#"<article class="answers">"#).unwrap();
    assert_eq!(tasks.matches("<td></td>").count(), 4 + 5 + 5);
    assert_has(tasks, &["For example, with S = 3", "Take turns", "(2.5 points)", "out of 4.5"]);
    assert_lacks(tasks, &["computer", "<td>first", "<td>3"]);
    let winners = "<td>first</td><td>first</td><td>second</td><td>first</td>";
    assert_has(key, &[winners, "<td>3</td><td>8</td><td>15</td><td>24</td><td>35</td>", "<b>3</b>", "n^2 + 2n"]);
}

#[test]
fn one_value_is_printed_as_a_game_with_its_winner_in_the_key() {
    let page = sheet(STONES, &["--step", "heap", "--value", "4", "--answers"]);
    assert_has(&page, &["S = 4", "Who can always win?", "The first player wins.", "The only first move that wins"]);
    assert_lacks(&page, &["<table", "computer", "be done"]);
    let teacher = Machine::new();
    teacher.write(LESSON, STONES);
    let refused = teacher.run(&["worksheet", LESSON, "--out", "a.html", "--value", "9"]).exits(2);
    assert_has(&refused.err, &["S runs from 1 to 4"]);
}

#[test]
fn each_student_gets_a_named_sheet_with_their_own_variant() {
    let lesson = "id: quiz\nsteps:\n- id: share\n  variants:\n".to_owned()
        + &(1..=5).map(|n| format!("  - {{text: Ask{n}, question: {{answer: {n}00}}}}\n")).collect::<String>();
    let teacher = Machine::new();
    teacher.write(LESSON, &lesson);
    teacher.write("class.txt", "ann\nbob\ncy\ndi\ned\nflo\n");
    teacher.run(&["worksheet", LESSON, "--out", "a.html", "--class", "class.txt", "--answers"]).exits(0);
    let page = teacher.read("a.html").split_once("<body>").unwrap().1.to_owned();
    let sheets: Vec<&str> = page.split("<article").skip(1).collect();
    let dealt = [["ann", "Ask1"], ["bob", "Ask2"], ["cy", "Ask3"], ["di", "Ask4"], ["ed", "Ask5"], ["flo", "Ask1"]];
    let keys = [["ann; flo", "100"], ["bob", "200"], ["cy", "300"], ["di", "400"], ["ed", "500"]];
    let wanted = [&dealt[..], &keys].concat();
    assert_eq!(sheets.len(), wanted.len());
    for (sheet, wanted) in sheets.iter().zip(wanted) {
        assert_has(sheet, &wanted);
    }
    let by_name = sheet(&lesson, &["--student", "ann", "--student", "bob", "--student", "cy", "--answers"]);
    assert_has(&by_name, &["<p>ann; cy</p>", "Ask4", "Ask2"]);
    teacher.run(&["worksheet", LESSON, "--out", "class.txt", "--class", "class.txt"]).exits(2);
}
