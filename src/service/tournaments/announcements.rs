//! A tournament's messages: queueing them, and recording what became of them.

use std::collections::BTreeMap;

use anyhow::Result;
use daliz_rules::Seat;

use crate::{
    club::tournament::{PutOut, Stage, Tournament},
    delivery::{Announcement, Delivery, Destination, Notice, Tidy, Undelivered, Way},
    ids::{ChannelId, TournamentId, UserId},
    service::{settings, tx::Tx},
    store::Dm,
    time::Timestamp,
};

/// This many mentions fit one message, in either language.
const MOST_MENTIONS: usize = 50;

impl Tx {
    /// A tournament's jobs keep their order, so a round's boards are there before its notice.
    async fn announce(
        &mut self,
        id: TournamentId,
        to: Destination,
        announcement: Announcement,
    ) -> Result<()> {
        self.enqueue(Notice::tournament(to, id, announcement)).await
    }

    /// Announces something in the tournament's own channel.
    pub(in crate::service) async fn publish(
        &mut self,
        tournament: &Tournament,
        announcement: Announcement,
    ) -> Result<()> {
        self.announce(
            tournament.id,
            Destination::Channel(tournament.settings.channel),
            announcement,
        )
        .await
    }

    pub(super) async fn publish_standings(&mut self, tournament: &Tournament) -> Result<()> {
        // A league has one message at a time. The running season's takes entries for the next, and
        // a season that was cancelled before it had a message gets none.
        let is_unposted = tournament.posts.standings.is_none() && tournament.is_league();
        if is_unposted
            && (tournament.waits_for_earlier_season() || tournament.stage == Stage::Cancelled(None))
        {
            return Ok(());
        }
        self.publish(tournament, Announcement::Standings { revision: tournament.revision }).await
    }

    /// Where a player is told: by DM if they have asked for that, or else where they play.
    async fn place_of(
        &mut self,
        tournament: &Tournament,
        player: usize,
    ) -> Result<Option<Destination>> {
        let Some(user) = tournament.user(player) else { return Ok(None) };
        let channel = tournament.entrants[player].channel.unwrap_or(tournament.settings.channel);
        Ok(Some(if self.wants_dms(user).await? {
            Destination::Dm(user)
        } else {
            Destination::Channel(channel)
        }))
    }

    async fn wants_dms(&mut self, user: UserId) -> Result<bool> {
        Ok(settings::preferences(self, user).await?.dm == Dm::On)
    }

    /// Tells everyone in the pairings after the first `known`, once.
    pub(super) async fn announce_pairings(
        &mut self,
        tournament: &Tournament,
        known: usize,
    ) -> Result<()> {
        let Some(schedule) = tournament.schedule() else { return Ok(()) };
        let (round, new) = (schedule.round(), &schedule.pairings()[known..]);
        let mut by_place = BTreeMap::<_, Vec<_>>::new();
        for player in 0..tournament.entrants.len() {
            if new.iter().any(|paired| paired.has(player))
                && let Some(place) = self.place_of(tournament, player).await?
            {
                by_place.entry(place).or_default().push(player);
            }
        }
        for (place, players) in by_place {
            for players in players.chunks(MOST_MENTIONS) {
                self.announce(
                    tournament.id,
                    place,
                    Announcement::Round { round, players: players.to_vec() },
                )
                .await?;
            }
        }
        Ok(())
    }

    pub async fn tell_put_out(
        &mut self,
        tournament: &Tournament,
        player: usize,
        why: PutOut,
    ) -> Result<()> {
        let Some(place) = self.place_of(tournament, player).await? else { return Ok(()) };
        self.announce(tournament.id, place, Announcement::Out { player, why }).await
    }

    pub(super) async fn clear_round_notices(&mut self, tournament: &mut Tournament) -> Result<()> {
        for (channel, message) in std::mem::take(&mut tournament.posts.notices) {
            self.enqueue(Notice::tidy(channel, message, Tidy::Delete, self.now)).await?;
        }
        Ok(())
    }

    pub(in crate::service) async fn record_announcement(
        &mut self,
        id: TournamentId,
        to: Destination,
        announcement: &Announcement,
        delivery: &Delivery,
    ) -> Result<()> {
        let Some(loaded) = self.readable_tournament(id).await? else {
            // The games of a damaged tournament go on, so each announces its own first turn.
            if let Announcement::Round { .. } = announcement {
                self.record_round(id, |_| true, None).await?;
            }
            return Ok(());
        };
        let mut tournament = loaded.clone();
        let has_failed = delivery
            .as_ref()
            .is_err_and(|why| !why.may_pass() && !matches!(why, Undelivered::Outdated));
        match (to, delivery) {
            (Destination::Channel(channel), Err(Undelivered::Closed(_))) => {
                tournament.posts.closed.insert(channel);
            }
            (Destination::Channel(channel), Ok(arrival)) if arrival.way == Way::Post => {
                tournament.posts.closed.remove(&channel);
            }
            _ => {}
        }
        self.leave_closed_channel(&mut tournament, None).await?;
        let home = Destination::Channel(tournament.settings.channel);

        match (announcement, delivery) {
            (_, Err(Undelivered::Outdated)) => {}
            (&Announcement::Standings { revision }, Ok(arrival)) if to == home => {
                if arrival.way == Way::Post || tournament.posts.standings.is_none() {
                    tournament.posts.standings = arrival.message;
                }
                // A late reply has overwritten newer standings, and Discord answers a repeated
                // post with the first, which may show older ones.
                if revision != tournament.revision
                    || (arrival.way == Way::Post && arrival.message.is_some())
                {
                    self.publish_standings(&tournament).await?;
                }
            }
            // A reply whose answer was lost may have overwritten them too.
            (&Announcement::Standings { revision }, _)
                if revision != tournament.revision && !has_failed =>
            {
                self.publish_standings(&tournament).await?;
            }
            (Announcement::Round { round, players }, _) if delivery.is_ok() || has_failed => {
                let arrival = delivery.as_ref().ok();
                let is_current = tournament.is_playing(*round);
                if let (Destination::Channel(channel), Some(message)) =
                    (to, arrival.and_then(|it| it.message))
                {
                    if is_current {
                        tournament.posts.notices.push((channel, message));
                    } else {
                        self.enqueue(Notice::tidy(channel, message, Tidy::Delete, self.now))
                            .await?;
                    }
                }
                if is_current {
                    let users: Vec<_> =
                        players.iter().filter_map(|&player| tournament.user(player)).collect();
                    self.record_round(id, |user| users.contains(&user), arrival.map(|it| it.at))
                        .await?;
                }
            }
            // A league's channel would otherwise collect these, season after season.
            (Announcement::Out { .. }, Ok(arrival))
                if tournament.is_league() && !tournament.is_over() =>
            {
                if let (Destination::Channel(channel), Some(message)) = (to, arrival.message) {
                    tournament.posts.notices.push((channel, message));
                }
            }
            (Announcement::End | Announcement::Title { .. } | Announcement::Out { .. }, _)
                if has_failed =>
            {
                self.announce_elsewhere(&tournament, to, announcement).await?;
            }
            _ => {}
        }
        self.save_tournament(&loaded, &tournament).await
    }

    /// Tells the games whose first mover `is_told` that their round's notice arrived, or with no
    /// moment that it failed.
    async fn record_round(
        &mut self,
        id: TournamentId,
        is_told: impl Fn(UserId) -> bool,
        arrived: Option<Timestamp>,
    ) -> Result<()> {
        let ids: Vec<_> =
            self.open_tournament_games(id).await?.into_iter().map(|(game, _)| game).collect();
        for game in self.games(&ids).await? {
            if game.player(Seat::FIRST).person().is_some_and(&is_told) {
                self.change_hosted(game.id(), |game, now| game.record_round_notice(arrived, now))
                    .await?;
            }
        }
        Ok(())
    }

    /// An announcement that `failed` somewhere goes to the tournament's channel. If that is
    /// closed too, the champions who have asked for DMs hear of their title there.
    async fn announce_elsewhere(
        &mut self,
        tournament: &Tournament,
        failed: Destination,
        announcement: &Announcement,
    ) -> Result<()> {
        let home = Destination::Channel(tournament.settings.channel);
        let is_out = matches!(announcement, Announcement::Out { .. });
        // A champion's DM is the last resort. Going back to the channel from there would never end.
        let may_go_home = is_out || matches!(failed, Destination::Channel(_));
        if failed != home && may_go_home && !tournament.has_lost_channel() {
            return self.publish(tournament, announcement.clone()).await;
        }
        if failed == home && !is_out {
            for user in
                tournament.champions().into_iter().filter_map(|player| tournament.user(player))
            {
                if self.wants_dms(user).await? {
                    self.announce(tournament.id, Destination::Dm(user), announcement.clone())
                        .await?;
                }
            }
        }
        Ok(())
    }

    /// Moves a tournament that has lost its channel: to the server's channel for games, or else
    /// to `used_in`, or else to one where an entrant plays. Its games follow when they next post.
    pub(super) async fn leave_closed_channel(
        &mut self,
        tournament: &mut Tournament,
        used_in: Option<ChannelId>,
    ) -> Result<()> {
        if !tournament.has_lost_channel() {
            return Ok(());
        }
        let for_games = settings::defaults(self, Some(tournament.settings.server)).await?.channel;
        let entrants = tournament.entrants.iter().filter_map(|entrant| entrant.channel);
        let mut candidates = for_games.into_iter().chain(used_in).chain(entrants);
        let Some(channel) = candidates.find(|it| !tournament.posts.closed.contains(it)) else {
            return Ok(());
        };
        tournament.move_to(channel);
        self.publish_standings(tournament).await?;
        for (game, _) in self.open_tournament_games(tournament.id).await? {
            self.change_hosted(game, |game, now| game.retry_turn(now)).await?;
        }
        Ok(())
    }

    /// Someone has used a tournament in a channel where the bot can post.
    pub async fn bring_tournament_to(
        &mut self,
        loaded: &Tournament,
        channel: ChannelId,
    ) -> Result<()> {
        let mut tournament = loaded.clone();
        if tournament.has_lost_channel() {
            tournament.posts.closed.remove(&channel);
            if channel == tournament.settings.channel {
                self.publish_standings(&tournament).await?;
            }
            self.leave_closed_channel(&mut tournament, Some(channel)).await?;
            if tournament.is_over() {
                self.publish(&tournament, Announcement::End).await?;
            }
        }
        self.save_tournament(loaded, &tournament).await
    }
}
