//! The packs and the catalogues, in the parts that the page fetches.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use wordnook_text::CATALOGUES;
use wordnook_words::{Accepted, FOLDERS, Folder, compile_accepted};

pub(crate) fn write(generated: &Path) -> Result<()> {
    let catalogues = generated.join("catalogues");
    fs::create_dir_all(&catalogues)?;
    for (language, source) in CATALOGUES {
        // Hosts know to compress text, and few know Fluent.
        fs::write(catalogues.join(format!("{language}.txt")), source)?;
    }
    for folder in FOLDERS {
        write_pack(folder, &generated.join("packs").join(folder.name))?;
    }
    Ok(())
}

fn write_pack(folder: &Folder, target: &Path) -> Result<()> {
    fs::create_dir_all(target)?;
    let texts = BTreeMap::from_iter(folder.texts.iter().copied());
    fs::write(target.join("pack.json"), serde_json::to_vec(&texts)?)?;
    fs::write(target.join("notice.txt"), folder.notice)?;
    let pack = folder.pack();
    for length in pack.accepted_lengths() {
        let keys = pack.accepted(length).into_iter().flat_map(Accepted::keys);
        let set = compile_accepted(keys.map(|key| (length, key)));
        fs::write(target.join(format!("accepted-{length}.fst")), set)?;
    }
    Ok(())
}
