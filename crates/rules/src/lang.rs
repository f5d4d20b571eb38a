//! Languages, and which letters each takes for the same.

use std::str::FromStr;

/// How a language departs from the rule that every marked letter is a letter of its own.
pub(crate) struct Habits {
    codes: &'static [&'static str],
    /// Base letters, each with the marks that leave it the same letter.
    unmarked: &'static [(&'static str, &'static str)],
    /// Ligatures that count as several letters.
    pub(crate) spelt_out: &'static [(char, &'static str)],
    /// Small letters and their capitals, where Unicode pairs them otherwise.
    pub(crate) case_pairs: &'static [(char, &'static str)],
}

const USUAL: Habits = Habits {
    codes: &[],
    unmarked: &[],
    spelt_out: &[],
    case_pairs: &[],
};

const ACUTE: &str = "\u{301}";
const DIAERESIS: &str = "\u{308}";
/// Grave, acute, circumflex, tilde, macron, breve, diaeresis, ring, caron and cedilla.
const LATIN_ACCENTS: &str =
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{308}\u{30a}\u{30c}\u{327}";
/// Grave, acute, diaeresis and perispomeni.
const GREEK_ACCENTS: &str = "\u{300}\u{301}\u{308}\u{342}";

const TABLE: [Habits; 5] = [
    Habits {
        codes: &["en", "fr", "it", "nl", "pt"],
        unmarked: &[("abcdefghijklmnopqrstuvwxyz", LATIN_ACCENTS)],
        spelt_out: &[('œ', "oe"), ('æ', "ae")],
        ..USUAL
    },
    Habits {
        codes: &["es"],
        unmarked: &[("aeiou", ACUTE), ("u", DIAERESIS)],
        ..USUAL
    },
    Habits {
        codes: &["el"],
        unmarked: &[("αεηιουω", GREEK_ACCENTS)],
        ..USUAL
    },
    Habits {
        codes: &["ru"],
        unmarked: &[("е", DIAERESIS)],
        ..USUAL
    },
    Habits {
        codes: &["tr"],
        case_pairs: &[('i', "İ"), ('ı', "I")],
        ..USUAL
    },
];

impl Habits {
    pub(crate) fn ignores(&self, base: char, mark: char) -> bool {
        self.unmarked
            .iter()
            .any(|(bases, marks)| bases.contains(base) && marks.contains(mark))
    }
}

/// The language of a game. The default is none, under which accented letters are distinct.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang([u8; 3]);

/// The text is no language code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LangError;

impl Lang {
    /// Its code in lower case, without any region.
    pub fn code(&self) -> Option<&str> {
        let code = str::from_utf8(&self.0).ok()?.trim_end_matches('\0');
        (!code.is_empty()).then_some(code)
    }

    pub(crate) fn habits(self) -> &'static Habits {
        let listed = |code: &str| TABLE.iter().find(|habits| habits.codes.contains(&code));
        self.code().and_then(listed).unwrap_or(&USUAL)
    }
}

impl FromStr for Lang {
    type Err = LangError;

    /// A region, as in `pt-BR` or `es_MX`, changes no letter and is dropped.
    fn from_str(text: &str) -> Result<Self, LangError> {
        let primary = text.trim().split(['-', '_']).next().unwrap_or_default();
        if !matches!(primary.len(), 2 | 3) || !primary.bytes().all(|b| b.is_ascii_alphabetic()) {
            return Err(LangError);
        }
        let mut code = [0; 3];
        code[..primary.len()].copy_from_slice(primary.to_ascii_lowercase().as_bytes());
        Ok(Self(code))
    }
}
