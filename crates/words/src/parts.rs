//! A pack in small files, of which the page fetches those that a game asks for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fst::Set;

use crate::accepted::compile_accepted;
use crate::files::{DEFINITION_PARTS, Files, PackError, Part, definition_part};
use crate::pack::{Level, Pack};
use crate::word_list::WordList;

const SET_ENDING: &str = ".fst";

/// The parts that have arrived. One that has not reads as empty, and is [noted](Self::take_missed):
/// whatever was worked out meanwhile must be thrown away. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Parts(Arc<Mutex<Arrivals>>);

#[derive(Default)]
struct Arrivals {
    texts: Vec<(String, &'static str)>,
    sets: Vec<(String, Set<&'static [u8]>)>,
    missed: Vec<String>,
}

/// Hosts know to compress `.txt`.
fn name_of_text(part: Part) -> String {
    match part {
        Part::Facts => "facts.txt".to_owned(),
        Part::Daily => "daily.txt".to_owned(),
        Part::Topics => "topics.txt".to_owned(),
        Part::Secrets(length) => format!("secrets-{length}.txt"),
        Part::Easy(length) => format!("easy-{length}.txt"),
        Part::Blocked(length) => format!("blocked-{length}.txt"),
        Part::Definitions(number) => format!("definitions-{number}.txt"),
    }
}

fn name_of_set(length: usize) -> String {
    format!("accepted-{length}{SET_ENDING}")
}

impl Parts {
    /// The name and the bytes of every part of a whole pack.
    pub fn split(pack: &Pack) -> Vec<(String, Vec<u8>)> {
        let lines =
            |words: WordList| String::from_iter(words.words().flat_map(|word| [word, "\n"]));
        let whole = |part: Part| (part, pack.files().text(part).to_owned());
        let mut texts = Vec::from([Part::Facts, Part::Daily, Part::Topics].map(whole));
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
            let keys = pack.accepted(length).keys().map(|key| (length, key));
            parts.push((name_of_set(length), compile_accepted(keys)));
        }
        parts.extend(
            texts
                .into_iter()
                .map(|(part, text)| (name_of_text(part), text.into_bytes())),
        );
        parts
    }

    /// Hands over a part.
    pub fn supply(&self, name: &str, bytes: &'static [u8]) -> Result<(), PackError> {
        let (fault, mut arrivals) = (|| PackError(name.to_owned()), self.arrivals());
        if name.ends_with(SET_ENDING) {
            let set = Set::new(bytes).map_err(|_| fault())?;
            arrivals.sets.push((name.to_owned(), set));
        } else {
            let text = str::from_utf8(bytes).map_err(|_| fault())?;
            arrivals.texts.push((name.to_owned(), text));
        }
        Ok(())
    }

    /// The names of the parts that were asked for in vain since the last call.
    pub fn take_missed(&self) -> Vec<String> {
        std::mem::take(&mut self.arrivals().missed)
    }

    /// The pack, once `facts.txt` has arrived.
    pub fn pack(&self) -> Result<Pack, PackError> {
        Pack::new(Box::new(self.clone()))
    }

    fn arrivals(&self) -> MutexGuard<'_, Arrivals> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Parts {
    fn text(&self, part: Part) -> &'static str {
        let Arrivals { texts, missed, .. } = &mut *self.arrivals();
        find(texts, name_of_text(part), missed).unwrap_or_default()
    }

    fn accepted(&self, length: usize) -> Option<Set<&'static [u8]>> {
        let Arrivals { sets, missed, .. } = &mut *self.arrivals();
        find(sets, name_of_set(length), missed)
    }
}

fn find<T: Clone>(arrived: &[(String, T)], name: String, missed: &mut Vec<String>) -> Option<T> {
    let found = arrived.iter().find(|(other, _)| *other == name);
    if found.is_none() && !missed.contains(&name) {
        missed.push(name);
    }
    found.map(|(_, part)| part.clone())
}
