//! The types of option that several commands share.

use daliz_engine::Level;
use daliz_rules::{Rules, Setup, Wall};
use strum::VariantNames;

use super::options::{BadValue, Kind, Role, Upload, User, Value};
use crate::{
    club::tournament::Format,
    delivery::Boards,
    game::{First, Handicap, MoveRequest, QuietHours, Step, TimeControl},
    ids::{ChannelId, GameId},
    local_time::{TimeOfDay, Zone},
    text::{Language, Phrase, phrase, spaced, typed},
};

/// The number of squares along a side of the board.
#[derive(Clone, Copy)]
pub struct Size(pub u8);

/// A setting that has a value, or is `off`.
#[derive(Clone, Copy)]
pub struct OrOff<T>(pub Option<T>);

impl<T> OrOff<T> {
    fn typed(value: &Value, read: fn(&str) -> Result<T, Phrase>) -> Result<Self, BadValue> {
        let text = value.text()?;
        Ok(Self(if typed::is_off(text) { None } else { Some(read(text)?) }))
    }
}

/// Implements [`OptionType`](super::options::OptionType) from a kind and a function that reads a value.
macro_rules! option_type {
    ($($type:ty: $kind:expr, |$value:ident| $read:expr;)*) => {$(
        impl $crate::protocol::options::OptionType for $type {
            fn kind() -> $crate::protocol::options::Kind {
                $kind
            }

            fn read($value: &$crate::protocol::options::Value) -> Result<Self, $crate::protocol::options::BadValue> {
                $read
            }
        }
    )*};
}

pub(crate) use option_type;

option_type! {
    String: Kind::Text, |value| value.text().map(str::to_owned);
    bool: Kind::Flag, |value| if let Value::Flag(flag) = *value { Ok(flag) } else { Err(BadValue::Unknown) };
    User: Kind::User, |value| if let Value::User(user) = *value { Ok(user) } else { Err(BadValue::Unknown) };
    ChannelId: Kind::Channel, |value| if let Value::Channel(id) = *value { Ok(id) } else { Err(BadValue::Unknown) };
    Role: Kind::Role, |value| if let Value::Role(role) = *value { Ok(role) } else { Err(BadValue::Unknown) };
    Upload: Kind::Upload, |value| if let Value::Upload(file) = value { Ok(file.clone()) } else { Err(phrase!("record-not-attached").into()) };
    Format: Kind::Words(Format::VARIANTS.into()), |value| value.word();
    Boards: Kind::Words(Boards::VARIANTS.into()), |value| value.word();
    Rules: Kind::Words(Rules::ALL.map(Rules::name).into()), |value| value.word();
    First: Kind::Words(First::VARIANTS.into()), |value| value.word();
    Language: Kind::Words(Language::all().map(Language::code).collect()), |value| value.word();
    Size: Kind::Numbers(Setup::SIZES.into()), |value| value.number().map(Size);
    Level: Kind::Numbers(Level::ALL.map(Level::number).into()), |value| {
        Level::new(value.number()?).ok_or(BadValue::Unknown)
    };
    Handicap: Kind::Integer, |value| value.number().map(Handicap);
    TimeControl: Kind::Text, |value| Ok(typed::time_control(value.text()?)?);
    Zone: Kind::Text, |value| Ok(typed::zone(value.text()?)?);
    OrOff<QuietHours>: Kind::Text, |value| Self::typed(value, typed::quiet_hours);
    OrOff<TimeOfDay>: Kind::Text, |value| Self::typed(value, typed::time_of_day);
    MoveRequest: Kind::Text, |value| Ok(typed::pawn_move(value.text()?)?);
    Wall: Kind::Text, |value| Ok(typed::wall(value.text()?)?);
    Vec<Step<MoveRequest>>: Kind::Text, |value| Ok(plan_line(value.text()?)?);
    GameId: Kind::Text, |value| {
        let number = typed::without_description(value.text()?);
        number.trim_start_matches(['#', ' ']).parse().map_err(|_| BadValue::Unknown)
    };
}

/// Reads the line of a plan, in which a star is any pawn move, unless it makes a move bold.
fn plan_line(text: &str) -> Result<Vec<Step<MoveRequest>>, Phrase> {
    let words = text.split_whitespace().map(|word| {
        let bold = word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        bold.filter(|inner| !inner.is_empty()).unwrap_or(word)
    });
    let mut steps = Vec::new();
    // A Persian keyboard has a star of its own.
    for (index, between_stars) in spaced(words).split(['*', '٭']).enumerate() {
        steps.extend((index > 0).then_some(Step::AnyPawnMove));
        steps.extend(typed::line(between_stars)?.into_iter().map(Step::Named));
    }
    Ok(steps)
}
