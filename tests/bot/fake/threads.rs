//! Opening threads and listing them.

use serde_json::{Value, json};

use super::{BOT, State, messages::Outcome};

#[derive(Clone, Debug)]
pub struct Thread {
    pub name: String,
    pub parent: u64,
    pub owner: u64,
    pub is_private: bool,
}

impl Thread {
    pub fn new(name: &str, parent: u64, owner: u64) -> Self {
        Self { name: name.to_owned(), parent, owner, is_private: false }
    }
}

impl State {
    pub(super) fn open_thread(&mut self, parent: u64, body: &Value) -> Outcome {
        if self.threads.contains_key(&parent) {
            return Err((400, 50024));
        }
        let id = 700 + self.threads.len() as u64;
        self.threads
            .insert(id, Thread::new(body["name"].as_str().unwrap_or_default(), parent, BOT));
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
