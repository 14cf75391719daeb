//! Wording a phrase for its reader.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{Arg, Phrase, phrase, typed::is_invisible};

/// How much of a user's text is quoted back.
const QUOTE_LENGTH: usize = 30;

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../../assets/locales/en.ftl").to_owned();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source).expect("the embedded messages are tested");
    bundle.add_resource(resource).expect("the embedded messages are tested");
    bundle
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Discord,
    Terminal,
}

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub medium: Medium,
}

impl Voice {
    /// Lines of sentences.
    pub fn text(self, lines: &[Vec<Phrase>]) -> String {
        let line = |phrases: &Vec<Phrase>| {
            phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(" ")
        };
        let text = lines.iter().map(line).collect::<Vec<_>>().join("\n");
        match self.medium {
            Medium::Discord => text,
            Medium::Terminal => text.replace("**", ""),
        }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let bundle = &*ENGLISH;
        let args: FluentArgs =
            phrase.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(phrase.key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&args), &mut errors));
        if text.is_none() || !errors.is_empty() {
            tracing::error!(key = phrase.key, ?errors, "a message cannot be worded");
        }
        text.map_or_else(|| phrase.key.to_owned(), Into::into)
    }

    fn value(self, arg: &Arg) -> FluentValue<'static> {
        match arg {
            Arg::Count(count) => (*count).into(),
            other => self.word(other).into(),
        }
    }

    fn word(self, arg: &Arg) -> String {
        match (arg, self.medium) {
            (Arg::Count(count), _) => count.to_string(),
            (Arg::Plain(text), _) => text.clone(),
            (Arg::Typed(text), _) => quote(text),
            (Arg::Mention(user), Medium::Discord) => format!("<@{user}>"),
            (Arg::Mention(user), Medium::Terminal) => {
                self.say(&phrase!("terminal-player", number = user.0))
            }
            (Arg::Channel(channel), _) => format!("<#{channel}>"),
            (Arg::Time(at), Medium::Discord) => format!("<t:{}:R>", at.seconds()),
            (Arg::Date(at), Medium::Discord) => format!("<t:{}:f>", at.seconds()),
            (Arg::Time(at) | Arg::Date(at), Medium::Terminal) => at.rfc3339(),
            (Arg::Phrase(phrase), _) => self.say(phrase),
            (Arg::List(items), _) => {
                items.iter().map(|item| self.word(item)).collect::<Vec<_>>().join(", ")
            }
        }
    }
}

/// Inline code that nothing can break out of, and that holds no mention.
fn quote(typed: &str) -> String {
    let inert = |c| match c {
        '@' => '＠',
        '`' => '\'',
        c if char::is_control(c) || char::is_whitespace(c) => ' ',
        c => c,
    };
    let visible: String = typed.chars().filter(|&c| !is_invisible(c)).map(inert).collect();
    let mut shown: String = visible.trim().chars().take(QUOTE_LENGTH).collect();
    if shown.is_empty() || shown.len() < visible.trim().len() {
        shown.push('…');
    }
    format!("`{shown}`")
}
