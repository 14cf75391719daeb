//! A clock that moves only when a test moves it.

use std::{
    pin::Pin,
    sync::atomic::{AtomicI64, Ordering},
    time::Duration,
};

use daliz::{Clock, Timestamp};
use tokio::sync::watch;

/// 2027-01-01, midnight UTC.
pub const START: Timestamp = Timestamp(1_798_761_600_000);

#[derive(Default)]
pub struct ManualClock {
    passed: watch::Sender<Duration>,
    jumped: AtomicI64,
}

impl ManualClock {
    /// Sets the wall clock forward or back, though no time passes.
    pub fn jump(&self, seconds: i64) {
        self.jumped.fetch_add(seconds * 1000, Ordering::Relaxed);
    }

    pub fn advance(&self, span: Duration) {
        self.passed.send_modify(|passed| *passed += span);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        Timestamp(START.0 + self.jumped.load(Ordering::Relaxed)) + self.uptime()
    }

    fn uptime(&self) -> Duration {
        *self.passed.borrow()
    }

    fn sleep(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let mut passed = self.passed.subscribe();
        let end = *passed.borrow() + span;
        Box::pin(async move { drop(passed.wait_for(|&passed| passed >= end).await) })
    }
}
