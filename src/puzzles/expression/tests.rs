use super::lex::SyntaxError;
use super::*;
use crate::base::text::Text;

fn names() -> Names<'static> {
    Names { plain: vec!["n"], fields: vec!["size"], owners: vec![] }
}

fn value(text: &str) -> Result<i64, Undefined> {
    parse(text, &names()).unwrap().eval(&|_| 6)
}

fn error(text: &str) -> (&'static str, usize) {
    let SyntaxError { span, message: Text::Message(code, _) } = parse(text, &names()).unwrap_err() else { panic!() };
    (code, span.start)
}

#[test]
fn operators_bind_as_documented() {
    for (text, expected) in [
        ("1 + 2 * 3", 7),
        ("10 - 3 - 2", 5),
        ("-n * 2", -12),
        ("(1 + 2) * N", 18),
        ("not 1 == 2", 1),
        ("1 or 1 and 0", 1),
        ("not 0 and 0", 0),
        ("n = 6", 1),
        ("-7 % 3", 2),
        ("-7 % -3", 2),
        ("n × 2 − 1", 11),
        ("5 and 7", 1),
        ("0 and 1 / 0", 0),
        ("max(size) >= 6", 1),
        ("2 ^ 3 ^ 2", 512),
        ("-n ^ 2", -36),
        ("2n^2 + 3(n - 1)", 87),
        ("0 ^ 0", 1),
        ("(-1) ^ -9999999999", -1),
        ("7 div 2 * 2", 6),
        ("-7 div 2", -4),
        ("7 div -2", -4),
        ("-7 div -2", 3),
        ("min(n, 4) + max(1, n + 1, min(2, 3))", 11),
        ("max(max(size), 7)", 7),
        ("n ÷ 2 · 3 ≥ 9 и n ≤ 6 и n ≠ 5", 1),
        ("не n = 6 или 0", 0),
        ("0or 1", 1),
    ] {
        assert_eq!(value(text), Ok(expected), "{text}");
    }
}

#[test]
fn division_is_exact_and_overflow_is_caught() {
    assert_eq!(value("n / 3"), Ok(2));
    assert_eq!(value("n / 4"), Err(Undefined::Inexact));
    assert_eq!(value("n % 0"), Err(Undefined::Inexact));
    assert_eq!(value("9223372036854775807 + 1"), Err(Undefined::Overflow));
    assert_eq!(value("(-9223372036854775807 - 1) / -1"), Err(Undefined::Overflow));
    assert_eq!(value("(-9223372036854775807 - 1) % -1"), Ok(0));
}

#[test]
fn errors_point_at_their_place() {
    assert_eq!(error("n + m"), ("unknown-name", 4));
    assert_eq!(error("2 n"), ("unexpected-in-expression", 2));
    assert_eq!(error("min(n + 1)"), ("missing-in-expression", 8));
    assert_eq!([error("12 / 2n"), error("2^2n")], [("unclear-product", 5), ("unclear-product", 2)]);
    assert_eq!(error("1 < n < 3"), ("chained-comparison", 6));
    assert_eq!(error("n +"), ("unfinished-expression", 2));
    assert_eq!(error("(n"), ("missing-in-expression", 1));
    assert_eq!(error("99999999999999999999"), ("overflow", 0));
    assert_eq!(error(&"(".repeat(65)), ("too-deep", 64));
    assert_eq!(error(&"1+".repeat(600)), ("expression-too-long", 1000));
}

#[test]
fn a_power_is_exact_and_never_slow() {
    assert_eq!(value("n ^ n ^ n"), Err(Undefined::Overflow));
    assert_eq!(value("2 ^ 9999999999"), Err(Undefined::Overflow));
    assert_eq!(value("2 ^ -1"), Err(Undefined::Inexact));
    assert_eq!(value("n div 0"), Err(Undefined::Inexact));
    assert_eq!(value("(-9223372036854775807 - 1) div -1"), Err(Undefined::Overflow));
    assert_eq!(error(&"2^".repeat(70)).0, "too-deep");
}

#[test]
fn an_operator_is_never_a_name() {
    for word in super::OPERATOR_WORDS {
        let names = Names { plain: vec![word], ..Names::default() };
        assert!(parse(&format!("{word} + 1"), &names).is_err(), "{word}");
    }
}

#[test]
fn a_bound_is_given_only_where_nothing_can_overflow() {
    let bound = |text, reach| parse(text, &names()).unwrap().bound(reach);
    assert_eq!(bound("n * n - 5", 1_000), Some(1_000_005));
    assert_eq!([bound("n * n > 1", 1 << 32), bound("2 ^ n = 8", 1_000)], [None, None]);
}
