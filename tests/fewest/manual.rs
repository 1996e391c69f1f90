//! Help, completions and the man page, and that the commands in them and in the docs run.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

use crate::authoring::docs::examples;
use crate::live::Served;
use crate::support::{BINARY, Machine, project, sample};

/// Runs each line in a shell, in a folder that has the files which the examples speak of.
fn run_all(lines: &[String]) {
    let machine = Machine::new();
    machine.write("homework/jugs.yaml", std::fs::read(sample("clean/jugs.yaml")).unwrap());
    machine.write("handed-in/.keep", "");
    machine.run(&["hand-in", "homework", "--out", "handed-in", "--student", "Ann Lee"]).exits(0);
    machine.write("7b.csv", "Name,Grade\nAnn Lee,\n");
    let mut download = zip::ZipWriter::new(std::fs::File::create(machine.path("all.zip")).unwrap());
    download.start_file("work.json", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut download, machine.read("handed-in/Ann Lee.json").as_bytes()).unwrap();
    download.finish().unwrap();
    assert!(!lines.is_empty());
    for line in lines.iter().map(|line| line.trim()) {
        // A class is served only on loopback, and an example's address is nobody's.
        let (is_served, is_joined) = (line.contains("fewest serve"), line.contains("fewest join"));
        let line = &match line.split(" #").next().unwrap() {
            command if is_served => format!("exec {command} --json --listen 127.0.0.1:0"),
            command if is_joined => format!("{command} --help"),
            _ => line.to_owned(),
        };
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", line]).current_dir(machine.path("")).env_clear().envs(machine.environment());
        shell.env("PATH", Path::new(BINARY).parent().unwrap()).stdin(Stdio::null()).stdout(Stdio::piped());
        if is_served {
            assert!(Served::of(shell).students.starts_with("http://127.0.0.1:"));
            continue;
        }
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

fn commands() -> Vec<String> {
    let help = Machine::new().run(&["--help"]).exits(0).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    listed.map(|line| line.split_whitespace().next().unwrap().to_owned()).filter(|name| name != "help").collect()
}

#[test]
fn every_command_in_the_docs_runs() {
    for page in ["README.md", "docs/commands.md", "docs/students.md", "docs/ru/students.md", "docs/workbench.md"] {
        let blocks = examples(&std::fs::read_to_string(project(page)).unwrap());
        let lines = blocks.iter().filter(|(language, _)| language == "sh").flat_map(|(_, text)| text.lines());
        run_all(&lines.filter(|line| !line.starts_with("cargo ")).map(str::to_owned).collect::<Vec<_>>());
    }
}

#[test]
fn every_example_in_the_help_runs_in_both_languages() {
    for lang in ["en", "ru"] {
        // `new` goes first, since the examples of `check` and `preview` use its file.
        let mut names = commands();
        names.sort_by_key(|name| name != "new");
        let of = |name: &String| {
            let help = Machine::new().run(&[name, "--help", "--lang", lang]).exits(0).out;
            let examples: Vec<String> =
                help.lines().filter(|line| line.starts_with("  fewest ")).map(str::to_owned).collect();
            assert!(!examples.is_empty(), "{name} has no example");
            examples
        };
        run_all(&names.iter().flat_map(of).collect::<Vec<_>>());
    }
}

#[test]
fn the_man_page_the_completions_and_the_reference_have_every_command() {
    let machine = Machine::new();
    let mut texts = vec![std::fs::read_to_string(project("docs/commands.md")).unwrap()];
    texts.push(machine.run(&["man"]).exits(0).out.replace("\\-", "-"));
    texts.extend(
        ["bash", "zsh", "fish", "powershell", "elvish"].map(|shell| machine.run(&["completions", shell]).exits(0).out),
    );
    let names = commands();
    assert!(["solve", "export", "man"].iter().all(|name| names.iter().any(|listed| listed == name)), "{names:?}");
    for (index, text) in texts.iter().enumerate() {
        for name in &names {
            assert!(text.contains(name), "text {index} lacks {name}");
        }
    }
}

#[test]
fn version_and_wrong_usage() {
    let machine = Machine::new();
    assert_eq!(machine.run(&["--version"]).exits(0).out, format!("fewest {}\n", env!("CARGO_PKG_VERSION")));
    for args in
        [&["--nonsense"][..], &["check"], &["--lang", "fr"], &["solve", "--step", "nowhere"], &["--step", "1", "solve"]]
    {
        let ran = machine.run(args).exits(2);
        assert!(ran.out.is_empty() && !ran.err.is_empty(), "{args:?}");
    }
    assert!(machine.run(&["check", "--lang", "ru"]).exits(2).err.contains("Не указано"));
}
