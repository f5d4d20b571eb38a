//! Telling a plain inflection (cats, walked, bigger) from a word of its own (number, ceiling).

use super::wordnet::{PartOfSpeech, Sense};

const ENDINGS: [(&str, &[PartOfSpeech]); 5] = [
    ("s", &[PartOfSpeech::Noun, PartOfSpeech::Verb]),
    ("ed", &[PartOfSpeech::Verb]),
    ("ing", &[PartOfSpeech::Verb]),
    ("er", &[PartOfSpeech::Adjective]),
    ("est", &[PartOfSpeech::Adjective]),
];

/// WordNet files every humming and roaring as an event, so an event must be common to count.
const MANY_TAGS: u32 = 3;

/// Whether a word is another with -s, -ed, -ing, -er or -est added.
///
/// `is_base` says whether a spelling is a familiar word of that part of speech.
pub(super) fn is_plain(
    word: &str,
    senses: &[Sense],
    is_base: impl Fn(&str, PartOfSpeech) -> bool,
) -> bool {
    !is_word_of_its_own(word, senses)
        && ENDINGS.iter().any(|(ending, parts)| {
            let fits = |base: &String| parts.iter().any(|&part| is_base(base, part));
            bases(word, ending).iter().any(fits)
        })
}

/// A forest is no superlative, and a building or a wedding is more than the act.
fn is_word_of_its_own(word: &str, senses: &[Sense]) -> bool {
    let mut tagged = senses.iter().filter(|sense| sense.tags > 0);
    if word.ends_with("ing") {
        let is_occasion = |sense: &Sense| sense.is_occasion() && sense.tags >= MANY_TAGS;
        tagged.any(|sense| sense.rank == 1 && (sense.is_concrete() || is_occasion(sense)))
    } else {
        (word.ends_with("er") || word.ends_with("est"))
            && tagged.any(|sense| matches!(sense.part, PartOfSpeech::Noun | PartOfSpeech::Verb))
    }
}

/// The spellings that -s, -ed or -ing may have turned into this word.
pub(super) fn plain_bases(word: &str) -> impl Iterator<Item = String> {
    ["s", "ed", "ing"]
        .into_iter()
        .flat_map(|ending| bases(word, ending))
}

/// The spellings that English turns into `word` when it adds `ending`.
fn bases(word: &str, ending: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(ending) else {
        return Vec::new();
    };
    if ending == "s" {
        return singulars(stem);
    }
    // Seed and feed are not the past of see and fee.
    if stem.len() <= 2 && stem.ends_with('e') {
        return Vec::new();
    }
    let mut bases = vec![format!("{stem}e")];
    if !doubles_its_last_letter(stem) {
        bases.push(stem.to_owned());
    }
    match stem.as_bytes() {
        [.., one, two] if one == two && one.is_ascii() => {
            bases.push(stem[..stem.len() - 1].to_owned());
        }
        [.., b'i'] => bases.push(format!("{}y", &stem[..stem.len() - 1])),
        [_, b'y'] => bases.push(format!("{}ie", &stem[..1])),
        _ => {}
    }
    bases
}

/// The bases of a word that ends in -s, given without the s.
fn singulars(stem: &str) -> Vec<String> {
    if stem.ends_with('s') {
        return Vec::new();
    }
    let mut bases = vec![stem.to_owned()];
    if let Some(root) = stem.strip_suffix("ie") {
        bases.push(format!("{root}y"));
    }
    let takes_es = |root: &&str| {
        ["s", "x", "z", "ch", "sh", "o"]
            .iter()
            .any(|e| root.ends_with(e))
    };
    bases.extend(stem.strip_suffix('e').filter(takes_es).map(str::to_owned));
    bases
}

/// One syllable with one short vowel, as rap, which gives rapped and never raped.
fn doubles_its_last_letter(stem: &str) -> bool {
    let is_vowel = |byte: &u8| b"aeiou".contains(byte);
    match stem.as_bytes() {
        [onset @ .., vowel, last] => {
            !onset.iter().any(is_vowel) && is_vowel(vowel) && !b"aeiouwxy".contains(last)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inflects(word: &str, base: &str, part: PartOfSpeech) -> bool {
        is_plain(word, &[], |b, p| b == base && p == part)
    }

    #[test]
    fn regular_spelling_changes_are_undone() {
        for (word, base, part) in [
            ("cats", "cat", PartOfSpeech::Noun),
            ("boxes", "box", PartOfSpeech::Noun),
            ("cries", "cry", PartOfSpeech::Verb),
            ("baked", "bake", PartOfSpeech::Verb),
            ("stopped", "stop", PartOfSpeech::Verb),
            ("dying", "die", PartOfSpeech::Verb),
            ("happier", "happy", PartOfSpeech::Adjective),
            ("biggest", "big", PartOfSpeech::Adjective),
        ] {
            assert!(inflects(word, base, part), "{word}");
        }
    }

    #[test]
    fn look_alikes_are_not_inflections() {
        for (word, base, part) in [
            ("seed", "see", PartOfSpeech::Verb),
            ("caress", "cares", PartOfSpeech::Noun),
            ("teacher", "teach", PartOfSpeech::Verb),
            ("cuter", "cut", PartOfSpeech::Adjective),
        ] {
            assert!(!inflects(word, base, part), "{word}");
        }
    }
}
