//! A form as Discord's modal.

use serde_json::json;
use serenity::all::{
    CreateActionRow, CreateInputText, CreateInteractionResponse, CreateModal, InputTextStyle,
};

use crate::{
    discord::rest::outgoing::{Payload, voice},
    protocol::Form,
    text::Language,
};

/// Discord's limit for a modal's title and for a label in it.
const LONGEST_LABEL: usize = 45;

/// The callback that opens a form. Its input lies in an action row, since serenity loses the answer
/// of one that lies in a label component.
pub fn callback(form: Form, language: Language) -> Payload {
    let [title, label] =
        [form.title, form.label].map(|phrase| voice(language).label(&phrase, LONGEST_LABEL));
    let mut input = CreateInputText::new(InputTextStyle::Short, label, "text")
        .required(false)
        .max_length(form.most_characters as u16);
    if let Some(text) = form.text {
        input = input.value(text);
    }
    let modal =
        CreateModal::new(form.id.0, title).components(vec![CreateActionRow::InputText(input)]);
    json!(CreateInteractionResponse::Modal(modal)).into()
}
