//! A second input, before the screen that the first brought could be read.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::in_a_test::STEPS;
use super::*;
use crate::puzzles::board::Spot;
use crate::student::progress::Action;

impl Face {
    fn rush(&mut self, intent: Intent) -> &mut Self {
        self.now += 120;
        self.hastily(intent)
    }
}

#[test]
fn a_dialog_that_costs_something_opens_on_no() {
    let mut face = Face::with(&[JUGS]);
    for second in [Intent::Accept, Intent::Key('i'), Intent::Key('y')] {
        assert!(face.press("i").rush(second).warning().is_some());
        assert_eq!((face.press("\n").warning(), face.wrong_answers()), (None, 0));
    }
    assert_eq!(face.press("i").act(Intent::Arrow(Way::Right)).press("\n").wrong_answers(), 1);
}

#[test]
fn typing_on_after_an_answer_gives_no_commands() {
    let mut face = Face::with(&["question: {answer: 7}", JUGS]);
    face.write("7").press("\n");
    for key in "next is why".chars() {
        face.rush(Intent::Key(key));
    }
    assert_eq!(face.rush(Intent::Accept).play.session().at().step, 0);
}

#[test]
fn the_key_that_led_to_a_field_is_not_typed_into_it() {
    let mut face = Face::with(&["text: One", "text: Two", "question: {answer: 7}"]);
    assert_eq!(face.press("n").rush(Intent::Key('n')).rush(Intent::Type("n".into())).on_screen(), "");
    assert_eq!(face.rush(Intent::Type("7".into())).on_screen(), "7");
}

#[derive(Clone, Debug)]
enum Act {
    Key(char),
    /// Pressed again at once.
    Twice(char),
    Type(&'static str),
    Tap(usize),
    Drag(usize, Option<usize>),
    Next,
    Back,
    Kill,
}

fn act() -> impl Strategy<Value = Act> {
    let key = || select("\n\n\n^~ abc127hisunpz".chars().collect::<Vec<_>>());
    prop_oneof![
        4 => key().prop_map(Act::Key),
        3 => select(vec!['\n', '^', 'i', 's', 'z']).prop_map(Act::Twice),
        4 => select(vec!["7", "7 or", "6", "", "Half a\nthou", "1\t\t7", "1\t3\t7"]).prop_map(Act::Type),
        2 => (0..3_usize).prop_map(Act::Tap),
        1 => (0..3_usize, prop::option::of(0..3_usize)).prop_map(|(from, to)| Act::Drag(from, to)),
        3 => Just(Act::Next),
        2 => Just(Act::Back),
        1 => Just(Act::Kill),
    ]
}

fn intent_of(key: char) -> Intent {
    match key {
        '\n' => Intent::Accept,
        '~' => Intent::Cancel,
        '^' => Intent::Do(Command::Answer),
        key => Intent::Key(key),
    }
}

/// The events that spend a try, show something or end the test.
fn costly(face: &Face) -> Vec<&Action> {
    use Action::*;
    let actions = face.saved.iter().filter(|event| event.subject.value.is_none()).map(|event| &event.action);
    actions.filter(|action| matches!(action, Answer { .. } | Model | Solution | Impossible | Finish)).collect()
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default() })]

    /// This student never says yes to a warning.
    #[test]
    fn a_hasty_student_loses_and_spends_nothing(is_test: bool, acts in prop::collection::vec(act(), 0..70)) {
        let steps = [&[JUGS], &STEPS[..]].concat();
        let mut face = if is_test { Face::in_a_test(&steps) } else { Face::with(&steps) };
        let mut last_seen = vec![None; steps.len()];
        for act in &acts {
            let (spent, before) = (costly(&face).len(), face.play.session().at().step);
            let intent = match *act {
                Act::Key(key) | Act::Twice(key) => intent_of(key),
                Act::Type(text) => Intent::Type(text.into()),
                Act::Tap(index) => Intent::Item(index),
                Act::Drag(from, to) => Intent::Drag { from: Spot::Slot(from), to: to.map(Spot::Slot) },
                Act::Next => Intent::Do(Command::Next),
                Act::Back => Intent::Do(Command::Back),
                Act::Kill => {
                    face = Face { now: face.now, ..face.reopened() };
                    Intent::Pause
                }
            };
            let epoch = face.play.view().epoch;
            face.act(intent).solve();
            let is_deliberate = match act {
                Act::Key('^') | Act::Twice('^') => true,
                Act::Key('\n' | ' ') | Act::Twice('\n') => [1, 2, 5].contains(&before),
                Act::Tap(_) => before == 2,
                _ => false,
            };
            prop_assert!(costly(&face).len() == spent || (is_deliberate && !is_test), "{act:?}");
            if let (Act::Twice(key @ ('\n' | '^')), true) = (act, face.play.view().epoch != epoch) {
                let (spent, at) = (costly(&face).len(), face.play.session().at());
                face.rush(intent_of(*key));
                prop_assert_eq!((costly(&face).len(), face.play.session().at()), (spent, at));
            } else if let Act::Twice(key @ ('i' | 's' | 'z')) = act {
                face.rush(Intent::Key(*key));
            }
            if face.play.is_on_step() {
                let (step, shown) = (face.play.session().at().step, face.on_screen());
                // Ticks that have been given and found wrong are on record, and no longer a draft.
                let is_given = !is_test && face.play.session().draft().is_none();
                if step != before || matches!(act, Act::Kill) {
                    prop_assert!(last_seen[step].as_ref().is_none_or(|seen: &String| seen.trim() == shown.trim()), "{shown:?}");
                }
                last_seen[step] = (!is_given).then_some(shown);
            }
        }
        prop_assert!(costly(&face).iter().all(|action| matches!(action, Action::Answer { .. } | Action::Model)), "a warning was passed");
        if is_test {
            face.play.course().lessons[0].steps[6].family().map(|family| face.play.record().assignment.solutions.solve(family.whole()));
            for (step, key) in [(1, "7"), (2, "dog"), (3, "3|5"), (5, "1|3|7")] {
                let is_right = last_seen[step].as_deref().map(str::trim) == Some(key);
                prop_assert_eq!(face.score(step).grade == Grade::Optimal, is_right, "{:?}", &last_seen[step]);
            }
        }
    }
}
