//! When work was done. A hand-in has moments by the student's clock and no time zone, so days and hours are
//! the teacher's.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;

use crate::base::text::{Lang, Text, t};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// Gives the seconds east of UTC at a moment, which is in milliseconds since 1970.
#[derive(Clone)]
pub(crate) struct Zone(Arc<dyn Fn(i64) -> i32 + Send + Sync>);

/// The last moment at which work counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Due(pub i64);

impl Zone {
    pub fn new(offset_at: impl Fn(i64) -> i32 + Send + Sync + 'static) -> Self {
        Self(Arc::new(offset_at))
    }

    pub fn fixed(seconds: i32) -> Self {
        Self::new(move |_| seconds)
    }

    /// None for a moment that no clock could have shown.
    pub fn local(&self, moment: i64) -> Option<DateTime> {
        let instant = Timestamp::from_millisecond(moment).ok()?;
        let local = Offset::from_seconds(self.0(moment)).ok()?.to_datetime(instant);
        (local.year() >= 1900).then_some(local)
    }

    /// To the minute.
    pub fn say(&self, moment: i64, lang: Lang) -> String {
        let Some(at) = self.local(moment) else { return "?".to_owned() };
        let (year, month, day, hour, minute) = (at.year(), at.month(), at.day(), at.hour(), at.minute());
        match lang {
            Lang::En => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
            Lang::Ru => format!("{day:02}.{month:02}.{year} {hour:02}:{minute:02}"),
        }
    }

    /// `local` is a clock's reading, counted as if it were in UTC. Where the clocks change, the later moment is taken.
    fn moment(&self, local: i64) -> i64 {
        let offset = |moment: i64| i64::from(self.0(moment)) * 1000;
        let [before, after] = [local - DAY, local + DAY].map(|near| local - offset(near));
        let (earlier, later) = (before.min(after), before.max(after));
        let is_shown = |moment: i64| moment + offset(moment) == local;
        if is_shown(earlier) && !is_shown(later) { earlier } else { later }
    }
}

impl Due {
    /// A day or a time, which may name its own offset from UTC. `03/04/2026` is refused, as it has two readings.
    pub fn parse(text: &str, zone: &Zone) -> Result<Self, Text> {
        read_due(text.trim(), zone).map(Self).ok_or_else(|| t!("due-unclear", text = text))
    }
}

fn read_due(text: &str, zone: &Zone) -> Option<i64> {
    let Some((day, time)) = text.split_once([' ', 'T', 't']) else {
        return Some(zone.moment(reading(read_day(text)?, Time::midnight())? + DAY) - 1);
    };
    let (time, offset) = time.split_at(time.find(['+', '-', 'Z', 'z']).unwrap_or(time.len()));
    let local = reading(read_day(day.trim_end_matches(','))?, read_time(time.trim())?)?;
    if offset.is_empty() { Some(zone.moment(local)) } else { Some(local - read_offset(offset)?) }
}

fn reading(day: Date, time: Time) -> Option<i64> {
    Some(Offset::UTC.to_timestamp(day.to_datetime(time)).ok()?.as_millisecond())
}

fn numbers(text: &str, between: char) -> Option<Vec<i16>> {
    let number = |part: &str| if part.bytes().all(|byte| byte.is_ascii_digit()) { part.parse().ok() } else { None };
    text.split(between).map(number).collect()
}

fn read_day(text: &str) -> Option<Date> {
    let (year, month, day) = match (numbers(text, '-').as_deref(), numbers(text, '.').as_deref()) {
        (Some(&[year, month, day]), _) | (_, Some(&[day, month, year])) if year >= 1970 => (year, month, day),
        _ => return None,
    };
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

fn read_time(text: &str) -> Option<Time> {
    let (hour, minute, second) = match numbers(text, ':')?[..] {
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    Time::new(hour.try_into().ok()?, minute.try_into().ok()?, second.try_into().ok()?, 0).ok()
}

/// In milliseconds.
fn read_offset(text: &str) -> Option<i64> {
    let (sign, size) = text.split_at(1);
    let minutes = match numbers(size, ':').as_deref() {
        _ if text.eq_ignore_ascii_case("z") => 0,
        _ if sign.eq_ignore_ascii_case("z") => return None,
        Some(&[hours @ 0..=14]) => 60 * hours,
        Some(&[hours @ 0..=14, minutes @ 0..60]) => 60 * hours + minutes,
        _ => return None,
    };
    Some(i64::from(if sign == "-" { -minutes } else { minutes }) * MINUTE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utc(text: &str) -> i64 {
        text.parse::<Timestamp>().unwrap().as_millisecond()
    }

    #[test]
    fn a_day_is_due_at_its_end_and_a_time_at_that_time() {
        for (typed, last) in [
            ("2026-03-01", "2026-03-01T20:59:59.999Z"),
            ("1.3.2026", "2026-03-01T20:59:59.999Z"),
            ("2026-03-01 18:00", "2026-03-01T15:00:00Z"),
            ("01.03.2026, 9:05:30", "2026-03-01T06:05:30Z"),
            ("2026-03-01T18:00Z", "2026-03-01T18:00:00Z"),
            ("2026-03-01T18:00 -05:30", "2026-03-01T23:30:00Z"),
        ] {
            assert_eq!(Due::parse(typed, &Zone::fixed(3 * 3600)), Ok(Due(utc(last))), "{typed}");
        }
    }

    #[test]
    fn a_date_with_two_readings_or_none_is_refused() {
        for typed in
            ["03/04/2026", "01.03.26", "01-03-2026", "2026-02-30", "2026-03-01 25:00", "2026-03-01 6pm", "friday", ""]
        {
            assert!(Due::parse(typed, &Zone::fixed(0)).is_err(), "{typed}");
        }
    }

    #[test]
    fn the_offset_is_that_of_the_day_itself() {
        let (spring, autumn) = (utc("2026-03-29T01:00:00Z"), utc("2026-10-25T01:00:00Z"));
        let london = Zone::new(move |moment| if (spring..autumn).contains(&moment) { 3600 } else { 0 });
        for (typed, last) in [
            ("2026-03-28", "2026-03-28T23:59:59.999Z"),
            ("2026-03-29", "2026-03-29T22:59:59.999Z"),
            ("2026-10-24", "2026-10-24T22:59:59.999Z"),
            ("2026-10-25 01:30", "2026-10-25T01:30:00Z"),
        ] {
            assert_eq!(Due::parse(typed, &london), Ok(Due(utc(last))), "{typed}");
        }
        assert_eq!(london.say(utc("2026-07-01T23:30:00Z"), Lang::Ru), "02.07.2026 00:30");
        assert_eq!(london.say(i64::MAX, Lang::En), "?");
    }
}
