//! An expression over cells: its value on a full board, and its bounds on one that is partly filled.

use crate::puzzles::expression::Operator;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Number(i64),
    Cell(usize),
    Negate(Box<Term>),
    Not(Box<Term>),
    Abs(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
    Sum(Vec<Term>),
    Product(Vec<Term>),
    /// How many different values there are.
    Kinds(Vec<Term>),
    Different(Vec<Term>),
}

/// It holds every value that a term can have. Its ends stop at those of an `i64`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub least: i64,
    pub most: i64,
    /// No division in it can fail.
    pub is_sure: bool,
}

impl Term {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Cell(_) => &[],
            Self::Negate(inner) | Self::Not(inner) | Self::Abs(inner) => std::slice::from_ref(inner),
            Self::Binary(_, sides) => &sides[..],
            Self::Sum(parts) | Self::Product(parts) | Self::Kinds(parts) | Self::Different(parts) => parts,
        }
    }

    pub fn cells(&self) -> u128 {
        if let Self::Cell(cell) = self { 1 << cell } else { self.parts().iter().fold(0, |all, it| all | it.cells()) }
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// None after a division by 0 or with a remainder. A condition with no value doesn't hold.
    pub fn value(&self, of_cell: &dyn Fn(usize) -> i64) -> Option<i64> {
        let value = |term: &Self| term.value(of_cell);
        match self {
            Self::Number(number) => Some(*number),
            Self::Cell(cell) => Some(of_cell(*cell)),
            Self::Negate(inner) => value(inner)?.checked_neg(),
            Self::Not(inner) => Some(i64::from(value(inner)? == 0)),
            Self::Abs(inner) => value(inner)?.checked_abs(),
            Self::Binary(operator, sides) => match (operator, value(&sides[0])?) {
                (Operator::And, 0) => Some(0),
                (Operator::Or, left) if left != 0 => Some(1),
                (_, left) => operator.apply(left, value(&sides[1])?).ok(),
            },
            Self::Sum(parts) => parts.iter().try_fold(0_i64, |sum, part| sum.checked_add(value(part)?)),
            Self::Product(parts) => parts.iter().try_fold(1_i64, |product, part| product.checked_mul(value(part)?)),
            Self::Kinds(parts) => Some(kinds(parts.iter().map(value).collect::<Option<_>>()?) as i64),
            Self::Different(parts) => {
                Some(i64::from(kinds(parts.iter().map(value).collect::<Option<_>>()?) == parts.len()))
            }
        }
    }

    /// `ends` gives the least and the greatest value of each cell.
    pub fn interval(&self, ends: &dyn Fn(usize) -> (i64, i64)) -> Interval {
        let of = |term: &Self| term.interval(ends);
        let fold = |parts: &[Self], first, operator| {
            parts.iter().fold(Interval::sure((first, first)), |all, part| all.with(operator, of(part)))
        };
        match self {
            Self::Number(number) => Interval::sure((*number, *number)),
            Self::Cell(cell) => Interval::sure(ends(*cell)),
            Self::Negate(inner) => Interval::sure((0, 0)).with(Operator::Subtract, of(inner)),
            Self::Not(inner) => of(inner).with(Operator::Equal, Interval::sure((0, 0))),
            Self::Abs(inner) => {
                let inner = of(inner);
                Interval { least: inner.least.max(inner.most.saturating_neg()).max(0), most: inner.reach(), ..inner }
            }
            Self::Binary(operator, sides) => of(&sides[0]).with(*operator, of(&sides[1])),
            Self::Sum(parts) => fold(parts, 0, Operator::Add),
            Self::Product(parts) => fold(parts, 1, Operator::Multiply),
            Self::Kinds(parts) | Self::Different(parts) => {
                let parts: Vec<Interval> = parts.iter().map(of).collect();
                let settled: Vec<i64> = parts.iter().filter_map(|part| part.point()).collect();
                let (open, seen) = (parts.len() - settled.len(), kinds(settled));
                let ends = match self {
                    Self::Kinds(_) => (seen.max(open.min(1)) as i64, (seen + open) as i64),
                    _ => truth(seen == parts.len(), seen + open < parts.len()),
                };
                Interval { is_sure: parts.iter().all(|part| part.is_sure), ..Interval::sure(ends) }
            }
        }
    }

    /// Fingerprints hold it, so it must never change.
    pub fn spell(&self, text: &mut String) {
        let head = match self {
            Self::Number(number) => return *text += &format!(" {number}"),
            Self::Cell(cell) => return *text += &format!(" c{cell}"),
            Self::Negate(_) => "-",
            Self::Not(_) => "not",
            Self::Abs(_) => "abs",
            Self::Binary(operator, _) => operator.sign(),
            Self::Sum(_) => "sum",
            Self::Product(_) => "product",
            Self::Kinds(_) => "kinds",
            Self::Different(_) => "different",
        };
        text.extend([" (", head]);
        self.parts().iter().for_each(|part| part.spell(text));
        text.push(')');
    }
}

fn kinds(mut values: Vec<i64>) -> usize {
    values.sort_unstable();
    values.dedup();
    values.len()
}

fn truth(is_always: bool, is_never: bool) -> (i64, i64) {
    (i64::from(is_always), i64::from(!is_never))
}

impl Interval {
    fn sure((least, most): (i64, i64)) -> Self {
        Self { least, most, is_sure: true }
    }

    pub fn point(self) -> Option<i64> {
        (self.least == self.most).then_some(self.least)
    }

    /// As a condition, it can't hold.
    pub fn is_false(self) -> bool {
        self.point() == Some(0)
    }

    /// As a condition, it must hold.
    pub fn is_true(self) -> bool {
        self.is_sure && !self.has_zero()
    }

    /// How far from 0 it goes.
    pub fn reach(self) -> i64 {
        self.least.saturating_abs().max(self.most.saturating_abs())
    }

    fn has_zero(self) -> bool {
        self.least <= 0 && 0 <= self.most
    }

    fn with(self, operator: Operator, other: Self) -> Self {
        use Operator::*;
        let is_sure = self.is_sure && other.is_sure;
        if let (Some(left), Some(right)) = (self.point(), other.point())
            && let Ok(value) = operator.apply(left, right)
        {
            return Self { least: value, most: value, is_sure };
        }
        let corners = |apply: fn(i64, i64) -> i64| {
            let all = [self.least, self.most].map(|left| [other.least, other.most].map(|right| apply(left, right)));
            all.as_flattened().iter().fold((i64::MAX, i64::MIN), |(least, most), &it| (least.min(it), most.max(it)))
        };
        let (is_below, is_above) = (self.most < other.least, self.least > other.most);
        let is_positive = self.least >= 0 && other.least > 0;
        let (least, most) = match operator {
            Add => (self.least.saturating_add(other.least), self.most.saturating_add(other.most)),
            Subtract => (self.least.saturating_sub(other.most), self.most.saturating_sub(other.least)),
            Multiply => corners(i64::saturating_mul),
            Min => corners(i64::min),
            Max => corners(i64::max),
            Divide | Quotient if is_positive => (self.least / other.most, self.most / other.least),
            Divide | Quotient => (-self.reach(), self.reach()),
            Remainder => (0, (other.reach() - 1).max(0)),
            Power => {
                let most = self.reach().max(1).saturating_pow(other.most.clamp(0, 64) as u32);
                (if self.least >= 0 { 0 } else { -most }, most)
            }
            Equal => truth(false, is_below || is_above),
            NotEqual => truth(is_below || is_above, false),
            Less => truth(is_below, self.least >= other.most),
            AtMost => truth(self.most <= other.least, is_above),
            Greater => truth(is_above, self.most <= other.least),
            AtLeast => truth(self.least >= other.most, is_below),
            And => truth(!self.has_zero() && !other.has_zero(), self.is_false() || other.is_false()),
            Or => truth(!self.has_zero() || !other.has_zero(), self.is_false() && other.is_false()),
        };
        let may_fail = match operator {
            Divide => true,
            Quotient | Remainder => other.has_zero(),
            Power => other.least < 0,
            _ => false,
        };
        Self { least, most, is_sure: is_sure && !may_fail }
    }
}
