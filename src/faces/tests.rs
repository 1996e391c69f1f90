//! Holds the pages' TypeScript protocols to the Rust that they are made from.

use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
pub(super) struct Declarations(std::collections::BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Fails if `web/src/PATH` says anything else. With `INSTA_UPDATE=always`, as for snapshots, it writes the file.
    pub fn hold(&self, path: &str, source: &str) {
        let types: Vec<String> =
            self.0.values().map(|it| format!("export {}\n", it.replace("Array<", "ReadonlyArray<"))).collect();
        let text = format!("// Generated from {source} by `INSTA_UPDATE=always cargo test`.\n\n{}", types.join("\n"));
        let path = format!("{}/web/src/{path}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            std::fs::write(&path, &text).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == text, "{path} is out of date");
    }
}
