//! Unicode's normal forms and cases. A browser has their tables already, and they would be a sixth of the page's engine.

pub use platform::{composed, in_capitals, in_lower_case};
pub(crate) use platform::{decomposed, is_combining_mark};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod platform {
    use unicode_normalization::UnicodeNormalization;
    pub(crate) use unicode_normalization::char::is_combining_mark;

    /// Text in form NFC.
    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    /// Text in capitals, by no language's own rules.
    pub fn in_capitals(text: &str) -> String {
        text.to_uppercase()
    }

    /// Text in lower case, by no language's own rules.
    pub fn in_lower_case(text: &str) -> String {
        text.to_lowercase()
    }

    pub(crate) fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod platform {
    use js_sys::{JsString, RegExp};

    /// Text in form NFC.
    pub fn composed(text: &str) -> String {
        normalised(text, "NFC")
    }

    /// Text in capitals, by no language's own rules.
    pub fn in_capitals(text: &str) -> String {
        match text.is_ascii() {
            true => text.to_ascii_uppercase(),
            false => JsString::from(text).to_upper_case().into(),
        }
    }

    /// Text in lower case, by no language's own rules.
    pub fn in_lower_case(text: &str) -> String {
        match text.is_ascii() {
            true => text.to_ascii_lowercase(),
            false => JsString::from(text).to_lower_case().into(),
        }
    }

    pub(crate) fn decomposed(text: &str) -> String {
        normalised(text, "NFD")
    }

    pub(crate) fn is_combining_mark(sign: char) -> bool {
        thread_local!(static MARK: RegExp = RegExp::new(r"\p{M}", "u"));
        !sign.is_ascii() && MARK.with(|mark| mark.test(sign.encode_utf8(&mut [0; 4])))
    }

    fn normalised(text: &str, form: &str) -> String {
        match text.is_ascii() {
            true => text.to_owned(),
            false => JsString::from(text).normalize(form).into(),
        }
    }
}
