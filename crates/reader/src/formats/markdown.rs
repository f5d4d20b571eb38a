//! Markdown: of its tables, lists, headings and plain lines, the kind that holds the most words.

use std::collections::{BTreeMap, BTreeSet};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd as End};

use super::typed;
use crate::findings::{Note, SkipReason};
use crate::{Reading, Table};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Heading,
    Plain,
    /// Its depth, and whether it is numbered.
    Item(usize, bool),
    Row,
    Header,
}

/// By their numbers, with a tab between cells.
type Lines = BTreeMap<usize, (Kind, String)>;

pub(super) fn is_markdown(text: &str) -> bool {
    let is_rule = |line: &str| line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    let has_table = text.contains('|') && text.lines().any(|l| l.contains('|') && is_rule(l));
    let has = |signs: &str| signs.split('|').any(|sign| text.contains(sign));
    let has_top = ["#", "---\n", "+++\n"]
        .iter()
        .any(|top| text.starts_with(top));
    let has_signs = has("\n## |\n### |\n: |**|[[") || has_top && has("\n- |\n* ");
    has_signs && (has("\n- |\n: ") || typed::delimiter(text).is_none()) || has_table
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Vec<Table> {
    let (lines, mut words) = (lines(text), BTreeMap::new());
    for (&number, (kind, line)) in &lines {
        let (word, clue) = typed::split(line);
        let is_word = word.split_whitespace().count() < 5 && !word.ends_with(char::is_numeric);
        let (seen, _) = words.entry(*kind).or_insert((BTreeSet::new(), number));
        // A word with a clue counts twice.
        let entry = [(word, true), (word, clue.is_empty())];
        seen.extend(entry.into_iter().filter(|_| is_word || *kind == Kind::Row));
    }
    // In a tie, the headings are titles.
    let count = |kind: &Kind| words[kind].0.len() * 2 + usize::from(*kind != Kind::Heading);
    let kinds = || words.keys().copied().filter(|kind| *kind != Kind::Header);
    let best = kinds().max_by_key(count).unwrap_or(Kind::Plain);
    for kind in kinds().filter(|kind| ![best, Kind::Heading].contains(kind)) {
        if count(&kind) > 1.max(count(&best) / 10) {
            reading.note(Note::UnlikeLines(words[&kind].1));
        }
    }
    let (mut tables, mut heading, mut list) = (Vec::<Table>::new(), "", Vec::new());
    for (&number, (kind, line)) in &lines {
        list.resize(number - 1, String::new());
        match (*kind, lines.range(number + 1..).next()) {
            // What follows a heading that is a word is its clue.
            (Kind::Heading, Some((_, (next, clue)))) if best == *kind && next != kind => {
                list.push(format!("{line}: {clue}"));
            }
            (Kind::Heading, _) => {
                heading = line;
                list.push(format!("# {line}"));
            }
            (Kind::Header, _) => {
                let mut table = Table::default();
                (table.name, table.has_header) = (heading.into(), Some(!line.trim().is_empty()));
                tables.push(table);
            }
            _ if *kind == best => list.push(line.clone()),
            _ if best == Kind::Heading || *kind == Kind::Plain => {}
            _ => reading.skip(number, line, SkipReason::Remark),
        }
        if let (Kind::Header | Kind::Row, Some(table)) = (kind, tables.last_mut()) {
            table.push_row(number, line.split('\t'));
        }
    }
    match best {
        Kind::Row => tables,
        _ => vec![typed::read(&(list.join("\n") + "\n"))],
    }
}

/// The text of each line, without its markup and without links within the page.
fn lines(text: &str) -> Lines {
    let ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_WIKILINKS;
    let options = options | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let options = options | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let (mut lines, mut kinds, mut is_hidden) = (Lines::new(), vec![Kind::Plain], false);
    for (event, bytes) in Parser::new_ext(text, options).into_offset_iter() {
        let index = ends.partition_point(|&end| end < bytes.start);
        let start = index.checked_sub(1).map_or(0, |last| ends[last] + 1);
        let (before, kind) = (&text[start..bytes.start], kinds[kinds.len() - 1]);
        let is_first = || !before.contains(char::is_alphabetic);
        let is_word = || kind < Kind::Row && is_first() && text[bytes.end..].starts_with(' ');
        let mut write = |part: &str| {
            for (part, number) in part.lines().zip(index + 1..) {
                // A definition stands on the line below its word.
                let number =
                    number - usize::from(number > 1 && before.is_empty() && part.starts_with(": "));
                lines.entry(number).or_insert((kind, String::new())).1 += part;
            }
        };
        match event {
            Event::Text(part) if !is_hidden => write(&part),
            Event::Code(part) => write(&format!(" {part}")),
            Event::InlineHtml(tag) if tag.starts_with("<br") => write("; "),
            Event::End(End::TableCell) => write("\t"),
            Event::End(End::Strong) if is_word() => write(":"),
            Event::Start(Tag::Link { dest_url, .. }) => is_hidden = dest_url.starts_with('#'),
            Event::Start(Tag::MetadataBlock(_) | Tag::Image { .. }) => is_hidden = true,
            Event::End(End::Link | End::MetadataBlock(_) | End::Image) => is_hidden = false,
            Event::Start(Tag::List(first)) => kinds.push(Kind::Item(kinds.len(), first.is_some())),
            Event::Start(Tag::Heading { .. }) => kinds.push(Kind::Heading),
            Event::Start(Tag::TableHead) => kinds.push(Kind::Header),
            Event::Start(Tag::TableRow) => kinds.push(Kind::Row),
            Event::End(End::List(_) | End::Heading(_)) => drop(kinds.pop()),
            Event::End(End::TableHead | End::TableRow) => drop(kinds.pop()),
            _ => {}
        }
    }
    lines
}
