//! A whole game that was played elsewhere, told by its secret and its guesses.

use wordnook_rules::{Guess, Outcome, Secret};

use crate::coach::error::{Mistake, SolveError};
use crate::coach::question::Question;
use crate::games::{Event, Game};
use crate::setup::{Setup, check_secrets};

impl Question {
    /// Any word counts as a guess, since the other game had a dictionary of its own.
    pub fn of_played(setup: Setup, secret: &str, guesses: &[String]) -> Result<Self, SolveError> {
        let parsed = Secret::parse(secret, setup.lang);
        let secrets = [parsed.map_err(|error| Mistake::NoWord(error).in_argument(secret))?];
        check_secrets(&secrets, setup.rules)?;
        let (mut game, length) = (Game::new(setup.rules, &secrets), secrets[0].word().length());
        if let Some(wanted) = setup.length.filter(|&wanted| wanted != length) {
            return Err(Mistake::BoardLength { length, wanted }.in_argument(secret));
        }
        for text in guesses {
            let guess = Guess::parse(text, setup.lang)
                .map_err(|_| Mistake::BlankGuess.in_argument(text))?;
            match game.outcome() {
                Some(Outcome::Won) => return Err(Mistake::AfterTheWin.in_argument(text)),
                Some(_) => return Err(Mistake::AfterTheEnd.in_argument(text)),
                None => {}
            }
            // It would count as a wasted guess.
            if text.contains(['=', ',']) {
                return Err(Mistake::NotAlone.in_argument(text));
            }
            let played = game.play(&guess, &|_| true);
            played.map_err(|refusal| {
                SolveError::Refused(text.clone(), Event::Refused(refusal, guess).into())
            })?;
        }
        game.give_up();
        let question = Self::of_game(&game, &setup);
        question.check_list()?;
        Ok(question)
    }
}
