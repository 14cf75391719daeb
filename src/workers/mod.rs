//! The tasks that run by themselves. Their queues are in the database, so they outlive a restart,
//! and they reach Discord only through [`Messenger`] and [`Connection`].

mod alerts;
mod backups;
mod clocks;
pub mod computer;
mod housekeeping;
mod outbox;

pub use alerts::{Alerts, Application};
pub use backups::Backups;
pub use clocks::sweep::{Clocks, Connection, Status};
pub use outbox::{
    messenger::{Handover, Messenger, NewThread},
    queue::Outbox,
};
