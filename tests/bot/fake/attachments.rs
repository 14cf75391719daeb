//! Files that users attach, and the CDN that serves them.

use std::{convert::Infallible, future::pending};

use axum::{
    body::{Body, Bytes},
    extract::{self, Path},
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Redirect, Response},
};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use super::Discord;

#[derive(Clone)]
pub enum Served {
    Bytes(Vec<u8>),
    /// A body that has no stated length and no end.
    Endless,
    /// The body begins, and then nothing more comes.
    Stalled,
    Redirect(String),
    Expired,
}

pub struct Upload {
    served: Served,
    /// What `resolved.attachments` says of it.
    pub described: Value,
    pub requests: usize,
}

impl Discord {
    /// Returns the id to give as an option's value. The `size` need not be true.
    pub fn upload(&self, size: usize, served: Served) -> usize {
        let id = self.state().uploads.len();
        let url = format!("{}/attachments/{id}?hm=signed", self.url());
        let described =
            json!({ "id": id.to_string(), "filename": "game.txt", "size": size, "url": url });
        self.state().uploads.push(Upload { served, described, requests: 0 });
        id
    }
}

pub async fn serve(
    extract::State(discord): extract::State<Discord>,
    Path(id): Path<usize>,
    uri: axum::http::Uri,
    headers: HeaderMap,
) -> Response {
    let served = discord.change(|state| {
        if headers.contains_key("authorization") || uri.query() != Some("hm=signed") {
            state.violations.push("a download had a token, or lacked its signature".into());
        }
        state.uploads[id].requests += 1;
        state.uploads[id].served.clone()
    });
    let chunk = |text: &str| Ok::<_, Infallible>(Bytes::from(text.repeat(4096)));
    match served {
        Served::Bytes(bytes) => bytes.into_response(),
        Served::Endless => Body::from_stream(stream::repeat(chunk("e2 "))).into_response(),
        Served::Stalled => {
            Body::from_stream(stream::iter([chunk(" ")]).chain(stream::once(pending())))
                .into_response()
        }
        Served::Redirect(url) => Redirect::temporary(&url).into_response(),
        Served::Expired => (StatusCode::NOT_FOUND, "e2").into_response(),
    }
}
