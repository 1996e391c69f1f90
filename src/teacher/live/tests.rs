use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::admission::MOST_SEATS;
use super::log::MOST_EVENTS;
use super::{Admission, Answers, Applicant, Class, Need, Order, Roster};
use crate::base::limits;
use crate::base::text::{Lang, t};
use crate::lessons::lesson::{At, Bundle, Who};
use crate::lessons::search::Solutions;
use crate::student::progress::event::Gives;
use crate::student::progress::{Action, Assignment, Event, Grade, Session, Student};
use crate::student::storage::{Change, Stored};
use crate::teacher::grading::ClassList;

const STEPS: &str = "steps:
  - {id: jugs, variants: [jugs: {capacities: [4, 3, 1], goal: [2, 2, 0]}, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}]}
  - {id: tokens, tokens: {red: 2, blue: 2}}
  - {id: sum, text: 2 and 2?, question: {answer: 4}}
  - {id: coin, secret: {coins: 9, fake: lighter}}
  - {id: square, fill: {grid: 2x2, values: 1..2, must: ['rows, columns: different']}}";
const JUGS: At = At { lesson: 0, step: 0 };
const TOKENS: At = At { lesson: 0, step: 1 };
const SUM: At = At { lesson: 0, step: 2 };

fn class_of(header: &str, list: Option<&str>) -> Class {
    let loaded = Bundle::of_lesson("a.yaml", format!("id: a\n{header}\n{STEPS}").into_bytes()).load();
    assert!(!loaded.has_errors(), "{:?}", loaded.problems);
    let answers = Answers::new(Arc::new(loaded.course), Arc::new(Solutions::new(limits::POSITIONS)));
    let roster = list.map(|list| Arc::new(Roster::new(ClassList::read(list.as_bytes(), &[]).ok().unwrap())));
    Class::open(Arc::new(answers), roster, &Stored::default(), 1_000_000).unwrap()
}

fn take(class: &mut Class, name: &str, token: &str, link: u64) -> Admission {
    class.take_seat(&Applicant { student: &Student::new(name).unwrap(), token, link })
}

fn sitting(class: &Class, number: u64, at: At) -> Session {
    let assignment =
        Assignment::new(class.answers.course.clone(), Who::Student("Ann".into()), class.answers.solutions.clone());
    Session::new(Student::new("Ann").unwrap(), assignment, Vec::new(), Some(at), number, number as i64)
}

fn answered(class: &Class, number: u64, answers: &[&str]) -> Vec<Event> {
    let mut session = sitting(class, number, SUM);
    answers.iter().for_each(|answer| session.log(Action::Answer { answer: (*answer).to_owned() }));
    session.take_unsaved()
}

/// As the database would have it.
fn save(class: &mut Class, stored: &mut Stored) {
    let write = |seats: &[Change], rest: &[Change]| {
        for change in seats.iter().chain(rest) {
            match change {
                Change::Put(fact) => {
                    stored.facts.retain(|old| (&old.kind, &old.key) != (&fact.kind, &fact.key));
                    stored.facts.push(fact.clone());
                }
                Change::Add(entry) => stored.events.push(entry.clone()),
                Change::Drop(seat, id) => stored.events.retain(|old| (old.seat, old.event.id) != (*seat, *id)),
            }
        }
        Ok(())
    };
    class.save(write).unwrap();
}

fn grade(class: &Class, at: At) -> Grade {
    class.pupils[0].follower.record.grade(at)
}

fn standing(class: &Class) -> Vec<String> {
    let follower = &class.pupils[0].follower;
    let of_step = |at| {
        let (score, line) = (follower.record.score(at), follower.attempt(at).map(|attempt| attempt.texts()));
        let prospect = follower.prospect(&class.answers, at).map(|prospect| prospect.words.say(Lang::En));
        let (slip, draft) = (follower.slip(at).is_some(), follower.record.draft(at));
        format!("{:?}", (score.grade, score.hints, score.answer, line, prospect, slip, draft, follower.has_tried(at)))
    };
    [JUGS, TOKENS, SUM].map(of_step).into_iter().chain([format!("{:?}", follower.at())]).collect()
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..Config::default() })]

    #[test]
    fn following_event_by_event_is_the_same_as_replaying_what_was_saved(
        acts in prop::collection::vec((0..2_usize, 0..14_usize, any::<bool>()), 10..80),
    ) {
        let (mut class, mut stored) = (class_of("", None), Stored::default());
        take(&mut class, "Ann", "phone", 1);
        let mut sessions = [1, 2].map(|number| sitting(&class, number, JUGS));
        let mut sent = Vec::new();
        for (time, (device, act, is_sent)) in (10..).zip(acts) {
            let session = &mut sessions[device];
            session.set_clock(time * 10);
            let moves = session.attempt().map_or(Vec::new(), |attempt| attempt.puzzle.moves(attempt.position()));
            match act {
                0..=2 => session.go(At { lesson: 0, step: act }),
                3 => _ = session.undo(),
                4 => session.log(Action::Hint { gives: Gives::Move }),
                _ if session.at() == SUM && act % 2 == 0 => session.keep_draft(&act.to_string()),
                _ if session.at() == SUM => session.log(Action::Answer { answer: (act / 3).to_string() }),
                _ if moves.is_empty() || session.attempt().unwrap().is_over() => _ = session.restart(),
                _ => session.make(moves[act % moves.len()].clone()),
            }
            if is_sent {
                sent = [sent.split_off(sent.len() / 2), session.take_unsaved()].concat();
                class.receive(0, 0, sent.clone()).unwrap();
                save(&mut class, &mut stored);
                let reopened = Class::open(class.answers.clone(), None, &stored, 0).unwrap();
                prop_assert_eq!(standing(&class), standing(&reopened));
            }
        }
    }
}

#[test]
fn an_event_that_is_sent_twice_counts_once() {
    let mut class = class_of("", None);
    take(&mut class, "Ann", "phone", 1);
    let wrong = answered(&class, 1, &["5"]);
    assert_eq!([class.receive(0, 0, wrong.clone()), class.receive(0, 0, wrong)], [Some(2), Some(0)]);
    assert_eq!(class.pupils[0].follower.record.score(SUM).wrong_answers, 1);
}

#[test]
fn a_seat_is_its_first_devices_until_the_teacher_says() {
    let mut class = class_of("", Some("Name\nAnn Lee\nBo Fox\n"));
    assert_eq!(take(&mut class, "Ann L.", "phone", 1), Admission::Seated { seat: 0, device: 0 });
    assert_eq!(take(&mut class, "lee ann", "laptop", 2), Admission::Waiting);
    class.obey(Order::Admit { seat: 0, device: 1, is_admitted: false }).unwrap();
    assert_eq!(take(&mut class, "Ann L.", "laptop", 2), Admission::Denied);
    assert_eq!(take(&mut class, "Ann L.", "laptop", 3), Admission::Waiting);
    class.obey(Order::Admit { seat: 0, device: 1, is_admitted: true }).unwrap();
    assert_eq!(take(&mut class, "Ann L.", "laptop", 3), Admission::Seated { seat: 0, device: 1 });
    assert_eq!(class.rows(), [("Ann Lee", Some(0)), ("Bo Fox", None)]);

    class.obey(Order::Lock(true)).unwrap();
    assert_eq!(take(&mut class, "Bo F.", "tablet", 4), Admission::Locked);
    assert_eq!(take(&mut class, "Ann L.", "phone", 5), Admission::Seated { seat: 0, device: 0 });
    class.obey(Order::Remove { seat: 0, is_removed: true }).unwrap();
    assert_eq!((take(&mut class, "Ann L.", "phone", 6), class.rows()), (Admission::Removed, vec![("Bo Fox", None)]));
}

#[test]
fn a_name_that_was_picked_by_a_slip_is_free_again() {
    let mut class = class_of("", None);
    let ann = Student::new("Ann").unwrap();
    take(&mut class, "Ann", "bo's", 1);
    class.leave(&Applicant { student: &ann, token: "bo's", link: 1 });
    assert_eq!(class.rows(), []);
    assert_eq!(take(&mut class, "Ann", "own", 2), Admission::Seated { seat: 0, device: 1 });
    class.receive(0, 1, answered(&class, 1, &["4"]));
    class.leave(&Applicant { student: &ann, token: "own", link: 2 });
    assert_eq!(take(&mut class, "Ann", "bo's", 3), Admission::Waiting);
}

#[test]
fn what_an_impostor_did_is_set_aside_and_can_be_brought_back() {
    let mut class = class_of("", None);
    take(&mut class, "Ann", "joker", 1);
    class.receive(0, 0, answered(&class, 1, &["9"]));
    assert_eq!(take(&mut class, "Ann", "own", 2), Admission::Waiting);
    class.obey(Order::SetAside { seat: 0, device: 0, is_set_aside: true }).unwrap();
    assert_eq!(take(&mut class, "Ann", "joker", 1), Admission::Freed);
    assert_eq!(take(&mut class, "Ann", "own", 2), Admission::Seated { seat: 0, device: 1 });
    assert_eq!((class.work_since(0, 0).0, class.directions(0, 0).set_aside), (Vec::new(), vec![1]));
    class.receive(0, 1, answered(&class, 9, &["4"]));
    assert_eq!(grade(&class, SUM), Grade::Optimal);
    class.obey(Order::SetAside { seat: 0, device: 0, is_set_aside: false }).unwrap();
    assert_eq!(grade(&class, SUM), Grade::Solved);
}

#[test]
fn late_work_counts_only_as_far_as_the_teacher_has_said() {
    let mut class = class_of("test: yes", None);
    take(&mut class, "Ann", "phone", 1);
    let mut session = sitting(&class, 1, SUM);
    let mut write = |class: &mut Class, draft: &str| {
        session.keep_draft(draft);
        class.receive(0, 0, session.take_unsaved());
        class.pupils[0].follower.record.score(SUM).answer.unwrap().into_string()
    };
    write(&mut class, "5");
    class.obey(Order::FinishTest { lesson: "a".into(), is_finished: true }).unwrap();
    assert_eq!((write(&mut class, "4"), class.pupils[0].seat.late()), ("5".into(), (1, 0)));
    class.obey(Order::CountLate { seat: 0, is_counted: true }).unwrap();
    assert_eq!(grade(&class, SUM), Grade::Optimal);
    assert_eq!(write(&mut class, "6"), "4");
    class.obey(Order::CountLate { seat: 0, is_counted: false }).unwrap();
    assert_eq!(write(&mut class, "7"), "5");
    class.obey(Order::FinishTest { lesson: "a".into(), is_finished: false }).unwrap();
    assert_eq!(write(&mut class, "8"), "8");
}

#[test]
fn the_solver_shows_who_needs_help() {
    let need_after = |at: At, act: &dyn Fn(&mut Session), wait: i64| {
        let mut class = class_of("", None);
        take(&mut class, "Ann", "phone", 1);
        let mut session = sitting(&class, 1, at);
        act(&mut session);
        class.receive(0, 0, session.take_unsaved());
        class.now += wait;
        take(&mut class, "Ann", "phone", 1);
        class.tick();
        class.pupils[0].need
    };
    let play = |line: &'static str| move |session: &mut Session| _ = session.play(line).unwrap();
    let guess = |session: &mut Session| (5..8).for_each(|it| session.log(Action::Answer { answer: it.to_string() }));
    assert_eq!(need_after(TOKENS, &play("2"), 1_000), None);
    assert_eq!(need_after(TOKENS, &play("2-3 1-2"), 1_000), Some(Need::DeadEnd));
    assert_eq!(
        need_after(JUGS, &play("1-2 2-1 1-2 2-1 1-2 2-1 1-2 2-1 1-2 2-1 1-2 2-1 1-2 2-1 1-2"), 0),
        Some(Need::FarPast)
    );
    assert_eq!(need_after(SUM, &guess, 0), Some(Need::WrongAnswers));
    let (coin, square) = (At { lesson: 0, step: 3 }, At { lesson: 0, step: 4 });
    let claim = |session: &mut Session| ["=1", "=2", "=3"].into_iter().for_each(|it| _ = session.play(it).unwrap());
    assert_eq!(need_after(coin, &claim, 0), Some(Need::WrongAnswers));
    assert_eq!([1_000, 40_000].map(|wait| need_after(square, &play("1=1 4=2"), wait)), [None, Some(Need::DeadEnd)]);
    assert_eq!(need_after(TOKENS, &play("2"), 200_000), Some(Need::Idle));
    assert_eq!(need_after(SUM, &|session| session.log(Action::Answer { answer: "4".into() }), 200_000), None);
}

#[test]
fn seats_and_their_events_are_limited() {
    let mut class = class_of("", None);
    let seated = (0..=MOST_SEATS).filter(|number| take(&mut class, &format!("n{number}"), "a", 1) != Admission::Full);
    assert_eq!(seated.count(), MOST_SEATS);
    let mut session = sitting(&class, 1, TOKENS);
    session.log(Action::Resume { moves: vec!["2".to_owned(); MOST_EVENTS] });
    assert_eq!(class.receive(0, 0, session.take_unsaved()), None);
    assert_eq!(class.receive(0, 0, answered(&class, 2, &["4"])), Some(2));
}

#[test]
fn what_could_not_be_written_waits_for_the_next_time() {
    let (mut class, mut stored) = (class_of("", None), Stored::default());
    take(&mut class, "Ann", "phone", 1);
    class.receive(0, 0, answered(&class, 1, &["4"]));
    assert!(class.save(|_, _| Err(t!("io-full"))).is_err());
    save(&mut class, &mut stored);
    assert_eq!(grade(&Class::open(class.answers.clone(), None, &stored, 0).unwrap(), SUM), Grade::Optimal);
}
