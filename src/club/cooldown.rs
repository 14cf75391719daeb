//! The wait before someone may be invited again.

use std::time::Duration;

use crate::time::Timestamp;

pub const INVITATION_COOLDOWN: Duration = Duration::from_secs(10 * 60);

/// When the next invitation is allowed, given those that ended within [`INVITATION_COOLDOWN`], oldest
/// first and each with whether it was cancelled.
pub fn next_invitation_at(recent: &[(Timestamp, bool)]) -> Option<Timestamp> {
    match recent {
        // One cancelled invitation may have been a mistake, which its sender wants to correct.
        [] | [(_, true)] => None,
        [.., (at, _)] => Some(*at + INVITATION_COOLDOWN),
    }
}
