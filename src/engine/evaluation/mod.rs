//! The network that scores a position and ranks its moves, with its inputs and outputs.

#[cfg(any(test, feature = "tools"))]
pub(crate) mod exact;
pub(crate) mod features;
pub(crate) mod network;
pub(crate) mod policy;
pub(crate) mod rounded;
pub(crate) mod shape;
