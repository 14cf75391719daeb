//! Our messages as Discord's requests.

use bytes::Bytes;
use daliz_rules::Position;
use reqwest::{
    RequestBuilder,
    multipart::{Form, Part},
};
use serde::Serialize;
use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};
use serenity::all::MessageFlags;

use super::{
    components::row,
    mentions::{CommandIds, NamedCommand, named_commands},
};
use crate::{
    protocol::{Attachment, Message},
    service::in_background,
    text::{Language, Medium, Phrase, Voice, clip, phrase},
    views::{
        pictures::renderer,
        position::text_board::{self, PLAIN_PAWNS, describe},
    },
};

pub fn voice(language: Language) -> Voice {
    Voice { medium: Medium::Discord, language }
}

/// Discord's limit for a message's text.
const LONGEST_CONTENT: usize = 2000;

/// The body of a request.
#[derive(Clone)]
pub struct Payload {
    json: Value,
    /// The buttons, written out at once. As a tree of values they would take ten times the memory, in
    /// each of the hundreds of replies that can wait for Discord.
    components: Option<Box<RawValue>>,
    files: Vec<File>,
    /// The commands that its text names.
    commands: Vec<NamedCommand>,
    language: Language,
    /// The callback that it is the data of.
    callback: Option<Callback>,
}

#[derive(Serialize)]
struct Body<'a> {
    #[serde(flatten)]
    fields: &'a Value,
    components: &'a RawValue,
}

#[derive(Clone)]
struct File {
    /// A board can be written out where it cannot be uploaded.
    position: Option<Position>,
    name: String,
    description: String,
    bytes: Bytes,
}

/// How an interaction is answered.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Defer = 5,
    /// It accepts a press and shows nothing.
    Acknowledge = 6,
    Update = 7,
    Choices = 8,
}

impl From<Value> for Payload {
    fn from(json: Value) -> Self {
        Self {
            json,
            components: None,
            files: Vec::new(),
            commands: Vec::new(),
            language: Language::default(),
            callback: None,
        }
    }
}

impl Payload {
    /// Draws the pictures in the background.
    pub(super) async fn drawn(message: Message, language: Language) -> anyhow::Result<Self> {
        if message.attachments.is_empty() {
            return Self::message(&message, language);
        }
        in_background(move || Self::message(&message, language)).await?
    }

    /// This is for when the database is not to be asked which language the reader wants.
    pub fn in_every_language(sentence: &Phrase) -> Self {
        let (lines, mut content, mut commands) =
            ([vec![sentence.clone()]], String::new(), Vec::new());
        for voice in Language::all().map(voice) {
            let named = named_commands(voice, &lines).into_iter();
            commands.extend(named.map(|command| command.after(&content)));
            content += &(voice.text(&lines) + "\n");
        }
        let json = json!({ "content": content.trim_end(), "allowed_mentions": { "parse": [] } });
        Self { commands, ..json.into() }
    }

    /// Every field is always sent, so that an edit leaves nothing of the old message behind.
    fn message(message: &Message, language: Language) -> anyhow::Result<Self> {
        let voice = voice(language);
        let files: Vec<File> = (message.attachments.iter().enumerate())
            .map(|(index, attachment)| file(attachment, index, voice))
            .collect();
        let attachments = files.iter().enumerate().map(|(id, file)| {
            json!({ "id": id.to_string(), "filename": file.name, "description": file.description })
        });
        let rows = message.rows.iter().enumerate().map(|(index, shown)| row(shown, index, voice));
        let users: Vec<String> = message.notify.iter().map(ToString::to_string).collect();
        let mut json = json!({
            "content": clip(voice.text(&message.text), LONGEST_CONTENT),
            "allowed_mentions": { "parse": [], "users": users },
            "attachments": attachments.collect::<Vec<_>>(),
        });
        if message.quiet {
            json["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
        }
        let commands = named_commands(voice, &message.text);
        let components = Some(to_raw_value(&rows.collect::<Vec<_>>())?);
        Ok(Self { json, components, files, commands, language, callback: None })
    }

    /// A copy that is good only for [`Self::without_files`], and so keeps no picture in memory.
    pub(super) fn spare(&self) -> Option<Self> {
        let first = File { bytes: Bytes::new(), ..self.files.first()?.clone() };
        Some(Self { files: vec![first], ..self.clone() })
    }

    /// The same message with its first board as text, if it has any files.
    pub fn without_files(mut self) -> Option<Self> {
        let position = self.files.first()?.position;
        let instead = match position {
            Some(position) => format!("\n```\n{}```", text_board::draw(&position, PLAIN_PAWNS)),
            None => format!("\n{}", voice(self.language).text(&[vec![phrase!("no-uploads")]])),
        };
        let content = self.json["content"].as_str().unwrap_or_default().to_owned();
        let room = LONGEST_CONTENT.saturating_sub(instead.encode_utf16().count());
        self.json["content"] = (clip(content, room) + &instead).into();
        self.json["attachments"] = json!([]);
        self.files.clear();
        Some(self)
    }

    pub fn choices(choices: &[(Phrase, String)], language: Language) -> Self {
        let choice = |(label, value): &(Phrase, String)| {
            let name = voice(language).label(label, 100);
            json!({ "name": name, "value": value })
        };
        json!({ "choices": choices.iter().map(choice).collect::<Value>() }).into()
    }

    /// In a DM, any message notifies unless it has this flag.
    pub fn quiet(mut self) -> Self {
        self.json["flags"] = MessageFlags::SUPPRESS_NOTIFICATIONS.bits().into();
        self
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
        Self { callback: Some(kind), ..self }
    }

    /// The request takes the files with it, so that they are freed as soon as they are uploaded.
    pub(super) fn attach_to(
        mut self,
        request: RequestBuilder,
        ids: &CommandIds,
    ) -> anyhow::Result<RequestBuilder> {
        if let Some(Value::String(content)) = self.json.get_mut("content") {
            *content = ids.mention(content, &self.commands, LONGEST_CONTENT);
        }
        let mut json = match &self.components {
            Some(components) => serde_json::to_string(&Body { fields: &self.json, components })?,
            None => self.json.to_string(),
        };
        if let Some(kind) = self.callback {
            json = format!(r#"{{"type":{},"data":{json}}}"#, kind as u8);
        }
        if self.files.is_empty() {
            return Ok(request.header("content-type", "application/json").body(json));
        }
        let json = Part::text(json).mime_str("application/json")?;
        let mut form = Form::new().percent_encode_noop().part("payload_json", json);
        for (index, file) in self.files.into_iter().enumerate() {
            let content_type = mime_guess::from_path(&file.name).first_or_octet_stream();
            let part = Part::stream(file.bytes).file_name(file.name);
            form = form.part(format!("files[{index}]"), part.mime_str(content_type.as_ref())?);
        }
        Ok(request.multipart(form))
    }
}

fn file(attachment: &Attachment, index: usize, voice: Voice) -> File {
    let numbered =
        |stem| if index == 0 { format!("{stem}.png") } else { format!("{stem}-{index}.png") };
    let (name, bytes, about) = match attachment {
        Attachment::Board(scene) => {
            (numbered("board"), renderer().png(scene), describe(scene.position()))
        }
        Attachment::Plot { plot, alt_text: about } => {
            (numbered("plot"), renderer().plot(plot), vec![about.clone()])
        }
        Attachment::Chart { chart, alt_text: about } => {
            (numbered("standings"), renderer().chart(chart), vec![about.clone()])
        }
        Attachment::File { name, bytes, alt_text: about } => {
            (name.clone(), bytes.clone(), vec![about.clone()])
        }
    };
    let position =
        if let Attachment::Board(scene) = attachment { Some(*scene.position()) } else { None };
    // Hundreds can wait for Discord at once, so none keeps the encoder's spare room.
    let bytes = Bytes::copy_from_slice(&bytes);
    File { position, name, description: voice.text(&[about]), bytes }
}
