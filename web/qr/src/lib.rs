//! Internal to Wordnook, and may change in any release: a link as a QR code, which the page fetches
//! only when it shows one.

use fast_qr::{ECL, QRBuilder};
use wasm_bindgen::prelude::*;

/// The squares row by row, with 1 for a dark one, unless the link is too long for any QR code.
#[wasm_bindgen(js_name = qrSquares)]
pub fn qr_squares(link: &str) -> Option<Vec<u8>> {
    // The least correction gives the largest squares, and a screen has no smudges.
    let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
    let squares = code.data.iter().take(code.size * code.size);
    Some(squares.map(|square| square.value().into()).collect())
}
