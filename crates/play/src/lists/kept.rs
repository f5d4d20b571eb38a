//! A list that was played or made, and the runs through it.

use wordnook_rules::{Lang, in_lower_case};
use wordnook_text::{Catalogue, printable};

use crate::games::Rules;
use crate::host::Moment;
use crate::round::Context;

/// A list under its rules.
#[derive(Clone, Debug)]
pub(crate) struct KeptList {
    /// It follows from the rules, the language and the context, so the same link is the same list.
    pub(crate) key: String,
    pub(crate) rules: Rules,
    pub(crate) lang: Lang,
    /// The language of the built-in words that it is played with.
    pub(crate) pack: Lang,
    pub(crate) context: Context,
    pub(crate) is_shared: bool,
    /// Whether it was made here, so that its words are no secret.
    pub(crate) is_own: bool,
    pub(crate) file_name: Option<String>,
    /// The number of its playable words.
    pub(crate) words: usize,
    /// That of its last short practice.
    pub(crate) count: Option<usize>,
    pub(crate) time: Moment,
}

/// Where a run stands. The games have the truth, and this spares a menu from reading them.
#[derive(Clone, Debug)]
pub(crate) struct RunNote {
    /// The key of its list.
    pub(crate) list: String,
    pub(crate) id: String,
    /// The id of its latest game, and the run's `step` there.
    pub(crate) game: String,
    pub(crate) step: usize,
    /// Under which it is handed in.
    pub(crate) name: Option<String>,
    pub(crate) started: Moment,
    /// This and the next are those of its first game and its latest, in the order of play.
    pub(crate) first_place: i64,
    pub(crate) place: i64,
    pub(crate) found: usize,
    pub(crate) played: usize,
    pub(crate) total: usize,
    /// Whether it has a guess or a finished word, and so was more than looked at.
    pub(crate) is_begun: bool,
    /// Whether a word is in play or still to come.
    pub(crate) is_open: bool,
}

impl RunNote {
    /// Several pupils may share a device, and only a name tells their runs apart.
    pub(crate) fn may_be_of(&self, player: &str) -> bool {
        self.name
            .as_ref()
            .is_none_or(|name| in_lower_case(name) == in_lower_case(player))
    }
}

impl KeptList {
    /// Its latest run. But one that was only looked at hides no other, and no practice hides someone else's task.
    pub(crate) fn main_run<'a>(&self, runs: &'a [RunNote]) -> Option<&'a RunNote> {
        let is_task = |note: &RunNote| !self.is_own && !self.is_practice(note);
        let own = runs.iter().filter(|note| note.list == self.key);
        own.max_by_key(|note| (note.is_begun, is_task(note), note.place))
    }

    pub(crate) fn is_practice(&self, run: &RunNote) -> bool {
        run.total < self.words
    }

    pub(crate) fn name(&self, text: &Catalogue) -> String {
        let title = self.context.title.as_ref().or(self.file_name.as_ref());
        printable(&list_name(title, self.words, text))
    }
}

/// A list without a title goes by its size, since its words are secret.
pub(crate) fn list_name(title: Option<&String>, words: usize, text: &Catalogue) -> String {
    title.map_or_else(|| text.list_untitled(words), String::clone)
}
