//! Bans, seasons, and players who have left a server.

use anyhow::Result;
use daliz_rules::Rules;

use super::{leaderboards::Leaderboards, tx::Tx};
use crate::{
    club::{
        SeasonWinner,
        tournament::{PutOut, Stage},
    },
    ids::{ServerId, UserId},
};

impl Tx {
    /// Bans a user from a server, and ends their part in its games, invitations and contests.
    pub async fn ban(&mut self, server: ServerId, user: UserId) -> Result<()> {
        // Only a known server is erased once it removes the bot, and the ban may be its first data.
        self.record_bot_added(server).await?;
        self.save_ban(server, user).await?;
        for tournament in self.current_tournaments_of(user, Some(server)).await? {
            if let (Some(player), Stage::Running(_)) = (tournament.player(user), &tournament.stage)
            {
                self.tell_put_out(&tournament, player, PutOut::Banned).await?;
            }
        }
        self.withdraw_from_tournaments(user, Some(server)).await?;
        for id in self.open_game_ids(user, server).await? {
            self.change(id, |game, now| game.expel(user, now)).await?;
        }
        self.leave_ladder(server, user).await
    }

    /// Takes a user who has left a server off its leaderboards, tournaments and ladder.
    pub async fn record_departure(&mut self, server: ServerId, user: UserId) -> Result<()> {
        // A departure must not store the id of someone who never played here, or who was erased.
        if self.has_seat_in(server, user).await? {
            self.save_departure(server, user).await?;
        }
        for tournament in self.current_tournaments_of(user, Some(server)).await? {
            self.give_up_tournament_games(tournament.id, user).await?;
        }
        self.withdraw_from_tournaments(user, Some(server)).await?;
        self.leave_ladder(server, user).await
    }

    /// Archives the present season's ratings, and returns who headed each leaderboard.
    pub async fn end_season(&mut self, server: ServerId) -> Result<Vec<SeasonWinner>> {
        let (season, now) = (self.current_season(server).await?, self.now);
        let boards = Leaderboards::of(self, server.into(), season, now).await?;
        let mut winners = Vec::new();
        for rules in Rules::ALL {
            if let Some(best) = boards.top(self, rules, 1).await?.first() {
                winners.push(SeasonWinner { rules: rules.name().to_owned(), player: best.user });
            }
            // Someone who was off the leaderboard at the end must not head it in the archive.
            for player in self.rated_players(server, rules, None, |_| false).await? {
                if !boards.lists(&player) {
                    self.delete_rating(server, rules, player.user).await?;
                }
            }
        }
        self.archive_ratings(server, season, now).await?;
        Ok(winners)
    }
}
