//! A hunspell `.dic`: a count, and then a base form a line with its `/FLAGS`.

use super::collector::Collector;
use super::error::ListError;
use super::findings::Form;

const SAMPLE_LINES: usize = 1000;

pub(super) fn is_dic(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let first = lines.next().unwrap_or_default();
    let Ok(count) = first
        .split('#')
        .next()
        .unwrap_or_default()
        .trim()
        .parse::<usize>()
    else {
        return false;
    };
    let sample = Vec::from_iter(lines.filter(|line| is_entry(line)).take(SAMPLE_LINES));
    // A typed list may start with a number too, but then it has clues or commas.
    let is_bare = |line: &&str| {
        !line
            .split('/')
            .next()
            .unwrap_or(line)
            .trim_end()
            .contains([',', ';', ' ', '\t'])
    };
    let bare = sample.iter().copied().filter(is_bare).count();
    let is_counted = count.min(SAMPLE_LINES) == sample.len();
    bare * 2 > sample.len() && (is_counted || sample.iter().any(|line| line.contains('/')))
}

fn is_entry(line: &str) -> bool {
    !line.trim().is_empty() && !line.starts_with(['#', '\t', '/'])
}

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<(), ListError> {
    collector.set_form(Form::Hunspell);
    collector.expect_base_forms();
    let lines = text.lines().zip(1..).filter(|(line, _)| is_entry(line));
    for (line, number) in lines.skip(1) {
        let word = line.split(['/', '\t']).next().unwrap_or(line);
        // Notes on a word's grammar follow it, as in `drink po:verb`.
        let before_notes = word
            .split_once(':')
            .and_then(|(start, _)| start.rsplit_once(' '));
        collector.add(number, before_notes.map_or(word, |(word, _)| word), "")?;
    }
    Ok(())
}
