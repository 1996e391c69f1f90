//! Which question some work belongs to, by the wording that was answered.

use super::finding::{Finding, only};
use crate::lessons::lesson::KEYLESS;
use crate::student::progress::Subject;

/// Letters that a mended typo may add, drop, change or swap.
const TYPO: usize = 2;

/// From the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Other,
    Typo,
    Same,
}

pub(super) fn likeness(then: &str, now: &str) -> Likeness {
    if then == now {
        return Likeness::Same;
    }
    let [then, now]: [Vec<char>; 2] = [then, now].map(|text| text.chars().collect());
    let sums = |text: &[char]| Vec::from_iter(text.iter().copied().filter(|&sign| is_arithmetic(sign)));
    if then.len().abs_diff(now.len()) > TYPO || sums(&then) != sums(&now) {
        return Likeness::Other;
    }
    // Only what lies between the first difference and the last is compared, since that takes its length squared.
    let head = then.iter().zip(&now).take_while(|(one, other)| one == other).count();
    let (then, now) = (&then[head..], &now[head..]);
    let tail = then.iter().rev().zip(now.iter().rev()).take_while(|(one, other)| one == other).count();
    let [then, now] = [then, now].map(|text| String::from_iter(&text[..text.len() - tail]));
    if strsim::osa_distance(&then, &now) <= TYPO { Likeness::Typo } else { Likeness::Other }
}

impl Subject {
    /// Whether the question was asked in these words, but for a typo.
    pub fn was_worded_as(&self, now: &str) -> bool {
        self.clues.wording.as_ref().is_some_and(|then| likeness(then, now) != Likeness::Other)
    }
}

/// No change of one of these is a typo.
pub(crate) fn is_arithmetic(sign: char) -> bool {
    sign.is_numeric() || "+-−*×·/÷^=<>≤≥≠%".contains(sign)
}

/// `named` is the one of today's `steps` that has its id, and `position` is where it stood if it had none.
/// `may_be_marked_afresh` says whether the answers can stand under a step's key, where that isn't the one they had.
pub(super) fn find(
    steps: &[Subject],
    subject: &Subject,
    named: Option<usize>,
    position: Option<usize>,
    may_be_marked_afresh: impl Fn(usize) -> bool,
) -> Finding {
    let clues = &subject.clues;
    let has_key = |step: usize| steps[step].rules == subject.rules && subject.rules != KEYLESS;
    // A page without the key can't show that the key has changed.
    let may_have_key = |step: usize| has_key(step) || subject.rules == KEYLESS || steps[step].rules == KEYLESS;
    let has_frame = |step: usize| steps[step].clues.frame == clues.frame;
    let fit = |step: usize| {
        let Some((then, now)) = clues.wording.as_ref().zip(steps[step].clues.wording.as_ref()) else {
            return Likeness::Other;
        };
        match likeness(then, now) {
            Likeness::Other => Likeness::Other,
            alike if has_key(step) => alike,
            _ if !may_be_marked_afresh(step) => Likeness::Other,
            Likeness::Same if has_frame(step) => Likeness::Same,
            alike if may_have_key(step) => alike,
            _ => Likeness::Other,
        }
    };
    if let Some(step) = named.filter(|&step| position.is_none() && fit(step) == Likeness::Same) {
        return Finding::Known(step);
    }
    let fits: Vec<Likeness> = (0..steps.len()).map(fit).collect();
    let with = |wanted: Likeness| Vec::from_iter((0..steps.len()).filter(|&step| fits[step] == wanted));
    let is_alone = |step: usize| clues.repeat == 0 && has_frame(step) && may_have_key(step);
    let Some(position) = position else {
        // The very same step under another id, as when q1, q2… are numbered again.
        let renumbered =
            only(with(Likeness::Same).into_iter().filter(|&step| is_alone(step) && !clues.text.is_empty()));
        return renumbered.or(named.filter(|&step| fits[step] == Likeness::Typo)).map_or(Finding::Gone, Finding::Known);
    };
    let is_mended = !fits.contains(&Likeness::Same);
    let mut found = with(if is_mended { Likeness::Typo } else { Likeness::Same });
    let same_repeat = |step: usize| has_key(step) && steps[step].clues.repeat.max(1) == clues.repeat.max(1);
    for is_better in [&has_key as &dyn Fn(usize) -> bool, &has_frame, &same_repeat] {
        if found.iter().any(|&step| is_better(step)) {
            found.retain(|&step| is_better(step));
        }
    }
    let is_telling = !clues.text.is_empty() && !clues.shared;
    match found[..] {
        [] => Finding::Gone,
        [step] if is_mended && is_telling => Finding::ByRules(step),
        [step] if !is_mended && (is_telling || is_alone(step) || same_repeat(step)) => Finding::Known(step),
        _ if found.contains(&position) => Finding::InPlace(position),
        _ => Finding::Unclear,
    }
}
