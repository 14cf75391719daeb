//! A command's options, and how a Rust type is read from one.

use crate::{
    ids::{ChannelId, RoleId, UserId},
    text::{Arg, Phrase, phrase, typed::without_description},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options(pub Vec<(String, Value)>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    User(User),
    Channel(ChannelId),
    Role(Role),
    Upload(Upload),
}

/// A file that the user attached.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Upload {
    pub name: String,
    /// The number of bytes, as Discord states it.
    pub size: u64,
    pub url: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Role {
    pub id: RoleId,
    /// Whether it carries no permission, and belongs to no bot or subscription.
    pub is_plain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct User {
    pub id: UserId,
    pub bot: bool,
    /// False only if the command was typed in a server that the user is not in.
    pub in_server: bool,
}

/// What an option accepts.
#[derive(Clone, Debug)]
pub enum Kind {
    Text,
    Words(Vec<&'static str>),
    Numbers(Vec<u8>),
    /// A whole number between these two.
    Range(u8, u8),
    /// Any whole number, also a negative one.
    Integer,
    Flag,
    User,
    /// A text channel.
    Channel,
    Role,
    Upload,
}

/// A type that an option can have.
pub trait OptionType: Sized {
    fn kind() -> Kind;

    fn read(value: &Value) -> Result<Self, BadValue>;
}

pub enum BadValue {
    /// The value is none of those on offer.
    Unknown,
    Because(Phrase),
}

/// A field of a command: an [`OptionType`] that is required, or an `Option` of one.
pub trait Field: Sized {
    type Inner: OptionType;
    const REQUIRED: bool;

    fn from_options(name: &'static str, options: &Options) -> Result<Self, Phrase>;
}

impl<T: OptionType> Field for Option<T> {
    type Inner = T;
    const REQUIRED: bool = false;

    fn from_options(name: &'static str, options: &Options) -> Result<Self, Phrase> {
        let Some(value) = options.get(name) else { return Ok(None) };
        T::read(value).map(Some).map_err(|bad| match bad {
            BadValue::Unknown => {
                phrase!("bad-option", option = name, typed = Arg::Typed(value.as_typed()))
            }
            BadValue::Because(reason) => reason,
        })
    }
}

impl<T: OptionType> Field for T {
    type Inner = T;
    const REQUIRED: bool = true;

    fn from_options(name: &'static str, options: &Options) -> Result<Self, Phrase> {
        Option::from_options(name, options)?.ok_or_else(|| phrase!("missing-option", option = name))
    }
}

impl From<Phrase> for BadValue {
    fn from(reason: Phrase) -> Self {
        Self::Because(reason)
    }
}

impl Options {
    /// Of two options with one name, the first counts.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }
}

impl Value {
    pub fn text(&self) -> Result<&str, BadValue> {
        if let Self::Text(text) = self { Ok(text) } else { Err(BadValue::Unknown) }
    }

    /// Reads one of a list of words.
    pub fn word<T: std::str::FromStr>(&self) -> Result<T, BadValue> {
        without_description(self.text()?).parse().map_err(|_| BadValue::Unknown)
    }

    pub fn number<T: TryFrom<i64>>(&self) -> Result<T, BadValue> {
        let Self::Integer(number) = *self else { return Err(BadValue::Unknown) };
        number.try_into().map_err(|_| BadValue::Unknown)
    }

    fn as_typed(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Integer(number) => number.to_string(),
            Self::Flag(flag) => flag.to_string(),
            Self::Channel(channel) => channel.to_string(),
            Self::User(user) => user.id.to_string(),
            Self::Role(role) => role.id.to_string(),
            Self::Upload(upload) => upload.name.clone(),
        }
    }
}
