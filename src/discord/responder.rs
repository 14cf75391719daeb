//! Taking interactions in: each once, and no more than can be answered in time.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use serenity::{all::Interaction, futures::FutureExt};

use super::{
    courier::Courier,
    incoming::{self, Address},
    keypads::Keypads,
    outgoing::{Callback, Payload},
    recent::{Seen, Underway},
    rest::Rest,
};
use crate::{
    app::App,
    commands::{self, Action, Reply, Request},
    text::{Language, Languages, phrase},
    worker::Gauge,
};

/// Commands in flight. A longer queue could not be served within Discord's three seconds.
const CAPACITY: usize = 256;
/// Beyond this, even saying "busy" would take memory without bound, and the command is dropped.
const OVERFLOW: usize = 8 * CAPACITY;

pub struct Responder {
    pub(super) app: Arc<App>,
    pub(super) rest: Arc<Rest>,
    pub(super) courier: Arc<Courier>,
    pub(super) keypads: Keypads,
    seen: Seen,
    underway: Underway,
    /// The commands being carried out.
    pub(super) working: Gauge,
    turned_away: AtomicUsize,
    /// Those, and the ones that are being turned away.
    pub in_flight: Gauge,
}

impl Responder {
    pub fn new(app: Arc<App>, rest: Arc<Rest>, courier: Arc<Courier>) -> Self {
        let (keypads, seen, underway, working, turned_away, in_flight) = Default::default();
        Self { app, rest, courier, keypads, seen, underway, working, turned_away, in_flight }
    }

    pub async fn respond(&self, interaction: Interaction) {
        let _entry = self.in_flight.enter();
        let Some((request, address)) = incoming::read(interaction, &self.app.names) else {
            return tracing::warn!("ignored a kind of interaction that the bot never asks for");
        };
        if !self.seen.is_new(request.id) {
            return;
        }
        if self.working.count() >= CAPACITY {
            return self.turn_away(&request, &address).await;
        }
        let _working = self.working.enter();
        // Boxed, so that the many tasks that never get this far stay small.
        Box::pin(self.serve(request, address)).await;
    }

    async fn turn_away(&self, request: &Request, to: &Address) {
        self.app.turned_away.store(true, Ordering::Relaxed);
        if self.turned_away.fetch_add(1, Ordering::Relaxed).is_multiple_of(1000) {
            tracing::warn!(in_flight = CAPACITY, "at capacity; turning commands away");
        }
        if self.in_flight.count() > OVERFLOW {
            return;
        }
        let (kind, payload) = match request.action {
            Action::Suggest { .. } => {
                (Callback::Choices, Payload::choices(&[], Language::default()))
            }
            _ => (Callback::Message, Payload::in_every_language(&phrase!("busy")).private()),
        };
        // Trying again would only add to the load.
        let _ = self.callback(to, kind, payload).await;
    }

    async fn serve(&self, request: Request, address: Address) {
        let claim = self.underway.claim(&request);
        let (reply, languages) = match claim {
            Some(_) => self.handle(&request).await,
            None => {
                let (server, user) = (request.place.server, Some(request.caller));
                let languages = self.app.store.read().languages(server, user).await;
                (Reply::Private(phrase!("still-working").into()), languages.unwrap_or_default())
            }
        };
        if let Err(failure) = self.deliver(&request, &address, reply, languages).await {
            tracing::warn!(interaction = %request.id, "a reply did not arrive: {failure}");
        }
    }

    pub async fn apologise(&self, to: &Address) {
        let apology = Payload::in_every_language(&phrase!("internal-error")).private();
        // The fault has been logged, and there is no other way to reach this user.
        let _ = self.callback(to, Callback::Message, apology).await;
    }

    async fn handle(&self, request: &Request) -> (Reply, Languages) {
        let handled = AssertUnwindSafe(commands::handle(&self.app, request)).catch_unwind().await;
        handled.unwrap_or_else(|_| {
            tracing::error!(interaction = %request.id, "a command panicked");
            (Reply::Private(phrase!("internal-error").into()), Languages::default())
        })
    }
}
