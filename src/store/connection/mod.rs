//! The database as a file and as connections.

pub mod access;
pub mod check;
pub mod errors;
pub mod file;
mod identity;
mod ownership;
pub mod space;
pub mod status_file;
mod writer;
