//! Right, wrong or asked again.

use super::*;

/// The key, then what is right, asked again and wrong.
const TABLE: [(&str, [&[&str]; 3]); 11] = [
    ("21", [&["21.", "= 21", "21 moves"], &["twenty one", "3 * 7", "nnn"], &["12"]]),
    ("-3", [&["—3", "- 3"], &[], &["3"]]),
    ("1/2", [&["1 / 2", "0.5", "0,5", "½"], &[], &["12"]]),
    ("1,000", [&["1000", "1 000"], &[], &["1"]]),
    ("4 litres", [&["4", "4 Litres"], &[], &["5 litres"]]),
    ("4, 4, 0", [&["4,4,0", "4 4 0", "4; 4; 0"], &[], &["4, 0, 4"]]),
    ("2^n - 1", [&["2^n-1", "2ⁿ − 1"], &[], &["2n - 1"]]),
    ("2⁵", [&["2^5"], &[], &["25"]]),
    ("goat", [&["Goat."], &[], &[]]),
    ("it can’t", [&["it can't"], &[], &[]]),
    ("C", [&["С"], &[], &[]]),
];

#[test]
fn each_way_of_typing_gets_its_mark() {
    let mut cases = Vec::new();
    for (key, columns) in TABLE {
        for (answers, result) in columns.into_iter().zip(["optimal 0", "unsolved 0", "unsolved 1"]) {
            cases.extend(answers.iter().map(|&typed| (key, typed, result)));
        }
    }
    let step =
        |(index, (key, ..)): (usize, &(&str, &str, &str))| format!("id: q{index}, question: {{answer: \"{key}\"}}");
    let steps: Vec<String> = cases.iter().enumerate().map(step).collect();
    let student = Student::with(&steps.iter().map(String::as_str).collect::<Vec<_>>());
    student.types(&cases.iter().flat_map(|&(_, typed, _)| [typed, "next"]).collect::<Vec<_>>());
    let results = student.results();
    assert_eq!(results.len(), cases.len());
    for ((key, typed, wanted), found) in cases.into_iter().zip(results) {
        assert_eq!(found, wanted, "{typed} for {key}");
    }
}

#[test]
fn an_answer_that_is_asked_for_again_gets_a_reason_and_costs_nothing() {
    let student = Student::with(&["question: {answer: 21}"]);
    let out = student.types(&["twenty one", "3 * 7", &"9".repeat(4_001), "21"]);
    has(&out, &["Type it in digits", "Work it out", "4001 characters", "4000"]);
    assert_eq!(student.results(), ["optimal 0"]);
}

#[test]
fn the_courses_language_decides_a_comma_and_the_readers_does_not() {
    for (text, lang, result) in [("How much?", "ru", "optimal 0"), ("Сколько?", "en", "unsolved 0")] {
        let student = Student::with(&[&format!("text: '{text}', question: {{answer: 1000}}")]);
        student.types_in(lang, &["1,000"]);
        assert_eq!(student.results(), [result]);
    }
}

#[test]
fn the_same_wrong_answer_counts_once_even_in_another_sitting() {
    let student = Student::with(&["question: {answer: 7}"]);
    student.types(&["6", "8", "6"]);
    has(&student.types(&["8.0"]), &["tried that answer already"]);
    assert_eq!(student.results(), ["unsolved 2"]);
}

#[test]
fn a_choice_that_only_looks_right_is_wrong() {
    let (superscript, alike) = (include_str!("lessons/superscript.yaml"), include_str!("lessons/choices-alike.yaml"));
    for (lesson, wrong, right) in
        [(superscript, "a", "b"), (superscript, "2n − 1", "2^n-1"), (alike, "b", "a"), (alike, "101", "0101")]
    {
        let student = Student::with_lesson(lesson);
        student.types(&[wrong, right]);
        assert_eq!(student.results(), ["solved 1"], "{wrong}, {right}");
    }
}

#[test]
fn choices_that_are_letters_are_numbered() {
    let student = Student::with_lesson(include_str!("lessons/letter-choices.yaml"));
    has(&student.types(&["3"]), &["1) C", "2) A", "3) B"]);
    assert_eq!(student.results(), ["optimal 0"]);
}

#[test]
fn russian_labels_are_russian_and_the_latin_ones_still_work() {
    let step = "question: {choices: [10, 20, 30, 40, 50, 60], answer: 30}";
    for (typed, result) in [("в", "optimal 0"), ("c", "optimal 0"), ("b", "unsolved 1"), ("e", "unsolved 0")] {
        let student = Student::with(&[step]);
        has(&student.types_in("ru", &[typed]), &["а) 10", "б) 20", "в) 30"]);
        assert_eq!(student.results(), [result], "{typed}");
    }
}

#[test]
fn a_stored_answer_that_is_not_understood_is_not_held_against_the_student() {
    let student = Student::with(&["id: q, text: How many, question: {answer: many}"]);
    student.types(&["nnn", "21 moves"]);
    assert_eq!(student.results(), ["unsolved 2"]);
    student.0.write(LESSON, lesson(&["id: q, text: How many, question: {answer: 21}"]));
    assert_eq!(student.results(), ["optimal 0"]);
}

#[test]
fn digits_money_and_units() {
    let keys = include_str!("../../samples/defaults/keys.yaml");
    let student = Student::with_lesson(keys);
    has(&student.types(&["101", "next", "3.50", "next", "200"]), &["the number, and what goes after it"]);
    assert_eq!(student.results(), ["unsolved 1", "optimal 0", "unsolved 0"]);
    let student = Student::with_lesson(keys);
    student.types(&["00000101", "next", "£3.5", "next", "200", "200 g"]);
    assert_eq!(student.results(), ["optimal 0"; 3]);
}

#[test]
fn check_lists_each_key_and_how_it_is_read() {
    let keys = [
        ("answer: '00000101'", "answer: 00000101 (exactly these digits)"),
        ("answer: £3.50", "answer: £3.50 (the number 3.5, with or without \"£\")"),
        ("answer: 200g", "answer: 200g (a number, which needs its letters after it)"),
        ("answer: 9 May", "answer: 9 May (the number 9, which needs \"may\" after it)"),
        ("answer: '1,000'", "answer: 1,000 (the number 1000)"),
        ("answer: '-0,05'", "answer: -0,05 (the number -0.05)"),
        ("answer: 2/6", "answer: 2/6 (the number 1/3)"),
        ("answer: '3,5'", "answer: 3,5 (the number 3.5 or 2 numbers, in this order)"),
        ("answer: '4, 4, 0'", "answer: 4, 4, 0 (3 numbers, in this order)"),
        ("answer: 2^n - 1", "answer: 2^n - 1 (an expression, written in this form)"),
        (
            "answer: [0, none]",
            "any one of these is right: 0 (the number 0); none (words, in capitals or small letters)",
        ),
        ("all_of: [3, 5]", "all of these, in any order: 3 (the number 3); 5 (the number 5)"),
        ("formula: n(n + 2)", "answer: n(n + 2) (or any equal formula)"),
        ("answer: goat, choices: [wolf, goat]", "right choice: goat"),
        ("answer: '{{jugs.optimal}}'", "answer: 7 (the number 7)"),
    ];
    let mut steps: Vec<String> = keys.iter().map(|(key, _)| format!("question: {{{key}}}")).collect();
    steps.push("id: jugs, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}".to_owned());
    let teacher = Student::with(&steps.iter().map(String::as_str).collect::<Vec<_>>()).0;
    let out = teacher.run(&["check", LESSON]).exits(0).out;
    let listed = out.lines().skip(1).take(keys.len()).map(|line| line.trim().split_once("  ").unwrap().1.trim());
    assert_eq!(listed.collect::<Vec<_>>(), keys.map(|(_, listed)| listed));
}

#[test]
fn a_default_share_never_pays_more_for_a_worse_result() {
    let (best, long) = ("1-2 2-3 3-1 2-3 1-2 2-3 3-1", "1-3 3-2 1-3 3-2 2-1 3-2 1-3 3-2");
    let points = |course: &str, lesson: &str| {
        let (machine, jugs) = (Machine::new(), "points: 100, jugs: {capacities: [8, 5, 3], goal: [4, 4, 0]}");
        machine.write("c/course.yaml", format!("credit: {{{course}}}"));
        machine.write("c/a.yaml", format!("credit: {{{lesson}}}\nsteps: [{{{jugs}}}]"));
        [("Ann", best), ("Bo", long), ("Cy", &format!("hint\nhint\nhint\n{best}"))].map(|(name, lines)| {
            machine.type_into(&["c", "--student", name, "--step", "a/1"], lines).exits(0);
            machine.run(&["progress", "c", "--student", name, "--json"]).exits(0).json()["steps"][0]["points"].clone()
        })
    };
    assert_eq!(points("", ""), [100, 50, 25]);
    assert_eq!(points("", "solved: 0%"), [100, 0, 0]);
    assert_eq!(points("optimal: 20%", ""), [20, 20, 20]);
    assert_eq!(points("assisted: 40%", "solved: 10%"), [100, 10, 10]);
    assert_eq!(points("", "assisted: 80%"), [100, 80, 80]);
    assert_eq!(points("", "solved: 0%, assisted: 25%"), [100, 0, 25]);
}
