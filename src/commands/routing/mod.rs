//! How a request finds its handler, and what a handler is given.

mod bookkeeping;
mod changes;
pub mod context;
pub mod directory;
pub mod handler;

pub mod router;
pub mod routes;

pub use context::{Context, Handled, MayWrite, Writing};
pub(crate) use handler::command;
pub use handler::{Focus, Handler};
pub use routes::Routes;
