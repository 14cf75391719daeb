//! Our buttons and menus as Discord's components.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::{
    commands::{Button, Control, Row, Tone},
    text::{Voice, clip},
};

pub fn row(row: &Row, index: usize, voice: Voice) -> CreateActionRow {
    match row {
        Row::Buttons(controls) => {
            let button = |(column, control)| button(control, (index, column), voice);
            CreateActionRow::Buttons(controls.iter().enumerate().map(button).collect())
        }
        Row::Menu { prompt, entries } => {
            let option = |entry: &Control| {
                CreateSelectMenuOption::new(
                    clip(voice.say(&entry.label), 100),
                    entry.button.to_string(),
                )
                .default_selection(entry.tone == Tone::Good)
            };
            let kind =
                CreateSelectMenuKind::String { options: entries.iter().map(option).collect() };
            let menu = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(menu.placeholder(voice.say(prompt)))
        }
    }
}

fn button(control: &Control, (row, column): (usize, usize), voice: Voice) -> CreateButton {
    let style = match control.tone {
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Bright => ButtonStyle::Primary,
        Tone::Good => ButtonStyle::Success,
        Tone::Grave => ButtonStyle::Danger,
    };
    let button = match &control.button {
        // Even a disabled button needs an id that no other in the message has.
        Button::Spacer => CreateButton::new(format!("spacer:{row}:{column}")).disabled(true),
        live => CreateButton::new(live.to_string()),
    };
    button.label(clip(voice.say(&control.label), 80)).style(style)
}
