//! Finding games by player, server, channel or terms.

use anyhow::Result;
use futures_util::{Stream, TryStreamExt};

use crate::{
    club::RatingPool,
    delivery::HostedGame,
    game::{Terms, TurnState},
    ids::{ChannelId, GameId, Host, Place, Revision, ServerId, UserId},
    store::{
        connection::access::Db,
        tables::columns::{id_list, increment, move_time, name, server_id},
    },
};

/// Which of a user's games are wanted.
#[derive(Clone, Copy)]
pub enum Among {
    All,
    /// The games of one server, or those between strangers.
    Of(RatingPool),
    SeenFrom(Place),
}

impl Among {
    /// Whether every game counts, and otherwise the server and the channel whose games do.
    fn columns(self) -> (bool, Option<ServerId>, Option<ChannelId>) {
        match self {
            Self::All | Self::SeenFrom(Place { host: Host::Bot, .. }) => (true, None, None),
            Self::Of(pool) => (false, Some(server_id(pool)), None),
            Self::SeenFrom(place) => (false, place.server(), Some(place.channel)),
        }
    }
}

impl From<ServerId> for Among {
    fn from(server: ServerId) -> Self {
        Self::Of(server.into())
    }
}

impl From<Place> for Among {
    fn from(place: Place) -> Self {
        Self::SeenFrom(place)
    }
}

impl Db {
    /// A user's games and invitations, oldest first.
    pub async fn open_games(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
    ) -> Result<Vec<HostedGame>> {
        let ids = self.open_game_ids(user, among).await?;
        self.games(&ids).await
    }

    /// The games that a user is playing with no computer at the table, in any server.
    pub async fn games_between_people(&mut self, user: UserId) -> Result<Vec<HostedGame>> {
        let mut games = self.open_games(user, Among::All).await?;
        games.retain(|game| game.is_running_between_people());
        Ok(games)
    }

    /// Those of a user's open games that [`Self::open_games`] has left out as damaged.
    pub async fn damaged_games(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
    ) -> Result<Vec<GameId>> {
        let mut damaged = self.store.games_set_aside();
        if !damaged.is_empty() {
            let open = self.open_game_ids(user, among).await?;
            damaged.retain(|id| open.contains(id));
        }
        Ok(damaged)
    }

    pub async fn open_game_ids(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM seats
             WHERE user_id = ? AND finished = 0 AND (? OR server_id = ?
                    OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND channel_id = ?))
             ORDER BY game_id",
        );
        let (all, server, chat) = among.into().columns();
        let query = query.bind(user).bind(all).bind(server).bind(chat);
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// A user's games that were played to an end, newest first.
    pub async fn finished_games(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
        limit: u32,
    ) -> Result<Vec<HostedGame>> {
        let ids = self.finished_game_ids(user, among, None, Some(limit)).await?;
        self.games(&ids).await
    }

    /// The numbers of [`Self::finished_games`]. An `opponent` finds no game between strangers, since
    /// that would show who the stranger is.
    pub async fn finished_game_ids(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
        opponent: Option<UserId>,
        limit: Option<u32>,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM seats AS own INDEXED BY seats_by_user
             WHERE user_id = ?1 AND finished = 1 AND ended_at IS NOT NULL
                AND (?2 OR server_id = ?3
                    OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND channel_id = ?4))
                AND (?5 IS NULL OR server_id IS NOT 0 AND EXISTS (SELECT 1 FROM seats
                    WHERE game_id = own.game_id AND seat != own.seat AND +user_id = ?5))
             ORDER BY ended_at DESC, game_id DESC LIMIT coalesce(?6, -1)",
        );
        let (all, server, chat) = among.into().columns();
        let query = query.bind(user).bind(all).bind(server).bind(chat).bind(opponent).bind(limit);
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// The newest of a user's finished games that `fit`, given their number and opponents' names.
    pub async fn search_finished_games(
        &mut self,
        user: UserId,
        among: impl Into<Among>,
        fit: impl Fn(GameId, &[String]) -> bool,
        limit: usize,
    ) -> Result<Vec<HostedGame>> {
        let query = sqlx::query_as(
            "SELECT game_id, (SELECT json_group_array(name) FROM seats CROSS JOIN names USING (user_id)
                    WHERE game_id = own.game_id AND seat != own.seat)
             FROM seats AS own INDEXED BY seats_by_user
             WHERE user_id = ? AND finished = 1 AND ended_at IS NOT NULL
                AND (? OR server_id = ?
                    OR EXISTS (SELECT 1 FROM games WHERE id = game_id AND channel_id = ?))
             ORDER BY ended_at DESC, game_id DESC",
        );
        let (all, server, chat) = among.into().columns();
        let query = query.bind(user).bind(all).bind(server).bind(chat);
        let ids = first_fitting(query.fetch(self.sql().await?), fit, limit).await?;
        self.games(&ids).await
    }

    /// A server's games and invitations: all, or those whose turn is in one state.
    pub async fn open_games_in(
        &mut self,
        server: ServerId,
        turn: Option<TurnState>,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_open_by_server
             WHERE server_id = ?1 AND status != 'finished' AND (?2 IS NULL OR turn = ?2)",
        );
        Ok(query.bind(server).bind(turn.map(name)).fetch_all(self.sql().await?).await?)
    }

    /// Every game and invitation of a server, oldest first.
    pub async fn all_games_in(&mut self, server: ServerId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE server_id = ? ORDER BY id");
        Ok(query.bind(server).fetch_all(self.sql().await?).await?)
    }

    /// The newest of a server's finished or running games that `fit`, given their number and
    /// players' names.
    pub async fn search_games_in(
        &mut self,
        server: ServerId,
        finished: bool,
        fit: impl Fn(GameId, &[String]) -> bool,
        limit: usize,
    ) -> Result<Vec<HostedGame>> {
        let query = sqlx::query_as(
            "SELECT id, (SELECT json_group_array(name) FROM seats CROSS JOIN names USING (user_id)
                    WHERE game_id = id)
             FROM games WHERE server_id = ? AND status = iif(?, 'finished', 'active')
             ORDER BY id DESC",
        );
        let query = query.bind(server).bind(finished);
        let ids = first_fitting(query.fetch(self.sql().await?), fit, limit).await?;
        self.games(&ids).await
    }

    pub async fn undeliverable_games_in(&mut self, channel: ChannelId) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE turn = 'undeliverable' AND channel_id = ?
                AND (access = 'lost' OR server_id IS NULL)",
        );
        Ok(query.bind(channel).fetch_all(self.sql().await?).await?)
    }

    /// The games that wait for the computer, the longest waiting first.
    pub async fn games_to_think_about(&mut self) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE computer_to_move AND id NOT IN (SELECT value FROM json_each(?))
             ORDER BY since",
        );
        Ok(query.bind(self.ids_set_aside()).fetch_all(self.sql().await?).await?)
    }

    /// The games in which the computer's move has been put off.
    pub async fn held_games(&mut self) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE computer_to_move AND turn = ?");
        Ok(query.bind(name(TurnState::Held)).fetch_all(self.sql().await?).await?)
    }

    /// The games' revisions, which show a change at far less cost than loading the games.
    pub async fn revisions(&mut self, ids: &[GameId]) -> Result<Vec<(GameId, Revision)>> {
        let query = sqlx::query_as(
            "SELECT id, revision FROM games WHERE id IN (SELECT value FROM json_each(?))",
        );
        Ok(query.bind(id_list(ids.iter().map(|id| id.0))).fetch_all(self.sql().await?).await?)
    }

    fn ids_set_aside(&self) -> String {
        id_list(self.store.games_set_aside().iter().map(|id| id.0))
    }

    /// The open challenges in these channels, oldest first, and then the running games in them
    /// and in the threads that the bot opened there, newest first.
    pub async fn lobby(&mut self, server: ServerId, channels: &[ChannelId]) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_open_by_server
             WHERE server_id = ?1 AND status != 'finished' AND (open OR status = 'active')
                AND (channel_id IN (SELECT value FROM json_each(?2))
                    OR parent_channel_id IN (SELECT value FROM json_each(?2)))
             ORDER BY status = 'active', iif(status = 'active', -id, id)",
        );
        Ok(query.bind(server).bind(channel_list(channels)).fetch_all(self.sql().await?).await?)
    }

    /// The open challenges in these channels with this setup, time and rating, oldest first.
    pub async fn open_challenges_like(
        &mut self,
        server: ServerId,
        channels: &[ChannelId],
        terms: Terms,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_open_by_server
             WHERE server_id = ? AND status != 'finished' AND status = 'invited' AND open
                AND channel_id IN (SELECT value FROM json_each(?))
                AND rules = ? AND size = ? AND seats = ?
                AND move_time IS ? AND increment IS ? AND rated = ?
             ORDER BY id",
        )
        .bind(server)
        .bind(channel_list(channels))
        .bind(terms.setup.rules().name())
        .bind(terms.setup.size())
        .bind(terms.setup.players())
        .bind(move_time(terms.time))
        .bind(increment(terms.time))
        .bind(terms.rated);
        Ok(query.fetch_all(self.sql().await?).await?)
    }

    /// The open invitations to strangers on these terms, oldest first.
    pub async fn seeks(&mut self, terms: Terms) -> Result<Vec<HostedGame>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games INDEXED BY games_sought
             WHERE server_id = 0 AND status = 'invited' AND open
                AND rules = ? AND size = ? AND move_time IS ? AND increment IS ? AND rated = ?
             ORDER BY id",
        );
        let query = query.bind(terms.setup.rules().name()).bind(terms.setup.size());
        let query = query.bind(move_time(terms.time)).bind(increment(terms.time)).bind(terms.rated);
        let ids = query.fetch_all(self.sql().await?).await?;
        self.games(&ids).await
    }

    pub async fn count_running_games(&mut self) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM games INDEXED BY games_open_by_server
             WHERE status != 'finished' AND status = 'active'",
        );
        Ok(query.fetch_one(self.sql().await?).await?)
    }

    /// Every invitation and every game in play.
    pub async fn unfinished_games(&mut self) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM games WHERE status != 'finished'");
        Ok(query.fetch_all(self.sql().await?).await?)
    }
}

/// Reads games, each with a JSON list of names, until enough fit. SQL cannot compare names in the
/// way that typed text is compared.
async fn first_fitting(
    mut rows: impl Stream<Item = sqlx::Result<(GameId, String)>> + Unpin,
    fit: impl Fn(GameId, &[String]) -> bool,
    limit: usize,
) -> Result<Vec<GameId>> {
    let mut found = Vec::new();
    while found.len() < limit
        && let Some((id, names)) = rows.try_next().await?
    {
        if fit(id, &serde_json::from_str::<Vec<String>>(&names)?) {
            found.push(id);
        }
    }
    Ok(found)
}

fn channel_list(channels: &[ChannelId]) -> String {
    id_list(channels.iter().map(|channel| channel.0))
}
