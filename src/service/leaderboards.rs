//! Who stands where in the ratings of a server or of the pool.

use anyhow::Result;
use daliz_rules::Rules;

use crate::{
    game::Scope,
    store::{Db, RatedPlayer},
    time::Timestamp,
};

pub struct Leaderboard {
    pub rules: Rules,
    /// The best comes first, and there is at least one.
    pub players: Vec<RatedPlayer>,
}

/// A season's leaderboards: as they stand now, or as they stood when it ended.
pub async fn leaderboards(
    db: &mut Db,
    scope: Scope,
    season: u32,
    now: Timestamp,
) -> Result<Vec<Leaderboard>> {
    let ended = db.season_end(scope, season).await?;
    let bans = match scope.server() {
        Some(server) => Some(db.bans(server).await?),
        None => None,
    };
    let is_banned = |user| bans.as_ref().is_some_and(|bans| bans.contains(user));
    let mut boards = Vec::new();
    for rules in Rules::ALL {
        let mut players = db.rated_players(scope, rules, ended.and(Some(season))).await?;
        // Leaving a server does not take away one's place in its past.
        players.retain(|player| !is_banned(player.user) && (ended.is_some() || !player.departed));
        for player in &mut players {
            player.rating = player.rating.at(ended.unwrap_or(now));
        }
        players.sort_by(|a, b| a.rating.rank_against(b.rating).then(a.user.0.cmp(&b.user.0)));
        if !players.is_empty() {
            boards.push(Leaderboard { rules, players });
        }
    }
    Ok(boards)
}
