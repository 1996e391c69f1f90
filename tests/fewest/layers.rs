//! The rules of `docs/architecture.md`, held against the source.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::project;

/// From the bottom up. A module may import only those on lower lines.
const LAYERS: [&[&str]; 16] = [
    &["limits", "text", "puzzle"],
    &["board", "diagnostic"],
    &["solver", "expr", "markdown", "yaml"],
    &["answer", "game"],
    &["attempt"],
    &["kinds"],
    &["lesson"],
    &["course"],
    &["play", "grading"],
    &["html", "store"],
    &["export"],
    &["tui", "line", "report", "web"],
    &["workbench"],
    &["cli"],
    &["lib"],
    &["main"],
];

/// Each source file's top-level module, its path under `src`, and its code without comments or tests.
fn sources() -> Vec<(String, String, String)> {
    let root = project("src");
    let files =
        walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let source = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let module = path.split(['/', '.']).next().unwrap().to_owned();
        let text = std::fs::read_to_string(entry.path()).unwrap();
        let code =
            text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim_start().starts_with("//"));
        (module, path, code.collect::<Vec<_>>().join("\n"))
    };
    files.map(source).filter(|(_, path, _)| !path.ends_with("tests.rs") && !path.contains("/tests/")).collect()
}

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|modules| modules.contains(&module)).unwrap_or_else(|| panic!("{module} is in no layer"))
}

/// The modules that `code` names after `crate::`, in braces too.
fn imports(code: &str) -> BTreeSet<&str> {
    let first_word =
        |path| str::split(str::trim_start(path), |c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let named = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    });
    named.filter(|module| !module.is_empty()).collect()
}

#[test]
fn imports_point_only_downwards() {
    assert_eq!(imports("use crate::{a, b::C};\nlet x = crate::d::e();"), BTreeSet::from(["a", "b", "d"]));
    for (module, path, code) in sources() {
        for import in imports(&code) {
            assert!(import == module || layer(import) < layer(&module), "{path} imports {import}");
        }
        let depth = Path::new(&path).components().count() - usize::from(path.ends_with("/mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{path} reaches the crate's root by `super`");
    }
}

#[test]
fn each_library_stays_in_its_module() {
    for (library, home) in
        [("ratatui", "tui"), ("crossterm", "tui"), ("rusqlite", "store"), ("serde_yaml", "yaml"), ("clap", "cli")]
    {
        let users: BTreeSet<String> = sources()
            .into_iter()
            .filter(|source| source.2.contains(&format!("{library}::")))
            .map(|source| source.0)
            .collect();
        assert_eq!(users, BTreeSet::from([home.to_owned()]), "{library}");
    }
}

#[test]
fn the_core_reads_the_disk_in_one_file_and_does_no_other_io() {
    let signs = [
        "std::fs",
        "std::env",
        "std::process",
        "std::thread",
        "std::time",
        "std::net",
        "stdin(",
        "stdout(",
        "println!",
    ];
    let core = sources().into_iter().filter(|(module, ..)| {
        layer(module) <= layer("play") || ["html", "export", "web", "report", "workbench"].contains(&module.as_str())
    });
    let offenders: Vec<String> =
        core.filter(|(.., code)| signs.iter().any(|sign| code.contains(sign))).map(|source| source.1).collect();
    assert_eq!(offenders, ["lesson/disk.rs"]);
}

#[test]
fn the_library_makes_one_function_public() {
    let root = std::fs::read_to_string(project("src/lib.rs")).unwrap();
    // The fuzz targets' way in is in no other build.
    let root = root.replace("#[cfg(fuzzing)]\npub ", "");
    let public: Vec<&str> = root.lines().filter(|line| line.starts_with("pub ")).collect();
    assert_eq!(public, ["pub fn run() -> std::process::ExitCode {"]);
}

#[test]
fn the_architecture_page_names_every_module() {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    for module in LAYERS.concat().into_iter().filter(|module| !["lib", "main"].contains(module)) {
        assert!(page.contains(&format!("`{module}`")), "{module}");
    }
}
