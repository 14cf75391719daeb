//! Making a network: the engine plays itself, and the network is fitted to what the search found.

mod fit;
mod self_play;

pub use fit::{Loss, Trainer};
pub use self_play::{Game, Sample};
