//! Games and texts as the rows of `schema.sql`.

use rusqlite::{Connection, Row, params};
use wordnook_play::{Category, Moment, SavedGame, Tally, read_stored, write_stored};

use super::fault::{DAMAGED, Fault};
use super::seal::{seal, unseal};

/// The number in the column `kind` is a place here.
const KINDS: [Category; 8] = [
    Category::Puzzle,
    Category::Strict,
    Category::Daily,
    Category::Guess,
    Category::Boards,
    Category::DailyBoards,
    Category::EvilPuzzle,
    Category::EvilGuess,
];

/// The sealed text in the first column.
pub(super) fn text<'a>(row: &'a Row) -> Result<&'a str, Fault> {
    unseal(row.get_ref(0)?.as_bytes().map_err(|_| DAMAGED)?)
}

/// The game in the first column, with any moves that are stored apart.
pub(super) fn game(connection: &Connection, row: &Row) -> Result<SavedGame, Fault> {
    with_moves(connection, read_stored(text(row)?).ok_or(DAMAGED)?)
}

pub(super) fn with_moves(connection: &Connection, mut game: SavedGame) -> Result<SavedGame, Fault> {
    if game.is_long() {
        let mut moves =
            connection.prepare_cached("SELECT move FROM moves WHERE id = ? ORDER BY number")?;
        let mut rows = moves.query([&game.id])?;
        while let Some(row) = rows.next()? {
            let (time, guess) = text(row)?.split_once(' ').ok_or(DAMAGED)?;
            game.add_guess(guess.to_owned(), time.parse().map_err(|_| DAMAGED)?);
        }
    }
    Ok(game)
}

/// The columns `kind`, `won_in` and `day`.
pub(super) fn tally(row: &Row) -> Result<Tally, Fault> {
    Ok(Tally {
        category: *KINDS
            .get(usize::from(row.get::<_, u8>(0)?))
            .ok_or(DAMAGED)?,
        won_in: row
            .get::<_, Option<u32>>(1)?
            .map(|guesses| guesses as usize),
        day: row.get(2)?,
    })
}

pub(super) fn put_game(connection: &Connection, game: &SavedGame) -> Result<(), Fault> {
    let tally = Tally::of(game);
    let kind = tally.and_then(|tally| KINDS.iter().position(|&kind| kind == tally.category));
    let values = params![
        game.id,
        game.place,
        game.is_finished(),
        game.day().map(|date| date.to_string()),
        game.pack.code(),
        game.secret,
        kind.map(|kind| kind as i64),
        tally
            .and_then(|tally| tally.won_in)
            .map(|guesses| guesses as i64),
        tally.and_then(|tally| tally.day),
        seal(&write_stored(game)),
    ];
    // An upsert would use up a number each time.
    let update = "UPDATE games SET (place, finished, daily, pack, secret, kind, won_in, day, saved) \
        = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) WHERE id = ?1";
    let insert = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    match connection.prepare_cached(update)?.execute(values)? {
        0 => connection.prepare_cached(insert)?.execute(values)?,
        _ => connection
            .prepare_cached("DELETE FROM moves WHERE id = ?")?
            .execute([&game.id])?,
    };
    Ok(())
}

/// Another copy's guess would have taken this number, or given the game a new place.
pub(super) fn append(
    connection: &Connection,
    seen: &SavedGame,
    guess: &str,
    time: Moment,
) -> Result<bool, Fault> {
    let insert = "INSERT OR IGNORE INTO moves SELECT ?1, ?2, ?3 \
        WHERE (?4, ?1) = (SELECT place, id FROM games ORDER BY place DESC, id DESC LIMIT 1)";
    let sealed = seal(&format!("{time} {guess}"));
    let values = (&seen.id, seen.guess_count() as i64, sealed, seen.place);
    Ok(connection.prepare_cached(insert)?.execute(values)? == 1)
}

pub(super) fn put_text(connection: &Connection, name: &str, text: &str) -> Result<(), Fault> {
    match text {
        "" => connection.execute("DELETE FROM texts WHERE name = ?", [name])?,
        _ => connection.execute(
            "INSERT OR REPLACE INTO texts VALUES (?, ?)",
            [name, &seal(text)],
        )?,
    };
    Ok(())
}
