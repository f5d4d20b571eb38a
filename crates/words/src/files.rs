//! Where a pack's words lie: in its whole files, or in [parts](crate::Parts) of them.

use fst::Set;

use crate::accepted::{Accepted, InSet};
use crate::pack::Pack;

/// So many parts hold the definitions, so that a game needs few besides its own.
pub(crate) const DEFINITION_PARTS: usize = 128;

/// As much of a file as one question needs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Daily,
    Topics,
    /// The words of a length.
    Secrets(usize),
    Easy(usize),
    Blocked(usize),
    /// The words with this [number](definition_part).
    Definitions(usize),
}

/// A file of a pack is missing or not in its form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pack's {0} cannot be read")]
pub struct PackError(pub(crate) String);

/// What each gives holds the part that is asked for, and may hold more.
pub(crate) trait Files: Send + Sync {
    fn facts(&self) -> &'static str;
    fn text(&self, part: Part) -> &'static str;
    fn accepted(&self, length: usize) -> Box<dyn Accepted + '_>;
    /// The packs that stand beside this one, and itself.
    fn shelf(&self) -> Vec<Pack>;
}

pub(crate) struct WholeFiles {
    facts: &'static str,
    daily: &'static str,
    topics: &'static str,
    secrets: &'static str,
    easy: &'static str,
    blocked: &'static str,
    definitions: &'static str,
    accepted: Set<&'static [u8]>,
    shelf: fn() -> Vec<Pack>,
}

pub(crate) fn definition_part(word: &str) -> usize {
    word.bytes().map(usize::from).sum::<usize>() % DEFINITION_PARTS
}

impl WholeFiles {
    pub(crate) fn new(
        mut file: impl FnMut(&str) -> Option<&'static str>,
        accepted: &'static [u8],
        shelf: fn() -> Vec<Pack>,
    ) -> Result<Self, PackError> {
        let mut text = |name: &str| file(name).ok_or_else(|| PackError(name.to_owned()));
        Ok(Self {
            shelf,
            facts: text("facts.tsv")?,
            daily: text("daily.txt")?,
            topics: text("topics.tsv")?,
            secrets: text("secrets.txt")?,
            easy: text("easy.txt")?,
            blocked: text("blocked.txt")?,
            definitions: text("definitions.tsv")?,
            accepted: Set::new(accepted).map_err(|_| PackError("accepted.fst".to_owned()))?,
        })
    }
}

impl Files for WholeFiles {
    fn facts(&self) -> &'static str {
        self.facts
    }

    fn text(&self, part: Part) -> &'static str {
        match part {
            Part::Daily => self.daily,
            Part::Topics => self.topics,
            Part::Secrets(_) => self.secrets,
            Part::Easy(_) => self.easy,
            Part::Blocked(_) => self.blocked,
            Part::Definitions(_) => self.definitions,
        }
    }

    fn accepted(&self, length: usize) -> Box<dyn Accepted + '_> {
        Box::new(InSet {
            set: &self.accepted,
            length,
        })
    }

    fn shelf(&self) -> Vec<Pack> {
        (self.shelf)()
    }
}
