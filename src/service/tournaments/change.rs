//! Changing a tournament, and all that follows from a change.

use std::sync::Arc;

use anyhow::Result;
use daliz_rules::Seat;

use crate::{
    club::tournament::{Barred, Charter, PutOut, Score, Stage, Tournament},
    game::{Game, Outcome},
    ids::{ChannelId, ServerId, TournamentId, UserId},
    service::{app::App, change::REPLY_GRACE, runtime::post_order::CarriedNotice, tx::Tx},
    store::{Bulletin, Db, Destination, Priority, Subject},
};

impl Tx {
    /// If the command was typed in the tournament's channel, its reply is to carry the message.
    pub async fn create_tournament(
        &mut self,
        charter: Charter,
        typed_in: ChannelId,
    ) -> Result<(Tournament, Option<CarriedNotice>)> {
        self.note_bot_added(charter.server).await?;
        let tournament = self.add_tournament(charter).await?;
        let bulletin = Bulletin::Standings { revision: tournament.revision };
        if typed_in != tournament.charter.channel {
            self.publish(&tournament, bulletin).await?;
            return Ok((tournament, None));
        }
        let subject = Subject::Tournament { id: tournament.id, bulletin };
        let (to, due) = (Destination::Channel(tournament.charter.channel), self.now + REPLY_GRACE);
        let job = self.insert_job(to, subject, Priority::Result, due).await?;
        Ok((tournament, Some(CarriedNotice { job, place: None })))
    }

    /// Applies a change to a tournament that was loaded in this transaction, and begins or ends the
    /// games that it calls for. Every tournament is changed here and nowhere else.
    pub async fn change_tournament(
        &mut self,
        loaded: &Tournament,
        change: impl FnOnce(&mut Tournament) -> Result<(), Barred>,
    ) -> Result<Result<Tournament, Barred>> {
        let mut tournament = loaded.clone();
        if let Err(barred) = change(&mut tournament) {
            return Ok(Err(barred));
        }
        let due = tournament.advance();
        record_movers(self, &mut tournament).await?;
        tournament.revision += 1;
        let round = |tournament: &Tournament| tournament.schedule().map(|it| it.round());
        if tournament.is_over() || round(&tournament) != round(loaded) {
            self.clear_round_notices(&mut tournament).await?;
        }
        self.save_tournament(loaded, &tournament).await?;
        self.end_unwanted_games(&tournament).await?;
        self.publish(&tournament, Bulletin::Standings { revision: tournament.revision }).await?;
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
            self.publish(&tournament, Bulletin::End).await?;
        }
        Ok(Ok(tournament))
    }

    pub async fn start_tournament(
        &mut self,
        open: &Tournament,
    ) -> Result<Result<Tournament, Barred>> {
        let Charter { server, setup, .. } = open.charter;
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
                // Someone who has withdrawn before is barred from doing so again.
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
        game: &Game,
    ) -> Result<()> {
        let Some(tournament) = self.readable_tournament(id).await? else { return Ok(()) };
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

/// Tells a finished tournament who has moved, on which its title depends.
pub async fn record_movers(db: &mut Db, tournament: &mut Tournament) -> Result<()> {
    if let Stage::Finished(schedule) = &mut tournament.stage {
        let movers = schedule.movers(&db.opening_plies(tournament.id).await?);
        schedule.set_movers(&movers);
    }
    Ok(())
}

impl App {
    /// Starts each tournament whose time has come, or cancels it for lack of players.
    pub async fn start_due_tournaments(self: &Arc<Self>) -> Result<()> {
        let due = self.store.read().tournaments_to_start(self.clock.now()).await?;
        for id in due {
            let mut tx = self.begin().await?;
            let Some(open) = tx.readable_tournament(id).await? else { continue };
            if tx.start_tournament(&open).await? == Err(Barred::TooFew) {
                let _ = tx.change_tournament(&open, Tournament::cancel).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }
}
