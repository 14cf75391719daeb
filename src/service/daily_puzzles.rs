//! Running a server's daily puzzle: its timer, its messages and its solvers.

use anyhow::{Context, Result};

use super::{settings::defaults, tx::Tx};
use crate::{
    coach::daily_puzzle::{DailyPuzzle, Post, Reached, Status, choose},
    delivery::{Delivery, Destination, Notice, Priority, Subject, Tidy, Undelivered, Way},
    ids::{ChannelId, MessageId, ServerId, UserId},
    local_time::TimeOfDay,
    store::Timer,
    time::Timestamp,
};

/// A press of Solve, with what its button and its message say.
pub struct SolvePress {
    pub server: ServerId,
    pub channel: ChannelId,
    pub message: MessageId,
    pub day: u32,
    pub puzzle: u32,
}

impl Tx {
    /// Turns the puzzle on in a channel, or with no time turns it off.
    pub async fn set_daily_puzzle(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        time: Option<TimeOfDay>,
    ) -> Result<()> {
        let today = defaults(self, Some(server)).await?.zone.day(self.now);
        if let (None, Some(time)) = (self.daily_puzzle(server).await?, time) {
            self.save_daily_puzzle(&DailyPuzzle::new(server, channel, time)).await?;
        }
        self.change_daily_puzzle(server, |daily| match time {
            Some(time) => daily.start(channel, time, today),
            None => daily.status = Status::Off,
        })
        .await?;
        self.schedule_daily_puzzle(server).await
    }

    /// Sets the timer for the next puzzle, in the server's present time zone.
    pub async fn schedule_daily_puzzle(&mut self, server: ServerId) -> Result<()> {
        let (zone, now) = (defaults(self, Some(server)).await?.zone, self.now);
        let next = self.daily_puzzle(server).await?.and_then(|daily| daily.next_at(zone, now));
        self.set_timer(Timer::DailyPuzzle(server), next).await
    }

    /// Queues the puzzle that is due, and sets the timer for the next.
    pub async fn post_daily_puzzle(&mut self, server: ServerId) -> Result<()> {
        let (chosen, now) = (defaults(self, Some(server)).await?, self.now);
        let due = self.daily_puzzle(server).await?.and_then(|it| it.due_day(chosen.zone, now));
        if let Some(day) = due
            && !self.has_removed_bot(server).await?
        {
            let puzzle = choose(server, chosen.rules, day).context("there is no puzzle")?;
            let running_time = self.running_time(server).await?;
            self.change_daily_puzzle(server, |daily| {
                daily.count_day(running_time);
                if daily.status == Status::On {
                    daily.open(day, puzzle, running_time);
                }
            })
            .await?;
        }
        self.schedule_daily_puzzle(server).await
    }

    /// Enters a user for the puzzle whose Solve they have pressed, if it is still open.
    pub async fn join_daily_puzzle(&mut self, user: UserId, press: SolvePress) -> Result<()> {
        let SolvePress { server, channel, message, day, puzzle } = press;
        if self.is_banned(server, user).await? {
            return Ok(());
        }
        let today = defaults(self, Some(server)).await?.zone.day(self.now);
        let (running_time, mut joined) = (self.running_time(server).await?, None);
        self.change_daily_puzzle(server, |daily| {
            // A restored database does not know the messages that were posted after its backup.
            if daily.status == Status::On && daily.is_new(day) && day <= today {
                daily.open(day, puzzle, running_time);
            }
            if let Some(post) = daily.open_post().filter(|it| (it.day, it.puzzle) == (day, puzzle))
            {
                if post.message.is_none() {
                    (post.channel, post.message) = (channel, Some(message));
                }
                joined = Some(post.clone());
                daily.record(Reached::Attempt);
            }
        })
        .await?;
        let Some(post) = joined else { return Ok(()) };
        let name = self.app.names.get(user);
        self.add_solver(server, &post, user, name).await?;
        if self.puzzle_attempt(user, puzzle).await?.is_some_and(|it| it.solved == Some(true)) {
            self.name_solver(user, puzzle).await?;
        }
        Ok(())
    }

    /// Names a user, whose first attempt has succeeded, on each open message that they came from.
    pub(super) async fn name_solver(&mut self, user: UserId, puzzle: u32) -> Result<()> {
        for (server, day) in self.days_tried_by(user, puzzle).await? {
            let daily = self.daily_puzzle(server).await?;
            if daily.is_some_and(|daily| daily.post(day).is_some_and(|post| post.is_open)) {
                let now = self.now;
                self.mark_solved(server, day, user, now).await?;
                self.change_daily_puzzle(server, |daily| daily.record(Reached::Solution)).await?;
            }
        }
        Ok(())
    }

    /// Queues an edit of each message that names a user who is about to be erased.
    pub(super) async fn unname_solver(&mut self, user: UserId) -> Result<()> {
        for (server, day) in self.days_solved_by(user).await? {
            self.change_daily_puzzle(server, |daily| {
                if let Some(post) = daily.post_mut(day) {
                    post.revision += 1;
                }
            })
            .await?;
        }
        Ok(())
    }

    pub(super) async fn record_puzzle_delivery(
        &mut self,
        server: ServerId,
        day: u32,
        revision: u32,
        delivery: &Delivery,
    ) -> Result<()> {
        let now = self.now;
        self.change_daily_puzzle(server, |daily| {
            let home = daily.channel;
            let Some(post) = daily.post_mut(day) else { return };
            match delivery {
                Ok(arrival) if arrival.way == Way::Post => {
                    post.message = post.message.or(arrival.message);
                    // Any edit that was asked for meanwhile has found no message.
                    post.revision += u32::from(post.revision > 0);
                }
                Ok(arrival) => post.edited_at = Some(arrival.at),
                // The edit may have been made, though its answer was lost.
                Err(Undelivered::Failed(_)) if revision > 0 => post.edited_at = Some(now),
                Err(Undelivered::Closed(_) | Undelivered::Refused(_))
                    if revision == 0 && post.is_open && post.channel == home =>
                {
                    daily.status = Status::ChannelClosed;
                }
                Err(_) => {}
            }
        })
        .await
    }

    /// Skips the puzzles that fell due after a backup was made, since they may have been posted.
    /// The backup's own puzzle may have been solved since, so it breaks no streak.
    pub(super) async fn skip_puzzles_since(&mut self, backup: Timestamp) -> Result<()> {
        for server in self.servers_with_daily_puzzle().await? {
            let (zone, now) = (defaults(self, Some(server)).await?.zone, self.now);
            self.change_daily_puzzle(server, |daily| {
                let is_over = daily.next_at(zone, backup).is_some_and(|next| next <= now);
                match daily.open_post() {
                    Some(post) if is_over || post.message.is_none() => daily.close(),
                    Some(post) => post.opened_at = None,
                    None => {}
                }
            })
            .await?;
            self.schedule_daily_puzzle(server).await?;
        }
        Ok(())
    }

    /// Reads a clock that stands still while the bot cannot serve this server.
    async fn running_time(&mut self, server: ServerId) -> Result<Timestamp> {
        let downtime = self.downtime_in(server).await?;
        Ok(self.now - downtime)
    }

    /// Applies a change, and queues the posts, edits and deletions that follow from it.
    async fn change_daily_puzzle(
        &mut self,
        server: ServerId,
        change: impl FnOnce(&mut DailyPuzzle),
    ) -> Result<()> {
        let Some(old) = self.daily_puzzle(server).await? else { return Ok(()) };
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return Ok(());
        }
        if new.status != Status::On {
            new.close();
            self.set_timer(Timer::DailyPuzzle(server), None).await?;
        }
        for post in &new.posts {
            if old.post(post.day).is_none_or(|before| before.revision != post.revision) {
                self.enqueue(notice(server, post)).await?;
            }
        }
        for dropped in old.posts.iter().filter(|post| new.post(post.day).is_none()) {
            self.delete_solvers(server, dropped.day).await?;
            if let Some(message) = dropped.message {
                let deletion = Notice::tidy(dropped.channel, message, Tidy::Delete, self.now);
                self.enqueue(Notice { priority: Priority::Upkeep, ..deletion }).await?;
            }
        }
        self.save_daily_puzzle(&new).await
    }
}

fn notice(server: ServerId, &Post { day, revision, channel, .. }: &Post) -> Notice {
    Notice {
        to: Destination::Channel(channel),
        subject: Subject::DailyPuzzle { server, day, revision },
        priority: if revision == 0 { Priority::Scheduled } else { Priority::Upkeep },
    }
}
