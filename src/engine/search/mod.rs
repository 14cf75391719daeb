//! Finds the best move within a limit of time or nodes.

pub(crate) mod alpha_beta;
mod corrections;
pub(crate) mod engine;
pub(crate) mod race;
pub(crate) mod table;
