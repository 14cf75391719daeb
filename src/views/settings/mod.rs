//! The screens of `/settings` and `/server`.

mod controls;
pub mod pickers;
pub mod server;
pub mod user;
