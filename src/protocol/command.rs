//! A command as Discord's registry and the terminal know it.

use super::options::Kind;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    /// The name as it is typed, which is two words for a subcommand.
    pub name: &'static str,
    pub about: Phrase,
    /// The options, with the required ones first.
    pub parameters: Vec<Parameter>,
    pub reach: Reach,
}

impl CommandSpec {
    /// The top-level command, whose subcommands follow each other among the specs.
    pub fn parent(&self) -> &'static str {
        self.name.split(' ').next().unwrap_or(self.name)
    }
}

/// Where a command is offered, and to whom. The subcommands of one command share this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// In servers, in the bot's DM, and wherever a user install reaches.
    Anywhere,
    Servers,
    /// In servers, for members with Manage Server.
    Managers,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: Kind,
    pub required: bool,
    pub autocomplete: bool,
}
