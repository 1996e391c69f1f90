//! What must hold for any expression. A fuzz target calls it.

use super::{Expr, Names, Operator, Undefined, parse};

/// Any text parses or is refused at a place inside it, and evaluates as wider arithmetic does.
pub fn any_expression(text: &str) {
    let owners = if text.len() % 2 == 0 { vec!["piece", "below"] } else { Vec::new() };
    let names = Names { plain: vec!["n", "pieces", "волк"], fields: vec!["size"], owners };
    match parse(text, &names) {
        Err(error) => assert!(text.get(error.span).is_some()),
        Ok(expr) => {
            let bracketed = parse(&format!("( {text} )"), &names);
            assert!(bracketed.ok().is_none_or(|same| same.canonical(&names) == expr.canonical(&names)));
            for n in [0, 1, -1, 6, i64::MAX, i64::MIN] {
                assert_eq!(expr.eval(&|_| n).map(i128::from), widely(&expr, n.into()));
            }
        }
    }
}

/// The value in 128 bits, where no single step can overflow.
fn widely(expr: &Expr, n: i128) -> Result<i128, Undefined> {
    let value = match expr {
        Expr::Number(number) => (*number).into(),
        Expr::Variable(_) => n,
        Expr::Negate(inner) => -widely(inner, n)?,
        Expr::Not(inner) => (widely(inner, n)? == 0).into(),
        Expr::Binary(operator, sides) => {
            let (left, right) = (widely(&sides[0], n)?, widely(&sides[1], n));
            match operator {
                Operator::Or => (left != 0 || right? != 0).into(),
                Operator::And => (left != 0 && right? != 0).into(),
                Operator::Equal => (left == right?).into(),
                Operator::NotEqual => (left != right?).into(),
                Operator::Less => (left < right?).into(),
                Operator::AtMost => (left <= right?).into(),
                Operator::Greater => (left > right?).into(),
                Operator::AtLeast => (left >= right?).into(),
                Operator::Add => left + right?,
                Operator::Subtract => left - right?,
                Operator::Multiply => left * right?,
                Operator::Divide if left.checked_rem(right?) == Some(0) => left / right?,
                Operator::Divide => return Err(Undefined::Inexact),
                Operator::Remainder => left.checked_rem_euclid(right?).ok_or(Undefined::Inexact)?,
                Operator::Quotient => {
                    (left * right?.signum()).checked_div_euclid(right?.abs()).ok_or(Undefined::Inexact)?
                }
                Operator::Power if right? < 0 && left.abs() != 1 => return Err(Undefined::Inexact),
                Operator::Power => {
                    // Beyond this only its parity matters, or it overflows.
                    let exponent = right?.abs().min(200 + right?.abs() % 2);
                    left.checked_pow(exponent as u32).ok_or(Undefined::Overflow)?
                }
                Operator::Min => left.min(right?),
                Operator::Max => left.max(right?),
            }
        }
    };
    i64::try_from(value).map(i128::from).map_err(|_| Undefined::Overflow)
}
