//! Our buttons and menus as Discord's components.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::{
    protocol::{BoardLink, Button, Control, CustomId, Row, Style, WayIn, buttons::OpenBoard},
    site::Site,
    text::{Voice, phrase},
};

pub fn row(row: &Row, index: usize, voice: Voice) -> CreateActionRow {
    match row {
        Row::Buttons(controls) => {
            let button = |(column, control)| button(control, (index, column), voice);
            CreateActionRow::Buttons(controls.iter().enumerate().map(button).collect())
        }
        Row::Menu { prompt, entries } => {
            let option = |entry: &Control| {
                let option = CreateSelectMenuOption::new(
                    voice.label(&entry.label, 100),
                    &entry.id.as_ref()?.0,
                );
                Some(option.default_selection(entry.style == Style::Success))
            };
            let kind = CreateSelectMenuKind::String {
                options: entries.iter().filter_map(option).collect(),
            };
            let menu = CreateSelectMenu::new(format!("menu:{index}"), kind);
            CreateActionRow::SelectMenu(menu.placeholder(voice.label(prompt, 150)))
        }
    }
}

fn button(control: &Control, (row, column): (usize, usize), voice: Voice) -> CreateButton {
    let style = match control.style {
        Style::Secondary | Style::Link => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Success => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let button = match &control.id {
        Some(url) if control.style == Style::Link => CreateButton::new_link(&url.0),
        Some(id) => CreateButton::new(&id.0).style(style),
        // Even a disabled button needs an id that no other in the message has.
        None => CreateButton::new(format!("spacer:{row}:{column}")).disabled(true).style(style),
    };
    button.label(voice.label(&control.label, 80))
}

pub fn open_board(site: &Site, BoardLink { game, way_in }: BoardLink) -> Control {
    let label = phrase!("button-open-board");
    let token = match way_in {
        WayIn::Ask => return OpenBoard { game }.shown(label, Style::Secondary),
        WayIn::Straight => None,
        WayIn::SignIn(token) => Some(token),
    };
    CustomId(site.link(Some(game), token)).shown(label, Style::Link)
}
