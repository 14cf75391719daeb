//! Commands and presses: registering them, reading them and answering them.

mod answer;
mod form;
mod incoming;
pub mod install;

mod payload;
pub mod registration;
pub mod responder;
