//! Which licences linked code may have, and under which of a package's it is taken.

use anyhow::{Context, Result};
use spdx::{Expression, Licensee, ParseMode};

/// None asks for more than a notice. Of a choice, the earliest here is taken.
const ALLOWED: [&str; 8] = [
    "MIT",
    "Apache-2.0",
    "ISC",
    "Zlib",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "Unicode-3.0",
];

/// How the name of a file with terms or a notice begins.
const STARTS: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

pub(super) struct Licences {
    pub(super) taken: Vec<String>,
    declined: Vec<String>,
}

impl Licences {
    pub(super) fn choose(expression: &str) -> Result<Self> {
        // Older crates write a slash for OR.
        let offered = Expression::parse_mode(expression, ParseMode::LAX)?;
        let allowed = ALLOWED.map(|name| Licensee::parse(name).expect("an SPDX identifier"));
        let taken = (offered.minimized_requirements(&allowed).ok())
            .with_context(|| format!("{expression} is outside {}", ALLOWED.join(", ")))?;
        let taken = Vec::from_iter(taken.iter().map(ToString::to_string));
        let all = offered.requirements().map(|one| one.req.to_string());
        let declined = all.filter(|name| !taken.contains(name)).collect();
        Ok(Self { taken, declined })
    }

    /// Whether a file of the package must be passed on. `LICENSE-APACHE` need not, if MIT was taken.
    pub(super) fn need(&self, file: &str) -> bool {
        let file = file.to_uppercase();
        let is_named = |licence: &String| {
            let family = licence.split('-').next().unwrap_or_default();
            file.contains(&family.to_uppercase().replace("BSL", "BOOST"))
        };
        STARTS.iter().any(|start| file.starts_with(start))
            && (self.taken.iter().any(is_named) || !self.declined.iter().any(is_named))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_licence_outside_the_list_is_refused_unless_there_is_a_choice() {
        for refused in ["GPL-3.0-only", "MIT AND MPL-2.0", "Made up", ""] {
            assert!(Licences::choose(refused).is_err(), "{refused}");
        }
        for (offered, taken) in [
            ("Apache-2.0 OR GPL-2.0-only", &["Apache-2.0"][..]),
            ("Apache-2.0/MIT", &["MIT"]),
            (
                "(Apache-2.0 OR MIT) AND BSD-3-Clause",
                &["MIT", "BSD-3-Clause"],
            ),
        ] {
            assert_eq!(Licences::choose(offered).unwrap().taken, taken);
        }
    }

    #[test]
    fn every_notice_is_passed_on_but_the_terms_that_were_declined() {
        let licences = Licences::choose("(Apache-2.0 OR MIT) AND BSD-3-Clause").unwrap();
        for file in ["LICENSE-MIT", "license.md", "LICENSE-WHATWG", "NOTICE"] {
            assert!(licences.need(file), "{file}");
        }
        for file in ["LICENSE-APACHE", "README.md"] {
            assert!(!licences.need(file), "{file}");
        }
    }
}
