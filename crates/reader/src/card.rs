//! The grammar of a cell: which part of it is the word.

use std::borrow::Cow;

use crate::{german, text::is_among};

const BULLETS: &str = "-*+•·◦▪▫■□●○‣⁃–—>➢➤✓✔☐§\u{f0b7}\u{f0a7}";

const NUMBER_ENDS: [&str; 8] = [".-", ".", ")", ":", "- ", "– ", "、", "．"];

/// Each stands before another form, an ending or a note.
const FORM_ENDS: &str = "/,;+=\n／，；、・،→↔";

/// Signs that are no part of a word: marks of speech and of emphasis, and what no one can see.
const DROPPED: &str = "\"“”„«»「」*|¿?¡!？！؟.。…:：~～〜\u{ad}\u{200b}\u{200e}\u{200f}\u{fe0f}";

/// After a word, each names its gender or its class, with or without a full stop.
const MARKS: &str =
    "m f n v mf nm nf pl sg Pl Sg adj adv vt vi prep conj pron masc fem sb sth qn qc etw";

/// What follows a bullet, `1.`, `(2)`, `3 -` or `a)`. In `24 hours` only a numbered list has a number.
pub(crate) fn after_marker(text: &str, is_numbered: bool) -> Option<&str> {
    let start = text.strip_prefix(['(', '\\']).unwrap_or(text);
    let rest = start.trim_start_matches(char::is_numeric);
    let after = |rest, signs: &[&str]| signs.iter().find_map(|&s| str::strip_prefix(rest, s));
    let entry = match start.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        // Word pastes its hollow bullet as the letter o.
        Some(rest) => after(rest, &[")", ". "]).or(text.strip_prefix("o\t")),
        None if rest == start => text.strip_prefix(|c| BULLETS.contains(c)),
        None => after(rest.trim_start(), &NUMBER_ENDS)
            .or(rest.strip_prefix(|c| c == '\t' || c == ' ' && is_numbered)),
    };
    entry.map(str::trim_start)
}

/// Each character that stands in no brackets, with its offset.
pub(crate) fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    text.char_indices().filter(move |&(_, c)| {
        depth += usize::from(matches!(c, '(' | '[' | '{' | '<' | '（' | '［' | '【'));
        let is_outside = depth == 0;
        depth -= usize::from(depth > 0 && ")]}>）］】".contains(c));
        is_outside
    })
}

/// The gaps of `We lit the {{c1::lantern::hint}}.`, and the sentence with them filled.
pub(crate) fn cloze(cell: &str) -> Option<(Vec<&str>, String)> {
    let (start, rest) = cell.contains('{').then(|| cell.split_once("{{c"))??;
    let (mut gaps, mut sentence) = (Vec::new(), start.to_owned());
    for part in rest.split("{{c") {
        let (gap, after) = part.split_once("}}")?;
        let word = gap.split("::").nth(1)?;
        gaps.push(word);
        sentence.extend([word, after]);
    }
    Some((gaps, sentence))
}

/// Whether a text starts with the ending of another form, as after the comma of `die Wolke, -n`.
pub(crate) fn is_ending(text: &str) -> bool {
    let rest = text.strip_prefix(['-', '¨', '⸚']);
    rest.is_some_and(|rest| !rest.starts_with(' '))
}

/// The first form in a cell, without its marker, its notes and its signs.
pub(crate) fn word(cell: &str, is_numbered: bool) -> Cow<'_, str> {
    if cell.chars().all(char::is_alphabetic) {
        return cell.into();
    }
    let is_mark = |part: &str| is_among(MARKS, part.trim_matches('.'));
    let entry = after_marker(cell, is_numbered).unwrap_or(cell);
    let mut text = String::from_iter(outside_brackets(entry).map(|(_, c)| c));
    let last = text.split_whitespace().last().unwrap_or_default();
    // In a sentence a comma parts no forms.
    if last.ends_with(['.', '?', '!', '。', '？', '！']) && !is_mark(last) {
        text = text.replace([',', '，', '、'], " ");
    }
    text = german::without_objects(&text).to_owned();
    text = german::joined_verb(&text).unwrap_or(text);
    // `el/la estudiante` has one noun for two articles.
    if let Some((articles, noun)) = text.split_once(' ')
        && let Some((first, _)) = articles.split_once('/')
        && articles.split('/').all(|part| matches!(part.len(), 2 | 3))
    {
        text = format!("{first} {noun}");
    }
    let form = text.split(|c| FORM_ENDS.contains(c)).next();
    let mut parts = Vec::from_iter(form.unwrap_or_default().split_whitespace());
    // Another form may also follow a dash, as in `der Zug – die Züge`.
    let is_other = |part: &&str| is_ending(part) || ["–", "—"].contains(part);
    if let Some(other) = parts.iter().skip(1).position(is_other) {
        parts.truncate(other + 1);
    }
    while parts.len() > 1 && is_mark(parts[parts.len() - 1]) {
        parts.pop();
    }
    let is_dropped = |c: char| DROPPED.contains(c) || matches!(c, '☀'..='➿' | '🀀'..='🫿');
    let bare = parts.join(" ").replace('_', " ").replace(is_dropped, "");
    let bare = bare.trim_matches(|c| c == ' ' || BULLETS.contains(c));
    let bare = german::without_ending(bare);
    let unquoted = bare.strip_prefix('\'').and_then(|b| b.strip_suffix('\''));
    unquoted.unwrap_or(bare).to_owned().into()
}

/// A rough class of the script of a text's first letter. Latin is 0, and East Asia's scripts are one.
pub(crate) fn script(text: &str) -> Option<usize> {
    let letter = text.chars().find(|c| c.is_alphabetic())?;
    let starts = ['\u{370}', '\u{400}', '\u{530}', '\u{900}', '\u{2e80}'];
    let is_latin = matches!(letter, '\u{1d00}'..='\u{1eff}' | 'ﬀ'..='ﬆ');
    Some(starts.partition_point(|&start| start <= letter && !is_latin))
}
