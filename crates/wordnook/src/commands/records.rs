//! `wordnook games`, `stats`, `export` and `import`.

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use wordnook_play::{Catalogue, Lang, PastGames, Say, Scorecard};
use wordnook_reader::other_than_text;

use super::plain_if;
use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::screen::Start;
use crate::{files, history, language, output, plain, screen, tables};

pub(crate) fn games(
    as_json: bool,
    lang: Option<Lang>,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let display = plain_if(as_json, display);
    let profile = history::with_words(lang, display, text)?;
    let text = &language::of_interface(text, display, &profile);
    let list = PastGames::new(&profile, plain::LISTED_GAMES, text)?;
    if as_json {
        return output::json(&list.for_scripts());
    }
    match display.is_full_screen() {
        true => screen::play(Start::Games(list), &profile, display.has_colour, text),
        false => plain::look_back(list, &profile, display, text),
    }
}

pub(crate) fn stats(
    as_json: bool,
    lang: Option<Lang>,
    display: Display,
    text: &Catalogue,
) -> Result<()> {
    let display = plain_if(as_json, display);
    let profile = history::with_words(lang, display, text)?;
    let stats = profile.stats()?;
    if as_json {
        return output::json(&stats);
    }
    let cards = Scorecard::of_stats(&stats, &profile.pack, text);
    let cards = Vec::from_iter(
        cards
            .iter()
            .map(|card| tables::scorecard(card, display, text)),
    );
    output::lines([match cards.is_empty() {
        true => text.stats_none(),
        false => cards.join("\n\n"),
    }])
}

pub(crate) fn export() -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let damage = wordnook_play::export(&history::open(true)?, |line| {
        exit::writing(writeln!(out, "{}", output::safe_json(&line)))
    })?;
    exit::writing(out.flush())?;
    damage.map_or(Ok(()), |damage| Err(damage.into()))
}

pub(crate) fn import(path: &Path, text: &Catalogue) -> Result<()> {
    let (start, file) = files::open(path)?;
    if let Some(kind) = other_than_text(&start) {
        let cause = move |text: &Catalogue| text.error_no_export(kind(text));
        return Err(files::refusal(path, cause));
    }
    let lines = BufReader::new(
        DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(start.chain(file)),
    );
    let imported = wordnook_play::import(&history::open(true)?, lines)?;
    output::lines([imported.say(text)])?;
    let mut faults = imported.faults(text);
    let Some(last) = faults.pop() else {
        return Ok(());
    };
    faults.iter().for_each(|fault| exit::complain(fault));
    Err(Failure::worded(last))
}
