//! A question's key, which marks the answers given to it, today's and stored ones alike.

mod describe;
mod figures;
mod parts;

pub(crate) use parts::fields;

use super::list::{cuts, unbracketed};
use super::reading::Reading;
use super::tidy::Tidy;
use super::{Formula, Labels, Table, Unclear};
use crate::base::order::Order;
use crate::base::text::Lang;
use crate::lessons::memo::Memo;

/// Ticked choices are stored as their texts with this between, so that they outlive a reordering.
pub(crate) const BETWEEN_CHOICES: &str = "; ";

/// How a key's texts are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Any one of them is right.
    #[default]
    AnyOf,
    /// There is one, and any expression equal to it is right.
    Formula,
    /// All of them and no others, in any order.
    AllOf,
    /// They are the choices, in their right order.
    Order,
    /// The same, where each stands beside a label and is right or wrong by itself.
    Match,
    /// Each field has some of them, and is marked as [`Self::AnyOf`] is.
    Parts,
}

impl Rule {
    /// Whether an answer is several texts in turn, with `;` between.
    pub fn is_in_turn(self) -> bool {
        matches!(self, Self::Order | Self::Match | Self::Parts)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Correctness {
    Right,
    Wrong,
    /// It is asked for again, and not counted.
    Unclear(Unclear),
}

pub(crate) struct Key {
    rule: Rule,
    answers: Vec<(String, Reading)>,
    choices: Vec<(String, Reading)>,
    /// The wrong answers that the author has a reply to.
    foreseen: Vec<String>,
    /// The course's, which decides what `1,000` means.
    lang: Lang,
    /// In place of `answers`: the rows to be given or, under [`Rule::Formula`], to be fitted.
    table: Option<Table>,
    /// Under [`Rule::Parts`], each field's label and its own key.
    parts: Vec<(String, Key)>,
    marked: Memo<String, Correctness, 1_000>,
}

impl Key {
    pub fn new(rule: Rule, answers: &[String], choices: &[String], lang: Lang) -> Self {
        let read =
            |texts: &[String]| texts.iter().map(|text| (text.trim().to_owned(), Reading::new(text, lang))).collect();
        let (answers, choices) = (read(answers), read(choices));
        Self {
            rule,
            answers,
            choices,
            foreseen: Vec::new(),
            lang,
            table: None,
            parts: Vec::new(),
            marked: Memo::default(),
        }
    }

    pub fn foreseeing(self, foreseen: Vec<String>) -> Self {
        Self { foreseen, marked: Memo::default(), ..self }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn mark(&self, answer: &str) -> Correctness {
        self.marked.recall(answer, || self.mark_afresh(answer))
    }

    fn mark_afresh(&self, answer: &str) -> Correctness {
        let marked = if self.choices.is_empty() || self.rule.is_in_turn() {
            self.mark_typed(answer)
        } else {
            self.mark_chosen(answer)
        };
        match marked {
            Correctness::Unclear(_) if self.choices.is_empty() && self.foreseen_as(answer).is_some() => {
                Correctness::Wrong
            }
            _ => marked,
        }
    }

    fn mark_typed(&self, answer: &str) -> Correctness {
        let is_right = match (self.rule, &self.table) {
            (Rule::Order | Rule::Match | Rule::Parts, _) => {
                self.in_turn(answer).map(|parts| parts.iter().all(|part| part.1))
            }
            (Rule::Formula, Some(table)) => table.misfit(answer, self.lang).map(|misfit| misfit.is_none()),
            (_, Some(table)) => table.read(answer, self.lang).map(|cells| cells.iter().all(|&(_, is_right)| is_right)),
            (Rule::AnyOf, None) => self.is_any(&Tidy::new(answer)),
            (Rule::AllOf, None) => self.is_all(&Tidy::new(answer)),
            (Rule::Formula, None) => self.is_equal(answer),
        };
        match is_right {
            Ok(true) => Correctness::Right,
            Ok(false) => Correctness::Wrong,
            Err(why) => Correctness::Unclear(why),
        }
    }

    fn is_any(&self, given: &Tidy) -> Result<bool, Unclear> {
        if self.answers.iter().any(|(_, own)| own.accepts(given)) {
            return Ok(true);
        }
        // In `[0, none]` the words are other names for the number, and the student's may be one more.
        if self.answers.first().and_then(|(_, own)| own.doubt(given)) == Some(Unclear::NeedsNumber) {
            return Err(Unclear::NeedsNumber);
        }
        let doubts: Vec<Unclear> = self.answers.iter().filter_map(|(_, own)| own.doubt(given)).collect();
        let is_understood = doubts.len() < self.answers.len();
        doubts.into_iter().find(|why| !(is_understood && why.is_about_kind())).map_or(Ok(false), Err)
    }

    fn is_all(&self, given: &Tidy) -> Result<bool, Unclear> {
        let cuts = items(given);
        let is_exact = |items: &Vec<Tidy>| {
            self.answers.iter().all(|(_, own)| items.iter().any(|item| own.accepts(item)))
                && items.iter().all(|item| self.answers.iter().any(|(_, own)| own.accepts(item)))
        };
        if cuts.iter().any(is_exact) {
            return Ok(true);
        }
        let is_understood =
            |item: &Tidy| self.answers.iter().any(|(_, own)| own.accepts(item) || own.doubt(item).is_none());
        if cuts.iter().any(|items| items.iter().all(is_understood)) {
            return Ok(false);
        }
        let doubt = |item: &Tidy| self.answers.first().and_then(|(_, own)| own.doubt(item));
        match doubt(given) {
            _ if cuts.iter().flatten().any(|item| doubt(item) == Some(Unclear::LeadingZero)) => {
                Err(Unclear::LeadingZero)
            }
            Some(why) if why.is_about_kind() => Err(why),
            _ => Err(Unclear::NeedsList),
        }
    }

    fn is_equal(&self, answer: &str) -> Result<bool, Unclear> {
        let Some((own, _)) = self.answers.first() else { return Ok(false) };
        let own = Formula::read(own, None, self.lang)?;
        own.equals(&Formula::read(answer, Some(&own.letters()), self.lang)?)
    }

    fn mark_chosen(&self, answer: &str) -> Correctness {
        let (chosen, right) = (self.chosen(answer), self.right_choices());
        let is_right = match chosen[..] {
            [] if self.named(answer).len() > 1 => return Correctness::Unclear(Unclear::SeveralChoices),
            // Another spelling of the key, or a choice that the question no longer has.
            [] => self.mark_typed(answer) == Correctness::Right,
            [only] if self.rule != Rule::AllOf => right.contains(&only),
            _ => chosen == right,
        };
        if is_right { Correctness::Right } else { Correctness::Wrong }
    }

    /// The choices that `text` fits. One that it spells exactly shuts out those that it only looks like.
    pub fn named(&self, text: &str) -> Vec<usize> {
        // Two choices with one text, as the solver's numbers may make, are one choice.
        if let Some(exact) = self.choices.iter().position(|(own, _)| own == text.trim()) {
            return vec![exact];
        }
        let given = Tidy::new(text);
        let fitting = |fits: fn(&Reading, &Tidy) -> bool| -> Vec<usize> {
            (0..self.choices.len()).filter(|&index| fits(&self.choices[index].1, &given)).collect()
        };
        let spelt = fitting(Reading::is_spelt);
        if spelt.is_empty() { fitting(Reading::accepts) } else { spelt }
    }

    pub fn right_choices(&self) -> Vec<usize> {
        in_order(self.answers.iter().flat_map(|(answer, _)| self.named(answer)).collect())
    }

    /// The choices in a stored answer, in order; none unless each of its parts is one.
    pub fn chosen(&self, answer: &str) -> Vec<usize> {
        self.pick(answer, |text| self.only(text)).unwrap_or_default()
    }

    /// The choices that a student means, by their texts or their labels.
    pub fn meant(&self, typed: &str, labels: &Labels) -> Option<Vec<usize>> {
        let by_labels = || typed.chars().map(|label| labels.find(&label.to_string())).collect::<Option<Vec<_>>>();
        match self.pick(typed, |text| self.one_meant(text, labels)) {
            None if self.rule.is_in_turn() => {
                by_labels().filter(|items| self.choices.len() < 10 && self.is_whole(items))
            }
            // `ac`, but not `12` where that may be the twelfth.
            None if self.rule == Rule::AllOf && !typed.is_empty() && self.choices.len() < 10 => {
                by_labels().map(in_order)
            }
            None if self.rule == Rule::AnyOf && self.mark(typed) == Correctness::Right => {
                self.right_choices().first().map(|&right| vec![right])
            }
            picked => picked,
        }
    }

    pub fn one_meant(&self, typed: &str, labels: &Labels) -> Option<usize> {
        let exact = self.choices.iter().position(|(own, _)| own == typed.trim());
        exact.or_else(|| labels.find(typed)).or_else(|| self.only(typed))
    }

    fn only(&self, text: &str) -> Option<usize> {
        if let [only] = self.named(text)[..] { Some(only) } else { None }
    }

    fn pick(&self, text: &str, one: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
        if self.rule.is_in_turn() {
            return self.sequence(text, one);
        }
        if self.rule != Rule::AllOf {
            return Some(vec![one(text)?]);
        }
        let stored = text.split(BETWEEN_CHOICES).map(str::to_owned).collect();
        let mut cuts = std::iter::once(stored).chain(cuts(text));
        cuts.find_map(|items: Vec<String>| items.iter().map(|item| one(item)).collect()).map(in_order)
    }

    /// Whether `answer` is `earlier` again, however it is spelt.
    pub fn repeats(&self, earlier: &str, answer: &str) -> bool {
        if !self.choices.is_empty() {
            let chosen = self.chosen(answer);
            return !chosen.is_empty() && chosen == self.chosen(earlier);
        }
        if let (Some(earlier), Some(now)) = (self.cells(earlier), self.cells(answer)) {
            return earlier == now;
        }
        let parts = match self.rule {
            Rule::AllOf => finest_cut(earlier),
            Rule::Parts => return false,
            _ => vec![earlier.to_owned()],
        };
        let as_key = Self::new(self.rule, &parts, &[], self.lang);
        Reading::new(earlier, self.lang).is_spelt(&Tidy::new(answer)) || as_key.mark_typed(answer) == Correctness::Right
    }

    /// Which foreseen answer this is or, under `all_of`, which foreseen wrong item it has.
    pub fn foreseen_as(&self, answer: &str) -> Option<usize> {
        let whole = self.foreseen.iter().position(|foreseen| self.repeats(foreseen, answer));
        if whole.is_some() || self.rule != Rule::AllOf {
            return whole;
        }
        self.foreseen.iter().position(|item| {
            if self.choices.is_empty() {
                let own = Reading::new(item, self.lang);
                !self.has_answer(item) && finest_cut(answer).iter().any(|given| own.accepts(&Tidy::new(given)))
            } else {
                self.only(item)
                    .is_some_and(|index| self.chosen(answer).contains(&index) && !self.right_choices().contains(&index))
            }
        })
    }

    fn has_answer(&self, text: &str) -> bool {
        let given = Tidy::new(text);
        self.answers.iter().any(|(_, own)| own.accepts(&given))
    }

    /// Whether `text` is one of the answers, right or foreseen, or one of the choices.
    pub fn knows(&self, text: &str) -> bool {
        self.has_answer(text)
            || (self.cells(text).is_some() && (self.parts.len() != 1 || self.mark(text) == Correctness::Right))
            || !self.named(text).is_empty()
            || self.foreseen_as(text).is_some()
    }
}

fn items(given: &Tidy) -> Vec<Vec<Tidy>> {
    let cuts = cuts(unbracketed(&given.text).1).into_iter().chain(cuts(&given.text));
    cuts.map(|items| items.iter().map(|item| Tidy::new(item)).collect()).collect()
}

/// The items of a list that has no key to say how it is cut.
fn finest_cut(text: &str) -> Vec<String> {
    let text = Tidy::new(text).text;
    let mut cuts = cuts(unbracketed(&text).1);
    let is_parted = text.contains(';') || text.contains(", ");
    if !is_parted {
        cuts.order_by_key(|items| std::cmp::Reverse(items.len()));
    }
    cuts.into_iter().next().unwrap_or_else(|| vec![text])
}

fn in_order(mut choices: Vec<usize>) -> Vec<usize> {
    choices.order();
    choices.dedup();
    choices
}
