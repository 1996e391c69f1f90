//! The lessons that a teacher begins from.

use include_dir::{Dir, include_dir};

use super::model::default_id;
use crate::base::text::Lang;
use crate::puzzles::kinds;

pub(crate) const DEFAULT: &str = "jugs";
/// A lesson of one page, for a teacher who will add its steps one by one.
pub(crate) const BLANK: &str = "page";
/// How each step of a starter begins.
const STEP: &str = "  - title: ";
/// The starters that belong to no kind of puzzle, and the opening comment for each syntax. In a starter, `LESSON_ID`
/// stands for the lesson's id.
static STARTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/starters");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Yaml,
    Markdown,
}

impl Syntax {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_lowercase().as_str() {
            "yaml" | "yml" => Some(Self::Yaml),
            "md" => Some(Self::Markdown),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Yaml => "yaml",
            Self::Markdown => "md",
        }
    }
}

pub(crate) fn choices() -> impl Iterator<Item = &'static str> {
    kinds::keys().chain(["game", "family", "variants", "deal", "question"])
}

/// The text of one of the [`choices`], for a file whose name begins with `stem`. `random` makes its id a fresh one.
pub(crate) fn starter(choice: &str, syntax: Syntax, stem: &str, random: u32, lang: Lang) -> String {
    let part = |name: String| {
        let file = STARTERS.get_file(format!("{}/{name}", lang.code()));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default()
    };
    let steps = kinds::starter(choice, lang).unwrap_or_else(|| part(format!("{choice}.yaml")));
    let yaml = format!("{}\n{steps}", part(format!("intro.{}", syntax.extension())));
    in_syntax(yaml, syntax).replace("LESSON_ID", &id_in_yaml(&fresh_id(stem, random)))
}

/// Each step of a starter as a lesson of its own.
pub(crate) fn each_step(choice: &str, syntax: Syntax, lang: Lang) -> Vec<String> {
    let whole = starter(choice, Syntax::Yaml, choice, 0, lang);
    whole.split(STEP).skip(1).map(|step| in_syntax(format!("id: {choice}\nsteps:\n{STEP}{step}"), syntax)).collect()
}

fn in_syntax(yaml: String, syntax: Syntax) -> String {
    if syntax == Syntax::Markdown { as_markdown(&yaml) } else { yaml }
}

/// `jugs-k7m2q`. The ending keeps apart two lessons that were begun under one name, and so their students' work.
fn fresh_id(stem: &str, random: u32) -> String {
    // No vowels, so that it spells no word, and nothing that looks like 0 or 1.
    const SIGNS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
    let base = SIGNS.len() as u32;
    let ending = (0..5).map(|place| char::from(SIGNS[(random / base.pow(place) % base) as usize]));
    format!("{}-{}", default_id(stem), String::from_iter(ending))
}

/// In quotes, unless YAML reads it as it is.
pub(super) fn id_in_yaml(id: &str) -> String {
    let is_plain = id.starts_with(char::is_alphanumeric)
        && id.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    if is_plain { id.to_owned() } else { format!("'{}'", id.replace('\'', "''")) }
}

/// Every step of a starter begins with `title` and then `text: |`, so it can be rewritten by its indentation.
fn as_markdown(yaml: &str) -> String {
    let (front, steps) = yaml.split_once("steps:\n").unwrap_or((yaml, ""));
    let mut page = format!("---\n{front}---\n");
    for step in steps.split(STEP).skip(1) {
        let (title, body) = step.split_once("\n    text: |\n").unwrap_or((step, ""));
        let lines: Vec<&str> =
            body.split_inclusive('\n').map(|line| line.strip_prefix("    ").unwrap_or(line)).collect();
        let (text, keys) = lines.split_at(lines.iter().take_while(|line| line.starts_with(' ')).count());
        let text: String = text.iter().map(|line| line.trim_start()).collect();
        page += &format!("\n## {title}\n\n{text}\n```step\n{}```\n", keys.concat());
    }
    page
}
