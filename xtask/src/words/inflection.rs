//! Telling a plain inflection (cats, walked, bigger) from a word of its own (number, ceiling).

use super::wordnet::{Part, Sense};

const ENDINGS: [(&str, &[Part]); 5] = [
    ("s", &[Part::Noun, Part::Verb]),
    ("ed", &[Part::Verb]),
    ("ing", &[Part::Verb]),
    ("er", &[Part::Adjective]),
    ("est", &[Part::Adjective]),
];

/// Whether a word is another with -s, -ed, -ing, -er or -est added.
///
/// `is_base` says whether a spelling is a familiar word of that part of speech.
pub(super) fn is_plain(word: &str, senses: &[Sense], is_base: impl Fn(&str, Part) -> bool) -> bool {
    // A drawer is no comparative, and a building is more than the act.
    let is_noun_of_its_own = senses.iter().any(|sense| {
        let is_usual = sense.rank == 1 && sense.tags > 0;
        let is_thing = word.ends_with("ing") && is_usual && sense.is_concrete();
        sense.part == Part::Noun && (word.ends_with("er") && is_usual || is_thing)
    });
    !is_noun_of_its_own
        && ENDINGS.iter().any(|(ending, parts)| {
            let fits = |base: &String| parts.iter().any(|&part| is_base(base, part));
            bases(word, ending).iter().any(fits)
        })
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

    fn inflects(word: &str, base: &str, part: Part) -> bool {
        is_plain(word, &[], |b, p| b == base && p == part)
    }

    #[test]
    fn regular_spelling_changes_are_undone() {
        for (word, base, part) in [
            ("cats", "cat", Part::Noun),
            ("boxes", "box", Part::Noun),
            ("cries", "cry", Part::Verb),
            ("baked", "bake", Part::Verb),
            ("stopped", "stop", Part::Verb),
            ("dying", "die", Part::Verb),
            ("happier", "happy", Part::Adjective),
            ("biggest", "big", Part::Adjective),
        ] {
            assert!(inflects(word, base, part), "{word}");
        }
    }

    #[test]
    fn look_alikes_are_not_inflections() {
        for (word, base, part) in [
            ("seed", "see", Part::Verb),
            ("caress", "cares", Part::Noun),
            ("teacher", "teach", Part::Verb),
            ("cuter", "cut", Part::Adjective),
        ] {
            assert!(!inflects(word, base, part), "{word}");
        }
    }
}
