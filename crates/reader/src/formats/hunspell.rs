//! A hunspell `.dic`: a count, and then a base form a line with its `/FLAGS`, which the `.aff` explains.

use crate::Table;

const SAMPLE_LINES: usize = 1000;

/// The flags of misspellings, and of stems that never stand alone.
const NO_WORD: [&str; 4] = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

fn entries(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().zip(1..);
    lines.filter(|(line, _)| !line.trim().is_empty() && !line.starts_with(['#', '\t', '/']))
}

pub(super) fn is_dic(text: &str) -> bool {
    let mut lines = entries(text).map(|(line, _)| line);
    let first = lines.next().and_then(|line| line.split('#').next());
    let count = first.and_then(|count| count.trim().parse::<usize>().ok());
    let sample = Vec::from_iter(lines.take(count.map_or(0, |_| SAMPLE_LINES)));
    // A typed list may start with a number too, but then it has clues or commas.
    let words = sample.iter().filter_map(|line| line.split('/').next());
    let bare = words.filter(|word| !word.trim_end().contains([',', ';', ' ', '\t']));
    let is_counted = count.is_some_and(|count| count.min(SAMPLE_LINES) == sample.len());
    bare.count() * 2 > sample.len() && (is_counted || sample.concat().contains('/'))
}

/// What each line of the `.aff` with this name says.
pub(crate) fn values<'a>(aff: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = aff.lines().map(str::split_whitespace);
    lines.filter_map(move |mut parts| (parts.next()? == name).then(|| parts.next())?)
}

pub(super) fn read(text: &str, aff: &str) -> Table {
    let banned = Vec::from_iter(NO_WORD.iter().flat_map(|name| values(aff, name)));
    // The first of these lines counts the others, so a set's number is its index.
    let sets = Vec::from_iter(values(aff, "AF"));
    let (mut table, style) = (Table::default(), values(aff, "FLAG").next());
    (table.has_header, table.is_paired) = (Some(false), true);
    for (line, number) in entries(text).skip(1) {
        // Notes on a word's grammar follow it, as in `drink po:verb`.
        let parts = line.split('\t').take(1).flat_map(|entry| entry.split(' '));
        let entry = Vec::from_iter(parts.take_while(|part| part.find(':') != Some(2))).join(" ");
        let (word, flags) = entry.trim().split_once('/').unwrap_or((&entry, ""));
        let set = flags.parse().ok().and_then(|set: usize| sets.get(set));
        let flags = set.unwrap_or(&flags);
        let is_banned = banned.iter().any(|flag| match style {
            Some("num") => flags.split(',').any(|own| own == *flag),
            Some("long") => flags.as_bytes().chunks(2).any(|own| own == flag.as_bytes()),
            _ => flags.contains(flag),
        });
        table.push(number, 0, if is_banned { "" } else { word });
    }
    table
}
