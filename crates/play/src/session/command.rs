//! What a player can ask of a round.

use wordnook_rules::Guess;

/// The longest line that a player may type. A longer one is refused, free.
pub const MAX_LINE_BYTES: usize = 4096;

/// A guess, or a request that costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Play this.
    Guess(String),
    /// Explain the rules and the commands.
    Help,
    /// Say what is known so far.
    Letters,
    /// Show the clue.
    Clue,
    /// Ask the coach.
    Hint,
    /// Lose, and see the secret.
    GiveUp,
    /// Leave, with the secret kept.
    Quit,
}

impl Command {
    /// Reads a typed line. A blank one asks nothing.
    ///
    /// Whatever is not exactly a command is a guess, as the rules have it, even
    /// where it starts with a slash.
    pub fn parse(line: &str) -> Option<Self> {
        let guess = line.parse::<Guess>().ok()?.to_string();
        Some(match guess.to_ascii_lowercase().as_str() {
            "/help" => Self::Help,
            "/letters" => Self::Letters,
            "/clue" => Self::Clue,
            "/hint" => Self::Hint,
            "/giveup" => Self::GiveUp,
            "/quit" => Self::Quit,
            _ => Self::Guess(guess),
        })
    }

    /// Whether this is a guess that was probably meant as a command.
    pub fn is_mistyped(&self) -> bool {
        matches!(self, Self::Guess(guess) if guess.starts_with('/'))
    }
}

/// Reads the answer to "play again?". Any other line leaves the question open.
pub fn parse_play_again(line: &str) -> Option<bool> {
    match Command::parse(line)? {
        Command::Quit => Some(false),
        Command::Guess(word) => match word.to_ascii_lowercase().as_str() {
            "yes" | "y" => Some(true),
            "no" | "n" => Some(false),
            _ => None,
        },
        _ => None,
    }
}
