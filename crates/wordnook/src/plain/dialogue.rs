//! The order of the prompts, answers and empty lines, as `docs/dialogue.md` fixes it.

use anyhow::Result;
use wordnook_play::{Command, Event, Round, Session, parse_play_again};

use super::console::{Console, Prompt};
use super::input::Line;
use super::paint;

const PUZZLE_PROMPT: Prompt = Prompt::SameLine("What is your guess? ");
const WORD_GUESS_PROMPT: Prompt = Prompt::OwnLine("Guess a letter or the word:");
const PLAY_AGAIN_PROMPT: Prompt = Prompt::OwnLine("Would you like to play again? (yes/no)");

pub(super) fn puzzle(round: &mut Round, console: &mut Console) -> Result<()> {
    tell(&round.opening(), console)?;
    while round.ending().is_none() {
        let Some(answer) = take_turn(round, PUZZLE_PROMPT, console)? else {
            return Ok(());
        };
        tell(&answer, console)?;
    }
    tell_ending(round, console)
}

pub(super) fn word_guess(session: &mut Session, console: &mut Console) -> Result<()> {
    loop {
        let round = session.round_mut();
        while let (None, Some(board)) = (round.ending(), round.board()) {
            console.say(&paint::board(&board))?;
            let Some(answer) = take_turn(round, WORD_GUESS_PROMPT, console)? else {
                return Ok(());
            };
            console.say("")?;
            if !answer.is_empty() {
                tell(&answer, console)?;
                console.say("")?;
            }
        }
        tell_ending(round, console)?;
        console.say("")?;
        if !wants_another(console)? {
            return Ok(());
        }
        console.say("")?;
        session.next_round();
    }
}

/// Asks until a line is not blank, and returns its answer, or `None` if the player left.
fn take_turn(
    round: &mut Round,
    prompt: Prompt,
    console: &mut Console,
) -> Result<Option<Vec<Event>>> {
    loop {
        match console.ask(prompt)? {
            Line::End => return Ok(None),
            Line::TooLong => return Ok(Some(vec![Event::RefusedLongLine])),
            Line::Text(text) => match Command::parse(&text) {
                None => {}
                Some(Command::Quit) => return Ok(None),
                Some(command) => {
                    if command.is_mistyped() {
                        console.aside("That is no command, so it is a guess. /help lists them.")?;
                    }
                    return Ok(Some(round.apply(&command)));
                }
            },
        }
    }
}

fn wants_another(console: &mut Console) -> Result<bool> {
    loop {
        match console.ask(PLAY_AGAIN_PROMPT)? {
            Line::End => return Ok(false),
            Line::TooLong => tell(&[Event::RefusedLongLine], console)?,
            Line::Text(text) => {
                if let Some(answer) = parse_play_again(&text) {
                    return Ok(answer);
                }
            }
        }
    }
}

fn tell(events: &[Event], console: &mut Console) -> Result<()> {
    events
        .iter()
        .try_for_each(|event| console.say(&paint::event(event)))
}

fn tell_ending(round: &Round, console: &mut Console) -> Result<()> {
    tell(round.ending().as_slice(), console)?;
    match round.definition() {
        Some(definition) => console.aside(&definition.to_string()),
        None => Ok(()),
    }
}
