//! A club with a web board, and a client that calls it as the page's script does.

use std::net::SocketAddr;

use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde_json::{Value, json};

use crate::{
    fake::{Origin, Posted, items},
    harness::*,
};

/// No such host exists. Every request goes to the loopback port that the bot has opened.
pub const URL: &str = "http://daliz.test";

pub async fn serve(club: &mut Club, listen: &str, url: &str) {
    let config = club.config().with_backups(None, Some("0")).unwrap();
    club.start_with(config.with_web(Some(listen), Some(url)).unwrap()).await;
}

/// Ash has the first move of game 1 against birch.
pub async fn playing(options: &str) -> Club {
    let mut club = Club::without_bot().await;
    serve(&mut club, "127.0.0.1:0", URL).await;
    club.begin(ASH, BIRCH, options).await;
    club
}

pub fn link_on(posted: &Posted) -> Option<String> {
    posted.rows.iter().flatten().find_map(|button| Some(button["url"].as_str()?.to_owned()))
}

/// The link that Open board under More gives.
pub async fn ask_for_link(club: &mut Club, who: Origin, game: u64) -> String {
    let board = club.say(who, &format!("/board game:{game}")).await;
    let more = club.conclude(&club.discord.press(who, &board, &format!("do:{game}:0:more:"))).await;
    let answer = club.conclude(&club.discord.press(who, &more, &format!("web:{game}"))).await;
    assert_eq!(answer.only_for, Some(who.user));
    link_on(&answer).unwrap_or_else(|| panic!("no link on {answer:?}"))
}

#[derive(Clone)]
pub struct Page {
    pub client: Client,
    pub server: SocketAddr,
    pub origin: String,
    pub address: String,
    pub token: String,
    pub cookie: String,
    /// The last screen that had content.
    pub shown: Value,
}

impl Page {
    /// A browser that has been given a link, and has not opened it yet.
    pub fn at(server: SocketAddr, link: &str) -> Self {
        let url = reqwest::Url::parse(link).unwrap();
        Self {
            client: Client::builder().no_proxy().build().unwrap(),
            server,
            origin: url.origin().ascii_serialization(),
            address: url.path().strip_prefix("/game/").unwrap_or_default().to_owned(),
            token: url.fragment().unwrap_or_default().to_owned(),
            cookie: String::new(),
            shown: Value::Null,
        }
    }

    /// A page that is signed in and shows the game.
    pub async fn of(club: &mut Club, who: Origin, game: u64) -> Self {
        let link = ask_for_link(club, who, game).await;
        let mut page = Self::at(club.web_address().unwrap(), &link);
        assert_eq!(page.sign_in().await.status(), StatusCode::NO_CONTENT);
        assert_eq!(page.load().await.0, StatusCode::OK);
        page
    }

    pub fn signed_out(&self) -> Self {
        Self { cookie: String::new(), shown: Value::Null, ..self.clone() }
    }

    /// A request with no headers of the page's own.
    pub fn bare(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("http://{}{path}", self.server))
    }

    pub fn host(&self) -> &str {
        self.origin.split_once("://").unwrap().1
    }

    pub fn get(&self, path: &str) -> RequestBuilder {
        self.bare(Method::GET, path).header("host", self.host()).header("cookie", &self.cookie)
    }

    /// A write that names no origin.
    pub fn write(&self, path: &str, body: Value) -> RequestBuilder {
        let request = self
            .bare(Method::POST, path)
            .header("host", self.host())
            .header("cookie", &self.cookie);
        request.header("content-type", "application/json").body(body.to_string())
    }

    pub async fn post(&self, path: &str, body: Value) -> Response {
        self.write(path, body).header("origin", &self.origin).send().await.unwrap()
    }

    pub async fn sign_in(&mut self) -> Response {
        let response = self.post("/api/sign-in", json!({ "token": self.token })).await;
        if let Some(cookie) = response.headers().get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().to_owned();
        }
        response
    }

    pub async fn take(&mut self, response: Response) -> (StatusCode, Value) {
        let status = response.status();
        let screen: Value = serde_json::from_str(&response.text().await.unwrap()).unwrap();
        if !screen["content"].is_null() {
            self.shown = screen["content"].clone();
        }
        (status, screen)
    }

    pub async fn load(&mut self) -> (StatusCode, Value) {
        let response = self.get(&format!("/api/games/{}", self.address)).send().await.unwrap();
        self.take(response).await
    }

    pub async fn changes(&self) -> Response {
        self.get(&format!("/api/games/{}/changes", self.address)).send().await.unwrap()
    }

    pub async fn send(&mut self, button: &str) -> (StatusCode, Value) {
        let response =
            self.post("/api/press", json!({ "button": button, "game": self.shown["game"] })).await;
        self.take(response).await
    }

    pub fn key(&self, label: &str) -> Option<String> {
        let key = items(&self.shown, "keys")
            .iter()
            .find(|key| key["label"].as_str().unwrap().contains(label))?;
        Some(key["button"].as_str()?.to_owned())
    }

    pub async fn press(&mut self, label: &str) -> Value {
        let button =
            self.key(label).unwrap_or_else(|| panic!("no {label} on {}", self.shown["keys"]));
        self.send(&button).await.1
    }

    /// The button for touching a square or the place of a wall.
    pub fn touch_on(&self, name: &str) -> String {
        let moves = &self.shown["board"]["moves"];
        match items(moves, "steps").iter().find(|step| step["to"]["name"] == name) {
            Some(step) => step["button"].as_str().unwrap().to_owned(),
            None => format!("{}{name}", moves["tryWall"].as_str().unwrap()),
        }
    }

    pub async fn touch(&mut self, name: &str) -> Value {
        self.send(&self.touch_on(name)).await.1
    }

    pub fn text(&self) -> String {
        text(&self.shown["lines"])
    }
}

pub fn text(lines: &Value) -> String {
    let span = |span: &Value| {
        span.as_object().unwrap().values().next().unwrap().as_str().unwrap_or("‹time›").to_owned()
    };
    let line = |line: &Value| line.as_array().unwrap().iter().map(span).collect::<String>();
    lines.as_array().unwrap().iter().map(line).collect::<Vec<_>>().join("\n")
}
