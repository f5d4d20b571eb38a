//! Which language the interface speaks.

use std::env;

use wordnook_play::{Catalogue, Profile};

use super::of_system;
use crate::display::Display;
use crate::exit::{Failure, Result};
use crate::options::{DisplayOptions, interface};

/// That of `--ui`, or else of `WORDNOOK_UI`.
pub(crate) fn named_interface(options: &DisplayOptions) -> Result<Option<Catalogue>> {
    let variable = env::var_os("WORDNOOK_UI").filter(|code| !code.is_empty());
    let (None, Some(code)) = (&options.ui, variable) else {
        return Ok(options.ui.clone());
    };
    let code = code.to_string_lossy().into_owned();
    interface(&code)
        .map(Some)
        .map_err(|remedy| Failure::worded(format!("WORDNOOK_UI cannot be '{code}': {remedy}")))
}

/// Unless one is named, the full screen speaks as chosen in its menu, or else as the system does.
/// Plain mode does neither, since scripts read it.
pub(crate) fn of_interface(text: &Catalogue, display: Display, profile: &Profile) -> Catalogue {
    if display.has_named_interface || !display.is_full_screen() {
        return text.clone();
    }
    let mut wanted = profile
        .preferences
        .interface()
        .into_iter()
        .chain(of_system());
    wanted
        .find_map(Catalogue::of_language)
        .unwrap_or_else(|| text.clone())
}
