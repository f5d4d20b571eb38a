//! The kept lists, the notes of their runs, and their words.
//!
//! Each is a text of its own that is written whole, so that no two windows, and no lock, can lose another's.

use std::rc::Rc;
use std::sync::Arc;

use wordnook_rules::Lang;
use wordnook_words::{List, Pack};

use super::digest;
use super::storage::Storage;
use crate::format::{read_kept, read_note, write_identity, write_kept, write_note};
use crate::host::Moment;
use crate::lists::{KeptList, RunNote};
use crate::round::Context;
use crate::setup::{Origin, Secrets, Setup};

const KEPT: &str = "kept/";
const RUNS: &str = "run/";
const KEY_DIGITS: usize = 16;

#[derive(Clone)]
pub(crate) struct KeptLists(pub(super) Rc<Storage>);

impl KeptLists {
    /// Stores words once, and returns the name that their content gives them.
    pub(crate) fn keep_words(&self, list: &List) -> Option<String> {
        self.0.is_saving().then(|| {
            let lines = list.to_lines();
            let name = format!("list/{}", digest(&lines));
            self.0.set_text(&name, &lines);
            name
        })
    }

    pub(crate) fn words(&self, name: &str, lang: Lang) -> Option<Arc<List>> {
        let lines = self.0.text(name)?;
        List::from_lines(&lines, lang).ok().map(Arc::new)
    }

    /// Gives the list of a set-up its place in the menu. `is_made` tells of a code that was made here.
    pub(crate) fn keep(&self, setup: &Setup, is_made: bool, time: Moment) -> Option<KeptList> {
        let list = setup.list().filter(|_| self.0.is_saving())?;
        let mut kept = KeptList {
            key: String::new(),
            rules: setup.rules,
            lang: setup.lang,
            pack: setup.stored_pack(),
            words: setup.playable(list).ok()?.len(),
            context: Context {
                list: Some(self.keep_words(list)?),
                dictionary: setup.dictionary.own().and_then(|own| self.keep_words(own)),
                ..Context::of(setup)
            },
            is_shared: setup.origin == Origin::Code,
            is_own: is_made || setup.origin != Origin::Code,
            file_name: setup.file_name.clone(),
            count: setup.count,
            time,
        };
        kept.key = digest(&write_identity(&kept))[..KEY_DIGITS].to_owned();
        if let Some(known) = self.get(&kept.key) {
            kept.is_own |= known.is_own;
            kept.file_name = kept.file_name.or(known.file_name);
            (kept.count, kept.time) = (kept.count.or(known.count), known.time);
        }
        // A lock may hide what is known of it. The first move after the lock keeps it then.
        if !self.0.is_locked() {
            self.0
                .set_text(&format!("{KEPT}{}", kept.key), &write_kept(&kept));
        }
        Some(kept)
    }

    pub(crate) fn get(&self, key: &str) -> Option<KeptList> {
        read_kept(key, &self.0.text(&format!("{KEPT}{key}"))?)
    }

    pub(crate) fn all(&self) -> Vec<KeptList> {
        let texts = self.0.texts(KEPT);
        Vec::from_iter(
            texts
                .iter()
                .filter_map(|(name, text)| read_kept(name.strip_prefix(KEPT)?, text)),
        )
    }

    /// The set-up of a run through all of a kept list.
    pub(crate) fn setup(&self, kept: &KeptList, pack: &Pack) -> Option<Setup> {
        let words = |name: &str| self.words(name, kept.lang);
        let secrets = Secrets::List(words(kept.context.list.as_ref()?)?);
        let usual = Setup {
            lang: kept.lang,
            origin: if kept.is_shared {
                Origin::Code
            } else {
                Origin::Player
            },
            file_name: kept.file_name.clone(),
            ..Setup::new(kept.rules, secrets, &pack.of_language(kept.pack)?)
        };
        Some(kept.context.applied_to(usual, words))
    }

    /// Its games stay in the history, and its words for as long as another list or one of the `users` has them.
    pub(crate) fn delete(&self, key: &str, mut users: Vec<Context>) {
        let mut names = vec![format!("{KEPT}{key}")];
        names.extend(
            self.runs(Some(key))
                .iter()
                .map(|note| note_name(key, &note.id)),
        );
        for KeptList {
            key: own, context, ..
        } in self.all()
        {
            match own == key {
                true => names.extend([context.list, context.dictionary].into_iter().flatten()),
                false => users.push(context),
            }
        }
        let needs = |user: &Context, name: &String| {
            [&user.list, &user.dictionary].contains(&&Some(name.clone()))
        };
        names.retain(|name| !users.iter().any(|user| needs(user, name)));
        for name in names {
            self.0.set_text(&name, "");
        }
    }

    pub(crate) fn note(&self, key: &str, run: &str) -> Option<RunNote> {
        read_note(key, run, &self.0.text(&note_name(key, run))?)
    }

    pub(crate) fn set_note(&self, note: &RunNote) {
        self.0
            .set_text(&note_name(&note.list, &note.id), &write_note(note));
    }

    /// The runs through one list, or through any. The one that moved on last comes last.
    pub(crate) fn runs(&self, key: Option<&str>) -> Vec<RunNote> {
        let start = key.map_or(RUNS.to_owned(), |key| note_name(key, ""));
        let read = |(name, text): &(String, String)| {
            let (list, run) = name.strip_prefix(RUNS)?.split_once('/')?;
            read_note(list, run, text)
        };
        let mut notes = Vec::from_iter(self.0.texts(&start).iter().filter_map(read));
        notes.sort_unstable_by_key(|note| note.place);
        notes
    }
}

pub(super) fn note_name(key: &str, run: &str) -> String {
    format!("{RUNS}{key}/{run}")
}
