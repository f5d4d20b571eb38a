//! How textbooks of German mark a verb's prefix and objects, and a noun's plural.

use crate::text::is_among;

const PREFIXES: &str = "ab an auf aus bei ein fern fest her hin los mit nach statt teil um vor vorbei weg weiter zu zurück zusammen";
const OBJECTS: &str = "etw jd jdm jdn jmd jmdm jmdn";
const ARTICLES: &str = "der die das";
const ENDINGS: &str = "e en er n nen s se";

/// `jdn./etw. bedienen` is the verb alone.
pub(crate) fn without_objects(mut text: &str) -> &str {
    let is_object = |part: &str| is_among(OBJECTS, part.trim_end_matches('.'));
    while let Some((objects, rest)) = text.split_once(' ')
        && objects.split('/').all(is_object)
    {
        text = rest;
    }
    text
}

/// `auf/stehen` is one verb, where `an/aus` and `ein/einen` are two forms.
pub(crate) fn joined_verb(text: &str) -> Option<String> {
    let (prefix, rest) = text.split_once('/')?;
    let verb = rest.split(|c: char| !c.is_lowercase()).next()?;
    let is_verb = ["en", "ln", "rn"].iter().any(|end| verb.ends_with(end));
    (is_among(PREFIXES, prefix) && is_verb && !verb.starts_with(prefix))
        .then(|| format!("{prefix}{rest}"))
}

/// `die Mücke-n` has its plural's ending, where `die U-Bahn` has none.
pub(crate) fn without_ending(text: &str) -> &str {
    let has_article = text
        .split_once(' ')
        .is_some_and(|(first, _)| is_among(ARTICLES, first));
    match text.rsplit_once('-') {
        Some((noun, ending)) if has_article && is_among(ENDINGS, ending.trim_matches('¨')) => noun,
        _ => text,
    }
}
