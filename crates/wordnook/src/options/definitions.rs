//! The commands and options. Their doc comments are the text of `--help`.

use anstream::ColorChoice;
use clap::{Args, Parser, Subcommand, ValueEnum};
use wordnook_play::{Level, Limit, Part, SECRET_LENGTHS, Topic, Word};

const EXAMPLES: &str = "\
Examples:
  wordnook                          the menu
  wordnook puzzle --strict          five letters, six guesses, real words only
  wordnook guess --forgiving        hangman as most people know it
  wordnook guess --secret straße    a word of your own, in any alphabet";

/// Two word-guessing games: Word Puzzle and Word Guess
#[derive(Parser)]
#[command(name = "wordnook", bin_name = "wordnook", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Word Puzzle: guess the word from hints such as M O _ o _ i
    Puzzle {
        #[command(flatten)]
        rules: PuzzleOptions,
        #[command(flatten)]
        game: GameOptions,
    },
    /// Word Guess: reveal the word letter by letter in ten turns
    #[command(visible_alias = "hangman")]
    Guess {
        /// Only a new wrong letter or word costs a turn
        #[arg(long)]
        forgiving: bool,
        #[command(flatten)]
        game: GameOptions,
    },
    /// List the built-in secrets
    Words {
        #[command(flatten)]
        pool: PoolOptions,
        /// Print JSON, with the clues
        #[arg(long)]
        json: bool,
    },
    /// Show the sources of the words, and their licences
    Credits,
}

#[derive(Args)]
pub(super) struct PuzzleOptions {
    /// Six guesses, dictionary words only, and repeated letters counted
    #[arg(long)]
    pub(super) strict: bool,
    /// Strict, and each letter that a hint found must be used
    #[arg(long)]
    pub(super) hard: bool,
    /// Strict, and each guess must agree with every hint
    #[arg(long)]
    pub(super) ultra: bool,
    /// Never show a hint
    #[arg(long, conflicts_with_all = ["hard", "ultra"])]
    pub(super) no_hints: bool,
}

#[derive(Args, Default)]
pub(super) struct GameOptions {
    /// Play this word in the first round
    #[arg(long, value_name = "WORD", conflicts_with_all = ["level", "topic"])]
    pub(super) secret: Option<Word>,
    /// What /clue shows for --secret
    #[arg(long, value_name = "TEXT", requires = "secret", value_parser = clue)]
    pub(super) clue: Option<String>,
    #[command(flatten)]
    pub(super) pool: PoolOptions,
    /// The limit on guesses, 1 to 9999
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) guesses: Option<Limit>,
    /// The same number always deals the same words
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) display: DisplayOptions,
}

#[derive(Args, Default)]
pub(super) struct PoolOptions {
    /// Only secrets of this length, 4 to 12
    #[arg(long, value_name = "N", value_parser = length, allow_negative_numbers = true)]
    pub(super) length: Option<usize>,
    /// Words that a ten-year-old knows, or all of them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(super) level: LevelName,
    /// Only secrets of one topic, such as animals, food or nature
    #[arg(long, value_name = "NAME")]
    pub(super) topic: Option<Topic>,
}

impl PoolOptions {
    pub(super) fn part(&self) -> Part {
        Part {
            level: self.level.into(),
            topic: self.topic,
        }
    }
}

#[derive(Args, Default)]
pub(super) struct DisplayOptions {
    /// Play line by line, as in a pipe or with a screen reader
    #[arg(long)]
    pub(super) plain: bool,
    /// When to use colour; auto respects NO_COLOR
    #[arg(
        long,
        value_name = "WHEN",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    pub(super) color: ColorName,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum LevelName {
    Easy,
    #[default]
    Normal,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Normal => Self::Normal,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum ColorName {
    #[default]
    Auto,
    Always,
    Never,
}

impl From<ColorName> for ColorChoice {
    fn from(name: ColorName) -> Self {
        match name {
            ColorName::Auto => Self::Auto,
            ColorName::Always => Self::Always,
            ColorName::Never => Self::Never,
        }
    }
}

fn clue(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "" => Err("write a clue, or leave the option out"),
        clue => Ok(clue.to_owned()),
    }
}

fn length(text: &str) -> Result<usize, String> {
    let (min, max) = SECRET_LENGTHS.into_inner();
    text.parse()
        .map_err(|_| format!("choose a whole number from {min} to {max}"))
}

fn seed(text: &str) -> Result<u64, String> {
    text.parse()
        .map_err(|_| format!("choose a whole number from 0 to {}", u64::MAX))
}
