//! The proved puzzles that ship with the engine, and how more are found.

pub(crate) mod collection;
mod encoding;
pub(crate) mod problem;
mod prover;
#[cfg(test)]
mod tests;
