//! Whole-number expressions, parsed once with their names resolved.

#[cfg(fuzzing)]
pub(crate) mod invariants;
mod lex;
mod parse;
#[cfg(test)]
mod tests;

pub(crate) use lex::{OPERATOR_WORDS, is_keyword, is_name_character, words};
pub(crate) use parse::{Call, parse, parse_calling};

/// A number that the expression takes from the puzzle. What the indices mean is up to [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variable {
    Name(usize),
    Total(Total, usize),
    /// `piece.size`: an owner, then a field.
    Field(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Total {
    Sum,
    Max,
    Min,
}

/// The words that an expression may use, folded.
#[derive(Default)]
pub(crate) struct Names<'a> {
    /// Words that stand alone.
    pub plain: Vec<&'a str>,
    /// The numbers that `sum(…)`, `max(…)`, `min(…)` and `owner.…` can name.
    pub fields: Vec<&'a str>,
    pub owners: Vec<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    /// Division that rounds down.
    Quotient,
    Power,
    Min,
    Max,
}

#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Number(i64),
    Variable(Variable),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undefined {
    /// A division by 0 or with a remainder: the move is not allowed.
    Inexact,
    /// A fault in the lesson.
    Overflow,
}

impl Expr {
    pub fn eval(&self, value: &impl Fn(Variable) -> i64) -> Result<i64, Undefined> {
        let operand = |expr: &Expr| match *expr {
            Self::Number(number) => Ok(number),
            Self::Variable(variable) => Ok(value(variable)),
            _ => expr.eval(value),
        };
        match self {
            Self::Number(number) => Ok(*number),
            Self::Variable(variable) => Ok(value(*variable)),
            Self::Negate(inner) => operand(inner)?.checked_neg().ok_or(Undefined::Overflow),
            Self::Not(inner) => Ok(i64::from(operand(inner)? == 0)),
            Self::Binary(operator, sides) => match (operator, operand(&sides[0])?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, left) if left != 0 => Ok(1),
                (_, left) => operator.apply(left, operand(&sides[1])?),
            },
        }
    }

    /// Calls `visit` on this expression and every one inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Expr)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Variable(_) => {}
            Self::Negate(inner) | Self::Not(inner) => inner.walk(visit),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
        }
    }

    /// How far from 0 its value can be if no variable is further than `reach`; none if it might overflow.
    pub fn bound(&self, reach: i64) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(_) => Some(reach),
            Self::Negate(inner) => inner.bound(reach),
            Self::Not(inner) => inner.bound(reach).map(|_| 1),
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].bound(reach)?, sides[1].bound(reach)?);
                match operator {
                    Operator::Add | Operator::Subtract => left.checked_add(right),
                    Operator::Multiply => left.checked_mul(right),
                    Operator::Power => power(left.max(1), right).ok(),
                    _ => Some(left.max(right).max(1)),
                }
            }
        }
    }

    /// A spelling that ignores spaces, letter case and spare brackets. Fingerprints hold it, so it
    /// must never change.
    pub fn canonical(&self, names: &Names<'_>) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(Variable::Name(name)) => names.plain[*name].to_owned(),
            Self::Variable(Variable::Field(owner, field)) => {
                format!("{}.{}", names.owners[*owner], names.fields[*field])
            }
            Self::Variable(Variable::Total(total, field)) => format!("({} {})", total.word(), names.fields[*field]),
            Self::Negate(inner) => format!("(- {})", inner.canonical(names)),
            Self::Not(inner) => format!("(not {})", inner.canonical(names)),
            Self::Binary(operator, sides) => {
                format!("({} {} {})", operator.sign(), sides[0].canonical(names), sides[1].canonical(names))
            }
        }
    }
}

impl Total {
    fn word(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
        }
    }
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Quotient => "div",
            Self::Power => "^",
            Self::Min => "min",
            Self::Max => "max",
        }
    }

    fn russian(self) -> Option<&'static str> {
        match self {
            Self::Or => Some("или"),
            Self::And => Some("и"),
            _ => None,
        }
    }

    pub fn apply(self, left: i64, right: i64) -> Result<i64, Undefined> {
        let truth = |holds: bool| Some(i64::from(holds));
        let result = match self {
            Self::Or => truth(left != 0 || right != 0),
            Self::And => truth(left != 0 && right != 0),
            Self::Equal => truth(left == right),
            Self::NotEqual => truth(left != right),
            Self::Less => truth(left < right),
            Self::AtMost => truth(left <= right),
            Self::Greater => truth(left > right),
            Self::AtLeast => truth(left >= right),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide | Self::Remainder | Self::Quotient if right == 0 => return Err(Undefined::Inexact),
            Self::Divide if left.wrapping_rem(right) != 0 => return Err(Undefined::Inexact),
            Self::Divide => left.checked_div(right),
            Self::Remainder => Some(left.wrapping_rem_euclid(right)),
            Self::Quotient => return quotient(left, right),
            Self::Power => return power(left, right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        };
        result.ok_or(Undefined::Overflow)
    }
}

/// Apart, like [`power`], so that the usual operators stay small enough to inline.
#[inline(never)]
fn quotient(left: i64, right: i64) -> Result<i64, Undefined> {
    let towards_zero = left.checked_div(right).ok_or(Undefined::Overflow)?;
    Ok(towards_zero - i64::from(left % right != 0 && (left < 0) != (right < 0)))
}

#[inline(never)]
fn power(base: i64, exponent: i64) -> Result<i64, Undefined> {
    match base {
        1 => Ok(1),
        -1 => Ok(if exponent % 2 == 0 { 1 } else { -1 }),
        _ if exponent < 0 => Err(Undefined::Inexact),
        0 => Ok(i64::from(exponent == 0)),
        _ => u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent)).ok_or(Undefined::Overflow),
    }
}
