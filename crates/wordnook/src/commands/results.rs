//! `wordnook results`.

use std::io::{self, Write};

use wordnook_play::{Catalogue, Class, Say, holds_results};
use wordnook_reader::{ListError, MAX_FILE_BYTES, no_results, text_of_file};

use crate::display::Display;
use crate::exit::{self, Failure, Result};
use crate::options::ResultsOptions;
use crate::{files, output, tables};

pub(crate) fn table(options: &ResultsOptions, display: Display, text: &Catalogue) -> Result<()> {
    let (mut class, mut bare_files) = (Class::default(), Vec::new());
    for path in &options.files {
        let name = (options.files.len() > 1).then(|| path.to_string_lossy());
        let bytes = files::read(path, MAX_FILE_BYTES, ListError::TooLarge)?;
        match text_of_file(&bytes) {
            Ok(all) if holds_results(&all) => class.read(&all, name.as_deref()),
            read => {
                let cause = no_results(&bytes, read.err(), text);
                bare_files.push(text.error_file(path.display().to_string(), cause));
            }
        }
    }
    let is_bare = bare_files.len() == options.files.len();
    let last = bare_files.pop_if(|_| is_bare);
    bare_files.iter().for_each(|line| exit::complain(line));
    if let Some(last) = last {
        return Err(Failure::worded(last));
    }
    if options.json {
        return output::json(&class.for_scripts(text));
    }
    if options.csv && !class.is_empty() {
        exit::writing(io::stdout().write_all(class.to_csv(text).as_bytes()))?;
    } else if !class.is_empty() {
        let lists = class.tables(text).into_iter();
        let lists = lists.map(|table| tables::class(&table, display, text).join("\n"));
        output::lines([Vec::from_iter(lists).join("\n\n")])?;
    }
    class
        .skipped()
        .iter()
        .for_each(|skipped| exit::warn(&skipped.say(text)));
    match class.is_empty() {
        true => Err(Failure::usage(Catalogue::error_no_whole_result)),
        false => Ok(()),
    }
}
