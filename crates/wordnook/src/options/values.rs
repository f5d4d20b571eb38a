//! From the text of an option to its value, or to the remedy.

use std::str::FromStr;

use wordnook_play::{
    BoardsRules, CATALOGUES, Catalogue, GameRules, MAX_LABEL_CHARS, MAX_WORD_LEN, Pack, Say, Topic,
    tidy_clue, tidy_label,
};

/// The interface that a code names, or else the choices, in English as all errors of a command line are.
pub(crate) fn interface(code: &str) -> Result<Catalogue, String> {
    let found = code.parse().ok().and_then(Catalogue::of_language);
    let codes = || Vec::from_iter(CATALOGUES.iter().map(|(code, _)| *code)).join(", ");
    found.ok_or_else(|| format!("choose one of {}", codes()))
}

pub(super) fn clue(text: &str) -> Result<String, &'static str> {
    tidy_clue(text).ok_or("write a clue, or leave the option out")
}

pub(super) fn label(text: &str) -> Result<String, String> {
    let label = tidy_label(text).filter(|_| text.trim().chars().count() <= MAX_LABEL_CHARS);
    label.ok_or_else(|| format!("write 1 to {MAX_LABEL_CHARS} characters, or leave the option out"))
}

pub(super) fn count(text: &str) -> Result<usize, &'static str> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or("choose a whole number from 1 up")
}

pub(super) fn daily_boards(text: &str) -> Result<usize, String> {
    let four = BoardsRules::FOUR.boards();
    let boards = text.parse().ok().filter(|&boards| boards == four);
    boards.ok_or_else(|| format!("a daily puzzle has {four} boards, or one without this option"))
}

pub(super) fn length(text: &str) -> Result<usize, String> {
    let (min, max) = Pack::english().secret_lengths().into_inner();
    let length = text
        .parse()
        .ok()
        .filter(|length| (1..=MAX_WORD_LEN).contains(length));
    length.ok_or_else(|| {
        format!(
            "choose a length from {min} to {max}, or from 1 to {MAX_WORD_LEN} with your own words"
        )
    })
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.parse()
        .map_err(|_| format!("choose a whole number from 0 to {}", u64::MAX))
}

pub(super) fn topic(name: &str) -> Result<Topic, String> {
    let pack = Pack::english();
    let names = Vec::from_iter(pack.topics().map(Topic::name));
    pack.topic(name)
        .ok_or_else(|| format!("choose one of {}", names.join(", ")))
}

pub(super) fn parsed<T: FromStr<Err: Say>>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|error: T::Err| error.say(&Catalogue::english()))
}
