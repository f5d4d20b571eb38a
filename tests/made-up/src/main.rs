//! `wordnook-made-up FOLDER` writes the language as the page fetches one.

use std::path::PathBuf;
use std::{env, fs, io};

use wordnook_made_up::{accepted, catalogue_source, pack_files};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("name a folder"));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("pack.json"), serde_json::to_vec(&pack_files())?)?;
    fs::write(folder.join("accepted.fst"), accepted())?;
    fs::write(folder.join("catalogue.txt"), catalogue_source())
}
