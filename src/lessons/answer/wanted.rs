//! The sort of answer that a key wants, and its unit. It is all that a test may tell of the key.

use super::reading::Reading;
use super::tidy::Tidy;
use super::{Correctness, Formula, Key, Rule, Unclear};
use crate::base::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// One or more, since how many there are may be the answer, and `1,2` may be either.
    Numbers {
        unit: Option<String>,
    },
    Formula,
    Anything,
}

impl Wanted {
    pub fn of(rule: Rule, answers: &[String], lang: Lang) -> Self {
        match rule {
            Rule::Formula => Self::Formula,
            Rule::AllOf | Rule::Order | Rule::Match | Rule::Parts => Self::Anything,
            Rule::AnyOf => {
                let mut each = answers.iter().map(|answer| Reading::new(answer, lang).numbers_in());
                let shared = each.next().filter(|first| each.all(|other| other == *first)).flatten();
                shared.map_or(Self::Anything, |unit| Self::Numbers { unit })
            }
        }
    }

    /// A key that wants the same.
    pub fn stand_in(&self) -> String {
        match self {
            Self::Numbers { unit: Some(unit) } => format!("1 {unit}"),
            Self::Numbers { unit: None } => "1".to_owned(),
            Self::Formula => "x".to_owned(),
            Self::Anything => "?".to_owned(),
        }
    }

    /// Why `answer` is not of this sort.
    pub fn doubt(&self, answer: &str, lang: Lang) -> Option<Unclear> {
        match self {
            Self::Anything => None,
            Self::Formula => Formula::parse(&Tidy::new(answer).text, None, lang).err(),
            Self::Numbers { unit } => match Key::new(Rule::AnyOf, &[self.stand_in()], &[], lang).mark(answer) {
                Correctness::Unclear(Unclear::JustTheNumber) if unit.is_none() && answer.contains([',', ';']) => {
                    Some(Unclear::JustNumbers)
                }
                Correctness::Unclear(
                    why @ (Unclear::NeedsNumber | Unclear::JustTheNumber | Unclear::WorkItOut | Unclear::OtherUnit(_)),
                ) => Some(why),
                // The other doubts depend on how the real key is written.
                _ => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stand_in_wants_what_the_key_did() {
        let keys = ["7", "-0.5", "1/2", "3,5", "4 litres", "21%", "3 m²", "(1; 2)", "1, 2, 3", "2^5", "yes", "да"];
        let keys = keys.into_iter().chain([
            "0101",
            "£3.50",
            "120 руб.",
            "200g",
            "9 May",
            "5 km/h",
            "20 °C",
            "7 ходов",
            "5 коп.",
        ]);
        for (key, lang) in keys.flat_map(|key| [(key, Lang::En), (key, Lang::Ru)]) {
            let wanted = Wanted::of(Rule::AnyOf, &[key.to_owned()], lang);
            assert_eq!(Wanted::of(Rule::AnyOf, &[wanted.stand_in()], lang), wanted, "{key}");
            assert_eq!(wanted.doubt(key, lang), None, "{key}");
        }
    }

    #[test]
    fn it_tells_nothing_of_a_keys_value() {
        let wanted = |key: &str| Wanted::of(Rule::AnyOf, &[key.to_owned()], Lang::En);
        for [one, other] in [
            ["0101", "1101"],
            ["00, 01", "10, 11"],
            ["£3.50", "£12"],
            ["50p", "5p"],
            ["9 May", "1 June"],
            ["3 am", "3 pm"],
            ["1 litre", "5 litres"],
            ["1 литр", "5 l"],
            ["1 move", "7"],
            ["3 части", "1 часть"],
            ["4,4,0", "1,2"],
            ["3,5", "4"],
            ["3", "3, 5"],
            ["3 steps left", "yes"],
            ["90 degrees clockwise", "yes"],
            ["20% increase", "yes"],
            ["£3 profit", "yes"],
            ["3 left, 2 up", "yes"],
        ] {
            assert_eq!(wanted(one), wanted(other), "{one}");
        }
        assert_eq!(wanted("1101").doubt("0101", Lang::En), None);
        assert_eq!(wanted("3 steps left").doubt("3 steps right", Lang::En), None);
        assert_eq!(wanted("2 triangles").doubt("2 squares", Lang::En), None);
        assert_eq!(wanted("4, 4, 0").doubt("4, 4, none", Lang::En), Some(Unclear::JustNumbers));
        assert_eq!(wanted("1 litre").doubt("1000 ml", Lang::En), Some(Unclear::OtherUnit("litres".to_owned())));
    }
}
