//! What lives only in memory: queues, and the signals between tasks.

pub mod post_order;
pub mod slow_jobs;
pub mod threads;
pub mod waker;
pub mod watchers;
