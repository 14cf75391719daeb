//! Identifiers, one type each so that they cannot be swapped.

use std::{fmt, num::ParseIntError, str::FromStr};

macro_rules! identifier {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

identifier! {
    UserId;
    /// What Discord's API calls a guild.
    ServerId;
    /// A channel, a thread or a DM.
    ChannelId;
    InteractionId;
    /// The number that players see.
    GameId;
    NoticeId;
    /// Grows whenever a game's position or stage changes, and never comes back.
    Revision;
}

/// Where a game lives, or where a command was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// None in a DM.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}
