//! Recursive descent, one function for each level of binding.

use std::ops::Range;

use super::lex::{Token, lex};
use super::{Expr, Names, Operator, Total, Variable};
use crate::limits;
use crate::text::{Text, advice, t};

#[derive(Debug)]
pub(crate) struct SyntaxError {
    /// Bytes of the expression's own text.
    pub span: Range<usize>,
    pub message: Text,
}

type Parsed = Result<Expr, SyntaxError>;

const COMPARISONS: [Operator; 6] =
    [Operator::Equal, Operator::NotEqual, Operator::Less, Operator::AtMost, Operator::Greater, Operator::AtLeast];

pub(crate) fn parse(text: &str, names: &Names<'_>) -> Parsed {
    let mut parser = Parser { text, names, tokens: lex(text)?, next: 0, depth: 0 };
    let expr = parser.either()?;
    if parser.next < parser.tokens.len() { Err(parser.unexpected()) } else { Ok(expr) }
}

struct Parser<'a> {
    text: &'a str,
    names: &'a Names<'a>,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    depth: usize,
}

impl Parser<'_> {
    fn either(&mut self) -> Parsed {
        self.chain(&[Operator::Or], Self::both)
    }

    fn both(&mut self) -> Parsed {
        self.chain(&[Operator::And], Self::denial)
    }

    fn denial(&mut self) -> Parsed {
        if self.take("not") { Ok(Expr::Not(Box::new(self.nested(Self::denial)?))) } else { self.comparison() }
    }

    fn comparison(&mut self) -> Parsed {
        let left = self.sum()?;
        let Some(operator) = self.operator(&COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        if self.operator(&COMPARISONS).is_some() {
            return Err(self.at_last(t!("chained-comparison")));
        }
        Ok(Expr::Binary(operator, Box::new([left, right])))
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[Operator::Add, Operator::Subtract], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(&[Operator::Multiply, Operator::Divide, Operator::Remainder], Self::signed)
    }

    fn signed(&mut self) -> Parsed {
        if self.take("-") { Ok(Expr::Negate(Box::new(self.nested(Self::signed)?))) } else { self.atom() }
    }

    fn atom(&mut self) -> Parsed {
        if let Some(&(Token::Number(number), _)) = self.tokens.get(self.next) {
            self.next += 1;
            return Ok(Expr::Number(number));
        }
        if self.take("(") {
            let inner = self.nested(Self::either)?;
            return self.expect(")").map(|()| inner);
        }
        self.variable().map(Expr::Variable)
    }

    fn variable(&mut self) -> Result<Variable, SyntaxError> {
        let names = self.names;
        if let Some(total) = [Total::Sum, Total::Max, Total::Min].into_iter().find(|total| self.take(total.word())) {
            self.expect("(")?;
            let field = self.name(&names.fields)?;
            return self.expect(")").map(|()| Variable::Total(total, field));
        }
        if let Some(owner) = names.owners.iter().position(|owner| self.take(owner)) {
            self.expect(".")?;
            return Ok(Variable::Field(owner, self.name(&names.fields)?));
        }
        if names.owners.is_empty() && (self.take("piece") || self.take("below")) {
            return Err(self.at_last(t!("only-in-stacking")));
        }
        self.name(&names.plain).map(Variable::Name)
    }

    fn name(&mut self, known: &[&str]) -> Result<usize, SyntaxError> {
        let word = match self.tokens.get(self.next) {
            Some((Token::Word(word), _)) if !["or", "and", "not"].contains(&word.as_str()) => word.clone(),
            _ => return Err(self.unexpected()),
        };
        self.next += 1;
        known.iter().position(|name| *name == word).ok_or_else(|| {
            let spelt = &self.text[self.tokens[self.next - 1].1.clone()];
            self.at_last(t!("unknown-name", name = spelt, advice = advice(&word, known)))
        })
    }

    fn chain(&mut self, operators: &[Operator], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            left = Expr::Binary(operator, Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn nested(&mut self, inner: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == limits::NESTING {
            return Err(self.at_last(t!("too-deep", limit = limits::NESTING)));
        }
        self.depth += 1;
        let parsed = inner(self);
        self.depth -= 1;
        parsed
    }

    fn operator(&mut self, operators: &[Operator]) -> Option<Operator> {
        operators.iter().copied().find(|operator| self.take(operator.sign()))
    }

    fn take(&mut self, wanted: &str) -> bool {
        let found = match self.tokens.get(self.next) {
            Some((Token::Word(word), _)) => word == wanted,
            Some((Token::Sign(sign), _)) => *sign == wanted,
            _ => false,
        };
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, sign: &str) -> Result<(), SyntaxError> {
        if self.take(sign) { Ok(()) } else { Err(self.at_last(t!("missing-in-expression", sign = sign))) }
    }

    fn at_last(&self, message: Text) -> SyntaxError {
        let last = self.next.checked_sub(1).and_then(|index| self.tokens.get(index));
        SyntaxError { span: last.map_or(0..0, |(_, span)| span.clone()), message }
    }

    fn unexpected(&self) -> SyntaxError {
        match self.tokens.get(self.next) {
            Some((_, span)) => SyntaxError {
                span: span.clone(),
                message: t!("unexpected-in-expression", found = &self.text[span.clone()]),
            },
            None => self.at_last(t!("unfinished-expression")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expr::Undefined;

    fn names() -> Names<'static> {
        Names { plain: vec!["n"], fields: vec!["size"], owners: vec![] }
    }

    fn value(text: &str) -> Result<i64, Undefined> {
        parse(text, &names()).unwrap().eval(&|_| 6)
    }

    fn error(text: &str) -> (&'static str, usize) {
        let SyntaxError { span, message: Text::Message(code, _) } = parse(text, &names()).unwrap_err() else {
            panic!()
        };
        (code, span.start)
    }

    #[test]
    fn operators_bind_as_documented() {
        for (text, expected) in [
            ("1 + 2 * 3", 7),
            ("10 - 3 - 2", 5),
            ("-n * 2", -12),
            ("(1 + 2) * N", 18),
            ("not 1 == 2", 1),
            ("1 or 1 and 0", 1),
            ("not 0 and 0", 0),
            ("n = 6", 1),
            ("-7 % 3", 2),
            ("-7 % -3", 2),
            ("n × 2 − 1", 11),
            ("5 and 7", 1),
            ("0 and 1 / 0", 0),
            ("max(size) >= 6", 1),
        ] {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn division_is_exact_and_overflow_is_caught() {
        assert_eq!(value("n / 3"), Ok(2));
        assert_eq!(value("n / 4"), Err(Undefined::Inexact));
        assert_eq!(value("n % 0"), Err(Undefined::Inexact));
        assert_eq!(value("9223372036854775807 + 1"), Err(Undefined::Overflow));
        assert_eq!(value("(-9223372036854775807 - 1) / -1"), Err(Undefined::Overflow));
        assert_eq!(value("(-9223372036854775807 - 1) % -1"), Ok(0));
    }

    #[test]
    fn errors_point_at_their_place() {
        assert_eq!(error("n + m"), ("unknown-name", 4));
        assert_eq!(error("2n"), ("unexpected-in-expression", 1));
        assert_eq!(error("1 < n < 3"), ("chained-comparison", 6));
        assert_eq!(error("n +"), ("unfinished-expression", 2));
        assert_eq!(error("(n"), ("missing-in-expression", 1));
        assert_eq!(error("99999999999999999999"), ("overflow", 0));
        assert_eq!(error(&"(".repeat(65)), ("too-deep", 64));
        assert_eq!(error(&"1+".repeat(600)), ("expression-too-long", 1000));
    }
}
