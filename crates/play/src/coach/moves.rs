//! Reading a game that was played elsewhere: `crane=_r__e`, or `B***B***` and what was tried.

use std::collections::{BTreeMap, BTreeSet};

use wordnook_coach::{Answer, is_possible};
use wordnook_rules::{
    Guess, HintRule, Lang, Letter, MAX_WORD_LEN, Mark, Strictness, Word, read_marks,
};

use super::lexicon::Outline;
use super::question::{Move, Question};
use crate::grammar::list;
use crate::pool::Pool;
use crate::rules::Rules;
use crate::run::playable;
use crate::setup::{Setup, SetupError};

pub(super) const USUAL_LENGTH: usize = 5;

/// A game as the player describes it.
#[derive(Clone, Debug, Default)]
pub struct Asked {
    /// Each `GUESS=HINT` of a puzzle.
    pub moves: Vec<String>,
    /// The board of Word Guess.
    pub board: Option<String>,
    /// The letters and words that missed there.
    pub tried: Vec<String>,
    /// A guess to rate, in place of the best.
    pub candidate: Option<String>,
}

/// Why the coach cannot take a game up. It displays as the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// This argument cannot be read, for this reason.
    #[error("cannot read '{0}': {1}")]
    Unreadable(String, String),
    /// No secret could give these hints. The second part is the remedy.
    #[error("{0}; {1}")]
    Contradiction(String, &'static str),
    /// The list has no word to look for.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

pub(super) fn unreadable(text: &str, reason: impl ToString) -> SolveError {
    SolveError::Unreadable(text.to_owned(), reason.to_string())
}

impl Question {
    pub(super) fn of_asked(setup: Setup, asked: &Asked) -> Result<Self, SolveError> {
        match &asked.board {
            Some(board) => Self::of_board(setup, board, &asked.tried),
            None => Self::of_puzzle(setup, asked),
        }
    }

    fn of_puzzle(mut setup: Setup, asked: &Asked) -> Result<Self, SolveError> {
        let mut moves = Vec::new();
        for text in &asked.moves {
            moves.push(read_move(text, &mut setup)?);
        }
        let candidate = asked
            .candidate
            .as_ref()
            .and_then(|word| Word::parse(word, setup.lang).ok());
        let given = setup
            .length
            .or(moves.first().map(|first| first.places.len()))
            .or(candidate.map(|word| word.length()));
        let length = given.map_or_else(|| commonest_length(&setup), Ok)?;
        if let Some((text, _)) = asked
            .moves
            .iter()
            .zip(&moves)
            .find(|(_, played)| played.places.len() != length)
        {
            return Err(unreadable(
                text,
                format!("the secret has {length} letters, so each guess must too"),
            ));
        }
        let question = Self {
            outline: Outline::of_length(length),
            setup,
            moves,
            turns: None,
        };
        question.check_list()?;
        question.check_hints(&asked.moves)?;
        Ok(question)
    }

    fn of_board(setup: Setup, board: &str, tried: &[String]) -> Result<Self, SolveError> {
        let (places, gaps) = read_board(board, setup.lang)?;
        if let Some(length) = setup.length.filter(|&length| length != places.len()) {
            return Err(unreadable(
                board,
                format!(
                    "it has {} letters, and --length says {length}",
                    places.len()
                ),
            ));
        }
        let found = BTreeSet::from_iter(places.iter().flatten().cloned());
        let (mut letters, mut moves) = (found.clone(), Vec::new());
        for text in tried.iter().filter(|text| !text.trim().is_empty()) {
            let guess = Guess::parse(text, setup.lang).ok().filter(|guess| {
                guess
                    .without_gaps()
                    .is_some_and(|bare| bare.to_word().is_some())
            });
            let guess = guess.ok_or_else(|| {
                unreadable(
                    text,
                    "write letters or words with commas between, as in q,basebomb",
                )
            })?;
            match guess.places() {
                [Some(letter)] => _ = letters.insert(letter.clone()),
                _ => moves.push(Move::miss(&guess)),
            }
        }
        let reveal = |letter: Letter| Move {
            text: letter.small().to_owned(),
            answer: Answer::Places(wordnook_coach::places(&places, Some(letter.clone()))),
            places: vec![Some(letter)],
        };
        moves.extend(letters.into_iter().map(reveal));
        let turns = match setup.rules {
            Rules::WordGuess(rules) if rules.limit.is_none() => {
                let used = moves.len() - if rules.forgiving { found.len() } else { 0 };
                Some(rules.limit_in_force().get().saturating_sub(used).max(1))
            }
            rules => rules.limit(),
        };
        let question = Self {
            outline: Outline {
                length: places.len(),
                gaps,
            },
            setup,
            moves,
            turns,
        };
        question.check_list()?;
        Ok(question)
    }

    /// A length at which the coach knows no word at all is a mistake, not a hard position.
    fn check_list(&self) -> Result<(), SetupError> {
        let (setup, length) = (&self.setup, Some(self.outline.length));
        match setup.list() {
            _ if !self.outline.accepted(setup).is_empty() => Ok(()),
            Some(list) => playable(list, Some(setup.rules), length).map(drop),
            None => Pool::new(setup.part(), length).map(drop),
        }
    }

    /// Names the fewest hints that no letters at all could give.
    fn check_hints(&self, texts: &[String]) -> Result<(), SolveError> {
        let Rules::Puzzle(rules) = self.setup.rules else {
            return Ok(());
        };
        let study = self.among(&[], &[], self.moves.len());
        let all_right = vec![Mark::Right; self.outline.length];
        let hints = Vec::from_iter(study.moves.iter().map(|(guess, answer)| match answer {
            Answer::Hint(marks) => Some((guess.as_slice(), marks.as_slice())),
            Answer::Won => Some((guess.as_slice(), all_right.as_slice())),
            _ => None,
        }));
        let is_sound = |some: &[usize], rule: HintRule| {
            is_possible(
                &Vec::from_iter(some.iter().filter_map(|&index| hints[index])),
                rule,
            )
        };
        let all = Vec::from_iter(0..hints.len());
        if is_sound(&all, rules.hint_rule()) {
            return Ok(());
        }
        let mut culprits = all.clone();
        for index in all.iter().rev() {
            let fewer = Vec::from_iter(culprits.iter().copied().filter(|other| other != index));
            if !is_sound(&fewer, rules.hint_rule()) {
                culprits = fewer;
            }
        }
        let named = list(culprits.iter().map(|&index| texts[index].clone()), "and");
        let cause = match culprits.len() {
            1 => format!("the hint {named} contradicts itself"),
            _ => format!("the hints {named} contradict each other"),
        };
        let remedy = match rules.hint_rule() {
            HintRule::EveryCopy if is_sound(&all, HintRule::Counted) => {
                "that is possible where repeated letters are counted, as in Wordle, so add --strict"
            }
            HintRule::Counted if is_sound(&all, HintRule::EveryCopy) => {
                "that is possible where every copy of a letter is marked, so leave out --strict"
            }
            _ => "look for a typing error",
        };
        Err(SolveError::Contradiction(cause, remedy))
    }
}

/// Coloured squares come from games that count repeated letters, and so make the puzzle strict.
fn read_move(text: &str, setup: &mut Setup) -> Result<Move, SolveError> {
    let (word, hint) = text
        .split_once('=')
        .map_or((text, None), |(word, hint)| (word, Some(hint)));
    let guess = Guess::parse(word, setup.lang).map_err(|error| unreadable(text, error))?;
    Word::parse(word, setup.lang).map_err(|error| unreadable(text, error))?;
    let Rules::Puzzle(rules) = &mut setup.rules else {
        return Err(unreadable(text, "Word Guess is described by --board"));
    };
    let answer = match (hint, rules.no_hints) {
        (None, true) => Answer::Wrong,
        (Some(_), true) => {
            return Err(unreadable(
                text,
                "with --no-hints, give the wrong guesses alone",
            ));
        }
        (None, false) => {
            return Err(unreadable(
                text,
                "write the guess, = and its hint, as in crane=_r__e",
            ));
        }
        (Some(hint), false) => {
            let (marks, has_squares) =
                read_marks(&guess, hint).map_err(|error| unreadable(text, error))?;
            if has_squares && !rules.is_strict() {
                rules.strictness = Strictness::Strict;
            }
            if marks.iter().all(|&mark| mark == Mark::Right) {
                Answer::Won
            } else {
                Answer::Hint(marks)
            }
        }
    };
    Ok(Move::new(&guess, answer))
}

type Board = (Vec<Option<Letter>>, Vec<(usize, char)>);

fn read_board(board: &str, lang: Lang) -> Result<Board, SolveError> {
    let bare: String = board.split_whitespace().collect();
    let typed = Guess::parse(&bare, lang)
        .map_err(|_| unreadable(board, "write the board as in B***B***"))?;
    let (mut places, mut gaps) = (Vec::new(), Vec::new());
    for (place, character) in typed.places().iter().zip(typed.characters()) {
        match (place, character.as_str()) {
            (Some(_), _) | (None, "*" | "_" | "?" | ".") => places.push(place.clone()),
            (None, "/") => gaps.push((places.len(), ' ')),
            (None, "-") => gaps.push((places.len(), '-')),
            (None, "'" | "’") => gaps.push((places.len(), '\'')),
            _ => {
                return Err(unreadable(
                    board,
                    format!("'{character}' is neither a letter nor a * for a hidden one"),
                ));
            }
        }
    }
    match places.len() {
        _ if !places.contains(&None) => Err(unreadable(
            board,
            "it hides no letter; write a * for each that is not yet found",
        )),
        ..=MAX_WORD_LEN => Ok((places, gaps)),
        _ => Err(unreadable(
            board,
            format!("a word has at most {MAX_WORD_LEN} letters"),
        )),
    }
}

fn commonest_length(setup: &Setup) -> Result<usize, SetupError> {
    let Some(list) = setup.list() else {
        return Ok(USUAL_LENGTH);
    };
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for entry in list.entries().filter(|entry| !entry.is_phrase) {
        *counts.entry(entry.length).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(_, words)| words)
        .map(|(length, _)| length)
        .ok_or(SetupError::OnlyPhrases)
}
