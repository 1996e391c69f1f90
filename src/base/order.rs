//! A stable sort that is compiled once.
//!
//! The standard library's is compiled again, at several kilobytes, for each type and each comparison. That pays only
//! where sorting is much of the work.

use std::cmp::Ordering;

/// Each is as the slice's `sort` of the same name: equal items keep their order.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = sources(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let sources = sources(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }
}

/// For each place, the index of the item that belongs there.
#[inline(never)]
fn sources(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    sources
}

/// Goes round each cycle of `sources`, and marks each place as its own source once it is filled.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Order;

    proptest! {
        #[test]
        fn it_is_the_standard_stable_sort(items in prop::collection::vec((0..8_u8, any::<u8>()), 0..100)) {
            let [mut expected, mut by, mut by_key, mut whole] = [(); 4].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by.order_by(|one, other| one.0.cmp(&other.0));
            by_key.order_by_key(|item| item.0);
            prop_assert_eq!([&by, &by_key], [&expected; 2]);
            expected.sort();
            whole.order();
            prop_assert_eq!(whole, expected);
        }
    }
}
