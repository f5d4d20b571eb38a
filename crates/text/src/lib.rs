//! Internal to Wordnook, and may change in any release: the catalogue of all that it says.
//!
//! `catalogues/en.ftl` holds whole sentences in [Fluent](https://projectfluent.org). Each is a method of
//! [`Catalogue`], which takes the variables in the order in which they first stand there.
//!
//! ```
//! let text = wordnook_text::Catalogue::english();
//! assert_eq!(text.or(["A", "B", "C"].map(str::to_owned)), "A, B or C");
//! ```

mod catalogue;
mod printable;
mod say;

pub use catalogue::{CATALOGUES, Catalogue, CatalogueError, ENGLISH, MESSAGES, TYPESCRIPT, Value};
pub use printable::{is_printable, printable};
pub use say::Say;
