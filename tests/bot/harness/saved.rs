//! Saving a test's messages with their pictures, so that a person can look at them.

use std::{fs, path::Path};

use daliz::Timestamp;
use serde_json::json;

use crate::fake::Posted;

/// Writes into a folder with the test's name, under the one that `SAVE_MESSAGES` names.
pub fn save_if_asked(log: &[Posted], now: Timestamp) {
    let Some(root) = std::env::var_os("SAVE_MESSAGES") else { return };
    let thread = std::thread::current();
    let folder = Path::new(&root).join(thread.name().unwrap().rsplit("::").next().unwrap());
    fs::create_dir_all(&folder).unwrap();
    let mut messages = Vec::new();
    for (index, posted) in log.iter().filter(|posted| !posted.content.is_empty()).enumerate() {
        let mut files = Vec::new();
        for file in &posted.files {
            let name = format!("{index}-{}", file.name);
            fs::write(folder.join(&name), &file.bytes).unwrap();
            files.push(name);
        }
        messages.push(json!({
            "content": posted.content, "private": posted.only_for.is_some(),
            "rows": posted.rows, "files": files,
        }));
    }
    let saved = json!({ "now": now.seconds(), "messages": messages });
    fs::write(folder.join("messages.json"), saved.to_string()).unwrap();
}
