//! A step's deals, by whose they are or by their values.

use super::deal::{Blank, Deal, Survey};
use super::{DealtValues, Step, Template, Who};

impl Step {
    pub fn is_dealt(&self) -> bool {
        self.dealer.is_some()
    }

    fn blank(&self) -> Blank<'_> {
        let id = self.has_own_id().then_some(&*self.id);
        Blank { id, text: &self.text, hints: &self.hints, question: self.question(), at_most: self.at_most() }
    }

    /// One of `who`'s deals. None if the step has no `deal`, or nothing meets it.
    pub fn deal_for(&self, who: &Who, round: i64) -> Option<&Deal> {
        let dealer = self.dealer.as_ref()?;
        let place = if let Who::Variant(number) = who { Some(number.saturating_sub(1)) } else { who.place() };
        let held = who.held_deal(&self.path, round).and_then(|values| self.deal_as_stored(values));
        held.or_else(|| dealer.draw(&self.blank(), who.name().unwrap_or_default(), place, round.try_into().ok()?))
    }

    /// The deal with these values, if they are some that `deal` gives.
    pub fn deal_with(&self, values: &DealtValues) -> Option<&Deal> {
        self.dealer.as_ref().filter(|dealer| dealer.gives(&self.blank(), values))?.made(&self.blank(), values)
    }

    /// The same, whatever `deal` says of them now.
    pub fn deal_as_stored(&self, values: &DealtValues) -> Option<&Deal> {
        self.dealer.as_ref()?.made(&self.blank(), values)
    }

    /// Whether values that are of the right sort break the step, so that an honest page may have dealt them.
    pub fn is_broken_by(&self, values: &DealtValues) -> bool {
        self.dealer.as_ref().is_some_and(|it| it.gives(&self.blank(), values)) && self.deal_as_stored(values).is_none()
    }

    pub fn survey_deals(&self) -> Option<Survey<'_>> {
        Some(self.dealer.as_ref()?.survey(&self.blank()))
    }

    /// One of its texts with a deal's values put in.
    pub fn dealt_text(&self, template: &Template, deal: &Deal) -> Template {
        let terms = self.dealer.as_ref().map(|dealer| &dealer.terms);
        let dealt = terms.and_then(|terms| template.dealt(&|expr| terms.value(expr, &deal.values, deal.summary)).ok());
        dealt.unwrap_or_else(|| template.clone())
    }
}
