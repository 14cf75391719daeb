//! The web board: one page that shows the same messages as Discord, with a board that can be touched.
//!
//! The page presses buttons through the router, so every rule and permission of a command holds
//! here too. `api.rs` has the routes, and `docs/web.md` the limits.

mod api;
mod assets;
mod board;
mod guard;
mod json;
mod limits;
mod navigation;
mod players;
mod screens;
mod server;
mod spans;
mod state;
mod visitor;

pub use players::Players;
pub use server::serve;
