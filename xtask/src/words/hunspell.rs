//! Every form of a Hunspell dictionary's words. Its libraries check a word, but cannot list them.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::read_from_npm;
use super::written::Entry;

/// A word or an affix with one of these flags is no word by itself.
const PARTIAL: [&str; 2] = ["NEEDAFFIX", "ONLYINCOMPOUND"];

pub(super) fn read(code: &str, entry: Entry) -> Result<()> {
    let file = |ending: &str| read_from_npm(&format!("dictionary-{code}/index.{ending}"));
    expand(&file("aff")?, &file("dic")?, entry);
    Ok(())
}

/// Leaves out names, which begin with a capital, and what is forbidden.
fn expand(affix_file: &str, dictionary: &str, entry: Entry) {
    let affixes = Affixes::parse(affix_file);
    let lines = dictionary.lines().skip(1).filter_map(|line| {
        let first = line.split('\t').next()?.trim_end();
        let (word, flags) = first.split_once('/').unwrap_or((first, ""));
        Some((word, affixes.flags(flags.split(' ').next()?)))
    });
    let (forbidden, words): (Vec<_>, Vec<_>) =
        lines.partition(|(_, flags)| affixes.marks(flags, "FORBIDDENWORD"));
    let forbidden: HashSet<&str> = forbidden.into_iter().map(|(word, _)| word).collect();
    for (word, flags) in words {
        if !word.contains(char::is_uppercase) && !affixes.marks(&flags, "ONLYINCOMPOUND") {
            let mut forms = affixes.forms(word, &flags);
            forms.retain(|form| {
                !forbidden.contains(form.as_str()) && !form.contains(char::is_uppercase)
            });
            entry(word, &forms);
        }
    }
}

#[derive(Default)]
struct Affixes<'a> {
    settings: HashMap<&'a str, &'a str>,
    /// By flag.
    prefixes: HashMap<&'a str, Vec<Affix<'a>>>,
    suffixes: HashMap<&'a str, Vec<Affix<'a>>>,
}

struct Affix<'a> {
    strip: &'a str,
    add: &'a str,
    /// The flags of the affixes that may follow it.
    flags: Vec<&'a str>,
    /// For each letter at the word's edge, whether it is among these.
    condition: Vec<(bool, &'a str)>,
    /// Whether it may go with an affix at the other end.
    crosses: bool,
}

impl<'a> Affixes<'a> {
    fn parse(text: &'a str) -> Self {
        let mut affixes = Self::default();
        let mut crosses = false;
        let unless_none = |part: &'a str| if part == "0" { "" } else { part };
        for line in text.lines() {
            match Vec::from_iter(line.split_whitespace())[..] {
                ["PFX" | "SFX", _, cross @ ("Y" | "N"), count, ..]
                    if count.parse::<u32>().is_ok() =>
                {
                    crosses = cross == "Y";
                }
                [side @ ("PFX" | "SFX"), flag, strip, add, ref rest @ ..] => {
                    let (add, flags) = add.split_once('/').unwrap_or((add, ""));
                    let affix = Affix {
                        strip: unless_none(strip),
                        add: unless_none(add),
                        flags: affixes.flags(flags),
                        condition: condition(rest.first().unwrap_or(&"")),
                        crosses,
                    };
                    let table = match side {
                        "PFX" => &mut affixes.prefixes,
                        _ => &mut affixes.suffixes,
                    };
                    table.entry(flag).or_default().push(affix);
                }
                [name, value, ..] => drop(affixes.settings.insert(name, value)),
                _ => {}
            }
        }
        affixes
    }

    fn flags(&self, text: &'a str) -> Vec<&'a str> {
        let width = if self.settings.get("FLAG") == Some(&"long") {
            2
        } else {
            1
        };
        let starts = text.char_indices().step_by(width).map(|(start, _)| start);
        let edges = Vec::from_iter(starts.chain([text.len()]));
        edges
            .windows(2)
            .map(|edge| &text[edge[0]..edge[1]])
            .collect()
    }

    fn marks(&self, flags: &[&str], setting: &str) -> bool {
        self.settings
            .get(setting)
            .is_some_and(|flag| flags.contains(flag))
    }

    fn is_whole(&self, flags: &[&str]) -> bool {
        !PARTIAL.iter().any(|setting| self.marks(flags, setting))
    }

    /// The word with up to two suffixes and a prefix.
    fn forms(&self, word: &str, flags: &[&'a str]) -> Vec<String> {
        let mut stems = vec![(word.to_owned(), flags, true)];
        for (once, first) in self.suffixed(word, flags) {
            let twice = self.suffixed(&once, &first.flags).into_iter();
            stems.extend(twice.map(|(form, second)| (form, &second.flags[..], first.crosses)));
            stems.push((once, &first.flags, first.crosses));
        }
        let mut forms = Vec::new();
        for (stem, own_flags, crosses) in stems {
            let all_flags = flags.iter().chain(own_flags).filter(|_| crosses);
            for prefix in all_flags
                .filter_map(|flag| self.prefixes.get(flag))
                .flatten()
            {
                let fits = (prefix.crosses || stem == word) && self.is_whole(&prefix.flags);
                if let Some(form) = prefix.before(&stem).filter(|_| fits) {
                    // French units take their plural from a prefix.
                    let allowed = self.suffixed(&form, &prefix.flags).into_iter();
                    let whole = allowed.filter(|(_, suffix)| self.is_whole(&suffix.flags));
                    forms.extend(whole.map(|(form, _)| form).chain([form.clone()]));
                }
            }
            forms.extend(self.is_whole(own_flags).then_some(stem));
        }
        forms
    }

    fn suffixed(&self, word: &str, flags: &[&'a str]) -> Vec<(String, &Affix<'a>)> {
        let suffixes = flags
            .iter()
            .filter_map(|flag| self.suffixes.get(flag))
            .flatten();
        suffixes
            .filter_map(|suffix| Some((suffix.after(word)?, suffix)))
            .collect()
    }
}

impl Affix<'_> {
    fn before(&self, word: &str) -> Option<String> {
        let rest = word.strip_prefix(self.strip)?;
        meets(self.condition.iter(), word.chars()).then(|| [self.add, rest].concat())
    }

    fn after(&self, word: &str) -> Option<String> {
        let rest = word.strip_suffix(self.strip)?;
        meets(self.condition.iter().rev(), word.chars().rev()).then(|| [rest, self.add].concat())
    }
}

fn meets<'a>(
    mut condition: impl Iterator<Item = &'a (bool, &'a str)>,
    mut letters: impl Iterator<Item = char>,
) -> bool {
    condition.all(|(is_among, set)| letters.next().is_some_and(|c| set.contains(c) == *is_among))
}

/// Reads a pattern such as `[^aeiou]y`, in which a full stop is any letter.
fn condition(mut pattern: &str) -> Vec<(bool, &str)> {
    let mut letters = Vec::new();
    while let Some(first) = pattern.chars().next() {
        let set;
        (set, pattern) = match first {
            '[' => pattern[1..].split_once(']').unwrap_or_default(),
            '.' => ("^", &pattern[1..]),
            _ => pattern.split_at(first.len_utf8()),
        };
        letters.push(
            set.strip_prefix('^')
                .map_or((true, set), |set| (false, set)),
        );
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn affixes_are_joined_where_their_conditions_and_flags_allow() {
        let affixes = "FLAG long\nNEEDAFFIX Na\nFORBIDDENWORD Fw\nONLYINCOMPOUND Cx\n\
            SFX Pl Y 2\nSFX Pl y ies [^aeiou]y\nSFX Pl 0 s [^y]\n\
            SFX Er N 1\nSFX Er 0 er/Pl .\n\
            SFX Li Y 1\nSFX Li 0 o/Cx .\n\
            PFX Re Y 1\nPFX Re 0 re .\n\
            PFX Ki Y 1\nPFX Ki 0 kilo/Pl .";
        let words = "7\ngram/Ki\ntry/PlRe\nplay/PlErLi\ntrouser/NaPl\nsheep/Pl\nsheeps/Fw\nRome/Pl\ncran/CxPl";
        let mut all = Vec::new();
        expand(affixes, words, &mut |_, forms| all.extend(forms.to_vec()));
        all.sort();
        all.dedup();
        assert_eq!(
            all.join(" "),
            "gram kilogram kilograms play player players retries retry sheep tries trousers try"
        );
    }
}
