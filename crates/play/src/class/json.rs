//! The results as `wordnook results --json` prints them.

use serde::Serialize;
use wordnook_rules::Secret;
use wordnook_text::Catalogue;

use super::{Class, ListResults, standing};
use crate::lists::{Attempt, RunResult};
use crate::view::Standing;

#[derive(Serialize)]
struct Document<'a> {
    lists: Vec<List<'a>>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct List<'a> {
    title: String,
    players: Vec<Player<'a>>,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    words: Vec<Word<'a>>,
}

#[derive(Serialize)]
struct Word<'a> {
    word: String,
    outcome: &'static str,
    guesses: &'a [String],
    helped: bool,
}

#[derive(Serialize)]
struct Skipped {
    line: usize,
    reason: String,
}

impl Class {
    /// All of it, for scripts.
    pub fn for_scripts(&self, text: &Catalogue) -> impl Serialize {
        let skipped = self.skipped.iter().map(|skipped| Skipped {
            line: skipped.line,
            reason: skipped.reason(text),
        });
        Document {
            lists: self
                .lists
                .iter()
                .map(|results| list(results, text))
                .collect(),
            skipped: skipped.collect(),
        }
    }
}

fn list<'a>(results: &'a ListResults, text: &Catalogue) -> List<'a> {
    List {
        title: results.title(text),
        players: results.results().into_iter().map(player).collect(),
    }
}

fn player(result: &RunResult) -> Player<'_> {
    Player {
        name: &result.name,
        words: result.attempts.iter().map(word).collect(),
    }
}

fn word(attempt: &Attempt) -> Word<'_> {
    let secret = Secret::parse(&attempt.word, attempt.lang);
    Word {
        word: secret.map(|secret| secret.to_string()).unwrap_or_default(),
        outcome: match standing(attempt) {
            Standing::Won => "won",
            Standing::Lost => "lost",
            Standing::Begun | Standing::Unplayed => "unplayed",
        },
        guesses: &attempt.guesses,
        helped: attempt.is_helped(),
    }
}
