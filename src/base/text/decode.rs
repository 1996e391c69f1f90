//! Bytes as text. No encoding is guessed, since a wrong guess changes names and keys in silence.

use std::borrow::Cow;

/// UTF-8, or UTF-16 with a byte order mark; none for anything else.
#[cfg(not(engine = "student"))]
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    (!is_damaged).then_some(text)
}

/// That library's tables would be a tenth of the student's page, which is given only UTF-8.
#[cfg(engine = "student")]
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    std::str::from_utf8(bytes).ok().map(Cow::Borrowed)
}
