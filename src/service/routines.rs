//! What follows from a player's quiet hours and digest.

use anyhow::Result;

use super::{settings::preferences, tx::Tx};
use crate::{
    delivery::{Delivery, Destination, Notice, Subject, Undelivered},
    game::Routine,
    ids::UserId,
    store::{Among, Preferences, Timer},
};

impl Tx {
    /// Saves a routine, and sets the timers that depend on it.
    pub async fn set_routine(&mut self, user: UserId, routine: Routine) -> Result<()> {
        let (old, now) = (preferences(self, user).await?, self.now);
        self.save_preferences(user, Preferences { routine: Some(routine), ..old }).await?;
        self.set_timer(Timer::Digest(user), routine.next_digest(now)).await?;
        // A reminder may have to move out of the new night.
        for game in self.open_games(user, Among::All).await? {
            self.set_timer(Timer::Game(game.id()), game.wake_at()).await?;
        }
        Ok(())
    }

    /// Queues a user's digest, and sets the timer for the next.
    pub async fn send_digest(&mut self, user: UserId) -> Result<()> {
        let (routine, now) = (self.routine(user).await?, self.now);
        let next = routine.and_then(|routine| routine.next_digest(now));
        if next.is_some() {
            self.enqueue(Notice::result(Destination::Dm(user), Subject::Digest)).await?;
        }
        self.set_timer(Timer::Digest(user), next).await
    }

    /// Turns notify from the first digest that is refused until the next that arrives.
    pub(super) async fn record_digest(&mut self, user: UserId, delivery: &Delivery) -> Result<()> {
        let is_refused = match delivery {
            Ok(_) => false,
            Err(why) if why.may_pass() || matches!(why, Undelivered::Outdated) => return Ok(()),
            Err(_) => true,
        };
        let Some(mut routine) = self.routine(user).await? else { return Ok(()) };
        if std::mem::replace(&mut routine.is_digest_refused, is_refused) == is_refused {
            return Ok(());
        }
        let old = preferences(self, user).await?;
        self.save_preferences(user, Preferences { routine: Some(routine), ..old }).await?;
        if is_refused {
            for id in self.open_game_ids(user, Among::All).await? {
                self.change_hosted(id, |game, now| game.replace_digest(user, now)).await?;
            }
        }
        Ok(())
    }
}
