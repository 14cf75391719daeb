//! A thousand open pages of the web board, each following its own game.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use reqwest::{Client, Method, RequestBuilder};
use serde_json::json;
use tokio::task::JoinSet;

use crate::{Run, fake::Discord, memory, world::World};

pub const URL: &str = "http://daliz.test";
const PAGES: u64 = 1000;
/// The moves are in the games that have pages, so that each also makes a page load its board.
const MOVES_A_SECOND: u64 = 50;

struct Page {
    client: Client,
    server: String,
    /// Each page has an address of its own, as a proxy would report it.
    forwarded_for: String,
    cookie: String,
}

impl Page {
    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("http://{}/api/{path}", self.server));
        let request = request.header("host", "daliz.test").header("origin", URL);
        request.header("x-forwarded-for", &self.forwarded_for).header("cookie", &self.cookie)
    }

    async fn load(&self, path: &str) {
        let answer = self.request(Method::GET, path).send().await.unwrap();
        answer.error_for_status().unwrap().bytes().await.unwrap();
    }
}

/// Signs a game's player in, and returns the task that follows the game as the page's script does.
async fn open(
    discord: &Discord,
    client: &Client,
    server: &str,
    game: u64,
) -> impl Future<Output = ()> + use<> {
    let player = World::player(game, 0);
    let board = discord.answer(&discord.command(player, "board", &[])).await.unwrap();
    let button = board.rows.concat().pop().unwrap();
    let asked = discord.press(player, &board, button["custom_id"].as_str().unwrap());
    let link = discord.answer(&asked).await.unwrap().rows[0][0]["url"].as_str().unwrap().to_owned();
    let (address, token) = link.rsplit('/').next().unwrap().split_once('#').unwrap();
    let (path, forwarded_for) =
        (format!("games/{address}"), format!("198.18.{}.{}", game / 256, game % 256));
    let mut page = Page {
        client: client.clone(),
        server: server.to_owned(),
        forwarded_for,
        cookie: String::new(),
    };
    let sign_in = page.request(Method::POST, "sign-in").header("content-type", "application/json");
    let answer = sign_in.body(json!({ "token": token }).to_string()).send().await.unwrap();
    page.cookie =
        answer.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned();
    page.load(&path).await;
    let changes = page.request(Method::GET, &format!("{path}/changes")).send().await.unwrap();
    let mut changes = changes.error_for_status().unwrap();
    async move {
        while let Some(event) = changes.chunk().await.unwrap() {
            if event.starts_with(b"data: changed") {
                page.load(&path).await;
            }
        }
    }
}

impl Run {
    pub async fn pages(&mut self) {
        let logged = self.server.log.split("serving the web board on ").nth(1).unwrap();
        let (server, discord) =
            (logged.split(' ').next().unwrap().to_owned(), self.discord.clone());
        let client = Client::builder().no_proxy().build().unwrap();
        let before = self.measure_with("no page").await;
        let opening = stream::iter(0..PAGES).map(|game| open(&discord, &client, &server, game));
        let mut pages: JoinSet<()> =
            opening.buffer_unordered(4).collect::<Vec<_>>().await.into_iter().collect();
        tokio::time::sleep(Duration::from_secs(5)).await;
        let after = self.measure_with(&format!("{PAGES} open pages")).await;
        assert!(pages.try_join_next().is_none(), "a page has lost its stream");
        println!("    the pages cost {} kB", after.saturating_sub(before));
    }

    /// Makes a move in each of the games, and returns the memory in use afterwards.
    async fn measure_with(&mut self, pages: &str) -> u64 {
        let sent = self.offer(MOVES_A_SECOND, 0..PAGES).await;
        let (summary, used) = (self.tally(&sent).await.1, memory(&self.server, "VmRSS:"));
        println!("  {MOVES_A_SECOND} moves/s with {pages}: {summary}; memory {used} kB");
        used
    }
}
