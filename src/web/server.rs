//! Accepting connections, with limits that keep slow or idle ones from piling up.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{ConnectInfo, DefaultBodyLimit},
    middleware,
};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::sync::CancellationToken;

use super::{api, assets, guard::guard, players::Players, state::Web};
use crate::site::Site;

/// This leaves the bot its own sockets even where a process may have only 4,096.
const MOST_CONNECTIONS: usize = 3000;
/// An idle connection is closed after this, and so is one whose request does not arrive.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The most that a request's headers may take.
const LARGEST_BUFFER: usize = 16 * 1024;
const LARGEST_BODY: usize = 1024;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

pub async fn serve(listener: TcpListener, site: Site, players: Players, stop: CancellationToken) {
    let web = Arc::new(Web::new(site, players));
    let routes = api::routes()
        .merge(assets::routes())
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(middleware::from_fn_with_state(web.clone(), guard))
        .with_state(web.clone());
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
        let Ok((socket, peer)) = accepted else {
            // The process has run out of sockets, and trying again at once would only spin.
            stop.run_until_cancelled(web.app().clock.sleep(PAUSE_AFTER_ERROR)).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else { continue };
        let _ = socket.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(LARGEST_BUFFER)
            .serve_connection(TokioIo::new(socket), service);
        let stop = stop.clone();
        tokio::spawn(async move {
            stop.run_until_cancelled(connection).await;
            drop(place);
        });
    }
}
