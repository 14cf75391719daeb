//! What the bot answers.

use daliz_render::Scene;

use super::Control;
use crate::{ids::UserId, store::Notice, text::Phrase};

pub enum Reply {
    /// For the caller alone.
    Private(Message),
    /// For everyone in the channel.
    Public(Message),
    /// Takes the place of the private message that was pressed.
    Replace(Message),
    /// A public message that settles the notice if it arrives.
    Announce(Message, Notice),
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Lines of sentences.
    pub text: Vec<Vec<Phrase>>,
    pub attachments: Vec<Attachment>,
    pub rows: Vec<Vec<Control>>,
    /// The only people whom its mentions may notify.
    pub notify: Vec<UserId>,
}

#[derive(Clone, Debug)]
pub enum Attachment {
    Board(Scene),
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
        self.rows.extend(controls.chunks(5).map(<[_]>::to_vec));
        self
    }
}

impl From<Phrase> for Message {
    fn from(sentence: Phrase) -> Self {
        Self::default().say(sentence)
    }
}
