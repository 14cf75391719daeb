//! Where a new game is played.

use crate::{
    delivery::{Thread, Venue},
    ids::Host,
    protocol::{Permission, Reply, Request},
    store::Defaults,
    views::permissions::warning,
};

pub struct Placement {
    pub venue: Venue,
    lacking: Vec<Permission>,
}

impl Placement {
    /// `thread` is the challenger's wish, which overrides the server's default.
    pub fn new(request: &Request, defaults: Defaults, thread: Option<bool>) -> Self {
        let place = request.place;
        let channel = defaults.channel.unwrap_or(place.channel);
        let here = channel == place.channel;
        let allows_thread = place.server().is_some() && !(here && request.in_thread);
        let wants_thread = allows_thread && thread.unwrap_or(defaults.threads);
        // Discord says what the bot may do only for the channel of the command.
        let lacking = if here { request.lacking_for_games(wants_thread) } else { Vec::new() };
        // A thread that the bot could not post in would be worse than none.
        let has_thread = wants_thread && !lacking.contains(&Permission::SendInThreads);
        let thread = if has_thread { Thread::Wanted } else { Thread::None };
        let venue = match place.host {
            Host::Server(server) => Venue::in_server(server, channel, thread),
            Host::Bot => Venue::BotDm(channel),
            Host::Others => Venue::Chat(channel),
        };
        Self { venue, lacking }
    }

    /// Adds a warning about missing permissions to the game's first message.
    pub fn warn(&self, reply: Reply) -> Reply {
        match reply {
            Reply::Announce { message, notice, pressed } => {
                Reply::Announce { message: message.lines(warning(&self.lacking)), notice, pressed }
            }
            reply => reply,
        }
    }
}
