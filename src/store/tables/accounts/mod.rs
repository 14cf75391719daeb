//! Users and servers.

mod erasure;
pub mod servers;
pub mod users;
