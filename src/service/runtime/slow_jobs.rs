//! The queues for slow work, in which each person has a share.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use tokio::sync::{Mutex as FairMutex, OwnedMutexGuard};

use super::threads::Threads;
use crate::ids::UserId;

const QUEUE_LENGTH: usize = 32;
/// How many jobs one person may have in a queue, counting the one that is running.
pub const JOBS_A_PERSON: usize = 3;

/// Replays and records have queues of their own, since a review takes far longer.
pub struct SlowJobs {
    pub searches: Queue<Threads>,
    pub replays: Queue<Threads>,
    pub records: Queue<Threads>,
}

impl Default for SlowJobs {
    fn default() -> Self {
        Self {
            searches: Queue::new(Threads::new("coach")),
            replays: Queue::new(Threads::new("replays")),
            records: Queue::new(Threads::new("records")),
        }
    }
}

/// A bounded queue for a worker, at which people take turns.
pub struct Queue<W> {
    worker: Arc<FairMutex<W>>,
    /// A lock for each person. Each ticket holds a reference to it, so the reference count is the
    /// person's number of jobs.
    people: Mutex<HashMap<UserId, Weak<FairMutex<()>>>>,
}

/// Why a queue refuses a job.
#[derive(Debug, PartialEq, Eq)]
pub enum Full {
    Share,
    Queue,
}

/// A place in a queue.
pub struct Ticket<W> {
    worker: Arc<FairMutex<W>>,
    person: Arc<FairMutex<()>>,
}

/// Exclusive use of the worker, until this is dropped.
pub struct Permit<W> {
    pub worker: OwnedMutexGuard<W>,
    _person: OwnedMutexGuard<()>,
}

impl<W> Queue<W> {
    fn new(worker: W) -> Self {
        Self { worker: Arc::new(FairMutex::new(worker)), people: Mutex::default() }
    }

    pub fn ticket(&self, user: UserId) -> Result<Ticket<W>, Full> {
        let mut people = self.people.lock();
        people.retain(|_, person| person.strong_count() > 0);
        if people.get(&user).is_some_and(|person| person.strong_count() >= JOBS_A_PERSON) {
            return Err(Full::Share);
        }
        if people.values().map(Weak::strong_count).sum::<usize>() >= QUEUE_LENGTH {
            return Err(Full::Queue);
        }
        let person = people.get(&user).and_then(Weak::upgrade).unwrap_or_default();
        people.insert(user, Arc::downgrade(&person));
        Ok(Ticket { worker: self.worker.clone(), person })
    }
}

impl<W> Ticket<W> {
    /// Waits for the worker. A person's job joins the line only once their previous job is done.
    pub async fn wait(self) -> Permit<W> {
        let person = self.person.lock_owned().await;
        Permit { worker: self.worker.lock_owned().await, _person: person }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn people_take_turns() {
        let queue = Queue::new(Vec::new());
        let jobs = [1, 1, 1, 2, 2, 3].map(|user| {
            let ticket = queue.ticket(UserId(user)).unwrap();
            async move {
                let mut permit = ticket.wait().await;
                tokio::task::yield_now().await;
                permit.worker.push(user);
            }
        });
        join_all(jobs).await;
        assert_eq!(*queue.worker.lock().await, [1, 2, 3, 1, 2, 1]);
    }

    #[test]
    fn a_full_queue_has_room_again_when_a_ticket_is_dropped() {
        let queue = Queue::new(());
        let mut held: Vec<_> = (1..).map_while(|user| queue.ticket(UserId(user)).ok()).collect();
        assert_eq!((held.len(), queue.ticket(UserId(99)).err()), (QUEUE_LENGTH, Some(Full::Queue)));
        held.pop();
        assert!(queue.ticket(UserId(99)).is_ok());
    }
}
