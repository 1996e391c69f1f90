//! The words after a number, `4 litres` or `21 moves`, and the signs of money.

/// They may stand before the number too.
pub(super) const CURRENCY_SIGNS: [char; 8] = ['£', '$', '€', '₽', '¥', '₴', '₸', '₹'];

/// Each row spells one measure. A word may take any short ending.
const MEASURES: &[&[&str]] = &[
    &["l", "litre", "liter", "л", "литр"],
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
/// Words that change the number before them, and so are no unit.
#[rustfmt::skip]
const NOT_UNITS: &[&str] = &[
    "is", "are", "was", "and", "or", "not", "no", "more", "less", "fewer", "least", "most", "plus", "minus", "point",
    "half", "halves", "third", "quarter", "squared", "cubed", "factorial", "dozen", "hundred", "thousand", "million",
    "billion", "bn", "и", "или", "не", "нет", "больше", "меньше", "более", "менее", "плюс", "минус", "целых",
    "половин", "треть", "четверть", "квадрате", "кубе", "факториал", "дюжин", "десятк", "десяток", "сотен", "сотн",
    "тыс", "тысяч", "млн", "миллион", "млрд", "миллиард", "trillion", "триллион", "sqrt", "negative", "ten",
    "tenth", "hundredth", "thousandth", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "вторых", "третьих",
    "четвертых", "пятых", "шестых", "седьмых", "восьмых", "девятых", "десятых", "сотых", "тысячных", "степени",
];
/// Words that are part of the answer: `9 May` is neither 9 nor `9 June`. Their first three letters tell them apart.
#[rustfmt::skip]
const QUALIFIERS: &[&str] = &[
    "january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november",
    "december", "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "am", "pm", "bc",
    "north", "south", "east", "west", "января", "февраля", "марта", "апреля", "мая", "июня", "июля", "августа",
    "сентября", "октября", "ноября", "декабря", "утра", "вечера", "север", "юг", "восток", "запад",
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
        && !NOT_UNITS.iter().any(|other| is_form_of(word, other))
}

/// The beginning of the word in `unit` that is part of the answer.
pub(super) fn qualifier(unit: &str) -> Option<&str> {
    let word = words(unit).find(|word| QUALIFIERS.contains(word))?;
    Some(word.char_indices().nth(3).map_or(word, |(end, _)| &word[..end]))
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
    let is_ending = if stem.is_ascii() { ending == "s" } else { ending.chars().count() <= LONGEST_ENDING };
    ending.is_empty() || (stem.chars().count() >= SHORTEST_STEM && is_ending)
}
