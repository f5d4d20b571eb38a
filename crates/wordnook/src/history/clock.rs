//! The local time.

use std::env;
use std::time::SystemTime;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use wordnook_play::{Moment, Now};

/// A clock beyond the year 9999 reads as the last moment that can be written.
pub(super) fn now() -> Now {
    let instant = Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    at(&instant.to_zoned_datetime(zone()))
}

/// The usual lookup lists every zone on the machine to name this one, which would double the start-up.
fn zone() -> TimeZone {
    let file =
        (cfg!(unix) && env::var_os("TZ").is_none()).then(|| std::fs::read("/etc/localtime").ok());
    file.flatten()
        .and_then(|bytes| TimeZone::tzif("Local", &bytes).ok())
        .unwrap_or_else(TimeZone::system)
}

fn at(time: &ZonedDateTime) -> Now {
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
    use wordnook_play::Host;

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
            assert_eq!(at(&time).seconds_to_midnight, minutes * 60, "{instant}");
            assert_eq!(
                Host::new(move || at(&time), [0; 32]).today().to_string(),
                date
            );
        }
    }
}
