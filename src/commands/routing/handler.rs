//! Declaring a command, and handling a command or a button.

use futures_util::future::BoxFuture;

use super::context::{Context, Handled, MayWrite, Writing};
use crate::{
    protocol::{Choices, Options, Parameter},
    text::{Phrase, typed::normalize},
};

/// Every command and every button implements this once. `A` says what it may do: a plain
/// `Handler` reads, a `Handler<Writing>` runs in a transaction, and a `Handler<MayWrite>` can ask
/// Discord first and begins the transaction if it needs one.
pub trait Handler<A: Access = Context> {
    fn handle(self, cx: &mut A) -> impl Future<Output = Handled> + Send;
}

/// A form that has come back with its text.
pub struct Submitted<F> {
    pub form: F,
    pub text: String,
}

/// One of the three contexts that a handler can ask for.
pub trait Access: Send + 'static {
    fn grant(cx: &mut MayWrite) -> impl Future<Output = Handled<&mut Self>> + Send;
}

impl Access for Context {
    async fn grant(cx: &mut MayWrite) -> Handled<&mut Self> {
        Ok(cx)
    }
}

impl Access for Writing {
    async fn grant(cx: &mut MayWrite) -> Handled<&mut Self> {
        cx.begin().await
    }
}

impl Access for MayWrite {
    async fn grant(cx: &mut MayWrite) -> Handled<&mut Self> {
        Ok(cx)
    }
}

/// [`command!`] implements this.
pub trait Command: Sized {
    const NAME: &'static str;

    fn about() -> Phrase;

    /// The options, each with its autocomplete if it has one.
    fn parameters() -> Vec<(Parameter, Option<Suggester>)>;

    fn read(options: &Options) -> Result<Self, Phrase>;
}

pub type Suggester = for<'a> fn(&'a mut Context, &'a Focus) -> BoxFuture<'a, Handled<Choices>>;

/// What has been typed so far when completions are asked for.
pub struct Focus {
    /// The focused option's text, normalised.
    pub typed: String,
    pub options: Options,
}

impl Focus {
    /// Whether what has been typed begins this number, or is part of one of these names.
    pub fn fits(&self, number: impl ToString, names: &[String]) -> bool {
        let typed = self.typed.trim_start_matches('#');
        number.to_string().starts_with(typed)
            || names.iter().any(|name| normalize(name).contains(typed))
    }
}

/// Declares a command as a struct whose fields are its options, so that what is registered and
/// what is read cannot differ. A name of two words makes a subcommand. `=> function` after an
/// option gives it autocomplete.
macro_rules! command {
    ($($(#[$doc:meta])* $vis:vis struct $type:ident($name:literal, $about:expr) {
        $($field:ident: $kind:ty = $help:expr $(=> $suggest:path)?),* $(,)?
    })*) => {$(
        $(#[$doc])*
        $vis struct $type { $($field: $kind),* }

        impl $crate::commands::routing::handler::Command for $type {
            const NAME: &'static str = $name;

            fn about() -> $crate::text::Phrase {
                $about
            }

            fn parameters() -> Vec<($crate::protocol::Parameter, Option<$crate::commands::routing::handler::Suggester>)> {
                vec![$({
                    use $crate::protocol::{Field, OptionType, Parameter};
                    let suggesters: &[$crate::commands::routing::handler::Suggester] =
                        &[$(|cx, focus| Box::pin($suggest(cx, focus)))?];
                    let parameter = Parameter {
                        name: stringify!($field),
                        about: $help,
                        kind: <$kind as Field>::Inner::kind(),
                        required: <$kind as Field>::REQUIRED,
                        autocomplete: !suggesters.is_empty(),
                    };
                    (parameter, suggesters.first().copied())
                }),*]
            }

            fn read(_options: &$crate::protocol::Options) -> Result<Self, $crate::text::Phrase> {
                Ok(Self { $($field: $crate::protocol::Field::from_options(stringify!($field), _options)?),* })
            }
        }
    )*};
}
pub(crate) use command;
