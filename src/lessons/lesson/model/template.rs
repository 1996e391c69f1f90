//! Text with `{{…}}` in it, to be filled with the solver's numbers when it is shown.

use std::collections::HashMap;

use crate::base::diagnostic::{Problems, Span};
use crate::base::limits;
use crate::base::text::{Text, advice, fold, t};
use crate::base::yaml::Node;
use crate::lessons::lesson::model::terms::{DealtValue, Terms};
use crate::lessons::markdown;
use crate::puzzles::any_puzzle::Summary;
use crate::puzzles::expression::Expr;

/// Looking for the nearest id is slow, so it is done for the first few errors and steps.
const ADVISED_ERRORS: usize = 50;
const ADVISED_STEPS: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Template {
    parts: Vec<Part>,
    pub(in crate::lessons) span: Span,
}

#[derive(Clone, Debug)]
enum Part {
    Words(String),
    Number(Reference),
    /// In a deal's names. It is parsed once the step's are known.
    Sum {
        text: String,
        span: Span,
        expr: Option<Expr>,
    },
}

/// An expression's value in one deal.
pub(super) type Evaluate<'a> = &'a dyn Fn(&Expr) -> Option<DealtValue>;

#[derive(Clone, Debug)]
pub(crate) struct Reference {
    /// The index of the step whose number this is.
    pub step: usize,
    pub figure: Figure,
    pub(in crate::lessons) span: Span,
    /// The id as written; none for the step's own numbers.
    id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Optimal,
    OptimalSolutions,
    Positions,
    Ways,
}

/// Which texts may quote a step's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    None,
    /// A family's own texts, where they are the chosen value's.
    OwnTexts,
    AnyText,
}

impl Figure {
    const ALL: [Self; 4] = [Self::Optimal, Self::OptimalSolutions, Self::Positions, Self::Ways];

    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::OptimalSolutions => "optimal_solutions",
            Self::Positions => "positions",
            Self::Ways => "ways",
        }
    }

    /// None for the optimum of an impossible puzzle, and for a count that has no end or stopped at its ceiling.
    pub fn of(self, summary: Summary) -> Option<i128> {
        match self {
            Self::Optimal => summary.best().map(i128::from),
            Self::OptimalSolutions | Self::Positions if !summary.has_positions() => None,
            Self::OptimalSolutions => (!summary.has_countless_lines()).then_some(summary.optimal_solutions.into()),
            Self::Positions => Some(summary.positions.into()),
            Self::Ways => summary.ways?.exactly().map(i128::from),
        }
    }
}

impl Template {
    pub(in crate::lessons) fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let source = problems.source.clone();
        let text = node.prose(problems)?;
        // Each is looked for after the one before, so that a long text isn't searched again and again.
        let mut rest = node.span.clone();
        let locate = |part: Span| {
            let found =
                text.get(part).and_then(|needle| Some((source.text.get(rest.clone())?.find(needle)?, needle.len())));
            let Some((at, length)) = found else {
                rest = 0..0;
                return node.span.clone();
            };
            rest.start += at + length;
            rest.start - length..rest.start
        };
        Some(Self { span: node.span.clone(), ..Self::parse(text, locate, problems) })
    }

    /// `locate` turns bytes of `text` into bytes of the file, and is asked in the order of the text.
    pub(in crate::lessons) fn parse(text: &str, mut locate: impl FnMut(Span) -> Span, problems: &mut Problems) -> Self {
        let code = markdown::code_ranges(text).unwrap_or_else(|at| {
            problems.error(&locate(at..at + 1), t!("too-deep", limit = limits::NESTING));
            Vec::new()
        });
        let (mut parts, mut taken) = (Vec::new(), 0);
        for (open, _) in text.match_indices('{') {
            // It opens at the last two braces of a run, so that it can stand in TeX's own: `2^{{{optimal}}}`.
            if open < taken || !text[open..].starts_with("{{") || text[open..].starts_with("{{{") {
                continue;
            }
            let inside = &text[open + 2..];
            let length = inside.find(['{', '}', '\n']).filter(|&end| inside[end..].starts_with("}}"));
            let end = length.map_or(open + 2, |length| open + length + 4);
            let span = locate(open..end);
            if code.get(code.partition_point(|range| range.end <= open)).is_some_and(|range| range.start <= open) {
                continue;
            }
            let Some(length) = length else {
                problems.error(&span, t!("unclosed-placeholder"));
                continue;
            };
            parts.push(Part::Words(text[taken..open].to_owned()));
            let text = inside[..length].to_owned();
            parts.push(Reference::parse(&text, &span).map_or(Part::Sum { text, span, expr: None }, Part::Number));
            taken = end;
        }
        parts.push(Part::Words(text[taken..].to_owned()));
        Self { parts, span: 0..0 }
    }

    /// Ties each reference to a step. `outline` has each step's id, and who may quote its numbers.
    pub(in crate::lessons) fn resolve(
        &mut self,
        own: usize,
        by_id: &HashMap<String, usize>,
        outline: &[(String, Numbers)],
        problems: &mut Problems,
    ) {
        self.parts.retain_mut(|part| {
            let Part::Number(reference) = part else { return true };
            let id = reference.id.as_deref();
            match id.map_or(Some(own), |id| by_id.get(&fold(id)).copied()) {
                Some(step)
                    if outline[step].1 == Numbers::AnyText || (outline[step].1 == Numbers::OwnTexts && step == own) =>
                {
                    reference.step = step;
                    return true;
                }
                Some(step) if outline[step].1 == Numbers::OwnTexts => {
                    problems.error(&reference.span, t!("family-has-many", id = &outline[step].0));
                }
                Some(step) => problems.error(&reference.span, t!("placeholder-without-puzzle", id = &outline[step].0)),
                None => {
                    let searched = if problems.errors() < ADVISED_ERRORS { ADVISED_STEPS } else { 0 };
                    let known: Vec<&str> = outline
                        .iter()
                        .take(searched)
                        .filter(|step| step.1 == Numbers::AnyText)
                        .map(|step| step.0.as_str())
                        .collect();
                    let advice = advice(id.unwrap_or(""), &known);
                    problems.error(&reference.span, t!("unknown-step", id = id.unwrap_or(""), advice = advice));
                }
            }
            false
        });
    }

    /// Reads each `{{…}}` that is no figure as an expression in the names of the step's `deal`, if it has one.
    pub(in crate::lessons) fn resolve_sums(
        &mut self,
        terms: Option<&Terms>,
        has_puzzle: bool,
        problems: &mut Problems,
    ) {
        self.parts.retain_mut(|part| {
            let Part::Sum { text, span, expr } = part else { return true };
            let name = text.rsplit('.').next().unwrap_or_default();
            let unknown =
                || t!("unknown-placeholder", name = name.trim(), advice = advice(name, &Figure::ALL.map(Figure::name)));
            let parsed = terms.ok_or_else(unknown).and_then(|terms| {
                let parsed = terms.parse(text)?;
                match terms.figures_in(&parsed).into_iter().find(|&figure| figure != "optimal" || !has_puzzle) {
                    Some(figure) => Err(t!("deal-figure-in-sum", figure = figure)),
                    None => Ok(parsed),
                }
            });
            *expr = parsed.map_err(|why| problems.error(span, why)).ok();
            expr.is_some()
        });
    }

    /// With a deal's values in it. The error names an expression that has none.
    pub(super) fn dealt(&self, value: Evaluate<'_>) -> Result<Self, Text> {
        let part = |part: &Part| match part {
            Part::Sum { text, expr, .. } => match expr.as_ref().and_then(value) {
                Some(value) => Ok(Part::Words(value.to_string())),
                None => Err(t!("deal-no-value", expression = text.trim())),
            },
            other => Ok(other.clone()),
        };
        Ok(Self { parts: self.parts.iter().map(part).collect::<Result<_, _>>()?, span: self.span.clone() })
    }

    /// What tells it from another text before the solver has given any number.
    pub fn identity(&self) -> String {
        self.spelt(|number| format!("{}.{}", number.step, number.figure.name()))
    }

    /// A text that reads as it does.
    pub fn as_written(&self) -> String {
        self.spelt(|number| {
            format!(
                "{{{{{}{}}}}}",
                number.id.as_ref().map_or(String::new(), |id| format!("{id}.")),
                number.figure.name()
            )
        })
    }

    /// As [`Self::fill`], but a deal's expressions stay as they were written.
    pub(in crate::lessons) fn spelt(&self, value: impl FnMut(&Reference) -> String) -> String {
        self.fill_all(|sum| ["{{", sum, "}}"].concat(), value)
    }

    pub(in crate::lessons) fn append(&mut self, more: Self) {
        if !self.parts.is_empty() {
            self.parts.push(Part::Words("\n".to_owned()));
        }
        self.parts.extend(more.parts);
    }

    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(|part| matches!(part, Part::Words(words) if words.trim().is_empty()))
    }

    pub fn references(&self) -> impl Iterator<Item = &Reference> {
        self.parts.iter().filter_map(|part| if let Part::Number(reference) = part { Some(reference) } else { None })
    }

    /// An expression that no deal has given a value stands as 1.
    pub fn fill(&self, value: impl FnMut(&Reference) -> String) -> String {
        self.fill_all(|_| "1".to_owned(), value)
    }

    fn fill_all(&self, sum: fn(&str) -> String, mut value: impl FnMut(&Reference) -> String) -> String {
        let mut text = String::new();
        for part in &self.parts {
            match part {
                Part::Words(words) => text.push_str(words),
                Part::Sum { text: written, .. } => text.push_str(&sum(written)),
                Part::Number(reference) => text.push_str(&value(reference)),
            }
        }
        text
    }
}

impl Reference {
    /// A number that the solver hasn't got shows as `…`, and one that doesn't exist as `—`.
    pub fn shown(&self, summary: Option<Summary>) -> String {
        match summary {
            Some(summary) => self.figure.of(summary).map_or("—".to_owned(), |number| number.to_string()),
            None => "…".to_owned(),
        }
    }

    /// Whether it is about the step that it stands in.
    pub(in crate::lessons) fn is_own(&self) -> bool {
        self.id.is_none()
    }

    fn parse(inside: &str, span: &Span) -> Option<Self> {
        let (id, name) =
            inside.rsplit_once('.').map_or((None, inside), |(id, name)| (Some(id.trim().to_owned()), name));
        let figure = Figure::ALL.into_iter().find(|figure| figure.name() == fold(name).replace([' ', '-'], "_"))?;
        Some(Self { step: 0, figure, span: span.clone(), id })
    }
}
