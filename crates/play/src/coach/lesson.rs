//! What was good about a move, or what it missed.

use wordnook_text::Catalogue;

/// Each compares the move with the coach's guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    Unjudged,
    /// It won with a word that the coach did not have.
    Surprise,
    OnlyWord,
    MissedOnlyWord,
    ProvenBest,
    BestFound,
    /// It could not win, on the last turn.
    LastTurn,
    ToldNothing,
    /// Of the words, so many are not found in time after it, and after the coach's guess.
    Riskier {
        words: usize,
        lost: [usize; 2],
        is_proven: bool,
    },
    /// Where only misses cost turns, it makes so many more on average.
    MoreMisses(f64),
    NoMoreMisses,
    NearlyBest,
    /// It takes so many more guesses on average, for this reason.
    Slower(f64, Cause),
    SolvedBoard,
    LeftBoard,
    /// It tells this percentage of what the coach's guess does, on all boards.
    ToldLess(u8),
    KeptWin,
    /// It made the sure win longer by so many guesses.
    LongerWin(usize),
    LostWin,
    /// Without a sure win in sight, the coach's guess leaves only so many words.
    LeftMore(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The most words that it could leave, and that the coach's guess could.
    LargerGroup(usize, usize),
    CouldNotWin,
    HarderWords,
}

impl Lesson {
    /// In one sentence.
    pub(crate) fn say(self, best: &str, text: &Catalogue) -> String {
        let figure = |figure: f64| text.decimal(figure, 2);
        match self {
            Self::Unjudged => text.lesson_unjudged(),
            Self::Surprise => text.lesson_surprise(),
            Self::OnlyWord => text.lesson_only_word(),
            Self::MissedOnlyWord => text.lesson_missed_only_word(best),
            Self::ProvenBest => text.lesson_proven_best(),
            Self::BestFound => text.lesson_best_found(),
            Self::LastTurn => text.lesson_last_turn(best),
            Self::ToldNothing => text.lesson_told_nothing(best),
            Self::Riskier {
                words,
                lost: [own, other],
                is_proven,
            } => match is_proven {
                true => text.lesson_riskier(own, words, best, other),
                false => text.lesson_likely_riskier(own, words, best, other),
            },
            Self::MoreMisses(misses) => text.lesson_more_misses(best, figure(misses)),
            Self::NoMoreMisses => text.lesson_no_more_misses(best),
            Self::NearlyBest => text.lesson_nearly_best(best),
            Self::Slower(loss, Cause::LargerGroup(own, other)) => {
                text.lesson_larger_group(own, best, other, figure(loss))
            }
            Self::Slower(loss, Cause::CouldNotWin) => text.lesson_could_not_win(best, figure(loss)),
            Self::Slower(loss, Cause::HarderWords) => text.lesson_harder_words(best, figure(loss)),
            Self::SolvedBoard => text.lesson_solved_board(),
            Self::LeftBoard => text.lesson_left_board(best),
            Self::ToldLess(percent) => text.lesson_told_less(percent, best),
            Self::KeptWin => text.lesson_kept_win(),
            Self::LongerWin(guesses) => text.lesson_longer_win(guesses, best),
            Self::LostWin => text.lesson_lost_win(best),
            Self::LeftMore(words) => text.lesson_left_more(best, words),
        }
    }
}
