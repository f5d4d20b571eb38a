//! The numbers and bullets that stand in front of entries.

const BULLETS: &str = "-*+•·◦▪▫■□●○‣⁃–—>➢➤✓✔☐§\u{f0b7}\u{f0a7}";

/// The text after its number or bullet, or `None` if it has neither.
pub(super) fn strip(text: &str) -> Option<&str> {
    let rest = after_bullet(text)
        .or_else(|| after_number(text))?
        .trim_start();
    let after_box = ["[ ]", "[x]"]
        .iter()
        .find_map(|tick| rest.strip_prefix(tick));
    Some(after_box.unwrap_or(rest).trim_start())
}

/// Whether the text is a number or a bullet and no more.
pub(super) fn is_whole(text: &str) -> bool {
    strip(text) == Some("")
}

fn after_bullet(text: &str) -> Option<&str> {
    text.strip_prefix(|c: char| !c.is_alphanumeric() && BULLETS.contains(c))
}

/// `1.`, `2)`, `(3)`, `4 -`, `5 `, `a)` or `b. `; but not the 3 of `3D`.
fn after_number(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(char::is_numeric);
    if rest.len() == text.len() {
        let rest = text.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        return rest.strip_prefix(')').or_else(|| rest.strip_prefix(". "));
    }
    let signs = [".-", ".", ")", ":", "- ", "– ", "、", "．"];
    let after_sign = signs
        .iter()
        .find_map(|sign| rest.trim_start().strip_prefix(sign));
    after_sign
        .or_else(|| (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest))
}
