//! `/admin export`.

use anyhow::Result;

use crate::{
    commands::routing::{Context, Handled, Handler, Routes, command},
    ids::GameId,
    protocol::{Attachment, Message, Reach, Reply, Shown},
    store::Db,
    text::phrase,
    views::export::exported_game,
};

/// A server may allow more, but Discord takes no larger request.
const MOST_BYTES: usize = 24 << 20;
/// Reading a game replays it, so small batches let other work in between.
const BATCH: usize = 50;

command! {
    struct Export("admin export", phrase!("command-admin-export")) {}
}

pub fn routes(routes: &mut Routes) {
    routes.command::<Export, _>().reach(Reach::Managers);
}

impl Handler for Export {
    async fn handle(self, cx: &mut Context) -> Handled {
        let server = cx.managed_server()?;
        let ids = cx.db().all_games_in(server).await?;
        if ids.is_empty() {
            return Err(phrase!("export-empty").into());
        }
        let (ticket, reader) = (cx.ticket(&cx.slow_jobs().replays)?, cx.readers());
        let most_bytes = cx.request.upload_limit.min(MOST_BYTES);
        let work = async move {
            let _permit = ticket.wait().await;
            export(reader, &ids, most_bytes).await
        };
        Ok(Reply::Later { shown: Shown::Privately, work: Box::pin(work) })
    }
}

async fn export(reader: impl Fn() -> Db, ids: &[GameId], most_bytes: usize) -> Result<Message> {
    let (mut bytes, mut games) = (Vec::new(), 0_usize);
    for batch in ids.chunks(BATCH) {
        for game in reader().games(batch).await? {
            serde_json::to_writer(&mut bytes, &exported_game(&game))?;
            bytes.push(b'\n');
            games += 1;
        }
        if bytes.len() > most_bytes {
            return Ok(phrase!("export-too-large", most = most_bytes.div_ceil(1 << 20)).into());
        }
    }
    let damaged = ids.len() - games;
    let about = phrase!("export-ready", games = games);
    Ok(Message::from(about.clone())
        .lines((damaged > 0).then(|| phrase!("export-damaged", games = damaged)))
        .attach(Attachment::File { name: "daliz-games.jsonl".to_owned(), bytes, alt_text: about }))
}
