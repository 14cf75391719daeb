//! The languages, and their embedded messages.

use std::sync::LazyLock;

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Persian,
}

/// The languages of the messages that everyone sees, and of those for one user.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    pub public: Language,
    pub private: Language,
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Persian];

    pub fn code(self) -> &'static str {
        ["en", "fa"][self as usize]
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<[Bundle; 2]> = LazyLock::new(|| Language::ALL.map(Language::load));
        &BUNDLES[self as usize]
    }

    fn load(self) -> Bundle {
        let source = match self {
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::Persian => include_str!("../../assets/locales/fa.ftl"),
        };
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // The voice isolates each variable itself, knowing its direction.
        bundle.set_use_isolating(false);
        if self == Self::Persian {
            bundle.set_formatter(Some(|value, _| persian_number(value)));
        }
        let resource = FluentResource::try_new(source.to_owned());
        let added = resource.ok().and_then(|resource| bundle.add_resource(resource).ok());
        added.expect("the embedded messages are tested");
        bundle
    }
}

fn persian_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let digit = |c: char| c.to_digit(10).and_then(|n| char::from_u32('۰' as u32 + n)).unwrap_or(c);
    Some(number.as_string().chars().map(digit).collect())
}
