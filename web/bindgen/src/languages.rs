//! The packs and the catalogues in the files that the page fetches, and an index of them that it holds.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use wordnook_text::{CATALOGUES, Catalogue};
use wordnook_words::{FOLDERS, Folder, Parts};

pub(crate) fn write(generated: &Path) -> Result<()> {
    let site = generated.join("site");
    let packs = FOLDERS.iter().map(|folder| write_pack(folder, &site));
    let catalogues = CATALOGUES
        .iter()
        .map(|(code, source)| write_catalogue(code, source, &site));
    let index = json!({
        "packs": packs.collect::<Result<Vec<Value>>>()?,
        "catalogues": catalogues.collect::<Result<Vec<Value>>>()?,
    });
    Ok(fs::write(
        generated.join("languages.json"),
        index.to_string(),
    )?)
}

fn write_catalogue(code: &str, source: &'static str, site: &Path) -> Result<Value> {
    let lines = source.split_inclusive('\n');
    let messages = String::from_iter(lines.filter(|line| !line.starts_with('#')));
    // Hosts know to compress text, and few know Fluent.
    let address = format!("catalogues/{code}-{}.txt", hash(&messages));
    fs::create_dir_all(site.join("catalogues"))?;
    fs::write(site.join(&address), messages)?;
    Ok(json!({ "code": code, "name": Catalogue::new(source)?.language_name(), "address": address }))
}

/// The hash is in the folder's name, since one for each part would be a tenth of a first visit.
fn write_pack(folder: &Folder, site: &Path) -> Result<Value> {
    let pack = folder.pack();
    let mut parts = Parts::split(&pack);
    // Few hosts name the encoding of a text file, and a browser then goes by this mark.
    let notice = format!("\u{feff}{}", folder.notice);
    parts.push(("notice.txt".to_owned(), notice));
    let whole = String::from_iter(parts.iter().map(|(_, text)| text.as_str()));
    let address = format!("packs/{}-{}/", folder.name, hash(&whole));
    fs::create_dir_all(site.join(&address))?;
    for (name, text) in parts {
        fs::write(site.join(&address).join(name), text)?;
    }
    Ok(
        json!({ "code": folder.name, "name": pack.name(), "facts": pack.facts(), "address": address }),
    )
}

/// A name with it never changes its content.
fn hash(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
