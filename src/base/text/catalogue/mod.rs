//! Says a message from the Fluent catalogues in `locales/`.

#[cfg(not(target_family = "wasm"))]
mod built_in;
#[cfg(target_family = "wasm")]
mod carried;

use std::cell::Cell;
use std::sync::LazyLock;

#[cfg(not(target_family = "wasm"))]
use built_in::source;
#[cfg(not(target_family = "wasm"))]
pub(crate) use built_in::{Reader, words_for};
#[cfg(target_family = "wasm")]
pub(crate) use carried::carry;
#[cfg(target_family = "wasm")]
use carried::source;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Lang, Text};

type Bundle = FluentBundle<FluentResource>;

static USUAL: [LazyLock<Bundle>; 2] = [LazyLock::new(|| usual(Lang::En)), LazyLock::new(|| usual(Lang::Ru))];
static REWORDED: [LazyLock<Bundle>; 2] = [LazyLock::new(|| reworded(Lang::En)), LazyLock::new(|| reworded(Lang::Ru))];

thread_local! {
    static IS_REWORDED: Cell<bool> = const { Cell::new(false) };
}

/// Fluent's numbers are `f64`, which is exact only up to here.
const LARGEST_EXACT: i128 = 1 << 53;

/// Whatever `job` says, however deep in a report, is worded as `locales/workbench` has it: with no flag or command.
pub(crate) fn without_command_line<T>(job: impl FnOnce() -> T) -> T {
    let before = IS_REWORDED.replace(true);
    let done = job();
    IS_REWORDED.set(before);
    done
}

fn usual(lang: Lang) -> Bundle {
    load(lang, source(lang.code()))
}

fn reworded(lang: Lang) -> Bundle {
    load(lang, source(&format!("workbench/{}", lang.code())))
}

fn load(lang: Lang, source: String) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Isolation marks show up as boxes on many terminals.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, errors)| {
        debug_assert!(errors.is_empty(), "{errors:?}");
        partial
    });
    bundle.add_resource_overriding(resource);
    bundle
}

pub(super) fn format(lang: Lang, key: &str, attribute: Option<&str>, args: &[(&'static str, Text)]) -> Option<String> {
    let [usual, reworded] = [&USUAL, &REWORDED].map(|bundles| &bundles[lang as usize]);
    // A rewording may be only of the remedy, but the usual remedy never follows one.
    let is_reworded = IS_REWORDED.get()
        && reworded.get_message(key).is_some_and(|message| attribute.is_some() || message.value().is_some());
    let bundle: &Bundle = if is_reworded { reworded } else { usual };
    let message = bundle.get_message(key)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let mut values = FluentArgs::with_capacity(args.len());
    for (name, value) in args {
        match value {
            Text::Number(number) if number.abs() <= LARGEST_EXACT => values.set(*name, *number as f64),
            other => values.set(*name, other.say(lang)),
        }
    }
    let mut errors = Vec::new();
    let said = bundle.format_pattern(pattern, Some(&values), &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(said.into_owned())
}

#[cfg(test)]
mod tests {
    use crate::base::text::{Lang, t};

    #[test]
    fn russian_has_three_plurals() {
        let said = [1_u32, 3, 5, 11, 21, 22].map(|count| t!("unit-moves", count = count).say(Lang::Ru));
        assert_eq!(said, ["1 ход", "3 хода", "5 ходов", "11 ходов", "21 ход", "22 хода"]);
    }

    #[test]
    fn large_numbers_stay_exact() {
        assert_eq!(t!("unit-moves", count = u64::MAX).say(Lang::En), "18446744073709551615 moves");
    }
}
