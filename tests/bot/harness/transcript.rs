//! Messages written out as a reader would see them.

use std::sync::LazyLock;

use daliz::Timestamp;
use regex::{Captures, Regex};

use super::PEOPLE;
use crate::fake::{BOT, Elsewhere, Posted};

static MARKUP: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<@(\d+)>|<t:(\d+):\w>").unwrap());
static COMMAND: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<(/[a-z -]+):\d+>").unwrap());

fn name(user: u64) -> String {
    match PEOPLE.iter().find(|person| person.user == user) {
        Some(person) => person.name.to_owned(),
        None if user == BOT => "daliz".to_owned(),
        None => user.to_string(),
    }
}

pub fn place(channel: u64) -> String {
    match Elsewhere::of(channel) {
        Some(Elsewhere::Friends([a, b])) => format!("DM of {} and {}", name(a), name(b)),
        Some(Elsewhere::Group) => "group DM".to_owned(),
        Some(Elsewhere::Server) => "server without the bot".to_owned(),
        None => format!("#{channel}"),
    }
}

fn relative(seconds: i64, now: Timestamp) -> String {
    let mut left = (seconds - now.0 / 1000).abs();
    let mut text = String::new();
    for (size, unit) in [(86400, 'd'), (3600, 'h'), (60, 'm'), (1, 's')] {
        if left >= size {
            text += &format!("{}{unit}", left / size);
            left %= size;
        }
    }
    if seconds * 1000 > now.0 { format!("‹in {text}›") } else { format!("‹{text} ago›") }
}

pub fn write(posted: &Posted, now: Timestamp) -> String {
    let mut tags = vec![match posted.only_for {
        Some(_) => "private".to_owned(),
        None => place(posted.channel),
    }];
    tags.extend(posted.is_edit.then(|| "edit".to_owned()));
    let verb = if posted.silent { "silently mentions" } else { "notifies" };
    tags.extend(posted.notified.iter().map(|&user| format!("{verb} {}", name(user))));
    tags.extend(posted.files.iter().map(|file| file.name.clone()));
    let content = MARKUP.replace_all(&posted.content, |found: &Captures| match found.get(1) {
        Some(user) => format!("@{}", name(user.as_str().parse().unwrap())),
        None => relative(found[2].parse().unwrap(), now),
    });
    let content = COMMAND.replace_all(&content, "`$1`");
    let mut text = format!("  ({}) {}\n", tags.join(", "), content.replace('\n', "\n    "));
    let row = |row: &Vec<serde_json::Value>| {
        let label = |button: &serde_json::Value| match button["disabled"] == true {
            _ if button["type"] == 3 => format!("[{} ▾]", button["placeholder"].as_str().unwrap()),
            true if button["label"] == "·" => "[ ]".to_owned(),
            true => format!("({})", button["label"].as_str().unwrap()),
            false => format!("[{}]", button["label"].as_str().unwrap()),
        };
        row.iter().map(label).collect::<String>()
    };
    if !posted.rows.is_empty() {
        text += &format!("    {}\n", posted.rows.iter().map(row).collect::<Vec<_>>().join(" / "));
    }
    // Direction marks are tested apart; here they would only hide in the snapshots.
    text.replace(['\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}', '\u{200f}'], "")
}
