//! Slips of typing and pasting: each gets one message, with its cause, at its place.

use super::{assert_problems, changed, clean};

fn assert_slips(sample: &str, slips: &[(&str, &str, &str)]) {
    assert_problems(sample, slips.iter().map(|&(from, to, expected)| (changed(sample, from, to), expected)));
}

#[test]
fn titles_that_yaml_would_misread() {
    let titles = [
        ("“Lesson 2: jugs”", "unquoted-colon 1:17"),
        ("Jugs:", "unquoted-colon 1:12"),
        ("\"Jugs\" and more", "needs-quotes 1:8"),
        ("[Draft] jugs", "needs-quotes 1:8"),
        ("**Jugs**", "needs-quotes 1:8"),
        ("*Jugs", "needs-quotes 1:8"),
        ("!Wow jugs", "needs-quotes 1:8"),
        ("'Tis a jug", "unclosed-quote 1:8"),
        ("&more jugs", "unused-anchor? 1:8"),
        ("#1 jugs", "empty-value 1:1"),
        ("Task # 1", "cut-by-comment? 1:13"),
        ("Task  # a note", ""),
        (r#""C:\new""#, "backslash-escape? 1:11"),
        (r#""C:\Users""#, "bad-escape 1:13"),
        ("Jugs\nand more", "stray-line 2:1"),
    ];
    assert_slips("jugs.yaml", &titles.map(|(title, expected)| ("Split it in half", title, expected)));
}

#[test]
fn keys_and_colons() {
    let slips = [
        ("title: ", "title:", "space-after-colon 1:6"),
        ("title: ", "title = ", "stray-line 1:1"),
        ("goal: ", "goal:", "space-after-colon 8:11"),
        ("jugs:", "jugs", "stray-line 6:5"),
        ("expect: 7", "expect: 7\n    Expect: 7", "duplicate-key 10:5"),
        ("expect: 7", "expect:", "empty-value 9:5"),
        ("goal", "gоal", "unknown-key 8:7"),
        ("Which amounts", "Think: which amounts", "unquoted-colon 11:9"),
        ("Which amounts", "{{optimal}} amounts", "unquoted-placeholder 11:9"),
        ("    jugs", "---\n    jugs", "several-documents 6:1"),
    ];
    assert_slips("jugs.yaml", &slips);
}

#[test]
fn indentation_and_bullets() {
    let slips = [
        ("      Share", "\tShare", "tab-indent 5:1"),
        ("      Share", "Share", "stray-line 5:1"),
        ("      goal", "     goal", "bad-indent 8:6"),
        ("      goal", "    goal", "outdented-key 8:5"),
        ("      capacities: [8, 5, 3]\n      goal", "    capacities: [8, 5, 3]\n    goal", "outdented-key 7:5"),
        ("    jugs", "      jugs", "puzzle-in-text 6:7"),
        ("  - id", "  -id", "odd-dash 3:3"),
        ("  - id", "  – id", "odd-dash 3:3"),
        ("  - id", "  * id", "odd-dash 3:3"),
        ("- Which", "• Which", "odd-dash? 11:7"),
        ("pours.\n", "pours.\n     # Next\n", "heading-read-as-comment? 6:6"),
        ("text: |", "text:\n      # Sharing", "heading-read-as-comment? 5:7"),
    ];
    assert_slips("jugs.yaml", &slips);
}

#[test]
fn lists_and_braces() {
    let slips = [
        ("[8, 5, 3]", "[8, 5, 3", "unclosed-bracket 7:19"),
        ("[8, 5, 3]", "[8,, 5, 3]", "bad-brackets 7:22"),
        ("[8, 5, 3]", "1,5; 3", "mixed-separators 7:19"),
        ("[8, 5, 3]", "[1,5; 3]", "mixed-separators 7:20"),
        ("[8, 5, 3]", "8, 5, 3 litres", "not-a-number 7:25"),
    ];
    assert_slips("jugs.yaml", &slips);
    let slips = [
        ("capacities: [8", "capacities:[8", "space-after-colon 6:26"),
        ("3], goal", "3] goal", "bad-brackets 6:38"),
        ("goal: [4, 4, 0]", "goal: 4, tap", "comma-in-braces 6:48"),
    ];
    assert_slips("homework.yaml", &slips);
}

#[test]
fn markdown() {
    let slips = [
        ("```step", "```yaml", "unmarked-step-block 13:1"),
        ("```step\nid: even", "```\nid: even", "unmarked-step-block? 23:1"),
        ("7\n```", "7", "unclosed-fence 11:1"),
        ("## Only", "### Only", "second-step-block 21:1"),
        ("half\n---", "half", "unclosed-front-matter 1:1"),
        ("Split it", "Part 2: it", "unquoted-colon 2:14"),
        ("Split it", "Task #2", "cut-by-comment? 2:13"),
        ("expect: 7", "\texpect: 7", "tab-indent 14:1"),
        ("expect: 7", "expect: 6", "wrong-expect 14:9"),
        ("expect: 7", "title: Again", "given-twice-in-markdown 12:1"),
        ("{{optimal}}", "{{even.optimal}}", "placeholder-without-value 9:44"),
    ];
    assert_slips("jugs-as-text.md", &slips);
}

#[test]
fn a_broken_block_hides_nothing_in_the_others() {
    let text = changed("jugs-as-text.md", "3], goal", "3, goal").replace("impossible", "3");
    assert_problems("a.md", [(text, "unclosed-bracket 13:20, no-solution 23:1")]);
}

#[test]
fn the_other_syntax_s_extension() {
    assert_problems("a.yaml", [(clean("jugs-as-text.md"), "wrong-extension 11:1")]);
    assert_problems("a.md", [(clean("jugs.yaml"), "wrong-extension 2:1")]);
}
