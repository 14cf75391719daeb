//! What the commands and the workers share.

use std::{
    collections::HashSet,
    sync::{Arc, atomic::AtomicBool},
};

use parking_lot::Mutex;

use super::runtime::{
    post_order::{CarriedNotice, PostOrder},
    slow_jobs::SlowJobs,
    waker::Waker,
    watchers::Watchers,
};
use crate::{
    club::tournament::Tournament,
    delivery::{Announcement, Delivery, Destination, HostedGame, Subject, Topic, Undelivered},
    ids::{GameId, JobId, UserId},
    store::{Job, Store},
    text::Names,
    time::{Clock, Timestamp},
};

/// So many reports are enough to share the cost of a commit, and too few to keep moves waiting.
const REPORTS_A_BATCH: usize = 16;
/// No row of the outbox has this id.
const UNSTORED: JobId = JobId(0);

/// What became of one attempt at a job. Reports wait in memory, to be stored in batches.
#[derive(Clone, Debug)]
pub struct Report {
    pub job: Job,
    pub delivery: Delivery,
    /// When the job is tried again. With no time, it is done.
    pub retry_at: Option<Timestamp>,
}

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
    pub watchers: Watchers,
    /// Whether the web board is served, so that a link to it would work.
    pub has_web_board: AtomicBool,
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
            watchers: Watchers::default(),
            has_web_board: AtomicBool::new(false),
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
    pub fn board_to_show(&self, game: &HostedGame, caller: UserId) -> CarriedNotice {
        let news = game.news(Topic::Shown, game.seat_of(caller));
        let subject = Subject::News { game: game.id(), news, fallback: None };
        let job = Job { id: UNSTORED, to: game.board_place(caller), subject };
        CarriedNotice { job, place: Some(self.post_order.join(game.id())) }
    }

    /// A reply that redraws a tournament's standings is reported like the outbox's edits, because
    /// it may arrive after a newer one.
    pub fn standings_to_show(&self, tournament: &Tournament) -> CarriedNotice {
        let announcement = Announcement::Standings { revision: tournament.revision };
        let subject = Subject::Tournament { id: tournament.id, announcement };
        let job =
            Job { id: UNSTORED, to: Destination::Channel(tournament.settings.channel), subject };
        CarriedNotice { job, place: None }
    }

    /// If the reply has not carried its notice, the outbox sends that at once.
    pub fn reply_ended(&self, notice: CarriedNotice, delivery: Delivery) {
        let retry_at = delivery.is_err().then(|| self.clock.now());
        let delivery =
            delivery.map_err(|_| Undelivered::Failed("the reply did not carry it".to_owned()));
        self.report(Report { job: notice.job, delivery, retry_at });
        if retry_at.is_some() {
            self.outbox.wake();
        }
    }
}
