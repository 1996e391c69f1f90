//! Recursive descent, one function for each level of binding.

use std::ops::Range;

use super::lex::{OPERATOR_WORDS, SyntaxError, Token, lex};
use super::{Expr, Names, Operator, Total, Variable};
use crate::base::limits;
use crate::base::text::{Text, advice, t};

type Parsed = Result<Expr, SyntaxError>;

const COMPARISONS: [Operator; 6] =
    [Operator::Equal, Operator::NotEqual, Operator::Less, Operator::AtMost, Operator::Greater, Operator::AtLeast];

const PRODUCTS: [Operator; 4] = [Operator::Multiply, Operator::Divide, Operator::Remainder, Operator::Quotient];

/// One of the caller's own functions, with or without brackets.
pub(crate) struct Call {
    pub function: &'static str,
    pub arguments: Vec<Expr>,
}

pub(crate) fn parse(text: &str, names: &Names<'_>) -> Parsed {
    parse_calling(text, names, &[]).map(|(expr, _)| expr)
}

/// Each call stands in the expression as a name of its own. They are numbered on from the last of the plain names.
pub(crate) fn parse_calling(
    text: &str,
    names: &Names<'_>,
    functions: &'static [&'static str],
) -> Result<(Expr, Vec<Call>), SyntaxError> {
    let mut parser = Parser { text, names, functions, calls: Vec::new(), tokens: lex(text)?, next: 0, depth: 0 };
    let expr = parser.either()?;
    if parser.next < parser.tokens.len() { Err(parser.unexpected()) } else { Ok((expr, parser.calls)) }
}

struct Parser<'a> {
    text: &'a str,
    names: &'a Names<'a>,
    functions: &'static [&'static str],
    calls: Vec<Call>,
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
        if self.take("not") || self.take("не") {
            return Ok(Expr::Not(Box::new(self.nested(Self::denial)?)));
        }
        self.comparison()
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
        let mut left = self.signed()?;
        loop {
            let unwritten = self.is_after_factor().then_some(Operator::Multiply);
            if unwritten.is_some() && self.is_after_tighter_sign() {
                return Err(self.at_last(t!("unclear-product")));
            }
            let Some(operator) = unwritten.or_else(|| self.operator(&PRODUCTS)) else { return Ok(left) };
            left = Expr::Binary(operator, Box::new([left, self.signed()?]));
        }
    }

    /// Whether a name or a bracket touches the number before it: `2n`, `3(n + 1)`.
    fn is_after_factor(&self) -> bool {
        let Some([(Token::Number(_), number), (token, span)]) = self.tokens.get(self.next - 1..=self.next) else {
            return false;
        };
        number.end == span.start && (*token == Token::Sign("(") || self.is_at_name())
    }

    /// People read `n / 2k` and `2^2n` in two ways.
    fn is_after_tighter_sign(&self) -> bool {
        match self.next.checked_sub(2).map(|before| &self.tokens[before].0) {
            Some(Token::Sign(sign)) => ["/", "%", "^"].contains(sign),
            Some(Token::Word(word)) => word == "div",
            _ => false,
        }
    }

    fn is_at_name(&self) -> bool {
        let Some((Token::Word(word), _)) = self.tokens.get(self.next) else { return false };
        self.names.plain.contains(&word.as_str()) || self.names.owners.contains(&word.as_str())
    }

    fn is_sign(&self, ahead: usize, sign: &'static str) -> bool {
        self.tokens.get(self.next + ahead).is_some_and(|(token, _)| *token == Token::Sign(sign))
    }

    fn signed(&mut self) -> Parsed {
        if self.take("-") { Ok(Expr::Negate(Box::new(self.nested(Self::signed)?))) } else { self.power() }
    }

    fn power(&mut self) -> Parsed {
        let base = self.atom()?;
        if !self.take("^") {
            return Ok(base);
        }
        Ok(Expr::Binary(Operator::Power, Box::new([base, self.nested(Self::signed)?])))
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
        if let Some(function) = self.functions.iter().find(|function| self.take(function)) {
            return self.call(function);
        }
        if self.is_sign(1, "(")
            && !self.is_at_total()
            && let Some(operator) = self.operator(&[Operator::Min, Operator::Max])
        {
            return self.extreme(operator);
        }
        self.variable().map(Expr::Variable)
    }

    fn call(&mut self, function: &'static str) -> Parsed {
        let mut arguments = Vec::new();
        if self.take("(") {
            while arguments.is_empty() || self.take(",") {
                arguments.push(self.nested(Self::either)?);
            }
            self.expect(")")?;
        }
        self.calls.push(Call { function, arguments });
        Ok(Expr::Variable(Variable::Name(self.names.plain.len() + self.calls.len() - 1)))
    }

    /// Whether the brackets ahead hold only a number of the pieces, as in `max(size)`.
    fn is_at_total(&self) -> bool {
        let Some((Token::Word(word), _)) = self.tokens.get(self.next + 2) else { return false };
        let is_alone = self.is_sign(3, ")") || self.next + 3 == self.tokens.len();
        is_alone && (!self.names.fields.is_empty() || !self.names.plain.contains(&word.as_str()))
    }

    /// The brackets of `min(a, b)`, which may hold more than two.
    fn extreme(&mut self, operator: Operator) -> Parsed {
        self.expect("(")?;
        let mut result = self.nested(Self::either)?;
        self.expect(",")?;
        loop {
            result = Expr::Binary(operator, Box::new([result, self.nested(Self::either)?]));
            if !self.take(",") {
                return self.expect(")").map(|()| result);
            }
        }
    }

    fn variable(&mut self) -> Result<Variable, SyntaxError> {
        let names = self.names;
        if names.owners.is_empty() && self.is_at_name() && !self.is_sign(1, "(") {
            return self.name(&names.plain).map(Variable::Name);
        }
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
            Some((Token::Word(word), _)) if !OPERATOR_WORDS.contains(&word.as_str()) => word.clone(),
            _ => return Err(self.unexpected()),
        };
        self.next += 1;
        known.iter().position(|name| *name == word).ok_or_else(|| {
            let spelt = &self.text[self.tokens[self.next - 1].1.clone()];
            self.at_last(t!("unknown-name", name = spelt, advice = advice(&word, &[known, self.functions].concat())))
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
        let is_next =
            |operator: &Operator| self.take(operator.sign()) || operator.russian().is_some_and(|word| self.take(word));
        operators.iter().copied().find(is_next)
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
