//! Identifiers, one type each so that they cannot be swapped.

use std::{
    fmt,
    num::{NonZeroU64, ParseIntError},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

/// Declares identifiers. The type in parentheses is what each is parsed as, so most refuse 0.
macro_rules! identifier {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse::<$number>().map(|number| Self(number.into()))
            }
        }
    )*};
}

identifier! {
    UserId(NonZeroU64);
    /// Discord's API calls a server a guild.
    ServerId(NonZeroU64);
    /// A channel, a thread or a DM.
    ChannelId(NonZeroU64);
    MessageId(NonZeroU64);
    InteractionId(NonZeroU64);
    /// The number that players see.
    GameId(NonZeroU64);
    AnalysisId(NonZeroU64);
    TournamentId(NonZeroU64);
    RoleId(NonZeroU64);
    /// A row of the outbox.
    JobId(NonZeroU64);
    /// A game's version. It grows whenever the position or stage changes, so a value is never
    /// reused.
    Revision(u64);
}

/// Where a command was typed or a button pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub host: Host,
    pub channel: ChannelId,
}

/// The kind of place that a channel is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    /// A server that has the bot.
    Server(ServerId),
    /// The user's DM with the bot.
    Bot,
    /// A DM between people, a group DM or a server without the bot. Only the commands
    /// are installed there, so the bot can only reply.
    Others,
}

impl Place {
    /// The server, if it is one that has the bot.
    pub fn server(self) -> Option<ServerId> {
        if let Host::Server(server) = self.host { Some(server) } else { None }
    }
}
