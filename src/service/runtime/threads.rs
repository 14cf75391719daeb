//! Threads for work that keeps a processor busy.
//!
//! They are few and they last, because the system's allocator keeps for each thread the most that
//! it ever used. They have a low priority, because a transaction hops between threads many times:
//! if each hop waited for a picture or a search, that would limit the moves a second.

use std::{
    sync::{Arc, LazyLock},
    thread::available_parallelism,
};

use anyhow::{Context, Result};
use daliz_engine::Engine;
use parking_lot::Mutex;
use tokio::runtime::{Builder, Runtime};
use tokio_util::task::TaskTracker;

use crate::time::YEAR;

/// Four drawing threads already outpace the database, so more would not help.
const MOST_DRAWING_THREADS: usize = 4;

/// The threads' niceness. Drawing gets the higher priority, because a reply with a picture is due
/// within three seconds.
const DRAWING_NICENESS: i32 = 5;
const SLOW_NICENESS: i32 = 15;

/// A pool of threads that start on first use. The runtime is an `Option` so that `drop` can take
/// it.
pub struct Threads(Option<Runtime>);

impl Threads {
    /// One thread for slow work.
    pub fn new(name: &str) -> Self {
        Self::with(name, 1, SLOW_NICENESS)
    }

    fn with(name: &str, count: usize, niceness: i32) -> Self {
        let runtime = Builder::new_current_thread()
            .thread_name(name)
            .max_blocking_threads(count)
            .thread_keep_alive(YEAR)
            .on_thread_start(move || lower_priority(niceness))
            .build();
        Self(Some(runtime.expect("a runtime without drivers asks nothing of the system")))
    }

    /// Runs work on one of the threads. A panic in the work comes back as an error.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        Ok(self.0.as_ref().context("the threads have ended")?.spawn_blocking(work).await?)
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn lower_priority(niceness: i32) {
    // Only Linux sets the priority of a single thread. If that fails, the bot is merely slower.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, niceness);
}

static IN_BACKGROUND: LazyLock<TaskTracker> = LazyLock::new(TaskTracker::new);

/// How many pieces of short work are running or waiting for a thread.
pub fn background_backlog() -> usize {
    IN_BACKGROUND.len()
}

/// Runs short work on the process's drawing threads.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    static DRAWING: LazyLock<Threads> = LazyLock::new(|| {
        let processors = available_parallelism().map_or(1, usize::from);
        Threads::with("drawing", processors.min(MOST_DRAWING_THREADS), DRAWING_NICENESS)
    });
    IN_BACKGROUND.track_future(DRAWING.run(work)).await
}

/// One thread with one engine, whose table serves every search.
pub struct EngineThread {
    thread: Threads,
    engine: Arc<Mutex<Engine>>,
}

impl EngineThread {
    pub fn new(name: &str, megabytes: usize) -> Self {
        Self { thread: Threads::new(name), engine: Arc::new(Mutex::new(Engine::new(megabytes))) }
    }

    /// Runs work with the engine, which is reset first so that a weak level gains nothing from an
    /// earlier deep search.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let engine = self.engine.clone();
        let afresh = move || {
            let mut engine = engine.lock();
            engine.clear();
            work(&mut engine)
        };
        self.thread.run(afresh).await
    }
}
