//! The places that only a user install reaches, in which the bot can do nothing but reply.

use super::{Call, Kind, Origin};

/// The one server that lacks the bot.
const SERVER: u64 = 80_000_000;
const SERVER_CHANNEL: u64 = SERVER * 10;
const GROUP_DM: u64 = 810_000_000;
/// The id of a DM between people is this, with four digits for each of them.
const FRIENDS: u64 = 900_000_000;
const PEOPLE: u64 = 10_000;
/// These are Embed Links, Attach Files and Mention Everyone.
pub(super) const GRANTED_ELSEWHERE: u64 = 1 << 14 | 1 << 15 | 1 << 17;
pub(super) const MOST_FOLLOW_UPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    Friends([u64; 2]),
    Group,
    Server,
}

impl Elsewhere {
    /// A channel's id says what it is, so that a place needs no setting up.
    pub fn of(channel: u64) -> Option<Self> {
        match (channel, channel.checked_sub(FRIENDS)) {
            (SERVER_CHANNEL, _) => Some(Self::Server),
            (GROUP_DM, _) => Some(Self::Group),
            (_, Some(pair)) if pair < PEOPLE * PEOPLE => {
                Some(Self::Friends([pair / PEOPLE, pair % PEOPLE]))
            }
            _ => None,
        }
    }

    pub(super) fn server(self) -> Option<u64> {
        (self == Self::Server).then_some(SERVER)
    }

    pub fn admits(self, user: u64) -> bool {
        if let Self::Friends(pair) = self { pair.contains(&user) } else { true }
    }
}

impl Origin {
    pub const fn in_dm_with(self, friend: Self) -> Self {
        let (a, b) = (self.user, friend.user);
        assert!(a < PEOPLE && b < PEOPLE, "the ids do not fit in the channel's");
        let pair = if a < b { a * PEOPLE + b } else { b * PEOPLE + a };
        Self { server: None, channel: FRIENDS + pair, ..self }
    }

    pub const fn in_group_dm(self) -> Self {
        Self { server: None, channel: GROUP_DM, ..self }
    }

    pub const fn in_server_without_bot(self) -> Self {
        self.in_server(SERVER)
    }
}

/// Stricter than Discord: the bot must not even try its own token in such a place.
pub(super) fn check_access(call: &Call) -> Result<(), String> {
    let is_elsewhere = match call.kind {
        Kind::Post | Kind::Edit | Kind::Thread | Kind::Channel | Kind::ThreadMember => {
            Elsewhere::of(call.target).is_some()
        }
        Kind::ListThreads | Kind::Member | Kind::Server | Kind::Roles | Kind::MemberRole => {
            call.target == SERVER
        }
        _ => false,
    };
    if is_elsewhere { Err("only a user install reaches that place".to_owned()) } else { Ok(()) }
}
