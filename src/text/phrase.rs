//! A message and its variables, before it is translated.

use daliz_rules::{Move, Rules, Square, Wall};

use crate::{
    ids::{ChannelId, GameId, RoleId, UserId},
    time::Timestamp,
};

/// A message of `assets/locales` with its variables: `phrase!("key", name = value)`.
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::phrase::Phrase {
            key: $key,
            args: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(crate) use phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// An amount, which chooses plurals.
    Count(i64),
    /// A number that is no amount, such as a game's. It is written in the language's digits.
    Figure(String),
    /// A fixed word of ours, which may choose among a message's variants.
    Variant(&'static str),
    /// Notation, which reads from left to right in any language.
    Plain(String),
    /// What a user typed. It is shown as inert text.
    Typed(String),
    Mention(UserId),
    /// A display name, for the places where neither mentions nor markup are rendered.
    Name(String),
    /// A display name in a message's text, where it must not turn into markup.
    EscapedName(String),
    Channel(ChannelId),
    Role(RoleId),
    /// A moment that is shown as "in 3 days". Discord words it in the language of the reader's app,
    /// so a translation sets it apart from its sentence, as it does a date.
    Time(Timestamp),
    /// A moment that is shown as a date and a time of day.
    Date(Timestamp),
    /// A moment that is shown as a date alone.
    Day(Timestamp),
    Phrase(Phrase),
    List(Vec<Arg>),
}

impl Arg {
    pub fn typed(text: &str) -> Self {
        Self::Typed(text.to_owned())
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! convert {
    ($($($source:ty),+ => $wrap:expr;)*) => {$($(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                $wrap(value)
            }
        }
    )+)*};
}

fn plain(value: impl ToString) -> Arg {
    Arg::Plain(value.to_string())
}

convert! {
    u8, u32, u64, usize => |count| Self::Count(count as i64);
    &'static str => Self::Variant;
    GameId => |game: GameId| Self::Figure(game.to_string());
    String, Move, Rules, Square, Wall => plain;
    UserId => Self::Mention;
    ChannelId => Self::Channel;
    RoleId => Self::Role;
    Timestamp => Self::Time;
    Phrase => Self::Phrase;
}

/// Joins moves as they are stored and quoted: `e2 e8 e3h`.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
