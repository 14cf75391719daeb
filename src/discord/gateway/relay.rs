//! A relay on loopback that takes serenity's socket through the proxy, since serenity itself can
//! only connect directly.
//!
//! The relay leads only to the gateway, whatever a client asks for. It serves only a client that
//! knows its secret path, so other users of the machine cannot use the proxy through it.

use std::{future::pending, net::Ipv4Addr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use parking_lot::Mutex;
use tokio::{
    io::{self, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    accept_hdr_async,
    tungstenite::{
        handshake::{
            client::generate_key,
            server::{Callback, ErrorResponse, Request, Response},
        },
        http::StatusCode,
    },
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

use crate::discord::network::{Dialer, Socket};

/// How long a client may take to name the secret path.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(8);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// Dropping the relay closes its port. An open connection lasts until its client closes it, so that
/// a last close frame still gets through.
pub struct Relay {
    /// The address for serenity. It holds the secret, and must not be logged.
    pub url: String,
    shared: Arc<Shared>,
    _stop: DropGuard,
}

struct Shared {
    dialer: Dialer,
    path: String,
    gateway: Mutex<String>,
    on_failure: Box<dyn Fn(anyhow::Error) + Send + Sync>,
    stop: CancellationToken,
}

impl Relay {
    /// `on_failure` gets the cause whenever `gateway` cannot be opened.
    pub fn start(
        dialer: Dialer,
        gateway: &str,
        tasks: TaskTracker,
        on_failure: impl Fn(anyhow::Error) + Send + Sync + 'static,
    ) -> Result<Self> {
        let listener = listen().context("cannot listen on 127.0.0.1, which the proxy needs")?;
        // A WebSocket key is 128 bits from a cryptographic generator.
        let path = format!("/{}", generate_key());
        let url = format!("ws://{}{path}", listener.local_addr()?);
        let stop = CancellationToken::new();
        let shared = Arc::new(Shared {
            dialer,
            path,
            gateway: Mutex::new(gateway.to_owned()),
            on_failure: Box::new(on_failure),
            stop: stop.clone(),
        });
        tokio::spawn(
            stop.clone().run_until_cancelled_owned(shared.clone().accept(listener, tasks)),
        );
        Ok(Self { url, shared, _stop: stop.drop_guard() })
    }

    /// Sets the gateway's address for the connections that follow.
    pub fn lead_to(&self, gateway: &str) {
        gateway.clone_into(&mut self.shared.gateway.lock());
    }
}

fn listen() -> io::Result<TcpListener> {
    let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    TcpListener::from_std(listener)
}

impl Shared {
    async fn accept(self: Arc<Self>, listener: TcpListener, tasks: TaskTracker) {
        loop {
            match listener.accept().await {
                Ok((client, _)) => drop(tasks.spawn(self.clone().serve(client))),
                Err(_) => sleep(PAUSE_AFTER_FAILED_ACCEPT).await,
            }
        }
    }

    async fn serve(self: Arc<Self>, mut client: TcpStream) {
        if let Some(Some(gateway)) = self.stop.run_until_cancelled(self.open(&mut client)).await {
            // An error ends both connections, which serenity treats as any other drop.
            let _ = carry(client, gateway).await;
        }
    }

    async fn open(&self, client: &mut TcpStream) -> Option<Socket> {
        let handshake = accept_hdr_async(client, OnlyPath(&self.path));
        timeout(HANDSHAKE_TIMEOUT, handshake).await.ok()?.ok()?;
        let gateway = self.gateway.lock().clone();
        self.dialer.open(&gateway).await.map_err(&self.on_failure).ok()
    }
}

/// Refuses a handshake for any other path.
struct OnlyPath<'a>(&'a str);

impl Callback for OnlyPath<'_> {
    fn on_request(self, request: &Request, accepted: Response) -> Result<Response, ErrorResponse> {
        if request.uri().path() == self.0 {
            return Ok(accepted);
        }
        let mut refused = ErrorResponse::new(None);
        *refused.status_mut() = StatusCode::FORBIDDEN;
        Err(refused)
    }
}

/// Copies frames both ways until the client closes. The gateway's end is not waited for, since a
/// dead connection may never report one.
async fn carry(mut client: TcpStream, gateway: Socket) -> io::Result<()> {
    client.set_nodelay(true)?;
    let (mut from_client, mut to_client) = client.split();
    let (mut from_gateway, mut to_gateway) = io::split(gateway);
    let inward = async {
        let _ = io::copy(&mut from_gateway, &mut to_client).await;
        let _ = to_client.shutdown().await;
        pending().await
    };
    tokio::select! {
        outward = io::copy(&mut from_client, &mut to_gateway) => outward.map(drop),
        never = inward => never,
    }
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;
    use tokio::{
        io::{AsyncBufReadExt, BufReader},
        sync::mpsc::{UnboundedReceiver, unbounded_channel},
    };
    use tokio_rustls::{
        TlsAcceptor,
        rustls::{ServerConfig, crypto::ring, pki_types::PrivatePkcs8KeyDer},
    };
    use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

    use super::*;
    use crate::{discord::network::client_builder, proxy::Proxy};

    /// A relay to `wss://localhost:1`, behind a CONNECT proxy that itself plays that gateway.
    struct Setup {
        relay: Relay,
        proxy: TcpListener,
        tls: TlsAcceptor,
        failures: UnboundedReceiver<anyhow::Error>,
    }

    impl Setup {
        /// The gateway's certificate is trusted, and is for `name`.
        fn new(name: &str) -> Self {
            let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
            let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
            #[expect(deprecated, reason = "reqwest uses ring, so no other provider is built")]
            let tls = ServerConfig::builder_with_provider(ring::default_provider().into());
            let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
            let tls = tls.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();

            let listener = listen().unwrap();
            let address = format!("http://me:p%40ss@{}", listener.local_addr().unwrap());
            let proxy = Proxy::choose(|_| Ok(Some(address.clone()))).unwrap();
            let root = reqwest::Certificate::from_der(made.cert.der()).unwrap();
            let client = client_builder(proxy.as_ref()).unwrap().add_root_certificate(root);
            let dialer = Dialer::with_client(client, proxy.as_ref()).unwrap();
            let (failed, failures) = unbounded_channel();
            let on_failure = move |error| drop(failed.send(error));
            let relay = Relay::start(dialer, "wss://localhost:1", TaskTracker::new(), on_failure);
            Self { relay: relay.unwrap(), proxy: listener, tls: Arc::new(tls).into(), failures }
        }

        async fn connect(&self) -> TcpStream {
            let port = reqwest::Url::parse(&self.relay.url).unwrap().port().unwrap();
            TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await.unwrap()
        }

        async fn join(&self) -> WebSocketStream<TcpStream> {
            client_async(&self.relay.url, self.connect().await).await.unwrap().0
        }

        /// Grants the next tunnel, and returns it with the lines of its request.
        async fn grant_tunnel(&self) -> (TcpStream, Vec<String>) {
            let mut tunnel = self.proxy.accept().await.unwrap().0;
            let request = read_head(&mut tunnel).await;
            tunnel.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await.unwrap();
            (tunnel, request)
        }
    }

    async fn read_head(stream: impl io::AsyncRead + Unpin) -> Vec<String> {
        let (mut lines, mut head) = (BufReader::new(stream).lines(), Vec::new());
        while let Some(line) = lines.next_line().await.unwrap().filter(|line| !line.is_empty()) {
            head.push(line);
        }
        head
    }

    #[tokio::test]
    async fn the_relay_speaks_tls_to_the_gateway_under_its_name() {
        let setup = Setup::new("localhost");
        setup.relay.lead_to("wss://localhost:2/resume");
        let mut client = setup.join().await;
        let (tunnel, request) = setup.grant_tunnel().await;
        assert_eq!(request[0], "CONNECT localhost:2 HTTP/1.1");
        assert!(request.iter().any(|line| line.ends_with("Basic bWU6cEBzcw==")), "{request:?}");

        let mut gateway = setup.tls.accept(tunnel).await.unwrap();
        assert_eq!(gateway.get_ref().1.server_name(), Some("localhost"));
        let request = read_head(&mut gateway).await;
        assert_eq!(request[0], "GET /resume?v=10 HTTP/1.1");
        assert!(request.contains(&"host: localhost:2".to_owned()), "{request:?}");
        assert!(!request.concat().contains("Basic"), "{request:?}");
        // The first frame arrives in one piece with the answer, as Discord's Hello may.
        let answer =
            b"HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n\x81\x02hi";
        gateway.write_all(answer).await.unwrap();
        assert_eq!(client.next().await.unwrap().unwrap(), "hi".into());

        drop(setup);
        client.close(None).await.unwrap();
        let role = tungstenite::protocol::Role::Server;
        let mut gateway = WebSocketStream::from_raw_socket(gateway, role, None).await;
        assert!(gateway.next().await.unwrap().unwrap().is_close());
    }

    #[tokio::test]
    async fn a_certificate_for_another_name_is_refused() {
        let mut setup = Setup::new("other.test");
        let mut client = setup.join().await;
        assert!(setup.tls.accept(setup.grant_tunnel().await.0).await.is_err());
        let failure = format!("{:#}", setup.failures.recv().await.unwrap());
        assert!(failure.contains("certificate not valid for name"), "{failure}");
        assert!(client.next().await.unwrap().is_err());
    }

    #[tokio::test]
    async fn a_client_without_the_secret_gets_nowhere_and_holds_nobody_up() {
        let setup = Setup::new("localhost");
        let _silent = setup.connect().await;
        let refused = client_async("ws://localhost/", setup.connect().await).await.unwrap_err();
        assert!(refused.to_string().contains("403"), "{refused}");
        let mut stranger = setup.connect().await;
        stranger.write_all(b"CONNECT localhost:3 HTTP/1.1\r\n\r\n").await.unwrap();
        assert!(read_head(stranger).await.is_empty());

        setup.relay.lead_to("wss://localhost:2");
        let _client = setup.join().await;
        assert_eq!(setup.grant_tunnel().await.1[0], "CONNECT localhost:2 HTTP/1.1");
    }
}
