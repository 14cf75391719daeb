//! Waking background work, and waiting for it.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio_util::sync::CancellationToken;

/// How often workers look for what has fallen due.
pub const TICK: Duration = Duration::from_millis(500);

/// Wakes a worker and tells when it has caught up.
#[derive(Default)]
pub struct Pulse {
    asked: watch::Sender<u64>,
    served: watch::Sender<u64>,
}

/// The calls that a worker had received when it began a pass.
#[derive(Clone, Copy)]
pub struct Round(u64);

impl Pulse {
    pub fn wake(&self) {
        self.asked.send_modify(|calls| *calls += 1);
    }

    /// Resolves after a whole pass that began later than this call.
    pub async fn catch_up(&self) {
        self.wake();
        let Round(wanted) = self.begin();
        // The sender lives as long as `self`, so the wait cannot fail.
        let _ = self.served.subscribe().wait_for(|&served| served >= wanted).await;
    }

    pub fn begin(&self) -> Round {
        Round(*self.asked.borrow())
    }

    pub fn finish(&self, round: Round) {
        self.served.send_replace(round.0);
    }

    /// Waits for the next reason to work, or to stop.
    pub async fn rest(&self, round: Round, tick: impl Future, stop: &CancellationToken) {
        tokio::select! {
            () = self.woken_since(round) => {}
            _ = tick => {}
            () = stop.cancelled() => {}
        }
    }

    async fn woken_since(&self, round: Round) {
        let _ = self.asked.subscribe().wait_for(|&calls| calls > round.0).await;
    }
}

/// Counts the tasks in flight.
#[derive(Default)]
pub struct Gauge(watch::Sender<usize>);

/// One task's place in a [`Gauge`], given up on drop.
pub struct Entry(watch::Sender<usize>);

impl Gauge {
    pub fn enter(&self) -> Entry {
        self.0.send_modify(|count| *count += 1);
        Entry(self.0.clone())
    }

    pub fn count(&self) -> usize {
        *self.0.borrow()
    }

    pub async fn empty(&self) {
        let _ = self.0.subscribe().wait_for(|&count| count == 0).await;
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.0.send_modify(|count| *count -= 1);
    }
}

/// Threads for slow work, away from the handlers, with a queue of bounded length.
pub struct Pool {
    running: Arc<Semaphore>,
    queued: Arc<Semaphore>,
}

/// A place in a [`Pool`]'s queue.
pub struct Ticket {
    running: Arc<Semaphore>,
    place: OwnedSemaphorePermit,
}

/// One of a [`Pool`]'s threads, until this is dropped.
pub struct Turn {
    _held: [OwnedSemaphorePermit; 2],
}

impl Pool {
    pub fn new(threads: usize, queue: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(threads)), queued: Arc::new(Semaphore::new(queue)) }
    }

    /// None if the queue is full.
    pub fn ticket(&self) -> Option<Ticket> {
        let place = self.queued.clone().try_acquire_owned().ok()?;
        Some(Ticket { running: self.running.clone(), place })
    }
}

impl Ticket {
    pub async fn turn(self) -> Result<Turn> {
        Ok(Turn { _held: [self.running.acquire_owned().await?, self.place] })
    }
}

impl Turn {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        in_background(work).await
    }
}

/// Runs work that keeps a processor busy. A panic in it comes back as an error.
///
/// A transaction hops between threads many times. If each hop had to wait for a picture or a
/// search to use up its time slice, that wait would be what limits the moves a second.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let humbly = || {
        // Only on Linux does this apply to one thread. If it fails, the bot is merely slower.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::setpriority_process(None, 10);
        work()
    };
    Ok(tokio::task::spawn_blocking(humbly).await?)
}
