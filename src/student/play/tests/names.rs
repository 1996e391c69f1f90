//! Who is there.

use super::*;

fn greeting(known: &[&str]) -> Greeting {
    let known = known.iter().map(|name| Known { student: Student::new(name).unwrap(), has_work: name.contains(' ') });
    Greeting::new(known.collect(), Vec::new(), Manner::Pointing)
}

fn submit(greeting: &mut Greeting, typed: &str) -> Option<String> {
    greeting.submit(typed).map(|student| student.name)
}

#[test]
fn the_full_name_is_asked_for_and_one_word_will_do() {
    has(&greeting(&[]).question().say(Lang::En), "full name");
    assert_eq!(submit(&mut greeting(&[]), "Ann").as_deref(), Some("Ann"));
    assert_eq!(submit(&mut greeting(&[]), " "), None);
}

#[test]
fn a_known_name_needs_no_confirming() {
    assert_eq!(submit(&mut greeting(&["Ann Lee", "Bo Li"]), "bo  li").as_deref(), Some("bo li"));
}

#[test]
fn an_empty_name_is_asked_about_and_enter_says_no() {
    let mut greeting = greeting(&["Ann Lee", "Bo Li"]);
    for (answer, taken) in [(Intent::Accept, None), (Intent::Key('н'), None), (Intent::Key('y'), Some("Ann Lee"))] {
        assert_eq!(submit(&mut greeting, ""), None);
        assert_eq!(greeting.confirm().unwrap().question.say(Lang::En), "Are you Ann Lee?");
        assert_eq!(greeting.answer(&answer).map(|student| student.name).as_deref(), taken);
    }
}

#[test]
fn only_a_name_with_no_work_can_be_removed() {
    let mut greeting = greeting(&["Ann Lee", "Anb"]);
    assert!(greeting.remove("Ann Lee").is_none() && greeting.remove("Anb").is_some());
    assert_eq!(greeting.known.len(), 1);
}

#[test]
fn a_full_name_is_asked_whether_it_is_the_one_on_the_class_list() {
    let class = ["Oliver S.", "Oliver T."].map(|name| Student::new(name).unwrap());
    let mut greeting = Greeting::new(Vec::new(), class.into(), Manner::Pointing);
    assert_eq!(submit(&mut greeting, "Oliver Twist"), None);
    assert_eq!(greeting.answer(&Intent::Confirm).unwrap().name, "Oliver T.");
}

#[test]
fn a_new_name_among_others_is_confirmed_with_the_one_that_it_may_be_a_slip_for() {
    for slip in ["Ann Le", "Lee Ann", "Ann"] {
        let mut greeting = greeting(&["Bo Li", "Ann Lee"]);
        assert_eq!(submit(&mut greeting, slip), None);
        has(&greeting.advice().say(Lang::En), "but Ann Lee has");
        assert_eq!(submit(&mut greeting, "Ann Lee").as_deref(), Some("Ann Lee"));
    }
    for again in ["Cy Young", ""] {
        let mut greeting = greeting(&["Ann Lee"]);
        assert_eq!(submit(&mut greeting, "Cy Young"), None);
        assert_eq!(submit(&mut greeting, again).as_deref(), Some("Cy Young"));
    }
}
