//! Taking interactions in: each once, and no more than can be answered in time.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use quick_cache::sync::{Cache, GuardResult};
use tokio_util::task::{TaskTracker, task_tracker::TaskTrackerToken};

use super::{
    answer::Answerer,
    incoming::{self, Address},
};
use crate::{
    commands::Router,
    discord::{
        parse::parse,
        rest::{
            client::Rest,
            outgoing::{Callback, Payload},
        },
    },
    ids::{InteractionId, ServerId},
    protocol::{Action, Request},
    service::background_backlog,
    text::{Language, phrase},
};

/// More commands than this, waiting for the database or a picture, could not be served within Discord's three seconds.
const CAPACITY: usize = 256;
/// Replies mostly wait for Discord, so more of them may be on their way. This bounds their memory.
const REPLIES: usize = 768;
/// Beyond this, even saying "busy" would take memory without bound, and the command is dropped.
const OVERFLOW: usize = 8 * CAPACITY;
/// The database remembers more, and across restarts, but only of interactions that changed it.
const REMEMBERED: usize = 8192;

pub struct Responder {
    pub router: Router,
    answerer: Answerer,
    /// The latest interactions. A replayed one has had its one answer, and gets no other.
    seen: Cache<InteractionId, ()>,
    /// The commands that are being carried out.
    working: TaskTracker,
    answering: TaskTracker,
    /// All events, including the commands that are being turned away.
    in_flight: TaskTracker,
    turned_away: AtomicUsize,
}

impl Responder {
    pub fn new(router: Router, rest: Arc<Rest>) -> Self {
        let in_flight = TaskTracker::new();
        // A closed tracker still counts tasks, and can be waited on.
        in_flight.close();
        Self {
            answerer: Answerer::new(router.app.clone(), rest),
            router,
            seen: Cache::new(REMEMBERED),
            working: TaskTracker::new(),
            answering: TaskTracker::new(),
            in_flight,
            turned_away: AtomicUsize::new(0),
        }
    }

    /// Resolves once no event is in flight.
    pub async fn idle(&self) {
        self.in_flight.wait().await;
    }

    /// Counts an event as in flight until the token is dropped.
    pub fn track(&self) -> TaskTrackerToken {
        self.in_flight.token()
    }

    pub async fn respond(&self, json: serde_json::Value, has_bot: impl Fn(ServerId) -> bool) {
        let read = parse("INTERACTION_CREATE", &json).and_then(|interaction| {
            incoming::read(interaction, &self.router.app.names, has_bot)
                .inspect_err(|lacking| tracing::warn!("an interaction has no {lacking}"))
                .ok()
        });
        let Some((request, address)) = read else { return self.apologise(&json).await };
        drop(json);
        if !self.is_new(request.id) {
            return;
        }
        if self.working.len() + background_backlog() >= CAPACITY || self.answering.len() >= REPLIES
        {
            return self.turn_away(&request, &address).await;
        }

        // This is boxed so that the many tasks that never get this far stay small.
        Box::pin(self.serve(request, address)).await;
    }

    fn is_new(&self, id: InteractionId) -> bool {
        match self.seen.get_value_or_guard(&id, None) {
            GuardResult::Guard(vacancy) => vacancy.insert(()).is_ok(),
            GuardResult::Value(()) | GuardResult::Timeout => false,
        }
    }

    async fn turn_away(&self, request: &Request, to: &Address) {
        self.router.app.turned_away.store(true, Ordering::Relaxed);
        if self.turned_away.fetch_add(1, Ordering::Relaxed).is_multiple_of(1000) {
            tracing::warn!(in_flight = self.in_flight.len(), "at capacity; turning commands away");
        }
        if self.in_flight.len() > OVERFLOW {
            return;
        }
        let (kind, payload) = match request.action {
            Action::Suggest { .. } => {
                (Callback::Choices, Payload::choices(&[], Language::default()))
            }
            _ => (Callback::Message, Payload::in_every_language(&phrase!("busy")).private()),
        };
        // Trying again would only add to the load.
        let _ = self.answerer.callback(to, kind, payload).await;
    }

    async fn serve(&self, request: Request, address: Address) {
        let mut drawing = None;
        // A thread with nothing else to draw can use the time that the commit waits for the disk.
        // A press gains nothing by that, since it is acknowledged first.
        let handled = self.router.handle_with_preview(&request, |news, language| {
            if background_backlog() == 0 && matches!(request.action, Action::Command(_)) {
                drawing = Some(tokio::spawn(self.answerer.rest.draw(news.clone(), language)));
            }
        });
        let response = self.working.track_future(handled).await;
        let _answering = self.answering.token();
        if let Err(failure) = self.answerer.deliver(&request, &address, response, drawing).await {
            tracing::warn!(interaction = %request.id, "a reply did not arrive: {failure}");
        }
        // With nothing else in flight, nothing is gained by storing reports in batches.
        if self.working.len() + self.answering.len() <= 1 {
            self.router.app.store_reports_soon();
        }
    }

    async fn apologise(&self, json: &serde_json::Value) {
        let Some(to) = &incoming::salvage(json) else { return };
        let apology = Payload::in_every_language(&phrase!("internal-error")).private();
        // The fault has been logged, and there is no other way to reach this user.
        let _ = self.answerer.callback(to, Callback::Message, apology).await;
    }
}
