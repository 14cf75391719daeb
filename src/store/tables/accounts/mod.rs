//! Users and servers.

mod erasure;
pub mod servers;
pub mod users;
pub mod web_tokens;
