//! The schema's history, embedded in the binary.

use anyhow::Result;
use sqlx::{
    SqlSafeStr, SqliteConnection,
    migrate::{Migration, MigrationType, Migrator},
};

/// In order, from version 1. Append only: sqlx checks each text against its stored checksum.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("clocks", include_str!("../../migrations/0002_clocks.sql")),
    ("friends", include_str!("../../migrations/0003_friends.sql")),
    ("clubs", include_str!("../../migrations/0004_clubs.sql")),
    ("computer", include_str!("../../migrations/0005_computer.sql")),
];

pub(super) const LATEST: i64 = MIGRATIONS.len() as i64;

pub(super) async fn run(connection: &mut SqliteConnection) -> Result<()> {
    let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Ok(Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
        .run(connection)
        .await?)
}
