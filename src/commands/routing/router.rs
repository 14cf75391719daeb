//! Carrying out one request, from its route to its commit.

use std::{
    collections::HashSet,
    panic::AssertUnwindSafe,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures_util::FutureExt;
use parking_lot::Mutex;

use super::{
    context::{MayWrite, Stop},
    directory::Directory,
    routes::Routes,
};
use crate::{
    delivery::Undelivered,
    ids::{ChannelId, UserId},
    protocol::{Action, CommandSpec, Invocation, Message, Reply, Request, Row},
    service::App,
    store::{self, Damaged, NotSaved},
    text::{Language, Languages, phrase},
};

/// How long a reply waits for an earlier message of its game. Discord allows three seconds in all.
const ORDER_PATIENCE: Duration = Duration::from_secs(1);

type Typed = (UserId, ChannelId, Invocation);

pub struct Router {
    pub app: Arc<App>,
    pub routes: Routes,
    specs: Arc<[CommandSpec]>,
    directory: Arc<dyn Directory>,
    /// The commands that may run only one at a time, and have yet to be answered.
    unanswered: Arc<Mutex<HashSet<Typed>>>,
}

pub struct Response {
    pub reply: Reply,
    pub languages: Languages,
    /// Hold this until the reply has been sent.
    pub claim: Option<Claim>,
}

/// A command's entry among the unanswered, which is removed on drop.
pub struct Claim(Arc<Mutex<HashSet<Typed>>>, Typed);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.lock().remove(&self.1);
    }
}

impl Router {
    pub fn new(app: Arc<App>, routes: Routes, directory: Arc<dyn Directory>) -> Self {
        let specs = routes.specs().cloned().collect();
        Self { app, routes, specs, directory, unanswered: Arc::default() }
    }

    /// Carries a request out. What it changes is committed before the reply is returned.
    pub async fn handle(&self, request: &Request) -> Response {
        self.handle_with_preview(request, |_, _| {}).await
    }

    /// Like [`Self::handle`], but passes any news to `preview` before the commit, so that its
    /// picture can be drawn meanwhile. Only the response says whether to send it.
    pub async fn handle_with_preview(
        &self,
        request: &Request,
        preview: impl FnOnce(&Message, Language),
    ) -> Response {
        let mut cx = MayWrite::new(
            self.app.clone(),
            self.directory.clone(),
            self.specs.clone(),
            request.clone(),
        );
        let mut claim = None;
        let routed = async {
            let claimed = self.claim(request);
            cx.learn_languages().await?;
            claim = claimed?;
            match self.routes.dispatch(&mut cx, &request.action).await? {
                Reply::Public(message) if !message.notify.is_empty() => {
                    let now = cx.now;
                    let resting = cx.db().in_quiet_hours(&message.notify, now).await?;
                    Ok(Reply::Public(message.without_disturbing(|user| resting.contains(&user))))
                }
                reply => Ok::<_, Stop>(reply),
            }
        };
        let routed = AssertUnwindSafe(routed).catch_unwind().await;
        let languages = cx.languages;
        if let Ok(Ok(Reply::Announce { message, .. })) = &routed {
            preview(message, languages.public);
        }
        let handled = match routed {
            Ok(Ok(reply)) => cx.commit().await.map(|()| reply),
            // A refused request is recorded too. Otherwise its replay could arrive later and
            // succeed.
            Ok(Err(Stop::Refused(message))) => cx.commit().await.map(|()| Reply::Private(message)),
            Ok(Err(Stop::Failed(error))) => Err(error),
            Err(_) => Err(anyhow::anyhow!("it panicked")),
        };
        if handled.as_ref().is_err_and(store::is_unavailable) {
            self.app.turned_away.store(true, Ordering::Relaxed);
        }
        let reply = handled.unwrap_or_else(|error| Reply::Private(failure(request, &error)));
        debug_assert!(self.knows_buttons_of(&reply), "a button has no route");
        let mut reply = self.in_order(reply).await;
        match &mut reply {
            Reply::Private(message) => message.reveal_to(request.caller),
            Reply::Replace(message) if request.pressed_privately() => {
                message.reveal_to(request.caller)
            }
            _ => {}
        }
        Response { reply, languages, claim }
    }

    fn claim(&self, request: &Request) -> Result<Option<Claim>, Stop> {
        let Action::Command(command) = &request.action else { return Ok(None) };
        if !self.routes.is_one_at_a_time(command) {
            return Ok(None);
        }
        let typed = (request.caller, request.place.channel, command.clone());
        if !self.unanswered.lock().insert(typed.clone()) {
            return Err(phrase!("still-working").into());
        }
        Ok(Some(Claim(self.unanswered.clone(), typed)))
    }

    /// News must not overtake an earlier message of its game. If that one hangs, the caller is
    /// answered privately and the outbox posts the news after it.
    async fn in_order(&self, reply: Reply) -> Reply {
        let Reply::Announce { message, notice, pressed } = reply else { return reply };
        let has_turn = match &notice.place {
            Some(place) => tokio::time::timeout(ORDER_PATIENCE, place.wait()).await.is_ok(),
            None => true,
        };
        if has_turn {
            return Reply::Announce { message, notice, pressed };
        }
        self.app.reply_ended(notice, Err(Undelivered::NeedsReply));
        Reply::Private(Message { notify: Vec::new(), rows: Vec::new(), ..message })
    }

    fn knows_buttons_of(&self, reply: &Reply) -> bool {
        let controls =
            reply.message().into_iter().flat_map(|message| &message.rows).flat_map(Row::controls);
        controls.filter_map(|control| control.id.as_ref()).all(|id| self.routes.knows(id))
    }
}

/// Logs an internal error, and returns what the user is told of it.
pub fn failure(request: &Request, error: &anyhow::Error) -> Message {
    if let Some(&Damaged(game)) = error.downcast_ref() {
        return phrase!("game-damaged", game = game).into();
    }
    tracing::error!(interaction = %request.id, "a command failed: {error:#}");
    if let Some(NotSaved::FileLost { .. }) = error.downcast_ref() {
        return phrase!("database-lost").into();
    }
    if store::is_unavailable(error) { phrase!("cannot-save") } else { phrase!("internal-error") }
        .into()
}
