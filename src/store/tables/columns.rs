//! How our types are kept in columns.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::{Database, Decode, Encode, Sqlite, Type, encode::IsNull, error::BoxDynError};

use crate::{
    club::RatingPool,
    game::TimeControl,
    ids::{
        AnalysisId, ChannelId, GameId, InteractionId, JobId, Revision, RoleId, ServerId,
        TournamentId, UserId,
    },
    time::Timestamp,
};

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

integer_column!(
    AnalysisId,
    UserId,
    ServerId,
    ChannelId,
    InteractionId,
    GameId,
    JobId,
    Revision,
    RoleId,
    TournamentId,
    Timestamp
);

/// No real server or channel has these ids, so they stand for games between strangers.
pub(super) const STRANGERS: ServerId = ServerId(0);
pub(super) const NO_CHANNEL: ChannelId = ChannelId(0);

/// A pool of ratings as the `server_id` columns hold it.
pub(super) fn server_id(pool: impl Into<RatingPool>) -> ServerId {
    match pool.into() {
        RatingPool::Server(server) => server,
        RatingPool::Strangers => STRANGERS,
    }
}

pub(super) fn millis(span: Duration) -> i64 {
    span.as_millis() as i64
}

/// The stored name of one of our enums.
pub(super) fn name(value: impl Into<&'static str>) -> &'static str {
    value.into()
}

pub(super) fn move_time(time: TimeControl) -> Option<i64> {
    time.span().map(millis)
}

pub(super) fn increment(time: TimeControl) -> Option<i64> {
    if let TimeControl::Bank { increment, .. } = time { Some(millis(increment)) } else { None }
}

pub(super) fn time_control(move_time: Option<u64>, increment: Option<u64>) -> TimeControl {
    match (move_time.map(Duration::from_millis), increment.map(Duration::from_millis)) {
        (None, _) => TimeControl::Untimed,
        (Some(time), None) => TimeControl::PerMove(time),
        (Some(size), Some(increment)) => TimeControl::Bank { size, increment },
    }
}

/// Reads a setting that a game or a user can do without, so that damage to it costs nothing more.
pub(super) fn optional_json<T: serde::de::DeserializeOwned>(json: Option<&str>) -> Option<T> {
    serde_json::from_str(json?).ok()
}

/// Ids as a JSON array, which `json_each` turns into rows.
pub(super) fn id_list(ids: impl Iterator<Item = u64>) -> String {
    ids.map(u64::cast_signed).collect::<serde_json::Value>().to_string()
}

/// A hash of some ids, by which they can be recognised later without being stored.
pub(super) fn hashed<const N: usize>(ids: [u64; N]) -> i64 {
    let digest = Sha256::digest(ids.map(u64::to_be_bytes).as_flattened());
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

/// Builds an `INSERT` with each column beside its value, as in
/// `insert!("INSERT INTO names", user_id = user, name = name)`. The SQL is put together at compile time.
macro_rules! insert {
    (@placeholder $column:ident) => { ", ?" };
    ($into:literal, $first:ident = $first_value:expr $(, $column:ident = $value:expr)* $(,)?) => {
        sqlx::query(concat!(
            $into, " (", stringify!($first), $(", ", stringify!($column),)*
            ") VALUES (?", $(insert!(@placeholder $column),)* ")"
        ))
        .bind($first_value)$(.bind($value))*
    };
}

/// Builds an `UPDATE` of the row with a given id, as in `update!("games", id, moves = moves)`.
macro_rules! update {
    ($table:literal, $id:expr, $first:ident = $first_value:expr $(, $column:ident = $value:expr)* $(,)?) => {
        sqlx::query(concat!(
            "UPDATE ", $table, " SET ", stringify!($first), " = ?",
            $(", ", stringify!($column), " = ?",)* " WHERE id = ?"
        ))
        .bind($first_value)$(.bind($value))*.bind($id)
    };
}

pub(super) use {insert, update};
