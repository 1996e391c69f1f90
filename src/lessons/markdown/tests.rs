//! What each piece of the dialect comes to in a terminal.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Piece, Row, inline, pieces, plain, render};

#[track_caller]
fn assert_shown(cases: &[(&str, &str)]) {
    let shown = cases.iter().map(|&(source, expected)| (source, plain(source).join("\n"), expected));
    let wrong: Vec<_> = shown.filter(|(_, shown, expected)| shown != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn these_stay_as_typed() {
    let texts = [
        "2*3*4",
        "(a+b)*c*(d+e)",
        "2**3 + 2**2",
        "$5 or $10",
        "5$, 10$",
        "$5-$10",
        "$\\frac{1}$",
        "100%% sure",
        "a <sup> b",
    ];
    assert_shown(&texts.map(|text| (text, text)));
    for text in ["2*3*4", "1.", "-3", "a_b_c", "*", "<!-- a -->"] {
        assert_eq!(inline(text), text);
    }
    assert_eq!(inline("$2^n$ or 2<sup>n</sup> <!-- right -->"), "2ⁿ or 2ⁿ");
}

#[test]
fn emphasis_and_escapes_keep_their_meaning() {
    assert_shown(&[("**R**ed, un**fair**", "Red, unfair"), ("**2*3*4**", "2*3*4"), ("\\[1\\] \\$x$", "[1] $x$")]);
    assert_shown(&[("### The set {1, 2}", "The set {1, 2}"), ("`$a$ 2*3 <br> %%b%%`", "$a$ 2*3 <br> %%b%%")]);
}

#[test]
fn comments_are_hidden() {
    assert_shown(&[
        ("a <!-- b\n\n```\nc --> d `<!-- e -->`", "a d <!-- e -->"),
        ("<!-- a <!-- b --> c -->\nd", "d"),
        ("a\n[//]: # (b (c))\nd", "a d"),
        ("%%\na\n\nb\n%%\nc", "c"),
        ("a <!-- b\n\nc", "a\n\nc"),
        ("<details><summary>Key</summary>7[^1]</details>\nb\n\n[^1]: seven", "Key […]\n\nb"),
    ]);
}

#[test]
fn flattened_maths_keeps_its_meaning() {
    assert_shown(&[
        ("$\\frac{n(n+1)}{2}$, $\\frac{a+b}{2c}$", "n(n + 1)/2, (a + b)/(2c)"),
        ("$\\frac12 x$, $2\\frac12$, $1/\\frac{a}{b}$", "(1/2)x, 2 1/2, 1/(a/b)"),
        ("$2^10$, $2^{n/2}$, $(a+b)^2$, $-x_1^2$", "2¹⁰, 2^(n/2), (a + b)², −x₁²"),
        ("$\\sqrt{x+1} \\le 50%$, $\\binom{n}{k}$, $\\log_2 n$", "√(x + 1) ≤ 50%, C(n, k), log₂ n"),
        ("a $$x=1 \\\\ y=2$$ b", "a\n    x = 1\n    y = 2\nb"),
    ]);
}

#[rustfmt::skip]
const TEX: [&str; 40] = [
    "{", "}", "^", "_", "&", "\\\\", "[", "]", "<", ">", "\"", "я", "1", "x", " ", "~", "%", "#", "<script>", "{<script>}",
    "\\frac", "\\sqrt", "\\text", "\\operatorname", "\\left", "\\right", "\\not", "\\color", "\\hspace", "\\big", "\\hline",
    "\\begin{array}{|c}", "\\end{array}", "\\begin{cases}", "\\end{cases}", "\\mathbb", "\\def", "\\&", "\\hat", "\\sum",
];

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() })]

    #[test]
    fn maths_holds_no_tag_but_mathml(scraps in prop::collection::vec(prop::sample::select(&TEX[..]), 1..7)) {
        for piece in pieces(&format!("$${}$$", scraps.concat())) {
            if let Piece::Maths(formula) = piece {
                let is_mathml = |tag: &str| tag.trim_start_matches('/').starts_with('m');
                prop_assert!(formula.mathml.split('<').skip(1).all(is_mathml), "{}", formula.mathml);
            }
        }
    }
}

fn shown(source: &str, width: usize) -> String {
    let rows = render(source, Some(width)).into_iter();
    let text = |row: Row| row.into_iter().map(|run| run.text).collect::<String>().trim_end().to_owned();
    rows.map(text).collect::<Vec<_>>().join("\n")
}

#[test]
fn lists_and_quotes_hang() {
    assert_eq!(shown("- one two three\n  - four five six", 12), "• one two\n  three\n  • four\n    five six");
    assert_eq!(shown("9. one two\n10. six", 8), "9. one\n   two\n10. six");
    assert_eq!(shown("> one two\n>\n> six", 6), "│ one\n│ two\n│\n│ six");
}

#[test]
fn wide_characters_wrap_by_display_width() {
    assert_eq!(shown("日本語の文", 5), "日本\n語の\n文");
}

#[test]
fn tables_line_up_and_shrink() {
    assert_eq!(shown("|a|total|\n|-|-:|\n|one|5|", 20), "a   │ total\n────┼──────\none │     5");
    assert_eq!(shown("|a|b|\n|-|-|\n|one two six|x|", 11), "a       │ b\n────────┼──\none two │ x\nsix     │");
}

#[test]
fn nothing_is_dropped_and_nothing_escapes() {
    assert_eq!(shown("a Vec<String> ![a jug](j.png) [map](http://x)", 60), "a Vec<String> [a jug] map (http://x)");
    assert_eq!(shown("&#27;[31m \u{202e}", 20), "\u{fffd}[31m \u{fffd}");
    assert_eq!(shown("```\n\ta  b\n```", 20), "      a  b");
}

#[test]
fn emphasis_keeps_a_word_whole() {
    let rows = render("aa **b**c", Some(4));
    assert_eq!(
        rows[1].iter().map(|run| (run.text.as_str(), run.look.strong)).collect::<Vec<_>>(),
        [("b", true), ("c", false)]
    );
}
