//! `include_dir!` doesn't tell Cargo what it read.

fn main() {
    // `web/run build` names the engine that it is making. Without that, the bindings of both are compiled.
    println!(r#"cargo::rustc-check-cfg=cfg(engine, values("student", "teacher"))"#);
    // `cargo fuzz` sets this.
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    // An engine is itself one of the assets, and gets its lessons and its words from its page.
    let is_engine = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for folder in if is_engine { &["assets/starters"][..] } else { &["lessons", "locales", "assets"] } {
        println!("cargo::rerun-if-changed={folder}");
    }
}
