//! A player's titles in a server. They are worked out from the results each time, so a correction
//! moves them.

use anyhow::Result;
use daliz_rules::Rules;

use super::leaderboards::Leaderboards;
use crate::{
    club::tournament::Tournament,
    ids::{ServerId, UserId},
    store::Db,
    time::Timestamp,
};

pub struct Trophy {
    pub title: Title,
    pub won_at: Timestamp,
}

pub enum Title {
    /// A tournament, or one season of a league.
    Tournament(Box<Tournament>),
    /// The top of a leaderboard when its season ended.
    Season { season: u32, rules: Rules },
}

/// The latest come first.
pub async fn trophies(db: &mut Db, server: ServerId, user: UserId) -> Result<Vec<Trophy>> {
    let mut won = Vec::new();
    for (id, ended_at) in db.tournaments_finished_by(user, server).await? {
        if let Some((tournament, won_at)) = db.readable_tournament(id).await?.zip(ended_at)
            && tournament.champions().into_iter().any(|it| tournament.user(it) == Some(user))
        {
            won.push(Trophy { title: Title::Tournament(Box::new(tournament)), won_at });
        }
    }
    for (season, rules, won_at) in db.seasons_rated_in(user, server).await? {
        let boards = Leaderboards::of(db, server.into(), season, won_at).await?;
        if boards.top(db, rules, 1).await?.first().is_some_and(|best| best.user == user) {
            won.push(Trophy { title: Title::Season { season, rules }, won_at });
        }
    }
    won.sort_by_key(|trophy| trophy.won_at);
    won.reverse();
    Ok(won)
}
