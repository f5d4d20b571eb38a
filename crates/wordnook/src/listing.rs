//! `wordnook words`: the secrets that would be dealt.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};
use wordnook_play::Pool;

use crate::exit;

pub(crate) fn print(pool: &Pool, as_json: bool) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if as_json {
        let entry = |(word, clue)| json!({ "word": word, "clue": clue });
        let words: Vec<Value> = pool.entries().map(entry).collect();
        writeln!(out, "{}", json!({ "words": words, "skipped": [] }))
    } else {
        pool.words().try_for_each(|word| writeln!(out, "{word}"))
    };
    exit::writing(written.and_then(|()| out.flush()))
}
