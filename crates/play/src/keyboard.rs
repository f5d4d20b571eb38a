//! The on-screen keyboard.

use wordnook_rules::{Knowledge, Letter, Word};

use crate::view::Tile;

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ROW_LENGTH: usize = 10;

/// The usual keys, and after them any other letter that has been tried.
pub(crate) fn keys(known: Option<&Knowledge>) -> Vec<Vec<Tile>> {
    let mut rows: Vec<Vec<Letter>> = QWERTY.into_iter().map(letters).collect();
    let tried = known.into_iter().flat_map(Knowledge::letters);
    let others: Vec<Letter> = tried
        .map(|(letter, _)| letter.clone())
        .filter(|letter| !rows.iter().any(|row| row.contains(letter)))
        .collect();
    rows.extend(others.chunks(ROW_LENGTH).map(<[Letter]>::to_vec));
    let key = |letter: &Letter| Tile {
        text: letter.large(),
        mark: known.and_then(|known| known.mark(letter)),
    };
    rows.iter()
        .map(|row| row.iter().map(key).collect())
        .collect()
}

fn letters(row: &str) -> Vec<Letter> {
    row.parse()
        .map_or_else(|_| Vec::new(), |word: Word| word.letters().to_vec())
}
