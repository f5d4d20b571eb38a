//! A game as the coach sees it: the list, the rules and the answers so far. No search sees the secret.

use std::collections::HashSet;
use std::sync::OnceLock;

use wordnook_coach::{Answer, Position};
use wordnook_rules::{Letter, Secret};
use wordnook_text::printable;
use wordnook_words::{Entry, List};

use super::lexicon::{Lexicon, Outline};
use crate::games::{Game, Move, Rules};
use crate::setup::{Dictionary, Pool, Setup, SetupError, playable};

/// It owns all that it needs, so another thread can answer it.
#[derive(Clone, Debug)]
pub struct Question {
    pub(super) setup: Setup,
    pub(super) outline: Outline,
    pub(super) moves: Vec<Move>,
    /// With several boards, the moves of each. Otherwise none.
    pub(super) boards: Vec<Vec<Move>>,
    /// Once the game is over, the secret of each board, on which the coach plays a game of its own.
    pub(super) revealed: Vec<Vec<Option<Letter>>>,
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
    pub(super) question: &'a Question,
}

impl Question {
    pub(crate) fn of_game(game: &Game, setup: &Setup) -> Self {
        let count = game.secrets().len();
        let places = |secret: &Secret| secret.word().letters().iter().cloned().map(Some).collect();
        let outline = match setup.rules {
            Rules::Puzzle(rules) if rules.no_hints => Outline::UNKNOWN,
            _ => Outline::of_secret(game.secret()),
        };
        Self {
            revealed: game
                .secrets()
                .iter()
                .filter(|_| game.outcome().is_some())
                .map(places)
                .collect(),
            boards: (0..count)
                .filter(|_| count > 1)
                .map(|board| game.moves(board))
                .collect(),
            ..Self::new(setup.clone(), outline, game.moves(0))
        }
    }

    pub(super) fn new(setup: Setup, outline: Outline, moves: Vec<Move>) -> Self {
        Self {
            setup,
            outline,
            moves,
            boards: Vec::new(),
            revealed: Vec::new(),
            turns: None,
            built_in_secrets: OnceLock::new(),
            built_in_accepted: OnceLock::new(),
        }
    }

    /// A length at which the coach knows no word at all is a mistake, not a hard position.
    pub(super) fn check_list(&self) -> Result<(), SetupError> {
        let (setup, length) = (
            &self.setup,
            Some(self.outline.length).filter(|_| self.outline != Outline::UNKNOWN),
        );
        match setup.list() {
            _ if !self.accepted().is_empty() => Ok(()),
            Some(list) => playable(list, Some(setup.rules), length).map(drop),
            None => setup.pool(length).map(drop),
        }
    }

    /// The list that the secret came from. For a chosen secret, that is the built-in one.
    pub(super) fn secrets(&self) -> Vec<Entry<'_>> {
        let pack = &self.setup.pack;
        let built_in = || match self.outline == Outline::UNKNOWN {
            true => self.setup.list_of(
                self.setup
                    .pool(self.setup.length)
                    .iter()
                    .flat_map(Pool::words),
            ),
            false => self
                .setup
                .list_of(self.setup.selection().words(pack, self.outline.length)),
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
            || self.outline == Outline::UNKNOWN
        {
            return self.dictionary();
        }
        self.of_outline(self.built_in_accepted.get_or_init(|| {
            let blocked = HashSet::<&str>::from_iter(pack.blocked(length).words());
            let keys = pack.accepted(length).keys().into_iter();
            self.setup
                .list_of(keys.filter(|key| !blocked.contains(key.as_str())))
        }))
    }

    fn of_outline<'a>(&self, list: &'a List) -> Vec<Entry<'a>> {
        list.entries()
            .filter(|&entry| self.outline.fits(entry, self.setup.lang))
            .filter(|entry| {
                self.setup
                    .length
                    .is_none_or(|length| entry.length == length || self.outline != Outline::UNKNOWN)
            })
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

    /// Visits each position of a game from the start, with the number of moves before it, until `next` gives no move or a win.
    pub(super) fn follow(
        &self,
        mut next: impl FnMut(&Candidates, &Position, usize) -> Option<Move>,
    ) {
        let mut game = Self {
            moves: Vec::new(),
            ..self.clone()
        };
        loop {
            let (candidates, mut moves) = (game.candidates(game.moves.len()), game.moves.clone());
            let mut position = candidates.position();
            // The lexicon is made anew only when the list runs out.
            while candidates.is_widened || !position.remaining().is_empty() {
                match next(&candidates, &position, moves.len()) {
                    Some(played) if played.answer != Answer::Won => {
                        position.observe(
                            &candidates.lexicon.spell_known(&played.places),
                            &played.answer,
                        );
                        moves.push(played);
                    }
                    _ => return,
                }
            }
            game.moves = moves;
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
        let mut lexicon = Lexicon::new(&self.outline, &self.setup, secrets, guesses);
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
