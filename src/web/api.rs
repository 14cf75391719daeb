//! The routes that the page's script calls. Each answers with a screen, also when it refuses.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Extension, Json, Router,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
    routing::{get, post},
};
use futures_util::stream;
use serde::Deserialize;

use super::{
    json::Screen,
    limits::{Client, RequestPlace},
    state::Web,
    visitor::{Visitor, browser_language, cookie_in, set_cookie},
};
use crate::{
    protocol::CustomId,
    site::Token,
    text::{Phrase, phrase},
};

/// The page takes a stream that has been silent for much longer than this to be lost.
const HEARTBEAT: Duration = Duration::from_secs(20);

pub fn routes() -> Router<Arc<Web>> {
    Router::new()
        .route("/api/sign-in", post(sign_in))
        .route("/api/front", post(front))
        .route("/api/press", post(press))
        .route("/api/games/{address}", get(game))
        .route("/api/games/{address}/plies/{ply}", get(earlier))
        .route("/api/games/{address}/changes", get(changes))
}

/// An internal error, after which the page tries again.
struct Failure(anyhow::Error);

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        tracing::error!("a request of the web board failed: {:#}", self.0);
        StatusCode::SERVICE_UNAVAILABLE.into_response()
    }
}

type Answer = Result<Response, Failure>;

/// One request, with its visitor and the cookie that it renews.
struct Call {
    web: Arc<Web>,
    visitor: Visitor,
    cookie: Option<Token>,
}

impl Call {
    async fn new(web: Arc<Web>, headers: &HeaderMap) -> anyhow::Result<Self> {
        let (mut cookie, mut user) = (cookie_in(headers, &web.site), None);
        if let Some(token) = cookie {
            let turn = web.database.acquire().await?;
            let holder = web.app().cookie_holder(token).await?;
            drop(turn);
            if let Some((holder, expires_at)) = holder {
                user = Some(holder);
                // A database that cannot be written can still be read, and a later request renews.
                let _ = web.app().renew_cookie(token, expires_at).await;
            }
            cookie = user.and(cookie);
        }
        Ok(Self { web, visitor: Visitor { user, language: browser_language(headers) }, cookie })
    }

    fn answer(&self, screen: Screen) -> Answer {
        Ok((self.cookie.map(|token| set_cookie(token, &self.web.site)), Json(screen))
            .into_response())
    }

    async fn refuse(&self, status: StatusCode, why: Phrase) -> Answer {
        Ok((status, Json(self.web.remark(self.visitor, None, why).await?)).into_response())
    }

    /// A game that is hidden from the visitor is refused like one that does not exist.
    async fn no_game(&self) -> Answer {
        let why = match self.visitor.user {
            Some(_) => phrase!("web-no-game"),
            None => phrase!("web-no-game-signed-out", how = self.web.how_to_sign_in()),
        };
        self.refuse(StatusCode::NOT_FOUND, why).await
    }

    async fn show_game(&self, address: &str, ply: Option<usize>) -> Answer {
        match self.web.game_at(address, self.visitor).await? {
            Some(game) => self.answer(self.web.show_game(self.visitor, &game, ply).await?),
            None => self.no_game().await,
        }
    }
}

#[derive(Deserialize)]
struct SignIn {
    token: String,
}

async fn sign_in(
    State(web): State<Arc<Web>>,
    headers: HeaderMap,
    Json(body): Json<SignIn>,
) -> Answer {
    let call = Call::new(web, &headers).await?;
    let cookie = match body.token.parse() {
        Ok(link) => {
            let _turn = call.web.database.acquire().await.map_err(anyhow::Error::from)?;
            call.web.app().sign_in(link, call.cookie).await?
        }
        Err(_) => None,
    };
    // Someone who opens a used link again is usually signed in by it already.
    match cookie.or(call.cookie) {
        Some(token) => {
            Ok((StatusCode::NO_CONTENT, set_cookie(token, &call.web.site)).into_response())
        }
        None => {
            call.refuse(
                StatusCode::UNAUTHORIZED,
                phrase!("web-link-spent", how = call.web.how_to_sign_in()),
            )
            .await
        }
    }
}

async fn front(State(web): State<Arc<Web>>, headers: HeaderMap) -> Answer {
    let call = Call::new(web, &headers).await?;
    let Some(user) = call.visitor.user else {
        return call.refuse(StatusCode::UNAUTHORIZED, call.web.how_to_sign_in()).await;
    };
    call.answer(call.web.front(call.visitor, user).await?)
}

#[derive(Deserialize)]
struct Press {
    button: String,
    /// The address of the game that the page shows.
    game: Option<String>,
}

async fn press(
    State(web): State<Arc<Web>>,
    Extension(place): Extension<RequestPlace>,
    headers: HeaderMap,
    Json(body): Json<Press>,
) -> Answer {
    let call = Call::new(web, &headers).await?;
    let Some(user) = call.visitor.user else {
        return call.refuse(StatusCode::UNAUTHORIZED, call.web.how_to_sign_in()).await;
    };
    // A press that has begun is finished even if its connection is lost, so that its news goes out.
    let pressed = tokio::spawn(async move {
        let _place = place;
        let game = call.web.game_at(&body.game.unwrap_or_default(), call.visitor).await?;
        call.answer(call.web.press(call.visitor, user, game.as_ref(), CustomId(body.button)).await?)
    });
    pressed.await.map_err(anyhow::Error::from)?
}

async fn game(
    State(web): State<Arc<Web>>,
    Path(address): Path<String>,
    headers: HeaderMap,
) -> Answer {
    Call::new(web, &headers).await?.show_game(&address, None).await
}

async fn earlier(
    State(web): State<Arc<Web>>,
    Path((address, ply)): Path<(String, usize)>,
    headers: HeaderMap,
) -> Answer {
    Call::new(web, &headers).await?.show_game(&address, Some(ply)).await
}

/// Sends an event whenever the game changes. It carries nothing, since each page may see
/// something else.
async fn changes(
    State(web): State<Arc<Web>>,
    Extension(client): Extension<Client>,
    Path(address): Path<String>,
    headers: HeaderMap,
) -> Answer {
    let Some(place) = web.limits.open_stream(client) else {
        return Ok((StatusCode::TOO_MANY_REQUESTS, "Too many open pages\n").into_response());
    };
    let call = Call::new(web, &headers).await?;
    let Some(game) = call.web.game_at(&address, call.visitor).await? else {
        return call.no_game().await;
    };
    let watch = call.web.app().watchers.watch(game.id());
    let events = stream::unfold((watch, place), async |(mut watch, place)| {
        watch.changed().await;
        Some((Ok::<_, Infallible>(Event::default().data("changed")), (watch, place)))
    });
    let heartbeat = KeepAlive::new().interval(HEARTBEAT).event(Event::default().data("alive"));
    Ok(Sse::new(events).keep_alive(heartbeat).into_response())
}
