//! Rating a result.

use anyhow::Result;
use daliz_rules::Seat;

use super::tx::Tx;
use crate::{
    club::{self, Circumstances},
    game::{Game, Outcome, RatingChange, Scope},
    ids::UserId,
    store::Among,
    time::DAY,
};

impl Tx {
    /// Changes the ratings for a game that has just ended, or notes in it why they stay.
    pub(super) async fn rate(&mut self, game: &mut Game) -> Result<()> {
        let people: Vec<_> = game.people().collect();
        let (
            true,
            scope @ (Scope::Server(_) | Scope::Pool),
            Some(outcome),
            Some(points),
            &[first, second],
        ) = (
            game.terms().rated,
            game.scope(),
            game.outcome(),
            game.half_points(Seat::FIRST),
            &people[..],
        )
        else {
            return Ok(());
        };
        let (now, loser) = (self.now, if points == 0 { first } else { second });
        let timed_out = matches!(outcome, Outcome::Timeout(_));
        let circumstances = Circumstances {
            outcome,
            plies: game.record().moves().len(),
            rated_today: self.rated_games_between(scope, [first, second], now - DAY).await?,
            loser_is_absent: timed_out && self.take_absence(loser, game.id()).await?,
        };
        if let Some(why) = club::why_unrated(circumstances) {
            game.note_unrated(why);
            return Ok(());
        }
        if timed_out {
            self.excuse_other_games(game, loser).await?;
        }
        let rules = game.terms().setup.rules();
        let old = [
            self.rating(scope, rules, first).await?.unwrap_or_default(),
            self.rating(scope, rules, second).await?.unwrap_or_default(),
        ];
        let new = club::rate(old, points, now);
        self.save_rating(scope, rules, first, new[0]).await?;
        self.save_rating(scope, rules, second, new[1]).await?;
        let change = |seat: usize| RatingChange {
            before: old[seat].glicko.rating,
            after: new[seat].glicko.rating,
            deviation: Some(old[seat].at(now).glicko.deviation),
        };
        game.note_ratings(self.current_season(scope).await?, [change(0), change(1)]);
        Ok(())
    }

    /// One absence costs a rating one game. Only a long clock shows an absence, and it excuses only
    /// the long clocks that are running out at the same time.
    async fn excuse_other_games(&mut self, lost: &Game, absent: UserId) -> Result<()> {
        let counts = |game: &Game| {
            game.terms().time.span() >= Some(DAY)
                && game.terms().setup.rules() == lost.terms().setup.rules()
        };
        if !counts(lost) {
            return Ok(());
        }
        for other in self.open_games(absent, Among::Of(lost.scope())).await? {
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

    /// A move ends its player's absence. The planned moves that it sets off end nobody's.
    pub(super) async fn note_move(&mut self, before: &Game, after: &Game) -> Result<()> {
        let has_moved = after.record().moves().len() > before.record().moves().len();
        let mover = before.mover().filter(|&seat| has_moved && !after.has_left(seat));
        match mover.and_then(|seat| before.player(seat).person()) {
            Some(user) => self.delete_absences(user).await,
            None => Ok(()),
        }
    }
}
