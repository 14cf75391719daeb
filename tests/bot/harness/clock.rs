//! A clock that moves only when a test moves it.

use std::{pin::Pin, time::Duration};

use daliz::{Clock, Timestamp};
use tokio::sync::watch;

/// 2027-01-01, midnight UTC.
pub const START: Timestamp = Timestamp(1_798_761_600_000);

#[derive(Default)]
pub struct ManualClock {
    passed: watch::Sender<Duration>,
}

impl ManualClock {
    pub fn advance(&self, span: Duration) {
        self.passed.send_modify(|passed| *passed += span);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        START + *self.passed.borrow()
    }

    fn sleep(&self, span: Duration) -> Pin<Box<dyn Future<Output = ()> + Send>> {
        let mut passed = self.passed.subscribe();
        let end = *passed.borrow() + span;
        Box::pin(async move { drop(passed.wait_for(|&passed| passed >= end).await) })
    }
}
