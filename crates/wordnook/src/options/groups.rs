//! The options that several commands take. Each means the same wherever it is taken.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ColorChoice, ValueEnum};
use wordnook_play::{
    Catalogue, Lang, Level, Limit, Pack, PuzzleRules, Rules, Selection, Strictness, Topic,
    WordGuessRules,
};

use super::reading::ReadingOptions;
use super::values::{clue, count, interface, label, length, parsed, seed, topic};

#[derive(Args)]
pub(crate) struct PuzzleOptions {
    /// Six guesses, dictionary words only, and repeated letters counted
    #[arg(long)]
    strict: bool,
    /// Strict, and each letter that a hint found must be used
    #[arg(long)]
    hard: bool,
    /// Strict, and each guess must agree with every hint
    #[arg(long)]
    ultra: bool,
    /// Never show a hint
    #[arg(long, conflicts_with_all = ["hard", "ultra"])]
    no_hints: bool,
}

impl PuzzleOptions {
    pub(crate) fn rules(&self, limit: Option<Limit>) -> Rules {
        let strictness = Strictness::of_flags(self.strict, self.hard, self.ultra);
        Rules::Puzzle(PuzzleRules {
            strictness,
            no_hints: self.no_hints,
            limit,
        })
    }
}

#[derive(Args)]
pub(crate) struct WordGuessOptions {
    /// Only a new wrong letter or word costs a turn
    #[arg(long)]
    forgiving: bool,
}

impl WordGuessOptions {
    pub(crate) fn rules(&self, limit: Option<Limit>) -> Rules {
        Rules::WordGuess(WordGuessRules {
            forgiving: self.forgiving,
            limit,
        })
    }
}

#[derive(Args)]
pub(crate) struct GameOptions {
    /// The secret dodges: every answer keeps as many words as it can
    #[arg(long, conflicts_with_all = ["secret", "clue", "count"])]
    pub(crate) evil: bool,
    /// Play this word in the first round, as practice
    #[arg(long, value_name = "WORD", conflicts_with_all = ["level", "topic", "words"])]
    pub(crate) secret: Option<String>,
    /// The clue for --secret
    #[arg(long, value_name = "TEXT", requires = "secret", conflicts_with_all = ["level", "topic", "words"], value_parser = clue)]
    pub(crate) clue: Option<String>,
    #[command(flatten)]
    pub(crate) pool: PoolOptions,
    /// Only so many words of the list: the missed first, then the new, then the oldest
    #[arg(long, value_name = "N", requires = "words", conflicts_with_all = ["secret", "level", "topic"], value_parser = count, allow_negative_numbers = true)]
    pub(crate) count: Option<usize>,
    /// The name of the list, in place of its section, its title line or its file's name
    #[arg(long, value_name = "TEXT", requires = "words", conflicts_with_all = ["secret", "level", "topic"], value_parser = label)]
    pub(crate) title: Option<String>,
    /// No /hint, and no review that names a word still to come
    #[arg(long)]
    pub(crate) no_coach: bool,
    /// The same number always deals the same words
    #[arg(long, value_name = "N", value_parser = seed, allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
    /// Print a code for this game or list, instead of playing
    #[arg(long)]
    pub(crate) share: bool,
    #[command(flatten)]
    pub(crate) saving: SavingOptions,
}

#[derive(Args)]
pub(crate) struct CoachOptions {
    #[command(flatten)]
    pub(crate) puzzle: PuzzleOptions,
    #[command(flatten)]
    pub(crate) word_guess: WordGuessOptions,
    #[command(flatten)]
    pub(crate) pool: PoolOptions,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
#[command(group(ArgGroup::new("list").args(["words", "dictionary"]).multiple(true)))]
pub(crate) struct PoolOptions {
    #[command(flatten)]
    pub(crate) selection: SelectionOptions,
    /// Secrets from your own list: text, .csv, .xlsx, .ods, JSON or Markdown
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "topic"])]
    pub(crate) words: Option<PathBuf>,
    /// The guesses that a strict puzzle accepts
    #[arg(long, value_name = "FILE")]
    pub(crate) dictionary: Option<PathBuf>,
    /// A strict puzzle on your own words accepts only the built-in words of --lang
    #[arg(long, conflicts_with = "dictionary")]
    pub(crate) real_words: bool,
    #[command(flatten)]
    pub(crate) reading: ReadingOptions,
    /// The limit on guesses, 1 to 9999
    #[arg(long, value_name = "N", value_parser = parsed::<Limit>, allow_negative_numbers = true)]
    pub(crate) guesses: Option<Limit>,
}

#[derive(Args)]
pub(crate) struct SelectionOptions {
    /// Only secrets of this length
    #[arg(long, value_name = "N", value_parser = length, allow_negative_numbers = true)]
    pub(crate) length: Option<usize>,
    /// Words that a ten-year-old knows, or all of them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    level: LevelName,
    /// Only secrets of one topic, such as animals, food or nature
    #[arg(long, value_name = "NAME", value_parser = topic)]
    topic: Option<Topic>,
    #[command(flatten)]
    pub(crate) language: LanguageOptions,
}

#[derive(Args)]
pub(crate) struct LanguageOptions {
    /// The language of the words: en, de, es, fr, it, nl, pl, pt or ru, or any other for your own
    #[arg(long, value_name = "CODE", value_parser = parsed::<Lang>)]
    pub(crate) lang: Option<Lang>,
}

impl SelectionOptions {
    /// Every pack has the topics of the English one.
    pub(crate) fn selection(&self, pack: &Pack) -> Selection {
        let level = match self.level {
            LevelName::Easy => Level::Easy,
            LevelName::Normal => Level::Normal,
        };
        Selection {
            level,
            topic: self.topic.and_then(|topic| pack.topic(topic.name())),
        }
    }
}

#[derive(Args)]
pub(crate) struct DisplayOptions {
    /// Lines and sentences, as for a screen reader: no full screen, table or chart
    #[arg(long, global = true, display_order = 100)]
    pub(crate) plain: bool,
    /// When to use colour; auto respects NO_COLOR
    #[arg(
        long,
        global = true,
        display_order = 101,
        value_name = "WHEN",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    pub(crate) color: ColorChoice,
    /// The language of the interface; without it the full screen follows its menu or the system, and all else is English
    #[arg(long, global = true, display_order = 102, value_name = "CODE", value_parser = interface)]
    pub(crate) ui: Option<Catalogue>,
}

#[derive(Args)]
pub(crate) struct SavingOptions {
    /// Neither read nor write the history
    #[arg(long)]
    pub(crate) no_save: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum LevelName {
    Easy,
    #[default]
    Normal,
}
