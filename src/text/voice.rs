//! Translates and formats a phrase for its language, and for Discord or the terminal.

use fluent_bundle::{FluentArgs, FluentValue};
use icu_properties::{CodePointMapData, props::BidiClass};

use super::{
    language::Language,
    phrase::{Arg, Phrase, phrase},
    typed::normalize::is_invisible,
};

/// How much of a user's text is quoted back.
const QUOTE_LENGTH: usize = 30;

// Unicode's isolates: text between one of the first three and the last is laid out on its own.
const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const AS_IT_BEGINS: char = '\u{2068}';
const END: char = '\u{2069}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Discord,
    Terminal,
}

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub medium: Medium,
    pub language: Language,
}

impl Voice {
    /// Formats a message's text, given as lines of sentences.
    pub fn text(self, lines: &[Vec<Phrase>]) -> String {
        let line = |phrases: &Vec<Phrase>| {
            phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(" ")
        };
        let text = lines.iter().map(line).collect::<Vec<_>>().join("\n");
        match self.medium {
            Medium::Discord if self.language.locale().right_to_left => right_to_left(&text),
            Medium::Discord => text,
            Medium::Terminal => text.replace("**", ""),
        }
    }

    /// Formats the label of a button, a menu entry or a completion, within one of Discord's limits.
    pub fn label(self, phrase: &Phrase, limit: usize) -> String {
        let text = self.say(phrase);
        // Only words need a direction. A bare symbol, number or square is left as it is.
        let has_words = text.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
        if self.language.locale().right_to_left && has_words {
            format!("{RIGHT_TO_LEFT}{}{END}", clip(text, limit - 2))
        } else {
            clip(text, limit)
        }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let bundle = self.language.bundle();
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
            // A variant's name is passed bare, since Fluent would not match it with direction marks
            // around it.
            Arg::Variant(name) => (*name).into(),
            other => self.word(other).into(),
        }
    }

    fn word(self, arg: &Arg) -> String {
        let in_digits = self.language.locale().in_digits;
        let (text, direction) = match (arg, self.medium) {
            (Arg::Count(count), _) => return in_digits(&count.to_string()),
            (Arg::Variant(name), _) => return (*name).to_owned(),
            (Arg::Typed(text), _) => return quote(text),
            (Arg::Phrase(phrase), _) => return self.say(phrase),
            (Arg::List(items), _) => {
                let comma = self.language.locale().comma;
                return items.iter().map(|item| self.word(item)).collect::<Vec<_>>().join(comma);
            }
            (Arg::Figure(text), _) => (in_digits(text), LEFT_TO_RIGHT),
            (Arg::Plain(text), _) => (text.clone(), LEFT_TO_RIGHT),
            (Arg::EscapedName(name), Medium::Discord) => (escape(name), AS_IT_BEGINS),
            (Arg::Name(name) | Arg::EscapedName(name), _) => (name.clone(), AS_IT_BEGINS),
            (Arg::Mention(user), Medium::Discord) => (format!("<@{user}>"), AS_IT_BEGINS),
            (Arg::Mention(user), Medium::Terminal) => {
                return self.say(&phrase!("terminal-player", number = user.0));
            }
            (Arg::Channel(channel), Medium::Discord) => (format!("<#{channel}>"), AS_IT_BEGINS),
            (Arg::Channel(_), Medium::Terminal) => return self.say(&phrase!("terminal-place")),
            (Arg::Role(role), _) => (format!("<@&{role}>"), AS_IT_BEGINS),
            (Arg::Time(at), Medium::Discord) => (format!("<t:{}:R>", at.seconds()), AS_IT_BEGINS),
            (Arg::Date(at), Medium::Discord) => (format!("<t:{}:f>", at.seconds()), AS_IT_BEGINS),
            (Arg::Day(at), Medium::Discord) => (format!("<t:{}:D>", at.seconds()), AS_IT_BEGINS),
            (Arg::Time(at) | Arg::Date(at) | Arg::Day(at), Medium::Terminal) => {
                (at.rfc3339(), LEFT_TO_RIGHT)
            }
        };
        // In an English line too, a Persian name would pull the numbers beside it out of order.
        let is_mixed = self.medium == Medium::Discord && text.chars().any(is_right_to_left);
        if self.language.locale().right_to_left || is_mixed {
            format!("{direction}{text}{END}")
        } else {
            text
        }
    }
}

fn is_right_to_left(letter: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(letter);
    class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter
}

/// The language of a message that the bot has sent to Discord, which its direction mark tells.
pub fn language_of(text: &str) -> Option<Language> {
    let is_marked = text.chars().next()? == RIGHT_TO_LEFT;
    Language::all().find(|language| language.locale().right_to_left == is_marked)
}

/// Cuts text down to one of Discord's limits.
pub fn clip(mut text: String, limit: usize) -> String {
    while text.encode_utf16().count() > limit {
        text.pop();
    }
    text
}

/// Discord lays every line out from the left, whatever its script. So each line is isolated as
/// right-to-left, and within it each piece of code as left-to-right.
fn right_to_left(text: &str) -> String {
    let line = |line: &str| {
        let pieces = line.split('`').enumerate().map(|(index, piece)| match index % 2 {
            0 => piece.to_owned(),
            _ => format!("{LEFT_TO_RIGHT}`{}`{END}", piece.replace([LEFT_TO_RIGHT, END], "")),
        });
        format!("{RIGHT_TO_LEFT}{}{END}", pieces.collect::<String>())
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// Makes a name safe in Discord's markup. A backslash shows any punctuation as itself, which also
/// breaks links and emoji.
fn escape(name: &str) -> String {
    let inert = |c: char| match c {
        '@' => "＠".to_owned(),
        '`' => "\\'".to_owned(),
        _ if c.is_ascii_punctuation() => format!("\\{c}"),
        _ => c.to_string(),
    };
    name.chars().map(inert).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_persian_name_is_set_apart_in_an_english_line() {
        let voice = Voice { medium: Medium::Discord, language: Language::default() };
        let line = |name: &str| {
            voice.say(&phrase!(
                "league-entry",
                player = Arg::EscapedName(name.into()),
                points = 2_u8
            ))
        };
        assert_eq!([line("ash"), line("علی")], ["ash 2", "\u{2068}علی\u{2069} 2"]);
    }

    /// A second language with the same direction needs a mark of its own.
    #[test]
    fn every_language_is_recognised_in_its_messages() {
        for language in Language::all() {
            let text = Voice { medium: Medium::Discord, language }.text(&[vec![phrase!("done")]]);
            assert_eq!(language_of(&text), Some(language));
        }
        assert_eq!(language_of(""), None);
    }
}
