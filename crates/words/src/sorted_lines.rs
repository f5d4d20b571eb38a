//! Binary search in text whose lines are sorted.

/// The text from the first line for which `is_before` is false.
pub(crate) fn skip_while(text: &str, mut is_before: impl FnMut(&str) -> bool) -> &str {
    // Both bounds always stand at the start of a line, or at the end of the text.
    let (mut low, mut high) = (0, text.len());
    while low < high {
        let middle = text.floor_char_boundary(low + (high - low) / 2);
        let start = text[..middle].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].split('\n').next().unwrap_or_default();
        if is_before(line) {
            low = text.len().min(start + line.len() + 1);
        } else {
            high = start;
        }
    }
    &text[low..]
}

/// The lines for which `is_before` is true, and the rest.
pub(crate) fn split_while(text: &str, is_before: impl FnMut(&str) -> bool) -> (&str, &str) {
    text.split_at(text.len() - skip_while(text, is_before).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_first_line_that_is_not_before() {
        let text = "ant\nbee\nélan\n";
        for (word, rest) in [
            ("a", text),
            ("bee", "bee\nélan\n"),
            ("cat", "élan\n"),
            ("ж", ""),
        ] {
            assert_eq!(skip_while(text, |line| line < word), rest);
        }
        assert_eq!(skip_while("", |_| true), "");
        assert_eq!(skip_while("no newline", |_| true), "");
    }

    #[test]
    fn it_reads_a_few_lines_of_the_largest_list() {
        let mut lines_read = 0;
        let rest = skip_while(include_str!("../data/en/secrets.txt"), |line| {
            lines_read += 1;
            line.len() < 9
        });
        assert_eq!(rest.lines().next().unwrap().len(), 9);
        assert!(lines_read <= 22, "{lines_read} lines were read");
    }
}
