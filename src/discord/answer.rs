//! Each kind of reply as the requests that carry it.

use reqwest::Method;
use serde_json::json;
use serenity::http::Route;

use super::{
    incoming::{Address, Posted},
    outgoing::{Callback, Payload},
    responder::Responder,
    rest::Failure,
};
use crate::{
    commands::{self, Action, Reply, Request},
    text::{Language, Languages, phrase},
};

/// With no more than this in flight, nothing is gained by settling notices in batches.
const QUIET: usize = 1;

impl Responder {
    pub(super) async fn deliver(
        &self,
        request: &Request,
        to: &Address,
        reply: Reply,
        languages: Languages,
    ) -> Result<(), Failure> {
        self.keypads.note(request, to.pressed);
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
                for outdated in self.keypads.outdated(request, to.pressed, notice) {
                    self.remove_buttons(outdated).await;
                }
                return sent;
            }
        };
        self.callback(to, kind, payload).await
    }

    pub(super) async fn callback(
        &self,
        to: &Address,
        kind: Callback,
        body: Payload,
    ) -> Result<(), Failure> {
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

    /// Stale buttons are harmless, so this yields to notices and may fail.
    async fn remove_buttons(&self, (channel_id, message_id): Posted) {
        if self.courier.has_requests_to_spare() {
            let edit = json!({ "components": [], "allowed_mentions": { "parse": [] } });
            let route = Route::ChannelMessage { channel_id, message_id };
            if let Err(failure) =
                self.courier.request(Method::PATCH, route, Some(edit.into())).await
            {
                tracing::debug!("outdated buttons stay: {failure}");
            }
        }
    }
}

fn original(to: &Address) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse { application_id: to.application, token: &to.token }
}
