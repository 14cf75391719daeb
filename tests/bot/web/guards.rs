//! What keeps other sites, and too many requests, from doing harm.

use reqwest::{Method, StatusCode};
use serde_json::json;

use super::page::{Page, URL, ask_for_link, playing, text};
use crate::{
    harness::{process::Server, *},
    hosting::binary::{begin, surroundings},
};

#[tokio::test]
async fn every_request_needs_the_host_and_every_write_the_origin() {
    let mut club = playing("").await;
    let page = Page::of(&mut club, ASH, 1).await;
    let game = format!("/api/games/{}", page.address);
    for path in ["/", "/assets/main.js", &game, &format!("{game}/changes"), "/nothing"] {
        for host in ["other.test", "daliz.test.other.test", "127.0.0.1", "daliz.test:81"] {
            let answer = page.bare(Method::GET, path).header("host", host).send().await.unwrap();
            assert_eq!(answer.status(), StatusCode::MISDIRECTED_REQUEST, "{host}{path}");
        }
        let answer = page.get(path).send().await.unwrap();
        let policy = answer.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{path}");
        assert_eq!(answer.headers()["referrer-policy"], "no-referrer");
    }
    let token = Page::at(club.web_address().unwrap(), &ask_for_link(&mut club, ASH, 1).await).token;
    for path in ["/api/press", "/api/sign-in", "/api/front"] {
        let write = || page.write(path, json!({ "button": page.touch_on("e2"), "token": token }));
        let foreign = ["http://other.test", "null", "https://daliz.test"]
            .map(|it| write().header("origin", it));
        for request in foreign.into_iter().chain([write()]) {
            assert_eq!(request.send().await.unwrap().status(), StatusCode::FORBIDDEN, "{path}");
        }
    }
    assert_eq!(club.game(1)["moves"], json!([]));
}

#[tokio::test]
async fn the_page_offers_nothing_but_the_board() {
    let mut club = playing("").await;
    club.say(CEDAR, "/challenge opponent:@ash").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    for button in [
        "erase",
        "accept:2",
        "set:user:dm=true",
        "web:1",
        "note:1",
        "new:1",
        "computer",
        "",
        "do:1",
    ] {
        let screen = page.send(button).await.1;
        assert!(text(&screen["remark"]).contains("no longer works"), "{button}: {screen}");
    }
    assert_eq!(
        (&club.game(2)["status"], process::export(club.folder.path()).len()),
        (&json!("invited"), 2)
    );
}

#[tokio::test]
async fn bodies_rates_and_streams_have_limits() {
    let mut club = playing("").await;
    let page = Page::of(&mut club, ASH, 1).await;
    let large = page.post("/api/press", json!({ "button": "x".repeat(2000) })).await;
    assert_eq!(large.status(), StatusCode::PAYLOAD_TOO_LARGE);
    assert_eq!(
        page.post("/api/press", json!([7])).await.status(),
        StatusCode::UNPROCESSABLE_ENTITY
    );

    let mut streams = Vec::new();
    for _ in 0..41 {
        streams.push(page.changes().await);
    }
    let statuses: Vec<_> = streams.iter().map(|stream| stream.status().as_u16()).collect();
    assert_eq!(statuses, [[200; 40].as_slice(), &[429]].concat());

    let status = async |client: &str| {
        page.get("/").header("x-forwarded-for", client).send().await.unwrap().status().as_u16()
    };
    for _ in 0..120 {
        assert_eq!(status("192.0.2.1").await, 200);
    }
    assert_eq!([status("192.0.2.1").await, status("192.0.2.2").await], [429, 200]);
    assert!(club.say(ASH, "/move to:up").await.only_for.is_none());
    club.wait("1s").await;
    assert_eq!(status("192.0.2.1").await, 200);
}

#[tokio::test]
async fn the_first_load_is_small_and_asks_nothing_of_another_host() {
    let mut club = playing("").await;
    let mut page = Page::of(&mut club, ASH, 1).await;
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut bytes = 2 * page.load().await.1.to_string().len();
    for name in names.filter(|name| !name.ends_with(".d.ts")).chain(["theme.css".to_owned()]) {
        let answer =
            page.get(&format!("/assets/{name}")).send().await.unwrap().error_for_status().unwrap();
        let again =
            page.get(&format!("/assets/{name}")).header("if-none-match", &answer.headers()["etag"]);
        assert_eq!(again.send().await.unwrap().status(), StatusCode::NOT_MODIFIED);
        let source = answer.text().await.unwrap();
        assert!(!source.replace("http://www.w3.org/2000/svg", "").contains("://"), "{name}");
        bytes += source.len();
    }
    println!("the first load is {bytes} bytes");
    assert!(bytes < 100_000, "{bytes}");
}

#[tokio::test]
async fn no_secret_reaches_the_log() {
    let (folder, discord) = surroundings().await;
    let settings = [("WEB_LISTEN", "127.0.0.1:0"), ("WEB_URL", URL), ("RUST_LOG", "trace")];
    let mut server = Server::spawn(folder.path(), &discord, &settings);
    server.logs("invite the bot").await;
    let listening =
        server.log.split("serving the web board on ").nth(1).unwrap().split(' ').next().unwrap();
    let listening = listening.parse().unwrap();
    let play = async {
        let board = begin(&discord, "size:5").await;
        let asked = discord.answer(&discord.press(ASH, &board, "web:1")).await.unwrap();
        let mut page = Page::at(listening, &super::page::link_on(&asked).unwrap());
        page.sign_in().await;
        page.load().await;
        page.touch("c2").await;
        page
    };
    // The log is read meanwhile, since the bot would wait at a full pipe.
    let page = tokio::select! {
        page = play => page,
        () = server.logs("stopping once") => panic!("the bot has stopped"),
    };
    let _open_at_the_stop = page.changes().await;
    server.signal("TERM");
    let (code, log) = server.end().await;
    assert_eq!((code, &page.shown["moves"]), (Some(0), &json!(["1. c2"])));
    for secret in [&page.token, &page.cookie["daliz=".len()..], &page.address[2..]] {
        assert!(!log.contains(secret), "the log has {secret}");
    }
}
