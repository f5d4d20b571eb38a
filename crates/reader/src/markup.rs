//! What other programs leave in their text, and no reader would take for a part of it.

use std::borrow::Cow;

const ENTITIES: [(&str, &str); 6] = [
    ("&nbsp;", " "),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "”"),
    ("&#39;", "'"),
    ("&amp;", "&"),
];

pub(super) fn remove(text: Cow<'_, str>) -> Cow<'_, str> {
    if text
        .lines()
        .take_while(|line| line.starts_with('#'))
        .any(|line| line == "#html:true")
    {
        let spaced = text.replace("<br>", " ").replace("</div>", " ");
        let bare = without(&without(&spaced, "<", '>'), "[sound:", ']');
        return ENTITIES
            .iter()
            .fold(bare, |text, (entity, sign)| text.replace(entity, sign))
            .into();
    }
    // Word pastes its hollow bullet as the letter o. No list has that word twice.
    if text
        .lines()
        .take(200)
        .filter(|line| line.starts_with("o\t"))
        .count()
        > 1
    {
        return format!("\n{text}").replace("\no\t", "\n◦\t")[1..]
            .to_owned()
            .into();
    }
    text
}

/// The text less each part from `open` to `close` within a line.
fn without(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once(close)
            .filter(|(inside, _)| !inside.contains(['\n', '\t']))
        {
            Some((_, rest)) => kept.push_str(rest),
            None => kept.extend([open, part]),
        }
    }
    kept
}
