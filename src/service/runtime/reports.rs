//! What became of the outbox's jobs. Reports wait in memory, to be stored in batches.

use crate::{game::Arrival, ids::ChannelId, store::Job, time::Timestamp};

#[derive(Clone, Debug)]
pub struct Report {
    pub job: Job,
    pub result: JobResult,
}

#[derive(Clone, Copy, Debug)]
pub enum JobResult {
    Arrived(Arrival),
    /// The game has got its thread, or must do without. The notice is yet to be posted.
    ThreadOpened(Option<ChannelId>),
    /// There is nothing more to do: the job is done, outdated or given up.
    Finished,
    /// The destination is there, but will not take this message.
    Refused,
    /// The channel is gone, or takes no messages from the bot.
    Closed,
    /// The user shares no server with the bot, or is gone.
    DmsClosed,
    /// The user's own settings refuse DMs.
    DmsTurnedOff,
    RetryAt(Timestamp),
}
