//! Answers in several parts, and how much of one is right.

use super::{Correctness, Key, Rule, items};
use crate::base::text::{Lang, Text, t};
use crate::lessons::answer::Unclear;
use crate::lessons::answer::list::cuts;
use crate::lessons::answer::tidy::Tidy;

impl Key {
    /// `parts` are each field's label, and the answers that it accepts.
    pub fn of_parts(parts: Vec<(String, &[String])>, lang: Lang) -> Self {
        let parts = parts.into_iter().map(|(label, answers)| (label, Self::new(Rule::AnyOf, answers, &[], lang)));
        Self { parts: parts.collect(), ..Self::new(Rule::Parts, &[], &[], lang) }
    }

    /// Each text of an answer that is given in turn, and whether it is right.
    pub(super) fn in_turn(&self, answer: &str) -> Result<Vec<(String, bool)>, Unclear> {
        if self.rule != Rule::Parts {
            let chosen = self.sequence(answer, |text| self.only(text)).ok_or(Unclear::ItemCount(self.choices.len()))?;
            let texts = chosen.into_iter().map(|index| &self.choices[index].0).zip(&self.answers);
            return Ok(texts.map(|(text, (right, _))| (text.clone(), text == right)).collect());
        }
        let judge = |(text, (label, key)): (&str, &(String, Key))| match key.mark(text) {
            // Somebody who can't do one part may still earn the others.
            _ if text.is_empty() => Ok((String::new(), false)),
            Correctness::Unclear(why) => Err(Unclear::InPart(label.clone(), Box::new(why))),
            marked => Ok((text.to_owned(), marked == Correctness::Right)),
        };
        fields(answer, self.parts.len())?.into_iter().zip(&self.parts).map(judge).collect()
    }

    /// The choices that `text` names one after another, if it has as many as there are.
    pub(super) fn sequence(&self, text: &str, one: impl Fn(&str) -> Option<usize>) -> Option<Vec<usize>> {
        let stored = Vec::from_iter(text.trim_end_matches([';', ' ']).split(';').map(|item| item.trim().to_owned()));
        std::iter::once(stored).chain(cuts(text)).find_map(|items| {
            let mut chosen: Vec<usize> = Vec::new();
            for item in &items {
                // Two choices with one text take turns.
                let named = one(item)?;
                let is_free_twin =
                    |index: &usize| self.choices[*index].0 == self.choices[named].0 && !chosen.contains(index);
                chosen.push((0..self.choices.len()).find(is_free_twin).unwrap_or(named));
            }
            Some(chosen).filter(|chosen| self.is_whole(chosen))
        })
    }

    /// An order has each choice once. In pairs, to use one twice is merely wrong.
    pub(super) fn is_whole(&self, chosen: &[usize]) -> bool {
        chosen.len() == self.choices.len()
            && (self.rule == Rule::Match || (0..chosen.len()).all(|it| chosen.contains(&it)))
    }

    /// How many parts of an answer are right, and how many there are. Under `all_of`, a wrong item cancels a right one.
    pub fn share(&self, answer: &str) -> Option<(usize, usize)> {
        let net = |right: usize, given: usize, all: usize| ((2 * right).saturating_sub(given), all);
        match self.rule {
            Rule::Order | Rule::Formula => None,
            Rule::AllOf if self.choices.is_empty() => {
                let is_understood =
                    |item: &Tidy| self.answers.iter().any(|(_, own)| own.accepts(item) || own.doubt(item).is_none());
                let shares = items(&Tidy::new(answer)).into_iter().filter(|items| items.iter().all(is_understood)).map(
                    |items| {
                        let right =
                            self.answers.iter().filter(|(_, own)| items.iter().any(|item| own.accepts(item))).count();
                        let wrong =
                            items.iter().filter(|item| !self.answers.iter().any(|(_, own)| own.accepts(item))).count();
                        net(right, right + wrong, self.answers.len())
                    },
                );
                shares.max()
            }
            Rule::AllOf => {
                let (chosen, right) = (self.chosen(answer), self.right_choices());
                Some(net(chosen.iter().filter(|index| right.contains(index)).count(), chosen.len(), right.len()))
            }
            _ => self.cells(answer).map(|cells| (cells.iter().filter(|cell| cell.1).count(), cells.len())),
        }
    }

    /// Which parts are wrong. Of pairs it tells only how many, or the rest would follow.
    pub(super) fn fault_in_parts(&self, answer: &str) -> Option<Text> {
        if self.rule == Rule::Match {
            return self.share(answer).map(|(right, count)| t!("pairs-right", right = right, count = count));
        }
        let wrong = Vec::from_iter(
            self.parts.iter().zip(self.cells(answer)?).filter(|(_, cell)| !cell.1).map(|(part, _)| &part.0),
        );
        (!wrong.is_empty()).then(|| t!("parts-wrong", count = wrong.len(), labels = Text::join(wrong, "; ")))
    }

    /// The whole of a right answer.
    pub(super) fn whole_answer(&self) -> Text {
        let of_parts = self.parts.iter().filter_map(|(_, key)| key.answers.first());
        Text::join(self.answers.iter().chain(of_parts).map(|(text, _)| text), "; ")
    }
}

/// The texts of an answer's `count` fields.
pub(crate) fn fields(answer: &str, count: usize) -> Result<Vec<&str>, Unclear> {
    let mut texts = Vec::from_iter(answer.split(';').map(str::trim));
    if texts.len() == count + 1 {
        texts.pop_if(|last| last.is_empty());
    }
    if texts.len() == count { Ok(texts) } else { Err(Unclear::PartCount(count)) }
}
