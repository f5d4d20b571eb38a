//! How a run went.

use wordnook_text::{Catalogue, Say};

/// Its first result, with any retry beside it. It is said as lines that can be copied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub(crate) played: usize,
    pub(crate) total: usize,
    pub(super) missed: Vec<String>,
    pub(super) coached: Vec<String>,
    /// In a short practice, the words of its list that were never played, and all of them.
    pub(super) unseen: Option<(usize, usize)>,
    pub(super) tried_again: usize,
    pub(super) found_again: usize,
    pub(super) has_missed: bool,
}

impl Summary {
    /// Whether missed words wait for another try.
    pub fn has_missed(&self) -> bool {
        self.has_missed
    }

    pub(crate) fn found(&self) -> usize {
        self.played.saturating_sub(self.missed.len())
    }

    /// The lines that follow the score.
    pub(crate) fn details(&self, text: &Catalogue) -> Vec<String> {
        let listed = |words: &[String]| (!words.is_empty()).then(|| words.join(", "));
        let lines = [
            listed(&self.missed).map(|words| text.run_missed(words)),
            listed(&self.coached).map(|words| text.run_coached(words)),
            (self.tried_again > 0).then(|| text.run_retried(self.found_again, self.tried_again)),
        ];
        lines.into_iter().flatten().collect()
    }
}

impl Say for Summary {
    fn say(&self, text: &Catalogue) -> String {
        let score = match self.total.saturating_sub(self.played) {
            0 => text.run_finished(self.found(), self.played),
            unplayed => text.run_left(self.found(), self.played, unplayed, self.total),
        };
        let unseen = self
            .unseen
            .map(|(count, total)| text.run_unseen(count, total));
        [vec![score], self.details(text), Vec::from_iter(unseen)]
            .concat()
            .join("\n")
    }
}
