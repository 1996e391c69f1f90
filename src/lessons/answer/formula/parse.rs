//! From tidy text to a term. What could be read two ways is refused, never guessed at.

use num_rational::BigRational;

use super::Term;
use crate::base::order::Order;
use crate::base::text::Lang;
use crate::lessons::answer::Unclear;
use crate::lessons::answer::number::decimal;
use crate::lessons::answer::tidy::latin_letter;

/// Numbers, letters and signs in one formula. It bounds the depth too.
const MOST_TOKENS: usize = 200;
/// They would be taken for products of their letters.
const FUNCTIONS: [&str; 14] =
    ["sqrt", "sin", "cos", "tan", "tg", "log", "lg", "ln", "exp", "abs", "min", "max", "mod", "div"];

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Number(BigRational),
    Letter(char),
    Sign(char),
}

pub(super) fn parse(text: &str, letters: Option<&[char]>, lang: Lang) -> Result<Term, Unclear> {
    let mut tokens = tokens(text, letters, lang)?;
    tokens.reverse();
    let mut parser = Parser { rest: tokens };
    let term = parser.sum()?;
    match parser.rest.last() {
        None => Ok(term),
        Some(Token::Sign(')')) => Err(Unclear::UnpairedBracket),
        Some(_) => Err(Unclear::NeedsFormula),
    }
}

fn tokens(text: &str, letters: Option<&[char]>, lang: Lang) -> Result<Vec<Token>, Unclear> {
    // `nnn` is a finger left on a key, not a cube.
    let is_word = |run: &str| {
        let letters: Vec<char> = run.chars().collect();
        FUNCTIONS.contains(&run) || letters.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
    };
    if text.split(|sign: char| !sign.is_alphabetic()).any(is_word) {
        return Err(Unclear::NeedsFormula);
    }
    let text = text.replace("**", "^");
    let (mut tokens, mut rest) = (Vec::new(), text.trim());
    while let Some(sign) = rest.chars().next() {
        let digits = rest.find(|sign: char| !sign.is_ascii_digit() && !".,".contains(sign)).unwrap_or(rest.len());
        tokens.push(match sign {
            _ if digits > 0 && rest[..digits].ends_with(',') => return Err(Unclear::NeedsFormula),
            _ if digits > 0 => Token::Number(decimal(&rest[..digits], lang).ok_or(Unclear::NeedsFormula)?),
            '+' | '-' | '*' | '/' | '^' | '!' | '(' | ')' => Token::Sign(sign),
            ':' => Token::Sign('/'),
            '[' | '{' => Token::Sign('('),
            ']' | '}' => Token::Sign(')'),
            _ if sign.is_alphabetic() => letter(latin_letter(sign), letters, &tokens, &rest[sign.len_utf8()..])?,
            _ => return Err(Unclear::NeedsFormula),
        });
        if tokens.len() > MOST_TOKENS {
            return Err(Unclear::TooLarge);
        }
        rest = rest[digits.max(sign.len_utf8())..].trim_start();
    }
    Ok(tokens)
}

fn letter(letter: char, letters: Option<&[char]>, before: &[Token], after: &str) -> Result<Token, Unclear> {
    let Some(letters) = letters.filter(|letters| !letters.contains(&letter)) else { return Ok(Token::Letter(letter)) };
    let ends_factor = matches!(before.last(), Some(Token::Number(_) | Token::Letter(_) | Token::Sign(')')));
    let starts_factor = after.trim_start().starts_with(|sign: char| sign.is_alphanumeric() || sign == '(');
    if letter == 'x' && ends_factor && starts_factor {
        Ok(Token::Sign('*'))
    } else {
        Err(Unclear::OtherLetters(letters.to_vec()))
    }
}

struct Parser {
    /// The next token is last.
    rest: Vec<Token>,
}

impl Parser {
    fn take(&mut self, sign: char) -> bool {
        self.rest.pop_if(|token| *token == Token::Sign(sign)).is_some()
    }

    /// Whether a factor follows with no sign before it, as in `2n`. A number never does: `n2` may be a square.
    fn has_bare_factor(&self) -> bool {
        matches!(self.rest.last(), Some(Token::Letter(_) | Token::Sign('(')))
    }

    fn sum(&mut self) -> Result<Term, Unclear> {
        let mut terms = Vec::new();
        loop {
            if self.take('-') {
                terms.push(Term::Negative(Box::new(self.product()?)));
            } else if self.take('+') || terms.is_empty() {
                terms.push(self.product()?);
            } else {
                return Ok(gathered(terms, Term::Sum));
            }
        }
    }

    fn product(&mut self) -> Result<Term, Unclear> {
        let mut factors = vec![self.signed()?];
        loop {
            if self.take('/') {
                factors.push(Term::Inverse(Box::new(self.signed()?)));
                if self.has_bare_factor() {
                    return Err(Unclear::NeedsBrackets);
                }
            } else if self.take('*') || self.has_bare_factor() {
                factors.push(self.signed()?);
            } else {
                return Ok(gathered(factors, Term::Product));
            }
        }
    }

    fn signed(&mut self) -> Result<Term, Unclear> {
        if self.take('-') { Ok(Term::Negative(Box::new(self.signed()?))) } else { self.power() }
    }

    fn power(&mut self) -> Result<Term, Unclear> {
        let mut base = self.atom()?;
        if self.take('!') {
            base = Term::Factorial(Box::new(base));
        }
        if !self.take('^') {
            return Ok(base);
        }
        let is_bare_number = matches!(self.rest.last(), Some(Token::Number(_)));
        let exponent = self.signed()?;
        // `x^2y` is plain enough, but not `2^2n`.
        if is_bare_number && matches!(base, Term::Number(_)) && matches!(self.rest.last(), Some(Token::Letter(_))) {
            return Err(Unclear::NeedsBrackets);
        }
        Ok(Term::Power(Box::new([base, exponent])))
    }

    fn atom(&mut self) -> Result<Term, Unclear> {
        match self.rest.pop() {
            Some(Token::Number(number)) => Ok(Term::Number(number)),
            Some(Token::Letter(letter)) => Ok(Term::Letter(letter)),
            Some(Token::Sign('(')) => {
                let inside = self.sum()?;
                match self.rest.pop() {
                    Some(Token::Sign(')')) => Ok(inside),
                    Some(_) => Err(Unclear::NeedsFormula),
                    None => Err(Unclear::UnpairedBracket),
                }
            }
            _ => Err(Unclear::NeedsFormula),
        }
    }
}

/// In one order, so that `1 + 2n` and `2n + 1` are one term.
fn gathered(mut terms: Vec<Term>, whole: fn(Vec<Term>) -> Term) -> Term {
    terms.order();
    if terms.len() == 1 { terms.remove(0) } else { whole(terms) }
}
