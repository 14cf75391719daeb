//! Each kind of reply as the requests that carry it.

use std::{sync::Arc, time::Duration};

use reqwest::Method;
use serde_json::json;
use serenity::http::Route;
use tokio::task::JoinHandle;

use super::{form, incoming::Address};
use crate::{
    commands::{self, Response},
    delivery::{Arrival, Delivery, Undelivered, Way},
    discord::rest::{
        client::{Path, Rest},
        failure::Failure,
        outgoing::{Callback, Payload},
    },
    ids::Host,
    protocol::{Action, Pressed, Reply, Request, Shown},
    service::App,
    store::Job,
    text::{Language, phrase},
};

/// A command whose news is posted first must still be answered within three seconds.
const POST_TIMEOUT: Duration = Duration::from_millis(1200);

pub struct Answerer {
    app: Arc<App>,
    pub(super) rest: Arc<Rest>,
}

/// A game's news, as the answer to a request.
struct News<'a> {
    job: &'a Job,
    notifies: bool,
    /// The caller's own language.
    language: Language,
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
        let public = |message| self.rest.draw(message, languages.public);
        let private = |message| self.rest.draw(message, languages.private);
        let (kind, payload) = match reply {
            Reply::Choices(choices) => {
                (Callback::Choices, Payload::choices(&choices, languages.private))
            }
            // Autocomplete cannot be answered with a refusal.
            _ if matches!(request.action, Action::Suggest { .. }) => {
                (Callback::Choices, Payload::choices(&[], languages.private))
            }
            Reply::Form(asked) => {
                let opening = form::callback(asked, languages.private);
                return self.rest.post(callback(to), opening).await.map(drop);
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
                let (is_spent, notifies) =
                    (matches!(pressed, Pressed::IsDeleted), !message.notify.is_empty());
                let picture = async {
                    match drawing {
                        Some(drawing) => drawing.await?,
                        None => public(message).await,
                    }
                };
                let news = News { job: &notice.job, notifies, language: languages.private };
                let delivery = match request.action {
                    Action::Command(_) => {
                        self.answer_command(request, to, news, picture.await?).await
                    }
                    _ => self.answer_press(request, to, news, picture, pressed).await,
                };
                self.app.reply_ended(notice, delivery.clone());
                if is_spent {
                    // If this fails, the message's buttons are merely stale.
                    let _ = self.rest.send(Method::DELETE, original(to), None).await;
                }
                return match delivery {
                    Ok(_) => Ok(()),
                    Err(Undelivered::NeedsReply) => {
                        let why = private(phrase!("forced-private").into()).await?.private();
                        self.rest.post(follow_up(to), why).await.map(drop)
                    }
                    Err(why) => Err(Failure::Unsure(why.to_string())),
                };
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
        self.keep_token_for_pressed(request, to);
        Ok(())
    }

    /// After an acknowledgement or an update, the token's original message is the one pressed.
    fn keep_token_for_pressed(&self, request: &Request, to: &Address) {
        if let Some(pressed) = request.pressed_message {
            self.rest.keep_token(pressed, original(to));
        }
    }

    /// Whether the news must notify someone whom a reply's mention may not reach.
    async fn needs_post(&self, request: &Request, news: &News<'_>) -> bool {
        match request.parent {
            _ if !news.notifies || request.place.server().is_none() => false,
            Some(parent) => self.rest.is_forum(parent).await,
            None => request.in_private_thread,
        }
    }

    async fn post(&self, request: &Request, news: &News<'_>, payload: &Payload) -> Delivery {
        let is_quiet = request.place.host == Host::Bot && !news.notifies;
        let payload = if is_quiet { payload.clone().quiet() } else { payload.clone() };
        self.rest.send_post(request.place.channel, payload, news.job.nonce()).await
    }

    /// The reply itself is the news, wherever it can notify.
    async fn answer_command(
        &self,
        request: &Request,
        to: &Address,
        news: News<'_>,
        payload: Payload,
    ) -> Delivery {
        if !self.needs_post(request, &news).await {
            return self.reply(request, to, payload).await;
        }
        let posted = tokio::time::timeout(POST_TIMEOUT, self.post(request, &news, &payload)).await;
        let posted = posted.unwrap_or(Err(Undelivered::Failed("the post is slow".to_owned())));
        if posted.as_ref().is_err_and(|why| !why.may_pass()) {
            return muted(self.reply(request, to, payload).await);
        }
        // Discord wants an answer, but the caller needs none once the news is there.
        let done = self.rest.draw(phrase!("done").into(), news.language).await?.private();
        if self.callback(to, Callback::Message, done).await.is_ok() && posted.is_ok() {
            let _ = self.rest.send(Method::DELETE, original(to), None).await;
        }
        posted
    }

    /// An edit notifies nobody, so the news goes in a message of its own. An ordinary message is
    /// best: its nonce makes it safe to repeat, and it is not drawn as a reply to the pressed
    /// message, which is about to be deleted. A follow-up costs none of the bot's requests.
    async fn answer_press(
        &self,
        request: &Request,
        to: &Address,
        news: News<'_>,
        picture: impl Future<Output = anyhow::Result<Payload>>,
        pressed: Pressed,
    ) -> Delivery {
        let channel = request.place.channel;
        let shows_board = matches!(pressed, Pressed::Stays) && request.pressed_message.is_some();
        match pressed {
            Pressed::BecomesNews => {
                self.update(request, to, picture.await?).await?;
                return Ok(Arrival::new(
                    Way::Reply,
                    channel,
                    request.pressed_message,
                    self.app.clock.now(),
                ));
            }
            Pressed::Becomes(message) => {
                self.update(request, to, self.rest.draw(*message, news.language).await?).await?
            }
            // A reply would leave this token no way to tidy the pressed message.
            Pressed::Stays | Pressed::IsDeleted => {
                self.defer(to, Shown::InPlace).await?;
                self.keep_token_for_pressed(request, to);
            }
        }
        // The picture is drawn only now, so that it does not wait in memory for the acknowledgement.
        let payload = picture.await?;
        let (needs_post, is_chat) =
            (self.needs_post(request, &news).await, request.place.host == Host::Others);
        if !is_chat && request.bot_can_post() && (needs_post || self.rest.is_mostly_idle()) {
            match self.post(request, &news, &payload).await {
                Err(Undelivered::Limited(_)) if !needs_post => {}
                Err(why) if !why.may_pass() => {}
                // The outbox repeats a post that may have failed, with the same nonce.
                posted => return posted,
            }
        }
        let for_edit = (is_chat && shows_board).then(|| payload.clone());
        let delivery = self.rest.send_follow_up(follow_up(to).into(), channel, payload).await;
        match delivery {
            Err(Undelivered::Limited(_)) if is_chat => {
                self.rest.keep_follow_up(news.job.id, follow_up(to))
            }
            // Nothing else can show the move in a chat. An edit is safe to make, and a DM notifies.
            Err(Undelivered::Failed(_) | Undelivered::Refused(_)) if for_edit.is_some() => {
                let _ = self.rest.send(Method::PATCH, original(to), for_edit).await;
            }
            _ => {}
        }
        if needs_post { muted(delivery) } else { delivery }
    }

    async fn reply(&self, request: &Request, to: &Address, payload: Payload) -> Delivery {
        let Path(path) = callback(to).into();
        let path = Path(format!("{path}?with_response=true"));
        let arrival = |message| self.rest.reply_arrival(request.place.channel, &message);
        let found = async || self.rest.get(original(to)).await.map(|found| found.body);
        let arrival = match self.rest.post(path, payload.into_callback(Callback::Message)).await {
            Ok(answer) if answer.body["interaction"]["response_message_ephemeral"] == true => {
                return Err(Undelivered::NeedsReply);
            }
            Ok(mut answer) => match arrival(answer.body["resource"]["message"].take())? {
                unnamed @ Arrival { message: None, .. } => {
                    found().await.map_or(Ok(unnamed), arrival)?
                }
                named => named,
            },
            // If Discord's answer is lost, the reply may exist, and must not be posted twice.
            Err(unsure @ Failure::Unsure(_)) => arrival(found().await.map_err(|_| unsure)?)?,
            Err(failure) => return Err(failure.into()),
        };
        if let Some(id) = arrival.message {
            self.rest.keep_token(id, original(to));
        }
        Ok(arrival)
    }
}

fn muted(reply: Delivery) -> Delivery {
    reply.map(|arrival| Arrival { way: Way::MutedReply, ..arrival })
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
