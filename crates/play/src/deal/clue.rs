//! A clue that does not give its word away.

/// A list's clue is often an example sentence, which holds the word itself.
pub(super) fn masked(clue: &str, word: &str) -> String {
    let (mut kept, mut rest) = (String::new(), clue);
    while let Some(next) = rest.chars().next() {
        let starts_word = !kept.ends_with(char::is_alphabetic);
        let parts = rest.split_at_checked(word.len()).filter(|_| starts_word);
        match parts.filter(|(found, after)| {
            found.to_lowercase() == word && !after.starts_with(char::is_alphabetic)
        }) {
            Some((_, after)) => (kept, rest) = (kept + "___", after),
            None => {
                kept.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    kept
}
