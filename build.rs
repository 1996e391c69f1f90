//! `include_dir!` doesn't tell Cargo what it read.

fn main() {
    for folder in ["lessons", "locales", "assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
