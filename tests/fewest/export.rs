//! `fewest export`, as far as it can be seen without a browser. `web/tests` has the rest.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::ZlibDecoder;
use lzma_rust2::XzReader;

use crate::learning::catalogues::calls;
use crate::support::{Machine, project, sample};

const LESSON: &str = "# platypus\nid: words\ntitle: Words\nsteps:\n  - question: {answer: aardvark}\n";

fn all_of(mut reader: impl Read) -> String {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn data<'a>(page: &'a str, id: &str) -> &'a str {
    let (_, rest) = page.split_once(&format!("<script id=\"{id}\" type=\"text/plain\">")).unwrap();
    rest.split('<').next().unwrap()
}

fn inflated(page: &str, id: &str) -> String {
    all_of(ZlibDecoder::new(&STANDARD.decode(data(page, id)).unwrap()[..]))
}

/// The files that a page carries.
pub fn course_in(page: &str) -> String {
    inflated(page, "course")
}

#[test]
fn the_source_shows_no_answer_and_the_page_holds_no_comment() {
    let machine = Machine::new();
    machine.write("words.yaml", LESSON);
    machine.run(&["export", "words.yaml", "--out", "words.html"]).exits(0);
    let page = machine.read("words.html");
    assert!(page.contains("<title>Words</title>") && !page.contains("aardvark"));
    let course = course_in(&page);
    assert!(course.contains("aardvark") && !course.contains("platypus"), "{course}");
}

#[test]
fn the_built_in_page_is_at_most_2_mb_and_names_no_folder_of_its_builder() {
    let machine = Machine::new();
    machine.run(&["export", "--out", "course.html"]).exits(0);
    let page = machine.read("course.html");
    assert!(page.len() <= 2_000_000, "{} bytes", page.len());
    let packed =
        base91::iter::DecodeGenericIterator::<base91::codemap::XmlFriendly, _>::new(data(&page, "engine").bytes());
    let engine = all_of(XzReader::new(&Vec::from_iter(packed)[..], false));
    assert!(engine.contains("crates/serde_json-"), "the paths in panic messages have changed their form");
    for folder in ["/home/", "/Users/", "\\Users\\", "/root/", "/tmp/", "/opt/", ".cargo", &project("")] {
        assert!(!engine.contains(folder) && !page.contains(&format!("\"{folder}")), "{folder}");
    }
}

#[test]
fn the_page_carries_every_message_that_its_engine_can_say() {
    let machine = Machine::new();
    machine.write("words.yaml", LESSON);
    machine.run(&["export", "words.yaml", "--out", "words.html"]).exits(0);
    let words = inflated(&machine.read("words.html"), "words");
    let words: std::collections::BTreeMap<String, String> = serde_json::from_str(&words).unwrap();
    let in_the_engine = ["base", "puzzles", "lessons", "student/play", "student/progress", "html", "faces/page"];
    let calls: Vec<_> = in_the_engine.iter().flat_map(|folder| calls(&format!("src/{folder}"))).collect();
    assert!(calls.len() > 1_000 && !words["en"].contains("\nworkbench-title ="));
    for lang in ["en", "ru"] {
        let keys: Vec<&str> = words[lang].lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
        let missing: Vec<_> = calls.iter().map(|(key, _)| key).filter(|key| !keys.contains(&key.as_str())).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}

#[test]
fn the_package_holds_the_same_page_and_is_the_same_each_time() {
    let machine = Machine::new();
    machine.write("words.yaml", LESSON);
    for out in ["words.html", "words.zip", "AGAIN.ZIP"] {
        machine.run(&["export", "words.yaml", "--out", out]).exits(0);
    }
    let [zip, again] = ["words.zip", "AGAIN.ZIP"].map(|name| std::fs::read(machine.path(name)).unwrap());
    assert!(zip == again);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    assert!(all_of(zip.by_name("index.html").unwrap()) == machine.read("words.html"));
    assert!(all_of(zip.by_name("imsmanifest.xml").unwrap()).contains(r#"adlcp:scormtype="sco" href="index.html""#));
}

#[test]
fn what_check_refuses_is_not_exported() {
    let machine = Machine::new();
    for name in ["mistakes/wrong-count.yaml", "mistakes/misspelt-key.yaml", "no-such-file.yaml"] {
        let refusal = machine.run(&["check", &sample(name)]).exits(1).out;
        let ran = machine.run(&["export", &sample(name), "--out", "page.html"]).exits(1);
        assert_eq!(ran.err.lines().next(), refusal.lines().next());
        assert!(!machine.path("page.html").exists());
    }
}

#[test]
fn the_name_must_say_what_to_write() {
    let machine = Machine::new();
    machine.write("words.yaml", LESSON);
    assert!(machine.run(&["export", "words.yaml", "--out", "words.yaml"]).exits(2).err.contains(".zip"));
    assert_eq!(machine.read("words.yaml"), LESSON);
    assert!(machine.run(&["export"]).exits(2).err.contains("--out"));
}

#[test]
fn two_tests_that_differ_only_in_their_keys_give_the_same_page() {
    let yaml = |[sum, unit, word, pet, odd, formula, model]: [&str; 7]| {
        format!(
            "test: yes\nsteps:\n  - {{id: p, jugs: {{capacities: [4, 3, 1], goal: 2}}, hints: [{model}]}}\n  \
             - question:\n      Answer: {sum}\n      explain: {model}\n      If_wrong: {{'0': {model}}}\n  \
             - question: {{answer: {unit}}}\n  - question: {{answer: {word}}}\n  \
             - question: {{choices: [cat, dog], answer: {pet}}}\n  - question: {{choices: [2, 3, 5], all_of: {odd}}}\n  \
             - {{id: v, variants: [{{question: {{formula: {formula}}}}}, {{question: {{open: yes, explain: {model}}}}}]}}\n"
        )
    };
    let markdown = |[sum, .., model]: [&str; 7]| {
        format!("---\ntest: yes\n---\n## Sum\nAdd.\n```step\nquestion:\n  answer: {sum}\n  explain: {model}\n```\n")
    };
    let keys = [
        ["7", "4 litres", "aardvark", "cat", "[2]", "n + 1", "Platypus"],
        ["['1234', '-0.5']", "'12 litres'", "2^5", "dog", "[3, 5]", "k^2", "Echidna!"],
    ];
    for (file, write) in [("t.yaml", &yaml as &dyn Fn([&str; 7]) -> String), ("t.md", &markdown)] {
        let [one, other] = keys.map(|keys| {
            let machine = Machine::new();
            machine.write(file, write(keys));
            ["t.html", "t.zip"].map(|out| {
                machine.run(&["export", file, "--out", out]).exits(0);
                std::fs::read(machine.path(out)).unwrap()
            })
        });
        assert!(one[0] == other[0], "{file}");
        let package =
            all_of(zip::ZipArchive::new(std::io::Cursor::new(&other[1])).unwrap().by_name("index.html").unwrap());
        let course = inflated(&package, "course");
        assert!(course.contains("1234") && !course.contains("Echidna"), "{course}");
    }
}

#[test]
fn a_page_for_a_class_holds_only_as_much_of_each_name_as_tells_them_apart() {
    let machine = Machine::new();
    machine.write("words.yaml", LESSON);
    machine.write("7b.csv", "Name,Email\nOliver Smith,os@example.org\nOliver Twist,ot@example.org\n");
    machine.run(&["export", "words.yaml", "--class", "7b.csv", "--out", "words.html"]).exits(0);
    let course = inflated(&machine.read("words.html"), "course");
    assert!(
        course.contains(r#"["Oliver S.","Oliver T."]"#) && !course.contains("Smith") && !course.contains("example")
    );
}

#[test]
fn a_command_wins_over_a_folder_of_its_name() {
    let machine = Machine::new();
    machine.write("export/words.yaml", LESSON);
    assert!(machine.run(&["export"]).exits(2).err.contains("--out"));
    assert!(machine.run(&["./export"]).exits(0).out.contains("Words"));
    machine.run(&["check", "export"]).exits(0);
    machine.run(&["export", "export", "--out=words.html"]).exits(0);
    assert!(machine.read("words.html").contains("<title>export</title>"));
}

#[test]
fn a_package_with_more_tasks_than_a_platform_has_room_for_is_advised_against() {
    let machine = Machine::new();
    for (args, is_crowded) in [(&["all.zip"][..], true), (&["all.html"], false), (&["nim.zip", "--step", "nim"], false)]
    {
        let told = machine.run(&[&["export", "--out"], args].concat()).exits(0).err;
        assert_eq!(told.contains("a package for each lesson"), is_crowded, "{told}");
    }
}
