//! Questions, and when two answers are the same.

use super::Template;
use crate::diagnostic::Problems;
use crate::limits;
use crate::text::{fold, t};
use crate::yaml::Node;

/// Choices are labelled a to z.
const MOST_CHOICES: usize = 26;

pub(crate) struct Question {
    /// Any of these is right. An open question has none.
    pub answers: Vec<Template>,
    pub choices: Vec<Template>,
    pub explain: Option<Template>,
}

impl Question {
    pub fn is_open(&self) -> bool {
        self.answers.is_empty()
    }

    /// All its texts.
    pub fn templates(&self) -> impl Iterator<Item = &Template> {
        self.answers.iter().chain(&self.choices).chain(&self.explain)
    }

    pub(super) fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        if node.scalar().is_some() {
            return problems.fail(&node.span, t!("question-needs-answer"));
        }
        let errors = problems.errors();
        let fields = node.fields(&["answer", "choices", "explain", "open"], problems)?;
        let explain = fields.get("explain").and_then(|node| Template::read(node, problems));
        if fields.flag("open", false, problems) {
            fields.one_of(&["open", "answer", "choices"], problems);
            return Some(Self { answers: Vec::new(), choices: Vec::new(), explain });
        }
        let choices = fields.get("choices").and_then(|node| {
            if node.mixes_commas(&problems.source) {
                return problems.fail(&node.span, t!("decimal-commas"));
            }
            // `6 7 8` is three choices, and `two litres, three litres` is two.
            let spaced = node.scalar().is_some_and(|text| !text.contains([',', ';']));
            let choices = if spaced { node.words(problems) } else { node.phrases(problems) }?;
            if !(2..=MOST_CHOICES).contains(&choices.len()) {
                return problems
                    .fail(&node.span, t!("wrong-choice-count", count = choices.len(), limit = MOST_CHOICES));
            }
            node.warn_if_cut(problems);
            Some(texts(&choices, problems))
        });
        let answer = fields.require("answer", "answer: 7", problems)?;
        if answer.items().is_empty() {
            problems.error(&answer.span, t!("empty-value", key = "answer"));
        }
        if let Some(extra) = answer.items().get(limits::ANSWERS) {
            return problems.fail(&extra.span, t!("too-many-answers", limit = limits::ANSWERS));
        }
        let answers = texts(answer.items(), problems);
        (problems.errors() == errors).then(|| Self { answers, choices: choices.unwrap_or_default(), explain })
    }
}

fn texts(nodes: &[Node], problems: &mut Problems) -> Vec<Template> {
    let text = |node: &Node| {
        let text = Template::read(node, problems)?;
        if node.scalar().is_some_and(|text| text.trim().is_empty()) {
            problems.fail(&node.span, t!("empty-item"))
        } else {
            Some(text)
        }
    };
    nodes.iter().filter_map(text).collect()
}

/// Letter case, extra spaces and surrounding quotes make no difference, and numbers are numbers.
pub(crate) fn same_answer(one: &str, other: &str) -> bool {
    let [one, other] = [one, other]
        .map(|text| fold(text.trim().trim_matches(['"', '“', '”', '«', '»', '„'])).replace(['−', '–'], "-"));
    one == other || readings(&one).iter().any(|number| readings(&other).contains(number))
}

pub(crate) fn is_number(text: &str) -> bool {
    !readings(text.trim()).is_empty()
}

/// Each number that `text` could mean, in one spelling: `1,000` is 1000, and 1 too.
fn readings(text: &str) -> Vec<String> {
    let (sign, digits) =
        text.strip_prefix('-').map_or(("", text.strip_prefix('+').unwrap_or(text)), |digits| ("-", digits));
    let reading = |(point, thousands): (char, char)| {
        let (whole, fraction) = digits.split_once(point).unwrap_or((digits, ""));
        let groups: Vec<&str> = whole.split(thousands).collect();
        let grouped = (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let whole = groups.concat();
        let is_number =
            whole.len() + fraction.len() > 0 && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        let plain = format!("{}.{}", whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
        (is_number && (groups.len() == 1 || grouped))
            .then(|| if plain == "." { plain } else { format!("{sign}{plain}") })
    };
    [('.', ','), ('.', ' '), (',', ' ')].into_iter().filter_map(reading).collect()
}

#[cfg(test)]
mod tests {
    use super::same_answer;

    #[test]
    fn numbers_are_compared_as_numbers() {
        for (typed, answer) in [
            ("7.0", "7"),
            ("7,0", "7"),
            ("007", "7"),
            ("1,000", "1000"),
            ("1,000", "1"),
            ("1 023", "1023"),
            ("-0", "0"),
            ("5,1", "5.10"),
            (" Two  JUGS ", "two jugs"),
            ("−3", "-3"),
        ] {
            assert!(same_answer(typed, answer), "{typed} is {answer}");
        }
        for (typed, answer) in [
            ("70", "7"),
            ("1,00", "100"),
            ("7 0", "70"),
            ("-7", "7"),
            (".", "0"),
            ("18446744073709551615", "18446744073709551614"),
        ] {
            assert!(!same_answer(typed, answer), "{typed} is not {answer}");
        }
    }
}
