//! An engine gets its words from its page, so that a reworded message needs no new engine.

use std::collections::BTreeMap;
use std::sync::OnceLock;

static SOURCES: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// Takes the page's words, before anything is said.
pub(crate) fn carry(json: &str) -> serde_json::Result<()> {
    if SOURCES.get().is_none() {
        _ = SOURCES.set(serde_json::from_str(json)?);
    }
    Ok(())
}

pub(super) fn source(name: &str) -> String {
    SOURCES.get().and_then(|sources| sources.get(name)).cloned().unwrap_or_default()
}
