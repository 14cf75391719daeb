//! A small HTTP and SOCKS5 proxy on loopback. It leads to the fake Discord, whatever it is asked for.

use std::{io, net::IpAddr, sync::Arc};

use parking_lot::{Mutex, MutexGuard};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};
use tokio_util::sync::CancellationToken;

use crate::fake::Discord;

/// The user and password, as an operator writes them in a URL.
pub const LOGIN: &str = "me%40home:secret%2F%23|é";
const USER: &str = "me@home";
const PASSWORD: &str = "secret/#|é";
/// The user and password, as HTTP sends them.
pub const BASIC: &str = "bWVAaG9tZTpzZWNyZXQvI3zDqQ==";

type Client = BufReader<TcpStream>;

#[derive(Clone)]
pub struct ProxyServer {
    pub address: String,
    discord: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    /// Each connection that was granted: the host that it asked for, and what the client sent.
    pub connections: Vec<(String, Vec<u8>)>,
    /// Once cancelled, it ends every connection, old or new.
    down: CancellationToken,
}

impl ProxyServer {
    pub async fn start(discord: &Discord) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap().to_string(),
            discord: discord.url().replace("http://", ""),
            state: Arc::default(),
        };
        let serving = proxy.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let down = serving.state().down.clone();
                tokio::spawn(down.run_until_cancelled_owned(serving.clone().serve(client)));
            }
        });
        proxy
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn go_down(&self) {
        self.state().down.cancel();
    }

    pub fn come_back(&self) {
        self.state().down = CancellationToken::new();
    }

    /// The number of connections on which the client sent `text`.
    pub fn carried(&self, text: &str) -> usize {
        let state = self.state();
        let sent = state.connections.iter().map(|(_, sent)| String::from_utf8_lossy(sent));
        sent.filter(|sent| sent.contains(text)).count()
    }

    async fn serve(self, client: TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let mut client = BufReader::new(client);
        let granted = match client.fill_buf().await?.first() {
            Some(5) => grant_socks(&mut client).await?.map(|host| (host, String::new())),
            _ => grant_http(&mut client).await?,
        };
        let Some((host, already_read)) = granted else { return Ok(()) };
        let index = self.state().connections.len();
        self.state().connections.push((host, Vec::new()));
        let (mut from_discord, mut to_discord) =
            TcpStream::connect(&self.discord).await?.into_split();
        let (from_client, mut to_client) = tokio::io::split(client);
        let mut from_client = already_read.as_bytes().chain(from_client);
        let outward = async {
            let mut buffer = vec![0; 1 << 16];
            while let length @ 1.. = from_client.read(&mut buffer).await? {
                self.state().connections[index].1.extend(&buffer[..length]);
                to_discord.write_all(&buffer[..length]).await?;
            }
            Ok(())
        };
        tokio::select! {
            ended = outward => ended,
            ended = tokio::io::copy(&mut from_discord, &mut to_client) => ended.map(drop),
        }
    }
}

/// Returns the host, and the start of the request if that is to be passed on. Like many real
/// proxies, this one carries a WebSocket only in a tunnel.
async fn grant_http(client: &mut Client) -> io::Result<Option<(String, String)>> {
    let mut head = String::new();
    while client.read_line(&mut head).await? > "\r\n".len() {}
    if !head.contains(&format!("Basic {BASIC}\r\n")) || head.contains("websocket") {
        client.write_all(b"HTTP/1.1 407 Login needed\r\nConnection: close\r\n\r\n").await?;
        return Ok(None);
    }
    let target = head.split(' ').nth(1).unwrap().trim_start_matches("http://");
    let host = target.split(':').next().unwrap().to_owned();
    if head.starts_with("CONNECT ") {
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        head.clear();
    }
    Ok(Some((host, head)))
}

/// Returns the host.
async fn grant_socks(client: &mut Client) -> io::Result<Option<String>> {
    let _version = client.read_u8().await?;
    let _methods = read_counted(client).await?;
    client.write_all(&[5, 2]).await?;
    let _version = client.read_u8().await?;
    let (user, password) = (read_counted(client).await?, read_counted(client).await?);
    let is_known = user == USER.as_bytes() && password == PASSWORD.as_bytes();
    client.write_all(&[1, u8::from(!is_known)]).await?;
    if !is_known {
        return Ok(None);
    }
    let host = match client.read_u32().await?.to_be_bytes() {
        [5, 1, 0, 1] => IpAddr::from(client.read_u32().await?.to_be_bytes()).to_string(),
        [5, 1, 0, 3] => String::from_utf8(read_counted(client).await?).unwrap(),
        [5, 1, 0, 4] => IpAddr::from(client.read_u128().await?.to_be_bytes()).to_string(),
        other => panic!("not a request to connect: {other:?}"),
    };
    let _port = client.read_u16().await?;
    client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
    Ok(Some(host))
}

async fn read_counted(client: &mut Client) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; client.read_u8().await?.into()];
    client.read_exact(&mut bytes).await?;
    Ok(bytes)
}
