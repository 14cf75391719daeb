//! One session of serenity's shard runner, on a thread that can be abandoned.

use std::{
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

use anyhow::Result;
use serenity::{
    all::{
        Context, Event, GatewayIntents, Http, RawEventHandler, Shard, ShardInfo, ShardManager,
        ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
    },
    async_trait,
};
use tokio::{
    runtime,
    sync::{
        Mutex,
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    },
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};
use tracing_subscriber::prelude::*;

use super::{
    observer::{Observer, Step},
    relay::Relay,
};
use crate::discord::network::Dialer;

/// How long a close frame may take to be sent.
pub const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

pub enum Signal {
    Event(Box<Event>),
    Step(Step),
    /// The connection could not be opened.
    Failed(String),
}

/// A running session. Dropping it ends the session without waiting for its thread.
pub struct Runner {
    pub signals: UnboundedReceiver<Signal>,
    pub handle: RunnerHandle,
    resumes: UnboundedSender<String>,
    relay: Option<Arc<Relay>>,
    _abandon: DropGuard,
}

/// Lets other tasks send a heartbeat on a runner's connection, or abandon it.
#[derive(Clone, Default)]
pub struct RunnerHandle {
    messenger: Arc<OnceLock<ShardMessenger>>,
    pub abandoned: CancellationToken,
}

impl RunnerHandle {
    /// Queues a heartbeat, which serenity sends within half a second.
    pub fn send_heartbeat(&self, sequence: u64) {
        if let Some(messenger) = self.messenger.get() {
            messenger.websocket_message(format!(r#"{{"op":1,"d":{sequence}}}"#).into());
        }
    }

    /// Stops the runner, even one that never yields. It still reads its queue of messages, and
    /// returns when it fails to send the empty one that follows the close frame.
    fn close(&self) {
        if let Some(messenger) = self.messenger.get() {
            messenger.shutdown_clean();
            messenger.websocket_message("".into());
        }
    }
}

impl Runner {
    /// Connects and identifies. `tasks` tracks the thread, and any relayed connection.
    pub fn start(
        url: &str,
        dialer: &Dialer,
        http: Arc<Http>,
        shard: ShardInfo,
        tasks: &TaskTracker,
    ) -> Result<Self> {
        let (sender, signals) = unbounded_channel();
        let (resumes, allowed) = unbounded_channel();
        let handle = RunnerHandle::default();
        let relay = dialer.proxy.is_some().then(|| start_relay(dialer, url, tasks, &sender));
        let relay = relay.transpose()?;
        let url = Arc::new(Mutex::new(address_for_serenity(relay.as_deref(), url)));
        // The thread keeps the relay's port open, so that no other program can take the port while
        // serenity might still send the token there.
        let running = (tasks.token(), relay.clone());
        let session = Session { url, http, shard, signals: sender, handle: handle.clone() };
        thread::Builder::new().name(format!("shard {}", shard.id)).spawn(move || {
            if let Err(error) = session.run_on_this_thread(allowed) {
                let _ = session.signals.send(Signal::Failed(error.to_string()));
            }
            drop(running);
        })?;
        Ok(Self {
            signals,
            resumes,
            relay,
            _abandon: handle.abandoned.clone().drop_guard(),
            handle,
        })
    }

    /// Lets the runner resume at `url`. It waits for this after each [`Step::Resuming`].
    pub fn allow_resume(&self, url: &str) {
        let _ = self.resumes.send(address_for_serenity(self.relay.as_deref(), url));
    }
}

fn start_relay(
    dialer: &Dialer,
    url: &str,
    tasks: &TaskTracker,
    signals: &UnboundedSender<Signal>,
) -> Result<Arc<Relay>> {
    // The sender is weak, since the closing of the channel tells that the thread has ended.
    let signals = signals.downgrade();
    let on_failure = move |error| {
        if let Some(signals) = signals.upgrade() {
            let _ = signals.send(Signal::Failed(format!("{error:#}")));
        }
    };
    Relay::start(dialer.clone(), url, tasks.clone(), on_failure).map(Arc::new)
}

/// The address at which serenity's next connection reaches `gateway`.
fn address_for_serenity(relay: Option<&Relay>, gateway: &str) -> String {
    let Some(relay) = relay else { return gateway.to_owned() };
    relay.lead_to(gateway);
    relay.url.clone()
}

struct Session {
    url: Arc<Mutex<String>>,
    http: Arc<Http>,
    shard: ShardInfo,
    signals: UnboundedSender<Signal>,
    handle: RunnerHandle,
}

struct Forwarder(UnboundedSender<Signal>);

#[async_trait]
impl RawEventHandler for Forwarder {
    async fn raw_event(&self, _: Context, event: Event) {
        let _ = self.0.send(Signal::Event(Box::new(event)));
    }
}

impl Session {
    fn run_on_this_thread(&self, resumes: UnboundedReceiver<String>) -> Result<()> {
        let manager = self.inert_manager()?;
        let (signals, handle) = (self.signals.clone(), self.handle.clone());
        let (observer, on_wait) = Observer::new(move |step| {
            if step == Step::Finished {
                handle.close();
            }
            // serenity forwards each event in a task. Steps are sent the same way, to keep them in
            // order.
            let signals = signals.clone();
            tokio::spawn(async move { drop(signals.send(Signal::Step(step))) });
        });
        let runtime =
            runtime::Builder::new_current_thread().enable_all().on_thread_park(on_wait).build()?;
        let _observing =
            tracing::subscriber::set_default(tracing_subscriber::registry().with(observer));
        let result = runtime.block_on(self.run(manager, resumes));
        // The runtime is not waited for, since a DNS lookup may still be hanging.
        runtime.shutdown_background();
        result
    }

    /// A shard manager that does nothing. The runner needs one and asks it for restarts, but its
    /// task dies with the temporary runtime here, so only the supervisor ever reconnects.
    fn inert_manager(&self) -> Result<Arc<ShardManager>> {
        let runtime = runtime::Builder::new_current_thread().build()?;
        let _entered = runtime.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: self.shard.id.0,
            shard_init: 0,
            shard_total: self.shard.total,
            ws_url: Arc::default(),
            http: self.http.clone(),
            intents: INTENTS,
            presence: None,
        });
        Ok(manager)
    }

    async fn run(
        &self,
        manager: Arc<ShardManager>,
        mut resumes: UnboundedReceiver<String>,
    ) -> Result<()> {
        let abandoned = &self.handle.abandoned;
        let connect = Shard::new(self.url.clone(), self.http.token(), self.shard, INTENTS, None);
        let Some(shard) = abandoned.run_until_cancelled(connect).await else { return Ok(()) };
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Forwarder(self.signals.clone()))],
            manager,
            shard: shard?,
            http: self.http.clone(),
        });
        self.handle.messenger.get_or_init(|| ShardMessenger::new(&runner));
        // serenity reads the address before each resume, so holding its lock holds the resume back.
        let gate = async {
            loop {
                let mut url = self.url.lock().await;
                let Some(allowed) = resumes.recv().await else { break };
                *url = allowed;
            }
        };
        tokio::select! {
            biased;
            () = abandoned.cancelled() => {}
            () = gate => {}
            _ = runner.run() => {}
        }
        // The close frame makes the bot show as offline at once.
        self.handle.close();
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, runner.run()).await;
        // Tasks run in order, so waiting for an empty one ensures that every signal has been sent.
        Ok(tokio::spawn(async {}).await?)
    }
}
