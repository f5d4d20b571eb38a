//! Anki's export: settings such as `#separator:tab`, and then cards that may hold HTML.

use super::{delimited, typed};
use crate::Table;

const SEPARATORS: [&str; 6] = ["\ttab", ",comma", ";semicolon", " space", "|pipe", ":colon"];

fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.lines();
    lines.map_while(|line| line.strip_prefix('#')?.split_once(':'))
}

pub(super) fn has_settings(text: &str) -> bool {
    settings(text).any(|(name, _)| ["separator", "html", "columns"].contains(&name))
}

/// An old export does not say so.
pub(super) fn has_html(text: &str) -> bool {
    let signs = ["<br", "<div", "<span", "&nbsp;", "[sound:"];
    signs.iter().any(|sign| text.contains(sign))
}

pub(super) fn read(text: &str) -> Table {
    let setting = |wanted: &str| Some(settings(text).find(|(name, _)| *name == wanted)?.1);
    let count = settings(text).count();
    let cards = text.splitn(count + 1, '\n').last().unwrap_or_default();
    let name = setting("separator").unwrap_or("?").trim().to_lowercase();
    let sign = SEPARATORS.iter().find(|sign| sign[1..] == name);
    let sign = sign.and_then(|sign| sign.chars().next());
    // The setting outlives a change of the separator in an editor. Markup has signs of its own.
    let sign = sign.filter(|&sign| cards.contains([sign, '&', '{', '<']));
    let sign = sign.or(typed::delimiter(text)).unwrap_or('\t');
    let mut names = Vec::from_iter(setting("columns").unwrap_or_default().split(sign));
    names.resize(1 << u8::BITS, "");
    for (name, value) in settings(text) {
        if let (Some(name), Ok(number @ 1_u8..)) = (name.strip_suffix(" column"), value.parse()) {
            names[usize::from(number) - 1] = name;
        }
    }
    // The header takes the place of the settings, so that the cards keep their lines.
    let lines = names.join(&sign.to_string()) + &"\n".repeat(count) + cards;
    let has_html = setting("html").map_or(has_html(text), |value| value == "true");
    let mut table = delimited::read(&lines, sign, has_html);
    table.has_header = Some(!names.concat().is_empty());
    (table.is_paired, table.joint) = (true, None);
    table
}

/// A field as its card shows it, with a semicolon for each line break.
pub(super) fn plain(field: &str) -> String {
    let field = field.replace("[sound:", "<sound>");
    let mut parts = field.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (tag, rest) = part.split_once('>').unwrap_or((" ", part));
        text.extend(match tag.trim_start_matches('/').split([' ', '/']).next() {
            Some("") => ["<", part],
            Some("sound") => ["", rest.split_once(']').map_or(rest, |(_, rest)| rest)],
            Some("br" | "div" | "p" | "li" | "hr") => ["\n", rest],
            _ => ["", rest],
        });
    }
    let text = html_escape::decode_html_entities(&text);
    Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty())).join("; ")
}
