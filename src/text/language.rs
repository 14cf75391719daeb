//! The table of locales. A new language is one row here and one folder in `assets/locales`.

use std::{str::FromStr, sync::LazyLock};

use anyhow::Context;
use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

pub(super) struct Locale {
    code: &'static str,
    messages: &'static str,
    pub right_to_left: bool,
    /// The separator between the items of a list.
    pub comma: &'static str,
    /// Makes a bundle write numbers in the language's own digits.
    set_digits: fn(&mut Bundle),
    /// Rewrites a text's digits in the language's own.
    pub in_digits: fn(&str) -> String,
}

/// The text of a language's files, one for each topic.
macro_rules! messages {
    ($code:literal) => {
        messages!($code: "alerts" "anywhere" "coach" "commands" "common" "dates" "help" "invitations" "ladder"
            "lists" "moderation" "play" "puzzles" "records" "results" "settings" "tournaments" "web")
    };
    ($code:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $code, "/", $topic, ".ftl"))),*)
    };
}

/// The supported languages, the default first.
const LOCALES: &[Locale] = &[
    Locale {
        code: "en",
        messages: messages!("en"),
        right_to_left: false,
        comma: ", ",
        set_digits: set_digits::<'0'>,
        in_digits: in_digits::<'0'>,
    },
    Locale {
        code: "fa",
        messages: messages!("fa"),
        right_to_left: true,
        comma: "، ",
        set_digits: set_digits::<'۰'>,
        in_digits: in_digits::<'۰'>,
    },
];

/// A row of the table of locales.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

/// The languages of the messages that everyone sees, and of those for one user.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    pub public: Language,
    pub private: Language,
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        self.locale().code
    }

    pub fn is_right_to_left(self) -> bool {
        self.locale().right_to_left
    }

    pub(super) fn locale(self) -> &'static Locale {
        &LOCALES[self.0]
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<Vec<Bundle>> =
            LazyLock::new(|| Language::all().map(Language::load).collect());
        &BUNDLES[self.0]
    }

    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // `Voice` isolates each variable itself, since it knows the variable's direction.
        bundle.set_use_isolating(false);
        (self.locale().set_digits)(&mut bundle);
        let resource = FluentResource::try_new(self.locale().messages.to_owned());
        let added = resource.ok().and_then(|resource| bundle.add_resource(resource).ok());
        added.expect("the embedded messages are tested");
        bundle
    }
}

impl FromStr for Language {
    type Err = anyhow::Error;

    fn from_str(code: &str) -> anyhow::Result<Self> {
        Self::all().find(|language| language.code() == code).context("unknown language")
    }
}

/// Makes a bundle use the ten digits from `ZERO` on. `ZERO` is a constant because fluent's
/// formatter cannot be a closure.
fn set_digits<const ZERO: char>(bundle: &mut Bundle) {
    bundle.set_formatter(Some(|value, _| {
        let FluentValue::Number(number) = value else { return None };
        Some(in_digits::<ZERO>(&number.as_string()))
    }));
}

fn in_digits<const ZERO: char>(text: &str) -> String {
    let digit = |c: char| c.to_digit(10).and_then(|n| char::from_u32(ZERO as u32 + n)).unwrap_or(c);
    text.chars().map(digit).collect()
}
