//! `DISCORD_PROXY`: everything passes through it, and nothing goes round it.

use std::{io::ErrorKind, net::TcpListener};

use super::{
    binary::{begin, surroundings},
    check::{assert_line, check_with},
    proxy_server::{BASIC, LOGIN, ProxyServer},
};
use crate::{
    fake::{Behaviour, Served},
    harness::{process::Server, *},
};

const SCHEMES: [&str; 3] = ["http", "socks5", "socks5h"];

/// An API address that works only through the proxy, and notices any direct connection.
struct Decoy(TcpListener);

impl Decoy {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self(listener)
    }

    fn url(&self) -> String {
        format!("http://localhost:{}", self.0.local_addr().unwrap().port())
    }

    fn assert_untouched(&self) {
        assert_eq!(self.0.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}

async fn stop_with_a_clean_log(server: Server) {
    server.signal("TERM");
    let (code, log) = server.end().await;
    assert!(code == Some(0) && !log.contains("secret") && !log.contains(BASIC), "{log}");
}

#[tokio::test]
async fn requests_downloads_the_gateway_and_its_resumes_pass_through() {
    for scheme in SCHEMES {
        let (folder, discord) = surroundings().await;
        let (proxy, decoy) = (ProxyServer::start(&discord).await, Decoy::new());
        let settings = [
            ("DISCORD_PROXY", &*format!("{scheme}://{LOGIN}@{}", proxy.address)),
            ("DISCORD_API_URL", &decoy.url()),
            ("NO_PROXY", "*"),
            ("RUST_LOG", "trace"),
        ];
        let mut server = Server::spawn(folder.path(), &discord, &settings);
        server.logs(&format!("through the proxy {scheme}://{}", proxy.address)).await;
        server.logs("invite the bot").await;
        begin(&discord, "size:5").await;

        discord.drop_gateway(4000);
        server.logs("code=4000").await;
        server.logs("connected again").await;
        discord.reset_gateway();
        server.logs("connected again").await;
        let file = discord.upload(2, Served::Bytes("e2".into()));
        let url = format!("{}/attachments/{file}?hm=signed", decoy.url());
        discord.state().uploads[file].described["url"] = url.into();
        discord.answer(&typed(&discord, ASH, &format!("/analyse file:{file}"))).await;
        discord.until("the download", |state| (state.uploads[0].requests == 1).then_some(())).await;
        stop_with_a_clean_log(server).await;

        decoy.assert_untouched();
        let state = discord.state();
        assert_eq!((state.gateway.connections.len(), state.sessions[0].resumes), (3, 2));
        assert_eq!((proxy.carried("GET /?v=10"), proxy.carried("GET /resume?v=10")), (1, 2));
        assert_eq!(state.violations, Vec::<String>::new());
        // Only socks5 leaves the lookup of a name to the bot.
        let got_name = proxy.state().connections.iter().any(|(host, _)| host == "localhost");
        assert_eq!(got_name, scheme != "socks5");
    }
}

#[tokio::test]
async fn nothing_arrives_while_the_proxy_is_down() {
    for scheme in ["http", "socks5h"] {
        let (folder, discord) = surroundings().await;
        let proxy = ProxyServer::start(&discord).await;
        proxy.go_down();
        let url = format!("{scheme}://{LOGIN}@{}", proxy.address);
        let settings = [("DISCORD_PROXY", &*url), ("RUST_LOG", "trace")];
        let mut server = Server::spawn(folder.path(), &discord, &settings);
        server.logs("cannot check the token").await;
        assert!(discord.state().calls.is_empty());
        proxy.come_back();
        server.logs("invite the bot").await;

        proxy.go_down();
        server.logs("connecting anew: cannot open").await;
        assert!(server.log.lines().last().unwrap().contains("(DISCORD_PROXY)"), "{}", server.log);
        let calls = discord.state().calls.len();
        server.logs("cannot find the gateway").await;
        assert_eq!(discord.state().calls.len(), calls);
        assert_eq!(discord.state().gateway.connections.len(), 1);

        proxy.come_back();
        server.logs("connected again").await;
        assert_eq!((discord.state().gateway.connections.len(), proxy.carried("?v=10")), (2, 2));
        stop_with_a_clean_log(server).await;
    }
}

#[tokio::test]
async fn the_check_goes_through_the_proxy_and_names_its_faults() {
    for scheme in SCHEMES {
        let (folder, discord) = surroundings().await;
        let (proxy, decoy) = (ProxyServer::start(&discord).await, Decoy::new());
        let check = async |login: &str| {
            let url = format!("{scheme}://{login}@{}", proxy.address);
            let settings = [("DISCORD_PROXY", &*url), ("DISCORD_API_URL", &decoy.url())];
            check_with(folder.path(), &discord, &settings).await
        };
        let through = format!("through the proxy {scheme}://{} (DISCORD_PROXY)", proxy.address);
        let checked = check(LOGIN).await;
        assert_line(&checked, "ok gateway", &through);
        assert_line(&checked, "ok delete", "gone");
        discord.set_gateway(Behaviour::BadGateway);
        assert_line(&check(LOGIN).await, "FAIL gateway", &format!("{through}: the answer is 502"));
        assert_line(&check("me:wrong-secret").await, "FAIL token", &through);

        decoy.assert_untouched();
        assert_eq!((discord.state().gateway.connections.len(), proxy.carried("?v=10")), (2, 2));
        assert!(discord.state().gateway.identifies.is_empty());
    }
}

#[tokio::test]
async fn an_unusable_setting_stops_the_start() {
    let (folder, discord) = surroundings().await;
    let settings = [("DISCORD_PROXY", "socks4://me:secret@127.0.0.1:1")];
    let advice = "DISCORD_PROXY must begin with";
    let (code, log) = Server::spawn(folder.path(), &discord, &settings).end().await;
    assert!(code == Some(1) && log.contains(advice) && !log.contains("secret"), "{log}");
    assert_line(&check_with(folder.path(), &discord, &settings).await, "FAIL", advice);
    assert!(discord.state().calls.is_empty());
}

#[tokio::test]
async fn the_usual_variables_are_ignored_beside_an_api_address() {
    let (folder, discord) = surroundings().await;
    let decoy = Decoy::new();
    let url = decoy.url();
    let settings = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"].map(|name| (name, &*url));
    assert_line(&check_with(folder.path(), &discord, &settings).await, "ok gateway", "it answers;");
    decoy.assert_untouched();
}
