//! Names as a remedy spells them for the shell.

/// A word for a remedy's command. Students choose their own names, so one that a shell would act on gets the
/// quotation marks inside which nothing is.
pub(super) fn as_argument(word: &str) -> String {
    if word.chars().all(|sign| sign.is_alphanumeric() || "-_./".contains(sign)) {
        word.to_owned()
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', "'\\''"))
    } else {
        format!("\"{word}\"")
    }
}
