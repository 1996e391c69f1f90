//! One lesson of a course, and a built-in lesson in either language.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::teacher::hand_in;
use super::{ask, open, workbench};
use crate::base::text::Lang;
use crate::faces::export::PageData;
use crate::faces::workbench::Workbench;
use crate::lessons::lesson::{Bundle, Origin};

const ONE: (&str, &str) = ("1.yaml", "id: one\ntitle: First\nsteps: [{text: A?, points: 2.5, question: {answer: 1}}]");
const TWO: (&str, &str) = ("2.yaml", "id: two\ntest: yes\nsteps: [{text: B?, question: {answer: 2}}, text: C]");

fn with(files: &[(&str, &str)]) -> Workbench {
    let mut workbench = workbench();
    open(&mut workbench, &Vec::from_iter(files.iter().map(|(file, text)| (*file, text.as_bytes())))).unwrap();
    workbench
}

fn export(workbench: &mut Workbench, lang: &str) -> (Value, PageData) {
    let order = json!({"export": {"isPackage": false, "lang": lang, "script": "", "style": "", "words": ""}});
    let made = ask(workbench, order, &[]).unwrap();
    let page = String::from_utf8(workbench.take_output()).unwrap();
    let packed = page.split_once("id=\"course\" type=\"text/plain\">").unwrap().1.split('<').next().unwrap();
    (made, PageData::unpack(&STANDARD.decode(packed).unwrap()).unwrap())
}

fn built_in(lang: Lang) -> String {
    String::from_utf8(Bundle::builtin(lang).files.remove("towers.yaml").unwrap()).unwrap()
}

#[test]
fn the_outline_gives_each_total_and_says_what_is_a_test() {
    let outline = ask(&mut with(&[ONE, TWO]), json!("outline"), &[]).unwrap();
    let worth = |has_test: bool, sort: &str, total: &str| json!({"hasTest": has_test, "sort": sort, "total": total});
    assert_eq!(outline["lessons"][0]["worth"], worth(false, "Not a test", "1 task, 2.5 points in all"));
    assert_eq!(outline["lessons"][1]["worth"], worth(true, "A test", "1 task, 1 point in all"));
    assert_eq!(outline["worth"], worth(true, "Tests among its lessons: 1", "2 tasks, 3.5 points in all"));
}

#[test]
fn one_lesson_goes_out_under_its_own_name_and_keeps_the_round_that_it_had_alone() {
    let mut course = with(&[ONE, TWO, ("3.yaml", "steps: [")]);
    ask(&mut course, json!({"keepTo": ["one"]}), &[]).unwrap();
    let (made, page) = export(&mut course, "");
    assert_eq!(made["name"], "1.html");
    assert_eq!(Vec::from_iter(page.editions[0].files.keys()), ["1.yaml", "course.yaml"]);
    let round = |workbench: &mut Workbench| ask(workbench, json!({"round": []}), &[]).unwrap();
    assert_eq!(round(&mut course), round(&mut with(&[ONE])));
}

#[test]
fn hand_ins_show_which_lessons_they_were_set() {
    let stranger = ("9.yaml", "id: nine\nsteps: [question: {answer: 9}]");
    for (lessons, expected) in
        [(&[TWO, ONE, ONE][..], json!(["one"])), (&[stranger, TWO], json!(["two"])), (&[stranger], json!([]))]
    {
        let mut course = with(&[ONE, TWO]);
        for (index, &lesson) in lessons.iter().enumerate() {
            ask(&mut course, json!({"put": format!("{index}.json")}), &hand_in(lesson, "Ann", 1, &["1"])).unwrap();
        }
        assert_eq!(ask(&mut course, json!("given"), &[]).unwrap(), expected);
    }
}

#[test]
fn a_built_in_lesson_goes_out_in_the_language_that_is_chosen_or_else_in_its_own() {
    for (own, chosen, expected) in [(Lang::En, "ru", Lang::Ru), (Lang::Ru, "", Lang::Ru), (Lang::Ru, "en", Lang::En)] {
        let mut workbench = with(&[("towers (1).yaml", &built_in(own).replace('\n', "\r\n"))]);
        let (made, page) = export(&mut workbench, chosen);
        assert_eq!((page.lang, page.origin, &made["notices"]), (Some(expected), Origin::BuiltIn, &json!([])));
        assert_eq!(Vec::from_iter(page.editions.iter().map(|it| it.load().course.title)), ["Towers", "Башни"]);
        ask(&mut workbench, json!({"worksheet": {"lang": chosen, "student": "", "answers": false}}), &[]).unwrap();
        let sheet = String::from_utf8(workbench.take_output()).unwrap();
        assert_eq!(sheet.contains("Три стержня"), expected == Lang::Ru);
    }
}

#[test]
fn a_changed_one_keeps_the_change_and_the_teacher_is_told_that_it_is_not_translated() {
    let mut workbench = with(&[("towers.yaml", &format!("test: yes\n{}", built_in(Lang::Ru)))]);
    let (made, page) = export(&mut workbench, "");
    assert_eq!((page.lang, page.editions.len(), &made["notices"]), (Some(Lang::Ru), 1, &json!([])));
    assert!(page.editions[0].load().course.lessons[0].is_test());
    assert!(export(&mut workbench, "en").0["notices"].to_string().contains("You have changed"));
}
