use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Correctness, Key, Labels, Rule, Unclear};
use crate::base::text::Lang::{self, En, Ru};

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.to_owned()).collect()
}

fn key(answer: &str, lang: Lang) -> Key {
    Key::new(Rule::AnyOf, &[answer.to_owned()], &[], lang)
}

fn formula(text: &str) -> Key {
    Key::new(Rule::Formula, &[text.to_owned()], &[], En)
}

/// Each list has `|` between its answers.
#[track_caller]
fn marks(key: &Key, right: &str, asked_again: &str, wrong: &str) {
    for (answers, wanted) in [(right, "right"), (asked_again, "asked again"), (wrong, "wrong")] {
        for answer in answers.split('|').filter(|answer| !answer.is_empty()) {
            let found = match key.mark(answer) {
                Correctness::Right => "right",
                Correctness::Unclear(_) => "asked again",
                Correctness::Wrong => "wrong",
            };
            assert_eq!(found, wanted, "{answer}");
        }
    }
}

#[test]
fn numbers() {
    let unclear = "twenty one|3 * 7|nnn|42/2|21 or 22|21 thousand|21k|21n|2 1|21!|21²|>21|21 and a half|21/0|.|21%|12 percent|021|012";
    marks(&key("21", En), "21.|= 21|21 moves|n = 21|21,0|+21|\"21\"|２１|21 ход", unclear, "12|-21|2.1|12 moves");
    marks(&key("3:45", En), "03:45|3 : 45", "???", "3:54|13:45|3:045");
    marks(&key("21%", En), "21|21 %|21 percent", "0.21", "12%");
    marks(&key("-3", En), "—3|- 3|−3|–3", "--3", "3");
    marks(&key("1/2", En), "1 / 2|0.5|0,5|½|.5|2/4", "50%", "12|2/1|0.51|1½");
    marks(&key("1 1/2", En), "1½|3/2|1.5", "", "11/2");
    marks(&key("1/3", En), "⅓", "", "0.3333333333333333333333");
    marks(&key("x = 5", En), "5|x=5|X = 5.0", "", "y = 5|x = 6");
    marks(&key("18446744073709551615", En), "18,446,744,073,709,551,615", "", "18446744073709551614");
}

#[test]
fn the_language_decides_only_what_can_be_read_two_ways() {
    marks(&key("1,000", En), "1000|1 000|1\u{a0}000|1,000.0", "", "1|1.000");
    marks(&key("1,000", Ru), "1|1.0", "", "1000|1 000");
    marks(&key("1000000", Ru), "1 000 000|1,000,000", "", "");
    marks(&key("3,5", En), "3.5|3, 5", "", "35|5, 3");
    marks(&key("-0,1", En), "-0.1", "", "0,1");
    marks(&key("3,5", Ru), "3.5", "3, 5", "35");
}

#[test]
fn units() {
    marks(&key("4 litres", En), "4|4 Litres|4 liters|4 l|4l|4 л", "4 ml|4000 ml|4 kg", "5 litres|5");
    marks(&key("5 литров", Ru), "5|5 литра|5л|5 л.", "5 кг", "6 литров");
    marks(&key("7 ходов", Ru), "7|7 хода", "7 прыжков", "8 ходов");
    marks(&key("4 m²", En), "4|4 m2|4 m^2", "4 m|4 mm²", "42");
    marks(&key("50%", En), "50|50 percent", "0.5", "5%");
    marks(&key("2n", En), "2 n|2*n|n*2", "n + n", "2|2m");
    marks(&key("3 million", En), "3 Million", "", "3");
}

#[test]
fn a_key_with_a_leading_zero_is_a_string_of_digits() {
    marks(&key("00000101", En), "00000101|0000 0101|00000101.", "000000101|five|101.0", "101|0101|00000110|5");
    marks(&key("010", En), "010", "0010|010 moves", "10|011|100");
    marks(&key("00", En), "00", "000", "0");
    marks(&key("01, 10, 11", En), "01 10 11", "01, 010, 11", "1, 10, 11");
    marks(&Key::new(Rule::AllOf, &owned(&["001", "100"]), &[], En), "100, 001", "", "100, 1");
}

#[test]
fn a_leading_zero_that_the_key_lacks_is_asked_again_but_for_times() {
    marks(&key("100", En), "100", "0100|0101|00100.0", "101");
    marks(&key("0", En), "0|0.0", "00", "1");
    marks(&key("0.5", En), "0.5|.5|0,50", "00.5", "0.05");
    marks(&key("-5", En), "-5", "-05", "5");
    marks(&key("9.30", En), "09.30", "", "09.31");
    marks(&key("09.30", En), "9.30", "", "9.03");
    marks(&key("03:45", En), "3:45", "", "3:54");
    marks(&key("3:05", En), "03:05", "", "3:5");
    marks(&key("01/02/2030", En), "1/2/2030", "", "2/1/2030");
    marks(&key("01.02.2030", Ru), "01.02.2030", "1.2.2030", "02.01.2030");
    for key in [key("4, 4, 0", En), Key::new(Rule::AllOf, &owned(&["4", "0"]), &[], En)] {
        assert_eq!(key.mark("04, 4, 0"), Correctness::Unclear(Unclear::LeadingZero));
    }
}

#[test]
fn money() {
    marks(&key("£3.50", En), "3.50|3.5|£3.5|£ 3.50|3.50£|3.5 pounds|£3.50 each", "$3.50|350p|350 pence", "£3.05|350");
    marks(&key("$5", En), "5|$5.00|5$|5 dollars|5 USD", "€5|$5m|$5 m|$5 million", "$6|6");
    marks(&key("4 €", En), "4|€4|4€|4 euros|4 евро", "£4", "€40");
    marks(&key("120 ₽", Ru), "120|120 руб.|120р|120 рублей|₽120", "120 коп.|$120", "12 руб.");
    marks(&key("120 руб.", Ru), "120|120₽", "", "121 ₽");
    marks(&key("-£1,200", En), "-1200|£-1200", "", "£1200");
    marks(&key("5", En), "£5|5 €", "", "£6");
}

#[test]
fn letters_that_may_be_a_unit_or_algebra_are_asked_for() {
    marks(&key("50p", En), "50p|50 p|50 pence", "50|£0.50", "60|60p|5 pence");
    marks(&key("5m", En), "5m|5 m|5 metres|m*5", "5|500 cm", "6|6m");
    marks(&key("200g", En), "200 g|200 grams", "200|0.2 kg", "300|300g|300 grams");
    marks(&key("200 g", En), "200|200g", "0.2kg", "300g");
    marks(&key("60mph", En), "60 mph", "60", "70|70mph");
    marks(&key("10A", En), "10 A", "10", "11");
}

#[test]
fn a_word_that_changes_the_number_is_no_unit() {
    marks(&key("2", En), "2 pies", "2 pi|2pi|2π|2 π|2 пи|2 xy|2 tens|2 fifths|2 per cent|2 десятых", "");
    marks(&key("2 pi", En), "2π|2pi|2 * pi|pi*2", "", "2|3π");
    marks(&key("9 May", En), "9 may", "9|9 days|May 9", "9 June|8 May");
    marks(&key("1 December", En), "1 Dec", "1", "1 Nov");
    marks(&key("3 pm", En), "3pm|3 PM", "3", "3 am|3am");
    marks(&key("9", En), "9 May", "", "");
}

#[test]
fn no_numeral_or_operation_passes_for_a_unit() {
    let english = "2 root two|2 below zero|2 degrees below|2 twelfths|2 twentieths|2 times three|2 halves|2 grand";
    marks(&key("2", En), "2 roots|2 times|2 red apples|2 months|2 squares|2 seconds", english, "");
    let russian = "2 трети|2 третьих|2 четверти|2 пятые|2 двадцатых|2 сотые|2 ниже нуля|2 корня из двух|2 тысячи";
    marks(&key("2", Ru), "2 корня|2 раза|2 семьи|2 пятерки|2 цели|2 высоты|2 треугольника", russian, "");
}

#[test]
fn words_that_say_more_than_a_unit_are_part_of_the_answer() {
    marks(&key("3 steps left", En), "3 Steps Left|3 step left", "3|3 steps|3 left", "3 steps right|4 steps left");
    let turn = key("90 degrees clockwise", En);
    marks(&turn, "90° clockwise", "90|90 degrees|2 radians clockwise", "90 degrees anticlockwise");
    marks(&key("20% increase", En), "20 percent increase|20% rise", "20|20%|0.2", "20% decrease");
    marks(&key("2 obtuse angles", En), "2 obtuse angles", "2|2 angles", "2 acute angles");
    marks(&key("£3 profit", En), "3 pounds profit|£3.00 profit", "3|£3|$3 profit", "£3 loss");
    marks(&key("3 шага влево", Ru), "3 шага налево", "3|3 шага", "3 шага вправо");
    marks(&key("90 clockwise", En), "90 cw", "90", "90 anticlockwise");
    for unit in ["square metres", "miles per hour", "km/h", "degrees Celsius", "°C", "км в час", "кв. см", "apples"]
    {
        marks(&key(&format!("5 {unit}"), En), "5", "", "6");
    }
}

#[test]
fn what_may_well_mean_the_key_is_not_wrong() {
    marks(&key("yes", En), "Yes!", "y|Yes, it can|true|да", "no|No, it can't|maybe");
    marks(&key("нет", Ru), "Нет.", "нет, нельзя|н", "да");
    marks(&key("seven", En), "Seven", "7|8", "eight");
    marks(&key("1.125", En), "1.125", "1,125", "1,126");
    marks(&key("1000", Ru), "1 000", "1,000", "2,000");
}

#[test]
fn lists() {
    let right = "4,4,0|4 4 0|4; 4; 0|(4, 4, 0)|[4,4,0]|4, 4 and 0|4/4/0|4 l, 4 l, 0 l";
    marks(&key("4, 4, 0", En), right, "440|four", "4, 0, 4|4, 4|4, 4, 0, 0");
    marks(&key("1,5; 2", Ru), "1.5 2|1,5, 2|3/2; 2", "", "1; 5; 2|15; 2");
    marks(&key("3/5/0", En), "3 5 0|3 / 5 / 0", "", "3/0/5");
    marks(&key("(1; 2]", Ru), "(1;2]", "", "[1; 2]|(1; 2)");
}

#[test]
fn an_expression_under_answer_is_about_how_it_is_written() {
    marks(&key("2^n - 1", En), "2^n-1|2ⁿ − 1|-1 + 2^n|2**N - 1|(2^n) - 1", "2*2^(n-1) - 1|2^|no idea", "2n - 1|2ⁿ⁻¹");
    marks(&key("2⁵", En), "2^5", "32", "25|2*5");
    marks(&key("$2^{n} - 1$", En), "2^n-1", "", "2n - 1");
    marks(&key(r"$\frac{1}{2}$", En), "0.5", "", "12");
    marks(&formula(r"$\frac{n(n+1)}{2}$"), "(n^2 + n)/2", "", "n^2 + n/2");
    marks(&key("101₂", En), "101_2", "", "1012");
    marks(&key("x^2 + 2x + 1", En), "х² + 2х + 1", "(x + 1)^2", "x^2 + 1");
}

#[test]
fn words() {
    marks(&key("goat", En), "Goat.|the goat|a goat|«goat»|goat!", "пщфе|???", "goats|wolf|7");
    marks(&key("it can’t", En), "it can't|It  cant", "", "it can");
    marks(&key("C", En), "С|с|c", "", "B|C++|Б");
    marks(&key("ёж", Ru), "Еж|е\u{308}ж", "t;t", "уж");
    marks(&key("H₂O", En), "h2o", "", "H2O2");
    marks(&key("1-2", En), "1 - 2|1–2", "", "2-3|2-1|12");
    marks(&key("a - b", En), "a-b", "", "ab|a b|b - a");
    marks(&key("x-ray", En), "x ray|X - ray", "", "ray");
    marks(&key("x ≥ 2", En), "x>=2|2 ≤ x", "", "x > 2|2|x ≤ 2");
    marks(&key("RB_B", En), "r b _ b", "", "RBB_|RBB");
    marks(&key("<", En), "<", "", ">|<=");
    marks(&Key::new(Rule::AnyOf, &owned(&["0", "none"]), &[], En), "0|None", "1 - 1|nothing", "1");
}

#[test]
fn formulas() {
    let right = "n(n+2)|(n + 1)² − 1|2n+n*n|f(n) = n × n + 2 × n|n x (n + 2)|(n^3 + 2n^2)/n|N^2+2N|0,5(2n^2+4n)";
    let unclear = "k^2+2k|n^2 +|(n+2|n+2)|n2+2n|1/2n|9^9^9^9|n^9^9^9|(9^99)!|1/0|sqrt(n)|nnn|I don't know";
    let far = "n^2 + 2n + (n-1)(n-2)(n-3)(n-4)(n-5)(n-6)(n-7)(n-8)(n-9)(n-10)(n-11)(n-12)";
    marks(&formula("n^2 + 2n"), right, unclear, &format!("n^2+2|3n|15|n^2+2n+1/10^30|-n^2+2n|{far}"));
    marks(&formula("2^n - 1"), "2*2^(n-1) - 1|4^(n/2) - 1", "2^2n", "2n - 1|2^(n-1)|n^2 - 1");
    marks(&formula("mn + m + n"), "(m+1)(n+1)-1", "", "n^2 + 2n|mn + 2m|m^2 + 2m");
    marks(&formula("n!/(k!(n-k)!)"), "n!/k!/(n-k)!", "", "n!/k!");
    marks(&formula("(-1)^n"), "(-1)^(n+2)", "", "-1^n|1");
    marks(&formula("2^3^2"), "512", "n", "64");
    marks(&formula("n"), "", &format!("{}n|n{}", "(".repeat(3_000), "+0".repeat(1_000)), "");
    assert_eq!(formula("n").mark("9^9^9^9"), Correctness::Unclear(Unclear::TooLarge));
}

#[test]
fn all_of() {
    let all = |answers: &[&str], lang| Key::new(Rule::AllOf, &owned(answers), &[], lang);
    marks(&all(&["3", "5"], En), "3, 5|5 3|5,3|5 and 3|{3; 5}|3, 5, 5", "three|3 + 5", "3|3, 5, 7|35|3.5");
    marks(&all(&["1,5", "2"], Ru), "2; 1,5|1,5 и 2|2 1.5", "", "1, 5, 2");
    marks(&all(&["red fox", "owl"], En), "Owl, red fox|owl and red fox", "", "owl|owl, fox");
}

#[test]
fn a_choice_is_that_choice() {
    for choices in [["CO", "Co"], ["0101", "101"], ["2ⁿ − 1", "2n − 1"], ["1/2", "2/4"], ["C", "С"]] {
        for (right, wrong) in [(0, 1), (1, 0)] {
            let key = Key::new(Rule::AnyOf, &owned(&[choices[right]]), &owned(&choices), En);
            marks(&key, choices[right], "", choices[wrong]);
        }
    }
    marks(&Key::new(Rule::AnyOf, &owned(&["CO"]), &owned(&["CO", "Co"]), En), "", "co", "");
}

#[test]
fn labels_never_clash_and_are_never_guessed_at() {
    let labels = |choices: &[&str], lang| Labels::new(&owned(choices), lang);
    let shown = |choices: &[&str], lang| (0..choices.len()).map(|at| labels(choices, lang).of(at)).collect::<String>();
    assert_eq!([shown(&["one", "two", "n"], En), shown(&["one", "two", "n"], Ru)], ["abc", "абв"]);
    assert_eq!([shown(&["C", "A", "B"], En), shown(&["x", "y"], En), shown(&["В", "none"], En)], ["123", "12", "12"]);
    assert_eq!(shown(&["2", "a", "1"], En), "#1#2#3");
    let six = labels(&["10", "20", "30", "40", "50", "60"], Ru);
    let found = ["в", "В)", "b", "c", "с", "д", "е", "f", "e", "B", "ж"].map(|typed| six.find(typed));
    assert_eq!(found, [Some(2), Some(2), Some(1), Some(2), Some(2), Some(4), Some(5), Some(5), None, None, None]);
}

#[test]
fn a_reply_is_found_however_its_answer_is_spelt() {
    let typed = key("21", En).foreseeing(owned(&["0.5", "impossible"]));
    assert_eq!(["1/2", "Impossible!", "7"].map(|answer| typed.foreseen_as(answer)), [Some(0), Some(1), None]);
    assert_eq!(typed.mark("impossible"), Correctness::Wrong);
    assert_eq!(formula("2^n").foreseeing(owned(&["2n"])).foreseen_as("n + n"), Some(0));
    for choices in [&[][..], &["3", "5", "7", "9"]] {
        let all =
            Key::new(Rule::AllOf, &owned(&["3", "5"]), &owned(choices), En).foreseeing(owned(&["7", "3", "9, 7"]));
        let found = ["3; 5; 7", "3", "7; 9", "3; 9"].map(|answer| all.foreseen_as(answer));
        assert_eq!(found, [Some(0), Some(1), Some(2), None]);
    }
}

/// Each way to type `hundredths / 100`.
fn spellings(hundredths: i64, lang: Lang) -> Vec<String> {
    let (whole, part) = (hundredths.abs() / 100, hundredths.abs() % 100);
    let grouped = |between: &str| {
        let digits = whole.to_string();
        let groups: Vec<&str> =
            digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap()).collect();
        groups.join(between)
    };
    let mut sizes =
        vec![format!("{whole}.{part:02}"), format!("{whole},{part:02}"), format!("{},{part:02}00", grouped(" "))];
    sizes.push(format!("{}.{part:02}", grouped(",")));
    if part == 0 {
        sizes.extend([whole.to_string(), grouped(if lang == En { "," } else { "\u{202f}" })]);
    } else {
        sizes.extend([format!("{}/100", hundredths.abs()), format!("{whole} {part} / 100")]);
    }
    let signs: &[&str] = if hundredths < 0 { &["-", "− ", "—"] } else { &["", "+"] };
    let signed = sizes.iter().flat_map(|size| signs.iter().map(move |sign| format!("{sign}{size}")));
    signed.flat_map(|it| [format!("= {it}."), format!(" «{it}» "), format!("{it} moves"), it]).collect()
}

fn hundredths() -> impl Strategy<Value = i64> {
    prop_oneof![-2_000..2_000_i64, (-5_000..5_000_i64).prop_map(|whole| whole * 100), -1_000_000_000..1_000_000_000_i64]
}

fn langs() -> impl Strategy<Value = Lang> {
    prop::sample::select(vec![En, Ru])
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_number_equals_itself_however_it_is_typed(number in hundredths(), lang in langs(), pick: prop::sample::Index) {
        let spellings = spellings(number, lang);
        let own = pick.get(&spellings);
        for typed in &spellings {
            prop_assert_eq!(key(own, lang).mark(typed), Correctness::Right, "{} for {}", typed, own);
        }
    }

    #[test]
    fn different_numbers_never_match(number in hundredths(), lang in langs(), pick: prop::sample::Index) {
        let own = pick.get(&spellings(number, lang)).clone();
        let key = key(&own, lang);
        let near = [number + 1, number - 100, -number, number * 10, number * 100, number * 1_000, number / 1_000];
        for typed in near.into_iter().filter(|&other| other != number).flat_map(|other| spellings(other, lang)) {
            prop_assert_ne!(key.mark(&typed), Correctness::Right, "{} for {}", typed, own);
        }
    }

    #[test]
    fn a_list_equals_itself_and_no_other(items in prop::collection::vec(-20..2_000_i32, 2..6), lang in langs()) {
        let spelt = |items: &[i32], between| items.iter().map(i32::to_string).collect::<Vec<_>>().join(between);
        let (own, mut turned) = (key(&spelt(&items, ", "), lang), items.clone());
        turned.rotate_left(1);
        for between in [",", ", ", " ", ";", " ; "] {
            prop_assert_eq!(own.mark(&spelt(&items, between)), Correctness::Right);
            prop_assert_eq!(own.mark(&spelt(&turned, between)) == Correctness::Right, turned == items);
        }
    }

    #[test]
    fn any_text_equals_itself(text in "[a-cа-вё0-3²½ ,.;/^()=!'-]{1,12}|\\PC{1,8}", lang in langs()) {
        prop_assert_eq!(key(&text, lang).mark(&format!(" {text} ")), Correctness::Right);
    }

    #[test]
    fn words_equal_themselves_in_any_case(text in "[a-z]{2,8}( [a-z]{2,8})?|[а-яё]{2,8}( [а-яё]{2,8})?") {
        for typed in [text.to_uppercase(), format!("{text}."), format!("“{text}”"), text.replace(' ', "  ")] {
            prop_assert_eq!(key(&text, En).mark(&typed), Correctness::Right, "{}", typed);
        }
    }

    #[test]
    fn a_product_equals_its_expansion_and_no_other(a in -30..30_i64, b in -30..30_i64, power in 0..40_u32) {
        let own = formula(&format!("(n + {a})(n + {b})"));
        prop_assert_eq!(own.mark(&format!("n² + {}n + {}", a + b, a * b)), Correctness::Right);
        let nearly = format!("n² + {}n + {} + 1/{}", a + b, a * b, BigInt::from(10).pow(power));
        prop_assert_eq!(own.mark(&nearly), Correctness::Wrong);
    }
}
