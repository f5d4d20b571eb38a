//! The kept lists as a menu shows them, and what can be done with each.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wordnook_text::{Catalogue, Say, printable};

use crate::format::MAX_WORDS;
use crate::history::Profile;
use crate::lists::{KeptList, RunNote};
use crate::session::{OpenError, Session};
use crate::view::about_words;

/// The words of a short practice, until the player chooses.
const USUAL_COUNT: usize = 10;

/// A list of at most so many words is meant to be played through.
const SHORT_TASK: usize = 30;

/// A kept list in a line or two.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListRow {
    /// What opens it.
    pub key: String,
    /// Its name.
    pub title: String,
    /// Its game, its rules and its size.
    pub about: String,
    /// How far its latest run has come.
    pub state: String,
}

/// What a player can do with a kept list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Deed {
    GoOn,
    HandIn,
    PlayMissed,
    Play,
    Practise,
    HandOut,
    Delete,
}

/// A kept list, with one of its runs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListPage {
    /// The list.
    pub list: ListRow,
    /// The id of the run that the summary and the deeds speak of.
    pub run: Option<String>,
    /// How that run has gone.
    pub summary: Option<String>,
    /// Each with its name. The likeliest comes first.
    pub deeds: Vec<(Deed, String)>,
    /// The number of its words, and of those in a short practice.
    pub words: usize,
    /// See `words`.
    pub count: usize,
    /// The id of each other run and a line on it, newest first.
    pub other_runs: Vec<(String, String)>,
}

impl Deed {
    /// A pupil comes back to hand in, a learner to practise, and a teacher to hand out.
    fn in_order(list: &KeptList) -> [Self; 7] {
        use Deed::{Delete, GoOn, HandIn, HandOut, Play, PlayMissed, Practise};
        match (list.is_own, list.is_shared && list.count.is_none()) {
            (false, _) => [GoOn, HandIn, PlayMissed, Play, Practise, HandOut, Delete],
            (true, false) => [GoOn, Practise, PlayMissed, Play, HandOut, HandIn, Delete],
            (true, true) => [GoOn, HandOut, Practise, PlayMissed, Play, HandIn, Delete],
        }
    }

    fn name(self, run: Option<&RunNote>, count: usize, text: &Catalogue) -> String {
        match self {
            Self::GoOn => text.deed_go_on(),
            Self::HandIn => text.deed_hand_in(),
            Self::PlayMissed => text.deed_play_missed(),
            Self::Play => match run.map(|run| &run.name) {
                Some(Some(name)) => text.deed_play_as_other(printable(name)),
                Some(None) => text.deed_play_again(),
                None => text.deed_play(),
            },
            Self::Practise => text.deed_practise(count),
            Self::HandOut => text.deed_hand_out(),
            Self::Delete => text.deed_delete(),
        }
    }

    /// The session that it plays or hands in. `count` is the size of a short practice.
    pub fn open(
        self,
        key: &str,
        run: Option<&str>,
        count: usize,
        profile: &Profile,
    ) -> Result<Session, OpenError> {
        let mut session = match self {
            Self::Play => Session::of_list(key, None, profile),
            Self::Practise => Session::of_list(key, Some(count.max(1)), profile),
            _ => Session::of_run(key, run.unwrap_or_default(), profile),
        }?;
        match self {
            Self::GoOn => session.go_on(),
            Self::PlayMissed => session.play_missed(),
            _ => {}
        }
        Ok(session)
    }
}

impl ListRow {
    /// Every kept list. The one that was last played or made comes first.
    pub fn all(profile: &Profile, text: &Catalogue) -> Vec<Self> {
        let (runs, lists) = (profile.lists.runs(None), profile.lists.all());
        let mut rows = Vec::from_iter(lists.iter().map(|list| {
            let latest = list.main_run(&runs);
            let place = latest.map_or(list.time.milliseconds(), |note| note.place);
            (place, Self::new(list, latest, text))
        }));
        rows.sort_unstable_by_key(|&(place, _)| Reverse(place));
        rows.into_iter().map(|(_, row)| row).collect()
    }

    pub(super) fn new(list: &KeptList, run: Option<&RunNote>, text: &Catalogue) -> Self {
        Self {
            key: list.key.clone(),
            title: list.name(text),
            about: about_words(list.rules, !list.context.lacks_coach, list.words, text),
            state: match run {
                Some(run) => state(list, run, text),
                None if list.rules.is_ordinary() => text.state_unplayed(),
                None => text.state_without_runs(),
            },
        }
    }
}

impl ListPage {
    /// With a run by its id, or else with its main one.
    pub fn new(
        key: &str,
        run: Option<&str>,
        profile: &Profile,
        text: &Catalogue,
    ) -> Result<Self, OpenError> {
        let list = profile.lists.get(key).ok_or(OpenError::NoSuchList)?;
        let mut notes = profile.lists.runs(Some(key));
        // A run that was only looked at is worth a line for as long as it is the latest.
        let latest = notes.pop();
        notes.retain(|note| note.is_begun);
        notes.extend(latest);
        let note = notes
            .iter()
            .find(|note| Some(&*note.id) == run)
            .or(list.main_run(&notes));
        let session = note.and_then(|note| Session::of_run(key, &note.id, profile).ok());
        let summary = session
            .as_ref()
            .and_then(Session::any_summary)
            .filter(|summary| summary.played > 0);
        let usual_count = USUAL_COUNT.min(list.words.div_ceil(2));
        let count = list.count.unwrap_or(usual_count).min(list.words);
        // A practice would show the words that a short task still holds back.
        let is_unfinished = |note: &RunNote| !list.is_practice(note) && note.played < note.total;
        let is_task_open =
            !list.is_own && list.words <= SHORT_TASK && note.is_some_and(is_unfinished);
        let is_possible = |deed: &Deed| match deed {
            Deed::GoOn => session.as_ref().is_some_and(Session::is_run_open),
            Deed::HandIn => summary.is_some() && session.as_ref().is_some_and(Session::can_hand_in),
            Deed::PlayMissed => summary.as_ref().is_some_and(|summary| summary.has_missed()),
            Deed::Practise => list.words > 1 && !is_task_open && list.rules.is_ordinary(),
            Deed::HandOut => list.words <= MAX_WORDS,
            Deed::Play | Deed::Delete => true,
        };
        let deeds = Deed::in_order(&list).into_iter().filter(is_possible);
        let others = notes
            .iter()
            .rev()
            .filter(|other| note.is_none_or(|note| note.id != other.id));
        Ok(Self {
            list: ListRow::new(&list, note, text),
            run: note.map(|note| note.id.clone()),
            summary: summary.as_ref().map(|summary| {
                match note.and_then(|note| note.name.as_ref()) {
                    Some(name) => text.run_of(printable(name), summary.say(text)),
                    None => summary.say(text),
                }
            }),
            deeds: deeds
                .map(|deed| (deed, deed.name(note, count, text)))
                .collect(),
            words: list.words,
            count,
            other_runs: others
                .map(|note| (note.id.clone(), line(&list, note, text)))
                .collect(),
        })
    }

    /// The lines of a terminal's menu: the deeds, and then the other runs.
    pub fn choices(&self, text: &Catalogue) -> Vec<String> {
        let deeds = self.deeds.iter().map(|(_, name)| name.clone());
        let runs = self
            .other_runs
            .iter()
            .map(|(_, line)| text.deed_see_run(line));
        deeds.chain(runs).collect()
    }

    /// The id of the run at an index of those lines, unless a deed stands there.
    pub fn run_at(&self, index: usize) -> Option<&str> {
        Some(&self.other_runs.get(index.checked_sub(self.deeds.len())?)?.0)
    }

    /// Chooses the size of a short practice, as far as the list allows.
    pub fn set_count(&mut self, count: usize, text: &Catalogue) {
        self.count = count.clamp(1, self.words);
        for (_, name) in self
            .deeds
            .iter_mut()
            .filter(|(deed, _)| *deed == Deed::Practise)
        {
            *name = text.deed_practise(self.count);
        }
    }

    /// The session that a deed plays or hands in.
    pub fn open(&self, deed: Deed, profile: &Profile) -> Result<Session, OpenError> {
        deed.open(&self.list.key, self.run.as_deref(), self.count, profile)
    }
}

fn state(list: &KeptList, run: &RunNote, text: &Catalogue) -> String {
    let state = match run.played < run.total {
        true => text.state_of_open_run(run.played + 1, run.total),
        false => text.state_of_finished_run(run.found, run.total),
    };
    match list.is_practice(run) {
        true => text.state_of_practice(state),
        false => state,
    }
}

fn line(list: &KeptList, run: &RunNote, text: &Catalogue) -> String {
    let (time, state) = (run.started.to_the_minute(), state(list, run, text));
    match &run.name {
        Some(name) => text.run_line_with_name(time, printable(name), state),
        None => text.run_line(time, state),
    }
}
