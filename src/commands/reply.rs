//! What the bot answers.

use std::pin::Pin;

use daliz_render::{Plot, Scene};

use super::Control;
use crate::{ids::UserId, store::Notice, text::Phrase};

pub enum Reply {
    /// For the caller alone.
    Private(Message),
    /// For everyone in the channel.
    Public(Message),
    /// Takes the place of the message that was pressed.
    Replace(Message),
    /// News, which outdates the message that was pressed and settles the notice if it arrives.
    Announce(Message, Option<Notice>),
    /// Completions, as label and value.
    Choices(Vec<(Phrase, String)>),
    /// A message that may take longer than Discord waits. The work begins after the commit.
    Later { private: bool, work: Pin<Box<dyn Future<Output = anyhow::Result<Message>> + Send>> },
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Lines of sentences.
    pub text: Vec<Vec<Phrase>>,
    pub attachments: Vec<Attachment>,
    pub rows: Vec<Row>,
    /// The only people whom its mentions may notify.
    pub notify: Vec<UserId>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Control>),
    /// Choosing an entry presses it. One with [`Tone::Good`] is shown as chosen.
    Menu {
        prompt: Phrase,
        entries: Vec<Control>,
    },
}

impl Row {
    pub fn controls(&self) -> &[Control] {
        let (Self::Buttons(controls) | Self::Menu { entries: controls, .. }) = self;
        controls
    }
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Board(Scene),
    /// With its alt text.
    Plot(Plot, Phrase),
    File {
        name: String,
        bytes: Vec<u8>,
        about: Phrase,
    },
}

impl Message {
    /// Adds a sentence to the last line.
    pub fn say(mut self, sentence: Phrase) -> Self {
        match self.text.last_mut() {
            Some(line) => line.push(sentence),
            None => self.text.push(vec![sentence]),
        }
        self
    }

    /// Begins a new line.
    pub fn line(mut self, sentence: Phrase) -> Self {
        self.text.push(vec![sentence]);
        self
    }

    pub fn attach(mut self, attachment: Attachment) -> Self {
        self.attachments.push(attachment);
        self
    }

    /// Adds controls, in as many rows as they need.
    pub fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        let controls: Vec<_> = controls.into_iter().collect();
        self.rows.extend(controls.chunks(5).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn menu(mut self, prompt: Phrase, entries: impl IntoIterator<Item = Control>) -> Self {
        self.rows.push(Row::Menu { prompt, entries: entries.into_iter().collect() });
        self
    }
}

impl From<Phrase> for Message {
    fn from(sentence: Phrase) -> Self {
        Self::default().say(sentence)
    }
}
