//! Internal to Wordnook, and may change in any release: the built-in words of a language as a
//! [`Pack`], and a player's own as a [`List`].
//!
//! A pack is searched where it lies, so nothing is parsed at start-up. `cargo xtask words` writes it.
//!
//! ```
//! use wordnook_words::{Level, Pack};
//!
//! let pack = Pack::english();
//! let word = pack.secrets(Level::Easy, 5).words().next().expect("there are easy five-letter words");
//! assert!(pack.accepted(5).contains(word));
//! assert!(pack.define(word).is_some());
//! ```

mod abridged;
mod accepted;
mod article;
mod definition;
mod embedded;
mod entries;
mod files;
mod list;
mod pack;
mod parts;
mod sorted_lines;
mod topic;
mod word_list;

pub use accepted::{Accepted, compile_accepted};
pub use definition::Definition;
pub use embedded::{FOLDERS, Folder};
pub use entries::Entry;
pub use files::PackError;
pub use list::{Added, List, tidy_clue};
pub use pack::{Level, Pack};
pub use parts::Parts;
pub use topic::Topic;
pub use word_list::WordList;
