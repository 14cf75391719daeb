//! `/help`.

use super::{Message, Reply};
use crate::text::phrase;

pub fn command() -> Reply {
    Reply::Private(Message::from(phrase!("help-rules")).line(phrase!("help-commands")))
}
