//! What a user asked for.

use super::{
    button::{Button, CustomId},
    options::Options,
};
use crate::{
    ids::{ChannelId, GameId, InteractionId, MessageId, Place, RoleId, UserId},
    text::Language,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub id: InteractionId,
    pub caller: UserId,
    pub place: Place,
    pub action: Action,
    /// What the bot is not allowed to do there.
    pub bot_lacks: Vec<Permission>,
    /// The bytes that a file in the answer may have.
    pub upload_limit: usize,
    pub in_thread: bool,
    pub in_private_thread: bool,
    /// The channel above, if the place is a public thread.
    pub parent: Option<ChannelId>,
    /// Whether the caller has Manage Server.
    pub by_manager: bool,
    pub powers: Powers,
    /// The game that a command means if it names none. Only the terminal has one.
    pub current_game: Option<GameId>,
    /// The message that was pressed, unless only the caller can see it.
    pub pressed_message: Option<MessageId>,
    /// The language of the message that was pressed, whoever can see it.
    pub pressed_language: Option<Language>,
}

/// What else the caller may do in the server, as far as tournaments care.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Powers {
    pub is_administrator: bool,
    pub manages_events: bool,
    pub manages_roles: bool,
    pub roles: Vec<RoleId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Invocation),
    /// The user wants completions for the `focused` option.
    Suggest {
        command: Invocation,
        focused: String,
    },
    Press {
        id: CustomId,
        /// Whether only the caller can see the message that was pressed.
        private: bool,
    },
    /// The user has filled in a form.
    Submit {
        id: CustomId,
        text: String,
        /// Whether only the caller can see the message whose button opened the form.
        private: bool,
    },
}

/// A command as it arrives, before it is read into its own type. One from a member's Apps menu has
/// that member as its option `member`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Invocation {
    /// The command's name, which is two words for a subcommand.
    pub name: String,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    CreateThreads,
    Attach,
    ManageRoles,
}

impl Request {
    /// A request from someone at this machine, who may do anything, and who has no threads.
    pub fn local(id: InteractionId, caller: UserId, place: Place, action: Action) -> Self {
        Self {
            id,
            caller,
            place,
            action,
            bot_lacks: Vec::new(),
            upload_limit: usize::MAX,
            in_thread: true,
            in_private_thread: false,
            parent: None,
            by_manager: true,
            powers: Powers::default(),
            current_game: None,
            pressed_message: None,
            pressed_language: None,
        }
    }

    /// The button that was pressed, if it is of this type.
    pub fn pressed<B: Button>(&self) -> Option<B> {
        if let Action::Press { id, .. } = &self.action { B::read(id) } else { None }
    }

    /// The permissions that a game in this channel will need and the bot does not have.
    pub fn lacking_for_games(&self, wants_thread: bool) -> Vec<Permission> {
        let needed = |permission: &Permission| match permission {
            _ if self.place.server().is_none() => false,
            Permission::Send => !self.in_thread,
            Permission::SendInThreads => wants_thread || self.in_thread,
            Permission::CreateThreads => wants_thread,
            Permission::View | Permission::Attach => true,
            Permission::ManageRoles => false,
        };
        self.bot_lacks.iter().copied().filter(needed).collect()
    }

    /// Whether the bot can post here by itself, as opposed to replying.
    pub fn bot_can_post(&self) -> bool {
        let send = if self.in_thread { Permission::SendInThreads } else { Permission::Send };
        self.place.server().is_none()
            || !self.bot_lacks.iter().any(|&lacking| lacking == send || lacking == Permission::View)
    }

    /// The channels that the caller is known to see. Discord says nothing of any other.
    pub fn visible_channels(&self) -> Vec<ChannelId> {
        [self.place.channel].into_iter().chain(self.parent).collect()
    }

    /// Whether it is a command with at least one option.
    pub fn has_options(&self) -> bool {
        matches!(&self.action, Action::Command(command) if !command.options.0.is_empty())
    }

    pub fn pressed_privately(&self) -> bool {
        matches!(
            self.action,
            Action::Press { private: true, .. } | Action::Submit { private: true, .. }
        )
    }
}
