//! `wordnook-made-up FOLDER` writes the language as the page fetches one.

use std::path::PathBuf;
use std::{env, fs, io};

use wordnook_made_up::{catalogue_source, pack};
use wordnook_words::Parts;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).expect("name a folder"));
    fs::create_dir_all(&folder)?;
    for (name, bytes) in Parts::split(&pack()) {
        fs::write(folder.join(name), bytes)?;
    }
    fs::write(folder.join("catalogue.txt"), catalogue_source())
}
