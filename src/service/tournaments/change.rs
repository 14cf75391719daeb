//! Changing a tournament, and all that follows from a change.

use std::time::Duration;

use anyhow::Result;
use daliz_rules::Seat;

use crate::{
    club::tournament::{PutOut, Refusal, Score, Stage, Tournament, TournamentSettings},
    delivery::{Announcement, Destination, HostedGame, Notice, Subject},
    game::Outcome,
    ids::{ChannelId, ServerId, TournamentId, UserId},
    service::{change::REPLY_GRACE, runtime::post_order::CarriedNotice, tx::Tx},
    store::{Db, Timer},
};

const REPAIR_CHECK: Duration = Duration::from_secs(60);

impl Tx {
    /// Creates a tournament. If the command was typed in the tournament's channel, the reply
    /// carries the sign-up message.
    pub async fn create_tournament(
        &mut self,
        settings: TournamentSettings,
        typed_in: ChannelId,
    ) -> Result<(Tournament, Option<CarriedNotice>)> {
        self.record_bot_added(settings.server).await?;
        let tournament = self.add_tournament(settings).await?;
        self.set_timer(Timer::Tournament(tournament.id), tournament.settings.starts_at).await?;
        let announcement = Announcement::Standings { revision: tournament.revision };
        if typed_in != tournament.settings.channel {
            self.publish(&tournament, announcement).await?;
            return Ok((tournament, None));
        }
        let subject = Subject::Tournament { id: tournament.id, announcement };
        let (to, due) = (Destination::Channel(tournament.settings.channel), self.now + REPLY_GRACE);
        let job = self.insert_job(Notice::result(to, subject), due).await?;
        Ok((tournament, Some(CarriedNotice { job, place: None })))
    }

    /// Applies a change to a tournament that was loaded in this transaction, and begins or ends the
    /// games that it calls for. Every tournament is changed here and nowhere else.
    pub async fn change_tournament(
        &mut self,
        loaded: &Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<Result<Tournament, Refusal>> {
        let mut tournament = loaded.clone();
        if let Err(barred) = change(&mut tournament) {
            return Ok(Err(barred));
        }
        self.leave_closed_channel(&mut tournament, None).await?;
        let due = tournament.advance();
        record_movers(self, &mut tournament).await?;
        tournament.revision += 1;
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
        Ok(Ok(tournament))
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
        self.change_tournament(open, |tournament| tournament.start(&ratings)).await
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
        for tournament in self.tournaments_of(user, server).await? {
            if !tournament.is_over() {
                // A user who has already withdrawn is refused, which is harmless here.
                let _ = self.change_tournament(&tournament, |it| it.withdraw(user)).await?;
            }
        }
        Ok(())
    }

    /// Enters a game's result. Whoever forfeits it without having moved in any game is put out.
    pub(in crate::service) async fn score(
        &mut self,
        id: TournamentId,
        pairing: usize,
        game: &HostedGame,
    ) -> Result<()> {
        let Some(tournament) = self.readable_tournament(id).await? else {
            return self.look_again_soon(id).await;
        };
        let Stage::Running(schedule) = &tournament.stage else { return Ok(()) };
        let forfeiter = schedule.pairings().get(pairing).and_then(|paired| match game.outcome() {
            Some(Outcome::Forfeit(Seat::FIRST)) => paired.second,
            Some(Outcome::Forfeit(_)) => Some(paired.first),
            _ => None,
        });
        let mut no_show = None;
        if let Some(player) = forfeiter.filter(|&player| !schedule.has_withdrawn(player))
            && !schedule.movers(&self.opening_plies(id).await?).contains(&player)
        {
            self.tell_put_out(&tournament, player, PutOut::NoShow).await?;
            no_show = Some(player);
        }
        let enter = |tournament: &mut Tournament| {
            if let (Stage::Running(schedule), Some(player)) = (&mut tournament.stage, no_show) {
                schedule.withdraw(player);
            }
            tournament.record(pairing, Score::of_first(game.half_points(Seat::FIRST)));
            Ok(())
        };
        self.change_tournament(&tournament, enter).await.map(drop)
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

impl Tx {
    /// Does what a tournament's timer was set for: moves it from a closed channel, starts it or
    /// cancels it for lack of players, and enters the results that it missed while it was damaged.
    pub async fn wake_tournament(&mut self, id: TournamentId) -> Result<()> {
        let loaded = match self.tournament(id).await {
            Ok(Some(tournament)) => tournament,
            Ok(None) => return self.set_timer(Timer::Tournament(id), None).await,
            Err(error) if crate::store::is_unavailable(&error) => return Err(error),
            Err(_) => return self.look_again_soon(id).await,
        };
        let mut tournament = loaded.clone();
        self.leave_closed_channel(&mut tournament, None).await?;
        self.save_tournament(&loaded, &tournament).await?;
        let mut next = None;
        match &tournament.stage {
            Stage::Open if self.has_removed_bot(tournament.settings.server).await? => {}
            Stage::Open if tournament.settings.starts_at.is_some_and(|at| at <= self.now) => {
                if self.start_tournament(&tournament).await? == Err(Refusal::TooFew) {
                    let _ = self.change_tournament(&tournament, Tournament::cancel).await?;
                }
            }
            Stage::Open => next = tournament.settings.starts_at,
            Stage::Running(schedule) => {
                let mut ended = self.ended_tournament_games(id).await?;
                ended.retain(|&(_, pairing)| {
                    schedule
                        .pairings()
                        .get(usize::from(pairing))
                        .is_some_and(|it| it.score.is_none())
                });
                let ids: Vec<_> = ended.into_iter().map(|(game, _)| game).collect();
                let games = self.games(&ids).await?;
                self.results.extend(games);
            }
            Stage::Finished(_) | Stage::Cancelled(_) => {}
        }
        self.set_timer(Timer::Tournament(id), next).await
    }

    /// Sets a tournament's timer for a retry, so that a damaged one goes on once its row is
    /// repaired.
    pub async fn look_again_soon(&mut self, id: TournamentId) -> Result<()> {
        let due = self.now + REPAIR_CHECK;
        self.set_timer(Timer::Tournament(id), Some(due)).await
    }
}
