//! How our types are kept in columns.

use std::time::Duration;

use anyhow::{Context, Result};
use daliz_rules::Seat;
use sqlx::{Database, Decode, Encode, Sqlite, Type, encode::IsNull, error::BoxDynError};

use crate::{Timestamp, ids::*};

/// SQLite's integers are signed, so ids are stored by their bits.
macro_rules! integer_column {
    ($($name:ident),*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> <Sqlite as Database>::TypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $name {
            fn encode_by_ref(
                &self,
                buffer: &mut <Sqlite as Database>::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(i64::from_ne_bytes(self.0.to_ne_bytes()), buffer)
            }
        }

        impl<'r> Decode<'r, Sqlite> for $name {
            fn decode(value: <Sqlite as Database>::ValueRef<'r>) -> Result<Self, BoxDynError> {
                Ok(Self(<i64 as Decode<Sqlite>>::decode(value)? as _))
            }
        }
    )*};
}

integer_column!(UserId, ServerId, ChannelId, InteractionId, GameId, NoticeId, Revision, Timestamp);

pub(super) fn seat_column(seat: Option<Seat>) -> Option<u8> {
    seat.map(|seat| seat.index() as u8)
}

pub(super) fn read_seat(column: Option<u8>) -> Result<Option<Seat>> {
    column.map(|index| Seat::new(index.into()).context("no such seat")).transpose()
}

pub(super) fn time_column(time: Option<Duration>) -> Option<i64> {
    time.map(|time| time.as_millis() as i64)
}

pub(super) fn read_time(column: Option<u64>) -> Option<Duration> {
    column.map(Duration::from_millis)
}

/// Ids as a JSON array, which `json_each` turns into rows.
pub(super) fn id_list(ids: impl Iterator<Item = u64>) -> String {
    ids.map(u64::cast_signed).collect::<serde_json::Value>().to_string()
}
