//! Each kind of reply as the requests that carry it.

use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::{all::MessageFlags, http::Route};
use tokio::task::JoinHandle;

use super::incoming::Address;
use crate::{
    commands::{self, Response},
    delivery::{Arrival, Delivery, Undelivered, Way},
    discord::rest::{
        client::{Path, Rest},
        failure::Failure,
        outgoing::{Callback, Payload},
    },
    ids::MessageId,
    protocol::{Action, Pressed, Reply, Request, Shown},
    service::App,
    text::{Language, phrase},
};

pub struct Answerer {
    app: Arc<App>,
    rest: Arc<Rest>,
}

impl Answerer {
    pub fn new(app: Arc<App>, rest: Arc<Rest>) -> Self {
        Self { app, rest }
    }

    /// `drawing` is the response's news, if that is being drawn already.
    pub async fn deliver(
        &self,
        request: &Request,
        to: &Address,
        response: Response,
        drawing: Option<JoinHandle<anyhow::Result<Payload>>>,
    ) -> Result<(), Failure> {
        let Response { reply, languages, claim: _claim } = response;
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
            Reply::Replace(message) => {
                return self.update(request, to, public(message).await?).await;
            }
            Reply::Later { shown, work } => {
                self.defer(to, shown).await?;
                let message = work.await.unwrap_or_else(|error| commands::failure(request, &error));
                let payload = if shown == Shown::Publicly {
                    public(message).await?
                } else {
                    private(message).await?
                };
                return self
                    .rest
                    .persist(Method::PATCH, original(to), Some(payload))
                    .await
                    .map(drop);
            }
            Reply::Announce { message, notice, pressed } => {
                let spent = matches!(pressed, Pressed::IsDeleted);
                let news = match drawing {
                    Some(drawing) => drawing.await.map_err(anyhow::Error::from)??,
                    None => public(message).await?,
                };
                let sent = self.announce(request, to, news, pressed, languages.private).await;
                let was_made_private = matches!(sent, Ok(Err(Undelivered::NeedsReply)));
                let (delivery, sent) = match sent {
                    Ok(delivery) => (delivery, Ok(())),
                    Err(failure) => (Err(Undelivered::Failed(failure.to_string())), Err(failure)),
                };
                self.app.reply_ended(notice, delivery);
                if spent {
                    // If this fails, the message's buttons are merely stale.
                    let _ = self.rest.send(Method::DELETE, original(to), None).await;
                }
                if was_made_private {
                    let why = private(phrase!("forced-private").into()).await?.private();
                    self.rest.post(follow_up(to), why).await?;
                }
                return sent;
            }
        };
        self.callback(to, kind, payload).await
    }

    pub async fn callback(
        &self,
        to: &Address,
        kind: Callback,
        body: Payload,
    ) -> Result<(), Failure> {
        self.rest.post(callback(to), body.into_callback(kind)).await.map(drop)
    }

    /// Promises an answer. If only Discord's own answer was lost, the promise stands.
    async fn defer(&self, to: &Address, shown: Shown) -> Result<(), Failure> {
        let empty = Payload::from(json!({}));
        let (kind, payload) = match shown {
            Shown::Privately => (Callback::Defer, empty.private()),
            Shown::Publicly => (Callback::Defer, empty),
            Shown::InPlace => (Callback::Acknowledge, empty),
        };
        match self.callback(to, kind, payload).await {
            Err(Failure::Unsure(_)) => Ok(()),
            sure => sure,
        }
    }

    async fn update(
        &self,
        request: &Request,
        to: &Address,
        payload: Payload,
    ) -> Result<(), Failure> {
        self.callback(to, Callback::Update, payload).await?;
        self.note_pressed(request, to);
        Ok(())
    }

    /// After an acknowledgement or an update, the token's original message is the one pressed.
    fn note_pressed(&self, request: &Request, to: &Address) {
        if let Some(pressed) = request.pressed_message {
            self.rest.note_token(pressed, original(to));
        }
    }

    /// What became of a message that was meant for the whole channel. A server without the bot can
    /// keep a user's replies from everyone else.
    fn delivery(&self, request: &Request, message: &Value) -> Delivery {
        let flags = MessageFlags::from_bits_truncate(message["flags"].as_u64().unwrap_or_default());
        if flags.contains(MessageFlags::EPHEMERAL) {
            return Err(Undelivered::NeedsReply);
        }
        Ok(self.arrival(request, message["id"].as_str().and_then(|id| id.parse().ok())))
    }

    fn arrival(&self, request: &Request, message: Option<MessageId>) -> Arrival {
        Arrival::new(Way::Reply, request.place.channel, message, self.app.clock.now())
    }

    /// Sends the news. That takes at most one of the token's five follow-ups.
    async fn announce(
        &self,
        request: &Request,
        to: &Address,
        news: Payload,
        pressed: Pressed,
        language: Language,
    ) -> Result<Delivery, Failure> {
        match pressed {
            _ if matches!(request.action, Action::Command(_)) => {
                return self.reply(request, to, news).await;
            }
            Pressed::BecomesNews => {
                self.update(request, to, news).await?;
                return Ok(Ok(self.arrival(request, request.pressed_message)));
            }
            Pressed::Becomes(message) => {
                self.update(request, to, Payload::drawn(*message, language).await?).await?
            }
            // A reply would leave this token no way to tidy the pressed message.
            Pressed::Stays | Pressed::IsDeleted => {
                self.defer(to, Shown::InPlace).await?;
                self.note_pressed(request, to);
            }
        }
        // An edit notifies nobody, so the news goes in a message of its own.
        let delivery = self.delivery(request, &self.rest.post(follow_up(to), news).await?.body);
        if let Ok(Arrival { message: Some(id), .. }) = delivery {
            let Path(webhook) = follow_up(to).into();
            self.rest.note_token(id, Path(format!("{webhook}/messages/{id}")));
        }
        Ok(delivery)
    }

    async fn reply(
        &self,
        request: &Request,
        to: &Address,
        payload: Payload,
    ) -> Result<Delivery, Failure> {
        let Path(path) = callback(to).into();
        let path = Path(format!("{path}?with_response=true"));
        let delivery = match self.rest.post(path, payload.into_callback(Callback::Message)).await {
            Ok(answer) if answer.body["interaction"]["response_message_ephemeral"] == true => {
                Err(Undelivered::NeedsReply)
            }
            Ok(answer) => match self.delivery(request, &answer.body["resource"]["message"]) {
                unnamed @ Ok(Arrival { message: None, .. }) => self
                    .rest
                    .get(original(to))
                    .await
                    .map_or(unnamed, |found| self.delivery(request, &found.body)),
                known => known,
            },
            // If Discord's answer is lost, the reply may exist, and must not be posted twice.
            Err(unsure @ Failure::Unsure(_)) => {
                self.delivery(request, &self.rest.get(original(to)).await.map_err(|_| unsure)?.body)
            }
            Err(failure) => return Err(failure),
        };
        if let Ok(Arrival { message: Some(id), .. }) = delivery {
            self.rest.note_token(id, original(to));
        }
        Ok(delivery)
    }
}

fn follow_up(to: &Address) -> Route<'_> {
    Route::WebhookFollowupMessages { application_id: to.application, token: &to.token }
}

fn callback(to: &Address) -> Route<'_> {
    Route::InteractionResponse { interaction_id: to.id, token: &to.token }
}

fn original(to: &Address) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse { application_id: to.application, token: &to.token }
}
