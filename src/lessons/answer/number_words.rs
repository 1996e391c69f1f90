//! Words that change the number before them, and so are no unit: `2 thirds` and `2 below zero` are not 2.

/// Numerals, which may also be plurals or fractions: `ten`, `tens`, `tenth` and `tenths`.
const NUMERALS: &str = "zero nought one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand \
    million billion trillion dozen half halve third quarter fifth eighth ninth twelfth point";
/// Sums, signs, comparisons and denials. They take no ending, since `2 roots` and `2 корня` are just a count.
const OPERATIONS: &str = "is are was and or not no more less fewer least most plus minus negative below under above \
    over beneath squared cubed doubled tripled halved divided multiplied factorial root sqrt power log sin cos tan tau \
    infinity recurring permille grand score gross bn mil и или не нет больше меньше более менее плюс минус ниже выше \
    мороза квадрате кубе факториал корень степени периоде умножить разделить делить пополам промилле тыс млн млрд трлн";
/// Russian numerals whose forms follow no rule, or whose stems begin other words too.
const RUSSIAN_NUMERALS: &str = "ноль нуль ноля нуля один одна одно одного одной два две двух три трех четыре четырех \
    семь семи восемь сорок сорока девяносто сто ста двести триста четыреста сотен десяток полтора полторы половиной";
/// Each makes a numeral, a fraction or a round number with one of [`RUSSIAN_ENDINGS`].
const RUSSIAN_STEMS: &str = "цел втор трет четверт пят шест седьм восьм девят сороков девяност сотн десятк дюжин \
    половин тысяч тысячн миллион миллионн миллиард миллиардн триллион";
/// So does any stem that ends like this: `двадцатых`, `пятьдесят`, `трехсотых`.
const RUSSIAN_STEM_ENDS: [&str; 3] = ["дцат", "десят", "сот"];
const RUSSIAN_ENDINGS: &str = "ь и ы а у ей ов ая ой ую ые ых ое ый ья ьи ью ьей ьих";
/// Nouns that only look like those.
const NOUNS: &str = "цель цели целей высот высота высоты шеста шестов";

/// `word` is tidy.
pub(super) fn changes_a_number(word: &str) -> bool {
    is_among(word, OPERATIONS) || if word.is_ascii() { is_english_numeral(word) } else { is_russian_numeral(word) }
}

fn is_english_numeral(word: &str) -> bool {
    let single = word.strip_suffix('s').unwrap_or(word);
    let whole = match single.strip_suffix("ieth") {
        Some(stem) => format!("{stem}y"),
        None => single.strip_suffix("th").unwrap_or(single).to_owned(),
    };
    is_among(single, NUMERALS) || is_among(&whole, NUMERALS)
}

fn is_russian_numeral(word: &str) -> bool {
    let is_stem = |stem: &str| is_among(stem, RUSSIAN_STEMS) || RUSSIAN_STEM_ENDS.iter().any(|end| stem.ends_with(end));
    let mut stems = RUSSIAN_ENDINGS.split(' ').filter_map(|ending| word.strip_suffix(ending)).chain([word]);
    is_among(word, RUSSIAN_NUMERALS) || (stems.any(is_stem) && !is_among(word, NOUNS))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
