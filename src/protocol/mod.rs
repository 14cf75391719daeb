//! What goes in and out of the commands: data and strict codecs, with no Discord types.

pub mod button;
pub mod buttons;
mod command;
mod message;
pub mod option_types;
pub mod options;
mod reply;
mod request;
pub mod settings;

pub(crate) use button::button;
pub use button::{Button, Control, CustomId, Style, symbol};
pub use command::{CommandSpec, Parameter, Reach};
pub use message::{Attachment, BoardLink, Message, Pad, Row, WayIn};
pub(crate) use option_types::option_type;
pub use options::{BadValue, Field, Kind, OptionType, Options, Role, Upload, User, Value};
pub use reply::{Choices, Form, Pressed, Reply, Shown};
pub use request::{Action, Invocation, Permission, Powers, Request};
