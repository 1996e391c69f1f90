//! The rules of `docs/architecture.md`, held against the source.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::project;

/// From the bottom up. A layer may import only those before it.
const LAYERS: [&str; 8] = ["base", "puzzles", "lessons", "student", "html", "teacher", "faces", "cli"];

type Module = Vec<String>;

/// Each module's path, such as `base/text/fold`, and its code without comments or tests.
fn sources() -> BTreeMap<Module, String> {
    let root = project("src");
    let files =
        walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let source = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let module = path.strip_suffix(".rs")?.trim_end_matches("/mod").split('/').map(str::to_owned).collect();
        let text = std::fs::read_to_string(entry.path()).unwrap();
        let code =
            text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim_start().starts_with("//"));
        Some((module, code.collect::<Vec<_>>().join("\n")))
    };
    let is_product =
        |module: &Module| !module.iter().any(|name| ["tests", "invariants", "lib", "main"].contains(&name.as_str()));
    files.filter_map(source).filter(|(module, _)| is_product(module)).collect()
}

/// The paths of the use tree at the start of `text`, and the text after it.
fn use_tree(text: &str) -> (Vec<Module>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut paths = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = use_tree(rest);
            paths.extend(more.into_iter().filter(|path| !path[0].is_empty()));
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (paths, &rest[1..]);
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    let Some(rest) = rest.strip_prefix("::") else { return (vec![vec![name.to_owned()]], rest) };
    let (tails, rest) = use_tree(rest);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// Every path that `code` starts with `crate::` or `super::`, from the crate's root.
fn paths_named(module: &[String], code: &str) -> Vec<Module> {
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let written = starts.filter(|(at, _)| !code[..*at].ends_with("::")).flat_map(|(at, _)| use_tree(&code[at..]).0);
    let from_root = |path: Module| match path.iter().take_while(|name| *name == "super").count() {
        0 => path[1..].to_vec(),
        up => [&module[..module.len() - up], &path[up..]].concat(),
    };
    written.map(from_root).collect()
}

/// The module that defines what `path` names, through any re-exports.
fn home(path: &[String], sources: &BTreeMap<Module, String>) -> Module {
    let depth = (0..=path.len()).rfind(|&depth| sources.contains_key(&path[..depth])).unwrap_or(0);
    let (module, name) = (&path[..depth], path.get(depth));
    let used = sources.get(module).into_iter().flat_map(|code| code.split("use ").skip(1));
    let from_child = used
        .flat_map(|rest| use_tree(rest).0)
        .filter(|used| used.len() > 1 && used.last() == name && sources.contains_key(&[module, &used[..1]].concat()));
    from_child.map(|used| home(&[module, &used].concat(), sources)).next().unwrap_or_else(|| module.to_vec())
}

/// For each file or folder, those beside it that it imports from.
fn imports_between_neighbours() -> BTreeMap<Module, BTreeSet<Module>> {
    let (sources, mut imports) = (sources(), BTreeMap::<Module, BTreeSet<Module>>::new());
    for (module, code) in &sources {
        for target in paths_named(module, code).iter().map(|path| home(path, &sources)) {
            if let Some(fork) = module.iter().zip(&target).position(|(ours, theirs)| ours != theirs) {
                imports.entry(module[..=fork].to_vec()).or_default().insert(target[..=fork].to_vec());
            }
        }
    }
    imports
}

#[test]
fn paths_are_read_as_the_compiler_reads_them() {
    let module = ["a", "b", "c"].map(str::to_owned);
    let paths = paths_named(&module, "use crate::{d, e::{F, G as H},\n};\nsuper::super::i::j();");
    assert_eq!(paths.iter().map(|path| path.join("/")).collect::<Vec<_>>(), ["d", "e/F", "e/G", "a/i/j"]);
    let reexported = ["lessons", "answer", "Key"].map(str::to_owned);
    assert_eq!(home(&reexported, &sources()), ["lessons", "answer", "key"]);
}

#[test]
fn the_top_of_src_is_the_layers() {
    let entries = std::fs::read_dir(project("src")).unwrap().map(|entry| entry.unwrap().file_name());
    let expected = LAYERS.into_iter().chain(["lib.rs", "main.rs"]).map(Into::into);
    assert_eq!(entries.collect::<BTreeSet<_>>(), expected.collect());
}

#[test]
fn imports_point_only_downwards() {
    let height = |layer: &Module| LAYERS.iter().position(|name| *name == layer[0]).unwrap();
    let between_layers: Vec<_> = imports_between_neighbours().into_iter().filter(|(from, _)| from.len() == 1).collect();
    assert_eq!(between_layers.len(), LAYERS.len() - 1);
    for (from, targets) in between_layers {
        assert!(targets.iter().all(|target| height(target) < height(&from)), "{from:?} imports {targets:?}");
    }
}

#[test]
fn no_neighbours_import_each_other_in_a_circle() {
    let mut imports = imports_between_neighbours();
    // What imports nothing that is left, or is imported by nothing that is left, is on no circle.
    while let Some(free) = imports.iter().find(|(from, targets)| {
        !targets.iter().any(|target| imports.contains_key(target)) || !imports.values().any(|all| all.contains(*from))
    }) {
        imports.remove(&free.0.clone());
    }
    let edges = imports.iter().flat_map(|(from, targets)| {
        let on_a_circle = targets.iter().filter(|target| imports.contains_key(*target));
        on_a_circle.map(move |target| format!("{} -> {}\n", from.join("/"), target[target.len() - 1]))
    });
    assert!(imports.is_empty(), "{}", edges.collect::<String>());
}

/// The modules whose code has one of `signs`, but for those inside `homes`.
fn strays(signs: &[&str], homes: &[&str]) -> Vec<String> {
    let users = sources().into_iter().filter(|(_, code)| signs.iter().any(|sign| code.contains(sign)));
    let (at_home, strays): (Vec<_>, _) =
        users.map(|(module, _)| module.join("/")).partition(|path| homes.iter().any(|home| path.starts_with(home)));
    assert!(!at_home.is_empty(), "nothing has {signs:?}");
    strays
}

#[test]
fn each_library_stays_in_its_module() {
    for (library, home) in [
        ("ratatui::", "faces/terminal"),
        ("crossterm::", "faces/terminal"),
        ("rusqlite::", "student/storage"),
        ("serde_yaml::", "base/yaml"),
        ("clap::", "cli"),
        ("hyper::", "faces/live"),
        ("tokio::", "faces/live"),
        ("ureq::", "faces/join"),
    ] {
        assert_eq!(strays(&[library], &[home]), [""; 0], "{library}");
    }
}

#[test]
fn the_sort_of_task_is_matched_only_to_find_its_files() {
    let homes = ["student/progress/sorts", "student/play/sorts", "teacher/worksheets/sorts"];
    let matching = sources().into_iter().filter(|(_, code)| code.contains("Sort::Game") || code.contains("Sort::Path"));
    assert_eq!(matching.map(|(module, _)| module.join("/")).collect::<BTreeSet<_>>(), homes.map(String::from).into());
}

#[test]
fn only_what_the_browser_leaves_out_does_io() {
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
    let homes = [
        "cli",
        "faces/terminal",
        "faces/line",
        "faces/files",
        "faces/join",
        "faces/live",
        "student/storage",
        "lessons/lesson/read/course/disk",
        "base/paths",
    ];
    assert_eq!(strays(&signs, &homes), [""; 0]);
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
fn the_architecture_page_names_every_layer_and_its_parts() {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    for module in sources().keys().filter(|module| module.len() == 1 || (module.len() == 2 && module[0] != "cli")) {
        assert!(page.contains(&format!("`{}`", module[module.len() - 1])), "{module:?}");
    }
}
