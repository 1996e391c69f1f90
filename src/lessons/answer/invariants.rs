//! What must hold for any key and any answer. A fuzz target calls it.

use super::{Correctness, Key, Labels, Rule};
use crate::base::text::Lang;

/// Any answer is marked, and a text is never wrong for itself. The first line is the student's, and the others are the
/// author's.
pub fn any_answer(text: &str) {
    let lines: Vec<String> = text.lines().take(5).map(|line| line.trim().to_owned()).collect();
    let [typed, authors @ ..] = &lines[..] else { return };
    let lang = if text.len() % 2 == 0 { Lang::En } else { Lang::Ru };
    let own = |rule| Key::new(rule, &lines[..1], &[], lang).mark(typed);
    assert_eq!(own(Rule::AnyOf), Correctness::Right);
    assert_ne!(own(Rule::Formula), Correctness::Wrong);

    let Some(first) = authors.get(..1) else { return };
    for rule in [Rule::AnyOf, Rule::Formula, Rule::AllOf] {
        let key = Key::new(rule, authors, &[], lang).foreseeing(first.to_vec());
        assert!(key.foreseen_as(typed).is_none() || !matches!(key.mark(typed), Correctness::Unclear(_)));
        key.mark(typed);
    }
    let (key, labels) = (Key::new(Rule::AnyOf, first, authors, lang), Labels::new(authors, lang));
    for (index, choice) in authors.iter().enumerate() {
        assert_eq!(key.mark(choice) == Correctness::Right, *choice == first[0]);
        assert_eq!(key.meant(&labels.of(index), &labels), Some(vec![index]));
    }
    let ticked = Key::new(Rule::AllOf, first, authors, lang).meant(typed, &labels);
    assert!(ticked.unwrap_or_default().iter().all(|&index| index < authors.len()));
}
