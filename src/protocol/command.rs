//! A command as Discord's registry and the terminal know it.

use super::options::Kind;
use crate::text::Phrase;

#[derive(Clone, Debug)]
pub struct CommandSpec {
    /// A subcommand has two words here, as it is typed.
    pub name: &'static str,
    pub about: Phrase,
    /// The required ones come first.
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
    /// It works in servers, in the bot's DM, and wherever a user install reaches.
    Anywhere,
    Servers,
    /// It works in servers, for those with Manage Server.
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
