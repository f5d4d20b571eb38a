//! The words of a set, in groups that give the same hint.

use wordnook_rules::HintRule;

use super::hints::masks;
use crate::words::Words;

pub(crate) struct Groups {
    words: Vec<u32>,
    sizes: Vec<u32>,
}

impl Groups {
    /// For a guess that need not be one of the words.
    pub(crate) fn new(words: &Words, guess: &[u32], set: &[u32], rule: HintRule) -> Self {
        let hints = set.iter().map(|&word| masks(guess, words.get(word), rule));
        match guess.len() {
            ..=16 => Self::by(
                hints.map(|(right, elsewhere)| (right << 16 | elsewhere) as u32),
                set,
            ),
            _ => Self::by(hints, set),
        }
    }

    /// `hints` has one for each word.
    pub(super) fn by<Hint: Ord + Copy>(hints: impl Iterator<Item = Hint>, set: &[u32]) -> Self {
        let mut pairs = Vec::from_iter(hints.zip(set.iter().copied()));
        pairs.sort_unstable();
        let groups = pairs.chunk_by(|one, other| one.0 == other.0);
        Self {
            sizes: groups.map(|group| group.len() as u32).collect(),
            words: pairs.iter().map(|&(_, word)| word).collect(),
        }
    }

    /// The same for hints of one byte, which need no comparing.
    pub(super) fn by_byte(hints: impl Iterator<Item = u8>, set: &[u32]) -> Self {
        let hints = Vec::from_iter(hints.map(usize::from));
        let (mut places, mut sizes) = ([0_u32; 256], Vec::with_capacity(set.len().min(256)));
        hints.iter().for_each(|&hint| places[hint] += 1);
        let (mut words, mut end) = (vec![0; set.len()], 0);
        let mut is_placed = [false; 256];
        for (&hint, &word) in hints.iter().zip(set) {
            if !std::mem::replace(&mut is_placed[hint], true) {
                sizes.push(places[hint]);
                (places[hint], end) = (end, end + places[hint]);
            }
            words[places[hint] as usize] = word;
            places[hint] += 1;
        }
        Self { words, sizes }
    }

    /// Within a group the words keep their order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.words.as_slice();
        self.sizes
            .iter()
            .filter_map(move |&size| rest.split_off(..size as usize))
    }
}
