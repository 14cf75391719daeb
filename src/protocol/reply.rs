//! What the bot answers.

use futures_util::future::BoxFuture;

use super::{button::CustomId, message::Message};
use crate::{service::CarriedNotice, text::Phrase};

/// Completions, each as its label and its value.
pub type Choices = Vec<(Phrase, String)>;

pub enum Reply {
    /// A message that only the caller sees.
    Private(Message),
    /// A message that everyone in the channel sees.
    Public(Message),
    /// A message that replaces the one that was pressed.
    Replace(Message),
    /// A public message of a game or a tournament, whose delivery is tracked.
    Announce {
        message: Message,
        notice: CarriedNotice,
        pressed: Pressed,
    },
    Choices(Choices),
    Form(Form),
    /// An answer that may miss Discord's deadline, and so is deferred. The work begins after the
    /// commit.
    Later {
        shown: Shown,
        work: BoxFuture<'static, anyhow::Result<Message>>,
    },
}

/// A dialog that asks for one line of text, which may be left empty.
pub struct Form {
    /// It comes back with the text.
    pub id: CustomId,
    pub title: Phrase,
    pub label: Phrase,
    /// What the field holds at first.
    pub text: Option<String>,
    pub most_characters: usize,
}

/// What becomes of the message whose press caused some news.
pub enum Pressed {
    /// The message stays for now. If it is outdated, it is tidied once the news has arrived.
    Stays,
    IsDeleted,
    Becomes(Box<Message>),
    /// The news takes its place, and notifies nobody.
    BecomesNews,
}

/// Where a late answer appears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Privately,
    Publicly,
    /// In place of the private message that was pressed.
    InPlace,
}

impl Reply {
    /// The message, after any work that it waits for. Completions and forms have an empty one.
    pub async fn into_message(self) -> anyhow::Result<Message> {
        match self {
            Self::Later { work, .. } => work.await,
            ready => Ok(ready.message().cloned().unwrap_or_default()),
        }
    }

    /// The message, if it is ready.
    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Private(message)
            | Self::Public(message)
            | Self::Replace(message)
            | Self::Announce { message, .. } => Some(message),
            Self::Choices(_) | Self::Form(_) | Self::Later { .. } => None,
        }
    }
}
