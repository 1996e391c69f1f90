//! The words after a number, `4 litres` or `21 moves`, and the signs of money.

use super::number_words::changes_a_number;
use crate::base::text::Lang;

/// They may stand before the number too.
pub(super) const CURRENCY_SIGNS: [char; 8] = ['£', '$', '€', '₽', '¥', '₴', '₸', '₹'];

/// Each row spells one measure, beginning with its usual name in each language. A word may take an ending.
const MEASURES: &[&[&str]] = &[
    &["litres", "l", "litre", "liter", "л", "литр"],
    &["ml", "millilitre", "milliliter", "мл", "миллилитр"],
    &["m", "metre", "meter", "м", "метр"],
    &["cm", "centimetre", "centimeter", "см", "сантиметр"],
    &["mm", "millimetre", "millimeter", "мм", "миллиметр"],
    &["km", "kilometre", "kilometer", "км", "километр"],
    &["g", "gram", "г", "грамм"],
    &["kg", "kilogram", "кг", "килограмм"],
    &["t", "tonne", "т", "тонн"],
    &["s", "sec", "second", "с", "сек", "секунд"],
    &["min", "mins", "minute", "мин", "минут"],
    &["h", "hr", "hour", "ч", "час"],
    &["bit", "бит"],
    &["byte", "байт"],
    &["%", "percent", "процент"],
    &["°", "degree", "градус"],
    &["°c", "°с"],
    &["°f"],
    &["£", "gbp", "pound", "фунт"],
    &["$", "usd", "dollar", "долл", "доллар"],
    &["€", "eur", "euro", "евро"],
    &["₽", "rub", "rouble", "ruble", "р", "руб", "рубл"],
    &["¥", "yen", "yuan", "иен", "юан"],
    &["₴", "uah", "грн", "гривн", "гривен"],
    &["₸", "kzt", "тенге"],
    &["₹", "inr", "rupee", "рупи"],
    &["p", "pence", "penny", "пенс"],
    &["¢", "cent", "цент"],
    &["коп", "копейк", "копеек"],
];
/// Words that only say which unit it is, as in `square metres`.
#[rustfmt::skip]
const PARTS_OF_UNITS: &[&str] = &[
    "square", "sq", "cubic", "celsius", "centigrade", "fahrenheit", "each", "кв", "куб", "квадратный", "квадратных",
    "квадратная", "квадратные", "кубический", "кубических", "кубические", "цельсия",
];
/// Words that are part of the answer, even alone: `9 May` is neither 9 nor `9 June`. Each row spells one.
#[rustfmt::skip]
const QUALIFIERS: &[&str] = &[
    "january jan января", "february feb февраля", "march mar марта", "april apr апреля", "may мая", "june jun июня",
    "july jul июля", "august aug августа", "september sep sept сентября", "october oct октября",
    "november nov ноября", "december dec декабря", "am утра", "pm вечера", "bc bce", "north север", "south юг",
    "east восток", "west запад", "northeast", "northwest", "southeast", "southwest", "left влево налево",
    "right вправо направо", "up upwards вверх", "down downwards вниз", "forward forwards вперед",
    "back backward backwards назад", "clockwise cw", "anticlockwise counterclockwise acw ccw", "increase rise рост",
    "decrease fall спад", "profit gain прибыли", "loss убытка", "early earlier раньше", "late later позже",
    "odd нечетных", "even четных", "acute острых", "obtuse тупых", "reflex",
];
const MOST_WORDS: usize = 3;
/// Letters in a plural or a case ending.
const LONGEST_ENDING: usize = 2;
const SHORTEST_STEM: usize = 3;

/// The unit in the tidy `text` that follows a number, if that is what it is.
pub(super) fn read(text: &str, is_spaced: bool) -> Option<String> {
    let text = &text.replace("per cent", "percent");
    // `m²` is also typed as `m2`.
    let (name, power) = match text.strip_suffix(['2', '3']) {
        Some(name) => (name.strip_suffix('^').unwrap_or(name), &text[name.len()..]),
        None => (text.as_str(), ""),
    };
    let words: Vec<&str> = words(name).collect();
    let first = words.first()?;
    let is_lone_latin = first.len() == 1 && first.starts_with(char::is_alphabetic);
    let is_unit = if is_lone_latin {
        // `2n` and `2m` are products.
        measure(first).is_some() && (is_spaced || *first == "l")
    } else {
        measure(first).is_some() || first.starts_with('°') || (first.chars().count() > 1 && is_spaced)
    };
    let has_fit_power = power.is_empty() || (!name.ends_with(' ') && words.last().is_some_and(|last| is_measure(last)));
    (is_unit && has_fit_power && words.len() <= MOST_WORDS && words.iter().all(|word| is_word(word)))
        .then(|| format!("{name}{power}"))
}

/// Letters after a number that could be a unit, known or not.
pub(super) fn read_any(text: &str) -> Option<String> {
    ((1..=MOST_WORDS).contains(&words(text).count()) && words(text).all(is_word)).then(|| text.to_owned())
}

fn is_word(word: &str) -> bool {
    word.chars().all(|letter| letter.is_alphabetic() || "%°¢".contains(letter) || CURRENCY_SIGNS.contains(&letter))
        && !word.contains('π')
        && !matches!(word, "xy" | "xz" | "yz" | "xyz" | "ab" | "abc" | "mn")
        && !changes_a_number(word)
}

/// Whether it says more than what is measured or counted, as `steps left` and `% increase` do.
pub(super) fn says_more(unit: &str) -> bool {
    let above = unit.split('/').next().unwrap_or(unit);
    let named = words(above).take_while(|word| !["per", "в"].contains(word));
    let has_odd_degrees = |word: &str| word.starts_with('°') && !is_measure(word);
    words(unit).any(|word| qualifier(word).is_some() || has_odd_degrees(word))
        || named.filter(|word| !PARTS_OF_UNITS.contains(word)).count() > 1
}

fn qualifier(word: &str) -> Option<usize> {
    QUALIFIERS.iter().position(|row| row.split(' ').any(|spelling| spelling == word))
}

pub(super) fn word_count(unit: &str) -> usize {
    words(unit).count()
}

/// The measure in `own` that `other` has replaced with something else, as `cm left` does to `m left`.
pub(super) fn replaced_measure<'a>(own: &'a str, other: &str) -> Option<&'a str> {
    words(own).zip(words(other)).find(|(own, other)| is_measure(own) && !same_word(own, other)).map(|(own, _)| own)
}

/// One name for a measure, however it was spelt: `litre` and `litres` would tell 1 from 5. None for any other words.
pub(super) fn usual_name(unit: &str, lang: Lang) -> Option<String> {
    let name = |part: &str| {
        let bare = part.trim_end_matches(['2', '3']);
        let row = MEASURES[measure(bare)?];
        let is_translated = lang == Lang::Ru && row[0].starts_with(char::is_alphabetic);
        let russian = row.iter().find(|spelling| is_translated && !spelling.is_ascii());
        Some(format!("{}{}", russian.unwrap_or(&row[0]), &part[bare.len()..]))
    };
    Some(unit.split('/').map(name).collect::<Option<Vec<_>>>()?.join("/"))
}

pub(super) fn same(one: &str, other: &str) -> bool {
    words(one).count() == words(other).count() && words(one).zip(words(other)).all(|(one, other)| same_word(one, other))
}

fn words(unit: &str) -> impl Iterator<Item = &str> {
    unit.split([' ', '/', '.']).filter(|word| !word.is_empty())
}

fn same_word(one: &str, other: &str) -> bool {
    let (one_name, other_name) = (one.trim_end_matches(['2', '3']), other.trim_end_matches(['2', '3']));
    if one[one_name.len()..] != other[other_name.len()..] {
        return false;
    }
    if let (Some(one), Some(other)) = (measure(one_name), measure(other_name)) {
        return one == other;
    }
    if let (Some(one), Some(other)) = (qualifier(one), qualifier(other)) {
        return one == other;
    }
    let shared = one.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    one == other
        || (shared >= SHORTEST_STEM && one.chars().count().max(other.chars().count()) <= shared + LONGEST_ENDING)
}

/// Whether it measures, as litres do, and doesn't just name what is counted.
pub(super) fn is_measure(unit: &str) -> bool {
    unit.split('/').all(|part| measure(part.trim_end_matches(['2', '3'])).is_some())
}

pub(super) fn is_percent(unit: &str) -> bool {
    measure(unit) == measure("%")
}

fn measure(word: &str) -> Option<usize> {
    MEASURES.iter().position(|row| row.iter().any(|spelling| is_form_of(word, spelling)))
}

fn is_form_of(word: &str, stem: &str) -> bool {
    let Some(ending) = word.strip_prefix(stem) else { return false };
    // `части` is no form of `час`.
    let endings =
        if stem.is_ascii() { "s" } else { "а у е ы и я ю ь й ов ей ам ах ой ом ям ях" };
    let is_ending = endings.split(' ').any(|known| known == ending);
    ending.is_empty() || (stem.chars().count() >= SHORTEST_STEM && is_ending)
}
