//! What every layer needs: words, limits, problems with their places, and YAML.

pub(crate) mod diagnostic;
pub(crate) mod limits;
pub(crate) mod order;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod paths;
pub(crate) mod text;
pub(crate) mod yaml;
