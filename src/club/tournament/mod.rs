//! Who meets whom in a tournament, and who leads it. Players are indices, and 0 is the top seed.

mod event;
mod format;
mod knockout;
mod lookahead;
mod matching;
mod pairing;
mod round_robin;
mod schedule;
mod sheet;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use event::{
    Barred, Entrant, Heading, Posts, PutOut, RoleKept, Stage, Tournament, TournamentSettings,
    role_holder,
};
pub use format::{FEWEST_PLAYERS, Format};
pub use pairing::{Pairing, Score};
pub use schedule::Schedule;
pub use standings::Standing;
