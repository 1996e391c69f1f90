//! What tokens, jugs and grids say of several goals at once.

use crate::base::order::Order;
use crate::base::text::Text;

/// Goals for a fingerprint, in which their order makes no difference.
pub(super) fn spell_goals(goals: impl IntoIterator<Item = String>) -> String {
    let mut goals: Vec<String> = goals.into_iter().collect();
    goals.order();
    goals.dedup();
    goals.join("|")
}

/// Why a puzzle is impossible, if each of its goals has a reason.
pub(super) fn for_every_goal(reasons: impl Iterator<Item = Option<Text>>) -> Option<Text> {
    let mut distinct = Vec::new();
    for reason in reasons {
        let reason = reason?;
        if !distinct.contains(&reason) {
            distinct.push(reason);
        }
    }
    // More than a few are no longer a simple cause.
    (1..=3).contains(&distinct.len()).then(|| Text::join(distinct, " "))
}
