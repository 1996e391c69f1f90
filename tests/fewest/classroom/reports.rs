//! The table, the CSV and the HTML page.

use unicode_width::UnicodeWidthStr;

use super::*;

fn class_named(names: &[&str]) -> Machine {
    let (teacher, work) = (computer(), work_of("Ann", "four", BEST_FOUR));
    for (index, name) in names.iter().enumerate() {
        teacher.write(&format!("in/{index}.json"), work.replace(r#""Ann""#, &Value::from(*name).to_string()));
    }
    teacher
}

fn csv(teacher: &Machine, lesson: &str, lang: &str) -> String {
    teacher.run(&["grade", lesson, "--from", "in", "--csv", "marks.csv", "--lang", lang]).exits(0);
    teacher.read("marks.csv")
}

#[test]
fn the_csv_has_a_byte_order_mark_and_the_languages_separator() {
    let teacher = class_named(&["Пётр"]);
    let expected = "\u{feff}student,completed,optimal,homework/four,homework/eight,homework/odd,homework/own,\
        homework/how-many,homework/why,points,out_of,mark,late\r\n\
        Пётр,1,1,optimal,unsolved,unsolved,unsolved,unsolved,unsolved,1,6,,no\r\n";
    assert_eq!(csv(&teacher, LESSON, "en"), expected);
    assert_eq!(csv(&teacher, LESSON, "ru"), expected.replace(',', ";"));
}

#[test]
fn formulas_stay_text_in_the_csv() {
    let csv = csv(&class_named(&["=1+1", "+1", "-1", "@A1", "\t=2", "a;=3", "Lee, \"Al\""]), LESSON, "en");
    assert_has(&csv, &["\n'=1+1,", "\n'+1,", "\n'-1,", "\n'@A1,", "\n'=2,", "\n\"a;=3\",", "\n\"Lee, \"\"Al\"\"\","]);
}

#[test]
fn formulas_stay_text_in_the_csvs_header() {
    let teacher = teacher_with(&[("a.json", &work_of("Ann", "four", BEST_FOUR).replace("homework", "-sum"))]);
    teacher.write("-sum.yaml", HOMEWORK);
    assert_has(&csv(&teacher, "./-sum.yaml", "en"), &["optimal,'-sum/four,'-sum/eight,", "\nAnn,1,1,"]);
}

#[test]
fn names_titles_and_answers_stay_text_in_the_page() {
    let name = r#""><script>name"#;
    let work = work_of(name, "four", "1-3 next 1-2 next next next 8 next <script>open")
        .replace(r#""8""#, r#""<script>wrong""#);
    let teacher = teacher_with(&[("a.json", &work.replace(r#""1-2""#, r#""\"><script>move""#)), ("a&b", "junk!")]);
    teacher.write(
        LESSON,
        HOMEWORK.replace("Homework", "</title><script>course").replace("Four litres", "x\"<script>step"),
    );
    let page = class_page(&teacher);
    assert_lacks(&page, &["<script", "src=", "<link", "http:", "https:"]);
    for place in ["name", "wrong", "open", "move", "course", "step"] {
        assert_has(&page, &[&format!("&lt;script&gt;{place}")]);
    }
    assert_has(&page, &["a&amp;b"]);
}

#[test]
fn a_first_mistake_counts_even_if_it_was_taken_back() {
    let teacher = teacher_with(&[
        ("a.json", &work_of("Ann", "eight", &format!("1-3 undo {BEST_EIGHT}"))),
        ("b.json", &work_of("Bo", "eight", "1-3 restart 1-2 2-1")),
        ("c.json", &work_of("Cy", "eight", "1-2 2-1 1-3")),
        ("d.json", &work_of("Di", "eight", BEST_EIGHT)),
    ]);
    let page = class_page(&teacher);
    let cards: Vec<&str> = page.split("<figure>").skip(1).map(|card| card.split("</figure>").next().unwrap()).collect();
    assert_eq!(cards.len(), 2);
    assert_has(
        cards[0],
        &["2 students", "1-3 at [8 0 0]", "Jug 1: 8 of 8.", "Jug 3: 3 of 3.", "Better: 1-2", "Ann, Bo"],
    );
    assert_has(cards[1], &["1 student", "2-1 at [3 5 0]", "<svg", "Cy"]);
    assert_has(&page, &["3 of 4 had trouble. 2 first went wrong with 1-3"]);
}

#[test]
fn a_step_with_no_mistake_to_show_has_no_heading_and_no_link_is_dead() {
    let unfinished = work_of("Ann", "four", "1-2");
    assert_lacks(&class_page(&teacher_with(&[("a.json", &unfinished)])), &["Common first mistakes", "#step-"]);
    let page = class_page(&teacher_with(&[("a.json", &unfinished), ("b.json", &work_of("Bo", "eight", "1-3"))]));
    assert_has(&page, &["<h3>Eight litres</h3>", "Four litres: 1 of 1 had trouble."]);
    assert_lacks(&page, &["<h3>Four litres</h3>"]);
    for link in page.split("<a href=\"#").skip(1) {
        assert_has(&page, &[&format!("id=\"{}\"", link.split('"').next().unwrap())]);
    }
}

#[test]
fn json_is_the_same_in_both_languages_but_for_reasons() {
    let work = work_of("Ann", "four", &format!("{BEST_FOUR} next 1-3")).replace(r#""1-3""#, r#""3-3""#);
    let teacher = teacher_with(&[("a.json", &work), ("cat.jpg", "junk!")]);
    let [english, russian] =
        ["en", "ru"].map(|lang| teacher.run(&["grade", LESSON, "--from", "in", "--json", "--lang", lang]).out);
    let different: Vec<&str> =
        english.lines().zip(russian.lines()).filter(|(en, ru)| en != ru).map(|(en, _)| en).collect();
    assert_eq!(different.len(), 2);
    different.iter().for_each(|line| assert_has(line, &[r#""reason""#]));
}

#[test]
fn the_whole_courses_table_fits_80_columns() {
    let (school, name) = (Machine::new(), "Александра Владимировна Константинопольская-Задунайская");
    school.type_into(&["--student", name, "--step", "eight-litres"], &LONG_EIGHT.replace(' ', "\n")).exits(0);
    school.write("in/.keep", "");
    school.run(&["hand-in", "--student", name, "--out", "in"]).exits(0);
    for (lang, heading) in [("en", "To teach again"), ("ru", "Что повторить")] {
        let table = school.run(&["grade", "--from", "in", "--lang", lang, "--html", "class.html"]).exits(0).out;
        assert_has(&table, &[name, heading, "·  ·   1  ·  ·   ·  ·  ·  ·  ·   1"]);
        assert!(table.lines().all(|line| line.width() <= 80), "{table}");
        assert_has(&school.read("class.html"), &[name, heading, &format!("<html lang=\"{lang}\">")]);
    }
}

#[test]
fn the_csv_has_points_marks_lateness_and_the_missing() {
    let teacher = super::school::moodle_class();
    teacher.write("quiz.yaml", teacher.read("quiz.yaml").replace("points: 2", "points: 2.5"));
    super::school::mark(&teacher, "--from all.zip --class class.csv --due 2026-03-01 --csv marks.csv").exits(0);
    let rows = "\r\nCy Fox,,,,,,,,,\r\nDi Ray,1,1,optimal,unsolved,unsolved,2.5,6.5,2,yes\r\n";
    assert_has(&teacher.read("marks.csv"), &["\r\nAnn Lee,3,2,optimal,optimal,submitted,,6.5,,no\r\n", rows]);
}

#[test]
fn the_same_move_on_different_variants_is_one_common_mistake() {
    let lesson = "steps:\n- id: own\n  variants:\n  - number: {start: 3, goal: 6, commands: [n + 1, n * 2]}\n  \
        - number: {start: 4, goal: 8, commands: [n + 1, n * 2]}\n  - number: {start: 5, goal: 10, commands: [n + 1, n * 2]}";
    let teacher = computer();
    teacher.write(LESSON, lesson);
    for name in ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"] {
        play(&teacher, name, "own", "1");
        teacher.write(&format!("in/{name}.json"), hand_in(&teacher, name));
    }
    let page = class_page(&teacher);
    assert_has(
        &page,
        &["Variant 1", "Variant 2", "6 first went wrong with the same move, such as 1 at", "6 students</b>"],
    );
    assert_eq!(page.matches("<figure>").count(), 1);
    assert_lacks(&page, &[":has("]);
}
