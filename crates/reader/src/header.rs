//! Knowing a header by the names of its columns.

use super::rows::Row;
use super::shape::reads_like_clue;

const WORD_NAMES: &str = "word|words|term|terms|vocabulary|vocab|spelling|spelling word|spelling words|\
    vocabulary word|vocab word|word list|wordlist|keyword|key word|headword|secret word|word or phrase|\
    palabra|palabras|término|mot|mots|terme|wort|wörter|begriff|vokabel|parola|palavra|woord|слово|λέξη|kelime";

/// These are ordinary words too, so they name a column only beside a column of clues.
const WEAK_WORD_NAMES: &str = "answer|secret|front|phrase|entry|name|solution";

const CLUE_NAMES: &str = "clue|clues|hint|hints|definition|definitions|meaning|meanings|translation|\
    description|explanation|pista|definición|significado|traducción|indice|définition|traduction|hinweis|\
    bedeutung|übersetzung|definizione|indizio|traduzione|dica|definição|tradução|betekenis|vertaling|\
    перевод|подсказка|значение|ορισμός|anlam|ipucu";
const WEAK_CLUE_NAMES: &str = "back|question|gloss|prompt";

const LANGUAGES: &str = "english|spanish|french|german|italian|portuguese|dutch|russian|greek|turkish|polish|\
    latin|hebrew|arabic|chinese|japanese|korean|swedish|español|inglés|français|anglais|deutsch|englisch|\
    italiano|português|nederlands|русский";

const OTHER_NAMES: &str = "|no|nr|number|id|level|week|unit|lesson|list|grade|date|notes|note|example|\
    example sentence|sentence|part of speech|pos|type|category|topic|tags|difficulty|frequency|count|length";

/// With a number, each names a column of words.
const LIST_NAMES: [&str; 5] = ["week", "list", "group", "unit", "lesson"];

/// A line with more fields than this is a list of its own.
const MAX_COLUMNS: usize = 100;

/// A header stands within so many rows of the top.
pub(super) const MAX_HEADER_ROW: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Name {
    Word,
    WeakWord,
    Clue,
    WeakClue,
    Language,
    Other,
    Unknown,
}

/// Which row is the header, and the columns that it names.
pub(super) struct Header {
    pub(super) row: usize,
    /// Several where lists stand side by side, and never none.
    pub(super) columns: Vec<Column>,
}

/// The places in a row of a word and of its clue.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) word: usize,
    pub(super) clue: Option<usize>,
}

impl Header {
    fn new(row: usize, word: usize, clue: Option<usize>) -> Self {
        Self {
            row,
            columns: vec![Column { word, clue }],
        }
    }
}

fn name(field: &str) -> Name {
    // Neither `Word (English)` nor `*Word*:` is another name than `word`.
    let bare = field
        .split('(')
        .next()
        .unwrap_or(field)
        .trim_matches(|c: char| !c.is_alphanumeric());
    let bare = bare.to_lowercase().replace('_', " ");
    let is_in = |names: &str| names.split('|').any(|name| name == bare);
    let in_a_language = bare
        .split_once(' ')
        .filter(|(first, _)| LANGUAGES.split('|').any(|l| l == *first));
    match in_a_language {
        Some((_, "word" | "words")) => return Name::Word,
        Some((_, "meaning" | "translation" | "definition")) => return Name::Clue,
        _ => {}
    }
    let lists = [
        (WORD_NAMES, Name::Word),
        (WEAK_WORD_NAMES, Name::WeakWord),
        (CLUE_NAMES, Name::Clue),
        (WEAK_CLUE_NAMES, Name::WeakClue),
        (LANGUAGES, Name::Language),
        (OTHER_NAMES, Name::Other),
    ];
    lists
        .into_iter()
        .find(|(names, _)| is_in(names))
        .map_or(Name::Unknown, |(_, name)| name)
}

/// Whether text is a name for a column of words, as `Spelling words` is.
pub(super) fn names_words(text: &str) -> bool {
    name(text) == Name::Word
}

/// Looks among the first rows of a file.
pub(super) fn find(rows: &[Row]) -> Option<Header> {
    let candidates = || 0..rows.len().min(MAX_HEADER_ROW);
    let sure =
        candidates().find_map(|row| names_several(rows, row).or_else(|| names_both(rows, row)));
    // A title such as `Spelling` may stand above `Word`.
    sure.or_else(|| candidates().rev().find_map(|row| names_one(rows, row)))
}

fn columns(row: &Row) -> Vec<Name> {
    row.fields.iter().map(|field| name(field)).collect()
}

fn first_of(names: &[Name], wanted: &[Name], except: Option<usize>) -> Option<usize> {
    let place = |name: &Name| (0..names.len()).find(|&i| names[i] == *name && Some(i) != except);
    wanted.iter().find_map(place)
}

/// Rows above a header are titles, so they must not look like the rows of a list.
fn has_entries_above(rows: &[Row], index: usize, tolerated: usize) -> bool {
    let width = rows[index].content().len();
    let is_entry =
        |row: &&Row| row.content().len() == width && row.first().chars().all(char::is_alphabetic);
    rows[..index].iter().filter(is_entry).count() > tolerated
}

/// `Word,Clue,Word,Clue`, `Word 1,Word 2` or `Week 1,Week 2`.
fn names_several(rows: &[Row], index: usize) -> Option<Header> {
    let (fields, names) = (&rows[index].fields, columns(&rows[index]));
    let holds_words = |&place: &usize| match fields[place].trim_end_matches(char::is_numeric) {
        stem if stem.len() < fields[place].len() => {
            names_words(stem) || LIST_NAMES.contains(&stem.trim().to_lowercase().as_str())
        }
        stem => {
            names[place] == Name::Word && fields.iter().filter(|other| *other == stem).count() > 1
        }
    };
    let words = Vec::from_iter((0..fields.len().min(MAX_COLUMNS)).filter(holds_words));
    let column = |&word: &usize| Column {
        word,
        clue: Some(word + 1).filter(|&next| names.get(next) == Some(&Name::Clue)),
    };
    (words.len() > 1 && !has_entries_above(rows, index, 2)).then(|| Header {
        row: index,
        columns: words.iter().map(column).collect(),
    })
}

fn names_both(rows: &[Row], index: usize) -> Option<Header> {
    let names = columns(&rows[index]);
    let word = first_of(&names, &[Name::Word, Name::WeakWord, Name::Language], None)?;
    let clue = first_of(
        &names,
        &[Name::Clue, Name::WeakClue, Name::Language],
        Some(word),
    )?;
    let is_plain = names[word] == Name::Word && names[clue] == Name::Clue;
    // A line of words may well hold `answer` and `question`; then no row lines up below it.
    let lines_up = match rows.get(index + 1) {
        Some(next) => is_plain || next.fields.len() > word.max(clue),
        None => is_plain,
    };
    let has_only_names =
        is_plain || !names.contains(&Name::Unknown) || is_capitalised(&rows[index]);
    (lines_up && has_only_names && !has_entries_above(rows, index, if is_plain { 2 } else { 0 }))
        .then_some(Header::new(index, word, Some(clue)))
}

/// `Word`, `Word,Level` or `Animal,Clue`.
fn names_one(rows: &[Row], index: usize) -> Option<Header> {
    let (row, next) = (&rows[index], rows.get(index + 1)?);
    let names = columns(row);
    let is_single = row.content().len() == 1;
    let has_only_names = !names.contains(&Name::Unknown);
    let tolerated = match (has_only_names, is_single) {
        (true, false) => 2,
        (true, true) => 1,
        (false, _) => 0,
    };
    let stands_out = has_only_names
        || (is_capitalised(row) && !row.fields.iter().any(|field| reads_like_clue(field)));
    let is_alike = !next.is_typed_clue
        && match is_single {
            true => next.content().len() == 1,
            false => next.fields.len() > 1 || is_capitalised(row),
        };
    // `Spelling`, then `Word`, then `cat`.
    let is_under_title = index == 1 && is_capitalised(row) && !is_capitalised(next);
    let is_entry_above = |above: &Row| is_single && above.first().chars().all(char::is_alphabetic);
    if row.is_typed_clue
        || !stands_out
        || !is_alike
        || has_entries_above(rows, index, tolerated)
        || (rows[..index].iter().any(is_entry_above) && !is_under_title)
    {
        return None;
    }
    if let Some(word) = first_of(&names, &[Name::Word], None) {
        // `word,palabra` is a flash card, not two columns of words.
        let is_alone = first_of(&names, &[Name::Word], Some(word)).is_none();
        return is_alone.then_some(Header::new(index, word, None));
    }
    let clue = first_of(&names, &[Name::Clue], None)?;
    let word = first_of(&names, &[Name::Unknown], None)?;
    Some(Header::new(index, word, Some(clue)))
}

fn is_capitalised(row: &Row) -> bool {
    row.content()
        .iter()
        .all(|field| !field.starts_with(char::is_lowercase))
}
