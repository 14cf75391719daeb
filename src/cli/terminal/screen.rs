//! Showing messages in the terminal.

use std::io::{Write, stdout};

use anyhow::Result;
use parking_lot::Mutex;

use crate::{
    club::tournament::RoleKept,
    delivery::{Arrival, Delivery, Tidy, Undelivered, Way},
    ids::{ChannelId, JobId, MessageId, UserId},
    protocol::{
        Attachment, Button, Control, CustomId, Message, Row,
        buttons::{GameAction, HowToPlay, NextStep, OnGame, Rematch},
    },
    text::{Language, Medium, Voice, spaced, typed::normalize},
    time::{Clock, SystemClock},
    views::{naming::PAWNS, position::text_board},
    workers::{Handover, Messenger, NewThread},
};

pub struct Screen {
    voice: Voice,
    /// The buttons of the last message that had any.
    controls: Vec<Control>,
}

impl Screen {
    pub fn new(language: Language) -> Self {
        Self { voice: Voice { medium: Medium::Terminal, language }, controls: Vec::new() }
    }

    pub fn set_language(&mut self, language: Language) {
        self.voice.language = language;
    }

    /// The button whose label was typed.
    pub fn button(&self, typed: &str) -> Option<CustomId> {
        let has_label =
            |control: &&Control| normalize(&self.voice.say(&control.label)) == normalize(typed);
        self.controls.iter().find(has_label)?.id.clone()
    }

    pub fn show(&mut self, message: Message) -> Result<()> {
        let mut out = stdout().lock();
        for attachment in &message.attachments {
            if let Attachment::Board(scene) = attachment {
                write!(out, "\n{}", text_board::draw(scene.position(), PAWNS))?;
            }
        }
        writeln!(out, "{}", self.voice.text(&message.text))?;
        let controls = message.rows.iter().flat_map(Row::controls);
        let controls: Vec<_> =
            controls.filter(|control| control.id.as_ref().is_some_and(is_shown)).cloned().collect();
        if !controls.is_empty() {
            let labels =
                controls.iter().map(|control| format!("[{}]", self.voice.say(&control.label)));
            writeln!(out, "{}", spaced(labels))?;
        }
        if !message.rows.is_empty() {
            self.controls = controls;
        }
        Ok(())
    }
}

/// Whether to list a button. Moves and walls are left out, since they are quicker to type, and so
/// is the page that explains their buttons.
fn is_shown(id: &CustomId) -> bool {
    OnGame::read(id).is_none_or(|button| button.action == GameAction::Hint)
        && Rematch::read(id).is_none()
        && NextStep::read(id).is_none()
        && HowToPlay::read(id).is_none()
}

/// What the outbox has posted, until it is shown.
#[derive(Default)]
pub struct Inbox(Mutex<Vec<Message>>);

impl Inbox {
    pub fn take(&self) -> Vec<Message> {
        std::mem::take(&mut self.0.lock())
    }
}

impl Messenger for Inbox {
    fn capacity(&self) -> usize {
        usize::MAX
    }

    async fn post(&self, channel: ChannelId, message: Message, _: Language, _: String) -> Delivery {
        self.0.lock().push(message);
        Ok(Arrival::new(Way::Post, channel, None, SystemClock::default().now()))
    }

    fn has_requests_to_spare(&self) -> bool {
        true
    }

    async fn edit(
        &self,
        channel: ChannelId,
        _: MessageId,
        message: Message,
        language: Language,
    ) -> Delivery {
        self.post(channel, message, language, String::new()).await
    }

    async fn follow_up(&self, _: JobId, _: ChannelId, _: Message, _: Language) -> Delivery {
        Err(Undelivered::NeedsReply)
    }

    fn has_token_for(&self, _: MessageId) -> bool {
        false
    }

    /// A terminal cannot edit or delete what it has printed.
    async fn tidy(&self, _: ChannelId, _: MessageId, _: Tidy, _: bool) -> Delivery {
        Err(Undelivered::Outdated)
    }

    async fn pass_role(&self, _: &Handover) -> Result<Option<RoleKept>, Undelivered> {
        Ok(Some(RoleKept::NotAllowed))
    }

    async fn open_dm(&self, _: UserId) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::OutOfReach)
    }

    async fn open_thread(&self, _: &NewThread) -> Result<ChannelId, Undelivered> {
        Err(Undelivered::Refused("a terminal has no threads".to_owned()))
    }

    async fn find_thread(&self, _: &NewThread) -> Result<Option<ChannelId>, Undelivered> {
        Ok(None)
    }
}
