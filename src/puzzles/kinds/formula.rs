//! An expression together with its place in the lesson file.

use crate::base::diagnostic::{Problems, Span};
use crate::base::yaml::Node;
use crate::puzzles::expression::{self, Expr, Names, Variable};

#[derive(Clone)]
pub(super) struct Formula {
    pub expr: Expr,
    /// As the author wrote it, for rules and buttons.
    pub spelt: String,
    pub canonical: String,
    pub span: Span,
}

impl Formula {
    pub fn read(node: &Node, names: &Names<'_>, problems: &mut Problems) -> Option<Self> {
        let text = node.string(problems)?;
        match expression::parse(text, names) {
            Ok(expr) => {
                let spelt = text.split_whitespace().collect::<Vec<_>>().join(" ");
                Some(Self { canonical: expr.canonical(names), expr, spelt, span: node.span.clone() })
            }
            Err(error) => {
                let span = node.locate(error.span, &problems.source);
                problems.fail(&span, error.message)
            }
        }
    }

    /// Roughly how many plain steps it takes to work out, where a total goes over `pieces`.
    pub fn steps(&self, pieces: usize) -> u64 {
        let mut steps = 0;
        self.expr.walk(&mut |part| {
            steps += if matches!(part, Expr::Variable(Variable::Total(..))) { pieces as u64 } else { 1 };
        });
        steps
    }
}
