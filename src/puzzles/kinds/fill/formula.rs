//! An author's expression, and the term that it comes to for one group of cells.

use super::frame::Frame;
use super::values::Values;
use crate::base::diagnostic::{Problems, Span};
use crate::base::text::{Text, t};
use crate::base::yaml::Node;
use crate::puzzles::expression::{Call, Expr, Names, Operator, Variable, parse_calling};
use crate::puzzles::kinds::names::Named;
use crate::puzzles::solver::filling::{Term, Value};

pub(super) const FUNCTIONS: &[&str] = &["sum", "product", "different", "kinds", "count", "abs"];
/// Far enough below the end of an `i64` that the solver can add such numbers up.
const LARGEST: i64 = 1 << 59;

/// What the names in a puzzle's expressions stand for.
pub(super) struct Scope<'a> {
    pub frame: &'a Frame,
    pub values: &'a Values,
    pub domains: &'a [Vec<Value>],
    pub piece: Option<&'a Named>,
    pub has_pieces: bool,
}

#[derive(Clone, Copy)]
enum Meaning {
    Cell(usize),
    Word(usize),
    Field(usize),
    Piece,
}

pub(super) struct Formula<'a> {
    scope: &'a Scope<'a>,
    names: Vec<(&'a Named, Meaning)>,
    expr: Expr,
    calls: Vec<Call>,
    pub spelt: String,
    pub span: Span,
}

/// One of the common things to compare or to score.
#[derive(Clone)]
pub(super) enum Measure {
    Sum,
    Product,
    Kinds,
    Pieces,
    /// With the value's label.
    Count(String),
    /// With the field's index and label.
    Total(usize, String),
}

pub(super) enum Pattern {
    Different,
    Compared(Measure, Operator, i64),
}

/// A term, and whether it may be a word.
type Typed = (Term, bool);

/// Makes the terms of one group, and counts their parts.
struct Builder<'a> {
    formula: &'a Formula<'a>,
    group: &'a [usize],
    room: &'a mut u64,
}

impl<'a> Scope<'a> {
    fn names(&self) -> Vec<(&'a Named, Meaning)> {
        let cells =
            self.frame.cells.iter().enumerate().filter_map(|(at, it)| Some((it.named.as_ref()?, Meaning::Cell(at))));
        let words = self.values.words.iter().enumerate().map(|(index, word)| (word, Meaning::Word(index)));
        let fields = self.frame.fields().iter().enumerate().map(|(index, field)| (field, Meaning::Field(index)));
        cells.chain(words).chain(fields).chain(self.piece.map(|piece| (piece, Meaning::Piece))).collect()
    }

    /// A name that would mean two things.
    pub fn clash(&self) -> Option<&'a Named> {
        let names = self.names();
        let is_taken = |&at: &usize| names[..at].iter().any(|earlier| earlier.0.key == names[at].0.key);
        (0..names.len()).find(is_taken).map(|at| names[at].0)
    }

    /// The least and the greatest value of each cell.
    pub fn ends(&self) -> impl Fn(usize) -> (i64, i64) {
        let code = |value: Option<&Value>| value.map_or(0, |&value| self.values.code(value));
        move |cell| (code(self.domains[cell].first()), code(self.domains[cell].last()))
    }

    /// Fails if some filling could make a part of it too large to work with.
    pub fn check_size(&self, term: &Term) -> Result<(), Text> {
        let (ends, mut waiting) = (self.ends(), vec![term]);
        while let Some(part) = waiting.pop() {
            if part.interval(&ends).reach() > LARGEST {
                return Err(t!("fill-numbers-too-large"));
            }
            waiting.extend(part.parts().iter().filter(|inner| !inner.parts().is_empty()));
        }
        Ok(())
    }
}

impl<'a> Formula<'a> {
    pub fn read(node: &Node, scope: &'a Scope<'a>, problems: &mut Problems) -> Option<Self> {
        let (text, names) = (node.string(problems)?, scope.names());
        let plain = Names { plain: names.iter().map(|named| named.0.key.as_str()).collect(), ..Names::default() };
        match parse_calling(text, &plain, FUNCTIONS) {
            Ok((expr, calls)) => {
                let spelt = text.split_whitespace().collect::<Vec<_>>().join(" ");
                Some(Self { scope, names, expr, calls, spelt, span: node.span.clone() })
            }
            Err(error) => problems.fail(&node.locate(error.span, &problems.source.clone()), error.message),
        }
    }

    /// It takes its parts from `room`.
    pub fn term(&self, group: &[usize], room: &mut u64) -> Result<Term, Text> {
        Builder { formula: self, group, room }.number(&self.expr)
    }

    /// Whether it says something, and isn't just an amount.
    pub fn is_statement(&self) -> bool {
        use Operator::*;
        match &self.expr {
            Expr::Binary(operator, _) => [Or, And, Equal, NotEqual, Less, AtMost, Greater, AtLeast].contains(operator),
            Expr::Not(_) => true,
            expr => {
                self.call(expr).is_some_and(|call| call.function == "different")
                    || (self.scope.has_pieces && matches!(self.meaning(expr), Some((_, Meaning::Cell(_)))))
            }
        }
    }

    fn call(&self, expr: &Expr) -> Option<&Call> {
        let Expr::Variable(Variable::Name(index)) = expr else { return None };
        self.calls.get(index.checked_sub(self.names.len())?)
    }

    fn meaning(&self, expr: &Expr) -> Option<(&Named, Meaning)> {
        if let Expr::Variable(Variable::Name(index)) = expr { self.names.get(*index).copied() } else { None }
    }

    pub fn measure(&self) -> Option<Measure> {
        self.measure_of(&self.expr)
    }

    fn measure_of(&self, expr: &Expr) -> Option<Measure> {
        let call = self.call(expr)?;
        Some(match (call.function, &call.arguments[..]) {
            ("sum" | "count", []) if self.scope.has_pieces => Measure::Pieces,
            ("sum", []) => Measure::Sum,
            ("product", []) => Measure::Product,
            ("kinds", []) => Measure::Kinds,
            ("count", [Expr::Number(number)]) if !self.scope.has_pieces => Measure::Count(number.to_string()),
            (function, [only]) => match (function, self.meaning(only)?) {
                ("count", (word, Meaning::Word(_))) => Measure::Count(word.label.clone()),
                ("count", (_, Meaning::Piece)) => Measure::Pieces,
                ("sum", (field, Meaning::Field(index))) => Measure::Total(index, field.label.clone()),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// What it says, if it is one of the conditions that we have words for.
    pub fn pattern(&self) -> Option<Pattern> {
        let Expr::Binary(operator, sides) = &self.expr else {
            let call = self.call(&self.expr)?;
            return (call.function == "different" && call.arguments.is_empty()).then_some(Pattern::Different);
        };
        let mut is_constant = true;
        sides[1].walk(&mut |part| is_constant &= !matches!(part, Expr::Variable(_)));
        let amount = sides[1].eval(&|_| 0).ok().filter(|_| is_constant)?;
        let (operator, amount) = match operator {
            Operator::Less => (Operator::AtMost, amount.checked_sub(1)?),
            Operator::Greater => (Operator::AtLeast, amount.checked_add(1)?),
            Operator::Equal | Operator::NotEqual | Operator::AtMost | Operator::AtLeast => (*operator, amount),
            _ => return None,
        };
        Some(Pattern::Compared(self.measure_of(&sides[0])?, operator, amount))
    }
}

impl Builder<'_> {
    fn number(&mut self, expr: &Expr) -> Result<Term, Text> {
        let typed = self.any(expr)?;
        no_word(typed)
    }

    fn spend(&mut self, parts: usize) -> Result<(), Text> {
        *self.room = self.room.checked_sub(parts as u64).ok_or_else(|| t!("fill-conditions-too-long"))?;
        Ok(())
    }

    fn cell(&self, cell: usize) -> Typed {
        let Scope { values, domains, .. } = self.formula.scope;
        (Term::Cell(cell), domains[cell].iter().any(|&value| values.word(value).is_some()))
    }

    fn any(&mut self, expr: &Expr) -> Result<Typed, Text> {
        self.spend(1)?;
        let term = match expr {
            Expr::Number(number) => Term::Number(*number),
            Expr::Negate(inner) => Term::Negate(Box::new(self.number(inner)?)),
            Expr::Not(inner) => Term::Not(Box::new(self.number(inner)?)),
            Expr::Binary(operator @ (Operator::Equal | Operator::NotEqual), sides) => {
                Term::binary(*operator, self.any(&sides[0])?.0, self.any(&sides[1])?.0)
            }
            Expr::Binary(operator, sides) => Term::binary(*operator, self.number(&sides[0])?, self.number(&sides[1])?),
            Expr::Variable(_) => match (self.formula.meaning(expr), self.formula.call(expr)) {
                (Some((_, Meaning::Cell(cell))), _) => return Ok(self.cell(cell)),
                (Some((_, Meaning::Word(word))), _) => return Ok((Term::Number(Values::code_of_word(word)), true)),
                (Some((_, Meaning::Piece)), _) => Term::Number(1),
                (Some((field, Meaning::Field(_))), _) => return Err(t!("fill-field-alone", field = &field.name)),
                (None, Some(call)) => self.call(call)?,
                (None, None) => return Err(t!("fill-bad-call", function = "max")),
            },
        };
        Ok((term, false))
    }

    fn call(&mut self, Call { function, arguments }: &Call) -> Result<Term, Text> {
        let scope = self.formula.scope;
        self.spend(3 * self.group.len())?;
        let cells = Vec::from_iter(self.group.iter().map(|&cell| self.cell(cell)));
        let field = arguments.first().and_then(|only| self.formula.meaning(only)).map(|named| named.1);
        match (*function, &arguments[..], field) {
            ("abs", [only], _) => return Ok(Term::Abs(Box::new(self.number(only)?))),
            ("sum", [_], Some(Meaning::Field(field))) => {
                let amount = |cell: usize| Term::Number(scope.frame.cells[cell].amounts[field]);
                let addend = |&cell: &usize| Term::binary(Operator::Multiply, Term::Cell(cell), amount(cell));
                return Ok(Term::Sum(self.group.iter().map(addend).collect()));
            }
            ("count", [], _) if !scope.has_pieces => return Err(t!("fill-count-what")),
            ("count", [_], Some(Meaning::Piece)) | ("count", [], _) => {
                return Ok(Term::Sum(cells.into_iter().map(|cell| cell.0).collect()));
            }
            ("count", [only], _) => {
                let wanted = self.any(only)?.0;
                self.spend(wanted.size() * cells.len())?;
                let is_it = |cell: Typed| Term::binary(Operator::Equal, cell.0, wanted.clone());
                return Ok(Term::Sum(cells.into_iter().map(is_it).collect()));
            }
            ("abs" | "count", ..) | (_, [_], _) => return Err(t!("fill-bad-call", function = *function)),
            _ => {}
        }
        let parts = if arguments.is_empty() {
            cells
        } else {
            arguments.iter().map(|it| self.any(it)).collect::<Result<_, _>>()?
        };
        Ok(match *function {
            "sum" => Term::Sum(parts.into_iter().map(no_word).collect::<Result<_, _>>()?),
            "product" => Term::Product(parts.into_iter().map(no_word).collect::<Result<_, _>>()?),
            "kinds" => Term::Kinds(parts.into_iter().map(|part| part.0).collect()),
            _ => Term::Different(parts.into_iter().map(|part| part.0).collect()),
        })
    }
}

fn no_word((term, is_word): Typed) -> Result<Term, Text> {
    if is_word { Err(t!("fill-word-as-number")) } else { Ok(term) }
}
