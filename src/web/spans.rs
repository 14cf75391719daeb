//! A message's text as pieces that the page shows without reading any markup.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use crate::{
    ids::UserId,
    text::{Arg, Language, Medium, Phrase, Voice, phrase},
};

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Span {
    Text(String),
    Bold(String),
    Code(String),
    /// A moment in seconds, shown as "in 3 days".
    Relative(i64),
    Date(i64),
}

/// Words phrases for the page, which has names where Discord has mentions.
pub struct Wording {
    pub language: Language,
    pub names: HashMap<UserId, String>,
}

impl Wording {
    fn voice(&self) -> Voice {
        Voice { medium: Medium::Discord, language: self.language }
    }

    pub fn label(&self, phrase: &Phrase) -> String {
        self.voice().say(&self.without_ids(phrase))
    }

    pub fn line(&self, sentences: &[Phrase]) -> Vec<Span> {
        let sentences: Vec<_> = sentences.iter().map(|sentence| self.label(sentence)).collect();
        spans(&sentences.join(" "))
    }

    fn without_ids(&self, phrase: &Phrase) -> Phrase {
        let args = phrase.args.iter().map(|(name, arg)| (*name, self.arg_without_ids(arg)));
        Phrase { key: phrase.key, args: args.collect() }
    }

    fn arg_without_ids(&self, arg: &Arg) -> Arg {
        match arg {
            Arg::Mention(user) => self
                .names
                .get(user)
                .cloned()
                .map_or(phrase!("web-nameless").into(), Arg::EscapedName),
            Arg::Channel(_) | Arg::Role(_) => phrase!("web-discord").into(),
            Arg::Phrase(phrase) => self.without_ids(phrase).into(),
            Arg::List(items) => Arg::list(items.iter().map(|item| self.arg_without_ids(item))),
            other => other.clone(),
        }
    }
}

/// Everyone whom some phrases mention.
pub fn mentioned<'a>(phrases: impl Iterator<Item = &'a Phrase>) -> BTreeSet<UserId> {
    let mut pending: Vec<&Arg> =
        phrases.flat_map(|phrase| &phrase.args).map(|(_, arg)| arg).collect();
    let mut users = BTreeSet::new();
    while let Some(arg) = pending.pop() {
        match arg {
            Arg::Mention(user) => users.extend([*user]),
            Arg::Phrase(phrase) => pending.extend(phrase.args.iter().map(|(_, arg)| arg)),
            Arg::List(items) => pending.extend(items),
            _ => {}
        }
    }
    users
}

/// Reads the part of Discord's markup that our messages use. What users have typed is escaped in it.
fn spans(mut rest: &str) -> Vec<Span> {
    let (mut spans, mut text, mut is_bold) = (Vec::new(), String::new(), false);
    let finish = |text: &mut String, is_bold| {
        let span = if is_bold { Span::Bold } else { Span::Text };
        (!text.is_empty()).then(|| span(std::mem::take(text)))
    };
    loop {
        if let Some(after) = rest.strip_prefix("**") {
            spans.extend(finish(&mut text, is_bold));
            (is_bold, rest) = (!is_bold, after);
        } else if let Some((span, after)) = code(rest).or_else(|| moment(rest)) {
            spans.extend(finish(&mut text, is_bold).into_iter().chain([span]));
            rest = after;
        } else {
            let mut letters = rest.strip_prefix('\\').unwrap_or(rest).chars();
            let Some(letter) = letters.next() else { break };
            text.push(letter);
            rest = letters.as_str();
        }
    }
    spans.extend(finish(&mut text, is_bold));
    spans
}

fn code(text: &str) -> Option<(Span, &str)> {
    let (code, rest) = text.strip_prefix('`')?.split_once('`')?;
    Some((Span::Code(code.to_owned()), rest))
}

fn moment(text: &str) -> Option<(Span, &str)> {
    let (moment, rest) = text.strip_prefix("<t:")?.split_once('>')?;
    let (seconds, style) = moment.split_once(':')?;
    let span = if style == "R" { Span::Relative } else { Span::Date };
    Some((span(seconds.parse().ok()?), rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::Timestamp;

    #[test]
    fn a_name_stays_text_and_an_id_never_shows() {
        let name = "**<t:1:R>\\<b>";
        let wording =
            Wording { language: Language::default(), names: [(UserId(7), name.to_owned())].into() };
        let line =
            phrase!("tournament-line", rank = 1_u8, player = UserId(7), points = Timestamp(5000));
        assert_eq!(
            wording.line(&[line]),
            [Span::Bold("1.".into()), Span::Text(format!(" {name}: ")), Span::Relative(5)]
        );
        assert_eq!(wording.label(&phrase!("symbol", symbol = UserId(8))), "a player");
    }
}
