//! What the commands and the workers share.

use std::{
    collections::HashSet,
    sync::{Arc, atomic::AtomicBool},
};

use parking_lot::Mutex;

use super::runtime::{
    post_order::{CarriedNotice, PostOrder},
    reports::{JobResult, Report},
    slow_jobs::SlowJobs,
    waker::Waker,
};
use crate::{
    game::{Arrival, Event, Game, Way},
    ids::{ChannelId, GameId, JobId, MessageId, UserId},
    store::{Destination, Job, Store, Subject},
    text::Names,
    time::Clock,
};

/// So many reports are enough to share the cost of a commit, and too few to keep moves waiting.
const REPORTS_A_BATCH: usize = 16;

pub struct App {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    /// The bot's own user, who plays for the computer.
    pub me: UserId,
    pub names: Names,
    pub outbox: Waker,
    pub clocks: Waker,
    pub computer: Waker,
    pub slow_jobs: SlowJobs,
    pub post_order: PostOrder,
    /// This is set when a command could not be served, until the clocks have made up for it.
    pub turned_away: AtomicBool,
    pub(super) reports: Mutex<Vec<Report>>,
    /// The games whose last change could not be saved though the database was available.
    pub(super) suspects: Mutex<HashSet<GameId>>,
}

impl App {
    pub fn new(store: Store, clock: Arc<dyn Clock>, me: UserId) -> Arc<Self> {
        Arc::new(Self {
            store,
            clock,
            me,
            names: Names::default(),
            outbox: Waker::default(),
            clocks: Waker::default(),
            computer: Waker::default(),
            slow_jobs: SlowJobs::default(),
            post_order: PostOrder::default(),
            turned_away: AtomicBool::new(false),
            reports: Mutex::default(),
            suspects: Mutex::default(),
        })
    }

    pub fn report(&self, report: Report) {
        let mut reports = self.reports.lock();
        reports.push(report);
        if reports.len() == REPORTS_A_BATCH {
            self.outbox.wake();
        }
    }

    pub fn store_reports_soon(&self) {
        if !self.reports.lock().is_empty() {
            self.outbox.wake();
        }
    }

    /// A board that a reply shows in the game's channel takes the place of the one before. Nobody
    /// is owed it, so its job is never stored, and asking for a board needs no transaction.
    pub fn board_to_show(&self, game: &Game, caller: UserId) -> CarriedNotice {
        let news = game.news(Event::Shown, game.seat_of(caller));
        let job = Job {
            id: JobId(0),
            to: game.venue().channel.map_or(Destination::Dm(caller), Destination::Channel),
            subject: Subject::News { game: game.id(), news, fallback: None },
        };
        CarriedNotice { job, place: Some(self.post_order.join(game.id())) }
    }

    pub fn reply_arrived(
        &self,
        notice: CarriedNotice,
        channel: ChannelId,
        message: Option<MessageId>,
    ) {
        let arrival = Arrival { way: Way::Reply, channel, message, at: self.clock.now() };
        self.report(Report { job: notice.job, result: JobResult::Arrived(arrival) });
    }

    /// The outbox sends the notice at once.
    pub fn reply_failed(&self, notice: CarriedNotice) {
        self.report(Report { job: notice.job, result: JobResult::RetryAt(self.clock.now()) });
        self.outbox.wake();
    }
}
