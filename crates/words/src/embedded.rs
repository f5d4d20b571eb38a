//! The packs that the program holds. The page calls none of this, and fetches their parts instead.

use crate::files::WholeFiles;
use crate::pack::Pack;

/// The files of one language under `data/`.
#[derive(Clone, Copy)]
pub struct Folder {
    /// The folder's name, which is the language's code.
    pub name: &'static str,
    /// Each file that [`Pack::read`] asks for, by name.
    pub texts: &'static [(&'static str, &'static str)],
    /// The notices that the sources of the words ask to have shown.
    pub notice: &'static str,
    accepted: &'static [u8],
}

macro_rules! folder {
    ($name:literal) => {
        folder!($name: "facts.tsv" "secrets.txt" "easy.txt" "blocked.txt" "daily.txt" "definitions.tsv" "topics.tsv")
    };
    ($name:literal: $($file:literal)*) => {
        Folder {
            name: $name,
            texts: &[$(($file, include_str!(concat!("../data/", $name, "/", $file)))),*],
            notice: include_str!(concat!("../data/", $name, "/NOTICE")),
            accepted: include_bytes!(concat!("../data/", $name, "/accepted.fst")),
        }
    };
}

/// Every built-in language: English, and then the others in the order of their own names.
#[cfg(feature = "languages")]
pub static FOLDERS: &[Folder] = &[
    folder!("en"),
    folder!("de"),
    folder!("es"),
    folder!("fr"),
    folder!("it"),
    folder!("nl"),
    folder!("pl"),
    folder!("pt"),
    folder!("ru"),
];

/// The one language whose words are under permissive terms.
#[cfg(not(feature = "languages"))]
pub static FOLDERS: &[Folder] = &[folder!("en")];

impl Folder {
    /// The pack.
    pub fn pack(self) -> Pack {
        let text = |wanted: &str| Some(self.texts.iter().find(|(name, _)| *name == wanted)?.1);
        let shelf = || FOLDERS.iter().map(|folder| folder.pack()).collect();
        WholeFiles::new(text, self.accepted, shelf)
            .and_then(|files| Pack::new(Box::new(files)))
            .expect("the tests read every embedded pack")
    }
}

impl Pack {
    /// The embedded English words.
    pub fn english() -> Self {
        FOLDERS[0].pack()
    }
}
