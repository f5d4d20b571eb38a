//! The options that overrule how a list's file is read.

use clap::Args;
use wordnook_play::Lang;
use wordnook_reader::{Choices, Encoding};

#[derive(Args)]
pub(crate) struct ReadingOptions {
    /// Only this sheet, week or heading of the list; may be repeated
    #[arg(long, value_name = "NAME", requires = "list")]
    section: Vec<String>,
    /// The list's columns to read, by header or by number from 1
    #[arg(long, value_name = "WORD[,CLUE]", requires = "list", value_parser = columns)]
    columns: Option<Columns>,
    /// The list's encoding, such as windows-1250 or macintosh
    #[arg(long, value_name = "NAME", requires = "list", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

#[derive(Clone)]
struct Columns(Vec<String>);

impl ReadingOptions {
    pub(crate) fn choices(&self, lang: Lang) -> Choices {
        Choices {
            lang,
            sections: self.section.clone(),
            columns: self
                .columns
                .clone()
                .map(|columns| columns.0)
                .unwrap_or_default(),
            encoding: self.encoding,
            ..Choices::default()
        }
    }
}

fn columns(text: &str) -> Result<Columns, &'static str> {
    let names = Vec::from_iter(text.split(',').map(|name| name.trim().to_owned()));
    match names.as_slice() {
        [word, clue] if word.to_lowercase() == clue.to_lowercase() => {
            Err("choose two columns that differ")
        }
        [_] | [_, _] if !names.iter().any(String::is_empty) => Ok(Columns(names)),
        _ => Err(
            "name the column of the words and, if you like, that of the clues, as in English,Spanish or 2,1",
        ),
    }
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("choose an encoding such as utf-8, utf-16le, windows-1252, windows-1250, macintosh or shift_jis")
}
