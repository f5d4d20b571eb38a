//! The coach on several boards: the words left on each, and a guess for all.

use wordnook_coach::{Answer, Boards, Budget, Position};
use wordnook_rules::Mark;
use wordnook_text::{Catalogue, Say};
use wordnook_words::Entry;

use super::lesson::Lesson;
use super::lexicon::Lexicon;
use super::question::Question;
use super::review::{Judged, MAX_MOVES, Played, Review, Yardstick, score};
use crate::games::Move;

/// The answer to `/hint`. A board has its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardsAdvice {
    /// Each open board with the number of words that fit it, and whether some are from beyond the list.
    WordsLeft(Vec<(usize, usize)>, bool),
    /// This guess is the only word left on that board.
    Solves(String, usize),
    /// This one tells most, and could be the word of these boards.
    Narrows(String, Vec<usize>),
}

/// All the boards' words and moves as numbers.
struct Table<'a> {
    lexicon: Lexicon<'a>,
    is_widened: bool,
    /// Those of the board that has had them all.
    moves: &'a [Move],
    guesses: Vec<Vec<u32>>,
    question: &'a Question,
}

/// A board's index, and what is known of it.
type Open<'a> = (usize, Position<'a>);

impl<'a> Table<'a> {
    /// A board that no listed word fits brings the accepted words that do.
    fn new(question: &'a Question) -> Self {
        let mut secrets = question.secrets();
        let listed = Self::among(&secrets, question);
        let fitting = |table: &Self, board: usize| {
            let moves = &question.boards[board];
            let position = (0..moves.len()).fold(table.start(), |position, index| {
                table.after(position, board, index)
            });
            Vec::from_iter(
                position
                    .remaining()
                    .iter()
                    .map(|&word| table.lexicon.entry(word)),
            )
        };
        let strange = Vec::from_iter(
            (0..question.boards.len()).filter(|&board| fitting(&listed, board).is_empty()),
        );
        if strange.is_empty() {
            return listed;
        }
        let accepted = Self::among(&question.accepted(), question);
        secrets.extend(
            strange
                .into_iter()
                .flat_map(|board| fitting(&accepted, board)),
        );
        Self {
            is_widened: true,
            ..Self::among(&secrets, question)
        }
    }

    fn among(secrets: &[Entry<'a>], question: &'a Question) -> Self {
        let mut lexicon = Lexicon::new(
            &question.outline,
            &question.setup,
            secrets,
            &question.dictionary(),
        );
        let moves = question.boards.iter().max_by_key(|moves| moves.len());
        let moves = moves.map_or(&[][..], Vec::as_slice);
        Self {
            guesses: moves
                .iter()
                .map(|played| lexicon.spell(&played.places))
                .collect(),
            lexicon,
            is_widened: false,
            moves,
            question,
        }
    }

    fn start(&self) -> Position<'_> {
        self.question
            .setup
            .rules
            .position(&self.lexicon.words, self.lexicon.secrets)
    }

    fn after<'b>(&self, mut position: Position<'b>, board: usize, index: usize) -> Position<'b> {
        position.observe(
            &self.guesses[index],
            &self.question.boards[board][index].answer,
        );
        position
    }

    /// The open boards at the start, and after each guess.
    fn stages(&self) -> impl Iterator<Item = Vec<Open<'_>>> {
        let start =
            Vec::from_iter((0..self.question.boards.len()).map(|board| (board, self.start())));
        let next = |(index, open): &(usize, Vec<_>)| {
            self.guesses.get(*index)?;
            let open = open.iter().filter(|(board, _): &&Open| {
                self.question.boards[*board][*index].answer != Answer::Won
            });
            let after = open
                .map(|(board, position)| (*board, self.after(position.clone(), *board, *index)));
            Some((index + 1, after.collect()))
        };
        std::iter::successors(Some((0, start)), next).map(|(_, open)| open)
    }
}

fn together<'a>(open: &[Open<'a>]) -> Option<Boards<'a>> {
    Boards::new(open.iter().map(|(_, position)| position))
}

/// There is none where no word that the coach knows fits any board.
pub(super) fn advise(
    question: &Question,
    wants_guess: bool,
    budget: &Budget,
) -> Option<BoardsAdvice> {
    let table = Table::new(question);
    let open = table.stages().last()?;
    let boards = together(&open)?;
    if !wants_guess {
        let counts = open
            .iter()
            .map(|(board, position)| (board + 1, position.remaining().len()));
        return Some(BoardsAdvice::WordsLeft(counts.collect(), table.is_widened));
    }
    let best = boards.best(budget);
    let (guess, word) = (
        question.large(&table.lexicon.text(&best)),
        table.lexicon.words.find(&best)?,
    );
    let could_solve = open
        .iter()
        .filter(|(_, position)| position.remaining().contains(&word));
    Some(
        match could_solve
            .clone()
            .find(|(_, position)| position.remaining().len() == 1)
        {
            Some((board, _)) => BoardsAdvice::Solves(guess, board + 1),
            None => BoardsAdvice::Narrows(guess, could_solve.map(|(board, _)| board + 1).collect()),
        },
    )
}

pub(super) fn review(question: &Question, budget: &Budget) -> Review {
    let table = Table::new(question);
    let (mut stages, mut moves) = (table.stages(), Vec::new());
    let mut before = stages.next().unwrap_or_default();
    let left = |open: &[Open]| {
        Vec::from_iter(
            open.iter()
                .flat_map(|(_, position)| position.remaining())
                .copied(),
        )
    };
    for ((played, guess), after) in table.moves.iter().zip(&table.guesses).zip(stages) {
        let mut judged = Judged::new(
            played,
            question,
            left(&before).len(),
            &left(&after),
            &table.lexicon,
        );
        // Boards may share a word.
        if let Some(words) = &mut judged.words {
            words.sort_unstable();
            words.dedup();
        }
        mark(&mut judged.guess, before.len(), after.len());
        if let Some(boards) =
            together(&before).filter(|_| moves.len() < MAX_MOVES && !budget.is_spent())
        {
            let best = boards.best(budget);
            let (lesson, share) = lesson(&boards, guess, &best);
            let better = (share < 1.0).then(|| table.lexicon.text(&best));
            judged.judge(lesson, score(share), better, question);
        }
        moves.push(judged);
        before = after;
    }
    Review::scored(
        moves,
        own_game(&table, budget),
        Yardstick::AllBoards,
        table.is_widened,
    )
}

/// Its marks differ from board to board, so it shows only whether it solved one.
fn mark(played: &mut Played, open_before: usize, open_after: usize) {
    let mark = (open_after < open_before).then_some(Mark::Right);
    played.tiles.iter_mut().for_each(|tile| tile.mark = mark);
    played.is_winning = open_after == 0;
}

/// With the share of the best gain.
fn lesson(boards: &Boards, guess: &[u32], best: &[u32]) -> (Lesson, f64) {
    let share = boards.gain(guess) as f64 / boards.gain(best).max(1) as f64;
    match () {
        () if boards.is_sure(guess) => (Lesson::SolvedBoard, 1.0),
        // Solving a board first would have cost nothing.
        () if boards.is_sure(best) => (Lesson::LeftBoard, share.min(0.9)),
        () if share >= 1.0 => (Lesson::BestFound, share),
        () => (Lesson::ToldLess((100.0 * share) as u8), share),
    }
}

fn own_game(table: &Table, budget: &Budget) -> Vec<Played> {
    let (question, lexicon) = (table.question, &table.lexicon);
    let secrets = Vec::from_iter(
        question
            .revealed
            .iter()
            .map(|secret| lexicon.spell_known(secret)),
    );
    let mut open = Vec::from_iter((0..secrets.len()).map(|board| (board, table.start())));
    let (mut game, turns) = (Vec::new(), table.start().turns().min(MAX_MOVES));
    while let Some(boards) = together(&open).filter(|_| game.len() < turns && !budget.is_stopped())
    {
        let (guess, before) = (boards.best(budget), open.len());
        open.retain_mut(|(board, position)| {
            let answer = position.answer_for(&guess, &secrets[*board]);
            position.observe(&guess, &answer);
            answer != Answer::Won
        });
        let mut played = Played::new(lexicon.text(&guess), &Answer::Wrong, question.setup.lang);
        mark(&mut played, before, open.len());
        played.is_dead_end = !open.is_empty() && together(&open).is_none();
        game.push(played);
    }
    game
}

impl Say for BoardsAdvice {
    fn say(&self, text: &Catalogue) -> String {
        let sentences = match self {
            Self::WordsLeft(counts, is_widened) => {
                // The boards that are nearly solved matter most, and many have the same count.
                let mut counts = counts.clone();
                counts.sort_unstable_by_key(|&(board, count)| (count, board));
                let groups = counts.chunk_by(|one, other| one.1 == other.1).map(|alike| {
                    let boards = alike.iter().map(|(board, _)| board.to_string());
                    text.coach_on_boards(alike.len(), alike[0].1, text.and(boards))
                });
                let mut sentences = Vec::from_iter(is_widened.then(|| text.coach_widened()));
                sentences.push(text.coach_words_on_boards(Vec::from_iter(groups).join("; ")));
                sentences
            }
            Self::Solves(guess, board) => {
                vec![text.coach_try(guess), text.reason_solves_board(board)]
            }
            Self::Narrows(guess, boards) => {
                let mut sentences = vec![text.coach_try(guess), text.reason_narrows_boards()];
                if (1..=3).contains(&boards.len()) {
                    sentences.push(
                        text.reason_could_solve(text.or(boards.iter().map(usize::to_string))),
                    );
                }
                sentences
            }
        };
        sentences.join(" ")
    }
}
