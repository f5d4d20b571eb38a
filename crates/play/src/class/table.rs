//! The table of one list, in words that are safe to show.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use wordnook_rules::in_lower_case;
use wordnook_text::{Catalogue, printable};

use super::{ListResults, attempt_at, standing, verdict, wrong_spellings};
use crate::lists::{Attempt, RunResult};
use crate::view::{Standing, about_list};

/// So many of a word's wrong spellings are named. The CSV has them all.
const NAMED_SPELLINGS: usize = 8;

const HELP_SIGN: char = '*';

/// Players against words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassTable {
    /// The name of the list.
    pub title: String,
    /// Its game, its rules and the number of results.
    pub about: String,
    /// The heads of the columns.
    pub words: Vec<String>,
    /// One for each run.
    pub rows: Vec<ClassRow>,
    /// What the signs mean.
    pub legend: String,
    /// Those that anyone missed or misspelt, the most missed first.
    pub hard_words: Vec<HardWord>,
}

/// One player's run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassRow {
    /// The name, with what sets this run apart.
    pub player: String,
    /// The words found, as in `13/15`.
    pub score: String,
    /// One for each word, unless a short practice lacked it.
    pub cells: Vec<Option<ClassCell>>,
    /// All of it in sentences.
    #[serde(skip)]
    pub spoken: String,
}

/// One word of one run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassCell {
    /// How it went.
    pub standing: Standing,
    /// The same in the signs of the legend.
    pub signs: String,
    /// The same in words, with the wrong spellings.
    pub verdict: String,
}

/// A word that gave trouble.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HardWord {
    /// As the list spells it.
    pub word: String,
    /// By how many it was missed, as in `3 of 24`.
    pub missed: String,
    /// What was tried instead, the commonest first.
    pub spellings: String,
}

impl ClassTable {
    pub(super) fn new(list: &ListResults, text: &Catalogue) -> Self {
        let (results, words) = (list.results(), list.words());
        let mut first_names = BTreeMap::new();
        let rows = results.iter().map(|&result| {
            let first = *first_names.entry(&result.run).or_insert(&result.name);
            ClassRow::new(
                result,
                (*first != result.name).then_some(first),
                &words,
                text,
            )
        });
        let firsts = first_runs(&results);
        let mut hard_words = Vec::from_iter(words.iter().filter_map(|(&place, word)| {
            let attempts = firsts.iter().filter_map(|result| attempt_at(result, place));
            HardWord::new(word, &Vec::from_iter(attempts), text)
        }));
        hard_words.sort_by_key(|(trouble, _)| Reverse(*trouble));
        let [won, lost, begun, unplayed] =
            Standing::ALL.map(|standing| standing.sign().to_string());
        Self {
            title: printable(&list.title(text)),
            about: about_list(results[0].rules, [text.class_size(results.len())], text),
            rows: rows.collect(),
            words: words.values().map(|word| printable(word)).collect(),
            legend: text.class_legend(won, lost, begun, unplayed, HELP_SIGN.to_string()),
            hard_words: hard_words.into_iter().map(|(_, word)| word).collect(),
        }
    }
}

/// Each player's earliest run, once and at its furthest. A later one was played with the answers known.
fn first_runs<'a>(results: &[&'a RunResult]) -> Vec<&'a RunResult> {
    let (mut earliest, mut runs) = (BTreeMap::new(), BTreeSet::new());
    let is_first = |result: &&RunResult| {
        let number = earliest
            .entry(in_lower_case(&result.name))
            .or_insert(result.number);
        *number == result.number
    };
    let mut firsts = Vec::from_iter(results.iter().copied().filter(is_first));
    firsts.sort_by_key(|result| Reverse(result.progress()));
    firsts.retain(|result| runs.insert(result.run.clone()));
    firsts
}

impl ClassRow {
    /// `twin` is another name under which the same run was handed in.
    fn new(
        result: &RunResult,
        twin: Option<&String>,
        words: &BTreeMap<u32, &str>,
        text: &Catalogue,
    ) -> Self {
        let (found, total) = (result.count(Attempt::is_won), result.attempts.len());
        let notes = [
            (result.number > 1).then(|| text.class_later_run(result.number)),
            result.is_practice().then(|| text.heading_practice()),
            (result.count(Attempt::is_finished) < total).then(|| Standing::Begun.name(text)),
            twin.map(|twin| text.class_same_run(twin)),
        ];
        let player = printable(&match Vec::from_iter(notes.into_iter().flatten())[..] {
            [] => result.name.clone(),
            ref notes => text.class_noted(&result.name, notes.join(", ")),
        });
        let cell = |&place: &u32| Some(ClassCell::new(attempt_at(result, place)?, text));
        let cells = Vec::from_iter(words.keys().map(cell));
        let mut spoken = vec![text.spoken_class_row(&player, found, total)];
        for (word, cell) in words.values().zip(&cells) {
            let notable = cell
                .as_ref()
                .filter(|cell| cell.signs.chars().ne([Standing::Won.sign()]));
            spoken
                .extend(notable.map(|cell| text.spoken_class_cell(printable(word), &cell.verdict)));
        }
        Self {
            player,
            score: format!("{found}/{total}"),
            cells,
            spoken: spoken.join(" "),
        }
    }
}

impl ClassCell {
    fn new(attempt: &Attempt, text: &Catalogue) -> Self {
        let standing = standing(attempt);
        let mut signs = standing.sign().to_string();
        let wrong = wrong_spellings(attempt).len();
        signs.extend((wrong > 0).then(|| wrong.to_string()));
        signs.extend(attempt.is_helped().then_some(HELP_SIGN));
        Self {
            standing,
            signs,
            verdict: printable(&verdict(attempt, text)),
        }
    }
}

impl HardWord {
    /// With how many missed it, and how many wrong spellings they tried.
    fn new(word: &str, attempts: &[&Attempt], text: &Catalogue) -> Option<((usize, usize), Self)> {
        let count =
            |is_wanted: fn(&Attempt) -> bool| attempts.iter().filter(|one| is_wanted(one)).count();
        let mut tried = BTreeMap::<&str, usize>::new();
        for spelling in attempts.iter().flat_map(|attempt| wrong_spellings(attempt)) {
            *tried.entry(spelling).or_default() += 1;
        }
        let trouble = (count(Attempt::is_lost), tried.values().sum());
        let mut tried = Vec::from_iter(tried);
        tried.sort_by_key(|&(_, players)| Reverse(players));
        let named = tried
            .iter()
            .take(NAMED_SPELLINGS)
            .map(|&(spelling, players)| text.class_spelling(players, spelling));
        let named = Vec::from_iter(named).join(", ");
        let hard = Self {
            word: printable(word),
            missed: text.class_missed_by(trouble.0, count(Attempt::is_finished)),
            spellings: printable(&match tried.len().saturating_sub(NAMED_SPELLINGS) {
                0 => named,
                more => text.list_and_more(named, more),
            }),
        };
        (trouble != (0, 0)).then_some((trouble, hard))
    }
}
