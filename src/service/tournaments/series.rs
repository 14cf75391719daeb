//! What one season of a series does to the next.

use anyhow::Result;

use crate::{
    club::tournament::{Refusal, Series, Stage, Tournament, TournamentSettings},
    ids::UserId,
    service::{settings, tx::Tx},
    store::Timer,
    time::{HOUR, Timestamp},
};

impl Tx {
    /// Carries a season's change on to the season after it.
    pub(super) async fn continue_series(
        &mut self,
        old: &Tournament,
        new: &Tournament,
    ) -> Result<()> {
        let Some(series) = new.series.filter(|series| !series.is_last) else { return Ok(()) };
        if old.stage == Stage::Open && new.stage != Stage::Open {
            return self.open_next_season(new, series).await;
        }
        let (Stage::Running(before), Some(after)) = (&old.stage, new.schedule()) else {
            return Ok(());
        };
        for player in 0..before.players() {
            if new.is_league() && after.has_withdrawn(player) && !before.has_withdrawn(player) {
                self.leave_coming_season(new, player).await?;
            }
        }
        if new.is_over()
            && let Some(loaded) = self.coming_season(new).await?
        {
            let mut next = loaded.clone();
            // A season that has posted nothing yet cannot know that its channel is gone.
            if next.posts.standings.is_none() {
                next.posts.closed.clone_from(&new.posts.closed);
                if next.has_lost_channel() && !new.has_lost_channel() {
                    next.move_to(new.settings.channel);
                }
            }
            let next = self.carry_out(&loaded, next).await?;
            self.set_timer(Timer::Tournament(next.id), next.wake_at()).await?;
        }
        Ok(())
    }

    async fn open_next_season(&mut self, last: &Tournament, series: Series) -> Result<()> {
        let for_games = settings::defaults(self, Some(last.settings.server)).await?.channel;
        let starts_at = self.next_start(last).await?;
        let blank =
            self.add_tournament(TournamentSettings { starts_at, ..last.settings.clone() }).await?;
        let mut next = blank.clone();
        next.series = Some(Series {
            season: series.season + 1,
            postponements: 0,
            waits: series.waits || !last.is_over(),
            ..series
        });
        next.posts.closed.clone_from(&last.posts.closed);
        if last.is_league() {
            next.entrants.clone_from(&last.entrants);
        }
        if let Some(channel) =
            for_games.filter(|it| *it != last.settings.channel && !last.posts.closed.contains(it))
        {
            next.move_to(channel);
        }
        let next = self.carry_out(&blank, next).await?;
        self.set_timer(Timer::Tournament(next.id), next.wake_at()).await
    }

    /// The first moment to come that is a multiple of `every` after a season's start, as it was or
    /// as it was planned.
    pub(super) async fn next_start(&mut self, of: &Tournament) -> Result<Option<Timestamp>> {
        let planned = of.settings.starts_at;
        // A start that came a little late must not shift the hour of all later seasons.
        let off_plan =
            of.started_at.filter(|&at| planned.is_none_or(|it| at < it || at > it + HOUR));
        let (Some(series), Some(start)) = (of.series, off_plan.or(planned)) else {
            return Ok(None);
        };
        let zone = settings::defaults(self, Some(of.settings.server)).await?.zone;
        Ok((1..).map(|count| zone.add(series.every * count, start)).find(|&at| at > self.now))
    }

    /// Takes a season's player out of the coming one, and returns whether they were in it.
    pub(super) async fn leave_coming_season(
        &mut self,
        of: &Tournament,
        player: usize,
    ) -> Result<bool> {
        let (Some(user), Some(loaded)) = (of.user(player), self.coming_season(of).await?) else {
            return Ok(false);
        };
        let mut next = loaded.clone();
        let was_in = next.withdraw(user).is_ok();
        if was_in {
            self.carry_out(&loaded, next).await?;
        }
        Ok(was_in)
    }

    /// The order that a league's last finished season gives to its players.
    pub(super) async fn league_order(&mut self, open: &Tournament) -> Result<Vec<UserId>> {
        let Some(series) = open.series.filter(|_| open.is_league()) else { return Ok(Vec::new()) };
        let Some(last) = self.last_finished_season(series.id).await? else { return Ok(Vec::new()) };
        let order = last.schedule().map(|it| it.next_order()).unwrap_or_default();
        Ok(order.into_iter().filter_map(|player| last.user(player)).collect())
    }

    /// Cancels a season and the one after it. An earlier one is played to its end.
    pub async fn cancel_series(&mut self, from: &Tournament) -> Result<Result<(), Refusal>> {
        let Some(series) = from.series.filter(|_| !from.is_over()) else {
            return Ok(Err(Refusal::Over));
        };
        for loaded in self.current_seasons(series.id).await? {
            let mut season = loaded.clone();
            season.series = season.series.map(|it| Series { is_last: true, ..it });
            if season.id == from.id {
                season.stage = Stage::Cancelled(season.schedule().cloned());
            } else if season.stage == Stage::Open {
                // One announcement is enough, so this cancellation is stored before it is shown.
                season.stage = Stage::Cancelled(None);
                self.save_tournament(&loaded, &season).await?;
                self.refresh_tournament(&season).await?;
                continue;
            }
            self.carry_out(&loaded, season).await?;
        }
        Ok(Ok(()))
    }
}
