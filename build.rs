//! `include_dir!` doesn't tell Cargo what it read.

fn main() {
    // `web/run build` names the engine that it is making. Without that, the bindings of both are compiled.
    println!(r#"cargo::rustc-check-cfg=cfg(engine, values("student", "teacher"))"#);
    // `cargo fuzz` sets this.
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    // The page's engine is itself one of the assets, and building it must not make it out of date.
    let is_engine = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for folder in ["lessons", "locales", if is_engine { "assets/starters" } else { "assets" }] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
