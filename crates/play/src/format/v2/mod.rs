//! Format version 2. It keeps every field of version 1, which is still written wherever it can hold a game.

pub(super) mod choices;
pub(super) mod code;
mod context;
pub(super) mod game;
pub(super) mod kept;
pub(super) mod result;
mod variant;

use wordnook_rules::Lang;

pub(super) const VERSION: u64 = 2;

/// English goes without saying, as in version 1.
fn write_pack(pack: Lang) -> Option<String> {
    pack.code()
        .filter(|_| pack != Lang::ENGLISH)
        .map(str::to_owned)
}

fn read_pack(code: Option<String>) -> Option<Lang> {
    code.map_or(Some(Lang::ENGLISH), |code| code.parse().ok())
}
