//! The few writes that any request can cause, even one that only reads. Each begins the
//! transaction only if it has something to change.

use super::context::{Context, Handled};
use crate::{
    club::tournament::Tournament,
    delivery::HostedGame,
    ids::{ServerId, UserId},
    protocol::User,
};

impl Context {
    /// Records that the caller is using a game here. That can move the game to this channel and,
    /// if the answer `shows_turn`, start the caller's clock.
    pub async fn visit(&mut self, game: HostedGame, shows_turn: bool) -> Handled<HostedGame> {
        let (caller, place) = (self.caller, self.place);
        self.adopt_language_of(&game);
        let new_name = game.seat_of(caller).and_then(|seat| {
            self.app.names.get(caller).filter(|name| Some(name) != game.member(seat).name.as_ref())
        });
        // A new name can wait for a command that writes anyway.
        if let (Some(name), true) = (new_name, self.is_writing()) {
            self.transaction().await?.save_name(caller, &name).await?;
        }
        let visit = |game: &mut HostedGame, now| game.visit(caller, place, shows_turn, now);
        let mut visited = game.clone();
        visit(&mut visited, self.now);
        if (visited.stage(), visited.venue(), visited.contacts())
            == (game.stage(), game.venue(), game.contacts())
        {
            return Ok(game);
        }
        let changed = self.transaction().await?.change_hosted(game.id(), visit).await?;
        Ok(changed.map_or(game, |changed| changed.game))
    }

    /// Moves a tournament that has lost its channel to the caller's, if the bot can post there.
    pub async fn visit_tournament(&mut self, tournament: &Tournament) -> Handled<()> {
        if tournament.has_lost_channel() && self.request.bot_can_post() {
            let (here, tx) = (self.place.channel, self.transaction().await?);
            if let Some(loaded) = tx.readable_tournament(tournament.id).await? {
                tx.bring_tournament_to(&loaded, here).await?;
            }
        }
        Ok(())
    }

    pub async fn record_departure(&mut self, server: ServerId, user: UserId) -> Handled<()> {
        Ok(self.transaction().await?.record_departure(server, user).await?)
    }

    /// Discord does not report who leaves a server, but an option that names a user shows it.
    pub async fn record_if_gone(&mut self, named: Option<User>) -> Handled<()> {
        match (self.place.server(), named) {
            (Some(server), Some(user)) if !user.in_server => {
                self.record_departure(server, user.id).await
            }
            _ => Ok(()),
        }
    }

    /// Puts a caller who had left this server back on its leaderboard.
    pub async fn record_return(&mut self) -> Handled<()> {
        let caller = self.caller;
        if let Some(server) = self.place.server()
            && self.db().has_departed(server, caller).await?
        {
            self.transaction().await?.delete_departure(server, caller).await?;
        }
        Ok(())
    }
}
