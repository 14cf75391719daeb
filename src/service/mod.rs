//! The one way to change things: load, apply a transition, save, rate, and enqueue its notices.

mod accounts;
mod app;
mod change;
pub mod coaching;
mod corrections;
mod daily_puzzles;
mod deliveries;
mod ladder;
mod leaderboards;
mod memberships;
mod moderation;
pub mod puzzles;
mod ratings;
mod restore;
mod routines;
mod runtime;
pub mod settings;
mod sign_in;
mod tournaments;
mod trophies;
mod tx;

pub use app::{App, Report};
pub use change::{Carrier, Changed, NewGame, Origin, REPLY_GRACE};
pub use corrections::Correction;
pub use daily_puzzles::SolvePress;
pub use ladder::load_ladder;
pub use leaderboards::Leaderboards;
pub use restore::restore;
pub use runtime::{
    post_order::CarriedNotice,
    slow_jobs::{Full, JOBS_A_PERSON, Queue, SlowJobs, Ticket},
    threads::{EngineThread, Threads, background_backlog, in_background},
    waker::{TICK, Waker},
};
pub use sign_in::{COOKIE_LIFE, LINK_LIFE};
pub use trophies::{Title, Trophy, trophies};
pub use tx::Tx;
