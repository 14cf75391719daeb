//! Starting and stopping the whole bot.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use daliz_render::Scene;
use daliz_rules::{Record, Setup};
use futures_util::FutureExt;
use tokio::{
    net::TcpListener,
    task::JoinSet,
    time::{Instant, timeout_at},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{
    commands::{self, Router},
    discord::{Gateway, Responder, Rest, register},
    service::{App, Waker, restore},
    settings::Config,
    site::Site,
    store::{BackupFolder, Lock, StatusFile, Store},
    time::Clock,
    views::pictures::renderer,
    web::{self, Players},
    workers::{Alerts, Backups, Clocks, Outbox, computer},
};

// The deadline of each stage of a shutdown, counted from its start. Work that a deadline cuts off
// is already stored.
const DISCONNECTED_BY: Duration = Duration::from_secs(1);
const ANSWERED_BY: Duration = Duration::from_secs(3);
const WORKERS_DONE_BY: Duration = Duration::from_secs(4);
const CLOSED_BY: Duration = Duration::from_millis(4500);

/// A running bot. End it with [`Bot::stop`].
pub struct Bot {
    app: Arc<App>,
    responder: Arc<Responder>,
    connection: Stage<Result<()>>,
    workers: Stage<()>,
    backups: Arc<Waker>,
    alerts: Arc<Waker>,
    progress: Arc<AtomicU64>,
    web_address: Option<SocketAddr>,
}

/// Tasks that stop together.
struct Stage<T> {
    tasks: JoinSet<T>,
    stop: DropGuard,
}

impl<T: Send + 'static> Stage<T> {
    fn new() -> Self {
        Self { tasks: JoinSet::new(), stop: CancellationToken::new().drop_guard() }
    }

    fn spawn<F>(&mut self, task: impl FnOnce(CancellationToken) -> F)
    where
        F: Future<Output = T> + Send + 'static,
    {
        self.tasks.spawn(task(self.stop.token().clone()));
    }

    async fn stop(mut self, deadline: Instant) {
        drop(self.stop);
        let drained = async { while self.tasks.join_next().await.is_some() {} };
        let _ = timeout_at(deadline, drained).await;
    }
}

impl Bot {
    /// Opens the database, checks the token, connects and registers the commands. While Discord
    /// cannot be reached, it keeps trying.
    ///
    /// # Errors
    /// If the database cannot be used or Discord refuses the bot; the message says what to do.
    pub async fn start(config: &Config, clock: Arc<dyn Clock>) -> Result<Self> {
        // The usual board's artwork is painted while the bot connects, not during the first move.
        tokio::task::spawn_blocking(|| {
            renderer().picture(&Scene::of(&Record::new(Setup::default())))
        });
        allow_many_connections();
        let folder = BackupFolder::new(&config.database, &config.backups)?;
        let store = open_database(config, &folder, &clock).await?;
        let status_file = Arc::new(StatusFile::create(&config.database));
        let backup_worker = Backups::new(clock.clone(), folder.clone(), status_file.clone());
        let (backups, mut workers) = (backup_worker.waker.clone(), Stage::new());
        workers.spawn(|stop| backup_worker.run(stop));
        if let Some(proxy) = &config.api.proxy {
            tracing::info!("connecting through {proxy}");
        }
        let web = listen(config, &store).await?;
        let web_address = web.as_ref().map(|(listener, _)| listener.local_addr()).transpose()?;
        let site = web.as_ref().map(|(_, site)| site.clone());
        let rest = Arc::new(Rest::new(&config.api, clock.clone())?.with_site(site));
        let app = App::new(store, clock, rest.identify().await?);

        let outbox = Outbox::new(app.clone(), rest.clone());
        let router = Router::new(app.clone(), commands::routes(), rest.clone());
        let responder = Arc::new(Responder::new(router, rest.clone()));
        let gateway = Arc::new(Gateway::new(app.clone(), rest.clone(), responder.clone()));
        let clocks = Clocks::new(app.clone(), gateway.clone(), status_file.clone()).await?;
        let alerts = Alerts {
            app: app.clone(),
            discord: rest.clone(),
            backups: folder,
            status_file,
            waker: Arc::default(),
        };
        let mut application = gateway.application();
        let progress = clocks.progress.clone();
        let mut bot = Self {
            app,
            responder,
            connection: Stage::new(),
            workers,
            backups,
            alerts: alerts.waker.clone(),
            progress,
            web_address,
        };
        bot.workers.spawn(|stop| outbox.run(stop));
        bot.workers.spawn(|stop| clocks.run(stop));
        bot.workers.spawn(|stop| alerts.run(stop));
        bot.workers.spawn(|stop| computer::run(bot.app.clone(), stop));
        if let Some((listener, site)) = web {
            bot.app.has_web_board.store(true, Ordering::Relaxed);
            let router = Router::new(bot.app.clone(), commands::routes(), rest.clone());
            let players = Players::OnDiscord(router);
            bot.connection.spawn(|stop| web::serve(listener, site, players, stop).map(Ok));
        }
        bot.connection.spawn(|stop| gateway.run(stop));
        bot.connection.spawn(|stop| {
            let rest = rest.clone();
            async move { stop.run_until_cancelled(rest.token_rejected()).await.map_or(Ok(()), Err) }
        });

        let ready = async { application.wait_for(Option::is_some).await.ok().and_then(|id| *id) };
        let application_id = tokio::select! {
            Some(id) = ready => id,
            error = bot.failure() => return Err(error),
        };
        let links = register(&rest, application_id, &bot.responder.router.routes).await;
        let for_users = links.user.map(|link| format!(" or add it to an account with {link}"));
        tracing::info!(
            "ready; invite the bot with {}{}",
            links.server,
            for_users.unwrap_or_default()
        );
        Ok(bot)
    }

    /// Where the web board listens, if it is served.
    pub fn web_address(&self) -> Option<SocketAddr> {
        self.web_address
    }

    /// Resolves only if the bot cannot go on, as when its token is revoked.
    pub async fn failure(&mut self) -> anyhow::Error {
        let ended = tokio::select! {
            Some(ended) = self.connection.tasks.join_next() => ended,
            Some(ended) = self.workers.tasks.join_next() => ended.map(Ok),
            lost = self.app.store.lost() => return lost,
        };
        let error = ended.context("a part of the bot crashed").flatten().err();
        error.unwrap_or_else(|| anyhow::anyhow!("a part of the bot stopped"))
    }

    /// Reads a number that keeps growing unless the bot has hung. Any thread may call it.
    pub fn progress(&self) -> impl Fn() -> u64 + Send + use<> {
        let progress = self.progress.clone();
        move || progress.load(Ordering::Relaxed)
    }

    /// Resolves once everything that is due by the clock has been done.
    pub async fn idle(&self) {
        self.responder.idle().await;
        self.app.outbox.catch_up().await;
        // A player's clock starts when their notice arrives, so the clocks come after the outbox.
        self.app.clocks.catch_up().await;
        self.app.computer.catch_up().await;
        self.app.outbox.catch_up().await;
        self.backups.catch_up().await;
        self.alerts.catch_up().await;
    }

    /// Takes no more commands, finishes those in flight and closes the database, all within 5 s.
    pub async fn stop(self) {
        let began = Instant::now();
        self.connection.stop(began + DISCONNECTED_BY).await;
        let _ = timeout_at(began + ANSWERED_BY, self.responder.idle()).await;
        self.workers.stop(began + WORKERS_DONE_BY).await;
        let _ = timeout_at(began + CLOSED_BY, self.app.store.close()).await;
    }
}

/// Opens the web board's port, if the operator has asked for one.
async fn listen(config: &Config, store: &Store) -> Result<Option<(TcpListener, Site)>> {
    let Some(web) = &config.web else { return Ok(None) };
    let listener = TcpListener::bind(web.listen)
        .await
        .with_context(|| format!("cannot listen on {}. Check WEB_LISTEN", web.listen))?;
    tracing::info!("serving the web board on {} as {}", listener.local_addr()?, web.url);
    Ok(Some((listener, Site::new(web.url.clone(), store.read().web_key().await?))))
}

/// Opens the bot's database. If the file has gone missing, this fails instead of creating an empty
/// one.
async fn open_database(
    config: &Config,
    backups: &BackupFolder,
    clock: &Arc<dyn Clock>,
) -> Result<Store> {
    let lock = Lock::take(&config.database)?;
    backups.check_database_is_there()?;
    if backups.was_restored_by_hand() {
        let restored = restore(&lock, backups, &config.database, clock.clone()).await;
        let restored =
            restored.with_context(|| format!("cannot restore {}", config.database.display()))?;
        let restored = restored.to_string().replace('\n', " ");
        tracing::warn!("a backup was put in the database's place by hand. {restored}");
    }
    Store::open_locked(lock, Some(backups.erasures.clone())).await
}

/// Raises the limit on open files. Each reply that waits for Discord holds a socket, and the usual
/// limit is only 1,024.
fn allow_many_connections() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        // The bot also works with the usual limit, except at its busiest.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}
