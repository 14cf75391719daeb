//! Rating a game's result.

use anyhow::Result;
use daliz_rules::Seat;

use super::tx::Tx;
use crate::{
    club::{self, Circumstances, RatingPool},
    delivery::HostedGame,
    game::{Outcome, RatingChange},
    ids::UserId,
    store::Among,
    time::DAY,
};

impl Tx {
    /// Updates the ratings for a game that has just ended, or records in the game why it is
    /// unrated.
    pub(super) async fn rate(&mut self, game: &mut HostedGame) -> Result<()> {
        let people: Vec<_> = game.people().collect();
        let (true, Some(pool), Some(outcome), Some(points), &[first, second]) = (
            game.terms().rated,
            game.venue().rating_pool(),
            game.outcome(),
            game.half_points(Seat::FIRST),
            &people[..],
        ) else {
            return Ok(());
        };
        let (now, loser) = (self.now, if points == 0 { first } else { second });
        let timed_out = matches!(outcome, Outcome::Timeout(_));
        let circumstances = Circumstances {
            outcome,
            plies: game.record().moves().len(),
            rated_today: self.rated_games_between(pool, [first, second], now - DAY).await?,
            loser_is_absent: timed_out && self.take_absence(loser, game.id()).await?,
        };
        if let Some(why) = club::why_unrated(circumstances) {
            game.apply(now, |game| game.set_unrated(why));
            return Ok(());
        }
        if timed_out {
            self.excuse_other_games(pool, game, loser).await?;
        }
        let rules = game.terms().setup.rules();
        let old = [
            self.rating(pool, rules, first).await?.unwrap_or_default(),
            self.rating(pool, rules, second).await?.unwrap_or_default(),
        ];
        let new = club::rate(old, points, now);
        self.save_rating(pool, rules, first, new[0]).await?;
        self.save_rating(pool, rules, second, new[1]).await?;
        let change = |seat: usize| RatingChange {
            before: old[seat].glicko.rating,
            after: new[seat].glicko.rating,
            deviation: Some(old[seat].at(now).glicko.deviation),
        };
        let season = self.current_season(pool).await?;
        game.apply(now, |game| game.set_ratings(season, [change(0), change(1)]));
        Ok(())
    }

    /// Marks the absent player's other running clocks, so that one absence costs only one rated
    /// loss. Only games with the same rules and a clock of a day or more count, since a shorter
    /// timeout does not show that a player is away.
    async fn excuse_other_games(
        &mut self,
        pool: RatingPool,
        lost: &HostedGame,
        absent: UserId,
    ) -> Result<()> {
        let counts = |game: &HostedGame| {
            game.terms().time.span() >= Some(DAY)
                && game.terms().setup.rules() == lost.terms().setup.rules()
        };
        if !counts(lost) {
            return Ok(());
        }
        for other in self.open_games(absent, Among::Of(pool)).await? {
            if other.id() != lost.id()
                && counts(&other)
                && other.is_to_move(absent)
                && other.deadline().is_some()
            {
                self.save_absence(absent, other.id()).await?;
            }
        }
        Ok(())
    }

    /// Keeps the day's count of rated games for a user who is about to be erased.
    pub(super) async fn keep_rated_pairs(&mut self, user: UserId) -> Result<()> {
        let since = self.now - DAY;
        self.save_erased_pairs(user, since).await
    }

    /// Ends the absence of a player who has moved. A planned move does not count, since it is
    /// played without its player.
    pub(super) async fn end_absence_on_move(
        &mut self,
        before: &HostedGame,
        after: &HostedGame,
    ) -> Result<()> {
        let has_moved = after.record().moves().len() > before.record().moves().len();
        let mover = before.mover().filter(|&seat| has_moved && !after.has_left(seat));
        match mover.and_then(|seat| before.player(seat).person()) {
            Some(user) => self.delete_absences(user).await,
            None => Ok(()),
        }
    }
}
