//! The ways in which a line can be cut into items.

use super::Unclear;
use super::number::Quantity;
use crate::base::text::Lang;

const MOST_ITEMS: usize = 200;

/// Each way to cut `text`, the likeliest first: `1,5 2` may be two items or three.
pub(super) fn cuts(text: &str) -> Vec<Vec<String>> {
    let mut cuts = cuts_by_signs(text);
    for and in [" and ", " и ", " & "] {
        if text.contains(and) {
            let between = if text.contains(';') { "; " } else { ", " };
            cuts.splice(0..0, cuts_by_signs(&text.replace(and, between)));
        }
    }
    cuts.retain(|items| (1..=MOST_ITEMS).contains(&items.len()));
    cuts.dedup();
    cuts
}

fn cuts_by_signs(text: &str) -> Vec<Vec<String>> {
    let items = |parts: &mut dyn Iterator<Item = &str>| -> Vec<String> {
        parts.map(|part| part.trim_matches([' ', ','])).filter(|part| !part.is_empty()).map(str::to_owned).collect()
    };
    if text.contains(';') {
        return vec![items(&mut text.split(';')), items(&mut text.split([';', ',', ' ']))];
    }
    let mut cuts = vec![items(&mut text.split(", ")), items(&mut text.split(' '))];
    // The `000` of `1,000` is no item.
    let is_group = |part: &str| part.starts_with('0') && part[1..].starts_with(|sign: char| sign.is_ascii_digit());
    if !text.split(',').skip(1).any(is_group) {
        cuts.extend([items(&mut text.split(',')), items(&mut text.split([',', ' ']))]);
    }
    // `4/4/0` is three numbers, though `4/4` is one.
    if text.matches('/').count() > 1 && !text.contains(',') {
        cuts.push(items(&mut text.split('/')));
    }
    cuts
}

/// The brackets around `text`, and what is inside them.
pub(super) fn unbracketed(text: &str) -> (Option<(char, char)>, &str) {
    let mut signs = text.chars();
    match (signs.next(), signs.next_back()) {
        (Some(open @ ('(' | '[' | '{')), Some(close @ (')' | ']' | '}')))
            if !signs.as_str().contains(['(', '[', '{']) =>
        {
            (Some((open, close)), signs.as_str().trim())
        }
        _ => (None, text),
    }
}

/// Two or more numbers, in their order.
pub(super) struct Numbers {
    /// They matter if both sides have them: `(1; 2)` is not `[1; 2]`.
    brackets: Option<(char, char)>,
    items: Vec<Quantity>,
}

impl Numbers {
    /// Each list that the tidy `text` could be, the likeliest first.
    pub fn read(text: &str, lang: Lang) -> Vec<Self> {
        let (brackets, inside) = unbracketed(text);
        let mut lists = Vec::new();
        for cut in cuts(inside).into_iter().filter(|cut| cut.len() > 1) {
            // `01/02/2030` is a date, and no string of digits.
            let is_date = cut.len() == inside.split('/').count();
            let read =
                |item: &String| Quantity::read(item, lang).map(|it| if is_date { it.without_padding() } else { it });
            if let Some(items) = cut.iter().map(read).collect() {
                lists.push(Self { brackets, items });
            }
        }
        lists
    }

    pub fn accepts(&self, given: &Self) -> bool {
        self.brackets.zip(given.brackets).is_none_or(|(own, other)| own == other)
            && self.items.len() == given.items.len()
            && self.items.iter().zip(&given.items).all(|(own, other)| own.accepts(other))
    }

    /// Why `given` can't be held against this key.
    pub fn doubt(&self, given: &Self) -> Option<Unclear> {
        self.items.iter().zip(&given.items).find_map(|(own, other)| own.doubt(other))
    }

    pub fn is_qualified(&self) -> bool {
        self.items.iter().any(Quantity::is_qualified)
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }
}
