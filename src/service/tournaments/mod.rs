//! Running tournaments. Whatever follows from one result is part of that result's transaction.

mod announcements;
mod change;
mod rounds;

pub(super) use change::record_movers;
