//! Files as they are really saved mean what a clean one does.

use super::{JUGS, changed, clean, found, lesson, outline, report, shown};
use crate::support::{Machine, sample};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn the_samples_as_typed_solve_in_seven() {
    let machine = Machine::new();
    let files: Vec<_> = std::fs::read_dir(sample("as-typed")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 7);
    for file in files.iter().map(|file| file.to_str().unwrap()) {
        let problems = outline(&report(&machine, file, "en"));
        if file.contains("1251") {
            assert_eq!(problems, "not-utf8 1:1");
            continue;
        }
        assert_eq!(machine.run(&["solve", file, "--json"]).exits(0).json()["steps"][0]["optimal"], 7, "{file}");
        assert_eq!(problems, "", "{file}");
    }
}

#[test]
fn encodings_and_line_ends() {
    for file in ["jugs.yaml", "jugs-as-text.md"] {
        let text = changed(file, "Share the water", "Разделите воду");
        let expected = shown(file, &text);
        assert!(expected.contains("Разделите воду"));
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [
            marked.clone().into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \t\n")
                .replace("--- \t", "---")
                .replace("``` \t", "```")
                .replace("? \t", "?")
                .replace(". \t", ".")
                .into_bytes(),
            text.replace("  ", "\u{a0}\u{a0}").replace("## ", "##\u{a0}").into_bytes(),
            format!("{text}---\n").into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(shown(&file.to_uppercase(), &saved), expected, "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn no_encoding_is_guessed() {
    let (machine, text) = (Machine::new(), |key: &str| lesson(&[&format!("question: {{answer: {key}}}")]));
    for saved in [
        encoding_rs::WINDOWS_1251.encode(&text("Б")).0.into_owned(),
        encoding_rs::WINDOWS_1252.encode(&text("Moitié")).0.into_owned(),
        encoding_rs::WINDOWS_1250.encode(&text("Łukasz")).0.into_owned(),
        utf16(&text("Б"), u16::to_le_bytes),
    ] {
        machine.write("a.yaml", saved);
        let told = machine.run(&["export", "a.yaml", "--out", "a.html"]).exits(1).err;
        assert!(told.contains("save it as UTF-8"), "{told}");
    }
}

#[test]
fn places_count_in_the_file_as_saved() {
    let text = format!("\u{feff}title: Задача #2\r\n{}", lesson(&["text: я {{x}}"]).replace('\n', "\r\n"));
    let expected = "cut-by-comment? 1:15, unknown-placeholder 3:11";
    assert_eq!(found("a.yaml", &text), expected);
    assert_eq!(found("a.yaml", utf16(&text, u16::to_le_bytes)), expected);
}

#[test]
fn other_spellings_of_yaml() {
    let expected = shown("a.yaml", clean("jugs.yaml"));
    let lists =
        ["8, 5, 3", "8;5;3", "8 5 3", "[8 5 3]", "(8, 5, 3)", "['8', \"5\", 3.0]", "\n      - 8\n      - 5\n      - 3"];
    let changes = [
        ("jugs:", "JUGS :"),
        ("      - Which", "      Which"),
        ("    expect", "    help: ON\n    feedback: End\n\t\n    expect"),
        ("title", "%YAML 1.2\n---\ntitle"),
        ("capacities: [8, 5, 3]", "<<: &jugs {capacities: [8, 5, 3], goal: 1}"),
        ("\n      capacities: [8, 5, 3]\n      goal: [4, 4, 0]", " {capacities: 8, 5, 3, goal: 4,4,0}"),
    ];
    let changes = changes.into_iter().chain(lists.map(|list| ("[8, 5, 3]", list)));
    let fenced = format!("```yaml\n{}```\n", clean("jugs.yaml"));
    for text in changes.map(|(from, to)| changed("jugs.yaml", from, to)).chain([fenced]) {
        assert_eq!((found("a.yaml", &text).as_str(), &shown("a.yaml", &text)), ("", &expected), "{text}");
    }
}

#[test]
fn other_spellings_of_markdown() {
    let expected = shown("a.md", clean("jugs-as-text.md"));
    for (from, to) in [
        ("---\ntitle: Split it in half\n---", "# Split it in half"),
        ("---\ntitle", "title"),
        ("## Eight", "##Eight"),
        ("```step", "``` Step"),
        ("```step", "```yaml step"),
    ] {
        assert_eq!(shown("a.md", changed("jugs-as-text.md", from, to)), expected, "{to}");
    }
}

#[test]
fn other_spellings_of_rows_and_grids() {
    for [one, other] in [
        ["tokens: {red: 3, blue: 3}", "tokens: {start: r r r . b b b}"],
        ["grid: {start: 1 2 / 3 ., goal: 1 2 / . 3}", "grid: {start: [12, 3.], goal: [[1, 2], [_, 3]]}"],
        ["grid: {start: 1 2 / 3 ., goal: 1 2 / . 3}", "grid:\n  start: |\n    1, 2\n    3, .\n  goal: [1 2, . 3]"],
    ] {
        assert_eq!(shown("a.yaml", lesson(&[one])), shown("a.yaml", lesson(&[other])));
    }
}

#[test]
fn answers_keep_their_spelling() {
    let out = shown("a.yaml", lesson(&["question: {choices: [no, 5.10, 007, 1e3, null], answer: no}"]));
    for choice in ["no", "5.10", "007", "1e3", "null"] {
        assert!(out.lines().any(|line| line.ends_with(&format!(" {choice}"))), "{choice}: {out}");
    }
}

#[test]
fn a_lesson_means_the_same_in_either_syntax() {
    let text = "Use a Vec<String>.\n\n---\nnote: not front matter\n\n---\n\n### In {{optimal}} pours";
    let step = format!("title: Eight\ntext: |\n  {}\n{JUGS}\nhints: [Pour.]", text.replace('\n', "\n  "));
    let yaml = format!("title: Both\n{}", lesson(&["text: Hello", &step]));
    let markdown = format!("# Both\n\nHello\n\n## Eight\n\n{text}\n\n```step\n{JUGS}\nhints: [Pour.]\n```\n");
    let out = shown("a.yaml", yaml);
    assert!(["Vec<String>", "note: not front matter", "In 7 pours"].iter().all(|words| out.contains(words)), "{out}");
    assert_eq!(shown("a.md", markdown), out);
}

#[test]
fn files_that_are_not_lessons() {
    assert_eq!(found("a.yaml", " \n"), "empty-file 1:1");
    assert_eq!(found("a.yaml", b"PK\x03\x04\0\0\0\x08"), "not-text 1:1");
    assert_eq!(found("a.md", "{\\rtf1 Hello}"), "not-text 1:1");
    assert_eq!(found("a.yaml", "Dear class"), "not-a-lesson 1:1");
    assert_eq!(outline(&report(&Machine::new(), "a.yaml", "en")), "missing-file 1:1");
}

#[test]
fn null_is_an_answer_but_no_hint() {
    let step = "{text: Q, hints: [~, 'null', null], question: {answer: null, explain: ~}}";
    let machine = Machine::new();
    machine.write("a.yaml", lesson(&[step]));
    assert!(machine.run(&["check", "a.yaml"]).exits(0).out.contains("answer: null (words"));
    let told = machine.type_into(&["a.yaml", "--plain"], "hint\nhint\n").out;
    assert_eq!((told.matches("null").count(), told.contains('~')), (1, false), "{told}");
}

#[test]
fn a_comma_inside_min_or_max_ends_nothing() {
    let machine = Machine::new();
    for (step, listed) in [
        ("question: {answer: max(1, b, 2), choices: [max(1, b, 2), min(1,\n        2)]}", "max(1, b, 2)"),
        ("question: {all_of: ['max(1', '2)']}", "max(1 ("),
        ("{for: {d: [5, 6]}, number: {start: 1, goal: d, range: [0, 9], commands: {up: min(3n, d)}}}", "best 2, 2"),
    ] {
        machine.write("a.yaml", lesson(&[step]));
        let out = machine.run(&["check", "a.yaml"]).exits(0).out;
        assert!(out.contains(listed), "{out}");
    }
}
