//! Running tournaments. Whatever follows from one result is part of that result's transaction.

mod bulletins;
mod change;
mod rounds;

pub(super) use change::record_movers;
