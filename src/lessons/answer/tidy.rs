//! One spelling for what keyboards, phones and word processors spell in many ways.
//!
//! Names are compared by `fold`, which would make `2⁵` into `25`. Here a raised or lowered
//! character keeps its meaning.

use unicode_normalization::UnicodeNormalization;

use crate::lessons::markdown;

/// Small Cyrillic letters, and the Latin ones that they or their capitals look like.
#[rustfmt::skip]
const LOOK_ALIKES: [(char, char); 12] = [
    ('а', 'a'), ('в', 'b'), ('с', 'c'), ('е', 'e'), ('н', 'h'), ('к', 'k'),
    ('м', 'm'), ('о', 'o'), ('р', 'p'), ('т', 't'), ('х', 'x'), ('у', 'y'),
];
/// Characters before the `=` of `f(n) = …`.
const LONGEST_NAME: usize = 8;

/// An answer in small letters, without the quotes, the stop and the `=` around it.
pub(super) struct Tidy {
    /// The `x` of `x = 5`.
    pub name: Option<String>,
    pub text: String,
}

impl Tidy {
    pub fn new(typed: &str) -> Self {
        // An author's `$2^n$` is read as students see it.
        let is_maths = typed.trim().strip_prefix('$').is_some_and(|rest| rest.ends_with('$'));
        let plain = if is_maths { plain(&markdown::inline(typed.trim())) } else { plain(typed) };
        let text = unwrapped(&plain);
        match text.split_once('=') {
            Some((name, rest)) if is_name(name.trim()) && !rest.is_empty() && !rest.contains(['=', '<', '>']) => {
                let name = Some(latin(name.trim())).filter(|name| !name.is_empty());
                Self { name, text: rest.trim().to_owned() }
            }
            _ => Self { name: None, text: text.to_owned() },
        }
    }
}

fn is_name(text: &str) -> bool {
    let (head, tail) = text.split_at(text.find(['(', '_']).unwrap_or(text.len()));
    let is_bracketed = tail.starts_with('(') && tail.ends_with(')');
    text.chars().count() <= LONGEST_NAME
        && head.chars().all(char::is_alphabetic)
        && head.is_empty() == text.is_empty()
        && tail.chars().all(|sign| sign.is_alphanumeric() || sign == '_' || (is_bracketed && "()".contains(sign)))
}

fn unwrapped(text: &str) -> &str {
    let mut bare = text.trim_start_matches(['"', ' ']).trim_end_matches(['"', ' ', '.']);
    if let Some(inside) = bare.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        bare = inside.trim();
    }
    // `Yes!` is a word, and `n!` a factorial.
    let calm = bare.trim_end_matches(['!', '?']);
    if calm.chars().rev().take_while(|letter| letter.is_alphabetic()).count() >= 2 {
        bare = calm;
    }
    if bare.is_empty() { text } else { bare }
}

fn plain(typed: &str) -> String {
    let is_invisible = |sign: &char| matches!(sign, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}');
    let signs: Vec<char> = typed.chars().filter(|sign| !is_invisible(sign)).collect();
    let mut level = String::new();
    let mut runs = signs.chunk_by(|one, next| Height::of(*one) == Height::of(*next)).peekable();
    while let Some(run) = runs.next() {
        let text: String = run.iter().map(|&sign| if sign == '´' { '\'' } else { sign }).nfkc().collect();
        let next = runs.peek().map(|run| run[0]);
        let after_digit = level.ends_with(|sign: char| sign.is_ascii_digit());
        let goes_on = next.is_some_and(|sign| sign.is_alphanumeric() || sign == '(');
        let is_simple = text.chars().count() == 1 || text.chars().all(|sign| sign.is_ascii_digit());
        level += &match Height::of(run[0]) {
            Height::Raised if is_simple && !goes_on => format!("^{text}"),
            Height::Raised => format!("^({text})"),
            // `101₂` is not `1012`, but `H₂O` is typed as `H2O`.
            Height::Lowered if after_digit => format!("_{text}"),
            Height::Fraction if after_digit => format!(" {text}"),
            Height::Fraction if goes_on => format!("({text})"),
            _ => text,
        };
    }
    let lower: String = level.to_lowercase().chars().map(keyboard_sign).collect();
    with_pi(&lower.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// `2 pi` as `2 π`, which is neither a unit nor p times i.
fn with_pi(text: &str) -> String {
    let signs: Vec<char> = text.chars().collect();
    let runs = signs.chunk_by(|one, next| one.is_alphabetic() == next.is_alphabetic());
    runs.flat_map(|run| if matches!(run, ['p', 'i'] | ['п', 'и']) { &['π'] } else { run }).collect()
}

fn keyboard_sign(sign: char) -> char {
    match sign {
        '‐'..='―' | '−' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '‘' | '’' | 'ʼ' | '`' | '′' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        'ё' => 'е',
        _ => sign,
    }
}

#[derive(PartialEq, Eq)]
enum Height {
    Level,
    Raised,
    Lowered,
    Fraction,
}

impl Height {
    fn of(sign: char) -> Self {
        match sign {
            '¹' | '²' | '³' | '⁰'..='ⁿ' | 'ʰ'..='ʸ' | 'ˡ'..='ˣ' | 'ᴬ'..='ᵡ' | 'ᶛ'..='ᶿ' => {
                Self::Raised
            }
            '₀'..='ₜ' => Self::Lowered,
            '¼'..='¾' | '⅐'..='⅞' => Self::Fraction,
            _ => Self::Level,
        }
    }
}

/// Tidy text, with each Cyrillic letter that looks like a Latin one replaced by it.
pub(super) fn latin(text: &str) -> String {
    text.chars().map(latin_letter).collect()
}

pub(super) fn latin_letter(letter: char) -> char {
    LOOK_ALIKES.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}
