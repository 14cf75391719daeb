//! Games and their seats.

pub mod lists;
mod load;
mod save;
