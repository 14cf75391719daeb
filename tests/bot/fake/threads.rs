//! Opening threads and listing them.

use std::time::Duration;

use daliz::Timestamp;
use serde_json::{Value, json};

use super::{BOT, Posted, State, messages::Outcome};

/// A server may open this many threads in [`THREAD_WINDOW`], which no header announces.
const MOST_THREADS: usize = 50;
const THREAD_WINDOW: Duration = Duration::from_secs(300);

#[derive(Clone, Debug)]
pub struct Thread {
    pub name: String,
    pub parent: u64,
    pub owner: u64,
    pub is_private: bool,
    /// Who can see it, if it is private.
    pub members: Vec<u64>,
}

impl Thread {
    pub fn new(name: &str, parent: u64, owner: u64) -> Self {
        Self { name: name.to_owned(), parent, owner, is_private: false, members: Vec::new() }
    }
}

impl State {
    /// How long a channel's server must wait for its next thread, if it must.
    pub(super) fn thread_wait(&self, parent: u64, now: Timestamp) -> Option<Duration> {
        let server = self.channel_servers.get(&parent).copied().unwrap_or(1);
        let recent = |&&(of, at): &&(u64, Timestamp)| of == server && now < at + THREAD_WINDOW;
        let (_, oldest) = self.threads_opened.iter().rev().filter(recent).nth(MOST_THREADS - 1)?;
        Some((*oldest + THREAD_WINDOW).since(now))
    }

    /// Whether a mention in a reply reaches nobody there, as in a private thread or a forum post.
    pub(super) fn mutes_replies(&self, channel: u64) -> bool {
        self.threads
            .get(&channel)
            .is_some_and(|it| it.is_private || self.forums.contains(&it.parent))
    }

    pub(super) fn is_shut_out(&self, channel: u64, user: u64) -> bool {
        self.threads.get(&channel).is_some_and(|it| it.is_private && !it.members.contains(&user))
    }

    pub(super) fn open_thread(&mut self, parent: u64, body: &Value, now: Timestamp) -> Outcome {
        if self.threads.contains_key(&parent) {
            return Err((400, 50024));
        }
        let id = 700 + self.skipped_thread_ids + self.threads.len() as u64;
        self.threads
            .insert(id, Thread::new(body["name"].as_str().unwrap_or_default(), parent, BOT));
        self.threads_opened.push((self.server_of(&self.threads[&id]), now));
        // Discord's own line about the thread has the thread's id.
        self.messages.push(Posted {
            id,
            channel: parent,
            content: "daliz started a thread".into(),
            ..Posted::default()
        });
        Ok(self.thread(id))
    }

    /// Like Discord, it lists the newest first.
    pub(super) fn active_threads(&self, server: u64) -> Outcome {
        if !self.servers.contains(&server) {
            return Err((403, 50001));
        }
        let here = self.threads.iter().rev().filter(|(_, thread)| self.server_of(thread) == server);
        let threads: Value = here.map(|(&id, _)| self.thread(id)).collect();
        Ok(json!({ "threads": threads, "members": [], "has_more": false }))
    }

    /// A channel in which nobody has acted counts as one of server 1.
    fn server_of(&self, thread: &Thread) -> u64 {
        self.channel_servers.get(&thread.parent).copied().unwrap_or(1)
    }

    fn thread(&self, id: u64) -> Value {
        let thread = &self.threads[&id];
        json!({
            "id": id.to_string(), "type": 11, "name": thread.name,
            "guild_id": self.server_of(thread).to_string(),
            "parent_id": thread.parent.to_string(), "owner_id": thread.owner.to_string(),
            "thread_metadata": {
                "archived": false, "locked": false, "auto_archive_duration": 10080,
                "archive_timestamp": "2027-01-01T00:00:00Z",
            },
        })
    }
}
