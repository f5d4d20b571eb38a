//! English numbers and lists.

/// `1 letter`, `5 letters`, for a noun whose plural adds an s.
pub(crate) fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}
