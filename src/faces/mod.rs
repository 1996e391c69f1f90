//! The ways in which people meet fewest. A face translates input, carries out effects, and draws.

pub(crate) mod export;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod files;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod join;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod line;
pub(crate) mod link;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod live;
// Only a browser calls these two, but they are compiled and tested everywhere.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) mod page;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub(crate) mod workbench;
