//! A secret that dodges. Its answers can be foreseen, so a win against it is a single line of guesses.

use std::cmp::Reverse;

use foldhash::fast::FixedState;
use hashbrown::{HashMap, HashSet};
use wordnook_rules::Mark;

use crate::budget::{Budget, Work};
use crate::position::{Answer, Position};

/// The steps of work that a search wants, and the guesses of a line for which they must last.
const STEPS: u64 = 600_000_000;
const SHARES: u64 = 5;

/// The steps for grouping one word by its answer.
const ANSWER_STEPS: u64 = 55;

/// A position tries as many guesses as take so many answers, within these bounds.
const ANSWERS: usize = 100_000;
const WIDTHS: (usize, usize) = (30, 100);

const MAX_LINES: usize = 300;

/// Guesses to play one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The letters of each. There is at least one.
    pub guesses: Vec<Vec<u32>>,
    /// Whether the last wins. Otherwise they leave the fewest words that the search could.
    pub wins: bool,
}

struct Line<'a> {
    position: Position<'a>,
    guesses: Vec<Vec<u32>>,
}

/// The answer that a dodging secret gives, with the words that fit it. The words come in the order of the alphabet.
///
/// It is that of the most words, then of the fewest letters in place, then of the fewest elsewhere, then of the first word.
pub fn dodge(answers: impl IntoIterator<Item = (u32, Answer)>) -> Option<(Answer, Vec<u32>)> {
    let mut groups: HashMap<Answer, Vec<u32>, FixedState> = HashMap::default();
    for (word, answer) in answers {
        groups.entry(answer).or_default().push(word);
    }
    let groups = groups.into_iter();
    groups.min_by_key(|(answer, words)| (Reverse(words.len()), shown(answer), words[0]))
}

/// The letters that an answer shows in place, and elsewhere.
fn shown(answer: &Answer) -> (usize, usize) {
    match answer {
        Answer::Hint(marks) => {
            let count = |wanted: Mark| marks.iter().filter(|&&mark| mark == wanted).count();
            (count(Mark::Right), count(Mark::Elsewhere))
        }
        Answer::Places(places) => (places.count_ones() as usize, 0),
        Answer::Wrong => (0, 0),
        Answer::Won => (usize::MAX, 0),
    }
}

impl Position<'_> {
    /// Where a guess leads if the secret dodges. The secrets must be numbered in the order of the alphabet.
    pub fn dodged(&self, guess: &[u32]) -> Self {
        let words = self.remaining().iter();
        let mut next = self.clone();
        if let Some((answer, fitting)) = dodge(words.map(|&word| (word, self.answer(guess, word))))
        {
            next.narrow(fitting, guess, &answer);
        }
        next
    }

    /// The shortest win that a bounded search finds against such a secret, unless no word fits or no turn is left.
    pub fn plan(&self, budget: &Budget) -> Option<Plan> {
        self.first_if_open()?;
        if self.withholds_hints() {
            let words = self.remaining().iter().take(self.turns);
            return Some(Plan {
                guesses: words.map(|&word| self.words.get(word).to_vec()).collect(),
                wins: self.remaining().len() <= self.turns,
            });
        }
        Some(budget.spend(STEPS, |work| self.plan_within(&work)))
    }

    fn plan_within(&self, work: &Work) -> Plan {
        let mut lines = vec![Line {
            position: self.clone(),
            guesses: Vec::new(),
        }];
        loop {
            let Line { position, guesses } = &lines[0];
            let (mut guesses, wins) = (guesses.clone(), position.remaining().len() == 1);
            let further = match wins || work.is_spent() && !guesses.is_empty() {
                true => Vec::new(),
                false => one_guess_further(&lines, work),
            };
            if further.is_empty() {
                guesses.push(self.words.get(position.remaining()[0]).to_vec());
                return Plan { guesses, wins };
            }
            lines = further;
        }
    }
}

/// The lines that leave a turn and the fewest words, the best first.
fn one_guess_further<'a>(lines: &[Line<'a>], work: &Work) -> Vec<Line<'a>> {
    let (mut further, mut seen) = (Vec::new(), HashSet::with_hasher(FixedState::default()));
    let last_step = work.steps() + work.limit() / SHARES;
    for line in lines.iter().take_while(|_| work.steps() <= last_step) {
        let size = line.position.remaining().len();
        let width = (ANSWERS / size).clamp(WIDTHS.0, WIDTHS.1);
        for guess in line.position.promising(width, work) {
            if work.is_spent() && !further.is_empty() {
                break;
            }
            work.add_many((size as u64 + 5) * (ANSWER_STEPS + line.position.words.steps_to_mark()));
            let position = line.position.dodged(&guess);
            let key = (position.words.key(position.remaining()), position.turns);
            if position.turns == 0 || !seen.insert(key) {
                continue;
            }
            let guesses = [line.guesses.as_slice(), &[guess]].concat();
            let line = Line { position, guesses };
            if line.position.remaining().len() == 1 {
                return vec![line];
            }
            further.push(line);
        }
    }
    further
        .sort_by_key(|Line { position, .. }| (position.remaining().len(), Reverse(position.turns)));
    further.truncate(MAX_LINES);
    further
}
