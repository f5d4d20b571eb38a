//! The commands. Their doc comments are the text of `--help`, the completions and the man page.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use wordnook_play::{BoardsRules, Day};

use super::groups::{
    CoachOptions, DisplayOptions, GameOptions, LanguageOptions, PuzzleOptions, SavingOptions,
    SelectionOptions, WordGuessOptions,
};
use super::reading::ReadingOptions;
use super::values::{count, daily_boards, label, parsed};

const EXAMPLES: &str = "\
Examples:
  wordnook                             the menu
  wordnook daily                       today's puzzle
  wordnook daily --lang es             the same in Spanish
  wordnook guess --forgiving           hangman as most people know it
  wordnook guess --words week12.xlsx   your own list
  wordnook solve crane=_r__e --strict  the best next guess";

const REVIEW_EXAMPLES: &str = "\
Examples:
  wordnook review yesterday
  wordnook review --secret shout crane moist shout --strict
  wordnook review --secret otter e t otter";

const SOLVE_EXAMPLES: &str = "\
Examples:
  wordnook solve crane=_r__e tower=_O_ER --strict
  wordnook solve crane=bybby tower=bgbgg
  wordnook solve --board \"B***B***\" --tried q,basebomb";

/// Two word-guessing games: Word Puzzle and Word Guess
#[derive(Parser)]
#[command(name = "wordnook", bin_name = "wordnook", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) language: LanguageOptions,
    #[command(flatten)]
    pub(crate) display: DisplayOptions,
    #[command(flatten)]
    pub(crate) saving: SavingOptions,
}

// Setting up the options of every command would slow the first screen.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Word Puzzle: guess the word from hints such as M O _ o _ i
    #[command(group = ArgGroup::new("hopeless").args(["evil", "no_hints"]))]
    Puzzle {
        #[command(flatten)]
        rules: PuzzleOptions,
        /// Play 2 to 32 strict puzzles at once; --secret then takes as many words, with commas between
        #[arg(long, value_name = "N", value_parser = parsed::<BoardsRules>, allow_negative_numbers = true)]
        #[arg(conflicts_with_all = ["hard", "ultra", "no_hints", "evil", "clue", "count"])]
        boards: Option<BoardsRules>,
        #[command(flatten)]
        game: GameOptions,
    },
    /// Word Guess: reveal the word letter by letter in ten turns
    #[command(visible_alias = "hangman")]
    Guess {
        #[command(flatten)]
        rules: WordGuessOptions,
        #[command(flatten)]
        game: GameOptions,
    },
    /// The day's five-letter puzzle, the same for everyone
    Daily(DailyOptions),
    /// Play a shared game
    Play(PlayOptions),
    /// Make a class's table from the results that its players handed in
    Results(ResultsOptions),
    /// Go on with the latest unfinished game
    Resume {
        #[command(flatten)]
        saving: SavingOptions,
    },
    /// Look through past games and the calendar of daily puzzles
    Games {
        #[command(flatten)]
        language: LanguageOptions,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Show streaks, win rates and guesses
    Stats {
        #[command(flatten)]
        language: LanguageOptions,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the history as JSON Lines
    Export,
    /// Merge an export into the history
    Import {
        /// What wordnook export or the page wrote
        file: PathBuf,
    },
    /// List the secrets, or show how a file is read
    Words(WordsOptions),
    /// Ask the coach about a finished game
    #[command(after_help = REVIEW_EXAMPLES)]
    Review(ReviewOptions),
    /// Ask the coach about a game played anywhere
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(SolveOptions),
    /// Let the coach play every secret
    Autoplay(AutoplayOptions),
    /// Print a shell's completions
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Show the sources of the words and of the code, with their licences
    Credits,
}

#[derive(Args)]
pub(crate) struct DailyOptions {
    /// A past day: a date as in 2026-01-31, a puzzle's number, or yesterday
    #[arg(value_parser = parsed::<Day>)]
    pub(crate) day: Option<Day>,
    /// Each letter that a hint found must be used
    #[arg(long)]
    pub(crate) hard: bool,
    /// Each guess must agree with every hint
    #[arg(long)]
    pub(crate) ultra: bool,
    /// The day's other puzzle, which has 4 boards
    #[arg(long, value_name = "N", value_parser = daily_boards, allow_negative_numbers = true, conflicts_with_all = ["hard", "ultra"])]
    pub(crate) boards: Option<usize>,
    #[command(flatten)]
    pub(crate) language: LanguageOptions,
    #[command(flatten)]
    pub(crate) saving: SavingOptions,
}

#[derive(Args)]
pub(crate) struct PlayOptions {
    /// A code, a whole link, or a file that holds either
    pub(crate) code: OsString,
    /// At the end, or on leaving, print a result to hand in under this name
    #[arg(long, value_name = "TEXT", value_parser = label)]
    pub(crate) name: Option<String>,
    /// Only so many words of the list: the missed first, then the new, then the oldest
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub(crate) count: Option<usize>,
    #[command(flatten)]
    pub(crate) saving: SavingOptions,
}

#[derive(Args)]
pub(crate) struct ResultsOptions {
    /// Any text that holds result codes: mails, a chat, a form's spreadsheet
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct WordsOptions {
    /// Your own list, in place of the built-in secrets
    #[arg(conflicts_with_all = ["level", "topic"], group = "list")]
    pub(crate) file: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) selection: SelectionOptions,
    #[command(flatten)]
    pub(crate) reading: ReadingOptions,
    /// Print JSON, with the clues
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(
    override_usage = "wordnook review [OPTIONS] [GAME]\n       wordnook review [OPTIONS] --secret <WORD> <GUESS>..."
)]
#[command(group(ArgGroup::new("of_secret").args(OF_SECRET).multiple(true).requires("secret")))]
pub(crate) struct ReviewOptions {
    /// Its id in wordnook games, or a daily puzzle's day, in place of the last. With --secret, the guesses
    #[arg(value_name = "GAME|GUESS")]
    pub(crate) named: Vec<String>,
    /// The word of a game played anywhere. It is Word Guess if the first guess is one letter
    #[arg(long, value_name = "WORD", requires = "named")]
    pub(crate) secret: Option<String>,
    #[command(flatten)]
    pub(crate) coach: CoachOptions,
}

/// A stored game has its own rules and list.
const OF_SECRET: [&str; 12] = [
    "strict",
    "hard",
    "ultra",
    "no_hints",
    "forgiving",
    "words",
    "dictionary",
    "guesses",
    "length",
    "level",
    "topic",
    "real_words",
];

#[derive(Args)]
pub(crate) struct SolveOptions {
    /// Each guess with its hint, in letters, coloured squares, or g, y and b
    #[arg(value_name = "GUESS=HINT", conflicts_with = "board")]
    pub(crate) moves: Vec<String>,
    /// A board of Word Guess; --guesses is then the turns left
    #[arg(long)]
    pub(crate) board: Option<String>,
    /// The letters and words that missed, with commas between
    #[arg(
        long,
        value_name = "GUESSES",
        value_delimiter = ',',
        requires = "board"
    )]
    pub(crate) tried: Vec<String>,
    /// Rate this guess
    #[arg(long = "try", value_name = "WORD")]
    pub(crate) candidate: Option<String>,
    /// Search until the answer is proven
    #[arg(long)]
    pub(crate) exact: bool,
    #[command(flatten)]
    pub(crate) coach: CoachOptions,
}

#[derive(Args)]
pub(crate) struct AutoplayOptions {
    /// The game to play
    pub(crate) game: GameName,
    #[command(flatten)]
    pub(crate) coach: CoachOptions,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum GameName {
    Puzzle,
    #[value(alias = "hangman")]
    Guess,
}
