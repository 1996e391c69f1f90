//! The labels of a question's choices, none of which can be taken for a choice.

use crate::base::text::{Lang, fold};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN: &str = "абвгдежзиклмнопрстуфхцчшщэюя";
/// Letters that can't be told apart: Latin, then Cyrillic.
const ALIKE: [(char, char); 8] =
    [('a', 'а'), ('c', 'с'), ('e', 'е'), ('k', 'к'), ('o', 'о'), ('p', 'р'), ('x', 'х'), ('y', 'у')];

pub(crate) struct Labels {
    style: Style,
    count: usize,
    /// Whether Latin letters name the choices, whatever is shown.
    takes_letters: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Letters(Lang),
    Numbers,
    /// `#1`, where the choices have both letters and small numbers among them.
    MarkedNumbers,
}

impl Labels {
    pub fn new(choices: &[String], lang: Lang) -> Self {
        let count = choices.len();
        let bare: Vec<String> = choices.iter().map(|choice| fold(bare(choice))).collect();
        let letters: Vec<char> = bare.iter().filter_map(|choice| lone_letter(choice)).collect();
        let is_label = |letter: char| {
            // Capital B and Cyrillic В look alike, though the small letters don't.
            let forms = [letter, to_latin(letter), to_cyrillic(letter), if letter == 'в' { 'b' } else { letter }];
            LATIN.chars().take(count).chain(RUSSIAN.chars().take(count)).any(|label| forms.contains(&label))
        };
        let takes_letters = !letters.iter().any(|&letter| is_label(letter));
        let style = if takes_letters && letters.len() < count {
            Style::Letters(lang)
        } else if bare.iter().any(|choice| number(choice, count).is_some()) {
            Style::MarkedNumbers
        } else {
            Style::Numbers
        };
        Self { style, count, takes_letters }
    }

    pub fn of(&self, index: usize) -> String {
        match self.style {
            Style::Letters(Lang::En) => LATIN.chars().nth(index).into_iter().collect(),
            Style::Letters(Lang::Ru) => RUSSIAN.chars().nth(index).into_iter().collect(),
            Style::Numbers => (index + 1).to_string(),
            Style::MarkedNumbers => format!("#{}", index + 1),
        }
    }

    /// The choice with this label. A letter that could mean two choices means neither.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let typed = bare(typed);
        let folded = fold(typed);
        let Some(letter) = lone_letter(&folded) else {
            return match self.style {
                Style::Letters(_) => None,
                Style::Numbers => number(&folded, self.count),
                Style::MarkedNumbers => number(folded.strip_prefix(['#', '№'])?, self.count),
            };
        };
        if !self.takes_letters {
            return None;
        }
        let place = |alphabet: &str, letter: char| alphabet.chars().take(self.count).position(|own| own == letter);
        if self.style != Style::Letters(Lang::Ru) {
            return place(LATIN, if letter == 'б' { 'b' } else { to_latin(letter) });
        }
        if let Some(shown) = place(RUSSIAN, letter) {
            return Some(shown);
        }
        let latin = place(LATIN, to_latin(letter))?;
        let looks_like = place(RUSSIAN, if typed == "B" { 'в' } else { to_cyrillic(letter) });
        looks_like.is_none_or(|other| other == latin).then_some(latin)
    }

    /// Whether it looks like a label, and [`Self::find`] would not guess which.
    pub fn is_in_doubt(&self, typed: &str) -> bool {
        let is_latin_label = |letter: char| LATIN.chars().take(self.count).any(|label| label == letter);
        self.takes_letters && lone_letter(&fold(bare(typed))).is_some_and(is_latin_label) && self.find(typed).is_none()
    }
}

/// Less the brackets and the stop of `(a)` and `a.`.
fn bare(text: &str) -> &str {
    text.trim().trim_start_matches('(').trim_end_matches([')', '.'])
}

fn lone_letter(text: &str) -> Option<char> {
    text.parse().ok().filter(|letter: &char| letter.is_alphabetic())
}

fn number(text: &str, count: usize) -> Option<usize> {
    text.parse::<usize>().ok().filter(|number| (1..=count).contains(number)).map(|number| number - 1)
}

fn to_latin(letter: char) -> char {
    ALIKE.iter().find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0)
}

fn to_cyrillic(letter: char) -> char {
    ALIKE.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}
