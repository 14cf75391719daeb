//! The database as a file and as connections.

pub mod access;
pub mod beacon;
pub mod check;
pub mod errors;
pub mod file;
mod identity;
mod writer;
