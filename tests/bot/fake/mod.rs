//! A stateful Discord on loopback: gateway, REST, limits, and faults on demand.

mod application;
mod attachments;
mod buckets;
mod gateway;
mod interactions;
mod limits;
mod messages;
mod openapi;
mod rest;
mod roles;
mod threads;
mod user_installs;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
    time::Duration,
};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use daliz::{Clock, Timestamp};
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::{net::TcpListener, sync::watch};

pub use application::OWNER;
pub use attachments::Served;
pub use gateway::Behaviour;
pub use interactions::{Interaction, Origin};
pub use limits::items;
pub use rest::{Call, Fault, Kind};
pub use roles::{MANAGE_ROLES, Role};
pub use threads::Thread;
pub use user_installs::Elsewhere;

pub const TOKEN: &str = "fake.secret.token";
pub const BOT: u64 = 900;
pub const OTHER_BOT: u64 = 901;
/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord(Arc<Shared>);

struct Shared {
    address: String,
    clock: Arc<dyn Clock>,
    state: Mutex<State>,
    changed: watch::Sender<()>,
}

type FaultRule = Box<dyn FnMut(&Call) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct State {
    pub commands: Vec<Value>,
    pub application: Value,
    /// With none, routes have no limits, so that a test need not move its clock.
    pub buckets: Option<buckets::Buckets>,
    /// The milliseconds that an answer takes, half of them before the request is carried out.
    pub latency: Option<std::ops::Range<u64>>,
    /// The status and code with which a channel refuses files, though it takes text.
    pub no_uploads: HashMap<u64, (u16, u64)>,
    /// Every message, as it stands now.
    pub messages: Vec<Posted>,
    /// Every message as it was sent or replaced, in order.
    pub log: Vec<Posted>,
    /// The requests that reached the API, failed ones too.
    pub calls: Vec<Call>,
    /// What real Discord would have refused as malformed or too fast.
    pub violations: Vec<String>,
    pub shards: u64,
    /// The servers that the bot is in: all that a user has acted in, unless a test removes one.
    pub servers: BTreeSet<u64>,
    /// The servers that have added the commands without the bot.
    pub commands_only: BTreeSet<u64>,
    /// Each server with a user who is not in it. Everyone else is in every server.
    pub non_members: BTreeSet<(u64, u64)>,
    /// The users who have added the application to their accounts.
    pub installers: BTreeSet<u64>,
    /// The users whose replies are made private wherever only a user install reaches.
    pub forced_private: BTreeSet<u64>,
    pub uploads: Vec<attachments::Upload>,
    pub roles: roles::Roles,
    pub sessions: Vec<gateway::Session>,
    /// The status and code with which a channel refuses messages.
    pub closed_channels: HashMap<u64, (u16, u64)>,
    pub threads: BTreeMap<u64, Thread>,
    /// Threads are numbered from 700 plus this, for a test whose channels have those ids.
    pub skipped_thread_ids: u64,
    pub forums: BTreeSet<u64>,
    /// What the bot may do in a channel that an option names, if not all that it asks for.
    pub channel_permissions: HashMap<u64, u64>,
    /// The bytes that a file may have, if not 10 MiB.
    pub upload_limit: Option<usize>,
    /// Discord's anti-spam has flagged the bot, which can open no DMs.
    pub is_flagged: bool,
    pub gateway: gateway::Gateway,
    /// How many ids of messages and interactions have been given out.
    pub last_id: u64,
    /// The server of each channel that a user has acted in.
    channel_servers: HashMap<u64, u64>,
    pending: HashMap<String, interactions::Pending>,
    faults: Vec<FaultRule>,
    /// The server of each thread that the bot opened, and when it did.
    threads_opened: Vec<(u64, Timestamp)>,
    /// When each channel's latest follow-ups came.
    follow_ups: HashMap<u64, Vec<Timestamp>>,
    /// For each channel, the token of a press that was only acknowledged so far.
    acknowledged: HashMap<u64, String>,
}

/// A message of the bot's.
#[derive(Clone, Debug, Default)]
pub struct Posted {
    pub id: u64,
    pub channel: u64,
    /// The one user who can see it, if it is ephemeral.
    pub only_for: Option<u64>,
    /// The interaction that it answers.
    pub answers: Option<u64>,
    pub is_edit: bool,
    pub deleted: bool,
    pub content: String,
    pub rows: Vec<Vec<Value>>,
    pub files: Vec<File>,
    pub notified: Vec<u64>,
    /// It has the flag with which its mentions make no sound and no push notification.
    pub silent: bool,
    /// A follow-up to a press is drawn as a reply to the pressed message.
    pub replies_to: Option<u64>,
    /// The user whose install it came through.
    installer: Option<u64>,
    nonce: Option<String>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub content_type: String,
    pub description: String,
    pub bytes: axum::body::Bytes,
}

impl State {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        1_000_000 + self.last_id
    }
}

impl Discord {
    pub async fn start(clock: Arc<dyn Clock>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let discord = Self(Arc::new(Shared {
            address: listener.local_addr().unwrap().to_string(),
            clock,
            state: Mutex::new(State {
                application: application::set_up_by_its_operator(),
                shards: 1,
                ..State::default()
            }),
            changed: watch::Sender::default(),
        }));
        let router = Router::new()
            .route("/", get(gateway::connect))
            .route("/resume", get(gateway::connect))
            .route("/attachments/{id}", get(attachments::serve))
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(discord.clone());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(async { axum::serve(listener, router).await });
        discord
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.address)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock()
    }

    fn now(&self) -> Timestamp {
        self.0.clock.now()
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.0.changed.send_replace(());
        result
    }

    /// Waits until `found` finds something.
    pub async fn until<T>(&self, what: &str, mut found: impl FnMut(&State) -> Option<T>) -> T {
        let mut changed = self.0.changed.subscribe();
        // Heartbeats change the state too, so the patience is for the whole wait.
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            if let Some(value) = found(&self.state()) {
                return value;
            }
            if tokio::time::timeout_at(deadline, changed.changed()).await.is_err() {
                panic!("never saw {what}; violations: {:?}", self.state().violations);
            }
        }
    }

    /// Lets a rule decide the fate of every request from now on.
    pub fn fail_when(&self, rule: impl FnMut(&Call) -> Option<Fault> + Send + 'static) {
        self.state().faults.push(Box::new(rule));
    }

    /// Fails the next `times` requests of one kind.
    pub fn fail(&self, kind: Kind, fault: Fault, times: usize) {
        let mut left = 0..times;
        self.fail_when(move |call| {
            (call.kind == kind && left.next().is_some()).then(|| fault.clone())
        });
    }

    pub fn heal(&self) {
        self.state().faults.clear();
    }
}
