//! Buttons. A `custom_id` carries all that its press needs, so it outlives any restart, and its
//! form must stay readable for as long as posted buttons exist.

use crate::text::{Phrase, phrase};

/// A button as Discord stores it: a prefix and the button's fields, separated by colons.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CustomId(pub String);

impl CustomId {
    /// The longest `custom_id` that Discord accepts.
    pub const LONGEST: usize = 100;

    pub fn shown(self, label: Phrase, style: Style) -> Control {
        Control { id: Some(self), label, style }
    }
}

/// [`button!`] implements this.
pub trait Button: Sized {
    fn id(&self) -> CustomId;

    /// Parses an id, and accepts only the exact form that [`Self::id`] writes.
    fn read(id: &CustomId) -> Option<Self>;

    fn shown(&self, label: Phrase, style: Style) -> Control {
        self.id().shown(label, style)
    }
}

/// Declares a button with its prefix. Its fields need `Display` and `FromStr`, and only the last
/// may hold a colon.
macro_rules! button {
    ($($(#[$doc:meta])* $vis:vis struct $name:ident($prefix:literal) { $($field:ident: $type:ty),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        $vis struct $name { $($vis $field: $type),* }

        impl $crate::protocol::button::Button for $name {
            fn id(&self) -> $crate::protocol::button::CustomId {
                $crate::protocol::button::CustomId([$prefix.to_owned() $(, self.$field.to_string())*].join(":"))
            }

            fn read(id: &$crate::protocol::button::CustomId) -> Option<Self> {
                let count = [$prefix $(, stringify!($field))*].len();
                let mut parts = id.0.strip_prefix($prefix)?.splitn(count, ':');
                parts.next();
                let button = Self { $($field: parts.next()?.parse().ok()?),* };
                (button.id() == *id).then_some(button)
            }
        }
    )*};
}
pub(crate) use button;

/// A button or a menu's entry, as it is shown.
#[derive(Clone, Debug)]
pub struct Control {
    /// A control without an id is disabled.
    pub id: Option<CustomId>,
    pub label: Phrase,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Secondary,
    Primary,
    Success,
    Danger,
    /// The control's id is a web address, which it opens.
    Link,
}

impl Control {
    /// A disabled button that keeps the others in their places.
    pub fn spacer() -> Self {
        Self { id: None, label: symbol("·"), style: Style::Secondary }
    }
}

/// A label that is the same in every language.
pub fn symbol(symbol: &'static str) -> Phrase {
    phrase!("symbol", symbol = symbol)
}
