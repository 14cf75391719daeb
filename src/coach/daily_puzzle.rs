//! A server's daily puzzle: when it is due, which one it is, and the streak.

use std::time::Duration;

use daliz_rules::Rules;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::puzzles;
use crate::{
    ids::{ChannelId, MessageId, ServerId},
    local_time::{TimeOfDay, Zone},
    time::{DAY, HOUR, Timestamp},
};

/// The puzzle stops after so many days in a row with no attempt.
pub const MOST_IDLE_DAYS: u32 = 14;
/// A puzzle that could be tried for less than this neither breaks the streak nor counts as idle.
const FAIR_CHANCE: Duration = HOUR.saturating_mul(12);
/// A puzzle that is at most this late is still posted, even if the date has changed.
const LATE_PAST_MIDNIGHT: Duration = HOUR.saturating_mul(6);
const BETWEEN_EDITS: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq)]
pub struct DailyPuzzle {
    pub server: ServerId,
    pub channel: ChannelId,
    pub time: TimeOfDay,
    pub status: Status,
    pub streak: u32,
    pub idle_days: u32,
    /// At most two, the older first. Only the last can be open.
    pub posts: Vec<Post>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    On,
    Off,
    /// It has stopped because nobody tried it.
    Idle,
    /// It has stopped because its channel is gone or refuses it.
    ChannelClosed,
}

/// One day's puzzle. It is stored as JSON, so the names here are part of the database format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    /// The server's date, in days since 1970.
    pub day: u32,
    pub puzzle: u32,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// When it was opened, on a clock that stands still while the bot is down. A restore
    /// clears this, since it may have lost the day's solvers, and the day then does not count.
    pub opened_at: Option<Timestamp>,
    pub is_open: bool,
    pub reached: Reached,
    /// It grows whenever the message should change, so that only the latest edit is sent.
    pub revision: u32,
    pub edited_at: Option<Timestamp>,
}

/// The furthest that anyone has got with a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reached {
    Nothing,
    Attempt,
    Solution,
}

impl DailyPuzzle {
    pub fn new(server: ServerId, channel: ChannelId, time: TimeOfDay) -> Self {
        let (status, posts) = (Status::On, Vec::new());
        Self { server, channel, time, status, streak: 0, idle_days: 0, posts }
    }

    /// Sets the place and the hour. The streak outlasts a stop only if no whole day was left out.
    pub fn start(&mut self, channel: ChannelId, time: TimeOfDay, today: u32) {
        if self.status != Status::On && self.is_new(today.saturating_sub(1)) {
            self.streak = 0;
        }
        (self.channel, self.time, self.status, self.idle_days) = (channel, time, Status::On, 0);
    }

    /// Whether a day is later than any that has had its puzzle.
    pub fn is_new(&self, day: u32) -> bool {
        self.posts.last().is_none_or(|last| day > last.day)
    }

    /// When the next puzzle is due. No date gets a second one when the hour or the zone changes.
    pub fn next_at(&self, zone: Zone, now: Timestamp) -> Option<Timestamp> {
        let next = |&after: &Timestamp| Some(zone.next(self.time, after));
        let mut moments = std::iter::successors(next(&now), next);
        if self.status == Status::On { moments.find(|&at| self.is_new(zone.day(at))) } else { None }
    }

    /// The day whose hour passed last, unless it has had its puzzle or was missed.
    pub fn due_day(&self, zone: Zone, now: Timestamp) -> Option<u32> {
        let next = |&after: &Timestamp| Some(zone.next(self.time, after));
        let moments = std::iter::successors(next(&(now - DAY * 2)), next);
        let due = moments.take_while(|&at| at <= now).last()?;
        let day = zone.day(due);
        let is_in_time = day == zone.day(now) || now.since(due) <= LATE_PAST_MIDNIGHT;
        (self.status == Status::On && self.is_new(day) && is_in_time).then_some(day)
    }

    pub fn post(&self, day: u32) -> Option<&Post> {
        self.posts.iter().find(|post| post.day == day)
    }

    pub fn post_mut(&mut self, day: u32) -> Option<&mut Post> {
        self.posts.iter_mut().find(|post| post.day == day)
    }

    pub fn open_post(&mut self) -> Option<&mut Post> {
        self.posts.last_mut().filter(|post| post.is_open)
    }

    /// Counts the open puzzle's day against the streak if nobody has solved it, and as idle if
    /// nobody has tried. `running_time` is read from the clock of [`Post::opened_at`].
    pub fn count_day(&mut self, running_time: Timestamp) {
        let Some(post) = self.open_post() else { return };
        let was_fair = post.opened_at.is_some_and(|at| running_time.since(at) >= FAIR_CHANCE);
        if post.message.is_none() || !was_fair {
            return;
        }
        match post.reached {
            Reached::Nothing => (self.streak, self.idle_days) = (0, self.idle_days + 1),
            Reached::Attempt => self.streak = 0,
            Reached::Solution => {}
        }
        if self.idle_days >= MOST_IDLE_DAYS {
            self.status = Status::Idle;
        }
    }

    /// Closes the open puzzle, and drops the one before it.
    pub fn close(&mut self) {
        if let Some(post) = self.open_post() {
            post.is_open = false;
            post.revision += 1;
            self.posts.drain(..self.posts.len() - 1);
        }
    }

    /// Opens a day's puzzle in place of the last.
    pub fn open(&mut self, day: u32, puzzle: u32, running_time: Timestamp) {
        self.close();
        self.posts.push(Post {
            day,
            puzzle,
            channel: self.channel,
            message: None,
            opened_at: Some(running_time),
            is_open: true,
            reached: Reached::Nothing,
            revision: 0,
            edited_at: None,
        });
    }

    /// Records how far one member has got with the open puzzle.
    pub fn record(&mut self, reached: Reached) {
        let Some(post) = self.open_post() else { return };
        let before = post.reached;
        post.reached = before.max(reached);
        if reached == Reached::Solution {
            post.revision += 1;
            self.streak += u32::from(before != Reached::Solution);
        }
        self.idle_days = 0;
    }
}

impl Post {
    /// How long the message must still be left alone.
    pub fn wait_before_edit(&self, now: Timestamp) -> Duration {
        // An edit that seems to lie ahead dates from before the clock was set back.
        let last = self.edited_at.filter(|&at| at <= now);
        last.map_or(Duration::ZERO, |at| (at + BETWEEN_EDITS).since(now))
    }
}

/// The id of a server's puzzle for a day. Each server goes through all those of its rule set, from
/// a starting point of its own, and passes over any that `/puzzle` gives around that day.
pub fn choose(server: ServerId, rules: Rules, day: u32) -> Option<u32> {
    // A server's day can begin before the same date in UTC, and end two dates after it.
    let public: Vec<_> =
        (day.saturating_sub(1)..=day + 2).filter_map(|day| puzzles::daily(day, rules)).collect();
    let ids: Vec<_> = puzzles::of_rules(rules).iter().map(|listing| listing.id).collect();
    let start = puzzles::turn_of(day, ids.len()) + server.0 as u32 as usize;
    let mut in_turn = ids.iter().cycle().skip(start % ids.len().max(1)).take(ids.len());
    in_turn.find(|id| !public.contains(id)).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use daliz_engine::Puzzle;

    use super::*;

    const TODAY: u32 = 20_819;
    const MIDNIGHT: Timestamp = Timestamp(TODAY as i64 * 86_400_000);

    fn at(hour: u8) -> DailyPuzzle {
        DailyPuzzle::new(ServerId(1), ChannelId(2), TimeOfDay::hour(hour))
    }

    #[test]
    fn a_year_of_puzzles_keeps_to_the_rule_set_and_avoids_the_public_one() {
        for rules in Rules::ALL {
            let mut seen = BTreeSet::new();
            for day in TODAY..TODAY + 365 {
                let id = choose(ServerId(u64::MAX), rules, day).unwrap();
                assert_eq!(Puzzle::get(id).unwrap().record.position().setup().rules(), rules);
                seen.insert(id);
            }
            assert!(seen.len() >= 363, "{rules}: {}", seen.len());
            let mut servers = (0..puzzles::of_rules(rules).len() as u64).map(ServerId);
            assert!(
                servers.all(|server| choose(server, rules, TODAY) != puzzles::daily(TODAY, rules))
            );
        }
    }

    #[test]
    fn every_date_gets_one_puzzle_even_at_an_hour_that_the_clocks_skip_or_repeat() {
        let (zone, mut daily, mut now) = ("Europe/Berlin".parse().unwrap(), at(2), MIDNIGHT);
        for day in TODAY..TODAY + 365 {
            now = daily.next_at(zone, now).unwrap();
            assert_eq!(daily.due_day(zone, now), Some(day));
            daily.open(day, 0, now);
            assert_eq!(daily.due_day(zone, now + HOUR), None);
        }
        assert_eq!(daily.posts.len(), 2);
    }

    #[test]
    fn a_late_puzzle_is_posted_on_its_own_date_or_soon_after_its_hour() {
        let due = |hour, hours_on| at(hour).due_day(Zone::UTC, MIDNIGHT + HOUR * hours_on);
        assert_eq!([due(9, 23), due(9, 25)], [Some(TODAY), None]);
        assert_eq!([due(23, 25), due(23, 31)], [Some(TODAY), None]);
    }
}
