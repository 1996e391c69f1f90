//! What a platform is told, and when, through one attempt and into the next.

use serde_json::json;

use super::*;
use crate::faces::page::scorm::Report;

fn test(steps: &[&str]) -> [Bundle; 1] {
    [Bundle::of_lesson("a.yaml", format!("{{test: yes, steps: [{{{}}}]}}", steps.join("}, {")).into_bytes())]
}

fn again(course: &[Bundle], tab: &Tab, launch: Launch) -> Tab {
    Tab::launched(Start { stored: Some(tab.stored.clone()), ..start(course, 7) }, launch)
}

fn with(suspended: &str, score: &str) -> Launch {
    Launch { suspended: suspended.to_owned(), score: score.to_owned(), ..Launch::default() }
}

fn is_silent(report: &Report) -> bool {
    report.score.is_none() && !report.completed && report.interactions.is_empty()
}

#[test]
fn a_package_that_is_only_opened_reports_nothing() {
    for course in [[lesson(&[JUGS, QUESTION])], [lesson(&["text: Only words"])], test(&[QUESTION])] {
        assert!(is_silent(&Tab::in_platform(start(&course, 0), "").report()));
    }
    let course = [lesson(&[JUGS, QUESTION])];
    let mut tab = Tab::in_platform(start(&course, 0), "");
    tab.press(SEVEN_POURS);
    let launch = with(&tab.suspended(), "50");
    assert!(is_silent(&again(&course, &tab, launch).report()));
}

#[test]
fn a_test_has_its_answers_on_record_and_no_score_until_finish() {
    let course = test(&[QUESTION, JUGS]);
    let mut tab = Tab::in_platform(start(&course, 0), "");
    tab.send("type", "7");
    tab.send("command", "next");
    tab.press(SEVEN_POURS);
    let report = tab.report();
    assert_eq!((&report.score, report.completed, &*report.interactions[0].response), (&None, false, "7"));
    assert!(report.interactions.iter().all(|task| task.result.is_none() && !task.response.contains("optimal")));
    let mut later = Tab::in_platform(start(&course, 1), &report.suspended.unwrap());
    assert!(later.shows("come back and finish"));
    later.press("z");
    let report = later.report();
    assert_eq!((report.score.as_deref(), report.completed), (Some("100.00"), true));
    assert!(report.interactions.iter().all(|task| task.is_news && task.result.as_deref() == Some("correct")));
    assert!(Tab::in_platform(start(&course, 2), &report.suspended.unwrap()).shows("You have finished this test"));
}

#[test]
fn review_mode_saves_nothing_and_never_says_that_it_does() {
    let course = test(&[QUESTION, JUGS]);
    let mut tab = Tab::in_platform(start(&course, 0), "");
    tab.send("type", "6");
    let launch = with(&tab.suspended(), "");
    let mut review = again(&course, &tab, Launch { mode: "review".into(), ..launch.clone() });
    for keys in ["7", "", SEVEN_POURS, "n"] {
        if keys.is_empty() {
            review.send("command", "next")
        } else {
            review.press(keys)
        }
        assert!(review.shows("Nothing counts now") && !review.reply.screen.html.to_lowercase().contains("saved"));
    }
    review.ask(json!({"do": "report"}));
    assert!(review.reply.effects.report.is_none());
    assert_eq!(again(&course, &review, launch).grades(), [Grade::Unsolved; 2]);
}

#[test]
fn a_new_attempt_is_empty_a_dropped_save_comes_back_and_in_doubt_the_student_is_asked() {
    let course = [lesson(&[JUGS])];
    let mut tab = Tab::in_platform(start(&course, 0), "");
    let at_launch = tab.suspended();
    tab.press(SEVEN_POURS);
    assert_eq!(again(&course, &tab, with(&at_launch, "")).report().score.as_deref(), Some("100.00"));
    assert_eq!(again(&course, &tab, Launch { entry: "resume".into(), ..with("", "") }).grades(), [Grade::Optimal]);
    for (answer, grade) in [("same", Grade::Optimal), ("new", Grade::Unsolved)] {
        let mut asked = again(&course, &tab, with("", ""));
        assert!(asked.shows("Is it from this attempt?") && asked.reply.effects.report_due.is_none());
        asked.send("attempt", answer);
        assert_eq!(asked.grades(), [grade]);
    }
    tab.touch(json!({"do": "commits", "what": true}));
    assert_eq!(again(&course, &tab, with("", "")).grades(), [Grade::Unsolved]);
}

#[test]
fn work_that_cannot_be_placed_is_kept_as_it_is_with_its_score() {
    let course = [lesson(&[JUGS, QUESTION])];
    let mut tab = Tab::in_platform(start(&course, 0), "");
    tab.press(SEVEN_POURS);
    let whole = tab.suspended();
    let renamed = Bundle::of_lesson("b.yaml", format!("steps: [{{{JUGS}}}, {{{QUESTION}}}]").into_bytes());
    let changed = lesson(&["tokens: {red: 2, blue: 2}", QUESTION]);
    for (now, held) in [(changed, &whole[..]), (renamed, &whole), (course[0].clone(), &whole[..whole.len() - 5])] {
        let mut later = Tab::launched(start(&[now], 1), with(held, "50"));
        let report = later.report();
        assert!(later.shows("Tell your teacher") && is_silent(&report) && report.suspended.is_none());
        later.send("open", "q");
        later.answer("8");
        let report = later.report();
        assert!(report.score.as_deref() == Some("50.00") && report.suspended.as_ref().unwrap().ends_with(held));
        if held == whole {
            let changed_back = Tab::in_platform(start(&course, 2), &report.suspended.unwrap());
            assert_eq!(changed_back.grades()[0], Grade::Optimal);
        }
    }
}

#[test]
fn a_question_is_known_after_a_typo_and_not_after_a_rewording() {
    let asking = |text: &str| [lesson(&[&format!("id: q, text: {text}, question: {{answer: 7}}")])];
    let mut tab = Tab::in_platform(start(&asking("How many dasy has 1 week?"), 0), "");
    tab.answer("7");
    let held = tab.suspended();
    let grade = |text| Tab::in_platform(start(&asking(text), 1), &held).grades()[0];
    let texts = ["How many days has 1 week?", "How many dasy has 2 week?", "How many seas has 1 world?"];
    assert_eq!(texts.map(grade), [Grade::Optimal, Grade::Unsolved, Grade::Unsolved]);
}
