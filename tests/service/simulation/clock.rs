//! The time as the service tells it, in milliseconds since 1970. All processes of a run share one clock.

use std::time::UNIX_EPOCH;

use serde_json::Value;

use crate::evidence::text;

pub const NEVER: i64 = i64::MAX;

pub fn now() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

/// Of a time such as `2026-01-31T12:00:00.250Z`.
pub fn millis(time: &Value) -> i64 {
    let time = text(time).trim_end_matches('Z');
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let parts: Vec<i64> = whole.split(['-', 'T', ':']).flat_map(str::parse).collect();
    let [year, month, day, hour, minute, second] = parts[..] else { panic!("`{time}` is not a time") };
    // Years are counted from March, so that a leap day is their last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469;
    let seconds = ((days * 24 + hour) * 60 + minute) * 60 + second;
    seconds * 1000 + format!("{fraction:0<3.3}").parse::<i64>().unwrap()
}
