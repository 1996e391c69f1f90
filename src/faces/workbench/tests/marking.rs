//! Points, comments, the marked workbook, and all that the teacher can settle.

use calamine::Reader;
use serde_json::json;

use super::teacher::{Teacher, hand_in, hand_in_of};
use crate::student::progress::Action;
use crate::teacher::grading::unzip;

const WEEK: (&str, &str) = (
    "week.yaml",
    "id: hw\ntitle: Week 1\nsteps:
- {id: sum, text: What is 6 times 7?, points: 1, question: {answer: 42}}
- {id: why, text: Why is it so?, points: 4, question: {open: yes, explain: Count them.}}\n",
);

fn class_of(names: [&str; 2]) -> Teacher {
    let files = [
        ("a.json", hand_in(WEEK, names[0], 1, &["42", "Rows."])),
        ("b.json", hand_in(WEEK, names[1], 2, &["42", "Luck."])),
    ];
    let mut teacher = Teacher::new(WEEK, files.into());
    teacher.grade();
    teacher
}

fn class() -> Teacher {
    class_of(["Ann Lee", "Bob Ray"])
}

#[test]
fn the_model_answer_is_at_hand_while_marking() {
    assert!(class().see("answers").contains("Count them."));
}

#[test]
fn a_day_alone_is_due_at_its_end() {
    let mut teacher = class();
    for (due, first) in [("2026-03-01", "Ann Lee 1?"), ("2026-03-01 11:59", "Ann Lee 0"), ("2026-02-28", "Ann Lee 0")] {
        teacher.due = due;
        teacher.grade();
        assert_eq!(teacher.points()[0], first, "{due}");
    }
}

#[test]
fn refused_points_leave_the_answer_waiting_even_after_a_reload() {
    let mut teacher = class();
    for (typed, counted) in [("2,5", "3.5"), ("½", "1.5"), ("1/2", "1.5"), ("", "1?"), ("2,5", "3.5"), ("7", "1?")] {
        teacher.type_in("points", 0, typed);
        assert_eq!(teacher.points()[0], format!("Ann Lee {counted}"), "{typed}");
    }
    teacher.grade();
    assert_eq!(teacher.points(), ["Ann Lee 1?", "Bob Ray 1?"]);
    let page = teacher.see("answers");
    assert!(page.contains("value=\"7\"") && page.contains("is waiting to be marked"), "{page}");
}

#[test]
fn last_weeks_points_are_not_given_to_the_same_words_in_its_copy() {
    let mut teacher = class();
    teacher.type_in("points", 0, "4");
    let text = WEEK.1.replace("Week 1", "Week 2");
    let copy = ("next.yaml", text.as_str());
    let mut next = Teacher::new(copy, vec![("a.json", hand_in(copy, "Ann Lee", 9, &["42", "Rows."]))]);
    next.facts = teacher.facts;
    next.grade();
    assert_eq!(next.points(), ["Ann Lee 1?"]);
}

/// The browser has 1 and nothing, and the workbook 3 and 2.
fn with_workbook() -> Teacher {
    let (mut teacher, mut colleague) = (class(), class());
    colleague.type_in("points", 0, "3");
    colleague.type_in("points", 1, "2");
    colleague.type_in("comment", 1, "Say more.");
    teacher.type_in("points", 0, "1");
    teacher.workbook = colleague.download("workbook", "").0;
    assert_eq!(teacher.grade()["isWorkbookClaimed"], true);
    teacher
}

#[test]
fn where_the_workbook_and_the_browser_disagree_neither_counts_until_the_teacher_chooses() {
    for (takes_workbook, chosen) in [(true, "Ann Lee 4"), (false, "Ann Lee 2")] {
        let mut teacher = with_workbook();
        teacher.grade();
        assert_eq!(teacher.points(), ["Ann Lee 1?", "Bob Ray 3"]);
        assert!(teacher.see("report").contains("disagree once"));
        assert!(teacher.see("doubts").contains("has &quot;3&quot;, and this browser has &quot;1&quot;"));
        assert!(teacher.download("csv", "").1.contains("disagree once"));
        teacher.store(json!({"settle": {"takesWorkbook": takes_workbook, "only": null}}));
        assert_eq!(teacher.points(), [chosen, "Bob Ray 3"]);
        teacher.grade();
        assert_eq!(teacher.points(), [chosen, "Bob Ray 3"]);
        teacher.workbook.clear();
        teacher.grade();
        assert_eq!(teacher.points(), [chosen, "Bob Ray 3"]);
        assert!(teacher.see("answers").contains("Say more."));
    }
}

#[test]
fn typing_beside_the_workbooks_points_overrules_them_and_both_stay_in_sight() {
    let mut teacher = with_workbook();
    teacher.type_in("points", 0, "3,0");
    teacher.type_in("points", 1, "");
    teacher.grade();
    assert_eq!(teacher.points(), ["Ann Lee 4", "Bob Ray 1?"]);
    let page = teacher.see("answers");
    assert!(page.contains("The workbook has &quot;2&quot;") && !page.contains("&quot;3&quot;"), "{page}");
}

#[test]
fn a_name_that_matches_nobody_is_settled_by_a_picker_and_no_name_is_stored() {
    let mut teacher = class_of(["Ann Lee", "Olly"]);
    teacher.use_list("Name,HW\nAnn Lee,\nOliver Smith,\n", &[]).unwrap();
    teacher.grade();
    assert!(teacher.see("report").contains("1 name needs checking"));
    teacher.decide("match", "Oliver Smith");
    assert_eq!(teacher.points(), ["Ann Lee 1?", "Oliver Smith 1?"]);
    assert!(!teacher.see("report").contains("needs checking"));
    assert!(!json!(teacher.decisions).to_string().contains("Ol"));
    teacher.decide("match", "Choose a student…");
    assert_eq!(teacher.points(), ["Ann Lee 1?", "Olly 1?"]);
}

#[test]
fn namesakes_stay_apart_until_the_teacher_says() {
    let test = WEEK.1.replace("steps:", "test: yes\nsteps:");
    let test = ("week.yaml", test.as_str());
    let files =
        vec![("a.json", hand_in(test, "Ann Lee", 1, &["42"])), ("b.json", hand_in(test, "Ann Lee", 2, &["41"]))];
    let mut teacher = Teacher::new(test, files);
    teacher.grade();
    assert_eq!(teacher.points(), ["Ann Lee 1", "Ann Lee 0"]);
    assert!(teacher.see("report").contains("checking"));
    teacher.decide("match", "Ann Lee");
    assert_eq!(teacher.points().len(), 2);
    teacher.decide_nth("match", 1, "Ann Lee");
    assert_eq!(teacher.points().len(), 1);
}

#[test]
fn the_teacher_says_which_columns_hold_the_names() {
    let (mut teacher, list) = (class(), "Code,Called,Family,Tutor\n1,Ann,Lee,Mr Fox\n2,Bob,Ray,Mr Fox\n");
    let columns = super::ask(&mut teacher.workbench, json!("columns"), list.as_bytes()).unwrap();
    assert!(
        columns["columns"].as_array().unwrap().contains(&json!({"name": "Called", "sample": "Ann, Bob"})),
        "{columns}"
    );
    assert_eq!(teacher.use_list(list, &["Called", "Family"]), Ok(json!(["Ann Lee", "Bob Ray"])));
    assert!(teacher.use_list(list, &["Nickname"]).unwrap_err().starts_with("7b.csv can't be used."));
}

#[test]
fn work_on_a_changed_step_or_a_renamed_lesson_counts_once_it_is_called_the_same() {
    let reworded = WEEK.1.replace("What is 6 times 7?", "Multiply six by seven.");
    let renamed = WEEK.1.replace("Week 1", "First week");
    for now in [("week.yaml", reworded.as_str()), ("first.yaml", renamed.as_str())] {
        let mut teacher = Teacher::new(now, vec![("a.json", hand_in(WEEK, "Ann Lee", 1, &["42"]))]);
        teacher.grade();
        assert!(teacher.see("report").contains("Some work is not counted."));
        assert_eq!(
            teacher.see("doubts").contains("6 times 7?&quot;</small><small>Now it is: &quot;Multiply"),
            now.0 == WEEK.0
        );
        assert!(!teacher.points().contains(&"Ann Lee 1".to_owned()));
        teacher.decide("same", "It is still the same: count this work");
        assert_eq!(teacher.points(), ["Ann Lee 1"]);
        teacher.decide("same", "Undo");
        assert!(!teacher.points().contains(&"Ann Lee 1".to_owned()));
    }
}

#[test]
fn a_step_that_changes_once_more_is_asked_about_again() {
    let [mut once, mut twice] = ["Multiply six by seven.", "What is 40 plus 2?"].map(|now| {
        let text = WEEK.1.replace("What is 6 times 7?", now);
        Teacher::new(("week.yaml", &text), vec![("a.json", hand_in(WEEK, "Ann Lee", 1, &["42"]))])
    });
    once.grade();
    once.decide("same", "It is still the same: count this work");
    twice.decisions.clone_from(&once.decisions);
    twice.grade();
    assert_eq!([once.points(), twice.points()], [["Ann Lee 1"], ["Ann Lee 0"]]);
}

#[test]
fn each_student_gets_a_page_with_their_own_comment() {
    let mut teacher = class();
    teacher.type_in("comment", 0, "Well <b>put</b>.");
    let (zip, notices) = teacher.download("returns", "");
    let pages = unzip(&zip, |_| true, 10, 1 << 20).unwrap().unwrap();
    let has =
        |words: &str| pages.values().map(|page| String::from_utf8_lossy(page).contains(words)).collect::<Vec<_>>();
    assert_eq!(
        [has("Well &lt;b&gt;put"), has("Ann Lee"), has("Bob Ray")],
        [[true, false], [true, false], [false, true]]
    );
    assert!(notices.contains("2 open answers are waiting"), "{notices}");
}

#[test]
fn a_draft_is_marked_as_one_and_a_later_answer_is_shown_beside_the_first() {
    let answer = |words: &str| (1, Action::Answer { answer: words.to_owned() });
    let files = vec![
        ("a.json", hand_in_of(WEEK, "Ann Lee", 1, [answer("Mine."), (1, Action::Model), answer("Count them.")])),
        ("b.json", hand_in_of(WEEK, "Bob Ray", 2, [(1, Action::Draft { draft: "Becau".to_owned() })])),
    ];
    let mut teacher = Teacher::new(WEEK, files);
    teacher.grade();
    let page = teacher.see("answers");
    assert!(page.contains("<blockquote>Mine.</blockquote>") && page.contains("above.</small>Count them."), "{page}");
    assert!(page.contains("not submitted</span><blockquote>Becau"), "{page}");
}

#[test]
fn each_answer_stands_under_its_own_variant_of_the_question() {
    let text = "id: v\nsteps:\n- id: why\n  variants:\n  - {text: Why odd?, question: {open: yes}}\n  - {text: Why even?, question: {open: yes}}\n";
    let names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
    let files =
        names.into_iter().zip(1..).map(|(name, sitting)| (name, hand_in(("v.yaml", text), name, sitting, &["So."])));
    let mut teacher = Teacher::new(("v.yaml", text), files.collect());
    teacher.grade();
    let (page, book) = (teacher.see("answers"), &teacher.workbench.marking.as_ref().unwrap().book);
    let rows: Vec<&str> = page.split("<li class=\"answer\"").skip(1).collect();
    let variants: Vec<bool> = book.papers.iter().map(|paper| paper.marks[0].variant == Some(1)).collect();
    assert!(variants.contains(&true) && variants.contains(&false));
    assert_eq!(rows.iter().map(|row| row.contains("Why odd?")).collect::<Vec<_>>(), variants);
}

#[test]
fn a_lesson_whose_default_decides_an_answer_is_neither_marked_nor_printed() {
    let lesson = "steps:\n- number: {start: 1, goal: 9, commands: [n - 4, n * n, n + 1]}\n";
    let mut teacher = Teacher::new(("a.yaml", lesson), Vec::new());
    for request in [json!("claim"), json!({"worksheet": {"lang": "", "lesson": "", "student": "", "answers": true}})] {
        let refusal = super::ask(&mut teacher.workbench, request, &[]).unwrap_err();
        assert!(refusal.contains("a.yaml, on line 2") && refusal.contains("`range`"), "{refusal}");
    }
}

#[test]
fn the_filled_gradebook_says_what_was_scaled_and_replaced() {
    let mut teacher = class();
    let list =
        "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,Ann Lee,,17,100\nParticipant 2,Bob Ray,,,100\n";
    teacher.use_list(list, &[]).unwrap();
    teacher.grade();
    teacher.type_in("points", 0, "4");
    teacher.type_in("points", 1, "0");
    let (filled, notices) = teacher.download("gradebook", "");
    let filled = String::from_utf8(filled).unwrap();
    assert!(filled.contains("Ann Lee,,100,100") && filled.contains("Bob Ray,,20,100"), "{filled}");
    assert!(notices.contains("scaled") && notices.contains("17"), "{notices}");
}

#[test]
fn work_on_a_step_that_has_moved_is_paired_by_a_button_or_a_picker() {
    let moved = WEEK.1.replace("id: sum, text: What is 6 times 7?", "id: product, text: Multiply 6 by 7.");
    let mut teacher = Teacher::new(("week.yaml", &moved), vec![("a.json", hand_in(WEEK, "Ann Lee", 1, &["42"]))]);
    teacher.use_list("Name,HW\nAnn Lee,old\n", &[]).unwrap();
    teacher.grade();
    let cell = |teacher: &mut Teacher| String::from_utf8(teacher.download("gradebook", "HW").0).unwrap();
    for (kind, label, filled) in [
        ("same", "It is still the same: count this work", "Ann Lee,1"),
        ("pair", "hw/product (&quot;Multiply 6 by 7.&quot;)", "Ann Lee,1"),
        ("pair", "None of these: that task is gone", "Ann Lee,0"),
    ] {
        assert!(cell(&mut teacher).contains("Ann Lee,old") && !teacher.see("doubts").contains("--"));
        teacher.decide(kind, label);
        assert!(cell(&mut teacher).contains(filled), "{label}");
        teacher.decide(kind, "Undo");
    }
}

#[test]
fn the_workbook_gives_points_to_a_student_with_no_file() {
    let mut teacher = class();
    teacher.use_list("Name,HW\nAl Poe,\nAnn Lee,\nBob Ray,\n", &[]).unwrap();
    teacher.grade();
    teacher.type_in("points", 0, "3");
    let mut old = calamine::Xlsx::new(std::io::Cursor::new(teacher.download("workbook", "").0)).unwrap();
    let mut new = rust_xlsxwriter::Workbook::new();
    for (name, cells) in old.worksheets() {
        let sheet = new.add_worksheet().set_name(&name).unwrap();
        for (row, column, text) in cells.used_cells() {
            sheet.write(row as u32, column as u16, text.to_string()).unwrap();
        }
    }
    new.worksheet_from_name("Marks").unwrap().write(2, 1, 5).unwrap();
    teacher.workbook = new.save_to_buffer().unwrap();
    teacher.grade();
    assert_eq!(teacher.points(), ["Al Poe 5", "Ann Lee 4", "Bob Ray 1?"]);
}
