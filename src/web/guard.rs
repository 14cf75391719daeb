//! What every request must pass, and the headers of every answer.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{limits::Client, state::Web};

/// This ends a request whose body never arrives. A review may wait in the engine's queue for a while.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(60);

const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::HeaderName::from_static("x-robots-tag"), "noindex"),
];

pub async fn guard(
    State(web): State<Arc<Web>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = Client::new(peer.ip(), text(&request, "x-forwarded-for"));
    let mut response = match (refusal(&web, &request, client), web.limits.begin_request()) {
        (Some(refusal), _) => refusal,
        (None, None) => {
            let retry = [(header::RETRY_AFTER, "1")];
            (StatusCode::SERVICE_UNAVAILABLE, retry, "The board is busy\n").into_response()
        }
        (None, Some(place)) => {
            request.extensions_mut().insert(client);
            request.extensions_mut().insert(place.clone());
            let answered = tokio::time::timeout(ANSWER_TIMEOUT, next.run(request)).await;
            answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
        }
    };
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn refusal(web: &Web, request: &Request, client: Client) -> Option<Response> {
    let (origin, reads) =
        (web.site.origin(), matches!(*request.method(), Method::GET | Method::HEAD));
    // Another site can point its own name at this address, even a loopback one.
    Some(if !text(request, "host").is_some_and(|host| host.eq_ignore_ascii_case(web.site.host())) {
        (StatusCode::MISDIRECTED_REQUEST, format!("This board is served only as {origin}\n"))
            .into_response()
    } else if !reads && text(request, "origin") != Some(&origin) {
        (StatusCode::FORBIDDEN, format!("Only pages of {origin} may send this\n")).into_response()
    } else if !web.limits.allows_request(client, web.app().clock.now()) {
        (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")], "Too many requests\n")
            .into_response()
    } else {
        return None;
    })
}

fn text<'a>(request: &'a Request, header: &str) -> Option<&'a str> {
    request.headers().get_all(header).iter().next_back()?.to_str().ok()
}
