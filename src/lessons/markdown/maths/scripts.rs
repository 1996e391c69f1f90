//! Powers and indices in plain text.

use crate::lessons::markdown::tags::Script;

/// Plain characters, then the same raised or lowered. Only those that common terminal fonts have.
const ABOVE: [&str; 2] =
    ["0123456789+-−=()abcdefghijklmnoprstuvwxyz∘′*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ°′*"];
const BELOW: [&str; 2] = ["0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

/// `ⁿ⁻¹` where Unicode has every character, and otherwise `^(n/2)`.
pub(in crate::lessons::markdown) fn scripted(text: &str, script: Script) -> String {
    let ([plain, small], sign) = match script {
        Script::Above => (ABOVE, '^'),
        Script::Below => (BELOW, '_'),
    };
    let shrink = |wanted| plain.chars().zip(small.chars()).find(|&(from, _)| from == wanted).map(|(_, to)| to);
    let shrunk: Option<String> = text.chars().filter(|&character| character != ' ').map(shrink).collect();
    shrunk.unwrap_or_else(|| format!("{sign}({})", text.trim()))
}
