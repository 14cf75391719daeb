//! `daliz play --web`: the terminal's games on the web board, served on loopback.

use std::{
    io::{BufRead, stdin},
    net::Ipv4Addr,
    path::Path,
    pin::pin,
    sync::Arc,
    thread,
};

use anyhow::{Context, Result};
use daliz_engine::Level;
use tokio::{net::TcpListener, sync::mpsc, task::JoinSet};
use tokio_util::sync::CancellationToken;

use super::screen::Inbox;
use crate::{
    cli::{logging::start_logging, signal::stop_signal},
    service::TICK,
    site::Site,
    table::{PLAYERS, Table},
    text::{Medium, Voice, phrase},
    web::{self, Players},
    workers::{Outbox, computer},
};

pub async fn run(database: &Path, level: Option<Level>, port: u16) -> Result<()> {
    start_logging("warn")?;
    let mut signal = pin!(stop_signal()?);
    let table = Table::open(database).await?;
    let (app, voice) =
        (table.app.clone(), Voice { medium: Medium::Terminal, language: table.language().await? });
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .with_context(|| format!("cannot listen on port {port}. Choose another with --port"))?;
    let url = format!("http://{}", listener.local_addr()?).parse()?;
    let site = Site::new(url, app.store.read().web_key().await?);
    if level.is_some() {
        table.new_game(level).await?;
    }

    let (stop, mut tasks, inbox) =
        (CancellationToken::new(), JoinSet::new(), Arc::new(Inbox::default()));
    tasks.spawn(Outbox::new(app.clone(), inbox.clone()).run(stop.clone()));
    tasks.spawn(computer::run(app.clone(), stop.clone()));
    tasks.spawn(web::serve(listener, site.clone(), Players::AtTable(table), stop.clone()));
    let mut requests = requests_for_links();
    loop {
        tokio::select! {
            () = &mut signal => break,
            Some(()) = requests.recv() => {
                let mut tx = app.begin().await?;
                let link = site.link(None, Some(tx.sign_in_link(PLAYERS[0]).await?));
                tx.commit().await?;
                println!("{link}");
                eprintln!("{}", voice.say(&phrase!("web-local-link")));
            }
            // The page shows the games themselves, so what the outbox posts is not needed.
            () = app.clock.sleep(TICK) => drop(inbox.take()),
        }
    }
    stop.cancel();
    tasks.join_all().await;
    app.store.close().await;
    Ok(())
}

/// One request at once, and another for each line that is entered.
fn requests_for_links() -> mpsc::Receiver<()> {
    let (sender, requests) = mpsc::channel(1);
    thread::spawn(move || {
        let lines = stdin().lock().split(b'\n').map_while(Result::ok).map(drop);
        [()].into_iter().chain(lines).try_for_each(|()| sender.blocking_send(()))
    });
    requests
}
