//! A list's title, or a player's name.

use wordnook_words::tidy_clue;

/// The most characters of a title or a name.
pub const MAX_LABEL_CHARS: usize = 80;

/// The text on one line, without control characters and within the limit, unless it is blank.
pub fn tidy_label(text: &str) -> Option<String> {
    let label = tidy_clue(&text.replace(char::is_control, " "))?;
    let short = String::from_iter(label.chars().take(MAX_LABEL_CHARS));
    Some(short.trim_end().to_owned())
}
