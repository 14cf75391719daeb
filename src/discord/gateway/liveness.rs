//! Whether the gateway is really there.
//!
//! A connection can die with no error, so each shard must keep showing signs of life: events, or
//! answered heartbeats.

use std::collections::HashMap;

use tokio::sync::watch;

use super::runner::RunnerHandle;
use crate::{time::Timestamp, workers::Status};

// How long a silent shard takes to count as down, and then as dead, in ticks of half a second.
// Ticks are counted because the wall clock can jump. Heartbeats are normally about 41 seconds
// apart.
const DOWN_AFTER: u32 = 100;
const DEAD_AFTER: u32 = 240;
/// How many ticks a shard that has ignored a heartbeat gets to recover before it is restarted.
const LAST_CHANCE: u32 = 20;

#[derive(Default)]
pub struct Liveness(watch::Sender<State>);

#[derive(Default)]
struct State {
    shards: HashMap<u32, Shard>,
    /// When the earliest interruption since the last [`Liveness::take_status`] began.
    broken_at: Option<Timestamp>,
}

#[derive(Default)]
struct Shard {
    /// The shard's runner, while its session is connected.
    runner: Option<RunnerHandle>,
    up: bool,
    heard_at: Option<Timestamp>,
    silent_ticks: u32,
    sequence: u64,
}

impl Shard {
    fn hear(&mut self, now: Timestamp) {
        (self.up, self.heard_at, self.silent_ticks) = (true, Some(now), 0);
    }

    fn interrupt(&mut self, broken_at: &mut Option<Timestamp>) {
        if std::mem::take(&mut self.up) {
            *broken_at = broken_at.iter().copied().chain(self.heard_at).min();
        }
    }

    fn is_quiet(&self, since: Timestamp) -> bool {
        self.runner.is_some() && self.heard_at < Some(since)
    }
}

impl Liveness {
    /// Starts again with `count` shards, none of them connected.
    pub fn expect(&self, count: u32) {
        self.0.send_modify(|State { shards, broken_at }| {
            shards.values_mut().for_each(|shard| shard.interrupt(broken_at));
            *shards = (0..count).map(|id| (id, Shard::default())).collect();
        });
    }

    pub fn connected(&self, id: u32, runner: RunnerHandle, now: Timestamp) {
        self.0.send_modify(|state| {
            let shard = state.shards.entry(id).or_default();
            shard.runner = Some(runner);
            shard.hear(now);
        });
    }

    pub fn disconnected(&self, id: u32) {
        self.0.send_modify(|State { shards, broken_at }| {
            let shard = shards.entry(id).or_default();
            shard.runner = None;
            shard.interrupt(broken_at);
        });
    }

    /// Records a sign of life: an event with its sequence number, or a heartbeat's answer without.
    pub fn heard(&self, id: u32, sequence: Option<u64>, now: Timestamp) {
        self.0.send_modify(|state| {
            let shard = state.shards.entry(id).or_default();
            shard.sequence = sequence.unwrap_or(shard.sequence);
            if shard.runner.is_some() {
                shard.hear(now);
            }
        });
    }

    /// Adds a tick to each shard's silence, and abandons the runner of any shard that has died.
    pub fn tick(&self) {
        self.0.send_modify(|State { shards, broken_at }| {
            for shard in shards.values_mut() {
                let Some(runner) = &shard.runner else { continue };
                shard.silent_ticks += 1;
                if shard.silent_ticks >= DEAD_AFTER {
                    runner.abandoned.cancel();
                }
                if shard.silent_ticks >= DOWN_AFTER {
                    shard.interrupt(broken_at);
                }
            }
        });
    }

    /// Sends a heartbeat on each shard that has been silent from `since` on, and waits until all of
    /// them have answered.
    pub async fn ping_quiet_shards(&self, since: Timestamp) {
        for shard in self.0.borrow().shards.values().filter(|shard| shard.is_quiet(since)) {
            shard.runner.iter().for_each(|runner| runner.send_heartbeat(shard.sequence));
        }
        let all_heard = |state: &State| !state.shards.values().any(|shard| shard.is_quiet(since));
        let _ = self.0.subscribe().wait_for(all_heard).await;
    }

    /// Marks the shards that did not answer a ping as down, and restarts them soon unless they
    /// recover.
    pub fn mark_quiet_shards_down(&self, since: Timestamp) {
        self.0.send_modify(|State { shards, broken_at }| {
            for shard in shards.values_mut().filter(|shard| shard.is_quiet(since)) {
                shard.interrupt(broken_at);
                shard.silent_ticks = shard.silent_ticks.max(DEAD_AFTER - LAST_CHANCE);
            }
        });
    }

    pub fn take_status(&self) -> Status {
        let mut status = Status { up: false, broken_at: None };
        self.0.send_modify(|State { shards, broken_at }| {
            status.up = !shards.is_empty() && shards.values().all(|shard| shard.up);
            status.broken_at = broken_at.take();
        });
        status
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_is_an_outage_from_the_last_sign_of_life_and_then_a_death() {
        let (liveness, runner) = (Liveness::default(), RunnerHandle::default());
        liveness.expect(1);
        liveness.connected(0, runner.clone(), Timestamp(1));
        liveness.heard(0, None, Timestamp(2));
        assert_eq!(liveness.take_status(), Status { up: true, broken_at: None });
        let died = (1..=DEAD_AFTER).find(|_| {
            liveness.tick();
            runner.abandoned.is_cancelled()
        });
        assert_eq!(died, Some(DEAD_AFTER));
        assert_eq!(liveness.take_status(), Status { up: false, broken_at: Some(Timestamp(2)) });
    }

    #[test]
    fn heartbeats_alone_keep_a_quiet_shard_up_but_every_shard_counts() {
        let liveness = Liveness::default();
        liveness.expect(2);
        liveness.connected(0, RunnerHandle::default(), Timestamp(0));
        for _ in 0..10 {
            (0..83).for_each(|_| liveness.tick());
            liveness.heard(0, None, Timestamp(0));
        }
        assert_eq!(liveness.take_status(), Status { up: false, broken_at: None });
        liveness.connected(1, RunnerHandle::default(), Timestamp(0));
        assert_eq!(liveness.take_status(), Status { up: true, broken_at: None });
    }
}
