//! Reading a game of Word Guess that is played elsewhere: `B***B***`, and what was tried.

use std::collections::BTreeSet;

use wordnook_coach::Answer;
use wordnook_rules::{Guess, Lang, Letter, MAX_WORD_LEN};

use crate::coach::error::{Mistake, SolveError};
use crate::coach::lexicon::Outline;
use crate::coach::question::Question;
use crate::games::{Move, Rules};
use crate::setup::Setup;

pub(super) fn question_of_board(
    setup: Setup,
    board: &str,
    tried: &[String],
) -> Result<Question, SolveError> {
    let (places, gaps) = read_board(board, setup.lang)?;
    if let Some(length) = setup.length.filter(|&length| length != places.len()) {
        return Err(Mistake::BoardLength {
            length: places.len(),
            wanted: length,
        }
        .in_argument(board));
    }
    let found = BTreeSet::from_iter(places.iter().flatten().cloned());
    let (mut letters, mut moves) = (found.clone(), Vec::new());
    for text in tried.iter().filter(|text| !text.trim().is_empty()) {
        let guess = Guess::parse(text, setup.lang).ok().filter(|guess| {
            guess
                .without_gaps()
                .is_some_and(|bare| bare.to_word().is_some())
        });
        let guess = guess.ok_or_else(|| Mistake::BadTried.in_argument(text))?;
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
    let mut question = Question::new(
        setup,
        Outline {
            length: places.len(),
            gaps,
        },
        moves,
    );
    question.turns = turns;
    question.check_list()?;
    Ok(question)
}

type Board = (Vec<Option<Letter>>, Vec<(usize, char)>);

fn read_board(board: &str, lang: Lang) -> Result<Board, SolveError> {
    let bare: String = board.split_whitespace().collect();
    let typed = Guess::parse(&bare, lang).map_err(|_| Mistake::BlankBoard.in_argument(board))?;
    let (mut places, mut gaps) = (Vec::new(), Vec::new());
    for (place, character) in typed.places().iter().zip(typed.characters()) {
        match (place, character.as_str()) {
            (Some(_), _) | (None, "*" | "_" | "?" | ".") => places.push(place.clone()),
            (None, "·") => {}
            (None, "/") => gaps.push((places.len(), ' ')),
            (None, "-") => gaps.push((places.len(), '-')),
            (None, "'" | "’") => gaps.push((places.len(), '\'')),
            _ => {
                return Err(Mistake::BoardSign(character).in_argument(board));
            }
        }
    }
    match places.len() {
        _ if !places.contains(&None) => Err(Mistake::NothingHidden.in_argument(board)),
        ..=MAX_WORD_LEN => Ok((places, gaps)),
        _ => Err(Mistake::BoardTooLong.in_argument(board)),
    }
}
