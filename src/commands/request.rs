//! What a user asked for.

use super::Button;
use crate::ids::{InteractionId, Place, UserId};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub id: InteractionId,
    pub caller: UserId,
    pub place: Place,
    pub action: Action,
    /// What the bot is not allowed to do there.
    pub bot_lacks: Vec<Permission>,
    pub in_thread: bool,
    /// Whether the caller has Manage Server.
    pub by_manager: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Command {
        name: String,
        options: Options,
    },
    /// Asks for completions of the `focused` option.
    Suggest {
        name: String,
        focused: String,
        options: Options,
    },
    Press {
        custom_id: String,
        /// Whether only the caller can see the message that was pressed.
        private: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options(pub Vec<(String, Value)>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Numbers and flags arrive as text too, and the command that wants one reads it.
    Text(String),
    User {
        id: UserId,
        bot: bool,
    },
}

impl Request {
    /// From someone at this machine, who may do anything, and who has no threads.
    pub fn local(id: InteractionId, caller: UserId, place: Place, action: Action) -> Self {
        Self { id, caller, place, action, bot_lacks: Vec::new(), in_thread: true, by_manager: true }
    }

    pub fn button(&self) -> Option<Button> {
        let Action::Press { custom_id, .. } = &self.action else { return None };
        Button::read(custom_id)
    }

    /// Whether it is a press on an invitation or an offer that everyone sees.
    pub fn answers_publicly(&self) -> bool {
        matches!(self.button(), Some(Button::Invitation(..) | Button::Offer(..)))
            && !self.pressed_privately()
    }

    pub fn pressed_privately(&self) -> bool {
        matches!(self.action, Action::Press { private: true, .. })
    }
}

impl Options {
    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text),
            Value::User { .. } => None,
        }
    }

    /// The user, and whether they are a bot.
    pub fn user(&self, name: &str) -> Option<(UserId, bool)> {
        match *self.get(name)? {
            Value::User { id, bot } => Some((id, bot)),
            Value::Text(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    CreateThreads,
    Attach,
}
