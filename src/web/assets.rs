//! The page's files, which are part of the binary.

use std::sync::LazyLock;

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::views::pictures::THEME;

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../assets/web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = &files! {
    "index.html" "icon.svg" "page.css"
    "board.js" "connection.js" "dom.js" "geometry.js" "main.js" "panel.js" "touch.js"
};

/// The picture's colours as CSS variables, so that both boards look alike.
static COLOURS: LazyLock<String> = LazyLock::new(|| {
    let theme: Map<String, Value> =
        serde_json::from_str(THEME).expect("the embedded theme is tested");
    let mut css = String::new();
    for (name, value) in &theme {
        let seats = value.as_array().into_iter().flatten().enumerate();
        let seats = seats.map(|(seat, colour)| (format!("seat-{seat}"), colour));
        for (name, colour) in seats.chain([(name.clone(), value)]) {
            css.extend(colour.as_str().map(|colour| format!("--{name}:{colour};")));
        }
    }
    format!(":root{{{css}}}")
});

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    // The page is the same for every address, so that it says nothing of any game.
    let page = get(async |headers: HeaderMap| file("index.html", &headers));
    Router::new().route("/", page.clone()).route("/game/{address}", page).route(
        "/assets/{name}",
        get(async |Path(name): Path<String>, headers: HeaderMap| file(&name, &headers)),
    )
}

fn file(name: &str, headers: &HeaderMap) -> Response {
    let text = match FILES.iter().find(|(known, _)| *known == name) {
        Some(&(_, text)) => text,
        None if name == "theme.css" => COLOURS.as_str(),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(text)[..8]));
    let is_cached = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let kind = format!("{}; charset=utf-8", mime_guess::from_path(name).first_or_text_plain());
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, tag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    if is_cached {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, text).into_response()
    }
}
