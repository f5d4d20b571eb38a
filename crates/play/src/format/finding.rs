//! Finding result codes in any text.

use super::ResultFault;
use super::v2::result::{self, END, START};
use crate::lists::RunResult;

/// Each mark has these two parts. That at the start has the version between them.
const NAME: &str = "wnr";
const JOINT: &str = "0x";

/// A saved mail hides what follows this line, as it stands without its signs.
const ENCODED_PART: &str = "contenttransferencodingbase64";

/// A code, or what is left of one.
pub(crate) struct Found {
    /// Where it starts, from 1.
    pub(crate) line: usize,
    pub(crate) result: Result<RunResult, ResultFault>,
    /// Whose a damaged code seems to be.
    pub(crate) owner: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Start { is_newer: bool },
    End,
}

/// Whether a text holds any result code, damaged or not. It replays none.
pub fn holds_results(text: &str) -> bool {
    let bare = String::from_iter(letters_and_digits(text));
    let small = bare.to_ascii_lowercase();
    small.contains(ENCODED_PART) || marks(&bare, &small).next().is_some()
}

/// All but letters and digits is dropped first, and with it the breaks and quote marks within a code.
pub(crate) fn find_results(text: &str) -> Vec<Found> {
    let (mut bare, mut lines) = (String::new(), Vec::new());
    for (line, number) in text.lines().zip(1..) {
        let start = bare.len();
        bare.extend(letters_and_digits(line));
        lines.extend((bare.len() > start).then_some((start, number)));
    }
    let small = bare.to_ascii_lowercase();
    let found_at = |offset: usize, result, owner| Found {
        line: lines[lines.partition_point(|&(start, _)| start <= offset) - 1].1,
        result,
        owner,
    };
    let hidden = small.match_indices(ENCODED_PART);
    let mut found =
        Vec::from_iter(hidden.map(|(at, _)| found_at(at, Err(ResultFault::Encoded), None)));
    let mut marks = marks(&bare, &small).peekable();
    while let Some((at, mark)) = marks.next() {
        let Mark::Start { is_newer } = mark else {
            found.push(found_at(at, Err(ResultFault::NoStart), None));
            continue;
        };
        let start = at + START.len();
        let end = marks.peek().map_or(bare.len(), |&(end, _)| end.max(start));
        let body = &bare[start..end];
        let result = match marks.next_if(|&(_, mark)| mark == Mark::End) {
            _ if is_newer => Err(ResultFault::Newer),
            Some(_) => result::read(body),
            None => Err(ResultFault::NoEnd),
        };
        let owner = result.is_err().then(|| result::owner(body)).flatten();
        found.push(found_at(at, result, owner));
    }
    found.sort_by_key(|found| found.line);
    found
}

fn letters_and_digits(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(char::is_ascii_alphanumeric)
}

fn marks(bare: &str, small: &str) -> impl Iterator<Item = (usize, Mark)> {
    // A body may end as a start mark begins. None begins as the end mark ends: that would be no UTF-8.
    let joints = small.match_indices(JOINT);
    joints.filter_map(|(at, _)| match bare[at..].starts_with(END) {
        true => Some((at, Mark::End)),
        false => mark(small, at),
    })
}

/// The mark that has its joint here, and where it starts.
fn mark(small: &str, joint: usize) -> Option<(usize, Mark)> {
    let (before, after) = (&small[..joint], &small[joint + JOINT.len()..]);
    match before.strip_suffix(|version: char| version.is_ascii_digit()) {
        Some(rest) if rest.ends_with(NAME) => {
            let start = rest.len() - NAME.len();
            let is_newer = !small[start..start + START.len()].eq_ignore_ascii_case(START);
            Some((start, Mark::Start { is_newer }))
        }
        _ => after.starts_with(NAME).then_some((joint, Mark::End)),
    }
}
