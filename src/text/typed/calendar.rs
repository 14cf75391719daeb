//! The two calendars in which a date may be typed.

use jiff::{
    ToSpan,
    civil::{Date, date},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calendar {
    Gregorian,
    /// The solar calendar of Iran and Afghanistan.
    Jalali,
}

impl Calendar {
    /// The calendar that a year of four digits is meant in.
    pub fn of_year(year: i16) -> Self {
        if (1300..1500).contains(&year) { Self::Jalali } else { Self::Gregorian }
    }

    /// This calendar's year on the first day of a Gregorian one.
    pub fn year_begun_before(self, gregorian: i16) -> i16 {
        match self {
            Self::Gregorian => gregorian,
            Self::Jalali => gregorian - 622,
        }
    }

    /// Returns `None` if the calendar has no such day.
    pub fn date(self, year: i16, month: i8, day: i8) -> Option<Date> {
        if self == Self::Gregorian {
            return Date::new(year, month, day).ok();
        }
        let (year, month, day) = (i32::from(year), i32::from(month), i32::from(day));
        // Six months of 31 days are followed by months of 30, and the year's end cuts the last.
        let length = if month <= 6 { 31 } else { 30 };
        let days = days_before(year) + 30 * (month - 1) + (month - 1).min(6) + day - 1;
        if !(1..=12).contains(&month)
            || !(1..=length).contains(&day)
            || days >= days_before(year + 1)
        {
            return None;
        }
        date(2021, 3, 21).checked_add((days - days_before(1400)).days()).ok()
    }
}

/// The days in the Jalali years before this one. Eight leap years in every 33 match the official,
/// astronomical calendar throughout the years that `of_year` takes for Jalali.
fn days_before(year: i32) -> i32 {
    365 * (year - 1) + (8 * year + 21) / 33
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jalali_dates_are_converted() {
        for ((year, month, day), gregorian) in [
            ((1357, 11, 22), Some(date(1979, 2, 11))),
            ((1399, 12, 30), Some(date(2021, 3, 20))),
            ((1403, 1, 1), Some(date(2024, 3, 20))),
            ((1403, 12, 30), Some(date(2025, 3, 20))),
            ((1404, 6, 31), Some(date(2025, 9, 22))),
            ((1404, 9, 30), Some(date(2025, 12, 21))),
            ((1408, 1, 1), Some(date(2029, 3, 20))),
            ((1404, 12, 30), None),
            ((1404, 7, 31), None),
            ((1404, 13, 1), None),
        ] {
            assert_eq!(Calendar::Jalali.date(year, month, day), gregorian, "{year}/{month}/{day}");
        }
    }
}
