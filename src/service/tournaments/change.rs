//! Changing a tournament, and all that follows from a change.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::BoxFuture;

use crate::{
    club::tournament::{PutOut, Refusal, Series, Stage, Tournament, TournamentSettings},
    delivery::{Announcement, Destination, Notice},
    ids::{ChannelId, ServerId, TournamentId, UserId},
    service::{change::REPLY_GRACE, runtime::post_order::CarriedNotice, tx::Tx},
    store::{Db, Timer},
};

impl Tx {
    /// Creates a tournament, which with `every` is the first of a series. If the command's reply
    /// is public in the tournament's channel, it carries the sign-up message.
    pub async fn create_tournament(
        &mut self,
        settings: TournamentSettings,
        every: Option<Duration>,
        reply_in: Option<ChannelId>,
    ) -> Result<(Tournament, Option<CarriedNotice>)> {
        self.record_bot_added(settings.server).await?;
        let blank = self.add_tournament(settings).await?;
        let series = every.map(|every| Series::first(blank.id, every));
        let tournament = Tournament { series, ..blank.clone() };
        self.save_tournament(&blank, &tournament).await?;
        self.set_timer(Timer::Tournament(tournament.id), tournament.wake_at()).await?;
        let announcement = Announcement::Standings { revision: tournament.revision };
        if reply_in != Some(tournament.settings.channel) {
            self.publish(&tournament, announcement).await?;
            return Ok((tournament, None));
        }

        let (to, due) = (Destination::Channel(tournament.settings.channel), self.now + REPLY_GRACE);
        let job = self.insert_job(Notice::tournament(to, tournament.id, announcement), due).await?;
        Ok((tournament, Some(CarriedNotice { job, place: None })))
    }

    /// Applies a change to a tournament that was loaded in this transaction, with all that
    /// follows for its games and its series.
    pub async fn change_tournament(
        &mut self,
        loaded: &Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<Result<Tournament, Refusal>> {
        let mut tournament = loaded.clone();
        if let Err(barred) = change(&mut tournament) {
            return Ok(Err(barred));
        }
        let tournament = self.carry_out(loaded, tournament).await?;
        self.continue_series(loaded, &tournament).await?;
        Ok(Ok(tournament))
    }

    /// Brings a tournament's message up to date.
    pub async fn refresh_tournament(&mut self, loaded: &Tournament) -> Result<Tournament> {
        self.carry_out(loaded, loaded.clone()).await
    }

    /// Stores a changed tournament, announces it, and begins or ends the games that it calls for.
    /// The future is boxed for the same reason as that of `store_game`: it is large, and has many callers.
    pub(super) fn carry_out<'a>(
        &'a mut self,
        loaded: &'a Tournament,
        mut tournament: Tournament,
    ) -> BoxFuture<'a, Result<Tournament>> {
        Box::pin(async move {
            self.leave_closed_channel(&mut tournament, None).await?;
            let due = tournament.advance();
            record_movers(self, &mut tournament).await?;
            tournament.revision += 1;
            tournament.posts.outdated_at =
                tournament.on_vacation(self.now).into_iter().map(|(_, until)| until).min();
            if tournament.wake_at().is_some() && tournament.wake_at() != loaded.wake_at() {
                // The timer may be set for something sooner. Once it has fired, it is set exactly.
                let now = self.now;
                self.set_timer(Timer::Tournament(tournament.id), Some(now)).await?;
            }
            let round = |tournament: &Tournament| tournament.schedule().map(|it| it.round());
            if tournament.is_over() || round(&tournament) != round(loaded) {
                self.clear_round_notices(&mut tournament).await?;
            }
            self.save_tournament(loaded, &tournament).await?;
            self.end_unwanted_games(&tournament).await?;
            self.publish_standings(&tournament).await?;
            if let (Stage::Running(old), Stage::Running(new) | Stage::Finished(new)) =
                (&loaded.stage, &tournament.stage)
                && (tournament.is_over() || new.round() != old.round())
            {
                for player in new.out_on_seed(old.round()) {
                    self.tell_put_out(&tournament, player, PutOut::LowerSeed).await?;
                }
            }
            if !due.is_empty() {
                self.begin_games(&tournament, &due).await?;
                let known = loaded.schedule().map_or(0, |schedule| schedule.pairings().len());
                self.announce_pairings(&tournament, known).await?;
            }
            if tournament.is_over() && !loaded.is_over() {
                self.publish(&tournament, Announcement::End).await?;
            }
            Ok(tournament)
        })
    }

    pub async fn start_tournament(
        &mut self,
        open: &Tournament,
    ) -> Result<Result<Tournament, Refusal>> {
        let TournamentSettings { server, setup, .. } = open.settings;
        let mut ratings = Vec::new();
        for entrant in &open.entrants {
            let rating = match entrant.user {
                Some(user) => self.rating(server, setup.rules(), user).await?,
                None => None,
            };
            ratings.push(rating.unwrap_or_default().glicko.rating);
        }
        let (placed, now) = (self.league_order(open).await?, self.now);
        self.change_tournament(open, |tournament| tournament.start(&placed, &ratings, now)).await
    }

    /// Ends the games of a player who is about to leave a tournament by choice. Those that are
    /// still open when they have left are forfeited, which changes no rating.
    pub async fn give_up_tournament_games(&mut self, id: TournamentId, user: UserId) -> Result<()> {
        for (game, _) in self.open_tournament_games(id).await? {
            self.change(game, |game, now| game.withdraw(user, now)).await?;
        }
        Ok(())
    }

    /// Takes a user out of the tournaments of one server, or of all.
    pub async fn withdraw_from_tournaments(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<()> {
        // The newest comes first, since leaving a league's season would also change the next one.
        for tournament in self.current_tournaments_of(user, server).await?.iter().rev() {
            // A user who has already withdrawn is refused, which is harmless here.
            let _ = self.change_tournament(tournament, |it| it.withdraw(user)).await?;
        }
        Ok(())
    }
}

/// Records which players of a finished tournament have made a move, because the title depends on
/// that.
pub async fn record_movers(db: &mut Db, tournament: &mut Tournament) -> Result<()> {
    if let Stage::Finished(schedule) = &mut tournament.stage {
        let movers = schedule.movers(&db.opening_plies(tournament.id).await?);
        schedule.set_movers(&movers);
    }
    Ok(())
}
