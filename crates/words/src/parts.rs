//! Packs in small files, of which the page fetches those that a game asks for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::abridged::{Abridged, abridge};
use crate::accepted::Accepted;
use crate::files::{DEFINITION_PARTS, Files, Part, definition_part};
use crate::pack::{Level, Pack};
use crate::word_list::WordList;

/// The parts that have arrived. One that has not reads as empty, and is [noted](Self::take_missed):
/// whatever was worked out meanwhile must be thrown away. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Parts(Arc<Mutex<Arrivals>>);

#[derive(Default)]
struct Arrivals {
    /// Of each pack, after its code.
    facts: Vec<(&'static str, &'static str)>,
    texts: Vec<(String, &'static str)>,
    missed: Vec<String>,
}

/// One pack's. Their names begin with its code and a slash.
struct PartsOfPack {
    all: Parts,
    code: &'static str,
    facts: &'static str,
}

/// Hosts know to compress `.txt`.
fn name_of_text(part: Part) -> String {
    match part {
        Part::Daily => "daily.txt".to_owned(),
        Part::Topics => "topics.txt".to_owned(),
        Part::Secrets(length) => format!("secrets-{length}.txt"),
        Part::Easy(length) => format!("easy-{length}.txt"),
        Part::Blocked(length) => format!("blocked-{length}.txt"),
        Part::Definitions(number) => format!("definitions-{number}.txt"),
    }
}

fn name_of_accepted(length: usize) -> String {
    format!("accepted-{length}.txt")
}

impl Parts {
    /// The name and the text of every part of a whole pack.
    pub fn split(pack: &Pack) -> Vec<(String, String)> {
        let lines =
            |words: WordList| String::from_iter(words.words().flat_map(|word| [word, "\n"]));
        let whole = |part: Part| (part, pack.files().text(part).to_owned());
        let mut texts = Vec::from([Part::Daily, Part::Topics].map(whole));
        for length in pack.secret_lengths() {
            texts.push((
                Part::Secrets(length),
                lines(pack.secrets(Level::Normal, length)),
            ));
            texts.push((Part::Easy(length), lines(pack.secrets(Level::Easy, length))));
        }
        for number in 0..DEFINITION_PARTS {
            let all = pack
                .files()
                .text(Part::Definitions(number))
                .split_inclusive('\n');
            let is_in_part =
                |line: &&str| line.split('\t').next().map(definition_part) == Some(number);
            texts.push((Part::Definitions(number), all.filter(is_in_part).collect()));
        }
        let mut parts = Vec::new();
        for length in pack.accepted_lengths() {
            texts.push((Part::Blocked(length), lines(pack.blocked(length))));
            parts.push((
                name_of_accepted(length),
                abridge(&pack.accepted(length).keys()),
            ));
        }
        parts.extend(
            texts
                .into_iter()
                .map(|(part, text)| (name_of_text(part), text)),
        );
        parts
    }

    /// Hands over a part.
    pub fn supply(&self, name: &str, text: &'static str) {
        self.arrivals().texts.push((name.to_owned(), text));
    }

    /// The names of the parts that were asked for in vain since the last call.
    pub fn take_missed(&self) -> Vec<String> {
        std::mem::take(&mut self.arrivals().missed)
    }

    /// Adds a pack by its [facts](Pack::facts), which is all that is needed of it until its words are.
    pub fn add_pack(&self, code: &'static str, facts: &'static str) {
        self.arrivals().facts.push((code, facts));
    }

    /// Every pack that was added with facts that can be read.
    pub fn packs(&self) -> Vec<Pack> {
        let pack = |&(code, facts): &(&'static str, &'static str)| {
            let all = self.clone();
            Pack::new(Box::new(PartsOfPack { all, code, facts })).ok()
        };
        self.arrivals().facts.iter().filter_map(pack).collect()
    }

    fn arrivals(&self) -> MutexGuard<'_, Arrivals> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PartsOfPack {
    fn find(&self, name: &str) -> &'static str {
        let name = format!("{}/{name}", self.code);
        let Arrivals { texts, missed, .. } = &mut *self.all.arrivals();
        let found = texts.iter().find(|(other, _)| *other == name);
        if found.is_none() && !missed.contains(&name) {
            missed.push(name);
        }
        found.map_or("", |(_, text)| text)
    }
}

impl Files for PartsOfPack {
    fn facts(&self) -> &'static str {
        self.facts
    }

    fn text(&self, part: Part) -> &'static str {
        self.find(&name_of_text(part))
    }

    fn accepted(&self, length: usize) -> Box<dyn Accepted + '_> {
        Box::new(Abridged(self.find(&name_of_accepted(length))))
    }

    fn shelf(&self) -> Vec<Pack> {
        self.all.packs()
    }
}
