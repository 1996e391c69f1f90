//! TeX, read by pulldown-latex, as MathML and as Unicode.

mod find;
mod scripts;
mod unicode;

use pulldown_latex::config::DisplayMode;
use pulldown_latex::event::{ArrayColumn, Content, Dimension, DimensionUnit, Event, Grouping, StateChange};
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};

pub(super) use find::{double_braces, read};
pub(super) use scripts::scripted;

use crate::base::text::clean;

/// Characters in one formula.
pub(crate) const LONGEST_FORMULA: usize = 1_000;
/// Macros can multiply the work without bound, and the rest place any character anywhere.
const REFUSED: &str =
    "def let futurelet newcommand renewcommand providecommand char kern mkern hskip mskip Space genfrac";
/// Stands for `%`, which to a teacher is per cent and to TeX a comment.
const PER_CENT: &str = "\u{fdd3}";

pub(super) struct Written {
    tex: String,
    is_block: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Formula {
    pub is_block: bool,
    /// Only a block has line breaks.
    pub unicode: String,
    /// Safe to put in a page as it is.
    pub mathml: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLong,
    Unreadable,
}

impl Written {
    pub fn read(&self, may_be_block: bool) -> Result<Formula, Fault> {
        if self.tex.chars().count() > LONGEST_FORMULA {
            return Err(Fault::TooLong);
        }
        let (tex, is_block) = (as_meant(&clean(&self.tex)), self.is_block && may_be_block);
        let as_lines = || formula(&format!("\\begin{{gathered}}{tex}\\end{{gathered}}"), is_block);
        let read = formula(&tex, is_block).or_else(|| tex.contains("\\\\").then(as_lines)?);
        read.ok_or(Fault::Unreadable)
    }
}

/// `2^10` is taken as `2^{10}`, which also serves a number that the solver fills in.
fn as_meant(tex: &str) -> String {
    let tex = tex.replace(char::is_whitespace, " ").replace("\\%", "%").replace('%', PER_CENT);
    let (mut meant, mut taken) = (String::new(), 0);
    for (at, _) in tex.match_indices(['^', '_']) {
        let end = at + 1 + tex[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        if end > at + 2 && !tex[end..].starts_with(&tex[at..=at]) && !tex[..at].ends_with('\\') {
            meant.extend([&tex[taken..=at], "{", &tex[at + 1..end], "}"]);
            taken = end;
        }
    }
    meant + &tex[taken..]
}

fn formula(tex: &str, is_block: bool) -> Option<Formula> {
    let mut commands = tex.split('\\').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next());
    let is_refused = |command| REFUSED.split(' ').any(|refused| refused == command);
    // The library panics on some colours in hex, and on some counts of columns.
    if commands.any(is_refused) || tex.contains("{#") || tex.contains("alignat") || tex.contains("alignedat") {
        return None;
    }
    let storage = Storage::new();
    let mut events = Vec::new();
    for event in Parser::new(tex, &storage) {
        match event.ok()? {
            // A fixed colour would vanish on a light ground or on a dark one.
            Event::StateChange(StateChange::Color(_)) => {}
            Event::Content(Content::Function(name)) if name.contains(['<', '>', '&']) => return None,
            Event::Begin(Grouping::Array(columns)) if !is_plain_array(&columns) => return None,
            Event::Content(Content::Text("&nbsp;")) => events.push(space(0.3)),
            Event::Space { width, .. } => events.push(space(match width {
                Some(Dimension { value, unit: DimensionUnit::Em }) => value.clamp(0.0, 2.0),
                Some(Dimension { value, .. }) if value > 0.0 => 0.3,
                _ => 0.0,
            })),
            other => events.push(other),
        }
    }
    let unicode = unicode::write(&events, is_block)?.replace(PER_CENT, "%");
    let display_mode = if is_block { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut mathml = String::new();
    push_mathml(&mut mathml, events.into_iter().map(Ok::<_, ParserError>), config).ok()?;
    Some(Formula { is_block, unicode, mathml: well_formed(&mathml) })
}

fn space(ems: f32) -> Event<'static> {
    Event::Space { width: Some(Dimension::new(ems, DimensionUnit::Em)), height: None, depth: None }
}

fn is_plain_array(columns: &[ArrayColumn]) -> bool {
    let is_rule = |column: &ArrayColumn| matches!(column, ArrayColumn::Separator(_));
    !columns.iter().all(is_rule) && !columns.windows(2).any(|pair| pair.iter().all(is_rule))
}

/// The library writes a lone `<`, `>` or `&` as it is. A tag of its own always follows.
fn well_formed(mathml: &str) -> String {
    let mut mathml = mathml.replace(PER_CENT, "%").replace("\"minsize", "\" minsize");
    for (sign, escaped) in [("<", "&lt;"), (">", "&gt;"), ("&", "&amp;")] {
        for end in ["</m", "\u{338}</m"] {
            mathml = mathml.replace(&format!(">{sign}{end}"), &format!(">{escaped}{end}"));
        }
    }
    mathml
}
