//! Who is there.

use super::*;

fn greeting(known: &[&str]) -> Greeting {
    Greeting::new(known.iter().map(|name| Student::new(name).unwrap()).collect())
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
fn a_known_name_and_the_last_one_need_no_confirming() {
    assert_eq!(submit(&mut greeting(&["Ann Lee", "Bo Li"]), "bo  li").as_deref(), Some("bo li"));
    assert_eq!(submit(&mut greeting(&["Ann Lee", "Bo Li"]), "").as_deref(), Some("Ann Lee"));
}

#[test]
fn a_new_name_among_others_is_confirmed_with_the_one_that_it_may_be_a_slip_for() {
    for slip in ["Ann Le", "Lee Ann", "Ann"] {
        let mut greeting = greeting(&["Bo Li", "Ann Lee"]);
        assert_eq!(submit(&mut greeting, slip), None);
        has(&greeting.advice(slip).say(Lang::En), "but Ann Lee has");
        assert_eq!(submit(&mut greeting, "Ann Lee").as_deref(), Some("Ann Lee"));
    }
    for again in ["Cy Young", ""] {
        let mut greeting = greeting(&["Ann Lee"]);
        assert_eq!(submit(&mut greeting, "Cy Young"), None);
        assert_eq!(submit(&mut greeting, again).as_deref(), Some("Cy Young"));
    }
}
