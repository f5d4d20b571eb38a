//! No text, and no content behind sound check digits, makes a class's table panic or show a control character.

#![no_main]

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::fuzz_target;
use miniz_oxide::deflate::compress_to_vec;
use wordnook_play::{Catalogue, Class, Say, is_printable};

static TEXT: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

fn sealed(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let body = URL_SAFE_NO_PAD.encode(bytes);
    format!(
        "WNR20X{}0XWNR\n",
        body.replace('0', "01")
            .replace('-', "02")
            .replace('_', "03")
    )
}

/// A name, a tab, and the content.
fn packed(line: &[u8]) -> Vec<u8> {
    let (name, content) = line.split_at(line.iter().position(|&byte| byte == b'\t').unwrap_or(0));
    [name, &[0], &compress_to_vec(content, 0)].concat()
}

fuzz_target!(|bytes: &[u8]| {
    let codes = bytes
        .split(|&byte| byte == b'|')
        .map(|line| sealed(packed(line)));
    let mut class = Class::default();
    for text in [
        String::from_utf8_lossy(bytes).into_owned(),
        sealed(bytes.to_vec()),
        codes.collect(),
    ] {
        class.read(&text, None);
    }
    let mut shown = Vec::from_iter(class.skipped().iter().map(|skipped| skipped.say(&TEXT)));
    shown.push(class.to_csv(&TEXT).replace("\r\n", ""));
    for table in class.tables(&TEXT) {
        assert!(
            table
                .rows
                .iter()
                .all(|row| row.cells.len() == table.words.len())
        );
        shown.extend(table.rows.into_iter().map(|row| row.spoken));
        shown.extend(
            table
                .hard_words
                .into_iter()
                .map(|hard| hard.word + &hard.spellings),
        );
        shown.extend(table.words.into_iter().chain([table.title]));
    }
    assert!(shown.concat().chars().all(is_printable));
    serde_json::to_string(&class.for_scripts(&TEXT)).expect("it is JSON");
});
