//! The web board: one page that shows the same messages as Discord, with a board that can be touched.
//!
//! The page presses buttons through the router, so every rule and permission of a command holds
//! here too. `docs/web.md` has the routes and the limits.

mod api;
mod assets;
mod board;
mod guard;
mod limits;
mod players;
mod screen;
mod screens;
mod server;
mod spans;
mod visitor;

pub use players::Players;
pub use server::serve;
