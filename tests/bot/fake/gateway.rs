//! The WebSocket side: sessions that are identified, dropped and resumed.

use std::time::Duration;

use axum::{
    extract::{
        self,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade},
    },
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
};
use daliz::Timestamp;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Discord, State, TOKEN, interactions::user};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Behaviour {
    #[default]
    Normal,
    /// What the bot sends is held up until the behaviour changes.
    Mute,
    /// New connections get a 502.
    BadGateway,
    /// New connections are accepted, and never answered.
    Hang,
    /// New connections are closed in place of Hello.
    CloseBeforeHello,
    /// Each Resume succeeds, and is followed by a close.
    CloseAfterResume,
    InvalidateIdentify,
    /// READY has a field that serenity refuses and the bot never reads.
    OddReady,
}

#[derive(Default)]
pub struct Gateway {
    behaviour: Behaviour,
    /// The path of each attempt to connect, and when it came.
    pub connections: Vec<(String, Timestamp)>,
    pub identifies: Vec<Timestamp>,
    /// If set, only so many Identifies are allowed in the day that begins with the first.
    pub allowance: Option<usize>,
    /// The sequence number in each heartbeat.
    pub heartbeats: Vec<u64>,
}

impl Gateway {
    /// How many Identifies are left, and for how long that holds.
    fn remaining(&self, now: Timestamp) -> (usize, Duration) {
        let left = self.identifies.first().map_or(DAY, |&first| (first + DAY).since(now));
        match self.allowance {
            Some(allowed) if !left.is_zero() => {
                (allowed.saturating_sub(self.identifies.len()), left)
            }
            _ => (999, DAY),
        }
    }

    pub(super) fn session_start_limit(&self, now: Timestamp) -> Value {
        let (remaining, left) = self.remaining(now);
        let left = left.as_millis() as u64;
        json!({ "total": 1000, "remaining": remaining, "reset_after": left, "max_concurrency": 1 })
    }
}

pub struct Session {
    pub shard: u64,
    pub resumes: usize,
    /// This is false from a drop until a resume.
    pub is_open: bool,
    /// The latest events, for a resume to replay.
    events: Vec<Value>,
    socket: Socket,
}

/// Sending `None` cuts the connection without a close frame.
type Socket = UnboundedSender<Option<Message>>;

impl Session {
    pub fn sequence(&self) -> u64 {
        self.events.last().map_or(0, |last| last["s"].as_u64().unwrap())
    }

    fn dispatch(&mut self, kind: &str, data: Value) {
        let sequence = self.sequence() + 1;
        let event = json!({ "op": 0, "s": sequence, "t": kind, "d": data });
        let _ = self.socket.send(Some(frame(&event)));
        if self.events.len() == 1000 {
            self.events.drain(..500);
        }
        self.events.push(event);
    }
}

fn frame(value: &Value) -> Message {
    Message::text(value.to_string())
}

fn invalid_session() -> Message {
    frame(&json!({ "op": 9, "d": false }))
}

fn close(code: u16) -> Message {
    close_because(code, "closed")
}

fn close_because(code: u16, reason: &str) -> Message {
    Message::Close(Some(CloseFrame { code, reason: reason.into() }))
}

pub async fn connect(
    extract::State(discord): extract::State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let behaviour = discord.change(|state| {
        state.gateway.connections.push((uri.path().into(), discord.now()));
        state.gateway.behaviour
    });
    match behaviour {
        Behaviour::BadGateway => StatusCode::BAD_GATEWAY.into_response(),
        Behaviour::Hang => std::future::pending().await,
        Behaviour::CloseBeforeHello => upgrade.on_upgrade(async |mut socket| {
            let _ = socket.send(close_because(1013, "Try\nlater")).await;
        }),
        _ => upgrade.on_upgrade(|socket| converse(discord, socket)),
    }
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outbox) = unbounded_channel();
    let _ = sender.send(Some(frame(&json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }))));
    let listens = |state: &State| (state.gateway.behaviour != Behaviour::Mute).then_some(());
    loop {
        tokio::select! {
            Some(message) = outbox.recv() => {
                let Some(message) = message else { return };
                let closes = matches!(message, Message::Close(_));
                if socket.send(message).await.is_err() || closes {
                    return;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => {
                    discord.until("the end of the silence", listens).await;
                    discord.receive(&serde_json::from_str(&text).unwrap(), &sender);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

impl Discord {
    fn receive(&self, payload: &Value, socket: &Socket) {
        let (data, send) = (&payload["d"], |message| drop(socket.send(Some(message))));
        let known_token = data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN));
        self.change(|state| match payload["op"].as_u64() {
            Some(1) => {
                match data.as_u64() {
                    Some(sequence) => state.gateway.heartbeats.push(sequence),
                    None => state.violations.push("a heartbeat has no sequence number".into()),
                }
                send(frame(&json!({ "op": 11 })));
            }
            Some(2 | 6) if !known_token => send(close(4004)),
            Some(2) => {
                if state.gateway.remaining(self.now()).0 == 0 {
                    state.violations.push("an Identify beyond the day's allowance".into());
                }
                state.gateway.identifies.push(self.now());
                if state.gateway.behaviour == Behaviour::InvalidateIdentify {
                    return send(invalid_session());
                }
                if data["shard"][1].as_u64() < Some(state.shards) {
                    return send(close(4011));
                }
                let shard = data["shard"][0].as_u64().unwrap_or(0);
                let mut session = Session {
                    shard,
                    resumes: 0,
                    is_open: true,
                    events: Vec::new(),
                    socket: socket.clone(),
                };
                let here =
                    state.servers.iter().filter(|&server| (server >> 22) % state.shards == shard);
                let servers: Value =
                    here.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
                let mut ready = json!({
                    "v": 10, "user": user(BOT), "guilds": servers, "shard": data["shard"],
                    "session_id": state.sessions.len().to_string(),
                    "resume_gateway_url": format!("ws://{}/resume", self.0.address),
                    "application": { "id": BOT.to_string(), "flags": 0 },
                });
                if state.gateway.behaviour == Behaviour::OddReady {
                    ready["user"]["avatar"] = "not a hash".into();
                }
                session.dispatch("READY", ready);
                state.sessions.push(session);
            }
            Some(6) => {
                let index: usize = data["session_id"].as_str().unwrap().parse().unwrap();
                let session = &mut state.sessions[index];
                let missed = |event: &&Value| event["s"].as_u64() > data["seq"].as_u64();
                session.events.iter().filter(missed).map(frame).for_each(send);
                session.socket = socket.clone();
                session.resumes += 1;
                session.is_open = true;
                session.dispatch("RESUMED", json!({}));
                if state.gateway.behaviour == Behaviour::CloseAfterResume {
                    send(close(4000));
                }
            }
            _ => {}
        });
    }

    /// Sends an event down the newest session of the shard that a server belongs to.
    pub fn dispatch(&self, server: Option<u64>, kind: &str, data: Value) {
        self.change(|state| {
            let shard = server.map_or(0, |server| (server >> 22) % state.shards);
            let session = state.sessions.iter_mut().rfind(|session| session.shard == shard);
            session.expect("the shard has connected").dispatch(kind, data);
        });
    }

    pub fn set_gateway(&self, behaviour: Behaviour) {
        self.change(|state| state.gateway.behaviour = behaviour);
    }

    /// Tells the bot that its sessions cannot be resumed.
    pub fn invalidate_sessions(&self) {
        self.end_connections(Some(invalid_session()));
    }

    /// Closes every connection with a code. What is dispatched meanwhile waits for a resume.
    pub fn drop_gateway(&self, code: u16) {
        self.end_connections(Some(close(code)));
    }

    pub fn drop_gateway_because(&self, code: u16, reason: &str) {
        self.end_connections(Some(close_because(code, reason)));
    }

    pub fn drop_gateway_without_code(&self) {
        self.end_connections(Some(Message::Close(None)));
    }

    /// Cuts every connection without a close frame.
    pub fn reset_gateway(&self) {
        self.end_connections(None);
    }

    fn end_connections(&self, last_word: Option<Message>) {
        self.change(|state| {
            for session in &mut state.sessions {
                session.is_open = false;
                let _ = session.socket.send(last_word.clone());
            }
        });
    }
}
