//! The WebSocket side: sessions that are identified, dropped and resumed.

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Discord, TOKEN, interactions::user};

pub struct Session {
    pub shard: u64,
    pub resumes: usize,
    /// The latest events, for a resume to replay.
    events: Vec<Value>,
    socket: UnboundedSender<Message>,
}

impl Session {
    fn dispatch(&mut self, kind: &str, data: Value) {
        let sequence = self.events.last().map_or(1, |last| last["s"].as_u64().unwrap() + 1);
        let event = json!({ "op": 0, "s": sequence, "t": kind, "d": data });
        let _ = self.socket.send(frame(&event));
        if self.events.len() == 1000 {
            self.events.drain(..500);
        }
        self.events.push(event);
    }
}

fn frame(value: &Value) -> Message {
    Message::text(value.to_string())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "closed".into() }))
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (sender, mut outbox) = unbounded_channel();
    let _ = sender.send(frame(&json!({ "op": 10, "d": { "heartbeat_interval": 41250 } })));
    loop {
        tokio::select! {
            Some(message) = outbox.recv() => {
                let closes = matches!(message, Message::Close(_));
                if socket.send(message).await.is_err() || closes {
                    return;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => {
                    discord.receive(&serde_json::from_str(&text).unwrap(), &sender);
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

impl Discord {
    fn receive(&self, payload: &Value, socket: &UnboundedSender<Message>) {
        let (data, send) = (&payload["d"], |message| drop(socket.send(message)));
        let known_token = data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN));
        self.change(|state| match payload["op"].as_u64() {
            _ if state.mute => {}
            Some(1) => send(frame(&json!({ "op": 11 }))),
            Some(2 | 6) if !known_token => send(close(4004)),
            Some(2) => {
                let shard = data["shard"][0].as_u64().unwrap_or(0);
                let mut session =
                    Session { shard, resumes: 0, events: Vec::new(), socket: socket.clone() };
                let here =
                    state.servers.iter().filter(|&server| (server >> 22) % state.shards == shard);
                let servers: Value =
                    here.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
                let ready = json!({
                    "v": 10, "user": user(BOT), "guilds": servers, "shard": data["shard"],
                    "session_id": state.sessions.len().to_string(),
                    "resume_gateway_url": format!("ws://{}", self.0.address),
                    "application": { "id": BOT.to_string(), "flags": 0 },
                });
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
                session.dispatch("RESUMED", json!({}));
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

    /// Tells the bot that its sessions cannot be resumed.
    pub fn invalidate_sessions(&self) {
        let invalid = frame(&json!({ "op": 9, "d": false }));
        self.change(|state| {
            state.sessions.iter().for_each(|s| drop(s.socket.send(invalid.clone())))
        });
    }

    /// Closes every connection with a code. What is dispatched meanwhile waits for a resume.
    pub fn drop_gateway(&self, code: u16) {
        self.change(|state| state.sessions.iter().for_each(|s| drop(s.socket.send(close(code)))));
    }
}
