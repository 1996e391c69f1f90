//! Whole-number expressions, parsed once with their names resolved.

mod lex;
mod parse;

pub(crate) use lex::{KEYWORDS, is_name_character};
pub(crate) use parse::parse;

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
    fn sign(self) -> &'static str {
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
        }
    }

    fn apply(self, left: i64, right: i64) -> Result<i64, Undefined> {
        let truth = |holds: bool| Some(i64::from(holds));
        let result = match self {
            Self::Or | Self::And => truth(right != 0),
            Self::Equal => truth(left == right),
            Self::NotEqual => truth(left != right),
            Self::Less => truth(left < right),
            Self::AtMost => truth(left <= right),
            Self::Greater => truth(left > right),
            Self::AtLeast => truth(left >= right),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide | Self::Remainder if right == 0 => return Err(Undefined::Inexact),
            Self::Divide if left.wrapping_rem(right) != 0 => return Err(Undefined::Inexact),
            Self::Divide => left.checked_div(right),
            Self::Remainder => Some(left.wrapping_rem_euclid(right)),
        };
        result.ok_or(Undefined::Overflow)
    }
}
