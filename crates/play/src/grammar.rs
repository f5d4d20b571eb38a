//! English numbers and lists.

use wordnook_rules::Letter;

/// `1 guess`, `4 guesses`.
pub(crate) fn guesses(count: usize) -> String {
    match count {
        1 => "1 guess".to_owned(),
        _ => format!("{count} guesses"),
    }
}

/// `1 letter`, `5 letters`, for a noun whose plural adds an s.
pub(crate) fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `one C`, `two Cs`, `12 Cs`.
pub(crate) fn copies(letter: &Letter, count: usize) -> String {
    const NUMBERS: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let number = NUMBERS
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.to_owned());
    let plural = if count == 1 { "" } else { "s" };
    format!("{number} {}{plural}", letter.large())
}

/// `A`, `A or B`, `A, B or C`.
pub(crate) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(", "))
    }
}
