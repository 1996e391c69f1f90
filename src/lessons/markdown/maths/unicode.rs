//! A formula as a line of text, with brackets wherever flattening would change its meaning.

use pulldown_latex::event::{
    Content, DelimiterType, EnvironmentFlow, Event, Font, Grouping, ScriptPosition, ScriptType, StateChange, Visual,
};

use super::scripted;
use crate::base::limits;
use crate::lessons::markdown::tags::Script;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// A number, a letter, or anything in brackets.
    Atom,
    /// An atom with a power or an index.
    Scripted,
    Product,
    Sum,
    Fraction,
    Root,
    /// `sin`, `∑`.
    Function,
    Sign,
    Relation,
    Open,
    Close,
    Comma,
    Space,
}

struct Term {
    text: String,
    class: Class,
}

impl Term {
    fn new(text: impl Into<String>, class: Class) -> Self {
        Self { text: text.into(), class }
    }

    fn bracketed_unless(&self, plain: &[Class]) -> String {
        if plain.contains(&self.class) { self.text.clone() } else { format!("({})", self.text) }
    }

    fn ends_operand(&self) -> bool {
        self.is_operand() || self.class == Class::Close
    }

    fn is_operand(&self) -> bool {
        use Class::{Atom, Fraction, Product, Root, Scripted, Sum};
        matches!(self.class, Atom | Scripted | Product | Sum | Fraction | Root)
    }
}

/// None if it nests too deeply, or a part is missing.
pub(super) fn write(events: &[Event<'_>], is_block: bool) -> Option<String> {
    let mut reader = Reader { events: events.iter(), is_block, depth: 0, double_struck: false };
    Some(reader.group(&Grouping::Normal)?.text)
}

struct Reader<'a> {
    events: std::slice::Iter<'a, Event<'a>>,
    is_block: bool,
    depth: usize,
    double_struck: bool,
}

impl Reader<'_> {
    fn group(&mut self, grouping: &Grouping) -> Option<Term> {
        let outer_font = self.double_struck;
        let is_table = matches!(grouping, Grouping::Array(_) | Grouping::Matrix { .. } | Grouping::Cases { .. });
        let (mut rows, mut terms) = (Vec::new(), Vec::new());
        while let Some(event) = self.events.next() {
            match event {
                Event::End => break,
                Event::StateChange(StateChange::Font(font)) => self.double_struck = *font == Some(Font::DoubleStruck),
                Event::EnvironmentFlow(EnvironmentFlow::NewLine { .. }) => rows.push(row(std::mem::take(&mut terms))),
                Event::EnvironmentFlow(EnvironmentFlow::Alignment) if is_table => {
                    if terms.last().is_none_or(|last: &Term| last.class != Class::Comma) {
                        terms.push(Term::new(",", Class::Comma));
                    }
                }
                Event::StateChange(_) | Event::EnvironmentFlow(_) => {}
                _ => terms.push(self.term(event)?),
            }
        }
        self.double_struck = outer_font;
        let last = row(terms);
        Some(match grouping {
            Grouping::Normal | Grouping::LeftRight(None, None) => last,
            Grouping::LeftRight(Some('('), Some(')')) if last.text.starts_with("C(") && last.class == Class::Atom => {
                last
            }
            Grouping::LeftRight(open, close) => {
                Term::new(open.iter().copied().chain(last.text.chars()).chain(*close).collect::<String>(), Class::Atom)
            }
            _ => {
                let lines: Vec<String> = rows.into_iter().chain([last]).map(|row| row.text).collect();
                let is_cases = matches!(grouping, Grouping::Cases { .. });
                let between = if self.is_block && self.depth == 1 && !is_cases { "\n" } else { "; " };
                let text = lines.join(between).trim_end_matches(between).to_owned();
                if is_cases { Term::new(format!("{{{text}}}"), Class::Atom) } else { Term::new(text, Class::Sum) }
            }
        })
    }

    fn next(&mut self) -> Option<Term> {
        let event = self.events.next()?;
        self.term(event)
    }

    fn term(&mut self, event: &Event<'_>) -> Option<Term> {
        if self.depth == limits::NESTING {
            return None;
        }
        self.depth += 1;
        let term = match event {
            Event::Content(content) => self.content(content),
            Event::Begin(grouping) => self.group(grouping)?,
            Event::Visual(visual) => self.visual(*visual)?,
            Event::Script { ty, position } => self.scripts(*ty, *position)?,
            Event::Space { width, .. } => {
                Term::new(if width.is_some_and(|width| width.value > 0.0) { " " } else { "" }, Class::Space)
            }
            Event::End | Event::StateChange(_) | Event::EnvironmentFlow(_) => return None,
        };
        self.depth -= 1;
        Some(term)
    }

    fn content(&self, content: &Content<'_>) -> Term {
        match *content {
            Content::Text(text) => Term::new(text, if text.trim().contains(' ') { Class::Sum } else { Class::Atom }),
            Content::Number(digits) => Term::new(digits, Class::Atom),
            Content::Function("mod") => Term::new("mod", Class::Relation),
            Content::Function(name) => Term::new(name, Class::Function),
            Content::Ordinary { content, .. } => {
                let set = "NZQRC".chars().zip("ℕℤℚℝℂ".chars()).find(|set| self.double_struck && set.0 == content);
                Term::new(set.map_or(content, |set| set.1), Class::Atom)
            }
            Content::LargeOp { content, .. } => Term::new(content, Class::Function),
            Content::BinaryOp { content: '∗', .. } => Term::new('*', Class::Sign),
            Content::BinaryOp { content: '⋅', .. } => Term::new('·', Class::Sign),
            Content::BinaryOp { content, .. } => Term::new(content, Class::Sign),
            Content::Relation { content, .. } => {
                Term::new(String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])), Class::Relation)
            }
            Content::Delimiter { content: sign @ ('!' | '?'), .. } => Term::new(sign, Class::Atom),
            Content::Delimiter { content, ty: DelimiterType::Open, .. } => Term::new(content, Class::Open),
            Content::Delimiter { content, ty: DelimiterType::Close, .. } => Term::new(content, Class::Close),
            Content::Delimiter { content, .. } | Content::Punctuation(content @ '.') => Term::new(content, Class::Atom),
            Content::Punctuation(sign) => Term::new(sign, Class::Comma),
        }
    }

    fn visual(&mut self, visual: Visual) -> Option<Term> {
        let first = self.next()?;
        Some(match visual {
            Visual::SquareRoot => Term::new(format!("√{}", first.bracketed_unless(&[Class::Atom])), Class::Root),
            Visual::Root => {
                let degree = scripted(&self.next()?.text, Script::Above);
                Term::new(format!("{degree}√{}", first.bracketed_unless(&[Class::Atom])), Class::Fraction)
            }
            Visual::Fraction(Some(bar)) if bar.value == 0.0 => {
                Term::new(format!("C({}, {})", first.text, self.next()?.text), Class::Atom)
            }
            Visual::Fraction(_) => {
                let above = first.bracketed_unless(&[Class::Atom, Class::Scripted, Class::Product]);
                let below = self.next()?.bracketed_unless(&[Class::Atom, Class::Scripted, Class::Root]);
                Term::new(format!("{above}/{below}"), Class::Fraction)
            }
            Visual::Negation if first.text == "=" => Term::new('≠', first.class),
            Visual::Negation => Term::new(first.text + "\u{338}", first.class),
        })
    }

    fn scripts(&mut self, ty: ScriptType, position: ScriptPosition) -> Option<Term> {
        let base = self.next()?;
        let is_compound = base.is_operand() && !matches!(base.class, Class::Atom) && !base.text.is_empty();
        let mut text = if is_compound { format!("({})", base.text) } else { base.text.clone() };
        let scripts: &[Script] = match ty {
            ScriptType::Subscript => &[Script::Below],
            ScriptType::Superscript => &[Script::Above],
            ScriptType::SubSuperscript => &[Script::Below, Script::Above],
        };
        for &script in scripts {
            let small = self.next()?.text;
            match (accent(&small), position) {
                (Some(mark), ScriptPosition::AboveBelow) => {
                    text = base.text.chars().flat_map(|character| [character, mark]).collect()
                }
                _ => text.push_str(&scripted(&small, script)),
            }
        }
        Some(Term::new(text, if base.is_operand() { Class::Scripted } else { base.class }))
    }
}

fn accent(sign: &str) -> Option<char> {
    Some(match sign {
        "‾" => '\u{305}',
        "_" => '\u{332}',
        "^" => '\u{302}',
        "~" => '\u{303}',
        "˙" => '\u{307}',
        "→" => '\u{20d7}',
        _ => return None,
    })
}

/// Terms side by side.
fn row(mut terms: Vec<Term>) -> Term {
    if terms.len() == 1 {
        return terms.remove(0);
    }
    let (mut text, mut depth, mut factors, mut is_sum) = (String::new(), 0_usize, 0, false);
    let solid: Vec<&Term> = terms.iter().filter(|term| term.class != Class::Space).collect();
    let mut index = 0_usize;
    for term in &terms {
        if term.class == Class::Space {
            text.push_str(&term.text);
            continue;
        }
        let (before, after) = (index.checked_sub(1).map(|last| solid[last]), solid.get(index + 1).copied());
        index += 1;
        text.push_str(&spaced(term, before, after));
        if depth == 0 {
            factors += 1;
            is_sum |= !matches!(term.class, Class::Atom | Class::Scripted | Class::Open) || term.text == "/";
        }
        match term.class {
            Class::Open => depth += 1,
            Class::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    let class = match (is_sum, factors) {
        (true, _) => Class::Sum,
        (false, 1) if solid.len() == 1 => solid[0].class,
        (false, 1) if text.ends_with([')', ']']) => Class::Atom,
        (false, _) => Class::Product,
    };
    Term::new(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "), class)
}

fn spaced(term: &Term, before: Option<&Term>, after: Option<&Term>) -> String {
    let text = &term.text;
    let follows = before.is_some_and(Term::ends_operand);
    let is_factor = |next: &Term| next.is_operand() && !next.text.starts_with([' ', '.', '|']);
    let precedes = after.is_some_and(|next| is_factor(next) || matches!(next.class, Class::Open | Class::Function));
    let is_whole = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_mixed_number = before.is_some_and(|whole| is_whole(&whole.text)) && text.split('/').all(is_whole);
    let divides = before.is_some_and(|sign| matches!(sign.text.as_str(), "÷" | ":" | "/"));
    match term.class {
        Class::Relation => format!(" {text} "),
        Class::Sign if follows && text != "/" => format!(" {text} "),
        Class::Comma => format!("{text} "),
        Class::Function => {
            let is_call = after.is_some_and(|next| next.text.starts_with('('));
            format!("{}{text}{}", if follows { " " } else { "" }, if is_call { "" } else { " " })
        }
        Class::Fraction if is_mixed_number && !precedes => format!(" {text}"),
        Class::Fraction if follows || precedes || divides => format!("({text})"),
        Class::Root if precedes => format!("({text})"),
        _ => text.clone(),
    }
}
