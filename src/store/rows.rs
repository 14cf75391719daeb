//! A game from its rows.

use anyhow::{Context, Result, bail};
use daliz_engine::Level;
use daliz_rules::{Move, Record, Setup};
use sqlx::{Row, sqlite::SqliteRow};

use super::columns::{read_seat, read_time};
use crate::{
    game::{
        First, Game, Member, Outcome, Plans, Player, RatingChange, Stage, Terms, Thread, Timer,
    },
    ids::Place,
};

pub(super) fn read_game(seats: &[SqliteRow]) -> Result<Game> {
    let row = &seats[0];
    let rules = row.try_get::<&str, _>("rules")?.parse()?;
    let terms = Terms {
        setup: Setup::new(rules, row.try_get("size")?, row.try_get("seats")?)?,
        first: First::named(row.try_get("first")?).context("unknown choice of first player")?,
        time: read_time(row.try_get("move_time")?),
        open: row.try_get("open")?,
        rated: row.try_get("rated")?,
    };
    let members = seats.iter().map(read_member).collect::<Result<Vec<_>>>()?;
    let record = replay(terms.setup, &read_moves(row.try_get("moves")?)?, &members)?;
    Ok(Game {
        id: row.try_get("id")?,
        revision: row.try_get("revision")?,
        home: Place { server: row.try_get("server_id")?, channel: row.try_get("channel_id")? },
        terms,
        members,
        record,
        stage: read_stage(row)?,
        channel_lost: row.try_get("channel_lost")?,
        thread: match row.try_get("parent_channel_id")? {
            Some(parent) => Thread::Under(parent),
            None if row.try_get("thread_wanted")? => Thread::Wanted,
            None => Thread::None,
        },
        offers: serde_json::from_str(row.try_get("offers")?)?,
        timer: Timer {
            since: row.try_get("since")?,
            told: row.try_get("told")?,
            reminded: row.try_get("reminded")?,
            stall_offered: row.try_get("stall_offered")?,
        },
    })
}

fn replay(setup: Setup, moves: &[Move], members: &[Member]) -> Result<Record> {
    let mut record = Record::new(setup);
    for ply in 0..=moves.len() {
        let leaving = setup.seats().zip(members).filter(|(_, member)| member.left_at == Some(ply));
        leaving.for_each(|(seat, _)| record.drop_out(seat));
        if let Some(&played) = moves.get(ply) {
            record.play(played)?;
        }
    }
    Ok(record)
}

fn read_member(row: &SqliteRow) -> Result<Member> {
    Ok(Member {
        player: match (row.try_get("user_id")?, row.try_get("level")?) {
            (None, _) => Player::Erased,
            (Some(user), None) => Player::Person(user),
            (Some(bot), Some(level)) => {
                Player::Computer(bot, Level::new(level).context("no such level")?)
            }
        },
        left_at: row.try_get::<Option<u16>, _>("left_at")?.map(usize::from),
        rating: match (row.try_get("rating_before")?, row.try_get("rating_after")?) {
            (Some(before), Some(after)) => Some(RatingChange { before, after }),
            _ => None,
        },
        plans: Plans(
            row.try_get::<&str, _>("plans")?.lines().map(read_moves).collect::<Result<_>>()?,
        ),
        away_until: row.try_get("away_until")?,
    })
}

fn read_stage(row: &SqliteRow) -> Result<Stage> {
    Ok(match row.try_get("status")? {
        "invited" => Stage::Invited,
        "active" => Stage::Active,
        "finished" => {
            let winner = read_seat(row.try_get("winner_seat")?)?;
            let outcome = Outcome::from_parts(row.try_get("reason")?, winner);
            Stage::Finished(outcome.context("unknown result")?)
        }
        other => bail!("unknown status {other}"),
    })
}

fn read_moves(text: &str) -> Result<Vec<Move>> {
    Ok(text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
}
