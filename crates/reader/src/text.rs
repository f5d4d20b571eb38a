//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and gets so much from the first byte that is not ASCII.
const DETECT_BYTES: usize = 1 << 16;

pub(crate) fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = (Encoding::ascii_valid_up_to(bytes) + DETECT_BYTES).min(bytes.len());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Every line ends with `\n`, and marks that no one can see are gone.
pub(crate) fn tidy(text: &str) -> String {
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let plain = |c: char| match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\u{1a}' | '\u{feff}' => None,
        '\u{a0}' | '\u{202f}' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).chain(['\n']).collect()
}

/// Whether a word is one of these, which spaces part.
pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|own| own == word)
}
