//! The history of this player on this machine: its folder, its clock and its randomness.

mod database;
mod sqlite;

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use wordnook_play::{Host, Moment, Now, Pack, Profile, Store};

use crate::exit::{Failure, Result};
use sqlite::Sqlite;

/// Nothing is opened or made until a game is read or written.
pub(crate) fn open(is_saved: bool) -> Result<Profile> {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).map_err(|error| {
        Failure::of_system(|text, cause| text.error_randomness(cause), error.into())
    })?;
    let store = is_saved.then(|| Box::new(Sqlite::new(folder())) as Box<dyn Store>);
    let clock = || now(&Timestamp::now().to_zoned_datetime(zone()));
    Ok(Profile::new(
        store,
        Host::new(clock, entropy),
        &Pack::english(),
    ))
}

fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("WORDNOOK_HOME").filter(|folder| !folder.is_empty());
    let usual = || {
        Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("wordnook"),
        )
    };
    chosen.map(PathBuf::from).or_else(usual)
}

/// The usual lookup lists every zone on the machine to name this one, which would double the start-up.
fn zone() -> TimeZone {
    let file =
        (cfg!(unix) && env::var_os("TZ").is_none()).then(|| std::fs::read("/etc/localtime").ok());
    file.flatten()
        .and_then(|bytes| TimeZone::tzif("Local", &bytes).ok())
        .unwrap_or_else(TimeZone::system)
}

fn now(time: &ZonedDateTime) -> Now {
    // A day is not always 24 hours long, and may not start at 00:00.
    let midnight = time
        .date()
        .tomorrow()
        .and_then(|day| day.to_zoned_datetime(time.time_zone().clone()));
    Now {
        moment: Moment::new(time.timestamp().as_millisecond(), time.offset().seconds()),
        seconds_to_midnight: midnight
            .map_or(0, |midnight| time.duration_until(&midnight).as_secs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_local_midnight_across_daylight_saving() {
        const NEW_YORK: &str = "EST5EDT,M3.2.0,M11.1.0";
        const HAVANA: &str = "CST5CDT,M3.2.0/0,M11.1.0/1";
        for (zone, instant, date, minutes) in [
            (NEW_YORK, "2026-03-08T04:59:00Z", "2026-03-07", 1),
            (NEW_YORK, "2026-03-08T05:00:00Z", "2026-03-08", 23 * 60),
            (NEW_YORK, "2026-11-01T04:00:00Z", "2026-11-01", 25 * 60),
            (NEW_YORK, "2026-11-02T04:59:00Z", "2026-11-01", 1),
            (HAVANA, "2026-03-08T04:00:00Z", "2026-03-07", 60),
        ] {
            let time = instant
                .parse::<Timestamp>()
                .unwrap()
                .to_zoned_datetime(TimeZone::posix(zone).unwrap());
            assert_eq!(now(&time).seconds_to_midnight, minutes * 60, "{instant}");
            assert_eq!(
                Host::new(move || now(&time), [0; 32]).today().to_string(),
                date
            );
        }
    }
}
