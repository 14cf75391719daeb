//! From an interaction to its answer.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use reqwest::Method;
use serde_json::json;
use serenity::{all::Interaction, futures::FutureExt, http::Route};

use super::{
    courier::Courier,
    incoming::{self, Address},
    outgoing::{Callback, Payload},
    recent::{Seen, Underway},
    rest::{Failure, Rest},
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
/// With no more than this in flight, nothing is gained by settling notices in batches.
const QUIET: usize = 1;

pub struct Responder {
    app: Arc<App>,
    rest: Arc<Rest>,
    courier: Arc<Courier>,
    seen: Seen,
    underway: Underway,
    /// The commands being carried out.
    working: Gauge,
    turned_away: AtomicUsize,
    /// Those, and the ones that are being turned away.
    pub in_flight: Gauge,
}

impl Responder {
    pub fn new(app: Arc<App>, rest: Arc<Rest>, courier: Arc<Courier>) -> Self {
        let (seen, underway, working, turned_away, in_flight) = Default::default();
        Self { app, rest, courier, seen, underway, working, turned_away, in_flight }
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

    async fn deliver(
        &self,
        request: &Request,
        to: &Address,
        reply: Reply,
        languages: Languages,
    ) -> Result<(), Failure> {
        let public = |message| Payload::drawn(message, languages.public);
        let private = |message| Payload::drawn(message, languages.private);
        let (kind, payload) = match reply {
            Reply::Choices(choices) => {
                (Callback::Choices, Payload::choices(&choices, languages.private))
            }
            // Autocomplete cannot be answered with a refusal.
            _ if matches!(request.action, Action::Suggest { .. }) => {
                (Callback::Choices, Payload::choices(&[], languages.private))
            }
            Reply::Private(message) => (Callback::Message, private(message).await?.private()),
            Reply::Public(message) => (Callback::Message, public(message).await?),
            Reply::Replace(message) if request.pressed_privately() => {
                (Callback::Update, private(message).await?)
            }
            Reply::Replace(message) => (Callback::Update, public(message).await?),
            Reply::Later { private: secret, work } => {
                let thinking = Payload::from(json!({}));
                self.callback(
                    to,
                    Callback::Defer,
                    if secret { thinking.private() } else { thinking },
                )
                .await?;
                let message = work.await.unwrap_or_else(|error| commands::failure(request, &error));
                let payload =
                    if secret { private(message).await? } else { public(message).await? };
                return self.rest.send(Method::PATCH, original(to), Some(payload)).await.map(drop);
            }
            Reply::Announce(message, notice) => {
                let sent = if request.pressed_privately() {
                    self.close_and_follow_up(to, public(message).await?, languages.private).await
                } else {
                    self.answer_surely(to, public(message).await?).await
                };
                if let Some(notice) = notice {
                    self.courier.report_reply(notice, sent.is_ok());
                    if sent.is_err() || self.working.count() <= QUIET {
                        self.app.courier.wake();
                    }
                }
                self.retire_pressed(to).await;
                return sent;
            }
        };
        self.callback(to, kind, payload).await
    }

    async fn callback(&self, to: &Address, kind: Callback, body: Payload) -> Result<(), Failure> {
        let route = Route::InteractionResponse { interaction_id: to.id, token: &to.token };
        self.rest.post(route, body.into_callback(kind)).await.map(drop)
    }

    /// If Discord's answer is lost, asks whether the reply exists, so that it is not posted twice.
    async fn answer_surely(&self, to: &Address, payload: Payload) -> Result<(), Failure> {
        match self.callback(to, Callback::Message, payload).await {
            Err(unsure @ Failure::Unsure(_)) => {
                self.rest.get(original(to)).await.map(drop).map_err(|_| unsure)
            }
            sure => sure,
        }
    }

    /// An edit notifies nobody, so the news goes in a message of its own.
    async fn close_and_follow_up(
        &self,
        to: &Address,
        payload: Payload,
        language: Language,
    ) -> Result<(), Failure> {
        let done = Payload::drawn(phrase!("done").into(), language).await?;
        self.callback(to, Callback::Update, done).await?;
        let route =
            Route::WebhookFollowupMessages { application_id: to.application, token: &to.token };
        self.rest.post(route, payload).await.map(drop)
    }

    /// Takes the buttons off the message that led to the news. Stale buttons are harmless, so
    /// this yields to notices and may fail.
    async fn retire_pressed(&self, to: &Address) {
        let Some((channel_id, message_id)) = to.pressed else { return };
        if self.courier.spare_request() {
            let edit = json!({ "components": [], "allowed_mentions": { "parse": [] } });
            let route = Route::ChannelMessage { channel_id, message_id };
            if let Err(failure) = self.rest.send(Method::PATCH, route, Some(edit.into())).await {
                tracing::debug!("outdated buttons stay: {failure}");
            }
        }
    }
}

fn original(to: &Address) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse { application_id: to.application, token: &to.token }
}
