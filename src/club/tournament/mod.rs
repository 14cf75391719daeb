//! Who meets whom in a tournament, and who leads it. Players are indices, and 0 is the top seed.

mod format;
mod history;
mod knockout;
mod league;
mod lifecycle;
mod lookahead;
mod matching;
mod pairing;
mod round_robin;
mod schedule;
mod series;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use format::{FEWEST_PLAYERS, Format};
pub use lifecycle::{
    Entrant, Posts, PutOut, Refusal, RoleKept, Stage, Tournament, TournamentSettings,
    TournamentSummary, role_holder,
};
pub use pairing::{Pairing, Score};
pub use schedule::{Absence, Schedule};
pub use series::Series;
pub use standings::{Standing, TieBreak};
