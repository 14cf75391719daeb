//! Our messages as Discord's requests.

use reqwest::{
    RequestBuilder,
    multipart::{Form, Part},
};
use serde_json::{Value, json};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, MessageFlags};

use crate::{
    app::renderer,
    commands::{Attachment, Control, Message, Tone, describe},
    text::{Medium, Voice},
};

pub const VOICE: Voice = Voice { medium: Medium::Discord };

/// The body of a request.
pub struct Payload {
    json: Value,
    files: Vec<File>,
}

struct File {
    name: String,
    description: String,
    bytes: Vec<u8>,
}

/// How an interaction is answered.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Update = 7,
}

impl From<Value> for Payload {
    fn from(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }
}

impl Payload {
    /// Every field is always sent, so that an edit leaves nothing of the old message behind.
    pub fn message(message: &Message, voice: Voice) -> Self {
        let files: Vec<File> = (message.attachments.iter().enumerate())
            .map(|(index, attachment)| file(attachment, index, voice))
            .collect();
        let attachments = files.iter().enumerate().map(|(id, file)| {
            json!({ "id": id.to_string(), "filename": file.name, "description": file.description })
        });
        let rows = message.rows.iter().map(|row| {
            CreateActionRow::Buttons(row.iter().map(|control| button(control, voice)).collect())
        });
        let users: Vec<String> = message.notify.iter().map(ToString::to_string).collect();
        let json = json!({
            "content": voice.text(&message.text),
            "allowed_mentions": { "parse": [], "users": users },
            "attachments": attachments.collect::<Vec<_>>(),
            "components": rows.collect::<Vec<_>>(),
        });
        Self { json, files }
    }

    pub fn private(mut self) -> Self {
        self.json["flags"] = MessageFlags::EPHEMERAL.bits().into();
        self
    }

    /// Discord answers a repeat of the same nonce with the first message.
    pub fn once(mut self, nonce: String) -> Self {
        self.json["nonce"] = nonce.into();
        self.json["enforce_nonce"] = true.into();
        self
    }

    pub fn into_callback(self, kind: Callback) -> Self {
        Self { json: json!({ "type": kind as u8, "data": self.json }), files: self.files }
    }

    pub fn attach_to(self, request: RequestBuilder) -> RequestBuilder {
        if self.files.is_empty() {
            return request.header("content-type", "application/json").body(self.json.to_string());
        }
        let form = Form::new().percent_encode_noop().text("payload_json", self.json.to_string());
        request.multipart(self.files.into_iter().enumerate().fold(form, |form, (index, file)| {
            form.part(format!("files[{index}]"), Part::bytes(file.bytes).file_name(file.name))
        }))
    }
}

fn file(attachment: &Attachment, index: usize, voice: Voice) -> File {
    let Attachment::Board(scene) = attachment;
    File {
        name: if index == 0 { "board.png".to_owned() } else { format!("board-{index}.png") },
        description: voice.text(&[describe(scene.position())]),
        bytes: renderer().png(scene),
    }
}

fn button(control: &Control, voice: Voice) -> CreateButton {
    let style = match control.tone {
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Good => ButtonStyle::Success,
        Tone::Grave => ButtonStyle::Danger,
    };
    CreateButton::new(control.button.to_string()).label(voice.say(&control.label)).style(style)
}
