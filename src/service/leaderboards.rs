//! Who stands where in the ratings of a server or of the pool.

use anyhow::Result;
use daliz_rules::Rules;

use crate::{
    club::RatingPool,
    store::{Bans, Db, RatedPlayer},
    time::Timestamp,
};

/// A season's leaderboards: as they stand now, or as they stood when it ended.
pub struct Leaderboards {
    pool: RatingPool,
    past_season: Option<u32>,
    as_of: Timestamp,
    bans: Option<Bans>,
}

impl Leaderboards {
    pub async fn of(db: &mut Db, pool: RatingPool, season: u32, now: Timestamp) -> Result<Self> {
        let ended = db.season_end(pool, season).await?;
        let bans = match pool.server() {
            Some(server) => Some(db.bans(server).await?),
            None => None,
        };
        Ok(Self { pool, past_season: ended.and(Some(season)), as_of: ended.unwrap_or(now), bans })
    }

    pub fn lists(&self, player: &RatedPlayer) -> bool {
        !player.departed && !self.bans.as_ref().is_some_and(|bans| bans.contains(player.user))
    }

    /// The rule sets whose leaderboards are not empty.
    pub async fn rule_sets(&self, db: &mut Db) -> Result<Vec<Rules>> {
        let mut found = Vec::new();
        for rules in Rules::ALL {
            let read = db.rated_players(self.pool, rules, self.past_season, |it| self.lists(it));
            if read.await?.last().is_some_and(|it| self.lists(it)) {
                found.push(rules);
            }
        }
        Ok(found)
    }

    /// At most `count` players, the best first.
    pub async fn top(&self, db: &mut Db, rules: Rules, count: usize) -> Result<Vec<RatedPlayer>> {
        // Nobody can outrank a settled player with a higher rating, so the rest need not be read.
        let mut settled = 0;
        let is_enough = |player: &RatedPlayer| {
            if self.lists(player) && !player.rating.at(self.as_of).is_provisional() {
                settled += 1;
            }
            settled >= count
        };
        let mut players = db.rated_players(self.pool, rules, self.past_season, is_enough).await?;
        players.retain(|player| self.lists(player));
        for player in &mut players {
            player.rating = player.rating.at(self.as_of);
        }
        players.sort_by(|a, b| a.rating.rank_against(b.rating).then(a.user.0.cmp(&b.user.0)));
        players.truncate(count);
        Ok(players)
    }
}
