//! Running tournaments. Whatever follows from one result is part of that result's transaction.

mod announcements;
mod change;
mod results;
mod rounds;
mod series;
mod timer;

pub(super) use change::record_movers;
