//! Opening connections to Discord, through the operator's proxy if there is one.

use anyhow::{Context, Result, bail, ensure};
use reqwest::{Client, ClientBuilder, Method, StatusCode, Upgraded, Url};
use serenity::constants::{GATEWAY_VERSION, USER_AGENT};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio_tungstenite::tungstenite::handshake::client::generate_key;

use crate::proxy::Proxy;

/// The most bytes that are read of the answer to a WebSocket handshake.
const LONGEST_ANSWER: u64 = 16 * 1024;

/// The start of every HTTP client of the bot. The client uses `proxy` for every address, and reads
/// no proxy from the environment.
pub fn client_builder(proxy: Option<&Proxy>) -> Result<ClientBuilder> {
    let builder = Client::builder()
        .user_agent(USER_AGENT)
        .redirect(reqwest::redirect::Policy::none())
        .no_proxy();
    let Some(proxy) = proxy else { return Ok(builder) };
    // reqwest's own error would quote the password.
    let route = reqwest::Proxy::all(proxy.url_with_password()).ok();
    Ok(builder.proxy(route.with_context(|| format!("{proxy} cannot be used"))?))
}

/// A connection on which the WebSocket handshake is done, so that it carries only frames.
pub type Socket = BufReader<Upgraded>;

/// Opens sockets to the gateway, with the same proxy and TLS code as the API's requests.
#[derive(Clone)]
pub struct Dialer {
    client: Client,
    pub proxy: Option<Proxy>,
}

impl Dialer {
    pub fn new(proxy: Option<&Proxy>) -> Result<Self> {
        Self::with_client(client_builder(proxy)?, proxy)
    }

    pub(super) fn with_client(client: ClientBuilder, proxy: Option<&Proxy>) -> Result<Self> {
        Ok(Self { client: client.pool_max_idle_per_host(0).build()?, proxy: proxy.cloned() })
    }

    /// Opens the gateway at a `ws` or `wss` address. The caller sets the timeout.
    pub async fn open(&self, address: &str) -> Result<Socket> {
        let opened = self.try_open(address).await;
        opened.with_context(|| format!("cannot open {address:?}{}", self.route()))
    }

    /// For the end of a sentence: ` through the proxy …`, or nothing.
    pub fn route(&self) -> String {
        self.proxy.as_ref().map(|proxy| format!(" through {proxy}")).unwrap_or_default()
    }

    async fn try_open(&self, address: &str) -> Result<Socket> {
        let mut url = match address.split_once("://") {
            Some(("ws", rest)) => Url::parse(&format!("http://{rest}"))?,
            Some(("wss", rest)) => Url::parse(&format!("https://{rest}"))?,
            _ => bail!("it is not a ws:// or wss:// address"),
        };
        url.set_query(Some(&format!("v={GATEWAY_VERSION}")));
        let key = generate_key();
        let headers = [
            ("Connection", "Upgrade"),
            ("Upgrade", "websocket"),
            ("Sec-WebSocket-Version", "13"),
            ("Sec-WebSocket-Key", &key),
        ];
        // reqwest asks an HTTP proxy for a tunnel only under TLS, and many proxies drop the Upgrade
        // header of a plain request. Port 80 is left to reqwest, which cannot name it in a CONNECT.
        if url.scheme() == "http"
            && url.port().is_some()
            && self.proxy.as_ref().is_some_and(Proxy::is_http)
        {
            return self.open_in_tunnel(&url, &headers).await;
        }
        let request = (headers.iter())
            .fold(self.client.get(url), |request, &(name, value)| request.header(name, value));
        let answer = request.send().await.map_err(reqwest::Error::without_url)?;
        let status = answer.status();
        ensure!(status == StatusCode::SWITCHING_PROTOCOLS, "the answer is {status}");
        Ok(BufReader::new(answer.upgrade().await?))
    }

    async fn open_in_tunnel(&self, url: &Url, headers: &[(&str, &str)]) -> Result<Socket> {
        let request = self.client.request(Method::CONNECT, url.clone());
        let answer = request.send().await.map_err(reqwest::Error::without_url)?;
        ensure!(answer.status().is_success(), "the proxy's answer is {}", answer.status());
        let mut socket = BufReader::new(answer.upgrade().await?);

        let (path, query, host) = (url.path(), url.query().unwrap_or_default(), url.authority());
        let mut request = format!("GET {path}?{query} HTTP/1.1\r\nHost: {host}\r\n");
        request.extend(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        socket.write_all(format!("{request}\r\n").as_bytes()).await?;

        let mut lines = (&mut socket).take(LONGEST_ANSWER).lines();
        let first = lines.next_line().await?.context("the connection ended with no answer")?;
        let status = first.split(' ').nth(1).and_then(|code| code.parse::<StatusCode>().ok());
        let status = status.context("the answer is not HTTP")?;
        ensure!(status == StatusCode::SWITCHING_PROTOCOLS, "the answer is {status}");
        while !lines.next_line().await?.context("the answer is cut off")?.is_empty() {}
        Ok(socket)
    }
}
