//! An instant with its local offset, as a saved game holds it.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

/// It displays in RFC 3339, as `2026-01-01T23:59:00.250+01:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    instant: Timestamp,
    offset: Offset,
}

/// This text is no time with an offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MomentError(pub(crate) String);

/// What a front end's clock says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The time.
    pub moment: Moment,
    /// The seconds until the local date changes, which only the time zone's rules can tell.
    pub seconds_to_midnight: i64,
}

impl Moment {
    /// From the milliseconds since 1970, and the seconds by which local time is ahead of UTC.
    pub fn new(milliseconds: i64, offset_seconds: i32) -> Self {
        Self {
            instant: Timestamp::from_millisecond(milliseconds).unwrap_or_default(),
            // RFC 3339 has no seconds in an offset.
            offset: Offset::from_seconds(offset_seconds / 60 * 60).unwrap_or(Offset::UTC),
        }
    }

    /// The milliseconds since 1970.
    pub(crate) fn milliseconds(self) -> i64 {
        self.instant.as_millisecond()
    }

    /// The local date.
    pub(crate) fn date(self) -> Date {
        self.offset.to_datetime(self.instant).date()
    }

    /// The local time, as in `2026-01-01 23:59`.
    pub(crate) fn to_the_minute(self) -> String {
        let local = self.offset.to_datetime(self.instant);
        format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
    }
}

impl Default for Moment {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.instant.display_with_offset(self.offset).fmt(f)
    }
}

impl FromStr for Moment {
    type Err = MomentError;

    fn from_str(text: &str) -> Result<Self, MomentError> {
        let offset = Pieces::parse(text)
            .ok()
            .and_then(|pieces| pieces.to_numeric_offset());
        match (text.parse(), offset) {
            (Ok(instant), Some(offset)) if offset.seconds() % 60 == 0 => {
                Ok(Self { instant, offset })
            }
            _ => Err(MomentError(text.to_owned())),
        }
    }
}
