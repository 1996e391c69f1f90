//! Keeps users' text from acting on a terminal.

/// Control codes, and the marks that reorder the text around them.
pub(crate) fn is_unsafe(character: char) -> bool {
    let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || (character.is_control() && !matches!(character, '\n' | '\t'))
}

/// Text that may keep its line breaks and tabs. One character stands for one, so columns hold.
pub(crate) fn clean(text: &str) -> String {
    text.chars().map(harmless).collect()
}

/// Text for one line of a terminal.
pub(crate) fn clean_line(text: &str) -> String {
    let flat = |character: char| if matches!(character, '\n' | '\t') { ' ' } else { character };
    // Nearly every line is clean already, and a class's report has a million of them.
    if text.chars().all(|character| flat(harmless(character)) == character) {
        return text.to_owned();
    }
    text.chars().map(harmless).map(flat).collect()
}

fn harmless(character: char) -> char {
    match character {
        '\u{2028}' | '\u{2029}' => ' ',
        _ if is_unsafe(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
