//! Unicode's normal forms. A browser has their tables already, and they would be a seventh of the page's engine.

pub use platform::composed;
pub(crate) use platform::{decomposed, is_combining_mark};

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod platform {
    use unicode_normalization::UnicodeNormalization;
    pub(crate) use unicode_normalization::char::is_combining_mark;

    /// Text in form NFC.
    pub fn composed(text: &str) -> String {
        text.nfc().collect()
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
