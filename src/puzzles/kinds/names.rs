//! The names of pieces, places and vehicles, and the labels that students see for them.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{Text, advice, fold, is_unsafe, t};
use crate::base::yaml::Node;
use crate::puzzles::board::Figure;
use crate::puzzles::expression::{is_keyword, is_name_character};
use crate::puzzles::kinds::label;

#[derive(Clone)]
pub(super) struct Named {
    /// As the author spelt it; move text uses this.
    pub name: String,
    /// Folded, for comparing.
    pub key: String,
    pub label: String,
    pub icon: Option<String>,
    pub figure: Option<Figure>,
    /// The name and the label as [`typed`] makes them.
    pub spellings: [String; 2],
}

/// The form in which a student's words are matched: `_` and a space are the same.
pub(super) fn typed(text: &str) -> String {
    fold(&text.replace('_', " "))
}

impl Named {
    pub fn new(name: &str, span: &Span, problems: &mut Problems) -> Option<Self> {
        let key = fold(name);
        let is_word = |text: &str| text.starts_with(char::is_alphabetic) && text.chars().all(is_name_character);
        if !is_word(name) || !is_word(&key) || name.chars().count() > limits::NAME_LENGTH {
            let shown: String = name.chars().take(limits::NAME_LENGTH).collect();
            return problems.fail(span, t!("bad-name", name = shown, limit = limits::NAME_LENGTH));
        }
        if key == "all" || is_keyword(&key) {
            return problems.fail(span, t!("reserved-name", name = name));
        }
        Some(Self::unchecked(name))
    }

    /// A name that no expression uses, and that may therefore be any word or number.
    pub fn of_place(name: &str, span: &Span, problems: &mut Problems) -> Option<Self> {
        let is_word = |text: &str| text.starts_with(char::is_alphanumeric) && text.chars().all(is_name_character);
        if !is_word(name) || !is_word(&fold(name)) || name.chars().count() > limits::NAME_LENGTH {
            let shown: String = name.chars().take(limits::NAME_LENGTH).collect();
            return problems.fail(span, t!("bad-place-name", name = shown, limit = limits::NAME_LENGTH));
        }
        Some(Self::unchecked(name))
    }

    /// For a name that is known to be sound.
    pub fn unchecked(name: &str) -> Self {
        let spellings = [typed(name), typed(name)];
        Self {
            name: name.to_owned(),
            key: fold(name),
            label: name.replace('_', " "),
            icon: None,
            figure: None,
            spellings,
        }
    }

    pub fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        Self::new(node.word(problems)?, &node.span, problems)
    }
}

/// Reports a name that is already among `earlier`.
pub(super) fn is_new<'a>(
    named: &Named,
    mut earlier: impl Iterator<Item = &'a Named>,
    span: &Span,
    problems: &mut Problems,
) -> Option<()> {
    if earlier.any(|other| other.spellings[0] == named.spellings[0]) {
        return problems.fail(span, t!("duplicate-name", name = &named.name));
    }
    Some(())
}

/// The index of `name` among `known`, or an error with the nearest one.
pub(super) fn resolve<'a>(
    name: &str,
    known: impl Iterator<Item = &'a Named>,
    span: &Span,
    problems: &mut Problems,
) -> Option<u8> {
    let keys: Vec<&str> = known.map(|named| named.key.as_str()).collect();
    let folded = fold(name);
    let found = keys.iter().position(|key| *key == folded).map(|index| index as u8);
    let keys = if problems.is_full() { Vec::new() } else { keys };
    found.or_else(|| problems.fail(span, t!("unknown-name", name = name, advice = advice(name, &keys))))
}

/// Applies `labels:`. Within one of the `families`, no two things may be typed alike.
pub(super) fn read_labels(node: &Node, families: &mut [Vec<&mut Named>], problems: &mut Problems) -> Option<()> {
    let mut labelled = Vec::new();
    for entry in node.entries(problems)? {
        let known = families.iter().flatten().map(|named| &**named);
        let found = resolve(&entry.key, known, &entry.key_span, problems);
        let text = entry.node.prose(problems).and_then(|text| label(text, &entry.node.span, problems));
        let (Some(_), Some(text)) = (found, text) else { continue };
        for named in families.iter_mut().flatten().filter(|named| named.key == fold(&entry.key)) {
            named.spellings[1] = typed(&text);
            named.label.clone_from(&text);
        }
        labelled.push((entry, text));
    }
    for (entry, text) in labelled {
        let clashes = |family: &Vec<&mut Named>| {
            let alike = family.iter().filter(|named| named.spellings.contains(&typed(&text)));
            family.iter().any(|named| named.key == fold(&entry.key)) && alike.count() > 1
        };
        if families.iter().any(clashes) {
            problems.error(&entry.node.span, t!("duplicate-label", label = text));
        }
    }
    Some(())
}

/// The longest emoji, a couple with skin tones, has ten.
const ICON_CHARACTERS: usize = 16;

pub(super) fn read_icons(node: &Node, things: &mut [&mut Named], problems: &mut Problems) {
    for entry in node.entries(problems).unwrap_or_default() {
        let found = resolve(&entry.key, things.iter().map(|named| &**named), &entry.key_span, problems);
        let (Some(_), Some(icon)) = (found, entry.node.string(problems).map(str::trim)) else { continue };
        let is_sign =
            icon.graphemes(true).count() == 1 && icon.chars().count() <= ICON_CHARACTERS && !icon.contains(is_unsafe);
        let figure = Figure::called(icon);
        if !is_sign && figure.is_none() {
            problems.error(&entry.node.span, t!("bad-icon", figures = Text::join(Figure::names(), ", ")));
            continue;
        }
        for named in things.iter_mut().filter(|named| named.key == fold(&entry.key)) {
            (named.icon, named.figure) = (is_sign.then(|| icon.to_owned()), figure);
        }
    }
}
