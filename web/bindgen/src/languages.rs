//! The packs and the catalogues, in the parts that the page fetches.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wordnook_text::CATALOGUES;
use wordnook_words::{FOLDERS, Folder, Parts};

pub(crate) fn write(generated: &Path) -> Result<()> {
    let catalogues = generated.join("catalogues");
    fs::create_dir_all(&catalogues)?;
    for (language, source) in CATALOGUES {
        let messages = source
            .split_inclusive('\n')
            .filter(|line| !line.starts_with('#'));
        // Hosts know to compress text, and few know Fluent.
        fs::write(
            catalogues.join(format!("{language}.txt")),
            String::from_iter(messages),
        )?;
    }
    for folder in FOLDERS {
        write_pack(folder, &generated.join("packs").join(folder.name))?;
    }
    Ok(())
}

fn write_pack(folder: &Folder, target: &Path) -> Result<()> {
    fs::create_dir_all(target)?;
    fs::write(target.join("notice.txt"), folder.notice)?;
    for (name, bytes) in Parts::split(&folder.pack()) {
        fs::write(target.join(name), bytes)?;
    }
    Ok(())
}
