//! Finding screens by pressing every kind of button on every kind of screen.
//!
//! Each press begins from the database as it was when its screen appeared, so that a press which
//! ends a game hides nothing from the others.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::{Path, PathBuf},
    time::Duration,
};

use daliz::Clock;
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::{Club, transcript};
use crate::fake::{Origin, Posted, items};

/// A message as it first appeared.
pub struct Screen {
    pub posted: Posted,
    pub reader: Origin,
    /// The command's name or the kind of button that led to it.
    pub cause: String,
    /// Whether it took the place of the message that was pressed.
    pub is_in_place: bool,
    database: PathBuf,
}

pub struct Crawl<'a> {
    club: &'a mut Club,
    sql: SqliteConnection,
    pub screens: Vec<Screen>,
    /// Each screen's index, by all that sets its kind apart.
    known: BTreeMap<String, usize>,
    unexplored: VecDeque<usize>,
    /// The arrows of the graph: from which node, by which label, and to which screen.
    arrows: BTreeSet<(String, String, usize)>,
}

/// A button's id without its numbers and moves, as `do:more` is of `do:7:3:more:`.
fn kind_of(id: &str) -> String {
    let words = id.split(':').filter(|part| !part.is_empty() && !part.contains(char::is_numeric));
    words.take(2).collect::<Vec<_>>().join(":")
}

/// The first live button or menu entry of each kind, with its id and label.
pub fn buttons(posted: &Posted) -> BTreeMap<String, [String; 2]> {
    let controls = || posted.rows.iter().flatten().filter(|control| control["disabled"] != true);
    let mut found = BTreeMap::new();
    for control in controls().chain(controls().flat_map(|menu| items(menu, "options"))) {
        let id = control.get("value").unwrap_or(&control["custom_id"]).as_str();
        if let (Some(id), Some(label)) = (id, control["label"].as_str()) {
            found.entry(kind_of(id)).or_insert([id.to_owned(), label.to_owned()]);
        }
    }
    found
}

impl<'a> Crawl<'a> {
    pub async fn new(club: &'a mut Club) -> Self {
        let sql = club.sql().await;
        let (screens, known, unexplored, arrows) = Default::default();
        Self { club, sql, screens, known, unexplored, arrows }
    }

    /// Types each command in the club as it stands, and explores all that can be reached from them.
    pub async fn explore(&mut self, commands: &[(Origin, &str)]) {
        let start = self.save().await;
        for &(who, line) in commands {
            self.restore(&start).await;
            let said = self.club.said();
            self.club.say(who, line).await;
            let name = line.split(' ').take_while(|word| !word.contains(':'));
            let name = name.collect::<Vec<_>>().join(" ");
            self.record(who, said, None, &name, (&name, "")).await;
        }
        while let Some(index) = self.unexplored.pop_front() {
            let Screen { posted, reader, database, .. } = &self.screens[index];
            let (posted, reader, database) = (posted.clone(), *reader, database.clone());
            for (kind, [id, label]) in buttons(&posted) {
                self.restore(&database).await;
                self.put_back(&posted);
                let said = self.club.said();
                self.club.conclude(&self.club.discord.press(reader, &posted, &id)).await;
                self.record(reader, said, Some(posted.id), &kind, (&index.to_string(), &label))
                    .await;
            }
        }
        self.restore(&start).await;
    }

    /// Adds the messages that `reader` can see, of those that came after the first `said`.
    async fn record(
        &mut self,
        reader: Origin,
        said: usize,
        pressed: Option<u64>,
        cause: &str,
        (from, label): (&str, &str),
    ) {
        let fresh: Vec<Posted> = {
            let state = self.club.discord.state();
            let is_fresh = |posted: &&Posted| state.log[said..].iter().any(|it| it.id == posted.id);
            let is_seen = |posted: &&Posted| !posted.deleted && posted.channel == reader.channel;
            state.messages.iter().filter(is_seen).filter(is_fresh).cloned().collect()
        };
        for posted in fresh {
            let is_in_place = pressed == Some(posted.id);
            let kinds: Vec<_> = buttons(&posted).into_keys().collect();
            // Only its cause tells one screen without buttons from another.
            let origin = kinds.is_empty().then_some((cause, is_in_place));
            let (user, files) = (reader.user, posted.files.len());
            let key = format!("{user} {:?} {files} {kinds:?} {origin:?}", posted.only_for);
            let next = self.screens.len();
            let index = *self.known.entry(key).or_insert(next);
            self.arrows.insert((from.to_owned(), label.to_owned(), index));
            if index == next {
                let (cause, database) = (cause.to_owned(), self.save().await);
                self.screens.push(Screen { posted, reader, cause, is_in_place, database });
                self.unexplored.push_back(index);
            }
        }
    }

    /// Undoes what earlier presses did to a message.
    fn put_back(&self, posted: &Posted) {
        let mut state = self.club.discord.state();
        *state.messages.iter_mut().find(|it| it.id == posted.id).unwrap() = posted.clone();
    }

    async fn save(&mut self) -> PathBuf {
        let file = tempfile::NamedTempFile::new_in(self.club.folder.path()).unwrap();
        let path = file.keep().unwrap().1;
        let copy = sqlx::query("VACUUM INTO ?").bind(path.to_str().unwrap());
        copy.execute(&mut self.sql).await.unwrap();
        path
    }

    async fn restore(&mut self, saved: &Path) {
        // The outbox must not use a job's id again, since Discord would take the post for a repeat.
        let tables = sqlx::query_scalar(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sqlite_sequence'",
        );
        let tables: Vec<String> = tables.fetch_all(&mut self.sql).await.unwrap();
        let copy = |table: &String| {
            format!(
                "DELETE FROM main.{table}; INSERT INTO main.{table} SELECT * FROM saved.{table};"
            )
        };
        let copies: String = tables.iter().map(copy).collect();
        let attach = sqlx::query("ATTACH ? AS saved").bind(saved.to_str().unwrap());
        attach.execute(&mut self.sql).await.unwrap();
        let script =
            format!("PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {copies} COMMIT; DETACH saved;");
        sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut self.sql).await.unwrap();
        // The bot spaces its posts out, and would wait for a clock that stands still.
        self.club.clock.advance(Duration::from_secs(2));
        self.club.settle().await;
    }

    /// The screens and the ways between them, in Graphviz's DOT language.
    pub fn graph(&self) -> String {
        let node = |(index, screen): (usize, &Screen)| {
            let text = transcript::write(&screen.posted, self.club.clock.now());
            let title: String = text.trim().lines().next().unwrap().chars().take(70).collect();
            let shape = if screen.posted.only_for.is_some() { "box" } else { "ellipse" };
            let label = serde_json::json!(format!("{}: {title}", screen.reader.name));
            format!("  \"{index}\" [shape={shape}, label={label}];\n")
        };
        let arrow = |(from, label, to): &(String, String, usize)| {
            format!("  \"{from}\" -> \"{to}\" [label={}];\n", serde_json::json!(label))
        };
        let nodes: String = self.screens.iter().enumerate().map(node).collect();
        let arrows: String = self.arrows.iter().map(arrow).collect();
        format!("digraph screens {{\n  rankdir=LR;\n{nodes}{arrows}}}\n")
    }
}
