//! What a tournament does at a set time.

use std::time::Duration;

use anyhow::Result;

use crate::{
    club::tournament::{Stage, Tournament},
    ids::TournamentId,
    service::tx::Tx,
    store::{Timer, is_unavailable},
};

const REPAIR_CHECK: Duration = Duration::from_secs(60);

impl Tx {
    /// Does what a tournament's timer was set for: moves it from a closed channel, starts it or
    /// puts it off, renews its standings, and enters the results that it missed while it was damaged.
    pub async fn wake_tournament(&mut self, id: TournamentId) -> Result<()> {
        let loaded = match self.tournament(id).await {
            Ok(Some(tournament)) => tournament,
            Ok(None) => return self.set_timer(Timer::Tournament(id), None).await,
            Err(error) if is_unavailable(&error) => return Err(error),
            Err(_) => return self.look_again_soon(id).await,
        };
        let mut tournament = loaded.clone();
        self.leave_closed_channel(&mut tournament, None).await?;
        self.save_tournament(&loaded, &tournament).await?;
        let is_due = tournament.wake_at().is_some_and(|at| at <= self.now);
        match &tournament.stage {
            Stage::Open if self.has_removed_bot(tournament.settings.server).await? => {
                return self.set_timer(Timer::Tournament(id), None).await;
            }
            Stage::Open if is_due => tournament = self.start_or_postpone(&tournament).await?,
            Stage::Running(schedule) => {
                let is_unscored = |pairing: u16| {
                    schedule
                        .pairings()
                        .get(usize::from(pairing))
                        .is_some_and(|it| it.score.is_none())
                };
                let ended = self.ended_tournament_games(id).await?.into_iter();
                let missed: Vec<_> = ended.filter(|it| is_unscored(it.1)).map(|it| it.0).collect();
                let games = self.games(&missed).await?;
                self.results.extend(games);
                if is_due {
                    tournament = self.refresh_tournament(&tournament).await?;
                }
            }
            Stage::Open | Stage::Finished(_) | Stage::Cancelled(_) => {}
        }
        self.set_timer(Timer::Tournament(id), tournament.wake_at()).await
    }

    async fn start_or_postpone(&mut self, open: &Tournament) -> Result<Tournament> {
        // A league that can reach nobody would otherwise start seasons for ever.
        let is_unheard = open.series.is_some() && open.has_lost_channel();
        if !is_unheard && let Ok(started) = self.start_tournament(open).await? {
            return Ok(started);
        }
        let until = self.next_start(open).await?.unwrap_or(self.now);
        let postponed = self.change_tournament(open, |it| it.postpone(until)).await?;
        postponed.map_err(|why| anyhow::anyhow!("it cannot be put off: {why:?}"))
    }

    /// Sets a tournament's timer for a retry, so that a damaged one goes on once its row is
    /// repaired.
    pub async fn look_again_soon(&mut self, id: TournamentId) -> Result<()> {
        let due = self.now + REPAIR_CHECK;
        self.set_timer(Timer::Tournament(id), Some(due)).await
    }
}
