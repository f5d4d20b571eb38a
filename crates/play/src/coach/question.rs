//! A game as the coach sees it: the list, the rules and the answers so far, but not the secret.

use std::collections::HashSet;
use std::sync::OnceLock;

use wordnook_coach::{Answer, Position};
use wordnook_rules::Secret;
use wordnook_text::printable;
use wordnook_words::{Entry, List};

use super::lexicon::{Lexicon, Outline};
use crate::games::{Game, Move};
use crate::setup::{Dictionary, Setup, SetupError, playable};

/// It owns all that it needs, so another thread can answer it.
#[derive(Clone, Debug)]
pub struct Question {
    pub(super) setup: Setup,
    pub(super) outline: Outline,
    pub(super) moves: Vec<Move>,
    /// With several boards, the moves of each. Otherwise none.
    pub(super) boards: Vec<Vec<Move>>,
    /// The turns left, where the moves do not tell.
    pub(super) turns: Option<usize>,
    /// The pack's words of this outline, spelt out when they are first wanted.
    built_in_secrets: OnceLock<List>,
    built_in_accepted: OnceLock<List>,
}

/// The words in which the coach looks for the secret after some of the moves.
pub(super) struct Candidates<'a> {
    pub(super) lexicon: Lexicon<'a>,
    /// Whether no listed word fits, so that these are the other accepted words.
    pub(super) is_widened: bool,
    pub(super) moves: Vec<(Vec<u32>, &'a Answer)>,
    question: &'a Question,
}

impl Question {
    pub(crate) fn of_game(game: &Game, setup: &Setup) -> Self {
        let count = game.secrets().len();
        Self {
            boards: (0..count)
                .filter(|_| count > 1)
                .map(|board| game.moves(board))
                .collect(),
            ..Self::new(
                setup.clone(),
                Outline::of_secret(game.secret()),
                game.moves(0),
            )
        }
    }

    pub(super) fn new(setup: Setup, outline: Outline, moves: Vec<Move>) -> Self {
        Self {
            setup,
            outline,
            moves,
            boards: Vec::new(),
            turns: None,
            built_in_secrets: OnceLock::new(),
            built_in_accepted: OnceLock::new(),
        }
    }

    /// A length at which the coach knows no word at all is a mistake, not a hard position.
    pub(super) fn check_list(&self) -> Result<(), SetupError> {
        let (setup, length) = (&self.setup, Some(self.outline.length));
        match setup.list() {
            _ if !self.accepted().is_empty() => Ok(()),
            Some(list) => playable(list, Some(setup.rules), length).map(drop),
            None => setup.pool(length).map(drop),
        }
    }

    /// The list that the secret came from. For a chosen secret, that is the built-in one.
    pub(super) fn secrets(&self) -> Vec<Entry<'_>> {
        let pack = &self.setup.pack;
        let built_in = || {
            self.setup
                .list_of(self.setup.selection().words(pack, self.outline.length))
        };
        self.of_outline(match self.setup.list() {
            Some(list) => list,
            None => self.built_in_secrets.get_or_init(built_in),
        })
    }

    pub(super) fn dictionary(&self) -> Vec<Entry<'_>> {
        self.setup
            .dictionary
            .own()
            .map_or_else(Vec::new, |list| self.of_outline(list))
    }

    /// The accepted words, less the blocked ones.
    pub(super) fn accepted(&self) -> Vec<Entry<'_>> {
        let (pack, length) = (&self.setup.pack, self.outline.length);
        if !matches!(self.setup.dictionary, Dictionary::Usual)
            || !self.setup.may_be_in_pack_language()
        {
            return self.dictionary();
        }
        self.of_outline(self.built_in_accepted.get_or_init(|| {
            let blocked = HashSet::<&str>::from_iter(pack.blocked(length).words());
            let keys = pack.accepted(length).keys();
            self.setup
                .list_of(keys.filter(|key| !blocked.contains(key.as_str())))
        }))
    }

    fn of_outline<'a>(&self, list: &'a List) -> Vec<Entry<'a>> {
        list.entries()
            .filter(|&entry| self.outline.fits(entry, self.setup.lang))
            .collect()
    }

    /// Among the listed words, or where none of them fits, among the other accepted ones.
    pub(super) fn candidates(&self, moves: usize) -> Candidates<'_> {
        let listed = self.listed(moves);
        if !listed.position().remaining().is_empty() {
            return listed;
        }
        let guesses = [self.secrets(), self.dictionary()].concat();
        Candidates {
            is_widened: true,
            ..self.among(&self.others(moves), &guesses, moves)
        }
    }

    pub(super) fn listed(&self, moves: usize) -> Candidates<'_> {
        self.among(&self.secrets(), &self.dictionary(), moves)
    }

    /// The accepted words that fit and are not listed.
    pub(super) fn others(&self, moves: usize) -> Vec<Entry<'_>> {
        let listed: HashSet<&str> = self.secrets().iter().map(|entry| entry.key).collect();
        let mut others = self.accepted();
        others.retain(|entry| !listed.contains(entry.key));
        self.among(&others, &[], moves).fitting()
    }

    pub(super) fn among<'a>(
        &'a self,
        secrets: &[Entry<'a>],
        guesses: &[Entry<'a>],
        moves: usize,
    ) -> Candidates<'a> {
        let mut lexicon = Lexicon::new(self.outline.length, &self.setup, secrets, guesses);
        let moves = self.moves[..moves]
            .iter()
            .map(|played| (lexicon.spell(&played.places), &played.answer))
            .collect();
        Candidates {
            lexicon,
            is_widened: false,
            moves,
            question: self,
        }
    }

    /// A guess in capitals, as a sentence shows it.
    pub(super) fn large(&self, text: &str) -> String {
        Secret::parse(text, self.setup.lang).map_or_else(|_| printable(text), |word| word.large())
    }
}

impl<'a> Candidates<'a> {
    pub(super) fn position(&self) -> Position<'_> {
        let (words, secrets) = (&self.lexicon.words, self.lexicon.secrets);
        let mut position = self.question.setup.rules.position(words, secrets);
        for (guess, answer) in &self.moves {
            position.observe(guess, answer);
        }
        self.question
            .turns
            .inspect(|&turns| position.set_turns(turns));
        position
    }

    pub(super) fn fitting(&self) -> Vec<Entry<'a>> {
        self.position()
            .remaining()
            .iter()
            .map(|&word| self.lexicon.entry(word))
            .collect()
    }
}
