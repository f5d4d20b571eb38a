//! The small word that a vocabulary list puts before a noun or a verb.

use wordnook_rules::{Lang, gap};

use crate::entries::Entry;

const ARTICLES: [(&str, &str); 15] = [
    ("ca", "el la l' els les un una"),
    ("da", "en et at"),
    ("de", "der die das ein eine sich"),
    ("el", "ο η το οι τα"),
    ("en", "a an the to"),
    ("es", "el la los las un una"),
    ("fr", "le la l' les un une des se s'"),
    ("hu", "a az"),
    ("it", "il lo la l' i gli le un uno una un'"),
    ("nb", "en ei et å"),
    ("nl", "de het een zich"),
    ("no", "en ei et å"),
    ("pt", "o a os as um uma"),
    ("ro", "a o un"),
    ("sv", "en ett att"),
];

impl<'a> Entry<'a> {
    /// The noun of `der Teich` or the verb of `to wander`, as the list spells it.
    pub fn without_article(&self, lang: Lang) -> Option<&'a str> {
        let (_, articles) = ARTICLES
            .iter()
            .find(|(code, _)| self.is_phrase && lang.code() == Some(code))?;
        let (first, rest) = self.word.split_at(self.word.find([' ', '\''])? + 1);
        let is_article = articles
            .split(' ')
            .any(|article| article == first.trim_end());
        let is_word = !rest.is_empty() && !rest.contains([' ', '\'', '-']);
        let bare = self.spelling.rsplit(|c| gap(c).is_some()).next();
        bare.filter(|_| is_article && is_word)
    }
}
