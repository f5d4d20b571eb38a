//! Languages: their letters, and which of them each takes for the same.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::letter::spell;

/// A language's letters, and how it departs from the rule that every marked letter is a letter of its own.
pub(crate) struct Habits {
    code: &'static str,
    /// The letters that the usual keyboard of its script lacks.
    further_letters: &'static str,
    /// Whether the manual states its rule, so that the page offers it.
    is_offered: bool,
    /// Base letters, each with the marks that leave it the same letter.
    unmarked: &'static [(&'static str, &'static str)],
    /// The same for marks that help a learner to read, and that nobody types. No bases means any.
    reading_aids: &'static [(&'static str, &'static str)],
    /// Runs of letters, each with the first of the run that they are other forms of.
    forms: &'static [(RangeInclusive<char>, char)],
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
const CIRCUMFLEX: &str = "\u{302}";
/// A grave or an acute on a vowel.
const STRESS: [(&str, &str); 1] = [("аеиоуыэюяєіъ", "\u{300}\u{301}")];
const HEBREW_POINTS: &str = "\u{5b0}\u{5b1}\u{5b2}\u{5b3}\u{5b4}\u{5b5}\u{5b6}\u{5b7}\u{5b8}\u{5b9}\
    \u{5ba}\u{5bb}\u{5bc}\u{5bd}\u{5bf}\u{5c1}\u{5c2}\u{5c7}";
const ARABIC_POINTS: &str = "\u{64b}\u{64c}\u{64d}\u{64e}\u{64f}\u{650}\u{651}\u{652}\u{670}";

const USUAL: Habits = Habits {
    code: "",
    further_letters: "",
    is_offered: false,
    unmarked: &[],
    reading_aids: &[],
    forms: &[],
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
const STRESSED: Habits = Habits {
    reading_aids: &STRESS,
    ..OFFERED
};
const POINTED: Habits = Habits {
    reading_aids: &[("", HEBREW_POINTS), ("", ARABIC_POINTS)],
    ..OFFERED
};

/// A word of no stated language gets the keys of the first language here that has all its letters.
const TABLE: [Habits; 20] = [
    OFFERED.of("de", "äöüß"),
    Habits {
        unmarked: &[("aeiou", ACUTE), ("u", DIAERESIS)],
        ..OFFERED.of("es", "áéíñóúü")
    },
    WITHOUT_ACCENTS.of("fr", "àâæçéèêëîïôœùûü"),
    WITHOUT_ACCENTS.of("pt", "áàâãçéêíóôõú"),
    WITHOUT_ACCENTS.of("it", "àèéìòù"),
    WITHOUT_ACCENTS.of("en", ""),
    WITHOUT_ACCENTS.of("nl", "éëï"),
    USUAL.of("sv", "åäöæø"),
    Habits {
        case_pairs: &[('i', "İ"), ('ı', "I")],
        reading_aids: &[("aiu", CIRCUMFLEX)],
        ..OFFERED.of("tr", "çğıöşü")
    },
    OFFERED.of("pl", "ąćęłńóśźż"),
    USUAL.of("cs", "áčďéěíňóřšťúůýž"),
    Habits {
        forms: &[('ş'..='ş', 'ș'), ('ţ'..='ţ', 'ț')],
        ..OFFERED.of("ro", "ăâîșț")
    },
    Habits {
        unmarked: &[("αεηιουω", GREEK_ACCENTS)],
        ..OFFERED.of("el", "άέήίϊόύϋώ")
    },
    Habits {
        unmarked: &[("е", DIAERESIS)],
        ..STRESSED.of("ru", "ё")
    },
    STRESSED.of("uk", "ґєії"),
    STRESSED.of("bg", ""),
    POINTED.of("he", ""),
    POINTED.of("ar", "أإآؤئ"),
    Habits {
        forms: &[('ك'..='ك', 'ک'), ('ي'..='ي', 'ی')],
        ..POINTED.of("fa", "")
    },
    Habits {
        forms: &[('ァ'..='ヶ', 'ぁ'), ('ヽ'..='ヾ', 'ゝ')],
        ..OFFERED.of("ja", "")
    },
];

impl Habits {
    const fn of(self, code: &'static str, further_letters: &'static str) -> Self {
        Self {
            code,
            further_letters,
            ..self
        }
    }
}

/// The language of a game. The default is none, under which accented letters are distinct.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lang {
    code: [u8; 3],
    /// Version 1.0 knew no reading aids, other forms, typesetter's ligatures or middle dot.
    pub(crate) has_first_table: bool,
}

/// The text is no language code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LangError;

impl Lang {
    /// The language of all the built-in words of version 1.0.
    pub const ENGLISH: Self = Self {
        code: *b"en\0",
        has_first_table: false,
    };

    /// Its code in lower case, without any region.
    pub fn code(&self) -> Option<&str> {
        let code = str::from_utf8(&self.code).ok()?.trim_end_matches('\0');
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

    /// The same language with today's table of letters.
    pub fn current(self) -> Self {
        Self {
            has_first_table: false,
            ..self
        }
    }

    /// The same language with the table of version 1.0, if that reads any of these texts otherwise.
    pub fn first_table_for<'a>(self, texts: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let first = Self {
            has_first_table: true,
            ..self
        };
        let differs =
            |text: &str| !text.is_ascii() && spell(text, first) != spell(text, self.current());
        texts.into_iter().any(differs).then_some(first)
    }

    pub(crate) fn ignores(self, base: char, mark: char) -> bool {
        let habits = self.habits();
        let aids = habits.reading_aids.iter().filter(|_| !self.has_first_table);
        habits.unmarked.iter().chain(aids).any(|(bases, marks)| {
            (bases.is_empty() || bases.contains(base)) && marks.contains(mark)
        })
    }

    /// The letter that this is another form of, or else itself.
    pub(crate) fn main_form(self, letter: char) -> char {
        let mut forms = self.habits().forms.iter().filter(|_| !self.has_first_table);
        forms
            .find(|(run, _)| run.contains(&letter))
            .and_then(|(run, first)| {
                char::from_u32(*first as u32 + (letter as u32 - *run.start() as u32))
            })
            .unwrap_or(letter)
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
        Ok(Self {
            code,
            has_first_table: false,
        })
    }
}
