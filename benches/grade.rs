//! Times `fewest grade` on 1,000 and 10,000 hand-ins of the whole built-in course, from a folder and from a zip.
//!
//! `cargo bench --bench grade`. With `-- FOLDER` the hand-ins are kept there, for profiling.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const CLASSES: [usize; 2] = [1_000, 10_000];
const LESSONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/en");
const RUNS: usize = 3;
/// Each puzzle takes those that are legal in it, and few of them are good.
const DETOURS: [&str; 9] =
    ["1-3", "fill-1", "2", "2", "3-4", "2-3", "1-2:porter+walker", "1-2:child", "1-2:farmer+goat"];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let kept = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let home = kept.map_or(scratch.path().to_owned(), PathBuf::from);
    fs::create_dir_all(&home).unwrap();
    let hand_in = play_the_course(&home);
    println!(
        "One hand-in: {} events, {} KiB. Best of {RUNS} runs.",
        hand_in.matches("\"do\"").count(),
        hand_in.len() >> 10
    );
    for students in CLASSES {
        let folder = students.to_string();
        write_class(&hand_in, students, &home.join(&folder));
        let round = format!("--from {folder}.zip --class {folder}.csv --xlsx marks.xlsx --html report.html");
        let plain =
            ["", " --json", " --csv marks.csv --html report.html"].map(|flags| format!("--from {folder}{flags}"));
        for flags in plain.into_iter().chain([round]) {
            let arguments: Vec<&str> = ["grade"].into_iter().chain(flags.split(' ')).collect();
            let (wall, user) = (0..RUNS).map(|_| time(&home, &arguments)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let user = user.map_or(String::new(), |user| format!(", {user:.2} s of user CPU"));
            println!("{students:>6} hand-ins: {wall:6.2} s{user}  {flags}");
        }
        assert_eq!(fs::read_to_string(home.join("marks.csv")).unwrap().lines().count(), students + 1);
        let report = fs::read_to_string(home.join("report.html")).unwrap();
        assert!(report.contains(&format!("{students} of {} handed in", students + 1)));
    }
}

fn fewest(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.args(arguments).args(["--lang", "en"]).current_dir(home).env("FEWEST_HOME", home.join("progress"));
    command
}

fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn lesson_file(name: &str) -> Value {
    let path = Path::new(LESSONS).join(name);
    serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Finishes every step in line mode, with hints, wrong answers and false starts, and hands in.
fn play_the_course(home: &Path) -> String {
    let solved: Value = serde_json::from_slice(&output(&mut fewest(home, &["solve", "--json"]))).unwrap();
    let checked = String::from_utf8(output(&mut fewest(home, &["check", LESSONS]))).unwrap();
    let mut lines = Vec::new();
    for file in list(&lesson_file("course.yaml")["lessons"]).iter().filter(|entry| entry.is_string()).map(text) {
        let lesson = file.trim_end_matches(".yaml");
        let puzzles: Vec<&Value> = list(&solved["steps"]).iter().filter(|entry| entry["lesson"] == lesson).collect();
        for step in list(&lesson_file(&file)["steps"]).iter().filter(|step| step["hidden"].is_null()) {
            lines.extend(what_to_type(step, &puzzles, &checked));
            lines.push("next".to_owned());
        }
    }
    let typed = home.join("typed.txt");
    fs::write(&typed, lines.join("\n")).unwrap();
    output(fewest(home, &["--student", "Student", "--step", "1/1"]).stdin(File::open(typed).unwrap()));
    output(&mut fewest(home, &["hand-in", "--student", "Student", "--out", "one.json"]));
    let mut hand_in = fs::read_to_string(home.join("one.json")).unwrap();
    for game in list(&solved["steps"]).iter().filter(|entry| is_game(entry)) {
        win(game, &mut hand_in);
    }
    fs::write(home.join("one.json"), &hand_in).unwrap();
    let graded = output(&mut fewest(home, &["grade", "--from", "one.json", "--json"]));
    for step in list(&serde_json::from_slice::<Value>(&graded).unwrap()["students"][0]["steps"]) {
        assert!(step["result"] != "unsolved" || is_left_out(&solved, step), "{step}");
    }
    hand_in
}

/// An entry of `solve --json` for a game that is marked, and so not one of a family.
fn is_game(entry: &Value) -> bool {
    !entry["winner"].is_null() && entry["for"].is_null() && entry["dealt"].is_null()
}

/// One hand-in can't be copied with its deals, and `solve` gives only one of all the fillings that a step may want.
fn is_left_out(solved: &Value, step: &Value) -> bool {
    let is_board =
        |entry: &Value| entry["id"] == step["id"] && entry["positions"].is_null() && entry["optimal"].is_null();
    !step["deals_solved"].is_null() || list(&solved["steps"]).iter().any(is_board)
}

fn sitting(hand_in: &Value) -> String {
    text(&hand_in["work"][0]["events"][0]["id"]).split_once('.').unwrap().0.to_owned()
}

/// Adds a well-played game to the step's events. A script can't type one, since the computer varies its replies.
fn win(game: &Value, hand_in: &mut String) {
    let parsed: Value = serde_json::from_str(hand_in).unwrap();
    let moments = list(&parsed["work"]).iter().flat_map(|step| list(&step["events"])).map(|event| event["at"].as_u64());
    let (sitting, latest) = (sitting(&parsed), moments.max().flatten().unwrap());
    let (first, turns) =
        if game["winner"] == "first" { ("student", ["move", "reply"]) } else { ("computer", ["reply", "move"]) };
    let moves =
        turns.iter().cycle().zip(list(&game["moves"])).map(|(turn, made)| format!(r#""do":"{turn}","move":{made}"#));
    let actions = [format!(r#""do":"start","first":"{first}""#)].into_iter().chain(moves);
    // Numbers above those of the events that are there.
    let count = 1_000_000 + hand_in.matches("\"do\"").count() as u64;
    let mut events = String::new();
    for (index, action) in (1..).zip(actions) {
        let (number, at) = (count + index, latest + index);
        events += &format!("\n      {{\"id\":\"{sitting}.{number}\",\"at\":{at},{action}}},");
    }
    let step = hand_in.find(&format!(r#""lesson": {}, "step": {}"#, game["lesson"], game["id"])).unwrap();
    let place = step + hand_in[step..].find('\n').unwrap();
    hand_in.insert_str(place, &events);
}

fn listed<'a>(checked: &'a str, step: &Value) -> &'a str {
    let id = format!("/{} ", text(&step["id"]));
    checked.lines().find(|line| line.contains(&id)).unwrap()
}

/// What `check` gives as a question's answer.
fn solvers_answer(checked: &str, step: &Value) -> String {
    listed(checked, step).split_once(": ").unwrap().1.split(" (").next().unwrap().to_owned()
}

fn what_to_type(step: &Value, puzzles: &[&Value], checked: &str) -> Vec<String> {
    let question = &step["question"];
    if !step["deal"].is_null() {
        Vec::new()
    } else if let Some(puzzle) = puzzles.iter().find(|puzzle| puzzle["id"] == step["id"]) {
        if !puzzle["winner"].is_null() {
            return ["first", "hint", "restart"].map(String::from).into();
        }
        let false_start = DETOURS.into_iter().chain(["hint", "undo", "restart"]).map(String::from);
        let claim = (puzzle["solvable"] == false).then(|| "impossible".to_owned());
        // In the search for a secret, every other move is the computer's.
        let moves = list(&puzzle["moves"]).iter().step_by(if step["secret"].is_null() { 1 } else { 2 });
        let done = (!step["fill"].is_null()).then(|| "done".to_owned());
        false_start.chain(moves.map(text)).chain(claim.or(done)).collect()
    } else if question.is_null() {
        Vec::new()
    } else if !question["parts"].is_null() {
        let keys = listed(checked, step).split("answer: ").skip(1).map(|key| key.split(" (").next().unwrap());
        vec![keys.collect::<Vec<_>>().join(";")]
    } else if ["about", "order", "match"].iter().any(|key| !question[key].is_null())
        || text(&question["answer"]).contains(".ways")
    {
        vec![solvers_answer(checked, step)]
    } else if !question["all_of"].is_null() {
        vec![list(&question["all_of"]).iter().map(text).collect::<Vec<_>>().join(", ")]
    } else if !question["formula"].is_null() {
        vec![text(&question["formula"])]
    } else if question["answer"].is_null() {
        vec!["I worked backwards from the goal, and at each step only one move could have come before.".to_owned()]
    } else {
        let mut answer = text(&list(&question["answer"])[0]);
        for puzzle in puzzles {
            for figure in ["optimal", "optimal_solutions", "positions"] {
                answer = answer.replace(&format!("{{{{{}.{figure}}}}}", text(&puzzle["id"])), &text(&puzzle[figure]));
            }
        }
        vec!["1234".to_owned(), answer]
    }
}

/// Each student has their own name and sitting. Beside the `folder` go a zip and a class list as Moodle's are.
fn write_class(hand_in: &str, students: usize, folder: &Path) {
    let sitting = sitting(&serde_json::from_str(hand_in).unwrap());
    let mut zip = ZipWriter::new_stream(BufWriter::new(File::create(folder.with_extension("zip")).unwrap()));
    let mut class = "Identifier,Full name,Grade\nParticipant 0,Away Today,\n".to_owned();
    for number in 1..=students {
        let name = format!("{} {number}", if number % 2 == 0 { "Student" } else { "Ученик" });
        let own_sitting = format!("{:x}", (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let own = hand_in.replacen("\"Student\"", &format!("\"{name}\""), 1).replace(&sitting, &own_sitting);
        fs::create_dir_all(folder.join(&name)).unwrap();
        fs::write(folder.join(&name).join("work.json"), &own).unwrap();
        let entry = format!("{name}_{number}_assignsubmission_file/work.json");
        zip.start_file(entry, SimpleFileOptions::default().large_file(true)).unwrap();
        zip.write_all(own.as_bytes()).unwrap();
        class += &format!("Participant {number},{name},\n");
    }
    zip.finish().unwrap().flush().unwrap();
    fs::write(folder.with_extension("csv"), class).unwrap();
}

/// Seconds on the clock, and of user CPU where the system says.
fn time(home: &Path, arguments: &[&str]) -> (f64, Option<f64>) {
    let (start, before) = (Instant::now(), children_user_seconds());
    output(fewest(home, arguments).stdout(Stdio::null()));
    (start.elapsed().as_secs_f64(), before.zip(children_user_seconds()).map(|(before, after)| after - before))
}

/// Linux's `cutime`, which is in hundredths of a second.
fn children_user_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    Some(stat.rsplit_once(')')?.1.split_whitespace().nth(13)?.parse::<f64>().ok()? / 100.0)
}
