//! Languages: their letters, and which of them each takes for the same.

use std::str::FromStr;

/// A language's letters, and how it departs from the rule that every marked letter is a letter of its own.
pub(crate) struct Habits {
    code: &'static str,
    /// The letters that the usual keyboard of its script lacks.
    further_letters: &'static str,
    /// Whether the manual states its rule, so that the page offers it.
    is_offered: bool,
    /// Base letters, each with the marks that leave it the same letter.
    unmarked: &'static [(&'static str, &'static str)],
    /// Ligatures that count as several letters.
    pub(crate) spelt_out: &'static [(char, &'static str)],
    /// Small letters and their capitals, where Unicode pairs them otherwise.
    pub(crate) case_pairs: &'static [(char, &'static str)],
}

const ACUTE: &str = "\u{301}";
const DIAERESIS: &str = "\u{308}";
/// Grave, acute, circumflex, tilde, macron, breve, diaeresis, ring, caron and cedilla.
const LATIN_ACCENTS: &str =
    "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{308}\u{30a}\u{30c}\u{327}";
/// Grave, acute, diaeresis and perispomeni.
const GREEK_ACCENTS: &str = "\u{300}\u{301}\u{308}\u{342}";

const USUAL: Habits = Habits {
    code: "",
    further_letters: "",
    is_offered: false,
    unmarked: &[],
    spelt_out: &[],
    case_pairs: &[],
};
const OFFERED: Habits = Habits {
    is_offered: true,
    ..USUAL
};
const WITHOUT_ACCENTS: Habits = Habits {
    unmarked: &[("abcdefghijklmnopqrstuvwxyz", LATIN_ACCENTS)],
    spelt_out: &[('œ', "oe"), ('æ', "ae")],
    ..OFFERED
};

/// A word of no stated language gets the keys of the first language here that has all its letters.
const TABLE: [Habits; 16] = [
    OFFERED.of("de", "äöüß"),
    Habits {
        unmarked: &[("aeiou", ACUTE), ("u", DIAERESIS)],
        ..OFFERED.of("es", "áéíñóúü")
    },
    WITHOUT_ACCENTS.of("fr", "àâæçéèêëîïôœùûü"),
    WITHOUT_ACCENTS.of("pt", "áàâãçéêíóôõú"),
    WITHOUT_ACCENTS.of("it", "àèéìòù"),
    WITHOUT_ACCENTS.of("en", ""),
    WITHOUT_ACCENTS.of("nl", ""),
    USUAL.of("sv", "åäöæø"),
    Habits {
        case_pairs: &[('i', "İ"), ('ı', "I")],
        ..OFFERED.of("tr", "çğıöşü")
    },
    USUAL.of("pl", "ąćęłńóśźż"),
    USUAL.of("cs", "áčďéěíňóřšťúůýž"),
    USUAL.of("ro", "ăâîșț"),
    Habits {
        unmarked: &[("αεηιουω", GREEK_ACCENTS)],
        ..OFFERED.of("el", "άέήίϊόύϋώ")
    },
    Habits {
        unmarked: &[("е", DIAERESIS)],
        ..OFFERED.of("ru", "ё")
    },
    USUAL.of("uk", "ґєії"),
    USUAL.of("ar", "أإآؤئ"),
];

impl Habits {
    const fn of(self, code: &'static str, further_letters: &'static str) -> Self {
        Self {
            code,
            further_letters,
            ..self
        }
    }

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

    /// The codes of the languages that a form offers.
    pub fn offered() -> impl Iterator<Item = &'static str> {
        TABLE
            .iter()
            .filter(|habits| habits.is_offered)
            .map(|habits| habits.code)
    }

    /// The letters of this language that the usual keyboard of its script lacks.
    pub fn further_letters(self) -> &'static str {
        self.habits().further_letters
    }

    /// The same for every language that is listed.
    pub fn all_further_letters() -> impl Iterator<Item = &'static str> {
        TABLE.iter().map(|habits| habits.further_letters)
    }

    pub(crate) fn habits(self) -> &'static Habits {
        let listed = |code: &str| TABLE.iter().find(|habits| habits.code == code);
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
