//! The buttons of `/settings` and `/server`. A button that changes something carries that
//! command's options, so that a press and the typed command are read and checked alike.

use std::{convert::Infallible, fmt, str::FromStr};

use strum::{Display, EnumString};

use super::{
    button::button,
    options::{Options, Value},
};

button! {
    /// With no values, it only shows the settings.
    pub struct ChangeSettings("set") { owner: Owner, values: Values }
    /// Makes the channel in which it is pressed the one for new games.
    pub struct ThisChannel("thischannel") {}
    /// Discord's option for a channel has no way to say "none".
    pub struct AnyChannel("anychannel") {}
    /// The first step to a time zone. `waiting` holds the values that are set along with it.
    pub struct PickLocalTime("pick-time") { owner: Owner, waiting: Values }
    /// `offset` is in seconds ahead of UTC.
    pub struct PickCity("pick-city") { owner: Owner, offset: i32, waiting: Values }
    pub struct PickQuietStart("pick-quiet") {}
    pub struct PickQuietEnd("pick-until") { from_hour: u8 }
    pub struct PickDigest("pick-digest") {}
    pub struct PickPuzzle("pick-puzzle") {}
}

/// Whose settings they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Owner {
    User,
    Server,
}

/// Options as a button holds them: `quiet=23:00-08:00 dm=true`. No value has a space.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(String);

impl Values {
    pub fn with(self, option: &str, value: impl fmt::Display) -> Self {
        Self(format!("{} {option}={value}", self.0).trim_start().to_owned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn options(&self) -> Options {
        let option = |(name, text): (&str, &str)| {
            (
                name.to_owned(),
                text.parse().map_or_else(|_| Value::Text(text.to_owned()), Value::Flag),
            )
        };
        Options(self.0.split(' ').filter_map(|pair| pair.split_once('=')).map(option).collect())
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Values {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.to_owned()))
    }
}
