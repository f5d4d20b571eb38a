//! WordNet's senses, read from `index.sense` and the `data.*` files (see wndb(5)).

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};

use super::is_a_to_z;
use crate::words::read;

/// The synsets disparagement, ethnic slur and obscenity, as usage labels.
const OFFENSIVE_USAGES: [&str; 3] = ["06717170", "06718862", "07124340"];

// Lexicographer files, numbered as in lexnames(5).
const ANIMAL: u8 = 5;
const ARTIFACT: u8 = 6;
const BODY: u8 = 8;
const EVENT: u8 = 11;
const FOOD: u8 = 13;
const OBJECT: u8 = 17;
const PERSON: u8 = 18;
const PLANT: u8 = 20;
const SUBSTANCE: u8 = 27;
const TIME: u8 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

/// One meaning of a word.
#[derive(Debug)]
pub(super) struct Sense {
    pub(super) part: PartOfSpeech,
    /// Its rank among the word's senses of this part of speech, from 1.
    pub(super) rank: u32,
    /// How often it was met in WordNet's tagged texts.
    pub(super) tags: u32,
    /// The definition and its examples.
    pub(super) gloss: String,
    pub(super) is_offensive: bool,
    class: u8,
}

impl Sense {
    pub(super) fn is_concrete(&self) -> bool {
        [ANIMAL, ARTIFACT, BODY, FOOD, OBJECT, PLANT, SUBSTANCE].contains(&self.class)
    }

    pub(super) fn is_occasion(&self) -> bool {
        [EVENT, TIME].contains(&self.class)
    }

    pub(super) fn is_animal(&self) -> bool {
        self.class == ANIMAL
    }

    pub(super) fn is_person(&self) -> bool {
        self.class == PERSON
    }
}

/// The senses in which each word is written in lower case, so not as a name.
pub(super) struct WordNet(HashMap<String, Vec<Sense>>);

impl WordNet {
    pub(super) fn load(folder: &Path) -> Result<Self> {
        let data = |part: &str| read(&folder.join(format!("data.{part}")));
        let (nouns, verbs) = (data("noun")?, data("verb")?);
        let (adjectives, adverbs) = (data("adj")?, data("adv")?);
        let synsets = |part: PartOfSpeech| match part {
            PartOfSpeech::Noun => nouns.as_str(),
            PartOfSpeech::Verb => verbs.as_str(),
            PartOfSpeech::Adjective => adjectives.as_str(),
            PartOfSpeech::Adverb => adverbs.as_str(),
        };
        let mut senses: HashMap<String, Vec<Sense>> = HashMap::new();
        for line in read(&folder.join("index.sense"))?.lines() {
            let (word, sense, is_lower_case) = parse_sense(line, synsets)
                .with_context(|| format!("index.sense has an unexpected line: {line}"))?;
            if is_lower_case && is_a_to_z(word) {
                senses.entry(word.to_owned()).or_default().push(sense);
            }
        }
        Ok(Self(senses))
    }

    pub(super) fn senses(&self, word: &str) -> &[Sense] {
        self.0.get(word).map_or(&[], Vec::as_slice)
    }
}

/// Reads a line such as `tiger%1:05:00:: 02129604 2 1`, and the synset at that byte offset.
fn parse_sense<'a, 'b>(
    line: &'a str,
    synsets: impl Fn(PartOfSpeech) -> &'b str,
) -> Option<(&'a str, Sense, bool)> {
    let mut fields = line.split(' ');
    let (word, key) = fields.next()?.split_once('%')?;
    let part = match key.get(..1)? {
        "1" => PartOfSpeech::Noun,
        "2" => PartOfSpeech::Verb,
        "3" | "5" => PartOfSpeech::Adjective,
        "4" => PartOfSpeech::Adverb,
        _ => return None,
    };
    let offset: usize = fields.next()?.parse().ok()?;
    let synset = synsets(part).get(offset..)?.lines().next()?;
    let (head, gloss) = synset.split_once('|')?;
    let head: Vec<&str> = head.split(' ').collect();
    let spellings = usize::from_str_radix(head.get(3)?, 16).ok()?;
    // An adjective may carry a marker, as in `asleep(p)`.
    let is_lower_case = head
        .get(4..4 + 2 * spellings)?
        .iter()
        .step_by(2)
        .any(|spelling| spelling.split('(').next() == Some(word));
    let sense = Sense {
        part,
        class: key.get(2..4)?.parse().ok()?,
        rank: fields.next()?.parse().ok()?,
        tags: fields.next()?.parse().ok()?,
        gloss: gloss.trim().to_owned(),
        is_offensive: head
            .windows(2)
            .any(|pointer| pointer[0] == ";u" && OFFENSIVE_USAGES.contains(&pointer[1])),
    };
    Some((word, sense, is_lower_case))
}
