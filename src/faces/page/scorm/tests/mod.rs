mod attempts;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::codec::Grain;
use super::runs::{Detail, runs};
use super::steps::Steps;
use super::suspend::{LONGEST, resume};
use super::{Lack, Launch, codec};
use crate::base::text::Lang;
use crate::faces::page::protocol::Start;
use crate::faces::page::tests::crib::{NAME, crib};
use crate::faces::page::tests::tab::{EIGHT_POURS, JUGS, SEVEN_POURS, Tab, lesson, start};

use crate::lessons::lesson::Bundle;
use crate::puzzles::any_puzzle::digest;
use crate::student::progress::{Event, Grade, Record, Student, merge};

const QUESTION: &str = "id: q, text: How many?, question: {answer: 7}";
/// Won by taking one stone and then the rest, which [`WIN`] does whatever the computer leaves.
const STONES: &str = "number: {start: 4, commands: [n - 1, n - 2]}, players: 2";
const WIN: &str = "1121";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xfe_3e57), failure_persistence: None, ..Config::default() }
}

fn work_in(events: &[Event]) -> Vec<impl PartialEq + std::fmt::Debug> {
    let kept = events.iter().filter(|event| event.is_work());
    kept.map(|event| (event.id, &event.subject, &event.action)).collect()
}

#[test]
fn short_work_comes_back_event_for_event_and_never_earlier() {
    let course = [lesson(&[JUGS, QUESTION])];
    let mut first = Tab::in_platform(start(&course, 0), "");
    first.press("13u12hr1223");
    let mut second = Tab::in_platform(start(&course, 1), &first.suspended());
    second.press("31n");
    second.answer("8");
    let third = Tab::in_platform(start(&course, 2), &second.suspended());
    assert_eq!(work_in(third.events()), work_in(second.events()));
    assert_eq!(merge([third.events(), first.events()].concat())[..first.events().len()], *first.events());
    assert_eq!(third.reply.screen.address, "lesson/q");
}

#[test]
fn the_whole_course_fits_though_every_puzzle_was_first_played_at_random() {
    let editions = [Lang::En, Lang::Ru].map(Bundle::builtin);
    let in_russian = |day: i64| Start { languages: vec!["ru".to_owned()], ..start(&editions, day) };
    let (mut tab, steps) = (Tab::in_platform(in_russian(0), ""), crib(&editions[1], Lang::Ru));

    for (day, lessons) in (1..).zip(steps.chunks(70)) {
        for step in lessons {
            tab.send("open", &step.path);
            if step.is_puzzle {
                let digits = digest(&step.path).into_bytes().into_iter().map(|byte| char::from(b'1' + byte % 3));
                tab.press(&digits.flat_map(|digit| [digit, '2', digit, 'u']).collect::<String>());
                tab.press("rr");
            }
            tab.finish(step);
        }

        let suspended = tab.suspended();
        assert!(suspended.len() <= LONGEST && !tab.shows("не хватает места"));
        tab = Tab::in_platform(in_russian(day), &suspended);
    }

    // The other language has other answers, and must not lose these.
    tab.send("language", "en");
    let mut back = Tab::in_platform(in_russian(100), &tab.suspended());
    let best = back.grades().into_iter().filter(|grade| matches!(grade, Grade::Optimal | Grade::Submitted));
    let course = &back.record().assignment.course;
    assert_eq!(best.count(), course.steps().filter(|&at| course.step(at).is_task()).count());
    assert_eq!(back.report().score, None);
}

#[test]
fn answers_too_long_to_keep_are_dropped_last_and_told_of() {
    let course = [lesson(&[JUGS, "id: a, question: {open: yes}", "id: b, question: {open: yes}"])];
    let essay = |name: &str| (0..240).map(|word| digest(&format!("{name}{word}"))).collect::<String>();
    let mut tab = Tab::in_platform(start(&course, 0), "");
    tab.press(SEVEN_POURS);
    for name in ["a", "b"] {
        tab.send("open", name);
        tab.answer(&essay(name));
    }
    let report = tab.report();
    assert!(tab.suspended().len() <= LONGEST && tab.shows("no room"));
    assert_eq!(report.interactions[1].response, essay("a")[..255]);
    let elsewhere = Tab::in_platform(start(&course, 1), &tab.suspended());
    assert_eq!(elsewhere.grades(), [Grade::Optimal, Grade::Submitted, Grade::Unsolved]);
}

#[test]
fn work_follows_its_step_into_a_mended_course() {
    let mut tab = Tab::in_platform(start(&[lesson(&[JUGS, QUESTION, "tokens: {red: 1, blue: 1}"])], 0), "");
    tab.press(&format!("{SEVEN_POURS}n"));
    tab.answer("8");
    tab.send("open", "3");
    tab.press("1");
    assert_eq!(tab.grades(), [Grade::Optimal, Grade::Unsolved, Grade::Optimal]);
    let mended = ["tokens: {red: 2, blue: 1}", &QUESTION.replace('7', "8"), &format!("id: moved, {JUGS}")];
    let later = Tab::in_platform(start(&[lesson(&mended)], 1), &tab.suspended());
    assert_eq!(later.grades(), [Grade::Unsolved, Grade::Optimal, Grade::Optimal]);
}

#[test]
fn format_1_is_still_read() {
    let suspended = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/suspend-data-1.txt"));
    let course = [lesson(&[JUGS, QUESTION])];
    let [whole, shortened] =
        [0, 1].map(|line| Tab::in_platform(start(&course, 9), suspended.lines().nth(line).unwrap()));
    for mut tab in [whole, shortened] {
        assert_eq!(tab.grades(), [Grade::Solved, Grade::Solved]);
        tab.send("open", "1");
        assert_eq!(tab.line(), ["1-2", "2-3"]);
    }
}

#[test]
fn format_2_is_still_read() {
    let suspended = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/suspend-data-2.txt"));
    let mut tab = Tab::in_platform(start(&[crate::faces::page::tests::records_3()], 9), suspended);
    assert_eq!(tab.grades()[3..], [Grade::Optimal, Grade::Submitted, Grade::Unsolved]);
    let score = tab.record().score(Default::default());
    assert_eq!([score.answer.unwrap(), score.after_model.unwrap()], ["Mine\nin two lines".into(), "Because.".into()]);
    assert!(tab.record().is_locked(1));
    tab.send("open", "half");
    assert!(tab.shows(r#"value="7""#));
    tab.answer("75");
    assert!(tab.suspended().ends_with("!fewest1.cut"));
}

#[test]
fn format_3_is_still_read() {
    let suspended = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/suspend-data-3.txt"));
    let editions = [Lang::En, Lang::Ru].map(Bundle::builtin);
    let tab = Tab::in_platform(Start { languages: vec!["ru".to_owned()], ..start(&editions, 9) }, suspended);
    let count = |wanted: Grade| tab.grades().into_iter().filter(|&grade| grade == wanted).count();
    assert_eq!((count(Grade::Optimal), count(Grade::Submitted)), (207, 24));
}

#[test]
fn a_later_releases_data_is_left_alone_and_damaged_data_is_told_of() {
    let course = [lesson(&[JUGS])];
    let mut newer = Tab::in_platform(start(&course, 0), "fewest4.AAAA");
    newer.ask(serde_json::json!({"do": "report"}));
    assert!(newer.reply.effects.report.is_none() && newer.shows("can't be read"));
    let mut damaged = Tab::in_platform(start(&course, 0), "fewest1.AA");
    assert!(damaged.shows("can't be read"));
    let report = damaged.report();
    assert_eq!((report.suspended, report.score), (None, None));
}

#[test]
fn the_score_leaves_out_open_questions_and_without_every_star_completion_waits_for_finish() {
    let steps = [JUGS, QUESTION, "id: once, tries: 1, question: {answer: 3}", "id: почему, question: {open: yes}"];
    let mut tab = Tab::in_platform(start(&[lesson(&steps)], 0), "");
    tab.press("s");
    tab.send("command", "close");
    tab.press(&format!("{SEVEN_POURS}n"));
    tab.answer("7");
    tab.send("open", "once");
    tab.answer("4");
    let report = tab.report();
    assert_eq!((report.score.as_deref(), report.completed), (Some("41.66"), false));
    let told: Vec<[&str; 2]> =
        report.interactions.iter().map(|task| [&*task.id, task.result.as_ref().unwrap()]).collect();
    assert_eq!(told, [["lesson_1", "0.25"], ["lesson_q", "correct"], ["lesson_once", "wrong"], ["task-4", "neutral"]]);
    tab.send("open", "почему");
    tab.answer("Because.");
    assert!(!tab.report().completed);
    tab.press("z");
    assert!(tab.report().completed);
}

#[test]
fn the_score_follows_points_and_credit() {
    let file =
        format!("credit: {{solved: 80%}}\nsteps: [{{{JUGS}, points: 3}}, {{{QUESTION}}}, {{points: 0, {STONES}}}]");
    let mut tab = Tab::in_platform(start(&[Bundle::of_lesson("a.yaml", file.into_bytes())], 0), "");
    tab.press(EIGHT_POURS);
    let report = tab.report();
    assert_eq!((report.score.as_deref(), report.interactions[0].result.as_deref()), (Some("60.00"), Some("0.8")));
}

#[test]
fn a_familys_table_comes_back_and_earns_nothing() {
    let family = |values: &str| {
        [lesson(&[&format!("id: f, for: {{g: {values}}}, number: {{start: 0, goal: g, commands: [n + 1]}}"), QUESTION])]
    };
    let mut tab = Tab::in_platform(start(&family("[1, 900]"), 0), "");
    tab.press("+11l700");
    tab.touch(serde_json::json!({"do": "accept"}));
    tab.press("111");
    let report = tab.report();
    assert_eq!((report.score.as_deref(), report.interactions.len()), (None, 1));
    let mut later = Tab::in_platform(start(&family("[2, 800]"), 1), &tab.suspended());
    assert_eq!(later.line().len(), 3);
    later.press("l");
    assert!(later.shows("g = 2: 2 moves") && later.shows("g = 3: not found"));
}

#[test]
fn a_name_is_one_student_either_way_round() {
    let name = |name: &str| Launch { id: "u17".into(), name: name.into(), ..Launch::default() }.student().unwrap().name;
    assert_eq!(["Lee, Ann", "Lee,Ann", "Ann Lee", " , "].map(name), ["Ann Lee", "Ann Lee", "Ann Lee", "u17"]);
}

proptest! {
    #![proptest_config(seeded(120))]

    /// Alone, and merged with the full record.
    #[test]
    fn shortened_work_earns_the_same(
        sittings in prop::collection::vec(
            prop::collection::vec(any::<prop::sample::Index>(), 1..9),
            1..4,
        ),
        is_game: bool,
    ) {
        let (step, plays_of_step) = if is_game {
            (STONES, &["1", "2", "21", "u", "ru", "h", "ss", WIN, "11u1"][..])
        } else {
            (JUGS, &["12", "23", "u", "r", "h", "i", "ss", SEVEN_POURS, EIGHT_POURS][..])
        };
        let (course, mut stored) = ([lesson(&[step])], Default::default());
        let mut tab = None;
        for (day, plays) in (0..).zip(sittings) {
            let sitting = tab.insert(Tab::signed_in(Start { stored: Some(stored), ..start(&course, day) }));
            for keys in plays.iter().map(|play| play.get(plays_of_step)) {
                sitting.press(&format!("{}{keys}", if keys.len() > 2 { "r" } else { "" }));
            }
            stored = sitting.stored.clone();
        }
        let tab = tab.unwrap();
        let (assignment, at) = (&tab.record().assignment, Default::default());
        let (steps, student) = (Steps::new(vec![assignment.clone()]), Student::new(NAME).unwrap());
        let expected = tab.record().score(at);
        for (detail, grain) in [(Detail::Everything, Grain::Fine), (Detail::Lines, Grain::Fine), (Detail::Results, Grain::Coarse)] {
            let bytes = codec::encode(&runs(tab.events(), &steps, detail), &steps, grain);
            let kept = codec::decode(&bytes, 3, &steps, &student).unwrap().0;
            for events in [merge([&kept, tab.events()].concat()), kept] {
                let record = Record::replay(assignment.clone(), &events);
                let score = record.score(at);
                prop_assert_eq!((score.grade, score.used, score.hints), (expected.grade, expected.used, expected.hints));
                prop_assert!(record.work(at).puzzle().unwrap().illegal.is_none());
            }
        }
    }
}

#[test]
fn no_damage_to_the_data_can_stop_the_page() {
    let mut tab = Tab::in_platform(start(&[lesson(&[JUGS, QUESTION])], 0), "");
    tab.press("1223u23hn");
    tab.answer("7");
    let (whole, student) = (tab.suspended(), Student::new(NAME).unwrap());
    let steps = Steps::new(vec![tab.record().assignment.clone()]);
    for index in 1..whole.len() {
        assert_eq!(resume(&whole[..index], &steps, &student).lack, Some(Lack::Unreadable), "{index}");
        for slip in ["A", "_", "f"] {
            let slipped = format!("{}{slip}{}", &whole[..index], &whole[index + 1..]);
            assert!(!resume(&slipped, &steps, &student).is_newer);
        }
    }
}
