//! Joining and leaving a ladder, and what its games' results do to it.

use anyhow::Result;

use super::tx::Tx;
use crate::{
    club::ladder::{self, Ladder},
    delivery::HostedGame,
    game::{Contest, Denied, Game, Outcome},
    ids::{ChannelId, ServerId, UserId},
    store::Db,
    time::Timestamp,
};

/// A server's ladder, with all that decides whom this user may challenge.
pub async fn load_ladder(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    now: Timestamp,
) -> Result<Ladder> {
    let players = db.climbers(server).await?;
    let challenges = db.ladder_challenges(server, user, now - ladder::WAIT).await?;
    Ok(Ladder { players, challenges, now })
}

impl Tx {
    /// Adds a player at the bottom of the ladder, and saves their name.
    pub async fn join_ladder(
        &mut self,
        server: ServerId,
        user: UserId,
        channel: ChannelId,
    ) -> Result<()> {
        self.record_bot_added(server).await?;
        if let Some(name) = self.app.names.get(user) {
            self.save_name(user, &name).await?;
        }
        self.insert_climber(server, user, channel).await
    }

    /// Takes a user off the ladder, if they are on it, and resigns their games there.
    pub async fn leave_ladder(&mut self, server: ServerId, user: UserId) -> Result<()> {
        self.delete_removals(server, user).await?;
        self.take_off_ladder(server, user, Game::resign).await
    }

    /// Applies the result of a ladder game.
    pub(super) async fn settle_ladder_game(&mut self, game: &HostedGame) -> Result<()> {
        let Some(server) = game.venue().server() else { return Ok(()) };
        let absent = timed_out(game);
        if let Some(absent) = absent {
            self.save_removal(server, game.id(), absent).await?;
        }
        self.promote_challenger(server, game).await?;
        if let Some(absent) = absent {
            self.take_off_ladder(server, absent, Game::forfeit).await?;
        }
        Ok(())
    }

    async fn take_off_ladder(
        &mut self,
        server: ServerId,
        user: UserId,
        lose: fn(&mut Game, UserId, Timestamp) -> Result<(), Denied>,
    ) -> Result<()> {
        let is_theirs = |game: &HostedGame| {
            game.terms().contest == Contest::Ladder
                && game.venue().server() == Some(server)
                && game.seat_of(user).is_some()
        };
        for game in self.open_games(user, server).await?.into_iter().filter(is_theirs) {
            self.change(game.id(), |game, now| lose(game, user, now)).await?;
        }
        // Promote the challengers who have just beaten this user first, while the user still has a
        // place to take.
        let ended: Vec<_> = self.results.iter().filter(|game| is_theirs(game)).cloned().collect();
        for game in &ended {
            self.promote_challenger(server, game).await?;
        }
        self.delete_climber(server, user).await
    }

    async fn promote_challenger(&mut self, server: ServerId, game: &HostedGame) -> Result<()> {
        let Some((challenger, defender)) = won_challenge(game) else { return Ok(()) };
        let mut order = self.ladder_order(server).await?;
        if !order.contains(&challenger) {
            return Ok(());
        }
        let passed = ladder::climb(&mut order, challenger, defender);
        self.save_climb(server, game.id(), challenger, &passed).await?;
        self.save_ladder_order(server, &order).await
    }
}

/// The challenger and the defender, if the challenger's win stands.
pub(super) fn won_challenge(game: &HostedGame) -> Option<(UserId, UserId)> {
    let [challenger, defender] =
        [Contest::CHALLENGER, Contest::DEFENDER].map(|it| game.player(it).person());
    if game.half_points(Contest::CHALLENGER) == Some(2) { challenger.zip(defender) } else { None }
}

/// Whoever lost the game on time.
pub(super) fn timed_out(game: &HostedGame) -> Option<UserId> {
    let Some(Outcome::Timeout(winner)) = game.outcome() else { return None };
    game.people().find(|&user| game.seat_of(user) != Some(winner))
}
